"""A game's scenario, and its amendments."""

import asyncio
from functools import partial
from typing import Annotated, Any

from msgspec import Meta, Struct

from domain.language import Lang, UserError
from domain.scenario import Scenario, read_scenario
from domain.viewer import THE_ORGANIZER
from projections.amendments_known import KnownAmendment, amendments_known
from projections.game_view import GameView
from projections.scenario_data import scenario_data
from replay.amending.outcome import Amended, amended_between, preview
from replay.amending.proposals import Proposal, prepare_amendment
from replay.amending.scenarios import (
    closing_position,
    edition_in_force,
    scenario_in_force,
    version_of,
)
from replay.history import RecordedHistory
from server.registry import find_presenter
from server.scenarios import load_upload
from server.web.call import GameCall, recorded
from server.web.routing import GAME, Body, Encoded, Number, Query, Routes, Viewed, Word, encoded
from server.wording import TEXT
from server.writing.requests import AmendScenario
from server.writing.resends import fingerprint_of

ROUTES = Routes()


class AsOf(Query, frozen=True, kw_only=True):
    cycle: Number | None = None


class Edited(Body, frozen=True):
    """The edited scenario is `tables`, or else the one of `files` that `scenario` names."""

    reason: str
    tables: dict[str, Any] | None = None
    scenario: Word = ""
    files: dict[Word, bytes] = {}
    since: Number | None = None
    retire: Annotated[tuple[Word, ...], Meta(max_length=1000)] = ()
    version: Word = ""


class GameScenario(Struct):
    """`tables` has the keys of a scenario file. `amendments` is a count."""

    ruleset: str
    version: str
    amendments: int
    retired: tuple[str, ...]
    tables: dict[str, Any]


class Amendments(Struct):
    amendments: list[KnownAmendment]


@ROUTES.add(f"GET {GAME}/scenario", "organizer")
async def game_scenario(call: GameCall, query: AsOf) -> Encoded[GameScenario]:
    """The scenario as amended; with `cycle`, one that starts as that cycle closed."""
    return await call.slow(THE_ORGANIZER, _game_scenario, query.cycle)


@ROUTES.add(f"GET {GAME}/amendments", "public")
async def amendments(call: GameCall, query: Viewed) -> Encoded[Amendments]:
    """The amendments in force, with the changes that the viewer may know."""
    return await call.slow(call.viewer(query.viewer), _amendments)


@ROUTES.add(f"POST {GAME}/amendments/preview", "organizer")
async def preview_amendment(call: GameCall, body: Edited) -> Encoded[Amended]:
    """What an amendment would change. Nothing is stored."""
    proposal = await asyncio.to_thread(_proposal_of, body)
    key = (_previewed, call.lang, await asyncio.to_thread(fingerprint_of, proposal))
    return await call.apart(key, partial(_previewed, proposal, call.lang))


@ROUTES.add(f"POST {GAME}/amendments", "organizer", status=201)
async def amend(call: GameCall, body: Edited) -> Encoded[Amended]:
    """Record an amendment. With a preview's `version`, it is refused if another has come since."""
    proposal, prepared = await asyncio.to_thread(_proposal_of, body), None
    if proposal.since is not None:
        nonce = call.game.referee.environment.random_bytes(16)
        prepared = await call.apart(nonce, partial(prepare_amendment, proposal=proposal, nonce=nonce))
    positions = (await call.write(AmendScenario(proposal), prepared)).positions
    return await call.slow(THE_ORGANIZER, _amended, positions[0], positions[-1])


def _proposal_of(body: Edited) -> Proposal:
    return Proposal.of(_scenario_of(body), body.reason, body.since, body.retire, body.version)


def _scenario_of(body: Edited) -> Scenario:
    def attached(wanted: str) -> bytes:
        if wanted not in body.files:
            raise UserError(TEXT("scenarios.attachment_missing", wanted=wanted))
        return body.files[wanted]

    if (body.tables is None) == (body.scenario not in body.files):
        raise UserError(TEXT("web.tables_or_file"))
    if body.tables is None:
        return load_upload(body.scenario, body.files[body.scenario], body.files)
    return read_scenario(body.tables, lambda name: find_presenter(name).ruleset, attached)


def _game_scenario(view: GameView, cycle: int | None) -> GameScenario:
    history, game = recorded(view), view.history.game
    scenario = scenario_in_force(history) if cycle is None else closing_position(history, cycle)
    tables = scenario_data(history.presenter, scenario.tables, scenario.calendar)
    version = version_of(edition_in_force(history))
    return GameScenario(game.ruleset, version, game.amendments, game.retired, tables)


def _amendments(view: GameView) -> Amendments:
    return Amendments(amendments_known(view))


def _previewed(proposal: Proposal, lang: Lang, history: RecordedHistory) -> Encoded[Amended]:
    return encoded(preview(history, proposal, lang))


def _amended(view: GameView, first: int, last: int) -> Amended:
    return amended_between(recorded(view), first, last, view.lang)
