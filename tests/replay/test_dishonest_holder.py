"""Whoever holds the file has the key and every secret. Each trick gains nothing, or is reported."""

from collections import Counter
from hashlib import sha256

import pytest
from msgspec.structs import replace

from domain.commands import DrawSealed
from domain.draws import seal_statement
from replay.audit import audit
from replay.audit_report import audit_report
from replay.evidence import Seal
from replay.log import MemoryLog
from server.registry import find_presenter
from server.writing.witnesses import NoWitnesses
from tests.support.forgery import forged
from tests.support.games import Table
from tests.support.played import entries_of_kind, server_throws, transmissions
from tests.support.serving import hill
from tests.support.witnesses import Phone, Room

TRIES = 120


@pytest.fixture
def table():
    table = Table.new(hill())
    table.order("red", "climb")
    return table


@pytest.fixture
def room(table):
    return Room(table, "red", "blue")


def audited(table, room):
    """As an archive, with what the witnesses kept."""
    return audit_report(audit(MemoryLog(table.log.records), find_presenter, files=room.evidence), "en")


def findings(table, room):
    return [finding.message for finding in audited(table, room).findings]


def face_of_a_shove(table, padding=""):
    table.order("blue", f"shove red{padding}")
    return server_throws(table)[-1].event.values[0]


def padding_for_a_six(table, witnesses=None):
    """The search on a copy. No share can be had there, so the best guess is that none comes."""
    for attempt in range(TRIES):
        trial = table.copy()
        trial.referee.witnesses = witnesses or trial.referee.witnesses
        if face_of_a_shove(trial, f" # {attempt}") == 6:
            return f" # {attempt}"
    raise AssertionError("no six")


class NoShares:
    seconds = 3

    def may_answer(self):
        return True

    def call(self, seats):
        return seats

    def shares(self, seal, is_resolved):
        return {}


def forged_seal(table, **fields):
    witnessing = table.game.witnessing
    seal = DrawSealed(
        time=0,
        nonce=b"",
        number=witnessing.draws + 1,
        of_cycle=table.game.cycle,
        inputs=bytes(32),
        roster=tuple(witnessing.seats_for_next_draw()),
        signature=b"",
    )
    seal = replace(seal, **fields)
    return replace(seal, signature=table.referee.signer.sign(seal_statement(table.game.name, seal)))


def test_searching_transmissions_wins_with_no_witness_and_not_with_one():
    alone, witnessed = Counter(), Counter()
    for seed in range(60):
        table = Table.new(hill(), seed)
        table.order("red", "climb")
        alone[face_of_a_shove(table.copy(), padding_for_a_six(table))] += 1
        Room(table, "red")
        witnessed[face_of_a_shove(table, padding_for_a_six(table, NoShares()))] += 1
    # By chance, 10 sixes in 60, and fewer than 20 but for one time in a thousand.
    assert alone == {6: 60} and witnessed[6] < 20 and len(witnessed) == 6


def test_a_picked_salt_is_called_unchecked_in_mid_game_and_found_at_the_end(monkeypatch):
    table = Table.new(hill(cycles=1))
    table.order("red", "climb")
    room = Room(table, "red")
    with monkeypatch.context() as patch:
        patch.setattr("server.writing.attempt.receipt_salt", lambda *_: b"picked by hand..")
        face_of_a_shove(table)
    assert "salts" in [item.what for item in audited(table, room).unchecked]
    table.advance()
    assert findings(table, room) == ["this command's salt does not come from the secret committed to"]


def test_a_withheld_share_is_told_by_its_witness_and_named_by_the_audit(table, room):
    honest = room.shares
    room.shares = lambda *asked: {owner: share for owner, share in honest(*asked).items() if owner != "red"}
    face_of_a_shove(table)
    assert room.look(table) == {"red": ["share_unrecorded"]}
    report = audited(table, room)
    assert report.draws.incomplete == 1 and [(it.why, it.owners) for it in report.weak_draws] == [
        ("missing", ("red",))
    ]
    assert any("gave its share of draw 1" in item.message for item in report.unchecked)


