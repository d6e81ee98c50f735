"""Creating games, cards, bad input and limits."""

import asyncio
import multiprocessing
from base64 import b64decode, b64encode

import aiohttp
import pytest

from server.stores import StoreError
from server.web.app import PAGES
from server.web.links import qr_code
from server.web.settings import Limits, Rate
from tests.support.cli import succeeds, wargame
from tests.support.serving import hill, new_game, served, tokens_of


@pytest.fixture
def war(tmp_path):
    return new_game(tmp_path, hill())


def upload(name, text):
    return {
        "name": name,
        "scenario": "mine.toml",
        "files": {"mine.toml": b64encode(text.encode("utf-16")).decode()},
    }


async def test_the_json_is_the_command_lines(war):
    tokens = tokens_of(war)
    async with served(war) as client:
        checked = await client.post("check?lang=fr", tokens["red"], "grimper\r\nété".encode("cp1252"))
        assert (
            checked.ok
            == wargame("check", war.game, "red", "-", "--json", "--lang", "fr", stdin="grimper\nété").json
        )
        await client.post("transmissions", tokens["red"], "climb")
        shove = {"owner": "blue", "text": "shove red", "dice": [6]}
        assert (await client.post("transmissions", tokens["organizer"], shove)).ok["accepted"] == 1
        advanced = (await client.post("advance", tokens["organizer"], {"dice": [2], "cycle": 1})).ok
        assert (advanced["cycle"], advanced["unused_dice"]) == (1, [2])
        assert (await client.post("advance", tokens["organizer"], {"cycle": 1})).status == 409
        board = (await client.get("board", tokens["red"])).ok
        assert board == succeeds("board", war.game, "--as", "red", "--json").json
        assert board["pieces"]["red"]["level"] == 0
        latest = (
            await client.get("events?last=1", headers={"Accept-Language": "de, en;q=0.5, fr-CA;q=0.8"})
        ).ok
        assert [event["message"] for event in latest["events"]] == ["Le cycle 2 s'ouvre."]


async def test_the_overview_tells_who_is_silent_and_what_awaits_a_ruling(war):
    tokens = tokens_of(war)
    async with served(war) as client:
        sockets = [await client.socket(token=tokens["blue"]), await client.socket()]
        await client.post("transmissions", tokens["red"], "climb")
        await client.post("disputes", tokens["red"], {"text": "<b>Unfair</b>"})
        overview = (await client.get("overview", tokens["organizer"])).ok
        assert [(owner["silent"], owner["connected"]) for owner in overview["owners"]] == [
            (False, False),
            (True, True),
        ]
        assert [dispute["text"] for dispute in overview["open_disputes"]] == ["<b>Unfair</b>"]
        assert overview["spectators"] == len(sockets) - 1


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
async def test_a_created_game_is_served_again_after_a_restart(tmp_path, store, request):
    url = request.getfixturevalue("postgres").new_database() if store == "postgres" else None
    name, place = "Été {2027} <b> #1?.x", {"folder": tmp_path / "games", "store": url}
    async with served(**place) as client, served(**place) as peer:
        host = client.game_server.settings.host_token
        created = await client.post(
            "/api/games", host, upload(name, hill()) | {"calendar": {"daily": ["2h30"]}}
        )
        assert (await peer.at(name).get("")).ok["clock"]["state"] == "running"
        assert (await client.post("/api/games", host, {"name": name, "scenario": "knoll"})).status == 409
    async with served(**place) as client:
        assert (await client.at(name).post("advance", created.ok["organizer_token"])).ok["cycle"] == 1
        (public,) = (await client.get("/api/games", created.ok["organizer_token"])).ok["games"]
        (hosted,) = (await client.get("/api/games", client.game_server.settings.host_token)).ok["games"]
        assert "organizer_token" not in public
        assert hosted["organizer_token"] == created.ok["organizer_token"]


