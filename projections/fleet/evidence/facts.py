"""What each event concerns, and what it means for animation and statistics."""

from domain.event import Event
from domain.fleet.events import boarding, fire, flow, motion, ordnance
from domain.fleet.events.base import FleetEvent
from domain.fleet.state import State
from domain.game import Game
from projections.facts import About, Fact, Movement, Strike
from projections.fleet.view.scene import spot

_PIECE_FIELDS = (
    "ship",
    "unit",
    "ships",
    "source",
    "marker",
    "wave",
    "other",
    "target",
    "touched",
    "caught",
    "lenders",
)


def about(event: Event) -> About:
    if not isinstance(event, FleetEvent):
        return About()
    pieces: list[str] = []
    for field in _PIECE_FIELDS:
        value = getattr(event, field, "")
        pieces += [value] if isinstance(value, str) else value
    match event:
        case fire.VolleyFired():
            pieces += [
                name for pool in event.pools for name in (*(w.ship for w in pool.weapons), pool.aimed_at)
            ]
        case boarding.BoardingFought():
            pieces += [*event.attackers.ships, *event.defender.ships]
        case flow.BattleScored():
            pieces += [award.unit for award in event.awards]
    place = getattr(event, "feature", "")
    return About(tuple(dict.fromkeys(filter(None, pieces))), (place,) if place else ())


def facts(game: Game[State], event: Event) -> list[Fact]:
    """A strike counts hits as the dice scored them, before shields and saves."""
    battle = game.state.battle
    match event:
        case motion.ShipMoved() if event.distance:
            return [Movement(event.owner, event.ship, tuple(spot(battle, point) for point in event.path))]
        case ordnance.OrdnanceMoved():
            return [Movement(event.owner, event.marker, tuple(spot(battle, point) for point in event.path))]
        case fire.VolleyFired() if event.pools:
            firer, aimed_at = event.pools[0].weapons[0].ship, event.pools[0].aimed_at
            return [Strike(event.owner, event.target_owner, firer, aimed_at, event.hits)]
        case fire.AttackRolled() if event.owner:
            return [Strike(event.owner, event.target_owner, event.source, event.target, event.hits)]
        case motion.RamStruck():
            return [Strike(event.owner, event.target_owner, event.ship, event.target, event.hits)]
        case boarding.BoardingFought(attackers=attackers, defender=defender):
            pieces = attackers.ships[0], defender.ships[0]
            return [Strike(attackers.owner, defender.owner, *pieces, event.difference, duel=True)]
    return []
