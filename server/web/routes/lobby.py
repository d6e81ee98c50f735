"""Listing and creating games."""

import asyncio
from functools import cache
from typing import Any

import msgspec

from domain.calendar_table import read_calendar
from domain.event import ORGANIZER
from domain.language import Lang
from domain.scenario import Scenario
from projections.presenter import Json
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


@ROUTES.add("GET /api/games", "public", "host games")
async def games(call: Call) -> Json:
    """The games that are served. The host also gets their organizers' tokens."""
    await call.game_server.search()
    return {
        "host": call.is_host,
        "games": [
            _listed(game) | (_keys_to(game) if call.is_host else {})
            for _, game in sorted(call.game_server.games.items())
        ],
    }


@ROUTES.add("GET /api/scenarios", "public", "scenarios")
async def scenarios(call: Call) -> Json:
    """The bundled scenarios."""
    return {"scenarios": await asyncio.to_thread(_bundled, call.lang)}


@ROUTES.add("POST /api/games", "host", "name organizer_token", status=201)
async def create(call: Call, body: NewGame) -> Json:
    """Create a game from a bundled scenario, or from the one of `files` that `scenario` names."""
    scenario = await asyncio.to_thread(_scenario_of, body)
    name, seed = body.name.strip(), body.seed or None
    return _keys_to(await create_once(call.game_server, name, scenario, seed, call.resend_key, body))


def _listed(game: LiveGame) -> Json:
    status, fixed = game.status, game.referee.game
    return {
        "name": game.name,
        "title": fixed.title,
        "ruleset": fixed.ruleset,
        "cycle": status.cycle,
        "open_cycle": status.open_cycle,
        "ended": status.open_cycle is None,
    }


def _keys_to(game: LiveGame) -> Json:
    return {"name": game.name, "organizer_token": game.cards.token_of(game.cards.standard[ORGANIZER])}


@cache
def _bundled(lang: Lang) -> list[Json]:
    listed = []
    for name, ruleset in bundled_names().items():
        tables = load_bundled(name).tables
        presenter = find_presenter(ruleset)
        owners = presenter.ruleset.owners(msgspec.convert(tables, presenter.ruleset.scenario_type))
        listed.append(
            {
                "name": name,
                "title": tables.get("name") or name,
                "ruleset": ruleset,
                "ruleset_title": presenter.title.say(lang),
                "owners": len(owners),
            }
        )
    return listed


def _scenario_of(body: NewGame) -> Scenario:
    name = body.scenario
    scenario = load_upload(name, body.files[name], body.files) if name in body.files else load_bundled(name)
    if body.calendar is not None:
        return scenario._replace(calendar=read_calendar(body.calendar))
    if body.time_zone and scenario.calendar is None:
        return scenario._replace(calendar=read_calendar({"time_zone": body.time_zone}))
    return scenario
