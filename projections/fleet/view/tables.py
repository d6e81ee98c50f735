"""The battle's figures, to read beside the map."""

from collections.abc import Mapping

from domain.fleet.model.battle import Battle, Side
from domain.fleet.model.geometry import written
from domain.fleet.model.pieces import Ship
from domain.fleet.preparing.fleets import transport_worth
from domain.fleet.rules.shooting.blast import shields_up
from domain.language import Lang
from domain.language import Phrase as P
from projections.document import Cell, Grid
from projections.fleet.phrasing import craft_list, word
from projections.fleet.view.describing import condition, current_leadership

_FLEETS = P(
    "Player|Faction|Ships in action|Re-rolls|Victory points",
    "Joueur|Faction|Vaisseaux en état|Relances|Points de victoire",
)
_CONVOYS = P("Player|Transports|Assault points", "Joueur|Transports|Points d'assaut")
_SHIPS = P(
    "Ship|Player|Class|At|Heading|Hits|Shields|Ld|Condition",
    "Vaisseau|Joueur|Classe|Position|Cap|Structure|Boucliers|Cd|État",
)
_ORDNANCE = P("Marker|Player|Kind|Strength|At", "Pion|Joueur|Nature|Force|Position")


def _grid(title: P, columns: P, rows: list[list[Cell]], lang: Lang) -> list[Grid]:
    return [Grid(title.say(lang), columns.say(lang).split("|"), rows)] if rows else []


def tables(battle: Battle, points: Mapping[str, float], lang: Lang) -> list[Grid]:
    fleets = [_fleet_row(battle, side, points[side.id], lang) for side in battle.sides.values()]
    ships = [_ship_row(battle, ship, lang) for ship in battle.ships.values()]
    ordnance: list[list[Cell]] = [
        [
            marker.id,
            marker.owner,
            ", ".join(kind.say(lang) for kind in craft_list(marker.craft))
            or word("thing", marker.kind, lang),
            marker.strength or len(marker.craft) or 1,
            written(marker.at),
        ]
        for marker in battle.ordnance.values()
    ]
    return [
        *_grid(P("Fleets", "Flottes"), _FLEETS, fleets, lang),
        *_grid(P("Ships", "Vaisseaux"), _SHIPS, ships, lang),
        *_grid(P("Ordnance", "Projectiles autonomes"), _ORDNANCE, ordnance, lang),
        *_grid(P("Convoys", "Convois"), _CONVOYS, _convoy_rows(battle), lang),
    ]


def _fleet_row(battle: Battle, side: Side, points: float, lang: Lang) -> list[Cell]:
    faction = word("faction", side.faction, lang)
    return [side.id, faction, len(battle.fleet(side.id)), sum(side.rerolls.values()), points]


def _ship_row(battle: Battle, ship: Ship, lang: Lang) -> list[Cell]:
    placed = ship.working or ship.hulk
    return [
        ship.id,
        ship.owner,
        ship.profile.name,
        written(ship.at) if placed else "-",
        (ship.heading / 100 if ship.heading % 100 else ship.heading // 100) if placed else "-",
        f"{ship.hits}/{ship.profile.hits}",
        f"{shields_up(battle, ship)}/{ship.shields}" if ship.working else "-",
        current_leadership(battle, ship) if ship.working else "-",
        condition(ship, lang),
    ]


def _convoy_rows(battle: Battle) -> list[list[Cell]]:
    """What is left of each side's transports (FLT-106, FLT-107)."""
    convoys: dict[str, float] = {}
    for ship in battle.ships.values():
        if worth := transport_worth(ship.profile, ship.hits):
            convoys[ship.owner] = convoys.get(ship.owner, 0) + (worth if ship.hits else 0)
    return [[owner, worth, round(2 * worth)] for owner, worth in convoys.items()]
