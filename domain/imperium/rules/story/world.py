"""The organizer moves goods, and sets the wind, prices and comets. Also what all such lines share."""

from typing import NamedTuple

from domain.commands import TransmissionReceived
from domain.event import PUBLIC, Audience, Steps
from domain.imperium.events.travel import CometAppeared, WindAnnounced
from domain.imperium.model.names import name_key
from domain.imperium.model.places import parcel_of
from domain.imperium.model.terms import MAX_PRICE, MAX_SCORE, MAX_WIND
from domain.imperium.orders import story
from domain.imperium.rules.economy.goods import require, shift, stock
from domain.imperium.rules.economy.market import price_moved, reopened
from domain.imperium.rules.turn import resolve_place
from domain.imperium.state import Imperium, State
from domain.lines import Refusal

RULE = "IMP-47"


class Intervention(NamedTuple):
    """The organizer's own line, and who is told of it."""

    game: Imperium
    transmission: TransmissionReceived
    line: int
    audience: Audience

    def tells(self, owner: str) -> bool:
        return self.audience == PUBLIC or owner in self.audience


def check_within(field: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise Refusal("over_limit", RULE, field=field, value=value, least=least, most=most)


def move_goods(
    state: State, order: story.GrantGoods | story.TransferGoods | story.RemoveGoods
) -> Steps[None]:
    giver = None if isinstance(order, story.GrantGoods) else stock(order.giver)
    taker = None if isinstance(order, story.RemoveGoods) else stock(order.to)
    if giver:
        if giver == taker:
            raise Refusal("to_oneself", RULE, owner=giver.owner)
        require(state, giver.owner, {order.good: order.amount}, RULE)
    yield from shift(order.good, order.amount, giver, taker, "story", RULE)


def set_wind(intervention: Intervention, order: story.SetWind) -> Steps[None]:
    check_within("wind", order.force, 0, MAX_WIND)
    yield WindAnnounced(force=order.force, for_cycle=intervention.game.cycle, rule=RULE, audience=PUBLIC)


def set_price(state: State, order: story.SetPrice) -> Steps[None]:
    if order.good not in state.market:
        raise Refusal("not_traded", RULE, good=order.good)
    check_within("price", order.price, 0, MAX_PRICE)
    yield price_moved(order.good, reopened(state.market[order.good], order.price), RULE)


def launch_comet(intervention: Intervention, order: story.LaunchComet) -> Steps[None]:
    game, state = intervention.game, intervention.game.state
    coming = (
        name for cycle, comets in state.coming_comets.items() if cycle > game.cycle for name, *_ in comets
    )
    if name_key(order.name) in map(name_key, (*state.comets, *coming)):
        raise Refusal("name_taken", RULE, name=order.name)
    check_within("speed", order.speed, 1, MAX_SCORE)
    places = tuple(resolve_place(state, place) for place in order.track)
    for place in places:
        if parcel_of(place):
            raise Refusal("bad_track", RULE, place=place)
    track = state.geography.comet_track(places)
    yield CometAppeared(name=order.name, track=track, speed=order.speed, rule=RULE, audience=PUBLIC)
