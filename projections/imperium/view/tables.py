"""The board's figures, as tables. A cell is empty where the viewer may not know."""

from collections.abc import Iterable, Sequence

from domain.imperium.model.terms import GOODS, UNIT_TYPES
from domain.language import Lang, Phrase, capitalised
from projections.document import Cell, Grid
from projections.imperium.view.shapes import PieceView, View
from projections.imperium.wording.pieces import kind_of, label_of, state_of
from projections.imperium.wording.template import goods_list
from projections.imperium.wording.terms import word

_OWNER = Phrase("Owner", "Propriétaire")
_TYPE = Phrase("Type", "Type")
_PLACE = Phrase("Place", "Lieu")
_STATE = Phrase("State", "État")
_PRICE = Phrase("Price", "Prix")


def tables(view: View, lang: Lang) -> list[Grid]:
    pieces = sorted(
        (piece for piece in view.pieces.values() if not piece.gone), key=lambda piece: piece.owner
    )
    grids = (
        _stocks(view, lang),
        units_grid(pieces, lang),
        buildings_grid(pieces, lang),
        _market(view, lang),
        _lots(view, lang),
        _deposits(view, lang),
        _secrets(view, lang),
    )
    return [grid for grid in grids if grid.rows]


def _grid(title: Phrase, columns: Sequence[Phrase | str], rows: Iterable[list[Cell]], lang: Lang) -> Grid:
    """A column is a phrase or a code. One with nothing in it is left out."""
    rows = list(rows)
    kept = [number for number in range(len(columns)) if any(row[number] != "" for row in rows)]
    heads = [
        head.say(lang) if isinstance(head, Phrase) else capitalised(word(head, lang)) for head in columns
    ]
    return Grid(title.say(lang), [heads[n] for n in kept], [[row[n] for n in kept] for row in rows])


def _stocks(view: View, lang: Lang) -> Grid:
    stocks = {code: owner.stock for code, owner in view.owners.items() if owner.stock is not None}
    goods = [
        good for good in GOODS if good == "promethium" or any(stock.get(good) for stock in stocks.values())
    ]
    rows: list[list[Cell]] = [
        [code, *(stock.get(good, 0) for good in goods)] for code, stock in stocks.items()
    ]
    return _grid(Phrase("Stocks", "Stocks"), [_OWNER, *goods], rows, lang)


def units_grid(pieces: Iterable[PieceView], lang: Lang) -> Grid:
    rows: list[list[Cell]] = [
        [
            label_of(unit),
            unit.owner,
            kind_of(unit, lang),
            unit.cell or unit.at,
            f"{unit.hull}/{unit.full_hull}",
            f"{unit.fuel}/{unit.tank}" if unit.tank else "",
            goods_list(unit.cargo, lang) if unit.cargo else "",
            ", ".join(state_of(unit, lang)),
        ]
        for unit in pieces
        if unit.type in UNIT_TYPES
    ]
    columns: list[Phrase | str] = [
        Phrase("Unit", "Unité"),
        _OWNER,
        _TYPE,
        _PLACE,
        "hull",
        "fuel",
        "cargo",
        _STATE,
    ]
    return _grid(Phrase("Units", "Unités"), columns, rows, lang)


def buildings_grid(pieces: Iterable[PieceView], lang: Lang) -> Grid:
    rows: list[list[Cell]] = [
        [
            label_of(building),
            building.owner,
            kind_of(building, lang),
            building.at or building.site,
            building.level or "",
            f"{building.hull}/{building.full_hull}" if building.level else "",
            f"{building.stored}/{building.storage}" if building.storage else "",
            goods_list({"workers": building.workers, "guards": building.guards}, lang)
            if building.workers or building.guards
            else "",
            ", ".join(state_of(building, lang)),
        ]
        for building in pieces
        if building.type not in UNIT_TYPES
    ]
    name, structure = Phrase("Building", "Bâtiment"), Phrase("Structure", "Structure")
    columns: list[Phrase | str] = [name, _OWNER, _TYPE, _PLACE, "level", structure, "stored", "staff", _STATE]
    return _grid(Phrase("Buildings and deeds", "Bâtiments et actes"), columns, rows, lang)


def _market(view: View, lang: Lang) -> Grid:
    rows: list[list[Cell]] = [
        [word(good, lang), quote.price, quote.asked] for good, quote in view.market.items()
    ]
    columns = [
        Phrase("Good", "Bien"),
        Phrase("You sell at", "Prix de vente"),
        Phrase("You buy at", "Prix d'achat"),
    ]
    return _grid(Phrase("Market, in wealth", "Marché, en richesse"), columns, rows, lang)


def _lots(view: View, lang: Lang) -> Grid:
    rows: list[list[Cell]] = [
        [code, word(lot.type, lang), lot.at, lot.price] for code, lot in view.lots.items()
    ]
    return _grid(Phrase("For sale", "En vente"), [Phrase("Name", "Nom"), _TYPE, _PLACE, _PRICE], rows, lang)


def _deposits(view: View, lang: Lang) -> Grid:
    rows: list[list[Cell]] = [
        [place, word(resource, lang), amount]
        for place, ores in view.known_deposits.items()
        for resource, amount in ores.items()
    ]
    return _grid(Phrase("Known deposits", "Gisements connus"), [_PLACE, "ore", "amount"], rows, lang)


def _secrets(view: View, lang: Lang) -> Grid:
    rows: list[list[Cell]] = [
        [code, place, secret]
        for code, owner in view.owners.items()
        for place, secret in owner.secrets.items()
    ]
    return _grid(
        Phrase("Secrets learned", "Secrets découverts"),
        [_OWNER, "poi", Phrase("Secret", "Secret")],
        rows,
        lang,
    )
