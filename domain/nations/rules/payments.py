"""Coupons and goods: what a command costs, whether it can be paid, and paying it."""

from collections.abc import Mapping
from itertools import combinations

from domain.common import GoodsMoved, Holder
from domain.event import PUBLIC, Steps, audience_of
from domain.lines import Refusal
from domain.nations.events import CouponsChanged, CouponUse, ReserveChanged, ReserveUse
from domain.nations.model.values import ANY_RAW, ANY_REFINED, OR, RAW_GOODS, Lot, add, flatten, is_choice
from domain.nations.state import State


def pile_of(zone: str) -> Holder:
    return Holder("", "pile", zone)


def supply(zone: str, goods: Mapping[str, int], why: str, cause: int = 0) -> Steps[None]:
    """Add to a zone's pile."""
    pile = pile_of(zone)
    for good, amount in goods.items():
        yield GoodsMoved(
            good=good, amount=amount, why=why, taker=pile, rule="NAT-32", cause=cause, audience=PUBLIC
        )


def coupon_change(
    state: State, nation: str, kind: str, day: str, change: int, why: CouponUse
) -> CouponsChanged:
    left, audience = state.nations[nation].coupons[kind].get(day, 0) + change, audience_of(nation)
    return CouponsChanged(
        owner=nation, kind=kind, day=day, change=change, left=left, why=why, rule="NAT-17", audience=audience
    )


def reserve_change(nation: str, kind: str, change: int, why: ReserveUse) -> ReserveChanged:
    return ReserveChanged(
        owner=nation, kind=kind, change=change, why=why, rule="NAT-46", audience=audience_of(nation)
    )


def coupon_to_spend(state: State, nation: str, kind: str) -> CouponsChanged:
    for day in state.valid_days():
        if day in state.nations[nation].coupons[kind]:
            return coupon_change(state, nation, kind, day, -1, "spent")
    raise Refusal("no_coupon", "NAT-17", nation=nation, coupon=kind, day=state.day)


def cost_of(costs: Mapping[str, Mapping[str, int]], pieces: Mapping[str, int]) -> Lot:
    total: Lot = {}
    for piece, count in pieces.items():
        for key, amount in costs[piece].items():
            add(total, key, amount * count)
    return total


def fits(good: str, choice: str) -> bool:
    if choice in (ANY_RAW, ANY_REFINED):
        return (good in RAW_GOODS) == (choice == ANY_RAW)
    return good in choice.split(OR)


def bill(state: State, nation: str, cost: Mapping[str, int], pay: Mapping[str, int], rule: str) -> Lot:
    """All the goods to hand over, once `pay` is found to be just the chosen part of `cost` (NAT-45)."""
    choices = {key: amount for key, amount in cost.items() if is_choice(key)}
    if pay and not choices:
        raise Refusal("nothing_to_pay", rule)
    if sum(pay.values()) != sum(choices.values()):
        raise Refusal("wrong_payment", rule, due=flatten(choices), paid=sum(pay.values()))
    # Hall's theorem: each choice can have goods of its own if no group of choices is short of them.
    for size in range(1, len(choices) + 1):
        for group in combinations(choices, size):
            offered = sum(count for good, count in pay.items() if any(fits(good, key) for key in group))
            if offered < sum(choices[key] for key in group):
                broken = rule if all(OR in key for key in group) else "NAT-43"
                raise Refusal("wrong_goods", broken, due=flatten(choices), goods=flatten(pay))
    goods = {key: amount for key, amount in cost.items() if key not in choices}
    for good, count in pay.items():
        add(goods, good, count)
    require_goods(state, nation, goods)
    return goods


def shortfall(state: State, nation: str, goods: Mapping[str, int]) -> Lot:
    account = state.nations[nation].goods
    return {
        good: count - account.get(good, 0) for good, count in goods.items() if count > account.get(good, 0)
    }


def require_goods(state: State, nation: str, goods: Mapping[str, int]) -> None:
    if state.options.goods == "ledger" and (missing := shortfall(state, nation, goods)):
        raise Refusal("goods_short", "NAT-41", nation=nation, goods=flatten(missing))


def receive(nation: str, goods: Mapping[str, int], why: str, rule: str) -> Steps[None]:
    for good, amount in goods.items():
        yield GoodsMoved(
            good=good, amount=amount, why=why, taker=Holder(nation), rule=rule, audience=audience_of(nation)
        )


def hand_over(
    state: State, nation: str, goods: Mapping[str, int], why: str, rule: str, to: str = ""
) -> Steps[None]:
    # When the cards are the truth, those that the account never saw enter it first: it stays a true ledger.
    yield from receive(nation, shortfall(state, nation, goods), "cards", "NAT-41")
    for good, amount in goods.items():
        yield GoodsMoved(
            good=good,
            amount=amount,
            why=why,
            giver=Holder(nation),
            taker=Holder(to) if to else None,
            rule=rule,
            audience=audience_of(nation, to),
        )
