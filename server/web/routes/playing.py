"""Sending orders, and what helps to write them."""

from typing import Annotated

from msgspec import Meta, Struct

from domain.event import ORGANIZER
from domain.language import LANGUAGES
from domain.moments import past_moment
from domain.viewer import THE_PUBLIC, viewer_of
from projections.document import Document
from projections.game_view import GameView
from projections.page_forms import PageForm
from projections.presenter import Pointing
from projections.report import owner_report
from projections.scene import Spot
from replay import answers
from replay.plan import Plan, plan
from server.web.call import GameCall
from server.web.errors import Forbidden
from server.web.routing import GAME, Body, Encoded, Number, Query, Routes, Word, encoded
from server.wording import TEXT
from server.writing.referee import Referee
from server.writing.requests import Send

ROUTES = Routes()
_ORDERS = "\0"

Coordinate = Annotated[float, Meta(ge=-1e9, le=1e9)]


class ForOwner(Query, frozen=True, kw_only=True):
    owner: Word = ""


class WhichReport(ForOwner, frozen=True, kw_only=True):
    cycle: Number | None = None


class Tapped(ForOwner, frozen=True, kw_only=True):
    piece: Word = ""
    target: Word = ""
    board: Word = ""
    x: Coordinate = 0
    y: Coordinate = 0
    place: Word = ""


class TappedPoint(Query, frozen=True, kw_only=True):
    x: Coordinate
    y: Coordinate
    board: Word = ""
    place: Word = ""


class Transmission(Body, frozen=True):
    text: str
    owner: Word = ""
    dice: tuple[Number, ...] = ()
    handed_in: Word | None = None
    note: str = ""


class DraftAndTap(Body, frozen=True):
    """The draft has no markers. The other keys are those of `Tapped`."""

    text: str = ""
    owner: Word = ""
    piece: Word = ""
    target: Word = ""
    board: Word = ""
    x: Coordinate = 0
    y: Coordinate = 0
    place: Word = ""


class SuggestedLine(Struct):
    label: str
    text: str


class Suggestions(Struct):
    suggestions: list[SuggestedLine]


class Framing(Struct):
    """The lines around the orders. `openings` and `endings` are `before` and `after` in each language."""

    before: str
    after: str
    endings: list[str]
    openings: list[str]


class EditorHelp(Struct):
    owner: str
    frame: Framing
    keys: list[SuggestedLine]
    waiting: list[SuggestedLine]
    prompts: list[SuggestedLine]


class WrittenPoint(Struct):
    text: str


class PageForms(Struct):
    owner: str
    forms: list[PageForm]


@ROUTES.add(f"POST {GAME}/transmissions", "player", takes_text=True)
async def transmit(call: GameCall, query: ForOwner, body: Transmission) -> Encoded[answers.Answer]:
    """Record a transmission, and answer each line."""
    request = Send(_sender(call, query, body), body.text, body.dice, body.handed_in or None, body.note)
    return (await call.write(request)).json


@ROUTES.add(f"POST {GAME}/check", "player", takes_text=True)
async def check(call: GameCall, query: ForOwner, body: Transmission) -> Encoded[answers.Answer]:
    """Answer each line as far as the first throw, and store nothing."""
    sender = _sender(call, query, body)

    def job(referee: Referee) -> Encoded[answers.Answer]:
        history, now = referee.history, referee.environment.now()
        handed_in = past_moment(body.handed_in, history.game.time_zone, now) if body.handed_in else None
        sent = answers.check(history, sender, body.text, now, call.card.person, handed_in)
        return encoded(answers.answer(history, sent, call.lang))

    return await call.game.run(job, call.ticket())


@ROUTES.add(f"POST {GAME}/plan", "player", takes_text=True)
async def plan_draft(call: GameCall, query: ForOwner, body: DraftAndTap) -> Encoded[Plan]:
    """Carry out a draft on a copy, and suggest what a tap can add to it. Nothing is stored."""
    sender = call.sender(body.owner or query.owner)

    def job(referee: Referee) -> Encoded[Plan]:
        now = referee.environment.now()
        return encoded(plan(referee.history, sender, body.text, _pointing(body), now, call.lang))

    return await call.game.run(job, call.ticket())


