"""Closing a cycle and ending the game: a ruleset says when, and these reveal and commit the secrets."""

from typing import Any

from domain.common import CycleClosed, CycleOpened, GameEnded, Result
from domain.dice import Dice
from domain.event import PUBLIC, Steps
from domain.game import Game


def open_cycle(game: Game[Any], dice: Dice, rule: str = "") -> Steps[None]:
    number = game.cycle + 1
    yield CycleOpened(number=number, commitment=dice.chance.commitment(number), rule=rule, audience=PUBLIC)


def close_cycle(game: Game[Any], dice: Dice, rule: str) -> Steps[None]:
    """The board of a cycle is the state when this returns."""
    yield _closed(game, dice, rule)
    yield from open_cycle(game, dice, rule)


def end_game(game: Game[Any], dice: Dice, result: Result, rule: str, cause: int = 0) -> Steps[None]:
    """Close the open cycle for good. No die may be thrown after this."""
    yield _closed(game, dice, rule)
    ruling_secret, salt_secret = dice.chance.last_secrets()
    yield GameEnded(
        result=result,
        ruling_secret=ruling_secret,
        salt_secret=salt_secret,
        rule=rule,
        cause=cause,
        audience=PUBLIC,
    )


def _closed(game: Game[Any], dice: Dice, rule: str) -> CycleClosed:
    secret, draw = dice.chance.secret(game.cycle), dice.draw.number if dice.draw else 0
    return CycleClosed(number=game.cycle, secret=secret, draw=draw, rule=rule, audience=PUBLIC)
