"""Commands, prompts and the turn sequence."""

from msgspec.structs import replace

from domain.fleet.events import flow as events
from domain.fleet.evolvers.table import on
from domain.fleet.model.battle import Battle, Step
from domain.fleet.model.pieces import Tally


@on(events.StandingAnswerSet)
def _standing_answer_set(battle: Battle, event: events.StandingAnswerSet, position: int) -> None:
    for name in event.ships:
        battle.ships[name].standing[event.kind] = event.answer


@on(events.TurnBegun)
def _turn_begun(battle: Battle, event: events.TurnBegun, position: int) -> None:
    battle.first = battle.first or event.owner
    battle.turn = event.turn
    battle.player_turn += 1
    battle.active = battle.acting = event.owner
    battle.radiation = 0
    battle.orders_closed = battle.launching = battle.recalled = False
    _enter(battle, "orders")
    for ship in battle.ships.values():
        ship.tally = Tally()
    for marker in battle.ordnance.values():
        marker.attacked = []
        marker.carried = marker.left_a_blast = False


@on(events.StepOpened)
def _step_opened(battle: Battle, event: events.StepOpened, position: int) -> None:
    battle.acting = event.owner
    if battle.step != event.step:
        _enter(battle, event.step)


def _enter(battle: Battle, step: Step) -> None:
    battle.step = step
    battle.tests, battle.turret_sorts, battle.hazard_hits = {}, {}, {}
    for marker in battle.ordnance.values():
        marker.moved = False
        marker.risks_run = []
        marker.craft = [replace(squadron, saved=False) for squadron in marker.craft]


@on(events.FlareErupted)
def _flare_erupted(battle: Battle, event: events.FlareErupted, position: int) -> None:
    battle.flare_in = battle.player_turn


@on(events.RadiationBurst)
def _radiation_burst(battle: Battle, event: events.RadiationBurst, position: int) -> None:
    battle.radiation = event.penalty