@ROUTES.add(f"GET {GAME}/editor", "player")
async def editor(call: GameCall, query: ForOwner) -> Encoded[EditorHelp]:
    """The frame of a transmission, the keyboard's keys, the orders that wait, and the answers awaited."""
    sender = call.sender(query.owner)
    return await call.quick(viewer_of(sender), _editor, sender)


@ROUTES.add(f"GET {GAME}/forms", "player")
async def forms(call: GameCall, query: ForOwner) -> Encoded[PageForms]:
    """Each order that the owner may give, as a form to fill in."""
    sender = call.sender(query.owner)
    return await call.quick(viewer_of(sender), _forms, sender)


@ROUTES.add(f"GET {GAME}/point", "player")
async def point(call: GameCall, query: TappedPoint) -> Encoded[WrittenPoint]:
    """A point of the scene, as an order gives it."""
    return await call.quick(THE_PUBLIC, _written_point, Spot(query.board, query.x, query.y, query.place))


@ROUTES.add(f"GET {GAME}/compose", "player")
async def compose(call: GameCall, query: Tapped) -> Encoded[Suggestions]:
    """Whole lines for what was tapped on the map."""
    sender = call.sender(query.owner)
    return await call.quick(viewer_of(sender), _composed, sender, _pointing(query))


@ROUTES.add(f"GET {GAME}/report", "player")
async def report(call: GameCall, query: WhichReport) -> Encoded[Document]:
    """An owner's report, by default on the last cycle that closed."""
    owner = call.sender(query.owner)
    return await call.slow(viewer_of(owner), _report, owner, query.cycle)


def _sender(call: GameCall, query: ForOwner, body: Transmission) -> str:
    sender = call.sender(body.owner or query.owner)
    if (body.dice or body.handed_in or body.note) and not call.card.may_act_as("desk"):
        raise Forbidden(TEXT("web.desk_only"))
    return sender


def _pointing(tap: Tapped | DraftAndTap) -> Pointing:
    spot = Spot(tap.board, tap.x, tap.y, tap.place) if tap.board or tap.place else None
    return Pointing(tap.piece, spot, tap.target)


def _editor(view: GameView, sender: str) -> EditorHelp:
    game, presenter, lang = view.history.game, view.presenter, view.lang
    frames = {each: presenter.frame([_ORDERS], each).partition(_ORDERS) for each in LANGUAGES}
    before, _, after = frames[lang]
    endings = [ending.strip() for _, _, ending in frames.values() if ending]
    openings = [opening.strip() for opening, _, _ in frames.values() if opening]
    keys = [SuggestedLine(*key) for key in presenter.keys(game, sender, lang)]
    waiting = (
        []
        if sender == ORGANIZER or game.ended
        else [SuggestedLine(*line) for line in presenter.waiting(game, sender, lang)]
    )
    prompts = _composed(view, sender, Pointing()).suggestions
    frame = Framing(before.strip(), after.strip(), endings, openings)
    return EditorHelp(sender, frame, keys, waiting, prompts)


def _forms(view: GameView, sender: str) -> PageForms:
    return PageForms(sender, view.presenter.page_forms(view.history.game, sender, view.lang))


def _written_point(view: GameView, spot: Spot) -> WrittenPoint:
    return WrittenPoint(view.presenter.written_point(view.history.game, spot))


def _composed(view: GameView, sender: str, pointing: Pointing) -> Suggestions:
    lines = view.presenter.compose(view.history.game, sender, pointing, view.lang)
    return Suggestions([SuggestedLine(*line) for line in lines])


def _report(view: GameView, owner: str, cycle: int | None) -> Document:
    return owner_report(view.history, owner, cycle, view.lang)
