"""Running a game: the overview, the clock, and closing cycles."""

from typing import Annotated

import msgspec
from msgspec import Meta

from domain.decide import advance_refusal
from domain.language import Lang
from domain.viewer import THE_ORGANIZER
from projections.game_view import GameView
from projections.presenter import Json
from projections.report import owner_report
from server.access import NO_CARD
from server.web.call import GameCall
from server.web.routing import GAME, Body, Number, Query, Routes, Word
from server.writing import requests
from server.writing.clock_settings import MAX_MINUTES_AHEAD
from server.writing.referee import Referee

ROUTES = Routes()


class WhichCycle(Query, frozen=True, kw_only=True):
    cycle: Number | None = None


class Advance(Body, frozen=True):
    dice: tuple[Number, ...] = ()
    cycle: Number | None = None


class ClockAction(Body, frozen=True):
    action: requests.ClockAction
    minutes: Annotated[int, Meta(ge=1, le=MAX_MINUTES_AHEAD)] | None = None
    deadline: int | Word | None = None


@ROUTES.add(f"GET {GAME}/overview", "desk", "owners alerts open_disputes errors advance_refusal spectators")
async def overview(call: GameCall) -> bytes:
    """Who is silent or short of something, what awaits a ruling, and what has failed."""
    game, lang = call.game, call.lang
    connected = {owner for card in game.broadcaster.by_card for owner in card.owners}
    spectators = game.broadcaster.by_card[NO_CARD]

    def job(referee: Referee) -> bytes:
        troubles = filter(None, [game.clock_runner.trouble(), *game.troubles.copy().values()])
        # One cause may stop several things, and is told once.
        by_message = {trouble.message.say(lang): trouble for trouble in reversed([*troubles])}
        errors = [trouble._asdict() | {"message": told} for told, trouble in reversed(by_message.items())]
        return msgspec.json.encode(
            _overview(referee, connected, lang) | {"errors": errors, "spectators": spectators}
        )

    return await game.run(job, call.ticket())


@ROUTES.add(f"GET {GAME}/reports", "desk", "reports")
async def reports(call: GameCall, query: WhichCycle) -> bytes:
    """Every owner's report."""
    return await call.slow(THE_ORGANIZER, _reports, query.cycle)


@ROUTES.add(f"POST {GAME}/advance", "organizer", "cycle open_cycle events unused_dice")
async def advance(call: GameCall, body: Advance) -> bytes:
    """Close the open cycle; given `cycle`, only if it is that one. Table dice are used first."""
    return (await call.write(requests.Advance(body.dice, body.cycle))).json


@ROUTES.add(f"POST {GAME}/clock", "organizer", "state deadline remaining cycle_minutes why message")
async def clock(call: GameCall, body: ClockAction) -> Json:
    """Start, pause, resume, hold, extend or set the clock."""
    await call.write(requests.ChangeClock(body.action, body.minutes, body.deadline))
    return call.game.status.clock.json(call.lang)


def _overview(referee: Referee, connected: set[str], lang: Lang) -> Json:
    game, presenter = referee.game, referee.history.presenter
    shortages = list(presenter.shortages(game))
    refusal = advance_refusal(presenter.ruleset, game)
    return {
        "owners": [
            {
                "code": code,
                "last_heard": game.last_heard.get(code),
                "silent": not game.ended and game.last_heard.get(code) != game.cycle,
                "waiting": len(presenter.waiting(game, code, lang)),
                "shortages": [presenter.word(good, lang) for owner, good in shortages if owner == code],
                "connected": code in connected,
            }
            for code in (owner.code for owner in game.owners)
        ],
        "alerts": [
            {"owner": owner, "message": message}
            for owner, message in presenter.alerts(game, referee.environment.now(), lang)
        ],
        "open_disputes": [
            {"number": number, **msgspec.structs.asdict(dispute)}
            for number, dispute in game.open_disputes.items()
        ],
        "advance_refusal": refusal and refusal.say(lang),
        "receipts": game.receipts,
    }


def _reports(view: GameView, cycle: int | None) -> Json:
    return {
        "reports": [
            {"owner": owner.code, "document": owner_report(view.history, owner.code, cycle, view.lang)}
            for owner in view.history.game.owners
        ]
    }
