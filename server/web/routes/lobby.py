"""Listing and creating games."""

import asyncio
from functools import cache
from typing import Any

import msgspec
from msgspec import UNSET, Struct, UnsetType

from domain.calendar_table import read_calendar
from domain.language import Lang
from domain.scenario import Scenario
from server.registry import find_presenter
from server.scenarios import bundled_names, load_bundled, load_upload
from server.web.call import Call
from server.web.creating import create_once
from server.web.live_game import LiveGame
from server.web.routing import Body, Routes, Word

ROUTES = Routes()


class NewGame(Body, frozen=True, omit_defaults=True):
    name: Word
    scenario: Word
    files: dict[Word, bytes] = {}
    seed: Word | None = None
    calendar: dict[str, Any] | None = None
    time_zone: Word | None = None


class GameKeys(Struct):
    name: str
    organizer_token: str


class ListedGame(Struct):
    name: str
    title: str
    ruleset: str
    cycle: int
    open_cycle: int | None
    ended: bool
    organizer_token: str | UnsetType = UNSET


class Games(Struct):
    host: bool
    games: list[ListedGame]


class BundledScenario(Struct):
    name: str
    title: str
    ruleset: str
    ruleset_title: str
    owners: int


class Scenarios(Struct):
    scenarios: list[BundledScenario]


@ROUTES.add("GET /api/games", "public")
async def games(call: Call) -> Games:
    """The games that are served. The host also gets their organizers' tokens."""
    await call.game_server.search()
    return Games(
        call.is_host, [_listed(game, call.is_host) for _, game in sorted(call.game_server.games.items())]
    )


@ROUTES.add("GET /api/scenarios", "public")
async def scenarios(call: Call) -> Scenarios:
    """The bundled scenarios."""
    return Scenarios(await asyncio.to_thread(_bundled, call.lang))


@ROUTES.add("POST /api/games", "host", status=201)
async def create(call: Call, body: NewGame) -> GameKeys:
    """Create a game from a bundled scenario, or from the one of `files` that `scenario` names."""
    scenario = await asyncio.to_thread(_scenario_of, body)
    name, seed = body.name.strip(), body.seed or None
    game = await create_once(call.game_server, name, scenario, seed, call.resend_key, body)
    return GameKeys(game.name, game.cards.organizer_token)


def _listed(game: LiveGame, for_the_host: bool) -> ListedGame:
    status, fixed = game.status, game.referee.game
    ended, token = status.open_cycle is None, game.cards.organizer_token if for_the_host else UNSET
    return ListedGame(game.name, fixed.title, fixed.ruleset, status.cycle, status.open_cycle, ended, token)


@cache
def _bundled(lang: Lang) -> list[BundledScenario]:
    listed = []
    for name, ruleset in bundled_names().items():
        tables = load_bundled(name).tables
        presenter = find_presenter(ruleset)
        owners = presenter.ruleset.owners(msgspec.convert(tables, presenter.ruleset.scenario_type))
        title = tables.get("name") or name
        listed.append(BundledScenario(name, title, ruleset, presenter.title.say(lang), len(owners)))
    return listed


def _scenario_of(body: NewGame) -> Scenario:
    name = body.scenario
    scenario = load_upload(name, body.files[name], body.files) if name in body.files else load_bundled(name)
    if body.calendar is not None:
        return scenario._replace(calendar=read_calendar(body.calendar))
    if body.time_zone and scenario.calendar is None:
        return scenario._replace(calendar=read_calendar({"time_zone": body.time_zone}))
    return scenario
