"""Long work, in a process of low priority: on a thread it would hold up receipts and broadcasts."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from multiprocessing.connection import Connection
from typing import TypeVar

from server.web.errors import Unavailable

T = TypeVar("T")

MAX_WAITING = 500
_NICENESS = 15


class Worker:
    """It starts with its first job, and again if it dies."""

    def __init__(self) -> None:
        self.waiting = 0
        self._pool: ProcessPoolExecutor | None = None
        self._spawning = multiprocessing.get_context("spawn")
        self._far_end, self._lifeline = self._spawning.Pipe(duplex=False)

    async def run(self, job: Callable[[], T]) -> T:
        """The job, and what it returns or raises, must pickle."""
        for _attempt in range(2):
            if self.waiting >= MAX_WAITING or self._lifeline.closed:
                break
            pool = self._pool = self._pool or ProcessPoolExecutor(
                1, self._spawning, initializer=_settle_in, initargs=(self._far_end,)
            )
            self.waiting += 1
            try:
                return await asyncio.wrap_future(pool.submit(job))
            except BrokenProcessPool:
                if self._pool is pool:
                    self._pool = None
            finally:
                self.waiting -= 1
        raise Unavailable("the server is busy: try again", "le serveur est occupé : réessayez")

    async def close(self) -> None:
        self._lifeline.close()
        if self._pool:
            await asyncio.to_thread(self._pool.shutdown)
        self._far_end.close()


def _settle_in(lifeline: Connection) -> None:
    """The worker ends as soon as the server lets go of it or dies, and not on the terminal's Ctrl-C."""

    def end_with_server() -> None:
        try:
            lifeline.poll(None)
        finally:
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    threading.Thread(target=end_with_server, daemon=True).start()
