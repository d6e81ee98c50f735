"""From a transmission to its events: who may give each order, which rule takes it, and what follows."""

from domain.budget import spend
from domain.commands import TransmissionReceived
from domain.common import ResultCorrected
from domain.dice import Dice
from domain.event import ORGANIZER, PUBLIC, Steps
from domain.game import Game
from domain.lines import Refusal, resolve_lines
from domain.nations.events import WorkLost
from domain.nations.orders.forms import GRAMMAR, NationsForm
from domain.nations.orders.order import Order
from domain.nations.orders.reading import LAYOUT, read
from domain.nations.rules import battles, course, discipline, production
from domain.nations.rules.play import Play
from domain.nations.state import State
from domain.text import fold


def transmit(game: Game[State], transmission: TransmissionReceived, dice: Dice) -> Steps[None]:
    play = Play(game, dice, transmission.sender == ORGANIZER, transmission.number, len(transmission.faces))

    def carry_out(order: Order, line_dice: Dice) -> Steps[None]:
        spend(len(game.state.zones) + len(game.state.nations))  # The aftermath looks at each.
        play.dice, play.stirred = line_dice, {}
        play.nation = order.acting_as or ("" if play.by_organizer else transmission.sender)
        form = GRAMMAR[order.form]
        if play.by_organizer:
            _check_organizer(form, order)
        else:
            _check_holder(game.state, transmission, form, order)
        if form.carry_out:
            _check_phase(play, form)
            yield from form.carry_out(play, order)
            yield from _aftermath(play)

    return resolve_lines(transmission, dice, lambda typed: read(typed, game.state), carry_out, LAYOUT)


def _check_organizer(form: NationsForm, order: Order) -> None:
    if form.sender == "player" and not order.acting_as:
        raise Refusal("which_nation", "NAT-1")
    if form.sender == "organizer" and order.acting_as:
        raise Refusal("not_for_a_nation", "NAT-1")
    if form.spends_a_coupon and not order.present:
        raise Refusal("not_present", "NAT-24", nation=order.acting_as)


def _check_holder(state: State, transmission: TransmissionReceived, form: NationsForm, order: Order) -> None:
    if form.sender == "organizer":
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


def _check_phase(play: Play, form: NationsForm) -> None:
    """The organizer's own orders need no running game, and a ruling may adjust one that has ended."""
    phase = play.state.phase
    if phase == "running" or form.verb.name == "adjust":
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
        yield production.accord_ending(name, accord.giver, accord.to, "left", cause)
