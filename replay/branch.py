"""Planning a branch: where it forks, the commands that it replays, and the throws that it inherits."""

from collections import defaultdict, deque
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import islice, product, takewhile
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
from domain.language import NotFound, UserError
from domain.lines import command_lines
from domain.text import fold, split_lines
from replay.amending.branching import amended_commands, fork_for
from replay.history import RecordedHistory
from replay.inherited_ids import InheritedIds
from replay.limits import checked_text
from replay.transaction import Transaction
from replay.wording import TEXT

MAX_CHANGES = 50
_LINES_COMPARED = 40  # A bound on the work: real corrections touch a few lines.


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


def _transmission_entry(history: RecordedHistory, receipt: int) -> Entry:
    entry = _last_version(history, receipt)
    if history.game.is_abandoned(entry.position):
        raise NotFound(TEXT("branch.receipt_dropped", receipt=receipt))
    return entry


def _last_version(history: RecordedHistory, receipt: int) -> Entry:
    """On the latest branch, or if a rewrite dropped it, on the last that had it."""
    if 0 < receipt <= history.game.receipts:
        for entry in history.all_entries(kinds=[TransmissionReceived], backward=True):
            if _is_receipt(entry.event, receipt):
                return entry
    raise no_such_receipt(receipt)


def _command_after_dropped(history: RecordedHistory, receipt: int) -> Entry:
    """The first command that followed a dropped transmission and still stands: at worst, its ruling."""
    dropped = _last_version(history, receipt)
    if not history.game.is_abandoned(dropped.position):
        raise UserError(TEXT("branch.receipt_stands", receipt=receipt))
    standing = {_nonce(entry): entry for entry in history.entries(kinds=[Command])}
    has_left_its_branch = False
    for entry in history.all_entries(dropped.position + 1, kinds=[Command]):
        has_left_its_branch |= isinstance(entry.event, BranchOpened)
        is_a_copy = isinstance(entry.event, BranchOpened) or cast(Command, entry.event).replayed
        if not (has_left_its_branch and is_a_copy) and _nonce(entry) in standing:
            return standing[_nonce(entry)]
    raise no_such_receipt(receipt)


def _nonce(command: Entry) -> bytes:
    return cast(Command, command.event).nonce


def _reinstate(history: RecordedHistory, plan: Plan, receipt: int, before: Entry) -> None:
    dropped = _last_version(history, receipt)
    if _nonce(dropped) not in plan.reinstated:
        later = history.all_entries(dropped.position + 1)
        own_events = takewhile(lambda entry: not isinstance(entry.event, Command), later)
        plan.reinstated[_nonce(dropped)] = [dropped, *own_events]
        index = [command.nonce for command in plan.commands].index(_nonce(before))
        plan.commands.insert(index, replace(cast(Command, dropped.event), replayed=True))


def no_such_receipt(receipt: int) -> NotFound:
    return NotFound(TEXT("branch.no_receipt", receipt=receipt))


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
            plan.kept[change.key] = [_set_throw(_last_part(history, change.key)[1], change)]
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
    return Plan(fork, commands, _throws_since(history, fork), stretches, {})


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
        return _command_of_throw(history, change.key)
    if isinstance(change, Reinstate):
        return _command_after_dropped(history, change.receipt)
    entry = _transmission_entry(history, change.receipt)
    if isinstance(change, Swap):
        return min(entry, _transmission_entry(history, change.other), key=lambda found: found.position)
    if isinstance(change, Admit):
        assert isinstance(entry.event, TransmissionReceived)
        game = history.at(entry.position)
        advance = next(history.entries(last=entry.position, kinds=[AdvanceRequested], backward=True), None)
        # Not past the open cycle's deadline, so it missed the last close, unless play itself made that close.
        if advance and advance.cycle == game.closed and not game.is_late(entry.event):
            return advance
    return entry


def _command_of_throw(history: RecordedHistory, key: str) -> Entry:
    command = next(history.entries(last=_last_part(history, key)[0], kinds=[Command], backward=True))
    if command.cycle == 0:
        raise UserError(TEXT("branch.set_up_throw"))
    return command


