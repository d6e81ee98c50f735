"""Creating a served game, once for each resend key."""

import asyncio
from collections.abc import Sequence
from contextlib import closing, suppress

from domain.language import NotFound, UserError
from domain.scenario import Scenario
from replay.log import OffLogKey
from server.stores import Location, open_log
from server.web.game_server import GameServer
from server.web.live_game import LiveGame
from server.writing import resends


async def create_once(
    game_server: GameServer, name: str, scenario: Scenario, seed: str | None, key: str, request: object
) -> LiveGame:
    """The key is stored with the game's first events, so any server that has the game knows it."""
    if not key:
        return await game_server.create(name, scenario, seed)
    slot = resends.slot_for("\0create", key)
    if earlier := await _created_before(game_server, name, slot, request):
        return earlier
    try:
        return await game_server.create(name, scenario, seed, {slot: resends.entry_for(request, 0, 0)})
    except UserError:
        # The same request may have been stored meanwhile, here or on another server.
        if earlier := await _created_before(game_server, name, slot, request):
            return earlier
        raise


async def _created_before(
    game_server: GameServer, name: str, slot: OffLogKey, request: object
) -> LiveGame | None:
    await game_server.search()
    # A game whose store is failing must not keep the host from creating another.
    games = [game for game in game_server.games.values() if "store" not in game.troubles]
    if holder := await asyncio.to_thread(_holder_of, games, slot, request):
        return holder
    # A server that was given some games of a database does not look for the others.
    location = game_server.place_for(name)
    if location.url is None or not await asyncio.to_thread(_holds, location, slot, request):
        return None
    async with game_server.opening:
        return game_server.games.get(name) or await game_server.admit(location)


def _holds(location: Location, slot: OffLogKey, request: object) -> bool:
    with suppress(NotFound), closing(open_log(location)) as log:
        return resends.recall(log, slot, request) is not None
    return False


def _holder_of(games: Sequence[LiveGame], slot: OffLogKey, request: object) -> LiveGame | None:
    return next((game for game in games if resends.recall(game.store, slot, request)), None)
