"""An amendment since a past cycle: where it goes in, and what it does to the amendments that follow."""

from itertools import islice

from msgspec.structs import replace

from domain.amending.changes import carried_to
from domain.amending.rules import scenarios_of
from domain.commands import Amend, Command, ScenarioAmended
from domain.common import CycleOpened
from domain.language import Declined, NotFound
from replay.amending.scenarios import edition_in_force
from replay.history import RecordedHistory
from replay.wording import TEXT

BEFORE_THE_SET_UP = 2
"""The position of `game.announced`, which holds the commitments and so outlives any set-up."""
_BOUNDARIES_TRIED = 200


def fork_for(history: RecordedHistory, since: int) -> int:
    """The end of the command that opened the cycle, or of the next that leaves the rules at rest."""
    if not since:
        return BEFORE_THE_SET_UP
    opened = (entry for entry in history.entries(kinds=[CycleOpened]) if entry.cycle == since)
    if (opening := next(opened, None)) is None:
        raise NotFound(TEXT("history.no_cycle_yet", cycle=since, latest=history.game.cycle))
    starts = islice(history.entries(opening.position, kinds=[Command]), _BOUNDARIES_TRIED)
    for start in (*(entry.position for entry in starts), history.game.position + 1):
        end = next(history.records(last=start - 1, backward=True)).position
        game = history.at(end)
        if game.open_cycle == since and not history.ruleset.amender().busy(game):
            return end
    raise Declined(TEXT("amendments.no_moment", cycle=since))


def amended_commands(
    history: RecordedHistory, change: Amend, fork: int, commands: list[Command]
) -> list[Command]:
    """The amendment, then the commands that followed the fork. Later amendments take its edits too."""
    amender, amendment, at_fork = history.ruleset.amender(), change.amendment, history.at(fork)
    if (amendment.before, amendment.number) != (edition_in_force(history), history.game.amendments + 1):
        raise Declined(TEXT("amendments.out_of_date"))
    before = base = edition_in_force(history, at_fork)
    first = commands[0] if commands else None
    retire = amendment.retire
    if not change.since and isinstance(first, ScenarioAmended) and first.since == 0:
        # A game has one set-up, so this takes over from the amendment that last replaced it.
        base, retire, commands = first.amendment.after, (*first.amendment.retire, *retire), commands[1:]
    inserted = replace(amendment, before=before, after=carried_to(amender, amendment, base), retire=retire)
    owners = history.ruleset.owners(scenarios_of(history.ruleset, inserted)[1])
    for code in amendment.retire:
        if code not in (owner.code for owner in (*at_fork.owners, *owners)):
            raise Declined(TEXT("amendments.not_playing", code=code))
    amended: list[Command] = [
        ScenarioAmended(
            time=at_fork.time, nonce=change.nonce, amendment=inserted, since=change.since, replayed=True
        )
    ]
    in_force = inserted.after
    for command in commands:
        if isinstance(command, ScenarioAmended):
            after = carried_to(amender, amendment, command.amendment.after)
            amended.append(
                replace(command, amendment=replace(command.amendment, before=in_force, after=after))
            )
            in_force = after
        else:
            amended.append(command)
    return amended
