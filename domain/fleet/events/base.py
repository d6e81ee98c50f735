"""What the events of a battle share."""

from domain.event import PUBLIC, Audience, Event, Value
from domain.fleet.model.codes import ModifierCode


class FleetEvent(Event, frozen=True, kw_only=True):
    """`owner` is the side concerned, if one is. `supporting` lists further rules that had a say."""

    audience: Audience = PUBLIC
    owner: str = ""
    supporting: tuple[str, ...] = ()


class Modifier(Value, frozen=True):
    """A change to a score, or a column shift (positive to the right)."""

    why: ModifierCode
    amount: int
    rule: str


def total(modifiers: tuple[Modifier, ...]) -> int:
    return sum(modifier.amount for modifier in modifiers)
