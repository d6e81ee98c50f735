"""The board's figures, as tables."""

from domain.language import Lang, Phrase
from domain.nations.state import State
from domain.viewer import Viewer
from projections.document import Cell, Grid
from projections.nations import descriptions
from projections.nations.words import lot, word

NATION = Phrase("Nation", "Nation")
ZONE = Phrase("Zone", "Zone")
FORCES = Phrase("Forces", "Forces")
ACTION_COUPONS = Phrase("Action coupons", "Coupons d'action")
SPECIAL_COUPONS = Phrase("Special coupons", "Coupons spéciaux")
_NATION_COLUMNS = (
    NATION,
    Phrase("Card holder", "Porteur de la carte"),
    Phrase("Zones held", "Zones tenues"),
    Phrase("Troops", "Troupes"),
    Phrase("Works", "Constructions"),
    Phrase("Feuds", "Haines"),
)
_CARD_COLUMNS = (NATION, ACTION_COUPONS, SPECIAL_COUPONS, descriptions.GOODS, descriptions.RESERVE)
_ZONE_COLUMNS = (ZONE, Phrase("Terrain", "Terrain"), FORCES, descriptions.SITES, descriptions.PILE)


def grid(title: Phrase, columns: tuple[Phrase, ...], rows: list[list[Cell]], lang: Lang) -> Grid:
    return Grid(title.say(lang), [column.say(lang) for column in columns], rows)


def tables(state: State, viewer: Viewer, lang: Lang) -> list[Grid]:
    nations: list[list[Cell]] = [
        [
            name,
            nation.holder,
            state.zones_held(name),
            state.troops(name),
            state.works(name),
            ", ".join(nation.enemies),
        ]
        for name, nation in state.nations.items()
    ]
    cards: list[list[Cell]] = [
        [
            name,
            descriptions.coupons(state, name, "action", lang),
            descriptions.coupons(state, name, "special", lang),
            lot(nation.goods, lang),
            lot(nation.reserve, lang),
        ]
        for name, nation in state.nations.items()
        if viewer.knows(name)
    ]
    zones: list[list[Cell]] = [
        [
            name,
            word(zone.kind, lang),
            " / ".join(descriptions.all_forces(zone, lang)),
            descriptions.sites(zone, lang),
            lot(zone.pile, lang) if zone.pile else "",
        ]
        for name, zone in state.zones.items()
        if zone.stacks or zone.work or zone.sites or zone.pile
    ]
    grids = [
        grid(Phrase("Nations", "Nations"), _NATION_COLUMNS, nations, lang),
        grid(Phrase("Coupons and goods", "Coupons et denrées"), _CARD_COLUMNS, cards, lang),
        grid(Phrase("Zones", "Zones"), _ZONE_COLUMNS, zones, lang),
    ]
    return [table for table in grids if table.rows]
