"""A board's JSON, typed. Scenes, tables and bots read only this, so they know no more than their viewer."""

from functools import cached_property

from msgspec import Struct, convert, field

from domain.imperium.model.geography import Chart, Geography, geography_of
from domain.imperium.scenario import Options
from projections.presenter import Json


class Patrol(Struct):
    between: tuple[str, str]


class PieceView(Struct, eq=False):
    """What the viewer may not know keeps its default."""

    code: str
    type: str
    status: str
    owner: str = ""
    at: str = ""
    name: str = ""
    public_code: str = ""
    """How events know a piece whose `code` is secret."""
    hull: int = 0
    full_hull: int = 0
    upgrades: dict[str, int] = {}
    unseen: bool = False
    repairing: bool = False

    # Units
    unit_class: int = field(default=0, name="class")
    crew: int = 0
    speed: int = 0
    consumption: int = 0
    weapons: int = 0
    mishaps: tuple[str, ...] = ()
    fuel: int = 0
    tank: int = 0
    cargo: dict[str, int] = {}
    hold: int = 0
    carrier: str = field(default="", name="aboard")
    support: str = field(default="", name="supporting")
    patrol: Patrol | None = None
    cell: str = ""
    mine: str = ""

    # Buildings
    level: int = 0
    spaceport: bool = False
    resource: str = ""
    site: str = ""
    workers: int = 0
    guards: int = 0
    control: int = 0
    rioting: bool = False
    stored: int = 0
    storage: int = 0
    output: int = 0

    @property
    def gone(self) -> bool:
        return self.status == "destroyed"

    @property
    def patrol_ends(self) -> tuple[str, ...]:
        return self.patrol.between if self.patrol else ()


class OrderView(Struct):
    cycle: int
    piece: str | None
    form: str
    standing: bool


class OwnerView(Struct):
    stock: dict[str, int] | None = None
    deposits: dict[str, dict[str, int]] = {}
    galleries: list[str] = []
    secrets: dict[str, str] = {}
    orders: list[OrderView] = []


class Quote(Struct):
    price: int = field(name="sell")
    asked: int = field(name="buy")


class LotView(Struct):
    type: str
    price: int
    at: str = ""


class CometView(Struct):
    at: str
    speed: int
    track: list[str]


class View(Struct, dict=True):
    owners: dict[str, OwnerView]
    pieces: dict[str, PieceView]
    wind: int
    market: dict[str, Quote] = field(name="prices")
    lots: dict[str, LotView]
    comets: dict[str, CometView]
    debris: dict[str, int]
    options: Options
    map: Json
    deposits: dict[str, dict[str, int]] | None = None

    @property
    def known_deposits(self) -> dict[str, dict[str, int]]:
        if self.deposits is not None:
            return self.deposits
        return {place: ores for owner in self.owners.values() for place, ores in owner.deposits.items()}

    @property
    def known_galleries(self) -> list[str]:
        return [cell for owner in self.owners.values() for cell in owner.galleries]

    @cached_property
    def geography(self) -> Geography:
        chart = {
            "bodies": [{"name": name, **body} for name, body in self.map["bodies"].items()],
            "routes": list(self.map["routes"].values()),
            "rails": [{"through": through} for through in self.map["rails"]],
            "black_holes": self.map["black_holes"],
            "diagonal_moves": self.options.diagonal_moves,
        }
        return geography_of(convert(chart, Chart))


def view_of(board: Json) -> View:
    pieces = {
        code: {"code": code, **{key: value for key, value in piece.items() if value is not None}}
        for code, piece in board["pieces"].items()
    }
    return convert(board | {"pieces": pieces}, View)
