"""A position as a scenario: the same ground, and the survivors, repaired, to be deployed again."""

from collections.abc import Iterator

from msgspec.structs import replace

from domain.sweep.scenario import FormationEntry, PlayerEntry, RoadEntry, Scenario, TerrainEntry, UnitEntry
from domain.sweep.state import State


def closing_position(state: State, scenario: Scenario) -> Scenario:
    return replace(
        scenario,
        players=[_army(state, player) for player in scenario.players],
        terrain=[TerrainEntry(piece.name, list(piece.points[0])) for piece in state.terrain.values()],
        roads=[RoadEntry(road.name, [list(point) for point in road.points]) for road in state.roads.values()],
    )


def _army(state: State, player: PlayerEntry) -> PlayerEntry:
    formations = (replace(entry, units=list(_survivors(state, entry))) for entry in player.formations)
    return replace(player, formations=[formation for formation in formations if formation.units])


def _survivors(state: State, formation: FormationEntry) -> Iterator[UnitEntry]:
    """A row with a `count` that has had losses becomes a row for each survivor, so that ids stay."""
    for entry in formation.units:
        has_transport = entry.carried_by and state.units[entry.carried_by].alive
        row = entry if has_transport else replace(entry, carried_by="")
        living = [name for name in entry.ids() if state.units[f"{formation.id}.{name}"].alive]
        if len(living) == (entry.count or 1):
            yield row
        else:
            yield from (replace(row, id=name, count=None) for name in living)
