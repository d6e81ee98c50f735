"""A dishonest organizer against the players' receipts."""

from functools import cache
from itertools import cycle, islice
from math import ceil
from random import Random

import pytest
from msgspec.structs import asdict, replace

from domain.commands import Command, TransmissionReceived
from domain.common import CheckpointSigned, CycleClosed, CycleOpened, DiceRolled
from domain.event import PUBLIC
from replay.audit import audit
from replay.log import MemoryLog
from replay.signing import Signer, signed, unsigned_receipt
from server.registry import find_presenter
from tests.support.forgery import altered, rechained
from tests.support.games import Table
from tests.support.played import (
    RULESETS,
    entries_of_kind,
    in_mid_game,
    played_out,
    server_throws,
    transmissions,
)


def receipts_of(table):
    """Each sender's receipt, by the position of the last record that it covers."""
    signer = Signer(table.log.off_log("secret", "signing_key"))
    commands = entries_of_kind(table, Command)
    ends = [entry.position - 1 for entry in commands[1:]] + [table.game.position]
    return {
        end: signed(
            unsigned_receipt(
                "test", signer.public_key, entry.event, entry.cycle, table.log.records[end - 1].hash
            ),
            signer,
        )
        for entry, end in zip(commands, ends, strict=True)
        if isinstance(entry.event, TransmissionReceived)
    }


@cache
def short_game(ruleset):
    """Stopped soon after its first close and throws, and at a receipt, which thus covers all of it."""
    table = in_mid_game(ruleset)
    enough = max(server_throws(table)[2].position, entries_of_kind(table, CycleClosed)[1].position)
    ends = (entry.position - 1 for entry in entries_of_kind(table, Command) if entry.position > enough)
    short = table.as_it_was(next(ends, table.game.position))
    short.send(short.game.owners[0].code, "last word")
    return short


class Forger:
    """Each method tampers once, and returns the records, and the place and kind of the finding due."""

    def __init__(self, table, random):
        self.table, self.random = table, random
        self.entries = table.entries()
        self.decided = [entry for entry in self.entries if not isinstance(entry.event, Command)]
        self.sent = transmissions(table)
        self.throws = [entry for entry in self.of_kind(DiceRolled) if entry.event.source == "server"]

    def of_kind(self, kind):
        return [entry for entry in self.entries if isinstance(entry.event, kind)]

    def change_a_figure(self):
        entry = self.random.choice(self.decided)
        figures = {name: value for name, value in asdict(entry.event).items() if type(value) is int}
        name = self.random.choice(sorted(figures))
        return altered(self.table, entry.position, **{name: figures[name] + 1}), entry.position, "decision"

    def change_an_audience(self):
        entry = self.random.choice(self.decided)
        audience = () if entry.event.audience else PUBLIC
        return altered(self.table, entry.position, audience=audience), entry.position, "decision"

    def drop_an_event(self):
        records, position = list(self.table.log.records), self.random.choice(self.decided).position
        del records[position - 1]
        return records, position, "decision"

    def insert_an_event(self):
        records = list(self.table.log.records)
        before, copied = self.random.sample(self.decided, 2)
        records.insert(before.position - 1, records[copied.position - 1])
        return records, before.position, "decision"

    def swap_two_events(self):
        records = list(self.table.log.records)
        one, other = sorted(entry.position - 1 for entry in self.random.sample(self.decided, 2))
        records[one], records[other] = records[other], records[one]
        return records, one + 1, "decision"

    def renumber_a_transmission(self):
        entry = self.random.choice(self.sent)
        number = entry.event.number + self.random.choice((-1, 1))
        return altered(self.table, entry.position, number=number), entry.position, "decision"

    def change_a_face(self):
        throw = self.random.choice(self.throws)
        faces = list(throw.event.values)
        index = self.random.randrange(len(faces))
        faces[index] = faces[index] % throw.event.sides + 1
        return altered(self.table, throw.position, values=tuple(faces)), throw.position, "dice"

    def change_a_digest(self):
        return self._other_bytes(self.throws, "digest", "dice")

    def change_a_secret(self):
        return self._other_bytes(self.of_kind(CycleClosed)[1:], "secret", "dice")

    def change_a_commitment(self):
        return self._other_bytes(self.of_kind(CycleOpened), "commitment", "dice")

    def change_a_salt(self):
        return self._other_bytes(self.sent, "salt", "dice")

    def change_the_card_used(self):
        """No rule reads it and no die depends on it, so nothing but a receipt can tell."""
        records = altered(self.table, self.random.choice(self.sent).position, access="someone else")
        return records, self.sent[-1].position, "receipt"

    def cut_the_end(self):
        first_cut = self.random.choice(self.of_kind(Command)[1:])
        return self.table.log.records[: first_cut.position - 1], 0, "receipt"

    def _other_bytes(self, entries, field, kind):
        entry = self.random.choice(entries)
        other = self.random.randbytes(len(getattr(entry.event, field)))
        return altered(self.table, entry.position, **{field: other}), entry.position, kind


