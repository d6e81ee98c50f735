"""A game with witnesses, a restore and a rewrite, and ways for the holder of its key to spoil its record."""

from functools import cache

from msgspec.structs import replace

from domain.commands import DrawResolved, DrawSealed, Drop, GameRestored, TransmissionReceived, WitnessJoined
from domain.common import DiceRolled
from domain.draws import seal_statement
from server.writing.restores import MARK
from server.writing.rulings import rule
from tests.support.forgery import forged, rechained
from tests.support.games import Table
from tests.support.serving import hill
from tests.support.witnesses import Room


@cache
def witnessed_game():
    table = Table.new(hill(cycles=8))
    room = Room(table, "red", "blue")
    table.order("red", "climb")
    table.order("blue", "shove red")
    table.log.kept_off_log[MARK] = table.history.head
    table = Table(table.log, table.clock)
    table.referee.witnesses = room
    table.advance()
    room.phones["red"].join(table)
    table.simulate(2)
    rule(table.referee, "rewrite", "sent by mistake", changes=[Drop(table.game.receipts)])
    room.phones["blue"].join(table)
    table.simulate(1)
    room.silent.add("blue")
    return table.simulate(8)


def draw_forgeries():
    """By name: a log with its chain and checkpoints remade, and the position of the first fault."""
    table = witnessed_game()
    join, seal, shares, restore, throw = (
        next(table.history.all_entries(kinds=[kind]))
        for kind in (WitnessJoined, DrawSealed, DrawResolved, GameRestored, DiceRolled)
    )
    sealed_command = next(table.history.all_entries(seal.position, kinds=[TransmissionReceived]))

    def changed(entry, found_at=None, **fields):
        return forged(table, entry.position, **fields), (found_at or entry).position

    def signed_again(**fields):
        signature = table.referee.signer.sign(seal_statement(table.game.name, replace(seal.event, **fields)))
        return {**fields, "signature": signature}

    def without(entry):
        records = [record for record in table.log.records if record.position != entry.position]
        return rechained(table, records, resign=True), entry.position

    first, second = shares.event.shares
    return {
        "another anchor": changed(join, seal, seat=replace(join.event.seat, anchor=bytes(32))),
        "a later first draw": changed(join, seat=replace(join.event.seat, first=2)),
        "an unsigned seal": changed(seal, signature=bytes(64)),
        "a skipped number": changed(seal, **signed_again(number=2)),
        "another cycle's secret": changed(seal, **signed_again(of_cycle=0)),
        "a seal of other inputs": changed(seal, sealed_command, **signed_again(inputs=bytes(32))),
        "a made-up share": changed(shares, shares=(bytes(32), second)),
        "a share left out unsaid": changed(shares, shares=(first, b"")),
        "a share left out afterwards": changed(shares, throw, shares=(first, b""), missing=("red",)),
        "no shares": without(shares),
        "another command": changed(sealed_command, person="somebody"),
        "another face": changed(throw, values=(throw.event.values[0] % 6 + 1,)),
        "another retired secret": changed(restore, retired_secret=bytes(32)),
        "receipts that go back": changed(restore, receipts=1),
    }
