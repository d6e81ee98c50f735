import msgspec
import pytest

from domain.commands import Drop, TransmissionReceived
from domain.common import CycleClosed, GoodsMoved
from replay.audit import audit
from replay.history import RecordedHistory
from replay.log import MemoryLog
from replay.records import Codec, Damaged, Record, seal
from server.registry import find_presenter
from server.writing.rulings import rule
from tests.support.forgery import altered, forged, rechained
from tests.support.games import Table
from tests.support.played import entries_of_kind, in_mid_game, played_out, server_throws
from wargame_hill import ruleset as hill


def first_finding(log):
    finding = audit(log, find_presenter).findings[0]
    return finding.position, finding.kind


def test_every_changed_byte_of_a_record_is_named():
    table = Table.new("knoll").simulate(1)
    for position in (1, 6, table.game.position):
        record = table.log.records[position - 1]
        for index in range(len(record.state)):
            records = list(table.log.records)
            state = record.state[:index] + bytes([record.state[index] ^ 0x41]) + record.state[index + 1 :]
            records[position - 1] = record._replace(state=state)
            assert first_finding(MemoryLog(records)) == (position, "chain")


def test_a_removed_event_is_named_with_or_without_a_new_chain():
    table = played_out("hill")
    paid = entries_of_kind(table, GoodsMoved)[0].position
    records = [record for record in table.log.records if record.position != paid]
    assert first_finding(MemoryLog(records)) == (paid, "chain")
    assert first_finding(rechained(table, records, resign=True)) == (paid, "decision")


def test_a_forged_figure_is_named_with_both_values():
    table = played_out("hill")
    paid = entries_of_kind(table, GoodsMoved)[0].position
    (finding,) = audit(forged(table, paid, amount=9), find_presenter).findings
    assert (finding.position, finding.kind) == (paid, "decision")
    assert "amount (9 / 1)" in finding.message.en


def test_a_chain_remade_without_the_key_fails_at_the_next_checkpoint():
    table = played_out("hill")
    sent = entries_of_kind(table, TransmissionReceived)[0]
    position, kind = first_finding(rechained(table, altered(table, sent.position, access="someone else")))
    assert (table.history.entry(position).event.topic, kind) == ("checkpoint.signed", "signature")


def test_a_false_secret_is_named():
    table = played_out("hill")
    closed = entries_of_kind(table, CycleClosed)[1].position
    assert first_finding(forged(table, closed, secret=bytes(32))) == (closed, "dice")


def test_a_chosen_salt_is_named_once_the_game_has_ended(monkeypatch):
    table = Table.new("knoll")
    with monkeypatch.context() as patch:
        patch.setattr("server.writing.attempt.receipt_salt", lambda *_: b"chosen".ljust(16))
        position = table.referee.transmit("red", "climb").entries[0].position
    table.simulate(3)
    assert audit(MemoryLog(table.log.records), find_presenter).ok
    assert first_finding(table.log) == (position, "dice")
    assert first_finding(MemoryLog(table.simulate(20).log.records)) == (position, "dice")


def test_an_archive_says_how_many_throws_await_their_secret():
    table = Table.new("knoll")
    table.order("red", "climb")
    table.order("blue", "shove red")
    assert table.audit().throws_pending == 0
    assert audit(MemoryLog(table.log.records), find_presenter).throws_pending == 1
    table.advance()
    assert audit(MemoryLog(table.log.records), find_presenter).throws_pending == 0


def test_snapshots_are_ignored_by_the_audit_and_passed_over_when_damaged():
    table = in_mid_game("hill").copy()
    table.log.snapshots = [snapshot._replace(state=snapshot.state[:-3]) for snapshot in table.log.snapshots]
    assert table.audit().ok
    assert RecordedHistory(table.log, find_presenter).game == table.game
    assert table.board(cycle=2) == in_mid_game("hill").live_boards[2]


def test_a_rewrite_that_changes_more_than_it_declares_is_named():
    table = in_mid_game("hill").copy()
    rule(table.referee, "rewrite", "sent twice", changes=[Drop(4)])
    replayed = next(entry for entry in entries_of_kind(table, TransmissionReceived) if entry.event.replayed)
    assert table.audit().ok
    assert first_finding(forged(table, replayed.position, text="climb ")) == (replayed.position, "decision")
    kept = next(entry for entry in server_throws(table) if entry.event.mark == "kept")
    assert (
        first_finding(forged(table, kept.position, values=(kept.event.values[0] % 6 + 1,)))[0]
        == kept.position
    )


def test_an_older_revision_rebuilds_exactly_and_is_not_called_tampering(monkeypatch):
    table = played_out("hill")
    fours = [entry.position + 1 for entry in server_throws(table) if entry.event.values == (4,)]
    monkeypatch.setattr(hill, "SHOVE_NEEDS", 5)
    assert table.audit().tampering
    monkeypatch.setattr(hill.RULESET, "revision", hill.RULESET.revision + 1)
    result = table.audit()
    assert [(finding.position, finding.kind) for finding in result.findings] == [
        (at, "rules") for at in fours
    ]
    assert fours
    assert not result.tampering
    assert table.rebuilt() == table.game
    throw = server_throws(table)[-1]
    assert audit(
        forged(table, throw.position, values=(throw.event.values[0] % 6 + 1,)), find_presenter
    ).tampering


def test_an_old_version_of_an_event_is_upgraded_on_reading(monkeypatch):
    monkeypatch.setattr(hill.Climbed, "version", 2)
    rename = lambda fields: {"owner": fields["who"], "level": fields["level"]}  # noqa: E731
    monkeypatch.setattr(hill.RULESET, "upgrades", {"player.climbed.v1": rename})
    body = msgspec.msgpack.encode(("0123456789", 1, {"who": "red", "level": 2}))[1:]
    assert Codec(hill.RULESET).read(seal(bytes(32), 9, "player.climbed.v1", body)).event == hill.Climbed(
        owner="red", level=2
    )


def test_a_topic_never_names_code():
    with pytest.raises(Damaged, match="does not know"):
        Codec(hill.RULESET).read(Record(5, "os:system", b""))
