"""Running a command through the rules, stopping at a prompt, and picking it up again.

Rules are plain generators that throw dice and ask questions as if the answer came at once. When it
does not, the command is abandoned. The answer runs it again from the saved battle: up to the prompt,
events are applied to that copy alone and the journal supplies the faces and answers; past it, they
are logged as usual. So a rule may read nothing but the battle, its dice and its answers.
"""

from collections import deque
from collections.abc import Callable, Mapping
from typing import TypeAlias

from msgspec import msgpack
from msgspec.structs import replace

from domain.common import Result
from domain.cycle import close_cycle, end_game
from domain.dice import Dice, Roll
from domain.event import PUBLIC, Event, Steps
from domain.fleet.events.base import FleetEvent
from domain.fleet.events.flow import PromptOpened
from domain.fleet.evolvers import apply
from domain.fleet.model.battle import Battle
from domain.fleet.model.blows import Doom
from domain.fleet.model.codes import Purpose
from domain.fleet.orders.order import SCATTER_SIDES, Command
from domain.fleet.state import RecordedStep, State
from domain.game import Game

_COPIES = msgpack.Decoder(Battle)


class _Interrupted(Exception):
    """A prompt has opened."""


class Play:
    """The playing out of one command: the battle, the dice and the answers that its rules work with."""

    def __init__(
        self, game: Game[State], dice: Dice, parse: Callable[[str, Mapping[str, str]], Command]
    ) -> None:
        """`parse` reads recorded answers. It is handed in because the order forms import the rules."""
        self.battle = game.state.battle
        self.dooms: deque[Doom] = deque()
        self._game = game
        self._dice = dice
        self._parse = parse
        self._journal: deque[RecordedStep] = deque()
        self._reported: tuple[int, ...] = ()

    def begin(self, opening: FleetEvent, steps: Steps[None]) -> Steps[None]:
        """A rule refuses only before its first event, so a refused command leaves no trace."""
        yield from self._run(steps, opening)

    def resume(self, rules: "Callable[[Play], Steps[None]]", faces: tuple[int, ...] = ()) -> Steps[None]:
        """Once the answer is in the journal, or with the faces that were asked for."""
        action = self._game.state.action
        self.battle = _COPIES.decode(action.before)
        self._journal = deque(action.journal)
        self._reported = faces
        yield from self._run(rules(self), None)

    def _run(self, steps: Steps[None], opening: Event | None) -> Steps[None]:
        state = self._game.state
        try:
            event = next(steps)
            if opening:
                yield opening
            while True:
                if not isinstance(event, FleetEvent):
                    position = yield event
                else:
                    if self._journal:
                        position = self._journal.popleft().position
                    else:
                        position = yield event if event.cause else replace(event, cause=state.action.position)
                    if self.battle is not state.battle:
                        apply(self.battle, event, position)
                event = steps.send(position)
        except (StopIteration, _Interrupted):
            return

    def throw(self, count: int, purpose: Purpose, actor: str, owner: str, rule: str) -> Steps[Roll]:
        """`owner` throws `count` dice for the piece `actor`."""
        if count <= 0:
            return Roll((), 0)
        if self._journal:
            step = self._journal.popleft()
            return Roll(step.faces, step.position)
        scatter = purpose == "scatter"
        faces, self._reported = self._reported, ()
        if not faces and self.battle.options.dice == "table":
            sent = self._dice.table_faces
            if scatter or len(sent) < count:
                yield PromptOpened(
                    owner=owner, kind="dice", unit=actor, purpose=purpose, count=count, rule=rule
                )
                raise _Interrupted
            faces = tuple(sent.popleft() for _ in range(count))
        return (
            yield from self._dice.throw(
                count,
                purpose=purpose,
                actor=actor,
                owner=owner,
                rule=rule,
                audience=PUBLIC,
                sides=SCATTER_SIDES if scatter else 6,
                table=faces,
            )
        )

    def ask(self, prompt: PromptOpened) -> Steps[Command]:
        """The answer, already checked against the prompt."""
        if self._journal:
            return self._parse(self._journal.popleft().answer, self.battle.spellings)
        yield prompt
        raise _Interrupted

    def close_turn(self) -> Steps[None]:
        if not self._journal:
            yield from close_cycle(self._game, self._dice, "FLT-B8")

    def end_game(self, result: Result, cause: int) -> Steps[None]:
        yield from end_game(self._game, self._dice, result, "FLT-B57", cause)


Rule: TypeAlias = Callable[[Play, str, Command], Steps[None]]
"""Carries out a sender's command."""