def _last_part(history: RecordedHistory, key: str) -> tuple[int, DiceRolled]:
    """The position and the event that end a throw."""
    for entry in history.entries(kinds=[DiceRolled], backward=True):
        if isinstance(entry.event, DiceRolled) and entry.event.key == key:
            return entry.position, entry.event
    raise NotFound(TEXT("branch.no_throw", key=key[:200]))


def _throws_since(history: RecordedHistory, fork: int) -> dict[str, list[DiceRolled]]:
    """Abandoned branches count too: a throw that one rewrite dropped falls the same way in the next."""
    earlier = [(start, end) for start, end in history.game.abandoned if end <= fork]
    kept: dict[str, list[DiceRolled]] = {}
    for first, last in [*earlier, (fork + 1, history.game.position)]:
        for entry in history.all_entries(first, last, [DiceRolled]):
            throw = entry.event
            assert isinstance(throw, DiceRolled)
            parts = kept.get(throw.key, [])
            if not any(_repeats(throw, part) for part in parts):
                kept[throw.key] = [*(part for part in parts if part.first < throw.first), throw]
    return kept


def _repeats(throw: DiceRolled, part: DiceRolled) -> bool:
    """Whether a rewrite took this throw over from `part`. It may have needed only the first faces."""
    is_inherited = throw.mark == "kept" or throw.mark == part.mark == "set"
    return is_inherited and throw.first == part.first and throw.values == part.values[: len(throw.values)]


def _set_throw(last_part: DiceRolled, change: SetDie) -> DiceRolled:
    count, sides = last_part.first + len(last_part.values), last_part.sides
    if len(change.values) != count or not all(1 <= face <= sides for face in change.values):
        raise UserError(TEXT("branch.wrong_faces", count=count, sides=sides))
    return replace(last_part, values=change.values, first=0, source="table", digest=b"", mark="set")


def _is_receipt(event: object, receipt: int) -> bool:
    return isinstance(event, TransmissionReceived) and event.number == receipt


def _index_of(commands: list[Command], receipt: int) -> int:
    for index, command in enumerate(commands):
        if _is_receipt(command, receipt):
            return index
    raise no_such_receipt(receipt)


def _edit(commands: list[Command], change: Replace | Drop | Admit | Swap, start: Entry) -> None:
    index = _index_of(commands, change.receipt)
    transmission = commands[index]
    assert isinstance(transmission, TransmissionReceived)
    match change:
        case Replace():
            commands[index] = replace(
                transmission, text=change.text, line_keys=_line_keys(transmission, change.text)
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


def _line_keys(old: TransmissionReceived, text: str) -> tuple[int, ...]:
    """For each new line, the old line whose dice it takes, or 0: moving or padding re-rolls nothing."""
    old_lines, new_lines = (_orders_by_index(whole) for whole in (old.text, text))
    taken: dict[int, int] = {}
    same_text: dict[str, deque[int]] = defaultdict(deque)
    for index, line in old_lines.items():
        same_text[line].append(index)
    for index, line in list(new_lines.items()):
        if same_text[line]:
            taken[index] = same_text[line].popleft()
            del new_lines[index], old_lines[taken[index]]
    pairs = product(islice(new_lines, _LINES_COMPARED), islice(old_lines, _LINES_COMPARED))
    for new, old_index in sorted(pairs, key=lambda it: -_likeness(new_lines[it[0]], old_lines[it[1]])):
        if new not in taken and old_index in old_lines:
            taken[new] = old_index
            del old_lines[old_index]
    old_keys = old.line_keys or range(1, len(split_lines(old.text)) + 1)
    return tuple(old_keys[taken[index]] if index in taken else 0 for index in range(len(split_lines(text))))


def _orders_by_index(text: str) -> dict[int, str]:
    return {line.number - 1: fold(line.text.partition("#")[0]) for line in command_lines(text)}


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one[:200], other[:200]).ratio()
