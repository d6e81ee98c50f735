"""A position as a scenario. Coupons start afresh; battles, accords, offers and reserves are left behind."""

import msgspec
from msgspec.structs import replace

from domain.game import Game
from domain.nations.scenario import Force, NationTable, Scenario, ZoneTable
from domain.nations.state import State


def closing_position(game: Game[State], scenario: Scenario) -> Scenario:
    state, playing = game.state, game.playing
    return replace(
        scenario,
        zones=tuple(_zone(state, zone) for zone in scenario.zones),
        nations=tuple(_nation(state, nation) for nation in scenario.nations if nation.id in playing),
        feuds=tuple(
            (name, enemy)
            for name in playing
            for enemy in state.nations[name].enemies
            if name < enemy and enemy in playing
        ),
        gems=tuple(state.gems),
    )


def _zone(state: State, table: ZoneTable) -> ZoneTable:
    zone = state.zones[table.id]
    lasting = tuple(site.good for site in zone.sites if not site.passing)
    return replace(table, sites=lasting, pile=dict(zone.pile))


def _nation(state: State, table: NationTable) -> NationTable:
    name, nation = table.id, state.nations[table.id]
    forces = [
        {"zone": zone_id, "work": zone.work_of(name), **zone.stacks.get(name, {})}
        for zone_id, zone in state.zones.items()
        if name in zone.present()
    ]
    return replace(
        table,
        holder=nation.holder,
        goods=dict(nation.goods),
        forces=msgspec.convert(forces, tuple[Force, ...]),
    )
