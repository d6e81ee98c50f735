"""What a ruleset's `Editor` is given, and gives back, to help with a draft that is not sent yet."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from domain.common import LineAccepted
from domain.event import ORGANIZER, Event
from domain.game import Game, S
from domain.viewer import THE_ORGANIZER, Viewer
from projections.scene import Arrow, Board, Piece, Scene


@dataclass(frozen=True)
class Draft(Generic[S]):
    """A draft, carried out on a copy of the game as far as its outcome is known. Change neither game."""

    sender: str
    before: Game[S]
    after: Game[S]
    lines: tuple[LineAccepted, ...] = ()
    """Those carried out. `line` counts the draft's lines from 1."""
    waiting: tuple[str, ...] = ()
    """The lines that come after a throw or a prompt, as typed."""
    events: tuple[Event, ...] = ()
    """What the lines did, as far as the sender may know."""
    throws: bool = False
    """Whether the last of `lines` throws dice, so that `after` stops in the middle of it."""

    @property
    def viewer(self) -> Viewer:
        return THE_ORGANIZER if self.sender == ORGANIZER else Viewer((self.sender,))


class Choice(Struct, frozen=True, omit_defaults=True):
    """A whole line to add to the draft, or else a form to fill in."""

    label: str
    text: str = ""
    replaces: int = 0
    """The draft's line that it takes the place of, from 1. With no text and no form, it removes that line."""
    confirm: str = ""
    """For a step that cannot be taken back: what it gives up, as a question."""
    form: str = ""
    values: dict[str, str] = {}
    """What the form's fields hold at first, by their names."""


class Prompt(Struct, frozen=True):
    """A question that awaits one player. An answer is sent alone, ahead of the draft."""

    question: str
    answers: list[Choice]


def as_lines(choices: Iterable[Choice]) -> list[tuple[str, str]]:
    """The label and the text of each that is a whole line, for `compose`."""
    return [(choice.label, choice.text) for choice in choices if choice.text]


class Outcome(NamedTuple):
    """The events that tell how the latest throw turned out: those of these kinds, from a position on."""

    first: int
    kinds: tuple[type[Event], ...]


def with_moves_drawn(before: Scene, after: Scene) -> Scene:
    """The later scene, with an arrow for each piece that stands elsewhere in it."""
    starts = {(board.id, piece.id): piece for board in before.boards for piece in board.pieces}
    boards = (
        replace(board, arrows=tuple(dict.fromkeys((*board.arrows, *_moves(board, starts)))))
        for board in after.boards
    )
    return replace(after, boards=tuple(boards))


def _moves(board: Board, starts: dict[tuple[str, str], Piece]) -> Iterator[Arrow]:
    for piece in board.pieces:
        start = starts.get((board.id, piece.id))
        # Pieces that share a place shift to make room for one another, which is no move.
        if start and (
            start.place != piece.place if piece.place else (start.x, start.y) != (piece.x, piece.y)
        ):
            yield Arrow(((start.x, start.y), (piece.x, piece.y)), "plan", piece.owner)
