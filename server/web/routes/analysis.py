"""The game in figures, and its exports. All of it grows with the game, so a worker process works it out."""

from functools import partial
from urllib.parse import quote

from aiohttp import web

from projections.analysis import Analysis, analyse, pieces
from server.export import Format
from server.export.download import download
from server.web.call import GameCall
from server.web.errors import Forbidden
from server.web.routing import GAME, Encoded, Routes, Viewed, Word
from server.wording import TEXT

ROUTES = Routes()


class OnePiece(Viewed, frozen=True, kw_only=True):
    piece: Word


class InFormat(Viewed, frozen=True, kw_only=True):
    format: Format = "csv"


@ROUTES.add(f"GET {GAME}/analysis", "public")
async def analysis(call: GameCall, query: Viewed) -> Encoded[Analysis]:
    """The JSON of `wargame analyse`."""
    return await call.slow(call.viewer(query.viewer), analyse)


@ROUTES.add(f"GET {GAME}/analysis/piece", "public")
async def piece_history(call: GameCall, query: OnePiece) -> Encoded[pieces.PieceHistory]:
    """The history of one piece, by its code or name."""
    return await call.slow(call.viewer(query.viewer), pieces.piece_history, query.piece)


@ROUTES.add(f"GET {GAME}/export", "public", "application/octet-stream")
async def export(call: GameCall, query: InFormat) -> web.Response:
    """A file of `wargame export`; a folder is zipped. Until the game ends, the archive is the organizer's."""
    viewer = call.viewer(query.viewer)
    has_ended = call.game.status.open_cycle is None
    if query.format == "archive" and not (has_ended or call.card.may_act_as("organizer")):
        raise Forbidden(TEXT("web.archive_is_secret"))
    asked = viewer, call.lang, query.format
    file = await call.apart((download, *asked), partial(download, *asked))
    disposition = f"attachment; filename*=UTF-8''{quote(call.game.name + file.ending, safe='')}"
    return web.Response(
        body=file.content, content_type=file.media_type, headers={"Content-Disposition": disposition}
    )
