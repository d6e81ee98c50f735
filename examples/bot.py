"""Plays King of the hill to the end: python examples/bot.py http://127.0.0.1:8000/api/games/NAME TOKEN"""

import asyncio
import sys

import aiohttp


async def play(game: str, token: str) -> None:
    card = {"Authorization": f"Bearer {token}"}
    async with aiohttp.ClientSession(headers=card, raise_for_status=True) as http:
        me = (await (await http.get(game)).json())["you"]["owners"][0]
        played = None
        async with http.ws_connect(f"{game}/ws?after=0") as socket:
            async for message in socket:
                cycle = message.json()["open_cycle"]
                if cycle is None:
                    return
                if cycle != played:
                    pieces = (await (await http.get(f"{game}/board")).json())["pieces"]
                    leader = max(pieces, key=lambda code: pieces[code]["level"])
                    order = f"shove {leader}" if pieces[leader]["level"] > pieces[me]["level"] else "climb"
                    # With this key, a bot that is restarted does not play the cycle twice.
                    once = {"Idempotency-Key": f"cycle-{cycle}"}
                    answer = await (await http.post(f"{game}/transmissions", data=order, headers=once)).json()
                    print(cycle, answer["lines"][0]["message"], flush=True)
                    played = cycle


asyncio.run(play(*sys.argv[1:]))
