"""Planning a branch: where it forks, the commands that it replays, and the throws that it inherits."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple, cast

from msgspec.structs import replace

from domain.commands import (
    Admit,
    AdvanceRequested,
    Amend,
    BranchChange,
    BranchOpened,
    Change,
    Command,
    Drop,
    GameRestored,
    Reinstate,
    Replace,
    SetDie,
    Swap,
    TransmissionReceived,
)
from domain.common import DiceRolled
from domain.event import Entry, Event
from domain.evolve import graft
from domain.language import UserError
from replay.amending.branching import amended_commands, fork_for
from replay.history import RecordedHistory
from replay.inherited_ids import InheritedIds
from replay.kept_throws import command_of_throw, last_part_of, set_throw, throws_since
from replay.limits import checked_text
from replay.line_keys import line_keys_for
from replay.transaction import Transaction
from replay.transmissions import (
    command_after_dropped,
    is_receipt,
    last_version,
    no_such_receipt,
    nonce_of,
    transmission_entry,
)
from replay.wording import TEXT

MAX_CHANGES = 50


class Plan(NamedTuple):
    fork: int
    commands: list[Command]
    kept: dict[str, list[DiceRolled]]
    stretches: dict[bytes, tuple[int, int]]
    """By nonce, the first and last positions of each command on the branch that is being left."""
    reinstated: dict[bytes, list[Entry]]
    """By nonce, the events that a dropped transmission last had."""

    def ids(self, history: RecordedHistory, command: Command, branch: BranchOpened) -> InheritedIds | None:
        if not branch.inherits_ids:
            return None
        earlier = self.reinstated.get(command.nonce) or history.entries(*self.stretches[command.nonce])
        return InheritedIds(earlier, command.nonce, branch.nonce)


class PreparedBranch(NamedTuple):
    """A branch that was decided when the log ended at `end`: the events of its plan's first commands."""

    plan: Plan
    nonce: bytes
    end: int
    events: list[list[Event]]

    def moved_to(self, end: int, index: int) -> list[Event]:
        """The events of one command, were the branch to follow position `end`."""
        shift, events = end - self.end, self.events[index]
        if not shift:
            return events

        def moved(position: int) -> int:
            return position + shift if position > self.end else position

        return [
            replace(event, cause=moved(event.cause), also=tuple(map(moved, event.also))) for event in events
        ]

    def commands_fitting(self, plan: Plan) -> int:
        """How many of its first commands would come out the same under a later plan."""
        # A restore renews the secrets of cycles that were decided before it too.
        is_renewed = any(
            isinstance(later, GameRestored) for later in plan.commands[len(self.plan.commands) :]
        )
        if plan.fork != self.plan.fork or is_renewed:
            return 0
        changed = {
            key for key in {*plan.kept, *self.plan.kept} if plan.kept.get(key) != self.plan.kept.get(key)
        }
        for index, (events, command) in enumerate(zip(self.events, plan.commands, strict=False)):
            if command != self.plan.commands[index] or (
                changed and any(type(event) is DiceRolled and event.key in changed for event in events)
            ):
                return index
        return min(len(self.events), len(plan.commands))


def _reinstate(history: RecordedHistory, plan: Plan, receipt: int, before: Entry) -> None:
    dropped = last_version(history, receipt)
    if nonce_of(dropped) not in plan.reinstated:
        later = history.all_entries(dropped.position + 1)
        own_events = takewhile(lambda entry: not isinstance(entry.event, Command), later)
        plan.reinstated[nonce_of(dropped)] = [dropped, *own_events]
        index = [command.nonce for command in plan.commands].index(nonce_of(before))
        plan.commands.insert(index, replace(cast(Command, dropped.event), replayed=True))


def plan_branch(history: RecordedHistory, changes: Sequence[BranchChange]) -> Plan:
    if len(changes) > MAX_CHANGES:
        raise UserError(TEXT("branch.too_many_changes", most=MAX_CHANGES))
    if not changes:
        raise UserError(TEXT("branch.no_change"))
    if len(changes) == 1 and isinstance(changes[0], Amend):
        return _plan_amendment(history, changes[0])
    if any(isinstance(change, Amend) for change in changes):
        raise UserError(TEXT("amendments.not_alone"))
    changes = cast(Sequence[Change], changes)
    starts = [_first_affected(history, change) for change in changes]
    plan = _unchanged_plan(history, min(start.position for start in starts) - 1)
    paired = list(zip(changes, starts, strict=True))
    # First, while the commands that they go before are all in place.
    returning = ((change.receipt, start) for change, start in paired if isinstance(change, Reinstate))
    for receipt, start in sorted(returning, key=lambda pair: pair[0]):
        _reinstate(history, plan, receipt, start)
    for change, start in paired:
        if isinstance(change, SetDie):
            plan.kept[change.key] = [set_throw(last_part_of(history, change.key)[1], change)]
        elif not isinstance(change, Reinstate):
            _edit(plan.commands, change, start)
    return plan


