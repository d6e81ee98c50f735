"""The state of a game, and the evolvers that change it.

A prompt can interrupt a command anywhere. Rather than storing how far the rules had got, the state
keeps the battle as it was before the command and a journal of what has happened since: running the
command again over that journal arrives at the same prompt (see `domain.fleet.rules.play`).
"""

from msgspec import Struct, msgpack

from domain.common import DiceRolled
from domain.fleet.events import boarding, command, fire, flow, harm, motion, ordnance
from domain.fleet.events.base import FleetEvent
from domain.fleet.events.flow import BattleBegun, CommandGiven, PromptAnswered, PromptOpened
from domain.fleet.model.battle import Battle
from domain.game import Game
from domain.ruleset import Evolvers


class RecordedStep(Struct, frozen=True, array_like=True, gc=False):
    """An event of the command in hand, with the faces or the answer that it brought."""

    position: int
    faces: tuple[int, ...] = ()
    answer: str = ""


class Action(Struct):
    """The latest command. The set-up has no `text`."""

    sender: str
    text: str
    position: int
    before: bytes
    journal: list[RecordedStep] = []


class State(Struct):
    battle: Battle
    action: Action
    prompt: PromptOpened | None = None


EVENTS: tuple[type[FleetEvent], ...] = tuple(
    kind
    for module in (flow, command, motion, fire, harm, ordnance, boarding)
    for kind in vars(module).values()
    if isinstance(kind, type) and issubclass(kind, FleetEvent) and kind.__module__ == module.__name__
)
EVOLVERS = Evolvers[State]()


def _apply(game: Game[State], event: FleetEvent) -> None:
    event.apply(game.state.battle, game.position)
    game.state.action.journal.append(RecordedStep(game.position))


for _kind in EVENTS:
    EVOLVERS.on(_kind)(_apply)


@EVOLVERS.on(BattleBegun)
def _begin_set_up(game: Game[State], event: BattleBegun) -> None:
    game.state.action = Action("", "", game.position, msgpack.encode(game.state.battle))


@EVOLVERS.on(CommandGiven)
def _begin_command(game: Game[State], event: CommandGiven) -> None:
    game.state.action = Action(event.owner, event.text, game.position, msgpack.encode(game.state.battle))
    game.state.prompt = None


@EVOLVERS.on(PromptOpened)
def _open_prompt(game: Game[State], event: PromptOpened) -> None:
    game.state.prompt = event


@EVOLVERS.on(PromptAnswered)
def _note_answer(game: Game[State], event: PromptAnswered) -> None:
    game.state.action.journal.append(RecordedStep(game.position, answer=event.answer))
    game.state.prompt = None


@EVOLVERS.on(DiceRolled)
def _note_faces(game: Game[State], event: DiceRolled) -> None:
    journal = game.state.action.journal
    earlier = journal.pop().faces if event.first else ()
    journal.append(RecordedStep(game.position, earlier + event.values))
    game.state.prompt = None
