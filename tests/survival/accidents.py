"""Real server processes, and what goes wrong under them. Each accident returns its figures."""

import asyncio

from tests.support.serving import new_game
from tests.survival.crowd import crowd_at


async def kills(folder, count):
    """Signal 9 at a random moment, with orders arriving and cycles closing."""
    async with crowd_at(new_game(folder, "first-steps"), folder) as crowd, crowd.pressing():
        for _ in range(count):
            await crowd.receipts(3)
            await asyncio.sleep(crowd.random.uniform(0, 0.1))
            crowd.kill(crowd.servers[0])
            await crowd.start_server()
    return crowd.verify()


async def failover(folder, postgres, cycles):
    """Two servers share `weekend`. One is killed in mid-cycle, and another joins later."""
    async with crowd_at(new_game(postgres.new_database(), "weekend"), folder, servers=2) as crowd:
        for cycle in range(cycles):
            playing = asyncio.create_task(crowd.play_cycle())
            if cycle == cycles // 3:
                await crowd.receipts(1)
                crowd.kill(crowd.servers[0])
            await playing
            if cycle == 2 * cycles // 3:
                await crowd.start_server()
        boards = [(await crowd.client(it).get("board", crowd.tokens["organizer"])).ok for it in crowd.servers]
        assert boards[0] == boards[1]
    return crowd.verify()


async def database_restarts(folder, postgres, count):
    """PostgreSQL stops dead under a server that is taking orders and closing cycles."""
    async with crowd_at(new_game(postgres.new_database(), "first-steps"), folder) as crowd:
        socket = await crowd.client(crowd.servers[0]).socket(after=0)
        feed = asyncio.create_task(_ids_until_closed(socket))
        async with crowd.pressing():
            for _ in range(count):
                await crowd.receipts(10)
                await asyncio.sleep(crowd.random.uniform(0, 0.1))
                await asyncio.to_thread(postgres.crash)
                await asyncio.to_thread(postgres.start)
            await crowd.receipts(10)
        public = (await crowd.client(crowd.servers[0]).get("events?after=0")).ok["events"]
    fed = await feed
    # A server that cannot read its store hangs up on its readers, who resume by number.
    assert fed
    assert fed == [event["id"] for event in public][: len(fed)]
    return crowd.verify()


async def _ids_until_closed(socket):
    return [event["id"] async for message in socket for event in message.json()["events"]]
