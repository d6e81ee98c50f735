"""What the referee asks of a game's witnesses, wherever they are."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from domain.commands import DrawSealed, Seat
from replay.log import Log, OffLogKey
from server.writing.environment import Environment

WITNESS_SECONDS = 3.0
KEEPERS_WAIT: OffLogKey = ("sealed", "seconds")
"""Stored with each seal: how long its keeper waits for the shares."""
_SECONDS_TO_STORE = 3.0
_POLL_SECONDS = 0.01


class Witnesses(Protocol):
    """Every call blocks. A roll call and the shares that follow it take `seconds` at most."""

    seconds: float

    def may_answer(self) -> bool:
        """Whether any witness is connected."""

    def call(self, seats: Sequence[Seat]) -> Sequence[Seat]:
        """Those that answer."""

    def shares(self, seal: DrawSealed, is_resolved: Callable[[], bool]) -> Mapping[str, bytes]:
        """The valid ones, by owner. The wait ends early if another process resolves the draw."""


class NoWitnesses:
    """For a process that no witness can reach. It leaves a server time to resolve that server's draw."""

    seconds = 0.0

    def __init__(self, log: Log, environment: Environment) -> None:
        self._log, self._sleep = log, environment.sleep

    def may_answer(self) -> bool:
        return False

    def call(self, seats: Sequence[Seat]) -> Sequence[Seat]:
        return ()

    def shares(self, seal: DrawSealed, is_resolved: Callable[[], bool]) -> Mapping[str, bytes]:
        seconds = float(self._log.off_log(*KEEPERS_WAIT) or WITNESS_SECONDS) + _SECONDS_TO_STORE
        for _ in range(round(seconds / _POLL_SECONDS)):
            if is_resolved():
                break
            self._sleep(_POLL_SECONDS)
        return {}