def _unchanged_plan(history: RecordedHistory, fork: int) -> Plan:
    recorded = list(history.entries(fork + 1, kinds=[Command]))
    ends = [*(entry.position - 1 for entry in recorded[1:]), history.game.position]
    commands, stretches = [], {}
    for entry, end in zip(recorded, ends, strict=False):
        if isinstance(entry.event, Command) and not isinstance(entry.event, BranchOpened):
            commands.append(replace(entry.event, replayed=True))
            stretches[entry.event.nonce] = entry.position, end
    return Plan(fork, commands, throws_since(history, fork), stretches, {})


def _plan_amendment(history: RecordedHistory, change: Amend) -> Plan:
    plan = _unchanged_plan(history, fork_for(history, change.since))
    commands = amended_commands(history, change, plan.fork, plan.commands)
    # It inherits the ids of all that it displaces: the set-up, or nothing.
    following = plan.stretches[commands[1].nonce][0] if len(commands) > 1 else history.game.position + 1
    plan.stretches[change.nonce] = plan.fork + 1, plan.fork if change.since else following - 1
    return plan._replace(commands=commands)


def run_branch(
    history: RecordedHistory,
    transaction: Transaction,
    changes: Sequence[BranchChange],
    time: int,
    nonce: bytes,
    prepared: PreparedBranch | None = None,
) -> Plan:
    """Add the branch event, then decide again all that followed the fork. `history` is left as it is."""
    changes = as_stored(history, changes)
    plan, nonce = plan_branch(history, changes), prepared.nonce if prepared else nonce
    transaction.game = graft(history.at(plan.fork), history.game)
    branch = BranchOpened(time=time, nonce=nonce, fork=plan.fork, changes=tuple(changes), inherits_ids=True)
    transaction.run(branch)
    prepared_commands = prepared.commands_fitting(plan) if prepared else 0
    for index, command in enumerate(plan.commands):
        events = (
            prepared.moved_to(history.game.position, index)
            if prepared and index < prepared_commands
            else None
        )
        transaction.run(command, plan.kept, events, plan.ids(history, command, branch))
    return plan


def as_stored(history: RecordedHistory, changes: Sequence[BranchChange]) -> list[BranchChange]:
    return [_as_stored(history, change) for change in changes[: MAX_CHANGES + 1]]


def _as_stored(history: RecordedHistory, change: BranchChange) -> BranchChange:
    if isinstance(change, Replace):
        return replace(change, text=checked_text(change.text))
    if isinstance(change, SetDie) and "/" not in change.key:
        named = next(history.named(change.key), None)
        if named and isinstance(named.event, DiceRolled):
            return replace(change, key=named.event.key)
    return change


def _first_affected(history: RecordedHistory, change: Change) -> Entry:
    """The first command that a change may make come out otherwise."""
    if isinstance(change, SetDie):
        return command_of_throw(history, change.key)
    if isinstance(change, Reinstate):
        return command_after_dropped(history, change.receipt)
    entry = transmission_entry(history, change.receipt)
    if isinstance(change, Swap):
        return min(entry, transmission_entry(history, change.other), key=lambda found: found.position)
    if isinstance(change, Admit):
        assert isinstance(entry.event, TransmissionReceived)
        game = history.at(entry.position)
        advance = next(history.entries(last=entry.position, kinds=[AdvanceRequested], backward=True), None)
        # Not past the open cycle's deadline, so it missed the last close, unless play itself made that close.
        if advance and advance.cycle == game.closed and not game.is_late(entry.event):
            return advance
    return entry


def _index_of(commands: list[Command], receipt: int) -> int:
    for index, command in enumerate(commands):
        if is_receipt(command, receipt):
            return index
    raise no_such_receipt(receipt)


def _edit(commands: list[Command], change: Replace | Drop | Admit | Swap, start: Entry) -> None:
    index = _index_of(commands, change.receipt)
    transmission = commands[index]
    assert isinstance(transmission, TransmissionReceived)
    match change:
        case Replace():
            commands[index] = replace(
                transmission, text=change.text, line_keys=line_keys_for(transmission, change.text)
            )
        case Drop():
            del commands[index]
        case Swap():
            other = _index_of(commands, change.other)
            commands[index], commands[other] = _in_each_others_place(commands[other], transmission)
        case Admit():
            del commands[index]
            if isinstance(start.event, AdvanceRequested):
                index = [command.nonce for command in commands].index(start.event.nonce)
            commands.insert(index, replace(transmission, admitted=True))


def _in_each_others_place(one: Command, other: TransmissionReceived) -> tuple[Command, Command]:
    """A paper order's rank does not come from its place in the log, so the ranks are exchanged too."""
    assert isinstance(one, TransmissionReceived)
    if one.ranks_from is None and other.ranks_from is None:
        return one, other
    return (
        replace(one, ranks_from=other.ranks_from or other.time),
        replace(other, ranks_from=one.ranks_from or one.time),
    )