async def test_a_refused_creation_leaves_nothing_and_a_stray_file_stops_nothing(tmp_path):
    (tmp_path / "stray.db").write_text("not a game")
    async with served(folder=tmp_path) as client:
        for body, told in (
            (upload("../out", hill()), "cannot name a game"),
            (upload("a", hill() + "\nheigth = 3"), 'mine.toml: unknown key "heigth"; did you mean "height"'),
            ({"name": "a", "scenario": str(tmp_path / "stray.db")}, "bundled"),
            ({"name": "a", "scenario": "knoll", "calendar": {"start": 3}}, "calendar.start"),
        ):
            assert (
                told
                in (await client.post("/api/games", client.game_server.settings.host_token, body)).json[
                    "message"
                ]
            )
        assert (await client.get("/api/games")).ok["games"] == []
    assert [path.name for path in tmp_path.iterdir()] == ["stray.db"]


async def test_cards_are_issued_listed_and_revoked_one_by_one(war):
    organizer = tokens_of(war)["organizer"]
    async with served(war, public_url="https://games.example.org") as client:
        card = (await client.post("tokens", organizer, {"owners": ["RED"], "person": " Second  pilot "})).ok
        assert (card["owners"], card["person"]) == (["red"], "Second pilot")
        key = (await client.get("")).ok["fingerprint"].replace(" ", "")
        assert card["link"] == f"https://games.example.org/games/war/play?key={key}#token={card['token']}"
        assert b64decode(card["qr"].partition(",")[2]) == qr_code(card["link"])
        listed = (await client.get("tokens", organizer)).ok
        assert listed["tokens"][-1] == card and not listed["local_only"]
        socket = await client.socket(token=card["token"])
        assert (await client.request("DELETE", f"tokens/{card['id']}", organizer)).ok["replacement"] is None
        assert (await socket.receive(timeout=60)).data == 4401
        assert (await client.get("", tokens_of(war)["red"])).ok
        own = await client.request("DELETE", f"tokens/{listed['tokens'][0]['id']}", organizer)
        assert (await client.get("tokens", organizer)).status == 401
        assert (await client.get("tokens", own.ok["replacement"]["token"])).ok


async def test_bad_input_gets_json_that_names_the_cause_in_both_languages(war):
    organizer = tokens_of(war)["organizer"]
    async with served(war) as client:
        for method, path, body, status, told in (
            ("GET", "/api/games/nope/board?", None, 404, "nope"),
            ("GET", "/api/nothing?", None, 404, ""),
            ("GET", "/static/..%2Fapp.py?", None, 404, ""),
            ("PUT", "board?", None, 405, ""),
            ("GET", "board?cycle=9", None, 404, "9"),
            ("GET", "board?cycle=-1", None, 400, "`cycle`"),
            ("GET", f"events?after={'9' * 40}", None, 400, "`after`"),
            ("GET", "events?after=1&cycle=1", None, 400, "`after`"),
            ("GET", "board?as=rde", None, 404, "red"),
            ("GET", "compose?x=nan", None, 400, "`x`"),
            ("GET", "steps?", None, 400, "`cycle`"),
            ("GET", "rulings/²?", None, 404, ""),
            ("GET", "ws?", None, 400, "websocket"),
            ("POST", "advance?dice=2,4", None, 400, "`dice`"),
            ("POST", "advance?", "{", 400, "JSON"),
            ("POST", "advance?", b'{"\xff": 1}', 400, "JSON"),
            ("POST", "advance?", "[" * 100_000, 400, "JSON"),
            ("POST", "advance?", "[]", 400, "JSON"),
            ("POST", "advance?", {"dice": [7]}, 400, "7"),
            ("POST", "advance?", {"dices": []}, 400, "`dices`"),
            ("POST", "clock?", {"action": "extend"}, 400, "`minutes`"),
            ("POST", "clock?", {"action": "set", "deadline": 10**30}, 400, ""),
            ("POST", "whatif?", {"changes": [{"type": "drop"}]}, 400, "`changes[0].receipt`"),
            ("POST", "tokens?", {"role": "player"}, 400, ""),
            ("POST", "transmissions?", {"text": "climb", "handed_in": "soon"}, 400, "14:58"),
            ("POST", "transmissions?", "x\n" * 3_000, 413, "2000"),
            ("POST", "transmissions?", "x" * 1_000_001, 413, "1000 K"),
        ):
            answers = [
                await client.request(method, f"{path}&lang={lang}", organizer, body) for lang in ("en", "fr")
            ]
            english, french = (answer.json["message"] for answer in answers)
            assert [answer.status for answer in answers] == [status] * 2, (path, english)
            assert told in english and told in french and english != french, (path, english, french)
        assert (await client.get("overview", organizer)).ok["receipts"] == 0


