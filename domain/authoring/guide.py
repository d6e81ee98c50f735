"""What a ruleset may add to its scenario's types, for those who write scenarios."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from domain.authoring.vocabulary import SHARED_WORDS, Vocabulary
from domain.language import NOTHING, Phrase
from domain.schema import ScenarioError, Table

ScenarioT = TypeVar("ScenarioT", bound=Table)

Data: TypeAlias = dict[str, Any]
"""A scenario as parsed TOML would give it."""
Role: TypeAlias = Literal["", "place", "point", "colour", "time", "file"]
Square: TypeAlias = tuple[int, int]
"""A column and a row, from 1."""


class Drawing(NamedTuple):
    """A map as a grid of texts, named after what it shows."""

    name: str
    columns: int
    rows: int
    cells: Mapping[Square, str]
    legend: Phrase = NOTHING


class Drawn(NamedTuple):
    """What a square of a drawing gave: the `path` of the value that it set, or an `error`."""

    square: Square
    path: tuple[str | int, ...] = ()
    error: ScenarioError | None = None


class Guide(Generic[ScenarioT]):
    """Every part is optional. The mappings name a key as `Class.key`, or as `key` for all tables."""

    words: Vocabulary = SHARED_WORDS
    references: Mapping[str, str] = {}
    """The top-level table whose rows a key names."""
    roles: Mapping[str, Role] = {}
    suggestions: Mapping[str, Sequence[str]] = {}
    """The usual values of a key that takes any text; for a map, its usual keys. `key.*` is an inner map's."""
    derived: frozenset[str] = frozenset()
    """Top-level keys that `prepare` writes and people do not."""
    foundations: tuple[str, ...] = ()
    """Such as `bodies.size`: while one is wrong, errors that may only follow from it are held back."""

    def warnings(self, scenario: ScenarioT) -> Iterable[ScenarioError]:
        """What is legal but doomed in a prepared scenario."""
        return ()

    def as_written(self, scenario: ScenarioT) -> ScenarioT:
        """A prepared scenario, less what `prepare` would add again. It must need no other file."""
        return scenario

    def take_drawings(self, data: Data, longest_name: int) -> list[Drawing]:
        """Move out of `data` what is better drawn."""
        return []

    def drawable(self, data: Data) -> list[str]:
        """The names of what may be drawn."""
        return []

    def read_drawing(self, data: Data, drawing: Drawing) -> Iterable[Drawn]:
        """Add to `data` what a drawing shows. Its size is 0 by 0 unless its edges are numbered."""
        return ()
