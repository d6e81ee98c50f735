"""One request: who asks, in which language, and the ways to answer without blocking the event loop."""

import asyncio
import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from aiohttp import web

from domain.event import ORGANIZER
from domain.language import ENGLISH, LANGUAGES, Lang, UserError
from domain.viewer import Viewer
from projections.game_view import GameView, sender_named, viewer_named
from replay.branch import PreparedBranch
from replay.history import RecordedHistory
from replay.limits import TooLarge
from server.access import NO_CARD, Card
from server.stores import Location, StoreError, reading
from server.web.delivery import Deliveries
from server.web.errors import Forbidden
from server.web.fair_queue import Ticket
from server.web.game_server import GameServer
from server.web.live_game import LiveGame
from server.web.replies import Reply
from server.web.routing import Encoded, encoded
from server.wording import TEXT
from server.writing.referee import Referee
from server.writing.requests import Origin, Request

P = ParamSpec("P")
T = TypeVar("T")

_BYTES_A_REQUEST = 1_000
_LANGUAGE = re.compile(rf"(?:^|,)\s*({'|'.join(LANGUAGES)})\b[^,;]*(?:;\s*q=([01](?:\.\d*)?))?")


def language_of(request: web.Request) -> Lang:
    asked = request.query.get("lang") or request.headers.get("Accept-Language", "")
    accepted = _LANGUAGE.findall(asked[:200].lower())
    best = max(accepted, key=lambda found: float(found[1] or 1), default=(ENGLISH, ""))
    return str(best[0])


