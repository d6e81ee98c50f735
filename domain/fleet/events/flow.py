"""Commands, prompts and the turn sequence."""

from domain.event import Value
from domain.fleet.events.base import FleetEvent
from domain.fleet.model.battle import Step
from domain.fleet.model.codes import AwardCode, Ending, PromptKind, Purpose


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


class InitiativeWon(FleetEvent, frozen=True, kw_only=True):
    topic = "initiative.won"
    roll: int
    against: int


class TurnBegun(FleetEvent, frozen=True, kw_only=True):
    """A player turn of the game turn `turn`."""

    topic = "turn.begun"
    turn: int


class StepOpened(FleetEvent, frozen=True, kw_only=True):
    """The Ordnance Phase opens once for each side that has ordnance."""

    topic = "step.opened"
    step: Step


class FlareErupted(FleetEvent, frozen=True, kw_only=True):
    topic = "flare.erupted"


class RadiationBurst(FleetEvent, frozen=True, kw_only=True):
    topic = "radiation.burst"
    penalty: int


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
