"""The organizer's interventions (IMP-47). Their effects on the board are the ordinary events that follow."""

from domain.event import Event
from domain.imperium.events.orders import OrderEvent
from domain.imperium.orders.story import StoryOrder


class StoryTold(Event, frozen=True, kw_only=True):
    """What the organizer did, and why, for the audience that the organizer chose."""

    topic = "story.told"
    order: StoryOrder
    reason: str


class OrderDelayed(OrderEvent, frozen=True, kw_only=True):
    """It goes to the back of cycle `due`. Unless its sender is `told`, it still shows as it was sent."""

    topic = "order.delayed"
    due: int
    told: bool


class OrderIntercepted(OrderEvent, frozen=True, kw_only=True):
    """Dropped without its sender knowing: it still shows as waiting, and will never resolve."""

    topic = "order.intercepted"


class TransmissionCopied(Event, frozen=True, kw_only=True):
    topic = "transmission.copied"
    receipt: int
    sender: str
    to: str
    text: str