TAMPERINGS = [
    Forger.change_a_figure,
    Forger.change_an_audience,
    Forger.drop_an_event,
    Forger.insert_an_event,
    Forger.swap_two_events,
    Forger.renumber_a_transmission,
    Forger.change_a_face,
    Forger.change_a_digest,
    Forger.change_a_secret,
    Forger.change_a_commitment,
    Forger.change_a_salt,
    Forger.change_the_card_used,
    Forger.cut_the_end,
]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_each_of_a_thousand_tamperings_is_found_by_the_check_meant_for_it(ruleset):
    table = short_game(ruleset)
    forger, last_receipt = Forger(table, Random(ruleset)), receipts_of(table)[table.game.position]
    for tamper in islice(cycle(TAMPERINGS), ceil(1000 / len(RULESETS))):
        records, position, kind = tamper(forger)
        log = rechained(table, records, resign=True)
        log.kept_off_log = table.log.kept_off_log
        # A receipt would give away any tampering, so one is held only where nothing else can.
        result = audit(log, find_presenter, [last_receipt] if kind == "receipt" else [])
        found = [(finding.position, finding.kind) for finding in result.findings]
        assert result.tampering
        assert (position, kind) in found, tamper.__name__
        assert found[0][0] == position, tamper.__name__
        assert not {"chain", "signature"} & {kind for _, kind in found}, tamper.__name__


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_forger_without_the_key_is_found_by_the_chain_or_a_signature(ruleset):
    table = short_game(ruleset)
    forger = Forger(table, Random(ruleset))
    checkpoints = [entry.position for entry in forger.of_kind(CheckpointSigned)]
    for entry in forger.random.choices(forger.entries[: checkpoints[-1] - 1], k=5):
        records = altered(table, entry.position, rule="forged")
        first = audit(MemoryLog(records), find_presenter).findings[0]
        assert (first.position, first.kind) == (entry.position, "chain")
    sent = forger.sent[0].position
    (finding,) = audit(rechained(table, altered(table, sent, access="other")), find_presenter).findings
    assert (finding.position, finding.kind) == (min(at for at in checkpoints if at > sent), "signature")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_an_honest_game_raises_nothing_with_or_without_its_secrets(ruleset):
    table = played_out(ruleset)
    receipts = list(receipts_of(table).values())
    assert table.audit(receipts).findings == []
    assert audit(MemoryLog(table.log.records), find_presenter, receipts).findings == []


def test_only_a_receipt_shows_a_game_played_again_without_an_order():
    table = Table.new("knoll")
    before = table.copy()
    receipt = table.referee.transmit("red", "climb").receipt
    before.send("red", "shove blue")
    assert before.audit().ok
    (finding,) = before.audit([receipt]).findings
    assert finding.kind == "receipt"
    assert "text" in finding.message.en


def test_a_receipt_that_a_player_altered_blames_the_receipt():
    table = Table.new("knoll")
    receipt = table.referee.transmit("red", "climb").receipt
    (finding,) = table.audit([replace(receipt, time=receipt.time - 60_000)]).findings
    assert "the receipt was altered" in finding.message.en


def test_a_game_remade_under_another_key_is_told_by_the_key():
    receipt = Table.new("knoll", seed=1).referee.transmit("red", "climb").receipt
    remade = Table.new("knoll", seed=2)
    remade.send("red", "climb")
    assert "another key" in remade.audit([receipt]).findings[0].message.en
