"""The board's figures, as tables."""

from domain.game import Game
from domain.language import Lang
from domain.nations.state import State, Zone
from domain.viewer import Viewer
from projections.document import Cell, Grid
from projections.kit.view import grid, with_rows
from projections.nations.view import descriptions
from projections.nations.wording import TEXT, lot, word


def tables(game: Game[State], viewer: Viewer, lang: Lang) -> list[Grid]:
    state = game.state
    nations = (_nation(state, name) for name in state.nations)
    cards = (_card(state, name, lang) for name in state.nations if viewer.knows(name))
    zones = (
        _zone(name, zone, lang)
        for name, zone in state.zones.items()
        if zone.present() or zone.sites or zone.pile
    )
    return with_rows(
        grid(TEXT, "board.nations", nations, lang),
        grid(TEXT, "board.cards", cards, lang),
        grid(TEXT, "board.zones", zones, lang),
    )


def _nation(state: State, name: str) -> list[Cell]:
    nation = state.nations[name]
    tally = state.zones_held(name), state.troops(name), state.works(name)
    return [name, nation.holder, *tally, ", ".join(nation.enemies)]


def _card(state: State, name: str, lang: Lang) -> list[Cell]:
    nation = state.nations[name]
    coupons = (descriptions.coupons(state, name, kind, lang) for kind in ("action", "special"))
    return [name, *coupons, lot(nation.goods, lang), lot(nation.reserve, lang)]


def _zone(name: str, zone: Zone, lang: Lang) -> list[Cell]:
    forces = " / ".join(descriptions.all_forces(zone, lang))
    pile = lot(zone.pile, lang) if zone.pile else ""
    return [name, word(zone.kind, lang), forces, descriptions.sites(zone, lang), pile]
