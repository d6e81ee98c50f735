"""The state of a game.

A prompt can interrupt a command anywhere. Rather than storing how far the rules had got, the state
keeps the battle as it was before the command and a journal of what has happened since: running the
command again over that journal arrives at the same prompt (see `domain.fleet.rules.play`).
"""

from msgspec import Struct

from domain.fleet.events.flow import PromptOpened
from domain.fleet.model.battle import Battle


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
