"""From a transmission to its events: who may give each order, which rule takes it, and what follows."""

from collections.abc import Callable
from typing import TypeAlias

from domain.commands import TransmissionReceived
from domain.common import ResultCorrected
from domain.dice import Dice
from domain.event import ORGANIZER, PUBLIC, Steps
from domain.game import Game
from domain.lines import WHY, Refusal, resolve_lines
from domain.nations import adjustments, battles, course, discipline, marching, production, raising, trade
from domain.nations.events import AccordEnded, WorkLost
from domain.nations.grammar import LAYOUT, read
from domain.nations.order import Order
from domain.nations.play import Play
from domain.nations.state import State
from domain.text import fold

Rule: TypeAlias = Callable[[Play, Order], Steps[None]]

QUERIES = ("status", WHY)
SPEND_A_COUPON = ("march", "raise", "special")
NATIONS_ORDERS: dict[str, Rule] = {
    "march": marching.march,
    "attack": battles.attack,
    "fight": battles.fight,
    "stop": battles.stop,
    "target": battles.target,
    "harvest": production.harvest,
    "accord": production.give_accord,
    "revoke": production.revoke_accord,
    "raise": raising.raise_pieces,
    "demolish": raising.demolish,
    "give": trade.give,
    "offer": trade.make_offer,
    "accept": trade.accept,
    "cancel": trade.cancel,
    "special": course.special,
    "givecard": course.give_card,
}
ORGANIZERS_ORDERS: dict[str, Rule] = {
    **dict.fromkeys(("start", "pause", "resume"), course.shift_phase),
    "end": course.end,
    "day": course.begin_day,
    "tick": lambda play, order: production.tick(play),
    "site": production.open_or_close_site,
    "dice": battles.enter_dice,
    "discipline": discipline.enter_tests,
    "encounter": discipline.call_encounter,
    "chargeat": discipline.charge_at,
    "refine": trade.refine,
    "merchant": raising.merchant,
    **dict.fromkeys(adjustments.CHANGES, adjustments.adjust),
}
_RULES = NATIONS_ORDERS | ORGANIZERS_ORDERS


def transmit(game: Game[State], transmission: TransmissionReceived, dice: Dice) -> Steps[None]:
    play = Play(game, dice, transmission.sender == ORGANIZER, transmission.number, len(transmission.faces))

    def carry_out(order: Order, line_dice: Dice) -> Steps[None]:
        play.dice, play.stirred = line_dice, {}
        play.nation = order.acting_as or ("" if play.by_organizer else transmission.sender)
        if play.by_organizer:
            _check_organizer(order)
        else:
            _check_holder(game.state, transmission, order)
        if order.form not in QUERIES:
            _check_phase(play, order)
            yield from _RULES[order.form](play, order)
            yield from _aftermath(play)

    return resolve_lines(transmission, dice, lambda typed: read(typed, game.state), carry_out, LAYOUT)


def _check_organizer(order: Order) -> None:
    if order.form in NATIONS_ORDERS and order.form != "fight" and not order.acting_as:
        raise Refusal("which_nation", "NAT-1")
    if order.form in ORGANIZERS_ORDERS and order.acting_as:
        raise Refusal("not_for_a_nation", "NAT-1")
    if order.form in SPEND_A_COUPON and not order.present:
        raise Refusal("not_present", "NAT-24", nation=order.acting_as)


def _check_holder(state: State, transmission: TransmissionReceived, order: Order) -> None:
    if order.form in ORGANIZERS_ORDERS:
        raise Refusal("organizer_only", "NAT-1")
    name, person = order.acting_as or transmission.sender, transmission.person
    card, own_card = state.nations[name], state.nations[transmission.sender]
    if card.is_held_by(person):
        return
    for nation in (name, transmission.sender):
        if fold(person) in state.nations[nation].former_holders:
            raise Refusal("card_given_away", "NAT-4", nation=nation, player=state.nations[nation].holder)
    # Otherwise, giving one's card to a rival would be a way to command the rival's nation.
    if card is not own_card and not (own_card.is_with_its_own() and card.is_held_by(own_card.holder)):
        raise Refusal("not_holder", "NAT-1", nation=name)


def _check_phase(play: Play, order: Order) -> None:
    """The organizer's own orders need no running game, and a ruling may adjust one that has ended."""
    phase = play.state.phase
    if phase == "running" or order.form in adjustments.CHANGES:
        return
    if play.nation or phase == "ended":
        raise Refusal(f"game_{phase}", "NAT-49")


def _aftermath(play: Play) -> Steps[None]:
    """What is checked once a whole order has resolved."""
    state, result = play.state, play.game.result
    for zone, cause in play.stirred.items():
        yield from _after_departures(state, zone, cause)
    if result is None:
        yield from discipline.run_encounters(play)
        yield from production.harvest_by_itself(state)
    elif result != (corrected := course.result_of(state)):
        yield ResultCorrected(result=corrected, rule="NAT-50", audience=PUBLIC)


def _after_departures(state: State, name: str, cause: int) -> Steps[None]:
    zone = state.zones[name]
    if zone.battle and not all(side in zone.stacks for side in zone.battle.sides):
        yield battles.ending(name, zone.battle, "closed", cause=cause)
    if zone.work and zone.work.kind == "tower" and zone.work.owner not in zone.stacks:
        yield WorkLost(
            owner=zone.work.owner,
            zone=name,
            work="tower",
            why="abandoned",
            rule="NAT-13",
            cause=cause,
            also=(zone.work.since,),
            audience=PUBLIC,
        )
    for accord in [accord for accord in zone.accords if accord.giver not in zone.stacks]:
        yield AccordEnded(
            owner=accord.giver,
            zone=name,
            to=accord.to,
            why="left",
            rule="NAT-34",
            cause=cause,
            audience=PUBLIC,
        )
