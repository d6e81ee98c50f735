"""A player's report and a receipt, while hundreds of anonymous requests for analyses are waiting."""

import asyncio
import re
import time
from itertools import count, cycle
from statistics import median

from server.stores import Location
from server.stores.copying import copy_game
from tests.benchmarks.measuring import Row
from tests.benchmarks.workloads import weekend_file
from tests.support.serving import Client, client_session, running, tokens_of

WAITING = 500
_SPARE = 20
_ROUNDS, _SAMPLES = 3, 15
_ORDERS = "DEBUT\n31 ENERGIE 1\n31 ANNULER ENERGIE\nFIN-TRANSMISSION"


def crowding(folder):
    location = Location(str(folder / "crowding.db"))
    copy_game(weekend_file(folder), location)
    with running("serve", location.game) as server:
        idle, crowded = asyncio.run(_measure(server, location))
    for name in ("A receipt", "A report"):
        measure = f"{name} with {WAITING} analyses waiting, against idle"
        yield Row(measure, median(crowded[name]), median(idle[name]), "ms", 3)


async def _measure(server, location):
    tokens, numbers = tokens_of(location), count()
    players = cycle(token for owner, token in tokens.items() if owner != "organizer")
    idle, crowded = ({"A receipt": [], "A report": []} for _ in range(2))
    async with client_session() as session:
        client = Client(session, server.url, game=location.name)

        async def waiting():
            metrics = await client.get("/api/metrics", server.host_token)
            return int(re.search(rb"\nwargame_worker_jobs (\d+)", metrics.body)[1])

        async def keep_asking():
            # A name that is not known costs a whole pass over the game, and no two are the same job.
            while True:
                assert (await client.get(f"analysis/piece?piece=p{next(numbers)}")).status == 404

        async def sample(times, at_least):
            for _ in range(_SAMPLES):
                player = next(players)
                # The transmission comes first, so that the report is not in the cache.
                times["A receipt"].append(await _milliseconds(client.post("transmissions", player, _ORDERS)))
                times["A report"].append(await _milliseconds(client.get("report", player)))
                assert await waiting() >= at_least

        await _milliseconds(client.get("report", next(players)))
        for _ in range(_ROUNDS):
            await sample(idle, 0)
            crowd = [asyncio.create_task(keep_asking()) for _ in range(WAITING + _SPARE)]
            async with asyncio.timeout(60):
                while await waiting() < WAITING + _SPARE - 1:
                    await asyncio.sleep(0.1)
            await sample(crowded, WAITING)
            assert not any(request.done() for request in crowd)
            for request in crowd:
                request.cancel()
            await client.get("house-rules")  # It comes back once the crowd's process is idle.
    return idle, crowded


async def _milliseconds(request):
    start = time.perf_counter()
    assert (await request).status == 200
    return 1000 * (time.perf_counter() - start)
