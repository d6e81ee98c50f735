"""From a transmission to its events: whether the stage takes each order, and which rule judges it."""

from functools import partial

from domain.budget import spend
from domain.commands import TransmissionReceived
from domain.dice import Dice
from domain.event import Steps
from domain.lines import Refusal, resolve_lines
from domain.sweep.orders.forms import GRAMMAR, carry_out_by_form
from domain.sweep.orders.order import Order
from domain.sweep.orders.reading import LAYOUT, read
from domain.sweep.state import SweepGame


def transmit(game: SweepGame, transmission: TransmissionReceived, dice: Dice) -> Steps[None]:
    reader = partial(read, game.state, transmission.sender)
    return resolve_lines(transmission, dice, reader, partial(_carry_out, game), LAYOUT)


def _carry_out(game: SweepGame, order: Order, dice: Dice) -> Steps[None]:
    form, stage = GRAMMAR[order.form], game.state.stage
    # A report may be judged against every unit, and a query describes them all.
    spend(len(game.state.units) * (2 if form.carry_out else 6))
    if form.stages and stage not in form.stages:
        if stage == "over":
            raise Refusal("game_over", "SWP-1")
        if (order.form, stage) == ("done", "main_body"):
            raise Refusal("no_passing", "SWP-14")
        raise Refusal("wrong_stage", "SWP-1", form=order.form, stage=stage)
    yield from carry_out_by_form(game, order, dice)
