"""Commands, prompts and the turn sequence."""

from msgspec.structs import replace

from domain.event import Value
from domain.fleet.events.base import FleetEvent
from domain.fleet.model.battle import Battle, Step
from domain.fleet.model.codes import AwardCode, Ending, PromptKind, Purpose
from domain.fleet.model.pieces import Tally


class CommandGiven(FleetEvent, frozen=True, kw_only=True):
    """A line in its English form, about to be resolved."""

    topic = "command.given"
    text: str


class BattleBegun(FleetEvent, frozen=True, kw_only=True):
    topic = "battle.begun"


class PromptOpened(FleetEvent, frozen=True, kw_only=True):
    """`owner` must answer for `unit`. `answers` are whole lines that would do, the usual one first.

    `against` is the attacker or the point at issue. `count` is how many dice to throw, or how many of
    `choices` to name, or how far a rift may carry a ship.
    """

    topic = "prompt.opened"
    kind: PromptKind
    unit: str = ""
    against: str = ""
    purpose: Purpose | None = None
    count: int = 0
    choices: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()


class PromptAnswered(FleetEvent, frozen=True, kw_only=True):
    """Dice answer their prompt by being rolled, with no such event."""

    topic = "prompt.answered"
    kind: PromptKind
    unit: str
    answer: str


class StandingAnswerSet(FleetEvent, frozen=True, kw_only=True):
    topic = "standing_answer.set"
    unit: str
    ships: tuple[str, ...]
    kind: str
    answer: str

    def apply(self, battle: Battle, position: int) -> None:
        for name in self.ships:
            battle.ships[name].standing[self.kind] = self.answer


class InitiativeWon(FleetEvent, frozen=True, kw_only=True):
    topic = "initiative.won"
    roll: int
    against: int


class TurnBegun(FleetEvent, frozen=True, kw_only=True):
    """A player turn of the game turn `turn`."""

    topic = "turn.begun"
    turn: int

    def apply(self, battle: Battle, position: int) -> None:
        battle.first = battle.first or self.owner
        battle.turn = self.turn
        battle.player_turn += 1
        battle.active = battle.acting = self.owner
        battle.radiation = 0
        battle.orders_closed = battle.launching = battle.recalled = False
        _enter(battle, "orders")
        for ship in battle.ships.values():
            ship.tally = Tally()
        for marker in battle.ordnance.values():
            marker.attacked = []
            marker.carried = marker.left_a_blast = False


class StepOpened(FleetEvent, frozen=True, kw_only=True):
    """The Ordnance Phase opens once for each side that has ordnance."""

    topic = "step.opened"
    step: Step

    def apply(self, battle: Battle, position: int) -> None:
        battle.acting = self.owner
        if battle.step != self.step:
            _enter(battle, self.step)


def _enter(battle: Battle, step: Step) -> None:
    battle.step = step
    battle.tests, battle.turret_sorts, battle.hazard_hits = {}, {}, {}
    for marker in battle.ordnance.values():
        marker.moved = False
        marker.risks_run = []
        marker.craft = [replace(squadron, saved=False) for squadron in marker.craft]


class FlareErupted(FleetEvent, frozen=True, kw_only=True):
    topic = "flare.erupted"

    def apply(self, battle: Battle, position: int) -> None:
        battle.flare_in = battle.player_turn


class RadiationBurst(FleetEvent, frozen=True, kw_only=True):
    topic = "radiation.burst"
    penalty: int

    def apply(self, battle: Battle, position: int) -> None:
        battle.radiation = self.penalty


class Award(Value, frozen=True):
    """Victory points won by `owner` for `unit`, which is worth `value` whole."""

    owner: str
    unit: str
    why: AwardCode
    value: int
    points: int
    rule: str


class BattleScored(FleetEvent, frozen=True, kw_only=True):
    """`owner` is the side that conceded, if one did. `holder` holds the field, and gains `renown`."""

    topic = "battle.scored"
    ending: Ending
    awards: tuple[Award, ...]
    holder: str
    renown: int = 0
