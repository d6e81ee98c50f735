"""The server about itself."""

import asyncio
from functools import cache
from typing import Literal

from aiohttp import web
from msgspec import Struct

from projections.presenter import Json
from server.web.call import Call
from server.web.openapi import description
from server.web.routes import all_routes
from server.web.routing import Routes

ROUTES = Routes()
_COUNTERS = ("events", "frames", "stalled_readers", "computations")


class Health(Struct):
    status: Literal["ok", "degraded"]
    games: int
    time: int


@ROUTES.add("GET /api/health", "public")
async def health(call: Call) -> Health:
    """Whether the server is up. It is `degraded` while a store cannot be read or written."""
    game_server = call.game_server
    now = game_server.settings.environment.now()
    return Health("degraded" if game_server.store_watch.is_degraded else "ok", len(game_server.games), now)


@ROUTES.add("GET /api/metrics", "host", "text/plain")
async def metrics(call: Call) -> web.Response:
    """Counters and gauges, in the text format of Prometheus."""
    game_server = call.game_server
    games = game_server.games.values()
    gauges = {
        "games": len(games),
        "games_in_trouble": sum(
            bool(game.troubles) or game.status.clock.needs_the_organizer for game in games
        ),
        "sockets": game_server.sockets,
        "worker_jobs": sum(worker.queue.count_waiting() for worker in game_server.workers),
        "unread_bytes": game_server.to_cards.held_bytes + game_server.to_the_crowd.held_bytes,
    }
    lines = [
        *(f"# TYPE wargame_{name} gauge\nwargame_{name} {value}" for name, value in gauges.items()),
        *(
            f"# TYPE wargame_{name}_total counter\nwargame_{name}_total {game_server.counts[name]}"
            for name in _COUNTERS
        ),
        "# TYPE wargame_requests_total counter",
        *(
            f'wargame_requests_total{{method="{method}",route="{route}",status="{status}"}} {count}'
            for (method, route, status), count in sorted(game_server.answered.items())
        ),
    ]
    return web.Response(text="\n".join(lines) + "\n")


@ROUTES.add("GET /api/openapi.json", "public")
async def openapi(call: Call) -> Json:
    """This description."""
    return await asyncio.to_thread(_description)


@cache
def _description() -> Json:
    return description(all_routes())
