"""Why an order fails. Each reason is worded, with its details, in `hindrances.po`."""

from domain.event import Detail

PASSING = ("shaken", "pinned", "wind_too_strong")
"""Hindrances that end with the cycle: an order that is under way waits them out."""


class Hindrance(Exception):
    """A condition that an order fails. It never leaves the domain: it becomes an event.

    `roots` are the positions of the earlier events that made it fail.
    """

    def __init__(self, reason: str, rule: str, /, *roots: int, **details: Detail) -> None:
        super().__init__(reason)
        self.reason = reason
        self.rule = rule
        self.roots = causes(*roots)
        self.details = details


def causes(*positions: int) -> tuple[int, ...]:
    """For an event's `also`: the positions that exist, once each."""
    return tuple(dict.fromkeys(position for position in positions if position))
