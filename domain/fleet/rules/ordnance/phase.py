"""What happens by itself in the Ordnance Phase."""

from msgspec.structs import replace

from domain.event import Steps
from domain.fleet.events.ordnance import MinefieldSearched
from domain.fleet.model.battle import Battle
from domain.fleet.model.geometry import CM
from domain.fleet.model.pieces import Feature, Ship
from domain.fleet.model.shapes import disc, edge_toward, gap, touching
from domain.fleet.rules.ordnance.flight import run_straight
from domain.fleet.rules.ordnance.launch import mine_at
from domain.fleet.rules.ordnance.markers import in_play, remove
from domain.fleet.rules.play import Play
from domain.fleet.rules.shooting.blast import marker_shapes

DETECTION_RANGE = 30 * CM
DETECTION_SCORE = 5


def search_from_minefields(play: Play) -> Steps[None]:
    """Only in their owner's own Ordnance Phase, and one mine for each ship detected (FLT-60)."""
    battle = play.battle
    for field in battle.features:
        if field.kind == "minefield" and field.owner == battle.active:
            for ship in battle.enemies(field.owner):
                if gap(field.shape, disc(ship.at)) <= DETECTION_RANGE:
                    yield from _search(play, field, ship)


def _search(play: Play, field: Feature, ship: Ship) -> Steps[None]:
    fogged = any(touching(marker, field.shape) for marker in marker_shapes(play.battle))
    modifier = ("ahead" in ship.orders) - ("retros" in ship.orders) - (ship.profile.type == "escort") - fogged
    roll = yield from play.throw(1, "mine_detection", ship.id, field.owner, "FLT-B47")
    detected = roll.values[0] + modifier >= DETECTION_SCORE
    position = yield MinefieldSearched(
        owner=field.owner,
        feature=field.id,
        ship=ship.id,
        roll=roll.values[0],
        modifier=modifier,
        detected=detected,
        rule="FLT-60",
        supporting=("FLT-B47",),
        also=(roll.position,),
    )
    if detected:
        mine = mine_at(play.battle, field.owner, edge_toward(field.shape, ship.at), "FLT-60")
        yield replace(mine, source=field.id, cause=position)


def move_the_rest(play: Play, owner: str) -> Steps[None]:
    """A side's torpedoes and mines that have yet to move, in id order."""
    markers = sorted(play.battle.markers_of(owner), key=lambda marker: (marker.id[0], int(marker.id[1:])))
    for marker in markers:
        if in_play(play.battle, marker) and marker.kind != "craft" and not marker.moved:
            yield from run_straight(play, marker)


def expire_salvoes(battle: Battle) -> Steps[None]:
    for marker in list(battle.ordnance.values()):
        if marker.fleeting:
            yield from remove(marker, "expired", "FLT-B46")
