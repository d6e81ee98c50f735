"""Neutral pages of text. The terminal and the browser each have one renderer for them."""

from typing import TypeAlias

from msgspec import Struct


class Heading(Struct, frozen=True, tag="heading", omit_defaults=True):
    """One of `level` 2 belongs to the last one of level 1."""

    text: str
    level: int = 1


class Paragraph(Struct, frozen=True, tag="paragraph"):
    text: str


class Item(Struct, frozen=True, omit_defaults=True):
    """A line of a list. With an `event` id, a page links it to its explanation."""

    text: str
    event: str = ""
    depth: int = 0


class Items(Struct, frozen=True, tag="items"):
    items: list[Item]


Cell: TypeAlias = str | int | float


class Grid(Struct, frozen=True, tag="table"):
    title: str
    columns: list[str]
    rows: list[list[Cell]]


class Verbatim(Struct, frozen=True, tag="verbatim"):
    """Text to show as it is. If it is `orders`, a page offers to open it in the editor."""

    text: str
    orders: bool = False


Block: TypeAlias = Heading | Paragraph | Items | Grid | Verbatim


class Document(Struct, frozen=True):
    title: str
    blocks: list[Block]
