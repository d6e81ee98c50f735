"""A game's scenario: as amended, and as of a closing position."""

from hashlib import sha256
from typing import Any

import msgspec

from domain.calendar import Calendar
from domain.commands import Edition, GameCreated, ScenarioAmended
from domain.event import Event
from domain.game import Game
from domain.scenario import Scenario
from replay.history import RecordedHistory


def edition_in(command: Event) -> Edition:
    """The scenario that the command at a game's `scenario_at` put in force."""
    if isinstance(command, ScenarioAmended):
        return command.amendment.after
    assert isinstance(command, GameCreated)
    return Edition(command.scenario, command.calendar)


def edition_in_force(history: RecordedHistory, game: Game[Any] | None = None) -> Edition:
    """At present, or in `game`, some other state of it."""
    return edition_in(history.entry((game or history.game).scenario_at).event)


def version_of(edition: Edition) -> str:
    """It changes with the scenario, so an editor can tell that its copy is out of date."""
    return sha256(msgspec.msgpack.encode(edition)).hexdigest()[:16]


def scenario_in_force(history: RecordedHistory) -> Scenario:
    edition = edition_in_force(history)
    return Scenario(history.ruleset, edition.tables, edition.calendar)


def closing_position(history: RecordedHistory, cycle: int) -> Scenario:
    """A scenario that starts as this cycle closed. Its calendar keeps the hours, and none of the dates."""
    ruleset, game = history.ruleset, history.at_close(cycle)
    edition = edition_in_force(history, game)
    closing = ruleset.amender().closing_position(game, msgspec.convert(edition.tables, ruleset.scenario_type))
    calendar = edition.calendar and _without_dates(edition.calendar)
    return Scenario(ruleset, msgspec.msgpack.decode(msgspec.msgpack.encode(closing)), calendar)


def _without_dates(calendar: Calendar) -> Calendar:
    nightly = tuple(pause for pause in calendar.pauses if "T" not in pause.since)
    return Calendar(calendar.time_zone, daily=calendar.daily, pauses=nightly)


def as_a_file(scenario: Scenario) -> dict[str, Any]:
    """The tables that `read_scenario` takes."""
    calendar = {"calendar": msgspec.json.decode(msgspec.json.encode(scenario.calendar))}
    return {"ruleset": scenario.ruleset.name, **scenario.tables, **(calendar if scenario.calendar else {})}
