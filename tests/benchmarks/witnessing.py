"""What sixty witnesses on loopback add to a close."""

import asyncio
import time
from contextlib import AsyncExitStack
from statistics import median

from tests.benchmarks.measuring import Row
from tests.support.cli import succeeds
from tests.support.serving import Client, client_session, hill, new_game, running, tokens_of
from tests.support.witnesses import witnessing

WITNESSES, _ROUNDS, _MOST_MILLISECONDS = 60, 9, 300


def witnesses(folder):
    owners = [f"p{number}" for number in range(WITNESSES)]
    games = [new_game(folder, hill(owners), name, seed=None) for name in ("witnessed", "alone")]
    with running("serve", *(game.game for game in games)) as server:
        witnessed, alone = asyncio.run(_measure(server, games, owners, folder))
    assert succeeds("audit", games[0].game, "--json").json["draws"]["witnessed"] == _ROUNDS
    yield Row(
        f"What {WITNESSES} witnesses add to a close, against its limit",
        witnessed - alone,
        _MOST_MILLISECONDS,
        "ms",
        1,
    )


async def _measure(server, games, owners, folder):
    tokens, times = [tokens_of(game) for game in games], ([], [])
    async with client_session() as session, AsyncExitStack() as stack:
        for owner in owners:
            await stack.enter_async_context(
                witnessing(server.url, tokens[0][owner], folder / owner, "witnessed")
            )
        for _ in range(_ROUNDS):
            for game, cards, taken in zip(games, tokens, times, strict=True):
                await asyncio.sleep(2)  # The witnesses check the last close, all on this one core.
                start = time.perf_counter()
                assert (
                    await Client(session, server.url, game=game.name).post("advance", cards["organizer"], {})
                ).status == 200
                taken.append(1000 * (time.perf_counter() - start))
    return map(median, times)
