"""A dishonest organizer against the players' receipts."""

from collections import Counter
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from domain.commands import Command, TransmissionReceived
from domain.common import DiceRolled
from domain.language import UserError
from replay.audit import audit
from replay.log import MemoryLog
from replay.records import BODY_START
from replay.signing import Signer, signed, unsigned_receipt
from server.registry import find_presenter
from tests.support.forgery import altered, rechained
from tests.support.games import Table
from tests.support.played import RULESETS, entries_of_kind, in_mid_game, played_out

KINDS = ("change", "drop", "insert", "reorder", "die", "cut")
COVERS = ("none", "chain", "chain and signatures")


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
    """Stopped soon after its first throws, and at a receipt, so that receipts cover all of it."""
    table = in_mid_game(ruleset)
    third_throw = [entry for entry in entries_of_kind(table, DiceRolled) if entry.cycle][2]
    commands = entries_of_kind(table, Command)
    short = table.as_it_was(
        next(
            (entry.position - 1 for entry in commands if entry.position > third_throw.position),
            table.game.position,
        )
    )
    short.send(short.game.owners[0].code, "last word")
    return short, receipts_of(short)


def tampered(table, kind, random):
    records = list(table.log.records)
    index = random.randrange(1, len(records) - 1)
    if kind == "change":
        state = bytearray(records[index].state)
        state[random.randrange(BODY_START, len(state))] ^= 1 << random.randrange(8)
        records[index] = records[index]._replace(state=bytes(state))
    elif kind == "drop":
        del records[index]
    elif kind == "insert":
        records.insert(index, random.choice(records[1:]))
    elif kind == "reorder":
        other = random.choice([place for place in range(1, len(records)) if place != index])
        records[index], records[other] = records[other], records[index]
    elif kind == "die":
        throw = random.choice(entries_of_kind(table, DiceRolled))
        faces = (throw.event.values[0] % throw.event.sides + 1, *throw.event.values[1:])
        records = altered(table, throw.position, values=faces)
    else:
        del records[index:]
    return [record._replace(position=place) for place, record in enumerate(records, 1)]


def repairs_itself(table, log):
    """Signing again undoes a change made to a checkpoint's own head or signature."""
    return log.records == table.log.records


@pytest.mark.parametrize("ruleset", RULESETS)
def test_each_of_a_thousand_tamperings_is_found(ruleset):
    table, receipts = short_game(ruleset)
    random, tried = Random(ruleset), Counter()
    while tried.total() < -(-1000 // len(RULESETS)):
        kind, cover = KINDS[tried.total() % len(KINDS)], random.choice(COVERS)
        records = tampered(table, kind, random)
        try:
            log = (
                MemoryLog(records) if cover == "none" else rechained(table, records, resign=cover != "chain")
            )
        except UserError:
            continue  # The forger cannot sign again a checkpoint that he has made unreadable.
        if not repairs_itself(table, log):
            tried[kind, cover] += 1
            # The last receipt covers everything; any other would do for what comes before it.
            held = [receipts[max(receipts)], random.choice(list(receipts.values()))]
            assert audit(log, find_presenter, held).tampering, (kind, cover, tried.total())
    assert len(tried) == len(KINDS) * len(COVERS)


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
