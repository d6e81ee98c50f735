"""Checking a new scenario, and writing its points and transports in one form."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from domain.language import Phrase
from domain.schema import ScenarioError, numbered, unknown
from domain.sweep.geometry import PIECES_PER_SQUARE, POINT, TableSize, point_of
from domain.sweep.names import RESERVED_SIGNS, is_typable, name_key
from domain.sweep.scenario import (
    MAX_FEATURES,
    MAX_ROAD_POINTS,
    MAX_UNITS,
    PlayerEntry,
    RoadEntry,
    Scenario,
    TerrainEntry,
    WrittenPoint,
)
from domain.text import fold

MAX_NESTING = 10


def checked(scenario: Scenario) -> Scenario:
    if len(scenario.players) != 2:
        raise ScenarioError("players", "list exactly two players", "indiquez exactement deux joueurs")
    if scenario.options.vanguard_base == "limit" and scenario.options.points_limit is None:
        raise ScenarioError(
            "options",
            'vanguard_base = "limit" needs points_limit',
            'vanguard_base = "limit" demande aussi points_limit',
        )
    _check_lists(scenario.players)
    _check_names(
        [(key, piece.id) for key, piece in numbered("terrain", scenario.terrain)]
        + [(key, road.id) for key, road in numbered("roads", scenario.roads)]
    )
    return replace(
        scenario,
        players=[_with_full_transports(key, player) for key, player in numbered("players", scenario.players)],
        terrain=_checked_terrain(scenario),
        roads=_checked_roads(scenario),
    )


def _check_names(named: Iterable[tuple[str, str]]) -> None:
    seen: dict[str, str] = {}
    for key, name in named:
        if not is_typable(name):
            signs = " ".join(RESERVED_SIGNS)
            raise ScenarioError(
                f"{key}.id",
                f"{name!r} cannot be typed in an order; use up to 80 characters, and none of {signs}",
                f"{name!r} ne peut pas figurer dans un ordre ; 80 caractères au plus, sans aucun de {signs}",
            )
        if other := seen.get(name_key(name)):
            raise ScenarioError(
                f"{key}.id",
                f'"{name}" reads like the id of {other}; rename one of them',
                f"« {name} » se lit comme l'identifiant de {other} ; renommez l'un des deux",
            )
        seen[name_key(name)] = key


def _check_lists(entries: list[PlayerEntry]) -> None:
    players = list(numbered("players", entries))
    formations = [
        pair for key, player in players for pair in numbered(f"{key}.formations", player.formations)
    ]
    if sum(unit.count or 1 for _, formation in formations for unit in formation.units) > MAX_UNITS:
        raise ScenarioError(
            "players",
            f"list at most {MAX_UNITS} units in all",
            f"indiquez {MAX_UNITS} unités au plus en tout",
        )
    _check_names((key, player.id) for key, player in players)
    _check_names((key, formation.id) for key, formation in formations)
    for key, player in players:
        if not player.formations:
            raise ScenarioError(
                f"{key}.formations", "list at least one formation", "indiquez au moins une formation"
            )
        works = enumerate(player.fortifications, 1)
        _check_names((f"{key}.fortifications[{number}]", work.id) for number, work in works)
    for key, formation in formations:
        if not formation.units:
            raise ScenarioError(f"{key}.units", "list at least one unit", "indiquez au moins une unité")
        units = enumerate(formation.units, 1)
        _check_names((f"{key}.units[{number}]", name) for number, unit in units for name in unit.ids())


def _with_full_transports(key: str, player: PlayerEntry) -> PlayerEntry:
    """The same list, with each `carried_by` written as `formation.unit`."""
    codes = {
        (name_key(formation.id), name_key(name)): f"{formation.id}.{name}"
        for formation in player.formations
        for unit in formation.units
        for name in unit.ids()
    }
    carriers: dict[str, tuple[str, str]] = {}
    formations = []
    for formation_key, formation in numbered(f"{key}.formations", player.formations):
        units = []
        for number, unit in enumerate(formation.units, 1):
            carrier = ""
            if unit.carried_by:
                place = f"{formation_key}.units[{number}].carried_by"
                carrier = _transport(place, unit.carried_by, formation.id, codes)
                carriers |= {f"{formation.id}.{name}": (carrier, place) for name in unit.ids()}
            units.append(replace(unit, carried_by=carrier))
        formations.append(replace(formation, units=units))
    _check_nesting(carriers)
    return replace(player, formations=formations)


def _transport(key: str, typed: str, own_formation: str, codes: dict[tuple[str, str], str]) -> str:
    formation, _, unit = typed.rpartition(".")
    formation = formation or own_formation
    if code := codes.get((name_key(formation), name_key(unit))):
        return code
    raise unknown(key, Phrase("transport", "transport"), f"{formation}.{unit}", codes.values())


def _check_nesting(carriers: dict[str, tuple[str, str]]) -> None:
    for passenger, (carrier, key) in carriers.items():
        for _ in range(MAX_NESTING):
            if carrier not in carriers:
                break
            carrier = carriers[carrier][0]
        else:
            raise ScenarioError(
                key,
                f"the transports of {passenger} form a loop, or are over {MAX_NESTING} deep",
                f"les transports de {passenger} forment une boucle ou dépassent {MAX_NESTING} niveaux",
            )


def _checked_point(key: str, typed: WrittenPoint, table: TableSize) -> list[float]:
    if isinstance(typed, str):
        match = POINT.fullmatch(fold(typed).strip("() "))
        typed = list(point_of(match)) if match else []
    if len(typed) != 2:
        raise ScenarioError(key, 'write [x, y] or "x,y", in cm', 'écrivez [x, y] ou "x,y", en cm')
    if not table.holds((typed[0], typed[1])):
        size = f"{table.length:g} x {table.width:g} cm"
        raise ScenarioError(
            key, f"this point is off the table of {size}", f"ce point est hors de la table de {size}"
        )
    return typed


def _checked_terrain(scenario: Scenario) -> list[TerrainEntry]:
    table, wanted = scenario.table, scenario.options.terrain_count
    along, across = table.squares()
    room = along * across * PIECES_PER_SQUARE
    if wanted > room:
        raise ScenarioError(
            "options.terrain_count",
            f"this table has room for {room} terrain pieces, not {wanted}; lower the count or enlarge it",
            f"cette table accepte {room} décors, pas {wanted} ; réduisez ce nombre ou agrandissez-la",
        )
    if len(scenario.terrain) > wanted:
        raise ScenarioError(
            "terrain",
            f"there are more pieces than terrain_count ({wanted})",
            f"il y a plus de décors que terrain_count ({wanted})",
        )
    filled: Counter[tuple[int, int]] = Counter()
    pieces = []
    for key, piece in numbered("terrain", scenario.terrain):
        x, y = _checked_point(f"{key}.at", piece.at, table)
        square = table.square_at((x, y))
        filled[square] += 1
        if filled[square] > PIECES_PER_SQUARE:
            raise ScenarioError(
                f"{key}.at",
                f"this 60 cm square already has {PIECES_PER_SQUARE} pieces; move one",
                f"ce carré de 60 cm a déjà {PIECES_PER_SQUARE} décors ; déplacez-en un",
            )
        pieces.append(replace(piece, at=[x, y]))
    return pieces


def _checked_roads(scenario: Scenario) -> list[RoadEntry]:
    if len(scenario.roads) > MAX_FEATURES:
        raise ScenarioError("roads", f"list at most {MAX_FEATURES}", f"indiquez-en {MAX_FEATURES} au plus")
    roads = []
    for number, road in enumerate(scenario.roads, 1):
        key = f"roads[{number}].points"
        if not 2 <= len(road.points) <= MAX_ROAD_POINTS:
            raise ScenarioError(
                key, f"give 2 to {MAX_ROAD_POINTS} points", f"donnez de 2 à {MAX_ROAD_POINTS} points"
            )
        points: list[WrittenPoint] = [
            _checked_point(f"{key}[{index}]", point, scenario.table)
            for index, point in enumerate(road.points, 1)
        ]
        roads.append(replace(road, points=points))
    return roads
