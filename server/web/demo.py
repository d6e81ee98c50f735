"""Bots playing a served game, slowly enough to watch."""

import asyncio
from collections.abc import Iterator

from domain.viewer import THE_PUBLIC
from projections.game_view import GameView
from server.web.live_game import LiveGame
from server.writing.bot_play import Bots
from server.writing.referee import Referee

_BEATS_AFTER_A_CYCLE = 4


async def play_slowly(game: LiveGame, beat_seconds: float) -> None:
    moves = _moves(game.referee)
    try:
        await asyncio.sleep(_BEATS_AFTER_A_CYCLE * beat_seconds)
        while (beats := await game.run(lambda referee: next(moves, None))) is not None:
            await asyncio.sleep(beats * beat_seconds)
    except Exception as error:
        game.note_trouble("bots", error)


def _moves(referee: Referee) -> Iterator[int]:
    """After each command, how many beats to wait: none if spectators saw nothing of it."""
    bots = Bots(referee)
    while not referee.game.ended and referee.game.closed < referee.history.presenter.demo_cycles:
        cycle, seen = referee.game.cycle, GameView(referee.history, THE_PUBLIC).seq
        for _ in bots.play_cycle():
            before, seen = seen, GameView(referee.history, THE_PUBLIC).seq
            yield _BEATS_AFTER_A_CYCLE if referee.game.cycle != cycle else int(seen != before)
