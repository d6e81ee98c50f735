"""One request: who asks, in which language, and the ways to answer without blocking the event loop."""

import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

import msgspec
from aiohttp import web

from domain.event import ORGANIZER
from domain.language import Lang, UserError
from domain.viewer import Viewer
from projections.game_view import GameView, sender_named, viewer_named
from replay.history import RecordedHistory
from replay.limits import TooLarge
from server.access import NO_CARD, Card
from server.stores import Location, reading
from server.web.errors import Forbidden
from server.web.game_server import GameServer
from server.web.live_game import LiveGame
from server.web.workers import Worker

P = ParamSpec("P")
T = TypeVar("T")

_BYTES_A_REQUEST = 1_000
_LANGUAGE = re.compile(r"(?:^|,)\s*(en|fr)\b[^,;]*(?:;\s*q=([01](?:\.\d*)?))?")


def language_of(request: web.Request) -> Lang:
    asked = request.query.get("lang") or request.headers.get("Accept-Language", "")
    accepted = _LANGUAGE.findall(asked[:200].lower())
    best = max(accepted, key=lambda found: float(found[1] or 1), default=("en", ""))
    return "fr" if best[0] == "fr" else "en"


@dataclass
class Call:
    request: web.Request
    game_server: GameServer
    lang: Lang
    is_host: bool

    async def content(self) -> bytes:
        limits = self.game_server.settings.limits
        limit = limits.upload_bytes if self.is_host else limits.body_bytes
        content = bytearray()
        size = self.request.content_length or 0
        while size <= limit and (chunk := await self.request.content.readany()):
            content += chunk
            size = len(content)
        if size > limit:
            raise TooLarge(
                f"a request holds {limit // 1000} KB at most", f"une requête fait au plus {limit // 1000} Ko"
            )
        return bytes(content)


@dataclass
class GameCall(Call):
    game: LiveGame
    card: Card = NO_CARD

    async def content(self) -> bytes:
        content = await super().content()
        self.charge(len(content) // _BYTES_A_REQUEST)
        if self.card is not NO_CARD and self.card.id not in self.game.cards.valid:
            raise Forbidden("this card has just been revoked", "cette carte vient d'être révoquée")
        return content

    def charge(self, requests: int = 1) -> None:
        self.game_server.charge(self.card, self.request.remote, requests)

    @property
    def access(self) -> str:
        """How the log names a command that came with this card."""
        return f"{self.card.role} card {self.card.id}"

    @property
    def worker(self) -> Worker:
        return (
            self.game_server.staff_worker if self.card.may_act_as("desk") else self.game_server.crowd_worker
        )

    def viewer(self, typed: str = "") -> Viewer:
        """The card's own, or one that knows no more."""
        if not typed:
            return self.card.viewer
        viewer = viewer_named(self.game.referee.game, typed)
        is_within = not viewer.sees_all and set(viewer.owners) <= set(self.card.owners)
        if not (is_within or self.card.may_act_as("desk") or self.game.status.open_cycle is None):
            raise Forbidden("your card does not show that view", "votre carte ne donne pas accès à cette vue")
        if viewer.sees_all and not self.card.may_act_as("desk"):
            return self.card.viewer  # The end discloses the game, but not the organizer's notes.
        return viewer

    def sender(self, typed: str = "") -> str:
        """Whom the card acts for."""
        card = self.card
        if not typed and card.role != "organizer" and len(card.owners) != 1:
            raise UserError(
                "say for which owner, with `owner`", "précisez pour quel propriétaire, avec `owner`"
            )
        sender = sender_named(self.game.referee.game, typed or next(iter(card.owners), ORGANIZER))
        if sender not in card.owners and not card.may_act_as("organizer" if sender == ORGANIZER else "desk"):
            raise Forbidden(f"your card does not act for {sender}", f"votre carte n'agit pas pour {sender}")
        return sender

    async def quick(
        self,
        viewer: Viewer,
        read: Callable[Concatenate[GameView, P], object],
        *args: P.args,
        **named: P.kwargs,
    ) -> bytes:
        """The JSON of `read(view, ...)`, worked out in the game's lane. Its arguments must hash."""
        game = self.game
        job = partial(_encoded, viewer, self.lang, read, args, named)
        key = (read, viewer, self.lang, args, *named.items())
        return await game.shared(key, lambda: game.run(lambda referee: job(referee.history)))

    async def slow(
        self,
        viewer: Viewer,
        read: Callable[Concatenate[GameView, P], object],
        *args: P.args,
        **named: P.kwargs,
    ) -> bytes:
        """The same in a worker process, for whatever grows with the game. `read` is a module's function."""
        job = partial(_encoded, viewer, self.lang, read, args, named)
        return await self.apart((read, viewer, self.lang, args, *named.items()), job)

    async def apart(self, key: Hashable, job: Callable[[RecordedHistory], T]) -> T:
        """Any job, in a worker process. Those who give the same key share it."""
        return await self.game.shared(
            key, lambda: self.worker.run(partial(_on_history, self.game.location, job))
        )


def recorded(view: GameView) -> RecordedHistory:
    assert isinstance(view.history, RecordedHistory)
    return view.history


def _encoded(
    viewer: Viewer,
    lang: Lang,
    read: Callable[..., object],
    args: tuple[object, ...],
    named: dict[str, object],
    history: RecordedHistory,
) -> bytes:
    """Encoded at once: an answer may share parts with the state, which the next job changes."""
    return msgspec.json.encode(read(GameView(history, viewer, lang), *args, **named))


def _on_history(location: Location, job: Callable[[RecordedHistory], T]) -> T:
    with reading(location) as history:
        return job(history)
