"""Real servers on a free loopback port: in the test's own event loop, or as a process."""

import asyncio
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import aiohttp

from server.games import create_game
from server.stores import REAL_ENVIRONMENT, Location
from server.web.app import serving
from server.web.settings import Settings
from tests.support.cli import succeeds
from tests.support.games import scenario_from

ROOT = Path(__file__).parents[2]
PATIENCE_SECONDS = 60


class Answer(NamedTuple):
    status: int
    body: bytes
    headers: object

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def ok(self):
        """The JSON of an answer that must be a success."""
        assert 200 <= self.status < 300, (self.status, self.body)
        return self.json


def new_game(place, source, name="war", clock=None, seed="1"):
    """`place` is a folder or a PostgreSQL URL; `source` is TOML text or a bundled name."""
    location = Location(name, place) if isinstance(place, str) else Location(str(place / f"{name}.db"))
    create_game(location, scenario_from(source), seed, clock.environment if clock else REAL_ENVIRONMENT)
    return location


def arguments_for(location):
    return [location.game, *(["--store", location.url] if location.url else [])]


def tokens_of(location):
    """By owner's code, and `organizer`."""
    printed = succeeds("tokens", *arguments_for(location), "--json").json
    return {"organizer": printed["organizer"], **printed["owners"]}


def _path(path, game):
    return (
        path
        if path.startswith("/")
        else f"/api/games/{quote(game, safe='')}/{path}".rstrip("/").replace("/?", "?")
    )


def _headers(token, headers):
    return {**({"Authorization": f"Bearer {token}"} if token else {}), **(headers or {})}


class Client:
    """A path with no leading slash is under the game's address. A body is text, bytes or JSON."""

    def __init__(self, session, url, game_server=None, game="war"):
        self.session, self.url, self.game_server, self.game = session, url, game_server, game

    def at(self, game):
        return Client(self.session, self.url, self.game_server, game)

    async def request(self, method, path, token=None, body=None, headers=None):
        content = {"data": body} if isinstance(body, str | bytes) else {"json": body}
        address = self.url + _path(path, self.game)
        async with self.session.request(method, address, headers=_headers(token, headers), **content) as got:
            return Answer(got.status, await got.read(), got.headers)

    async def get(self, path, token=None, **more):
        return await self.request("GET", path, token, **more)

    async def post(self, path, token=None, body=None, **more):
        return await self.request("POST", path, token, body, **more)

    async def socket(self, after=None, token=None, query="", **options):
        """By default, from the present on."""
        after = (await self.get("", token)).ok["seq"] if after is None else after
        address = self.url + _path(f"ws?after={after}{query}", self.game)
        return await self.session.ws_connect(address, headers=_headers(token, None), **options)


def client_session():
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


@asynccontextmanager
async def served(*locations, clock=None, **settings):
    """A server in this event loop. With a `FakeEnvironment`, its time passes only when the test says."""
    timing = {"environment": clock.environment, "steady": clock.now} if clock else {}
    store = next((location.url for location in locations), None)
    with tempfile.TemporaryDirectory() as folder:
        chosen = Settings(games=locations, **{"folder": Path(folder), "store": store, **timing, **settings})
        async with serving(chosen, [0]) as game_server, client_session() as session:
            yield Client(
                session,
                f"http://127.0.0.1:{game_server.port}",
                game_server,
                locations[0].name if locations else "war",
            )


async def frames_until(socket, is_last):
    frames = []
    while not frames or not is_last(frames[-1]):
        frames.append(await socket.receive_json(timeout=PATIENCE_SECONDS))
    return frames


async def frames_so_far(socket):
    """All that was sent before now: the answer to a ping comes after it."""
    await socket.send_str("ping")
    return (await frames_until(socket, lambda frame: not frame["events"] and not frame["reset"]))[:-1]


async def until(condition):
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < give_up, "it never came about"
        await asyncio.sleep(0.01)


class Process:
    """`wargame serve` or `wargame demo`, once it has said where it listens."""

    def __init__(self, *arguments, port=0, cwd=ROOT, env=None):
        self._errors = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.popen = subprocess.Popen(
            [
                sys.executable,
                "-m",
                "server",
                *map(str, arguments),
                *([] if port is None else ["--port", str(port)]),
            ],
            cwd=cwd,
            env={**os.environ, "WARGAME_LANG": "en", "PYTHONPATH": str(ROOT), **(env or {})},
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
        )
        self.printed = ""
        while "Ctrl-C" not in self.printed:
            line = self.popen.stdout.readline()
            assert line, self.errors
            self.printed += line
        self.port = int(re.search(r"http://[^/\s]+:(\d+)", self.printed)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self.host_token = next(iter(re.findall(r"\d/#token=(\w+)", self.printed)), None)

    @property
    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def request(self, method, path, token=None, body=None, headers=None, game="war"):
        """Like `Client.request`, for tests with no event loop."""
        is_json = isinstance(body, dict)
        content = json.dumps(body).encode() if is_json else body.encode() if isinstance(body, str) else body
        kind = {"Content-Type": "application/json" if is_json else "text/plain"}
        request = urllib.request.Request(
            self.url + _path(path, game), content, kind | _headers(token, headers)
        )
        request.method = method
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            got = direct.open(request, timeout=PATIENCE_SECONDS)
        except urllib.error.HTTPError as error:
            got = error
        with got:
            return Answer(got.status, got.read(), got.headers)

    def stop(self, how=signal.SIGTERM):
        """Return its exit status."""
        self.popen.send_signal(how)
        try:
            return self.popen.wait(PATIENCE_SECONDS)
        finally:
            self.popen.kill()
            self.popen.stdout.close()


@contextmanager
def running(*arguments, **options):
    """Such as `running("serve", path)`."""
    process = Process(*arguments, **options)
    try:
        yield process
    finally:
        process.stop()


def hill(players=("red", "blue"), cycles=500, calendar=""):
    """A scenario whose cycles last five minutes."""
    table = f"\n[calendar]\n{calendar}" if calendar else ""
    return (
        f'ruleset = "hill"\nname = "Knoll"\nplayers = {json.dumps(list(players))}\ncycles = {cycles}{table}'
    )
