"""A witness's check of the throws and secrets in its owner's log."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from domain.chance import commitment_to
from domain.commands import GameRestored, RulingMade
from domain.common import CheckpointSigned, CycleClosed, CycleOpened, DiceRolled, HistoryRewritten
from replay.dice_audit import recomputed
from replay.seen_dice import shown_throw


class SeenDraw(NamedTuple):
    number: int
    cycle: int
    digest: str


class WitnessedThrows:
    """`on_fault` is given the draw's number, or 0. A rewrite's throws are left to the audit."""

    def __init__(self, on_fault: Callable[[int], None]) -> None:
        self.draw: SeenDraw | None = None
        """The only one that a throw may cite: the shares of any earlier one are known."""
        self.is_in_a_rewrite = False
        self._on_fault = on_fault
        self._commitments: dict[int, str] = {}
        self._secrets: dict[int, bytes] = {}
        # Each with the cycle whose secret it needs.
        self._waiting: list[tuple[int, Mapping[str, Any]]] = []

    def see(self, event: Mapping[str, Any]) -> None:
        match event["type"]:
            case CycleOpened.topic:
                self._commitments[event["number"]] = event["commitment"]
            case CycleClosed.topic:
                if event["draw"] and not (self.draw and self.draw.number == event["draw"]):
                    self._on_fault(event["draw"])
                self._reveal(event["number"], event["secret"])
            case CheckpointSigned.topic:
                self.draw = None
            case GameRestored.topic if event["commitment"]:
                self._reveal(event["of_cycle"], event["retired_secret"])
                del self._secrets[event["of_cycle"]]
                self._commitments[event["of_cycle"]] = event["commitment"]
            case HistoryRewritten.topic | RulingMade.topic if not event.get("replayed"):
                self.is_in_a_rewrite = event["type"] == HistoryRewritten.topic
            case DiceRolled.topic if event["source"] == "server":
                self._see_throw(event)

    def _see_throw(self, throw: Mapping[str, Any]) -> None:
        number, draw = throw["draw"], self.draw
        if throw["mark"]:
            if not self.is_in_a_rewrite:
                self._on_fault(number)
        elif not number:
            self._waiting.append((throw["cycle"], throw))
        elif draw and (draw.number, draw.digest) == (number, throw["digest"]):
            self._waiting.append((draw.cycle, throw))
        else:
            self._on_fault(number)
        self._check_throws()

    def _reveal(self, cycle: int, secret_in_hex: str) -> None:
        self._secrets[cycle] = bytes.fromhex(secret_in_hex)
        # A rewrite may close a cycle before its copy of the restore that renewed that cycle's secret.
        is_due = cycle and not self.is_in_a_rewrite
        if is_due and self._commitments.get(cycle) != commitment_to(self._secrets[cycle]).hex():
            self._on_fault(0)
        self._check_throws()

    def _check_throws(self) -> None:
        waiting, self._waiting = self._waiting, []
        for cycle, throw in waiting:
            secret = self._secrets.get(cycle)
            if secret and _follows(throw, secret):
                continue
            if secret is None or self.is_in_a_rewrite:
                self._waiting.append((cycle, throw))
            else:
                self._on_fault(throw["draw"])


def _follows(throw: Mapping[str, Any], secret: bytes) -> bool:
    shown = shown_throw(throw)
    return recomputed(shown, secret) == shown.values
