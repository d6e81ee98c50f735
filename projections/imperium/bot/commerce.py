"""Selling what is spare, buying what is lacking, and keeping an ally sweet."""

from random import Random

from domain.imperium.model.terms import FUEL, MATERIALS, MONEY, UNIT_TYPES
from projections.imperium.bot.plan import Plan

_KEPT = dict.fromkeys(MATERIALS, 8) | {"arms": 3, "technology": 4, "lourdonium": 12, FUEL: 220}
_LARGEST_SALE = 10
_STANDING_SALE = 2
_CASH_KEPT = 40


def sell(plan: Plan) -> None:
    """A glut is sold off by a standing order, which is cancelled when it has done its work."""
    standing = any(order.form == "sell" and order.standing for order in plan.me.orders)
    spare = {good: plan.stock[good] - kept for good, kept in _KEPT.items() if good in plan.view.market}
    glut = max(MATERIALS, key=lambda good: spare.get(good, 0))
    if standing and spare.get(glut, 0) < 2 * _STANDING_SALE:
        plan.deal("cancel", plan.keyword("sell"))
    elif not standing and spare.get(glut, 0) >= 3 * _STANDING_SALE:
        plan.deal("sell", f"{_STANDING_SALE} {glut}", standing=True)
    for good, amount in spare.items():
        price, amount = plan.view.market[good].price, min(amount, _LARGEST_SALE)
        if amount > 1 and price:
            plan.deal("sell", f"{amount} {good}")
            plan.stock.update({good: -amount, MONEY: amount * price})


def buy(plan: Plan, random: Random) -> None:
    """Fuel in an emergency, people for the camp, and now and then something from the list."""
    if plan.stock[FUEL] < 12 and not plan.stock["lourdonium"] and FUEL in plan.view.market:
        if amount := min(20, plan.stock[MONEY] // plan.view.market[FUEL].asked):
            plan.afford({FUEL: plan.stock[FUEL] + amount})
        return
    if plan.own["camp"] and not plan.stock["workers"] and not plan.stock["slaves"]:
        plan.afford({"slaves": 1})
    owned = {piece.type for piece in plan.deeds} | {kind for kind in UNIT_TYPES if plan.own[kind]}
    for code, lot in plan.view.lots.items():
        useful = lot.type in ("free_trader", "transporter", "mine") and lot.type not in owned
        if useful and random.random() < 0.15 and plan.stock[MONEY] >= lot.price + _CASH_KEPT:
            plan.deal("buy", code)
            plan.stock[MONEY] -= lot.price
            return


def court(plan: Plan, ally: str, random: Random) -> None:
    if not ally:
        return
    good = max(MATERIALS, key=lambda good: plan.stock[good])
    if plan.stock[good] >= _KEPT[good] and random.random() < 0.1:
        plan.deal("give", f"2 {good} {ally}")
        plan.stock[good] -= 2
    unused = [deed for deed in plan.deeds if deed.code not in plan.busy]
    if unused and random.random() < 0.02:
        plan.busy.add(unused[0].code)
        plan.deal("cede", f"{unused[0].code} {ally}")
