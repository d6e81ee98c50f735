"""What each event concerns, what it means for statistics, and the rules that it rests on."""

from collections.abc import Iterator
from fractions import Fraction

from domain.event import Event
from domain.sweep import events as ev
from domain.sweep.model.geometry import Place
from domain.sweep.state import State, SweepGame, formation_of
from projections.facts import About, Fact, Movement, Odds, Strike
from projections.sweep.view.scene import spot
from projections.sweep.wording import TEXT


def about(event: Event) -> About:
    """A unit is named with its formation, so that either finds the event.

    Losses and damage name no place: a question about a territory is about who holds it, and its
    verdict cites the losses that bear on that.
    """
    codes = [getattr(event, field, "") for field in ("formation", "unit", "transport")]
    places: list[Place] = [event.at] if isinstance(event, ev.FortificationPlaced | ev.UnitRevived) else []
    for move in getattr(event, "moves", ()):
        codes.append(move.unit)
        places += (move.origin, move.to)
    names = [place.territory for place in places]
    match event:
        case ev.UnitsLost():
            codes += [loss.unit for loss in event.losses] + list(event.on_foot)
        case ev.TerrainPlaced():
            names.append(event.territory)
        case ev.ZoneAssigned():
            names += event.deployment + event.vanguard
        case ev.TerritoryJudged():
            names.append(event.count.territory)
        case ev.TerritoriesCounted():
            codes += [presence.formation for count in event.territories for presence in count.present]
        case ev.OutcomeDecided():
            codes += [score.formation for score in event.formations]
    pieces = dict.fromkeys(name for code in codes if code for name in (code, formation_of(code)))
    return About(tuple(pieces), tuple(dict.fromkeys(filter(None, names))))


def facts(game: SweepGame, event: Event) -> list[Fact]:
    state = game.state
    match event:
        case ev.FormationMoved():
            return list(_movements(state, event))
        case ev.UnitsLost():
            return [_strike(state, event.owner, loss.unit, loss.weight, loss.at) for loss in event.losses]
        case ev.DamageReported() if event.damage > event.before:
            return [_strike(state, event.owner, event.unit, event.damage - event.before, event.at)]
    return []


def _movements(state: State, event: ev.FormationMoved) -> Iterator[Movement]:
    """One for each group that travels together, named like the scene's piece after its first unit."""
    leaders: dict[tuple[str, str], ev.Move] = {}
    for move in event.moves:
        if move.origin.territory and move.to.territory and move.origin != move.to:
            leaders.setdefault((move.origin.territory, move.to.territory), move)
    for move in leaders.values():
        yield Movement(event.owner, move.unit, (spot(state.table, move.origin), spot(state.table, move.to)))


def _strike(state: State, owner: str, unit: str, damage: int, at: Place) -> Strike:
    """Reports say who was hurt, never by which piece."""
    return Strike(
        state.opponent(owner), owner, "", unit, damage, spot(state.table, at) if at.territory else None
    )


def odds(event: Event) -> Odds | None:
    if not isinstance(event, ev.TiebreakThrown):
        return None
    (first, one), (_, other) = event.faces
    measure = TEXT("working.die_lead", player=first)
    return Odds(measure, {lead: Fraction(6 - abs(lead), 36) for lead in range(-5, 6)}, one - other)


def rules_cited(event: Event) -> list[str]:
    rules = [event.rule]
    match event:
        case ev.FormationDeployed(case=ev.VanguardCase()):
            rules.append("SWP-16")
        case ev.TerritoryJudged(count=count) if count.present:
            hindrances = {presence.hindrance for presence in count.present}
            rules += ["SWP-20", "SWP-21"]
            rules += ["SWP-22"] if hindrances - {"", "no_majority"} else []
            rules += ["SWP-23"] if hindrances & {"cannot_hold", "one_unit"} else []
        case ev.OutcomeDecided(by="points"):
            rules += sorted(rule for score in event.formations for rule in score.rules)
    return list(dict.fromkeys(rules))
