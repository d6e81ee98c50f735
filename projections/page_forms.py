"""Neutral order forms. A page makes a line of one by joining its filled parts with spaces."""

from typing import TypeAlias

from msgspec import Struct

from domain.kit.parts import Shape


class Fixed(Struct, frozen=True, tag="fixed"):
    text: str


class Field(Struct, frozen=True, tag="field", omit_defaults=True):
    """Its value takes the place of `{}` in `written`."""

    name: str
    label: str
    shape: Shape
    choices: list[str] = []
    written: str = "{}"
    bounds: tuple[int, int] | None = None
    sample: str = ""


class Optional(Struct, frozen=True, tag="optional"):
    parts: list["Part"]


class Repeated(Struct, frozen=True, tag="repeated"):
    """Once or more."""

    parts: list["Part"]
    between: str


class Alternatives(Struct, frozen=True, tag="alternatives"):
    branches: list[list["Part"]]


Part: TypeAlias = Fixed | Field | Optional | Repeated | Alternatives


class PageForm(Struct, frozen=True):
    """With `for_a_player`, it is a player's order that the organizer gives in their name."""

    name: str
    title: str
    rule: str
    usage: str
    parts: list[Part]
    for_a_player: bool = False
