"""What the referee asks of a game's witnesses, wherever they are."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from domain.commands import DrawSealed, Seat
from server.writing.environment import Environment

WITNESS_SECONDS = 3.0
_POLL_SECONDS = 0.01


class Witnesses(Protocol):
    """Every call blocks. A roll call and the shares that follow it take `witness_seconds` at most."""

    def may_answer(self) -> bool:
        """Whether any witness is connected."""

    def call(self, seats: Sequence[Seat]) -> Sequence[Seat]:
        """Those that answer."""

    def shares(self, seal: DrawSealed, is_resolved: Callable[[], bool]) -> Mapping[str, bytes]:
        """The valid ones, by owner. The wait ends early if another process resolves the draw."""


class NoWitnesses:
    """For a process that no witness can reach. It leaves a server time to resolve that server's draw."""

    def __init__(self, environment: Environment) -> None:
        self._sleep = environment.sleep

    def may_answer(self) -> bool:
        return False

    def call(self, seats: Sequence[Seat]) -> Sequence[Seat]:
        return ()

    def shares(self, seal: DrawSealed, is_resolved: Callable[[], bool]) -> Mapping[str, bytes]:
        for _ in range(round(2 * WITNESS_SECONDS / _POLL_SECONDS)):
            if is_resolved():
                break
            self._sleep(_POLL_SECONDS)
        return {}
