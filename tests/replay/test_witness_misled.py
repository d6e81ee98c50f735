"""A server that lies to a witness about its seat, its epoch or its throws."""

import pytest
from msgspec.structs import replace

from domain.commands import Drop
from domain.viewer import Viewer
from replay.evidence import Seal
from replay.history_tree import HistoryTree
from replay.witness import Witness
from server.writing.requests import JoinAsWitness
from server.writing.rulings import rule
from tests.replay.test_dishonest_holder import audited, forged_seal
from tests.replay.test_draws import backup_of
from tests.support.games import Table
from tests.support.serving import hill
from tests.support.witnesses import Phone, Room


@pytest.fixture
def table():
    table = Table.new(hill())
    table.order("red", "climb")
    return table


@pytest.fixture
def room(table):
    return Room(table, "red")


def told_of(events, room):
    witness = Witness(room.phones["red"].witness.identity, room.phones["red"].kept, lambda _: None)
    for event in events:
        witness.see(event, True)
    return {note.what for note in witness.notes}


def restored(backup):
    table = backup_of(backup)
    table.referee.finish_what_is_owed()
    return table


@pytest.mark.parametrize("mark", ["kept", "new", "set"])
def test_a_mark_outside_a_rewrite_does_not_spare_a_throw_its_check(table, room, mark):
    table.order("blue", "shove red")
    events = table.events("red")
    assert told_of(events, room) == set()
    next(event for event in events if event["type"] == "dice.rolled").update(mark=mark, values=[6])
    assert told_of(events, room) == {"wrong_throw"}


@pytest.mark.parametrize("kind", ["dice.rolled", "cycle.closed"])
def test_a_draw_that_is_over_serves_no_later_command(table, room, kind):
    table.order("blue", "shove red")
    table.advance()
    events = table.events("red")
    again = next(event for event in reversed(events) if event["type"] == kind)
    assert told_of([*events, again], room) == {"wrong_throw"}


def test_a_chain_that_is_seated_again_from_its_start_displaces_its_witness(table, room):
    red = room.phones["red"]
    table.advance()
    red.look(table)
    del table.game.witnessing.seats["red"]
    table.referee.submit(JoinAsWitness("red", red.witness.anchor))
    assert red.look(table) == ["displaced"]


def test_a_seal_that_overtakes_the_answer_to_the_join_gets_its_share(table, room):
    red = room.phones["red"].witness
    red.begin_chain(b"another seed")
    table.referee.submit(JoinAsWitness("red", red.anchor))
    (seat,) = table.game.witnessing.seats_for_next_draw()
    assert red.answer(Seal.of(forged_seal(table, roster=(replace(seat, first=0),)))) is None
    assert red.answer(Seal.of(forged_seal(table))) is not None
    assert red.answer(Seal.of(forged_seal(table, number=2, roster=(replace(seat, first=2),)))) is None


def test_a_seat_in_an_epoch_that_no_tree_head_names_gives_no_share(table, room):
    red = room.phones["red"].witness
    red.begin_chain(b"another seed")
    table.referee.submit(JoinAsWitness("red", red.anchor))
    red.take_seat("ab", 1)
    assert red.answer(Seal.of(forged_seal(table, epoch="ab", number=1000))) is None


def test_a_new_epoch_with_no_restore_in_the_log_is_two_histories(table, room):
    red, other = room.phones["red"].witness, restored(table)
    red.check(HistoryTree(other.history, other.referee.signer).proof(Viewer(("red",)), 0, []))
    red.start_over()
    for event in table.events("red"):
        red.see(event, False)
    red.miss([])
    assert [note.what for note in red.notes] == ["restored", "two_histories"]


def test_going_back_to_an_epoch_that_was_left_is_two_histories(table, room):
    assert room.look(restored(table)) == {"red": ["restored"]}
    assert room.look(table) == {"red": ["restored", "two_histories"]}


def test_each_restore_of_one_backup_is_told_though_the_record_holds_only_the_last(table, room):
    for attempt in range(3):
        latest = backup_of(table)
        latest.clock.random_bytes(attempt * 16)  # Or each would draw the same epoch.
        latest.referee.finish_what_is_owed()
        told = room.look(latest)
    assert told == {"red": ["restored"] * 3}
    report = audited(latest, room)
    assert report.ok and len(report.restores) == 1
    assert "red.json: restores that it saw and that this record does not hold: 2." in [
        item.message for item in report.unchecked
    ]


def test_a_seal_lost_in_a_restore_does_not_vouch_for_a_later_one_of_its_number(table, room):
    backup = restored(table)
    table.advance()
    room.look(table)
    room.phones["red"].join(backup)
    room.shares(forged_seal(backup, epoch=backup.game.witnessing.epoch), None)
    assert room.look(backup) == {"red": ["restored", "seal_not_recorded"]}


def test_a_rewrite_does_not_give_a_displaced_witness_its_seat_back(table, room):
    red = room.phones["red"]
    table.order("blue", "climb")
    Phone(table.game, "red", "a teammate's seed").join(table)
    rule(table.referee, "rewrite", "a slip", changes=[Drop(2)])
    red.look(table)
    assert not red.witness.is_seated


def test_a_witness_that_was_cut_off_learns_which_cycles_were_drawn_without_it(table):
    table.advance()
    room = Room(table, "red", "blue")
    red, blue = room.phones.values()
    table.advance()
    red.is_online = False
    table.advance()
    blue.is_online = False
    table.advance()
    assert room.look(table) == {}
    assert (red.witness.cycles_missed, blue.witness.cycles_missed) == ({3, 4}, {4})
