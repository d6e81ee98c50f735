"""Letting bots play one scenario many times, on every core."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import Any

from domain.calendar import Calendar
from domain.language import Declined, UserError
from domain.scenario import Scenario
from domain.viewer import THE_ORGANIZER
from projections.analysis.balance import Outcome
from replay.log import MemoryLog
from server.registry import find_presenter
from server.stores import REAL_ENVIRONMENT
from server.wording import TEXT
from server.writing.bot_play import Bots
from server.writing.referee import Referee, first_commit


def play_seeds(
    scenario: Scenario, seeds: int, cycles: int, progress: Callable[[int], object]
) -> list[Outcome]:
    """Seeds 1 to `seeds`: `wargame new --seed K`, then `wargame simulate`, plays game K again."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    others = set(multiprocessing.active_children())
    spawning = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(min(cores, seeds), spawning, initializer=_follow_the_parent)
    play = partial(_play, scenario.ruleset.name, scenario.tables, scenario.calendar, cycles)
    try:
        games = [pool.submit(play, str(seed)) for seed in range(1, seeds + 1)]
        for done, game in enumerate(as_completed(games), 1):
            game.result()
            progress(done)
        return [game.result() for game in games]
    except BrokenProcessPool:
        raise UserError(TEXT("bots.process_stopped")) from None
    finally:
        # After Ctrl-C or a failure, do not wait for the games under way.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown(cancel_futures=True)


def _follow_the_parent() -> None:
    """Ctrl-C is the parent's to handle; and if the parent is killed, nobody is left to stop this worker."""

    def end_with_it() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_it, daemon=True).start()


def _play(ruleset: str, tables: dict[str, Any], calendar: Calendar | None, cycles: int, seed: str) -> Outcome:
    presenter, log = find_presenter(ruleset), MemoryLog()
    log.append(first_commit("balance", Scenario(presenter.ruleset, tables, calendar), REAL_ENVIRONMENT, seed))
    referee = Referee(log, find_presenter, REAL_ENVIRONMENT)
    try:
        Bots(referee).play(cycles)
    except Declined as error:
        raise Declined(TEXT("bots.with_seed", seed=seed, cause=error.phrase)) from None
    game = referee.game
    standings = dict(presenter.standings(game, THE_ORGANIZER))
    winner = game.result.winner if game.result else None
    return Outcome(seed, game.closed, game.ended, winner, standings)
