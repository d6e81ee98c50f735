"""Answers given ahead of time, so that a prompt need not open."""

from domain.event import Steps
from domain.fleet.events.flow import StandingAnswerSet
from domain.fleet.orders.order import Command
from domain.fleet.rules.lookup import owned
from domain.fleet.rules.play import Play
from domain.fleet.rules.squadrons import ids

_RULES = {"brace": "FLT-B15", "turrets": "FLT-B44", "reroll": "FLT-B13"}


def set_answer(play: Play, sender: str, command: Command) -> Steps[None]:
    unit, kind = command.unit, command.prompt
    ships = ids(owned(play.battle, sender, unit))
    yield StandingAnswerSet(
        owner=sender, unit=unit, ships=ships, kind=kind, answer=command.choice, rule=_RULES[kind]
    )
