"""Fuzzers for what reaches a server: bodies, queries and websocket frames."""

import asyncio
import json
import logging
from base64 import b64encode
from collections import Counter
from contextlib import asynccontextmanager, suppress
from logging.handlers import BufferingHandler
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from server.stores import Location, reading
from server.web.routes import all_routes
from server.web.routing import GAME
from tests.server.web.test_roles import DRAFT
from tests.support.amending import copy_of_scenario
from tests.support.cli import saved
from tests.support.games import Table
from tests.support.serving import frames_so_far, hill, served, tokens_of, until
from tests.survival.fuzzing.corpus import cases_of, played_up_to, ruleset_for
from tests.survival.fuzzing.mutations import NUMBERS, ODD_WORDS, spoil_bytes, spoil_value
from tests.survival.invariants import check_log

REQUESTS_A_SEED = 250
SOCKETS_A_SEED = 50
_HANDSHAKE = (
    b"GET /api/games/war/ws?after=0 HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
    b"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
# Masked with zeros: the text `ping`, the same in two pieces, binary, the protocol's ping, and a close.
_FRAMES = [b"\x81\x84\0\0\0\0ping", b"\x01\x82\0\0\0\0pi\x80\x82\0\0\0\0ng", b"\x82\x81\0\0\0\0\xc1"]
_FRAMES += [b"\x89\x80\0\0\0\0", b"\x88\x82\0\0\0\0\x03\xe8", b"\x81\xff" + b"\x7f" * 12]


@asynccontextmanager
async def _server_of(table):
    """It must log no error, and leave a game that passes its audit."""
    errors = BufferingHandler(10_000)
    errors.setLevel(logging.ERROR)
    logging.getLogger().addHandler(errors)
    try:
        with TemporaryDirectory() as folder:
            location = Location(str(saved(table, Path(folder) / "war.db")))
            async with served(location, clock=table.clock) as client:
                yield client, tokens_of(location)
            with reading(location) as history:
                check_log(history, [])
    finally:
        logging.getLogger().removeHandler(errors)
    assert not errors.buffer, "\n".join({logging.Formatter().format(it)[-900:] for it in errors.buffer})


def _good_bodies(table, owner):
    throws = [event for event in table.events() if event["type"] == "dice.rolled"]
    changes = [
        {"type": "replace", "receipt": 1, "text": "status"},
        {"type": "drop", "receipt": 1},
        {"type": "admit", "receipt": 1},
        {"type": "swap", "receipt": 1, "other": 2},
        *({"type": "set_die", "key": throw["key"], "values": throw["values"]} for throw in throws[-1:]),
    ]
    sent = {"text": "status", "owner": owner, "dice": [1, 6], "handed_in": "2027-01-15T07:58", "note": "late"}
    files = {"s.toml": b64encode(hill().encode()).decode()}
    calendar = {"time_zone": "Europe/Paris", "start": "2027-01-15 10:00", "daily": ["12:00"]}
    amendment = {"tables": copy_of_scenario(table) | {"name": "Renamed"}, "reason": "a slip", "since": 1}
    return {
        "games": [{"name": "new", "scenario": "s.toml", "files": files, "seed": "1", "calendar": calendar}],
        "transmissions": [sent],
        "check": [sent],
        "disputes": [{"text": "why?", "owner": owner, "event": table.entries()[-1].id}],
        "whatif": [{"changes": [change]} for change in changes] + [{"changes": changes}],
        "rulings": [
            {"verdict": verdict, "reason": "misread", "changes": [change], "note": "seen"}
            for verdict in ("rewrite", "compensate")
            for change in changes
        ],
        "advance": [{"dice": [1, 6], "cycle": table.game.cycle}],
        "clock": [{"action": "start"}, {"action": "extend", "minutes": 5}]
        + [{"action": "set", "deadline": it} for it in ("14:58", "2027-02-01T10:00", table.clock.now() + 9)],
        "plan": [{"text": "status", "owner": owner, "piece": owner, "x": 1, "y": 2}],
        "witnesses": [{"anchor": "ab" * 32, "owner": owner, "take_over": True}],
        "lost-receipts": [{"receipt": table.copy().send(owner, "status")["receipt"], "text": "status"}],
        "amendments": [amendment],
        "amendments/preview": [amendment],
        "restores": [{"backup": "none", "name": "again"}],
        "workshop/read": [{"scenario": "s.toml", "files": files}],
        "workshop/preview": [DRAFT],
        "workshop/file": [DRAFT],
        "tokens": [{"role": "player", "owners": [owner], "person": "Zoé"}],
    }


def _query(random, route, words):
    fields = route.query.__struct_encode_fields__ if route.query else ()
    pools = [words, words, ODD_WORDS[:-12], NUMBERS]
    query = {}
    for name in random.sample(fields, min(len(fields), random.randint(0, 3))):
        is_number = name in ("cycle", "step", "after", "last", "receipt", "line", "x", "y")
        query[name] = random.choice(
            NUMBERS[:6] if is_number and random.random() < 0.7 else random.choice(pools)
        )
    return urlencode(query | {"lang": random.choice(["en", "fr"])}, errors="replace")


async def _requests(random, table):
    owner, figures = table.game.owners[0].code, Counter()
    bodies = _good_bodies(table, owner)
    words = [owner] * 5 + [*list(table.board()["pieces"])[:5], table.entries()[-1].id]
    routes = [route for route in all_routes() if route.method == "POST"] * 4 + [
        route for route in all_routes() if route.method == "GET" and route.query and route.status == 200
    ]
    async with _server_of(table) as (client, tokens):
        for route in random.choices(routes, k=REQUESTS_A_SEED):
            body, token = None, tokens[random.choice([owner, *["organizer"] * 4])]
            if route.body:
                good = random.choice(bodies[route.path.removeprefix(f"{GAME}/").removeprefix("/api/")])
                body = json.dumps(spoil_value(random, good)).encode()
                body = spoil_bytes(random, body) if random.random() < 0.1 else body
            if route.role == "host":
                token = client.game_server.settings.host_token
            path = route.path.replace(GAME, "/api/games/war").replace("{number}", "1").replace("{id}", "1")
            query = _query(random, route, words) if route.method == "GET" else ""
            answer = await client.request(
                route.method, f"{path}?{query}", token, body, {"Content-Type": "application/json"}
            )
            assert answer.status < 300 or answer.json["message"]
            figures[f"answers {answer.status // 100}xx"] += 1
    assert not figures["answers 5xx"]
    return figures


def requests(seed):
    random = Random(seed)
    case = random.choice(cases_of(ruleset_for(seed)))
    return asyncio.run(_requests(random, played_up_to(case, len(case.steps)).table))


async def _frames(random):
    async with _server_of(Table.new(hill())) as (client, tokens):
        bystander = await client.socket()
        for _ in range(SOCKETS_A_SEED):
            reader, writer = await asyncio.open_connection("127.0.0.1", client.game_server.port)
            writer.write(_HANDSHAKE)
            assert b" 101 " in await reader.readuntil(b"\r\n\r\n")
            writer.write(spoil_bytes(random, b"".join(random.choices(_FRAMES, k=3))))
            with suppress(OSError):
                writer.write_eof()
                await reader.read()
            writer.close()
        assert (await client.post("advance", tokens["organizer"])).ok["cycle"] == 1
        assert [frame["cycle"] for frame in await frames_so_far(bystander)] == [1]
        await until(lambda: client.game_server.sockets == 1)
    return {"sockets": SOCKETS_A_SEED}


def frames(seed):
    """Whatever one reader sends, its place is freed and the others are still fed."""
    return asyncio.run(_frames(Random(seed)))
