"""How the reading or the judging of a line is cut short."""

from typing import Self

from domain.event import Detail


class Refusal(Exception):
    """Cuts short the reading of one line. It never leaves the domain: it becomes a `line.refused` event."""

    understood = True

    def __init__(self, reason: str, rule: str, /, **details: Detail) -> None:
        super().__init__(reason)
        self.reason = reason
        self.rule = rule
        self.details = details
        self.also: tuple[int, ...] = ()

    @property
    def suggests(self) -> bool:
        """Whether it offers a known word for a misspelt one."""
        return bool(self.details.get("near") or self.details.get("suggestion"))

    def after(self, *positions: int) -> Self:
        """Cite the earlier events that made the condition fail; 0 stands for none."""
        self.also = tuple(filter(None, positions))
        return self


class Unreadable(Refusal):
    """Not understood, as opposed to understood and forbidden."""

    understood = False