def test_a_witness_left_off_the_roster_tells_and_so_does_the_audit(table, room):
    room.call = lambda seats: [seat for seat in seats if seat.owner != "red"]
    face_of_a_shove(table)
    assert room.look(table) == {"red": ["left_off"]}
    table.referee.witnesses = NoWitnesses(table.log, table.clock.environment)
    table.advance()
    assert room.look(table) == {"red": ["left_off", "unwitnessed"], "blue": ["unwitnessed"]}
    assert [(it.why, it.owners) for it in audited(table, room).weak_draws] == [
        ("absent", ("red",)),
        ("alone", ("blue", "red")),
    ]


def test_a_second_seal_of_one_number_gets_no_share_and_is_proof(table, room):
    room.shares(forged_seal(table), None)
    face_of_a_shove(table)
    assert all("sealed_twice" in room.look(table)[owner] for owner in ("red", "blue"))
    assert audited(table, room).draws.incomplete == 1
    assert findings(table, room) == [
        f"{owner}.json holds a seal of draw 1 that the game's key signed, and the record lacks it"
        for owner in ("red", "blue")
    ]


def test_a_share_got_by_a_second_seal_cannot_be_used_unseen(table, room):
    stolen = room.shares(forged_seal(table), None)
    room.shares = lambda *_: stolen
    face_of_a_shove(table)
    assert all("sealed_twice" in room.look(table)[owner] for owner in ("red", "blue"))
    assert audited(table, room).tampering


def test_asking_for_a_later_share_is_proof_and_so_is_using_the_earlier_ones(table, room):
    later = room.shares(forged_seal(table, number=2), None)
    assert room.look(table) == {"red": ["seal_not_recorded"], "blue": ["seal_not_recorded"]}
    assert room.shares(forged_seal(table), None) == {}
    room.shares = lambda *_: {owner: sha256(share).digest() for owner, share in later.items()}
    face_of_a_shove(table)
    assert room.look(table)["red"] == ["seal_not_recorded", "share_not_given"]
    assert "seal of draw 2" in findings(table, room)[0]


def test_a_seal_that_the_key_did_not_sign_or_of_another_epoch_gets_no_share(table, room):
    red = room.phones["red"].witness
    assert red.answer(Seal.of(forged_seal(table, epoch="00"))) is None
    assert red.answer(Seal.of(replace(forged_seal(table), of_cycle=2))) is None
    assert [note.what for note in red.notes] == ["bad_signature"]


def test_rolling_back_with_no_restore_on_record_is_proof(table, room):
    earlier = table.copy()
    face_of_a_shove(table)
    assert room.look(table) == {}
    assert (
        all("two_histories" in told for told in room.look(earlier).values()) and len(room.look(earlier)) == 2
    )
    assert {message.split(" holds a ")[1][:6] for message in findings(earlier, room)} == {"seal o", "signed"}


def test_two_histories_differ_in_their_roots_and_either_audit_finds_the_other(table, room):
    other = table.copy()
    other.order("blue", "climb")
    for history in (table, other):
        history.referee.witnesses = NoWitnesses(history.log, table.clock.environment)
        history.advance()
    red, blue = room.phones.values()
    red.look(table), blue.look(other)
    assert red.witness.tree_head.root != blue.witness.tree_head.root
    assert [message[:9] for message in findings(table, room)] == ["blue.json"]
    assert [message[:8] for message in findings(other, room)] == ["red.json"]
    assert "two_histories" in red.look(other)


def test_a_witness_of_the_holders_own_is_told_by_the_one_that_it_displaces(table, room):
    red = room.phones["red"]
    puppet = Phone(table.game, "red", "the holder's seed")
    puppet.join(table)
    assert red.look(table) == ["displaced"]


def test_a_dishonest_witness_can_only_withhold_and_cannot_tell_what_that_does(table, room):
    """Its share is fixed by its anchor, and no face can be worked out before the cycle's secret is out."""
    honest = room.shares
    room.shares = lambda *asked: {**honest(*asked), "blue": bytes(32)}
    face_of_a_shove(table)
    assert findings(table, room) == [
        "the share recorded for blue is not the one that its witness is bound to"
    ]
    (sealed,) = entries_of_kind(table, DrawSealed)
    assert table.referee.chance.secret(sealed.event.of_cycle).hex() not in str(table.events("blue"))


def test_a_rank_that_no_hand_in_time_explains_is_found(table):
    position = transmissions(table)[0].position
    (finding,) = audit(forged(table, position, ranks_from=1), find_presenter).findings
    assert (finding.position, finding.kind) == (position, "decision")
