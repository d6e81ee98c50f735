"""Judging an amendment, applying it, and the events that follow from it."""

from collections.abc import Iterator
from typing import Any

import msgspec

from domain.amending.changes import only_for_the_start, owners_edits, public_edits
from domain.amending.places import place_of
from domain.commands import Amendment, ScenarioAmended
from domain.common import AmendmentAnnounced, AmendmentDisclosed, OwnerJoined, OwnerRetired
from domain.cycle import close_cycle
from domain.dice import Dice
from domain.event import PUBLIC, Steps, caused_by
from domain.game import Game, Owner, S
from domain.language import Declined, LazyPhrase, Phrase
from domain.ruleset import Ruleset
from domain.text import fold
from domain.wording import TEXT

_MOST_LISTED = 10


def scenarios_of(ruleset: Ruleset[Any, Any], amendment: Amendment) -> tuple[Any, Any]:
    """The old and the new, typed."""
    old, new = amendment.before.tables, amendment.after.tables
    return msgspec.convert(old, ruleset.scenario_type), msgspec.convert(new, ruleset.scenario_type)


def _joining(ruleset: Ruleset[Any, Any], old: Any, new: Any) -> list[Owner]:
    """The owners that only `new` has."""
    known = {owner.code for owner in ruleset.owners(old)}
    return [owner for owner in ruleset.owners(new) if owner.code not in known]


def _retiring(ruleset: Ruleset[S, Any], game: Game[S], amendment: Amendment) -> list[str]:
    """Those that it names, and those that are no longer in the scenario."""
    staying = {owner.code for owner in ruleset.owners(scenarios_of(ruleset, amendment)[1])}
    return [code for code in game.playing if code in amendment.retire or code not in staying]


def require_admissible(ruleset: Ruleset[S, Any], game: Game[S], command: ScenarioAmended) -> None:
    """Raise `Declined` unless the command may come next. `game` has not taken it in yet."""
    if game.ended or not (faults := list(_faults(ruleset, game, command))):
        return
    more = max(0, len(faults) - _MOST_LISTED)
    listed = LazyPhrase(lambda lang: " ".join(fault.say(lang) for fault in faults[:_MOST_LISTED]))
    refusal = TEXT("amending.refused_in_replay") if command.replayed else TEXT("amending.refused")
    raise Declined(
        refusal.filled(number=command.amendment.number, cycle=game.cycle, faults=listed, more=more)
    )


def _faults(ruleset: Ruleset[S, Any], game: Game[S], command: ScenarioAmended) -> Iterator[Phrase]:
    amender, amendment = ruleset.amender(), command.amendment
    retiring = _retiring(ruleset, game, amendment) if game.cycle else amendment.retire
    if retiring and not amender.owners_table:
        yield TEXT("amending.nobody_retires", ruleset=ruleset.name)
    elif not game.cycle:
        return
    elif edits := only_for_the_start(amender, amendment, (*retiring, *game.retired)):
        has_hooks = amender.may_add or amender.may_change
        fault = TEXT("amending.only_the_start") if has_hooks else TEXT("amending.not_in_play")
        places = [place_of(ruleset, edit.path) for edit in edits[:_MOST_LISTED]]
        listed = LazyPhrase(lambda lang: "; ".join(place.say(lang) for place in places))
        yield fault.filled(ruleset=ruleset.name, places=listed, more=len(edits) - len(places))
    elif busy := amender.busy(game):
        yield busy
    else:
        old, new = scenarios_of(ruleset, amendment)
        joining, taken = _joining(ruleset, old, new), {fold(owner.code) for owner in game.owners}
        if not joining and len(retiring) == len(game.playing):
            yield TEXT("amending.nobody_left")
        yield from (TEXT("amending.code_taken", code=o.code) for o in joining if fold(o.code) in taken)
        yield from amender.obstacles(game, old, new)


def apply_amendment(ruleset: Ruleset[S, Any], game: Game[S], command: ScenarioAmended) -> None:
    """The command's evolver. After an end that a rewrite has brought forward, the board stays as it is."""
    amendment = command.amendment
    game.amendments, game.scenario_at = max(game.amendments, amendment.number), game.position
    if game.ended:
        return
    old, new = scenarios_of(ruleset, amendment)
    game.title, game.calendar = amendment.after.tables.get("name") or game.name, amendment.after.calendar
    if game.cycle:
        game.owners = tuple({owner.code: owner for owner in (*game.owners, *ruleset.owners(new))}.values())
        ruleset.amender().apply(game, old, new)
    else:
        game.owners, game.state = ruleset.owners(new), ruleset.new_state(new)


def amend(ruleset: Ruleset[S, Any], game: Game[S], command: ScenarioAmended, dice: Dice) -> Steps[None]:
    """In cycle 0 it takes the place of the set-up. Later, it throws no die."""
    if game.ended:
        return
    amender, amendment = ruleset.amender(), command.amendment
    old, new = scenarios_of(ruleset, amendment)
    announced = yield AmendmentAnnounced(
        number=amendment.number,
        reason=amendment.reason,
        changes=public_edits(amender, amendment),
        audience=PUBLIC,
    )
    for owner in _joining(ruleset, old, new) if game.cycle else ():
        yield OwnerJoined(owner=owner.code, name=owner.name, cause=announced, audience=PUBLIC)
    for code in _retiring(ruleset, game, amendment):
        yield OwnerRetired(owner=code, cause=announced, audience=PUBLIC)
    for code, edits in owners_edits(amender, amendment).items():
        yield AmendmentDisclosed(
            number=amendment.number, owner=code, changes=tuple(edits), cause=announced, audience=(code,)
        )
    if game.cycle:
        yield from caused_by(announced, amender.bring_in(game, old, new))
    else:
        yield from caused_by(announced, ruleset.set_up(game, new, dice))
        yield from close_cycle(game, dice, rule="")
