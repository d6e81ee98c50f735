"""Forgeries that leave every hash and signature right, and files that are not quite as they were saved."""

from contextlib import suppress
from random import Random

import msgspec
import pytest

from domain.chance import derive_faces
from domain.commands import Admit, Drop, Reinstate, Replace, SetDie, Swap
from domain.common import CycleClosed, DiceRolled
from domain.language import UserError
from replay.evidence import Seal
from server.stores.archive import archive_bytes
from server.writing.rulings import rule
from tests.browser.test_verifier_agrees import compared, faults, verdict_on
from tests.replay.test_dishonest_holder import forged_seal
from tests.replay.test_draws import backup_of
from tests.replay.test_tampering import short_game
from tests.support.forgery import forged
from tests.support.games import Table
from tests.support.played import RULESETS, server_throws, transmissions
from tests.support.serving import hill
from tests.support.witnesses import Room


@pytest.fixture
def page(devices, server):
    return devices.visit(f"{server.url}/")


@pytest.fixture
def table():
    table = Table.new(hill())
    table.order("red", "climb")
    table.order("blue", "shove red")
    return table


def kinds(verdict):
    return [what for _, what in faults(verdict)]


def test_a_text_is_held_against_its_receipt_with_an_archive_too(page, table):
    receipt = msgspec.to_builtins(table.referee.transmit("red", "wait\nclimb").receipt)
    longer_salt = receipt | {"salt": receipt["salt"] + b"wait\n".hex()}
    assert kinds(compared(page, table.log, [{"receipt": receipt, "text": "wait\nclimb"}])) == []
    for held in (receipt, longer_salt):
        assert kinds(compared(page, table.log, [{"receipt": held, "text": "climb"}])) == ["text_altered"]


def test_a_salt_in_the_record_cannot_swallow_the_start_of_its_text(page, table):
    sent = transmissions(table)[0]
    log = forged(table, sent.position, salt=sent.event.salt + b"cl", text="imb")
    assert faults(compared(page, log)) == [(sent.position, "wrong_salt")]


def test_a_rewrite_changes_no_transmission_that_it_does_not_declare(page, table):
    dropped = table.copy()
    rule(table.referee, "rewrite", "a slip", changes=[Replace(1, "climb\n")])
    copy = transmissions(table)[1].position
    for fields in ({"text": "shove red\n"}, {"sender": "red"}, {"number": 9}):
        assert (copy, "undeclared") in faults(compared(page, forged(table, copy, **fields)))
    branch = dropped.game.position + 1
    rule(dropped.referee, "rewrite", "a slip", changes=[Drop(2)])
    assert kinds(compared(page, dropped.log)) == []
    assert kinds(compared(page, forged(dropped, branch, changes=()))) == ["undeclared"]


def test_a_rewrite_cannot_throw_a_kept_die_again(page, table):
    rule(table.referee, "rewrite", "a slip", changes=[Replace(1, "climb\n")])
    (kept,) = server_throws(table)
    faces = derive_faces(table.referee.chance.ruling_secret, b"", kept.event.key, 6, 1)
    log = forged(table, kept.position, mark="new", digest=b"", values=faces)
    assert faults(compared(page, log)) == [(kept.position, "wrong_mark")]


def test_a_set_die_shows_the_faces_that_its_ruling_declares(page, table):
    (throw,) = server_throws(table)
    rule(table.referee, "rewrite", "cocked", changes=[SetDie(throw.event.key, (1,))])
    position = next(table.history.entries(kinds=[DiceRolled])).position
    assert faults(compared(page, forged(table, position, values=(2,)))) == [(position, "wrong_mark")]


def test_a_close_cannot_claim_a_draw_that_it_did_not_have(page, table):
    table.advance()
    close = next(table.history.entries(kinds=[CycleClosed], backward=True)).position
    assert faults(compared(page, forged(table, close, draw=1))) == [(close, "wrong_draw")]


def test_a_witnesss_file_that_a_power_cut_left_with_half_a_line_is_read(page, table):
    lines = b"".join(msgspec.json.encode(item) + b"\n" for item in Room(table, "red").phones["red"].kept)
    verdict = verdict_on(page, lines + b'{"kind":"se')
    assert faults(verdict) == [] and verdict["kept"]["heads"] == 2


def test_a_players_log_is_checked_with_an_archive_too(page, table):
    table.advance()
    events = table.events("red")
    throw = next(event for event in events if event["type"] == "dice.rolled")
    archive = b"".join(archive_bytes(table.log))
    assert kinds(verdict_on(page, archive, msgspec.json.encode(events))) == []
    throw["values"] = [throw["values"][0] % 6 + 1]
    assert kinds(verdict_on(page, archive, msgspec.json.encode(events))) == ["in_a_log"]


def test_a_restore_does_not_excuse_two_seals_of_one_draw(page, table):
    identity = Room(table, "red").phones["red"].kept[0]
    one, other = (Seal.of(forged_seal(table, inputs=bytes([byte]) * 32)) for byte in (1, 2))
    restored = backup_of(table)
    restored.advance()
    assert kinds(compared(page, restored.log, [identity, one], [identity, one])) == []
    assert kinds(compared(page, restored.log, [identity, one], [identity, other])) == ["two_seals"]


def test_it_counts_the_restores_that_a_witness_saw_and_the_record_lacks(page, table):
    room = Room(table, "red")
    for attempt in range(3):
        latest = backup_of(table)
        latest.clock.random_bytes(attempt * 16)  # Or each would draw the same epoch.
        latest.referee.finish_what_is_owed()
        room.look(latest)
    unchecked = compared(page, latest.log, room.phones["red"].kept)["unchecked"]
    assert {"what": "lost_restores", "name": "1", "count": 2} in unchecked


def random_change(table, random):
    sent, throws = transmissions(table), list(table.history.entries(kinds=[DiceRolled]))
    one, other = (random.choice(sent).event for _ in range(2))
    changes = [
        *(Drop(one.number), Admit(one.number), Swap(one.number, other.number)),
        *(Replace(one.number, other.text), Reinstate(random.randint(1, table.game.receipts))),
    ]
    for throw in (entry.event for entry in random.sample(throws, min(2, len(throws)))):
        changes.append(SetDie(throw.key, (1,) * (throw.first + len(throw.values))))
    return random.choice(changes)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_no_run_of_honest_rewrites_is_taken_for_a_forgery(page, ruleset):
    table, random = short_game(ruleset).copy(), Random(ruleset)
    for _ in range(8):
        with suppress(UserError):
            changes = [random_change(table, random) for _ in range(random.randint(1, 2))]
            rule(table.referee, "rewrite", "second thoughts", changes=changes)
    verdict = verdict_on(page, b"".join(archive_bytes(table.log)), msgspec.json.encode(table.events()))
    assert faults(verdict) == [] and len(verdict["record"]["rewrites"]) > 2
