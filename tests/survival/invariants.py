"""What must be true of a log, whatever befell those who wrote it. Each failure begins with its name."""

from collections import Counter

from domain.commands import AdvanceRequested, Command, GameRestored, TransmissionReceived
from domain.common import CheckpointSigned, CycleClosed, CycleOpened, DiceRolled, GameEnded
from replay.audit import audit
from server.registry import find_presenter


class Broken(AssertionError):
    pass


def require(holds, invariant, detail):
    if not holds:
        raise Broken(f"{invariant}: {detail}")


def check_receipts(history, acknowledged):
    """`acknowledged` pairs receipts with their texts. Nothing else may have come in since the first."""
    stored, last = {}, 0
    for event in (entry.event for entry in history.all_entries(kinds=[TransmissionReceived, GameRestored])):
        if isinstance(event, GameRestored):
            last = last if event.replayed else event.receipts
        elif not event.replayed:
            require(event.number == last + 1, "receipt lost", "their numbers have a gap")
            stored[event.number], last = event, event.number
    for receipt, text in acknowledged:
        found = stored.get(receipt.number)
        require(
            found and (found.sender, found.text) == (receipt.sender, text), "receipt lost", receipt.number
        )
    first = min((receipt.number for receipt, _ in acknowledged), default=last + 1)
    # A compensation is the one transmission that comes with no card.
    sent = [number for number, event in stored.items() if number >= first and event.access]
    given = sorted(receipt.number for receipt, _ in acknowledged)
    require(sent == given, "stored twice", f"receipts {set(sent) ^ set(given)}")


def check_cycles(history):
    """On the latest branch each cycle closes once, in a command that goes on to its checkpoint."""
    commands = []
    for entry in history.entries():
        if isinstance(entry.event, Command):
            commands.append([])
        commands[-1].append(entry.event)
    closed = []
    for events in commands:
        kinds = Counter(map(type, events))
        closed += [event.number for event in events if isinstance(event, CycleClosed)]
        if kinds[CycleClosed] or (kinds[AdvanceRequested] and not events[0].replayed):
            went_on = 0 < kinds[CycleClosed] == kinds[CycleOpened] + kinds[GameEnded]
            is_whole = went_on and isinstance(events[-1], CheckpointSigned)
            require(is_whole, "cycle half done", f"after cycles {closed[-3:]}")
    require(closed == list(range(len(closed))), "cycle done twice", closed)


def check_dice(history):
    """A key is thrown once on the latest branch, and a rewrite keeps the faces that it had."""
    throws = [entry.event for entry in history.entries(kinds=[DiceRolled])]
    repeated = [key for key, n in Counter((it.key, it.first) for it in throws).items() if n > 1]
    require(not repeated, "die thrown again", repeated[:1])
    fallen = {}
    for throw in (entry.event for entry in history.all_entries() if isinstance(entry.event, DiceRolled)):
        for index, face in enumerate(throw.values, throw.first):
            die = (throw.key, index, throw.sides)
            # New table faces are no throw: the corrected text reports them.
            if throw.mark == "kept" or (throw.mark, throw.source) == ("new", "server"):
                require(fallen.get(die, face) == face, "die thrown again", f"{throw.key}, by a rewrite")
            fallen[die] = face


def check_log(history, acknowledged):
    check_cycles(history)
    check_receipts(history, acknowledged)
    check_dice(history)
    result = audit(history.log, find_presenter, [receipt for receipt, _ in acknowledged])
    require(result.ok, "audit failed", result.findings[:1])
    return result
