"""The dice that a rule throws."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from msgspec.structs import replace

from domain.budget import spend
from domain.chance import Chance
from domain.common import DiceRolled
from domain.draws import Draw
from domain.event import Audience, Steps
from domain.game import Game

KeptThrows: TypeAlias = Mapping[str, Sequence[DiceRolled]]
"""The throws that a branch inherits, by key."""


class Roll(NamedTuple):
    """The faces, and the position of their event (0 if no die was thrown), to cite as a cause."""

    values: tuple[int, ...]
    position: int


class Dice:
    """One command's dice: table faces in order and then the server's, or on a branch, those that fell."""

    __slots__ = ("_game", "_kept", "_order", "chance", "draw", "table_faces")

    def __init__(
        self,
        game: Game[Any],
        chance: Chance,
        table_faces: deque[int],
        kept: KeptThrows | None,
        order: str = "0/0",
        draw: Draw | None = None,
    ) -> None:
        self._game = game
        self.chance = chance
        self.table_faces = table_faces
        self._kept = kept
        self._order = order
        self.draw = draw

    def for_order(self, receipt: int, line: int) -> "Dice":
        """The same dice, keyed to one order, so that changing another order does not throw them again."""
        inherited = self._game.line_keys.get(receipt, ())
        if 0 < line <= len(inherited):
            line = inherited[line - 1]
        return Dice(self._game, self.chance, self.table_faces, self._kept, f"{receipt}/{line}", self.draw)

    def throw(
        self,
        count: int,
        *,
        purpose: str,
        actor: str,
        owner: str,
        rule: str,
        audience: Audience,
        cause: int = 0,
        sides: int = 6,
        table: Sequence[int] = (),
    ) -> Steps[Roll]:
        """Throw `count` dice. `table` holds faces that the order itself reports, already checked."""
        if count <= 0:
            return Roll((), 0)
        spend(2 * count)
        game = self._game
        stem = f"{game.cycle}/{self._order}/{purpose}/{actor}"
        key = f"{stem}/{game.throws.get(stem, 0)}"
        blank = DiceRolled(
            values=(),
            purpose=purpose,
            actor=actor,
            owner=owner,
            source="table",
            key=key,
            sides=sides,
            rule=rule,
            cause=cause,
            audience=audience,
        )
        values: tuple[int, ...] = ()
        position = 0
        for part in self._known_parts(blank, count, tuple(table)):
            position = yield part
            values += part.values
        if len(values) < count:
            part = self._server_part(blank, len(values), count - len(values))
            position = yield part
            values += part.values
        return Roll(values, position)

    def _server_part(self, blank: DiceRolled, first: int, count: int) -> DiceRolled:
        on_branch, draw = self._kept is not None, self.draw
        # A draw keeps the secret that was sealed with it: a later cycle's is chosen after the shares.
        cycle, digest = (draw.cycle, draw.digest) if draw else (self._game.cycle, self._game.digest)
        digest = b"" if on_branch else digest
        return replace(
            blank,
            values=self.chance.faces(cycle, digest, blank.key, blank.sides, first, count),
            source="server",
            first=first,
            digest=digest,
            mark="new" if on_branch else "",
            draw=draw.number if draw else 0,
        )

    def _known_parts(self, blank: DiceRolled, count: int, reported: tuple[int, ...]) -> list[DiceRolled]:
        if self._kept is None:
            if not reported and blank.sides == 6:
                reported = tuple(self.table_faces.popleft() for _ in range(min(count, len(self.table_faces))))
            return [replace(blank, values=reported)] if reported else []
        inherited = [part for part in self._kept.get(blank.key, ()) if part.sides == blank.sides]
        if reported and not any(part.mark == "set" for part in inherited):
            unchanged = [part.values for part in inherited] == [reported]
            return [replace(blank, values=reported, mark="kept" if unchanged else "new")]
        return [
            replace(
                blank,
                values=part.values[: count - part.first],
                source=part.source,
                first=part.first,
                digest=part.digest,
                draw=part.draw,
                mark="set" if part.mark == "set" else "kept",
            )
            for part in inherited
            if part.first < count
        ]
