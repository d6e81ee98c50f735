"""Sending each line to the rule that judges it."""

from collections.abc import Callable
from functools import partial

from domain.budget import spend
from domain.commands import TransmissionReceived
from domain.dice import Dice
from domain.event import Steps
from domain.lines import Refusal, resolve_lines
from domain.sweep import deployment, disputes, reports, scenery, stages, turns
from domain.sweep.grammar import LAYOUT, read
from domain.sweep.orders import FORMS, QUERIES, Order
from domain.sweep.state import SweepGame

_RULES: dict[str, Callable[[SweepGame, Order, Dice], Steps[None]]] = {
    **dict.fromkeys(reports.JUDGES, reports.report),
    **dict.fromkeys(("roll", "dice"), reports.throw),
    **dict.fromkeys(("spacecraft", "drop", "reserve"), deployment.keep_off_table),
    "terrain": scenery.place_terrain,
    "road": scenery.lay_road,
    "remove": scenery.remove,
    "fortify": scenery.fortify,
    "done": stages.done,
    "tiebreak": stages.tiebreak,
    "zone": stages.choose_zone,
    "vanguard": deployment.place_vanguard,
    "deploy": deployment.place_main_body,
    "reveal": deployment.reveal,
    "endturn": turns.end_turn,
    "concede": turns.concede,
    "dispute": disputes.dispute,
    "withdraw": disputes.withdraw,
    "uphold": disputes.uphold,
    "correct": disputes.correct,
}


def transmit(game: SweepGame, transmission: TransmissionReceived, dice: Dice) -> Steps[None]:
    reader = partial(read, game.state, transmission.sender)
    return resolve_lines(transmission, dice, reader, partial(_carry_out, game), LAYOUT)


def _carry_out(game: SweepGame, order: Order, dice: Dice) -> Steps[None]:
    # A report may be judged against every unit, and a query describes them all.
    units = sum(len(formation.units) for formation in game.state.formations.values())
    spend(units * (6 if order.form in QUERIES else 2))
    stage, allowed = game.state.stage, FORMS[order.form].stages
    if allowed and stage not in allowed:
        if stage == "over":
            raise Refusal("game_over", "SWP-1")
        if (order.form, stage) == ("done", "main_body"):
            raise Refusal("no_passing", "SWP-14")
        raise Refusal("wrong_stage", "SWP-1", form=order.form, stage=stage)
    if order.form not in QUERIES:
        yield from _RULES[order.form](game, order, dice)