@dataclass
class Call:
    request: web.Request
    game_server: GameServer
    lang: Lang
    is_host: bool

    @property
    def resend_key(self) -> str:
        return self.request.headers.get("Idempotency-Key", "")

    @property
    def may_upload(self) -> bool:
        return self.is_host

    async def content(self) -> bytes:
        limits = self.game_server.settings.limits
        limit = limits.upload_bytes if self.may_upload else limits.body_bytes
        content = bytearray()
        size = self.request.content_length or 0
        while size <= limit and (chunk := await self.request.content.readany()):
            content += chunk
            size = len(content)
        if size > limit:
            raise TooLarge(TEXT("web.request_too_large", limit=limit // 1000))
        return bytes(content)

    @property
    def asker(self) -> str:
        return f"address {self.request.remote}"

    @property
    def deliveries(self) -> Deliveries:
        return self.game_server.to_the_crowd


@dataclass
class GameCall(Call):
    game: LiveGame
    card: Card = NO_CARD

    @property
    def may_upload(self) -> bool:
        """An organizer may send a whole scenario, with its files, to amend a game."""
        path = self.request.path
        is_amending = path.endswith(("/amendments", "/amendments/preview")) or "/workshop/" in path
        return self.is_host or (is_amending and self.card.may_act_as("organizer"))

    async def content(self) -> bytes:
        content = await super().content()
        self.charge(len(content) // _BYTES_A_REQUEST)
        if self.card is not NO_CARD and self.card.id not in self.game.cards.valid:
            raise Forbidden(TEXT("web.card_just_revoked"))
        return content

    def charge(self, requests: int = 1) -> None:
        self.game_server.charge(self.card, self.request.remote, requests)

    async def write(self, request: Request, prepared: PreparedBranch | None = None) -> Reply:
        """The one way for a route to change a game. It honours the resend key, and the card's quota."""
        card = self.card
        origin = Origin(f"{card.role} card {card.id}", card.person, self.resend_key, card, self.lang)
        return await self.game.write(request, origin, self.ticket(droppable=False), prepared)

    @property
    def asker(self) -> str:
        # Standard cards have the same ids in every game.
        return super().asker if self.card is NO_CARD else f"card {self.card.id} of {self.game.name}"

    @property
    def deliveries(self) -> Deliveries:
        return super().deliveries if self.card is NO_CARD else self.game_server.to_cards

    def ticket(self, droppable: bool = True) -> Ticket:
        """For the game's queue, where each card has a turn and the whole crowd one. Never drop a write."""
        limits = self.game_server.settings.limits
        group = "crowd" if self.card is NO_CARD else self.asker
        ticket = Ticket(group, self.asker, limits.jobs_an_asker, limits.jobs_a_game)
        return ticket._replace(is_gone=self._has_hung_up) if droppable else ticket

    def _has_hung_up(self) -> bool:
        transport = self.request.transport
        return transport is None or transport.is_closing()

    def viewer(self, typed: str = "") -> Viewer:
        """The card's own, or one that knows no more."""
        if not typed:
            return self.card.viewer
        viewer = viewer_named(self.game.referee.game, typed)
        is_within = not viewer.sees_all and set(viewer.owners) <= set(self.card.owners)
        if not (is_within or self.card.may_act_as("desk") or self.game.status.open_cycle is None):
            raise Forbidden(TEXT("web.view_forbidden"))
        if viewer.sees_all and not self.card.may_act_as("desk"):
            return self.card.viewer  # The end discloses the game, but not the organizer's notes.
        return viewer

    def sender(self, typed: str = "") -> str:
        """Whom the card acts for."""
        card = self.card
        if not typed and card.role != "organizer" and len(card.owners) != 1:
            raise UserError(TEXT("web.which_owner"))
        sender = sender_named(self.game.referee.game, typed or next(iter(card.owners), ORGANIZER))
        if sender not in card.owners and not card.may_act_as("organizer" if sender == ORGANIZER else "desk"):
            raise Forbidden(TEXT("web.owner_forbidden", sender=sender))
        return sender

    async def quick(
        self,
        viewer: Viewer,
        read: Callable[Concatenate[GameView, P], T],
        *args: P.args,
        **named: P.kwargs,
    ) -> Encoded[T]:
        """The JSON of `read(view, ...)`, worked out in the game's queue. Its arguments must hash."""
        job = partial(_encoded, viewer, self.lang, read, args, named)
        key = (read, viewer, self.lang, args, *named.items())
        return await self.in_turn(key, lambda referee: job(referee.history))

    async def in_turn(self, key: Hashable, read: Callable[[Referee], T]) -> T:
        """Any short reading, in the game's queue. Those who give the same key share it."""
        return await self.game.answers.get(key, partial(self.game.run, read, self.ticket()))

    async def slow(
        self,
        viewer: Viewer,
        read: Callable[Concatenate[GameView, P], T],
        *args: P.args,
        **named: P.kwargs,
    ) -> Encoded[T]:
        """The same in a worker process, for whatever grows with the game. `read` is a module's function."""
        job = partial(_encoded, viewer, self.lang, read, args, named)
        return await self.apart((read, viewer, self.lang, args, *named.items()), job)

    async def apart(self, key: Hashable, job: Callable[[RecordedHistory], T]) -> T:
        """Any job, in a worker process. Those who give the same key share it."""
        if lost := self.game.troubles.get("file"):  # A worker would open whatever bears the file's name.
            raise StoreError(lost.message)
        return await self.game.answers.get(
            key, partial(self.in_worker, partial(_on_history, self.game.location, job))
        )

    def in_worker(
        self, job: Callable[[], T], key: Hashable = None, droppable: bool = True
    ) -> asyncio.Future[T]:
        """In the process that serves this card's role, where each game has a turn."""
        ticket = self.ticket(droppable)._replace(group=self.game.name)
        return self.game_server.workers.serving(self.card).run(job, ticket, key)


def recorded(view: GameView) -> RecordedHistory:
    assert isinstance(view.history, RecordedHistory)
    return view.history


def _encoded(
    viewer: Viewer,
    lang: Lang,
    read: Callable[..., T],
    args: tuple[object, ...],
    named: dict[str, object],
    history: RecordedHistory,
) -> Encoded[T]:
    """Encoded at once: an answer may share parts with the state, which the next job changes."""
    return encoded(read(GameView(history, viewer, lang), *args, **named))


def _on_history(location: Location, job: Callable[[RecordedHistory], T]) -> T:
    with reading(location) as history:
        return job(history)
