"""The manual's nginx example, in front of two servers."""

import asyncio
import re

import aiohttp

from server.web.process import allow_open_files
from tests.support.nginx import nginx_before
from tests.support.serving import Client, frames_until, hill, new_game, served, tokens_of

# More than Debian's 768 connections allow, and than the usual 1,024 open files.
SPECTATORS = 600
HOST = "h" * 20


async def test_it_carries_a_crowd_an_order_and_the_metrics_of_each_server(tmp_path):
    war = new_game(tmp_path, hill())
    tokens = tokens_of(war)
    async with served(war, host_token=HOST) as first, served(war, host_token=HOST) as second:
        servers = [first.game_server, second.game_server]
        with nginx_before([server.port for server in servers], tmp_path) as (url, trust):
            allow_open_files(4 * SPECTATORS)
            async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0, ssl=trust)) as session:
                client = Client(session, url)
                sockets = []
                while len(sockets) < SPECTATORS:
                    sockets += await asyncio.gather(*(client.socket(after=0, origin=url) for _ in range(100)))
                assert (await client.post("transmissions", tokens["red"], "climb")).ok["accepted"] == 1
                assert (await client.post("advance", tokens["organizer"])).ok
                await asyncio.gather(*(frames_until(it, lambda frame: frame["cycle"] == 1) for it in sockets))

                sockets += [await first.socket() for _ in range(7)]  # So that the two counts differ.
                for number, server in [*enumerate(servers, 1)] * 2:
                    metrics = (await client.get(f"/metrics/{number}", HOST)).body.decode()
                    assert int(re.search(r"^wargame_sockets (\d+)", metrics, re.M)[1]) == server.sockets > 0
                assert servers[0].sockets != servers[1].sockets
                assert (await client.get("/metrics/1")).status == 401
                assert (await client.get("/api/metrics", HOST)).status == 404
