"""`serve`, `demo`, `tokens` and the example bot, as people run them."""

import asyncio
import json
import signal
import socket
import subprocess
import sys
from argparse import Namespace

from server.cli.listening import ports_to_try
from server.registry import registered
from server.stores import Location
from server.web.app import serving
from server.web.settings import Settings
from tests.support.cli import succeeds, wargame
from tests.support.serving import (
    ROOT,
    Client,
    client_session,
    frames_until,
    hill,
    new_game,
    running,
    served,
    tokens_of,
)


async def test_the_demo_plays_the_first_ruleset_and_leaves_nothing_behind(tmp_path):
    with running("demo", "--pace", 1, cwd=tmp_path, env={"TMPDIR": str(tmp_path)}) as demo:
        assert f"{demo.url}/games/demo\n" in demo.printed
        async with client_session() as session:
            client = Client(session, demo.url, game="demo")
            assert (await client.get("")).ok["ruleset"] == next(iter(registered()))
            await frames_until(await client.socket(0), lambda frame: frame["cycle"] >= 1)
            assert (await client.get("view?cycle=1")).ok["scene"]["boards"]
            assert demo.stop(signal.SIGINT) == 0
    assert demo.errors == ""
    assert list(tmp_path.iterdir()) == []


def test_serve_logs_json_with_no_token_and_leaves_one_whole_file(tmp_path):
    war = new_game(tmp_path, hill())
    tokens = tokens_of(war)
    with running("serve", "war.db", "--log-json", cwd=tmp_path) as server:
        assert f"/games/war/organize#token={tokens['organizer']}" in server.printed
        assert "--host 0.0.0.0" in server.printed and server.url.startswith("http://127.0.0.1:")
        assert server.request("GET", "/api/games", server.host_token).ok["host"]
        assert server.request("POST", "transmissions", tokens["red"], "climb").ok
        assert server.request("GET", f"board?token={tokens['red']}").ok["viewer"] == "public"
        assert server.request("GET", "audit", tokens["organizer"]).ok["ok"]
        assert server.request("GET", f"/{tokens['red']}").status == 404
        assert server.request("GET", "board", tokens["red"] + " " * 10_000 + "x").status == 400
        assert server.stop() == 0
    lines = [json.loads(line) for line in server.errors.splitlines()]
    assert ("war", "/api/games/{name}/transmissions", 200) in [
        (line.get("game"), line.get("route"), line.get("status")) for line in lines
    ]
    assert not any(token in server.errors for token in (server.host_token, *tokens.values()))
    assert [path.name for path in tmp_path.iterdir()] == ["war.db"]


def test_a_service_given_its_host_token_prints_none(tmp_path):
    new_game(tmp_path, hill())
    with running("serve", "--folder", tmp_path, env={"WARGAME_HOST_TOKEN": "a" * 20}) as server:
        assert "/games/war" in server.printed and "token" not in server.printed
        assert server.request("GET", "/api/metrics", "a" * 20).status == 200


def test_serve_says_in_one_line_why_it_cannot(tmp_path):
    war = new_game(tmp_path, hill())
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for arguments, told in (
            ([tmp_path / "typo.db"], "typo.db"),
            ([war.game, war.game], "two games"),
            ([war.game, "--public-url", "example.org/games"], "--public-url"),
            ([war.game], "is taken"),
        ):
            command = [sys.executable, "-m", "server", "serve", *arguments, "--lang", "en"]
            port = ["--port", str(taken.getsockname()[1])]
            ran = subprocess.run([*command, *port], cwd=ROOT, capture_output=True, text=True, timeout=60)
            assert (ran.returncode, ran.stderr.count("\n")) == (2, 1) and told in ran.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["war.db"]


async def test_a_busy_default_port_gives_way_to_a_free_one(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr("server.cli.listening.DEFAULT_PORT", taken.getsockname()[1])
        async with serving(Settings(folder=tmp_path), ports_to_try(Namespace(port=None))) as game_server:
            assert game_server.port not in (0, taken.getsockname()[1])


def test_tokens_are_the_same_in_any_copy_and_owe_nothing_to_the_seed(tmp_path):
    war, twin = new_game(tmp_path, hill()), new_game(tmp_path, hill(), "twin")
    succeeds("backup", war.game, tmp_path / "early.db")
    stored = (tmp_path / "war.db").read_bytes()
    tokens = tokens_of(war)
    assert tokens == tokens_of(war) == tokens_of(Location(str(tmp_path / "early.db")))
    assert len({*tokens.values(), *tokens_of(twin).values()}) == 6
    assert (tmp_path / "war.db").read_bytes() == stored
    card = succeeds("tokens", war.game, "--issue", "desk", "--person", "Morning shift", "--json").json[
        "issued"
    ]
    succeeds("backup", war.game, tmp_path / "late.db")
    assert f"Morning shift  {card['token']}" in succeeds("tokens", tmp_path / "late.db").out
    assert card["token"].encode() not in (tmp_path / "late.db").read_bytes()
    for wrong in (
        ["--revoke", "x"],
        ["--issue", "player"],
        ["--issue", "desk", "--owner", "red"],
        ["--owner", "red"],
    ):
        assert wargame("tokens", war.game, *wrong).status == 2


async def test_the_example_bot_plays_to_the_end(tmp_path):
    war = new_game(tmp_path, hill(cycles=3))
    tokens = tokens_of(war)
    async with served(war) as client:
        command = [ROOT / "examples" / "bot.py", f"{client.url}/api/games/war", tokens["red"]]
        bot = await asyncio.create_subprocess_exec(sys.executable, *command, stdout=subprocess.PIPE)
        for cycle in (1, 2, 3):
            assert (await bot.stdout.readline()).split() == [b"%d" % cycle, b"climb"]
            await client.post("advance", tokens["organizer"])
        assert await bot.wait() == 0
        assert (await client.get("")).ok["result"]["winner"] == "red"
