"""An order, once read."""

from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from domain.event import Details
from domain.nations.model.values import Lot, flatten


class Term(NamedTuple):
    """So many pieces of one kind: raised in `zone`, or marching there from `origin`."""

    origin: str
    zone: str
    number: int
    kind: str


class Order(Struct, kw_only=True):
    """One shape for every command: each fills the fields that it needs."""

    form: str = ""
    acting_as: str = ""
    present: bool = False
    nation: str = ""
    zone: str = ""
    enemy: str = ""
    enemy_zone: str = ""
    kind: str = ""
    day: str = ""
    count: int = 0
    terms: list[Term] = []
    goods: Lot = {}
    wanted: Lot = {}
    pay: Lot = {}
    faces: tuple[int, ...] = ()
    enemy_faces: tuple[int, ...] = ()
    offer: str = ""
    player: str = ""
    switch: str = ""
    """`all`, `close`, `on` or `off`."""
    subject: str = ""
    text: str = ""

    def parts(self) -> Details:
        """The fields in use, as the log records them. Lots and terms are laid flat."""
        parts: Details = {}
        for name, value in asdict(self).items():
            if not value or name == "form":
                continue
            if name == "terms":
                parts[name] = tuple(part for term in self.terms for part in term)
            else:
                parts[name] = flatten(value) if isinstance(value, dict) else value
        return parts


def legs_of(parts: Details) -> dict[tuple[str, str], list[Term]]:
    """The terms of a recorded march or raise, by origin and destination."""
    flat: Any = parts.get("terms", ())
    legs: dict[tuple[str, str], list[Term]] = {}
    for start in range(0, len(flat), len(Term._fields)):
        term = Term(*flat[start : start + len(Term._fields)])
        legs.setdefault((term.origin, term.zone), []).append(term)
    return legs
