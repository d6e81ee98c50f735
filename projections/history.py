"""What projections may ask of a recorded game."""

from collections.abc import Collection, Iterator
from typing import Any, Protocol

from domain.event import Entry, Event
from domain.game import Game
from projections.presenter import Presenter


class History(Protocol):
    """It follows the latest branch unless it says otherwise, and filters nothing: use a `GameView`."""

    @property
    def presenter(self) -> Presenter[Any]: ...

    @property
    def game(self) -> Game[Any]:
        """The present. Do not change it."""

    def at(self, position: int) -> Game[Any]:
        """A fresh copy of the game just after that event."""

    def at_close(self, cycle: int) -> Game[Any]:
        """A fresh copy of the game when that cycle had closed; 0 is the set-up."""

    def entry(self, position: int) -> Entry: ...

    def entries(
        self,
        first: int = 1,
        last: int | None = None,
        kinds: Collection[type[Event]] = (),
        backward: bool = False,
    ) -> Iterator[Entry]:
        """The events between two positions, of these kinds if any are given."""

    def all_entries(
        self,
        first: int = 1,
        last: int | None = None,
        kinds: Collection[type[Event]] = (),
        backward: bool = False,
    ) -> Iterator[Entry]:
        """The same on every branch, in the order of the log."""

    def following(self, position: int) -> Iterator[Entry]:
        """What came after an event on its own branch, even if a rewrite has left that branch."""

    def entries_of(self, cycle: int) -> Iterator[Entry]: ...

    def walk(self, first_cycle: int = 0) -> Iterator[tuple[Game[Any], Entry]]:
        """Each event from the opening of a cycle on, with the game just after it: one object, changing."""
