"""What an audit finds."""

from collections import Counter
from typing import Literal, NamedTuple

from domain.language import Phrase

MAX_OF_A_KIND = 100

Kind = Literal["chain", "record", "signature", "dice", "decision", "receipt", "draw", "witness", "rules"]


class Finding(NamedTuple):
    """`position` is 0 if it concerns no one event. Every kind but `rules` means tampering or damage."""

    position: int
    kind: Kind
    message: Phrase


class Findings:
    def __init__(self) -> None:
        self._found: list[Finding] = []
        self.counts: Counter[Kind] = Counter()

    def add(self, position: int, kind: Kind, message: Phrase, /, **values: object) -> None:
        self.counts[kind] += 1
        if self.counts[kind] <= MAX_OF_A_KIND:
            self._found.append(Finding(position, kind, message.filled(**values)))

    @property
    def tampering(self) -> bool:
        return any(kind != "rules" for kind in self.counts)

    def in_order(self) -> list[Finding]:
        return sorted(self._found, key=lambda finding: (not finding.position, finding.position))