async def test_other_sites_are_refused_and_pages_carry_a_policy(war):
    async with served(war, public_url="https://games.example.org") as client:
        for origin, status in (
            (client.url, 200),
            ("https://games.example.org", 200),
            ("http://example.org", 403),
            ("null", 403),
        ):
            assert (await client.get("board", headers={"Origin": origin})).status == status
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await client.socket(origin="http://example.org")
        for page in PAGES:
            answer = await client.get(page.format(name="war"))
            policy = answer.headers["Content-Security-Policy"]
            assert "default-src 'self'" in policy and "unsafe" not in policy
            assert answer.headers["Referrer-Policy"] == "no-referrer"
        assert (await client.get("board")).headers["Cache-Control"] == "no-store"
        assert (await client.get(f"overview?token={tokens_of(war)['organizer']}")).status == 401


async def test_one_greedy_client_slows_nobody_else_at_its_address(war):
    tokens = tokens_of(war)
    async with served(war, limits=Limits(of_a_token=Rate(1, 5), of_an_address=Rate(1, 5))) as client:
        for token in (None, tokens["red"]):
            answers = await asyncio.gather(*(client.get("board", token) for _ in range(50)))
            assert {answer.status for answer in answers} == {200, 429}
        assert (await client.get("board", tokens["blue"])).ok


async def test_sixty_phones_behind_one_address_meet_no_limit(war):
    red = tokens_of(war)["red"]
    async with served(war) as client:
        sockets = [await client.socket(token=red) for _ in range(60)]
        answers = await asyncio.gather(*(client.post("check", red, "climb") for _ in sockets * 5))
        assert {answer.status for answer in answers} == {200}


async def test_a_hall_full_of_spectators_still_lets_players_in(war):
    red = tokens_of(war)["red"]
    async with served(war, limits=Limits(sockets=2, sockets_a_token=1)) as client:
        sockets = [await client.socket(), await client.socket(), await client.socket(token=red)]
        for token in (None, red):
            with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
                await client.socket(token=token)
        metrics = (await client.get("/api/metrics", client.game_server.settings.host_token)).body.decode()
        assert f"\nwargame_sockets {len(sockets)}\n" in metrics
        assert 'wargame_requests_total{method="GET",route="/api/games/{name}/ws",status="429"} 2' in metrics


async def test_a_failed_write_shows_nothing_and_names_no_file_to_a_player(war, monkeypatch):
    def full(commit):
        raise StoreError("/secret/war.db: the disk is full", "/secret/war.db : le disque est plein")

    tokens = tokens_of(war)
    async with served(war) as client:
        with monkeypatch.context() as patch:
            patch.setattr(client.game_server.games["war"].store, "append", full)
            refused = await client.post("transmissions", tokens["red"], "climb")
            assert refused.status == 503 and b"secret" not in refused.body
            assert (
                "disk is full"
                in (await client.get("overview", tokens["organizer"])).ok["errors"][0]["message"]
            )
            assert (await client.get("board")).ok["pieces"]["red"]["level"] == 0
        assert (await client.post("transmissions", tokens["red"], "climb")).ok["receipt"]["number"] == 1
        assert (await client.get("overview", tokens["organizer"])).ok["errors"] == []


async def test_a_worker_that_dies_is_replaced(war):
    async with served(war) as client:
        others = set(multiprocessing.active_children())
        assert (await client.get("board?cycle=0")).ok
        (worker,) = set(multiprocessing.active_children()) - others
        worker.kill()
        assert (await client.get("view?cycle=0")).ok["cycle"] == 0
