"""An order, once read."""

from collections.abc import Callable
from typing import TypeAlias, TypedDict

from msgspec import Struct

from domain.dice import Dice
from domain.event import PUBLIC, Audience, Details, Steps
from domain.sweep.model.geometry import Place, Point, written, written_place
from domain.sweep.state import SweepGame


class Stamp(TypedDict):
    owner: str
    rule: str
    audience: Audience


class Order(Struct, frozen=True, kw_only=True):
    """Each form fills the fields that it needs. `player` is empty where the organizer acts for nobody."""

    form: str
    rule: str
    player: str = ""
    name: str = ""
    subject: str = ""
    formation: str = ""
    unit: str = ""
    transport: str = ""
    losses: tuple[str, ...] = ()
    """Units, and formations that are wholly lost."""
    at: Place | None = None
    placings: tuple[tuple[str, Place], ...] = ()
    points: tuple[Point, ...] = ()
    territory: str = ""
    neighbour: str = ""
    damage: int = 0
    dice: int = 0
    sides: int = 0
    faces: tuple[int, ...] = ()
    holds: bool = False
    report: str = ""
    text: str = ""
    correction: "Order | None" = None

    @property
    def stamp(self) -> Stamp:
        """The fields of a public event that this order's player makes, under its form's rule."""
        return {"owner": self.player, "rule": self.rule, "audience": PUBLIC}

    @property
    def units(self) -> tuple[str, ...]:
        return tuple(code for code in (self.unit, self.transport, *self.losses) if "." in code)

    @property
    def whole_formations(self) -> tuple[str, ...]:
        return tuple(name for name in self.losses if "." not in name)

    def parts(self) -> Details:
        """The fields in use, as the log records them."""
        if self.correction:
            cited: Details = {"report": self.report} if self.report else {}
            return self.correction.parts() | cited | {"corrects": self.correction.form, "reason": self.text}
        parts: Details = {
            "name": self.name,
            "subject": self.subject,
            "formation": self.formation,
            "formations": self.whole_formations,
            "units": self.units,
            "at": written_place(self.at) if self.at else "",
            "placings": tuple(f"{unit}={written_place(place)}" for unit, place in self.placings),
            "points": tuple(map(written, self.points)),
            "territories": tuple(filter(None, (self.territory, self.neighbour))),
            "dice": f"{self.dice}d{self.sides}" if self.sides else "",
            "faces": self.faces,
            "report": self.report,
            "text": self.text,
            "damage": self.damage,
            "holds": self.holds,
        }
        # No damage, and not holding, are what those two forms may well report.
        return {name: part for name, part in parts.items() if part or name == self.form}


Rule: TypeAlias = Callable[[SweepGame, Order, Dice], Steps[None]]
