"""From a command to the events that follow it."""

from collections import deque
from typing import Any

from domain.amending.rules import amend
from domain.budget import open_shares
from domain.chance import Chance
from domain.commands import (
    AdvanceRequested,
    BranchOpened,
    Command,
    GameCreated,
    ScenarioAmended,
    TransmissionReceived,
)
from domain.common import FacesUnused, GameAnnounced, HistoryRewritten, LineRefused
from domain.cycle import close_cycle
from domain.dice import Dice, KeptThrows
from domain.event import ORGANIZER, PUBLIC, Steps
from domain.evolve import scenario_of
from domain.game import Game, S
from domain.language import Phrase
from domain.ruleset import Ruleset
from domain.wording import TEXT


def decide(
    ruleset: Ruleset[S, Any], game: Game[S], command: Command, chance: Chance, kept: KeptThrows | None = None
) -> Steps[None]:
    """`game` has taken in the command's own event. `kept` is given for the commands of a branch."""
    faces = command.faces if isinstance(command, TransmissionReceived | AdvanceRequested) else ()
    draw = game.witnessing.draw_of(game.position)
    dice = Dice(game, chance, deque(faces if kept is None else ()), kept, draw=draw)
    open_shares()
    match command:
        case TransmissionReceived() if _is_from_an_absentee(game, command):
            yield LineRefused(
                sender=command.sender,
                receipt=command.number,
                line=0,
                text="",
                reason="not_playing",
                audience=command.audience,
            )
        case TransmissionReceived():
            yield from ruleset.transmit(game, command, dice)
        case AdvanceRequested() if advance_refusal(ruleset, game) is None:
            yield from ruleset.advance(game, command, dice)
        case GameCreated():
            yield from _create(ruleset, game, command, dice)
        case ScenarioAmended():
            yield from amend(ruleset, game, command, dice)
        case BranchOpened():
            yield HistoryRewritten(since=game.cycle, audience=PUBLIC)
    if dice.table_faces:
        yield FacesUnused(values=tuple(dice.table_faces), audience=command.audience)


def _is_from_an_absentee(game: Game[Any], sent: TransmissionReceived) -> bool:
    """Whether an amendment has retired its sender, or taken it out of the set-up."""
    return bool(game.amendments) and sent.sender != ORGANIZER and sent.sender not in game.playing


def advance_refusal(ruleset: Ruleset[S, Any], game: Game[S]) -> Phrase | None:
    if game.ended:
        return TEXT("game.ended")
    return ruleset.advance_refusal(game)


def _create(ruleset: Ruleset[S, Any], game: Game[S], created: GameCreated, dice: Dice) -> Steps[None]:
    yield GameAnnounced(
        name=game.title,
        public_key=created.public_key,
        ruling_commitment=created.ruling_commitment,
        salt_commitment=created.salt_commitment,
        audience=PUBLIC,
    )
    yield from ruleset.set_up(game, scenario_of(ruleset, created), dice)
    yield from close_cycle(game, dice, rule="")
