"""Witnesses over real sockets, on one server and on two."""

import asyncio
import json
import signal
import sys

import pytest

from domain.language import UserError
from replay.evidence import Identity, Note
from server.stores import StoreError
from server.witness_file import WitnessFile
from tests.support.cli import succeeds
from tests.support.serving import PATIENCE_SECONDS, arguments_for, hill, new_game, served, tokens_of, until
from tests.support.witnesses import witnessing

ANCHOR = "ab" * 32


@pytest.fixture(params=["sqlite", "postgres"])
def game(request, tmp_path):
    place = tmp_path if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()
    return new_game(place, hill(), seed=None)


async def audited(game, *files):
    receipts = [word for file in files for word in ("--receipt", str(file))]
    return (await asyncio.to_thread(succeeds, "audit", *arguments_for(game), *receipts, "--json")).json


async def test_witnesses_of_two_servers_share_in_each_draw(game, tmp_path):
    tokens, red, blue = tokens_of(game), tmp_path / "red.json", tmp_path / "blue.json"
    async with (
        served(game, witness_seconds=30) as one,
        served(game, witness_seconds=30) as other,
        witnessing(one.url, tokens["red"], red) as red_said,
        witnessing(other.url, tokens["blue"], blue) as blue_said,
    ):
        (await one.post("transmissions", tokens["red"], "climb")).ok  # noqa: B018
        assert (await other.post("transmissions", tokens["blue"], "shove red")).ok["accepted"] == 1
        assert (await one.post("advance", tokens["organizer"], {})).ok["cycle"] == 1
        root = (await other.get("root")).ok["root"]
        await until(lambda: root in red.read_text() and root in blue.read_text())
    assert len(red_said) == len(blue_said) == 1
    report = await audited(game, red, blue)
    assert report["draws"] == {"witnessed": 2, "incomplete": 0, "alone": 0} and report["weak_draws"] == []


async def test_a_witness_resumes_from_its_file_with_the_same_chain(tmp_path):
    game, file = new_game(tmp_path, hill(), seed=None), tmp_path / "red.json"
    tokens = tokens_of(game)
    async with served(game, witness_seconds=30) as client:
        for _ in range(2):
            async with witnessing(client.url, tokens["red"], file) as said:
                assert (await client.post("advance", tokens["organizer"], {})).status == 200
            assert len(said) == 1
            file.write_bytes(file.read_bytes() + b'{"kind":"se')  # As a power cut leaves it.
        events = (await client.get("events")).ok["events"]
    assert [event["type"] for event in events].count("witness.joined") == 1
    assert (await audited(game, file))["draws"]["witnessed"] == 2


async def test_a_witness_that_comes_back_says_what_was_drawn_without_it(tmp_path):
    game, file = new_game(tmp_path, hill(), seed=None), tmp_path / "red.json"
    tokens = tokens_of(game)
    async with served(game) as client, witnessing(client.url, tokens["red"], file):
        pass
    await asyncio.to_thread(succeeds, "advance", *arguments_for(game), "--cycles", "2")
    async with served(game) as client, witnessing(client.url, tokens["red"], file) as said:
        assert said[0] == "While this witness was away, dice were drawn without it in these cycles: 1, 2."


async def test_a_witness_says_when_it_loses_the_server_and_when_it_is_back(tmp_path):
    game = new_game(tmp_path, hill(), seed=None)
    async with served(game) as client, witnessing(client.url, tokens_of(game)["red"], tmp_path / "f") as said:
        client.game_server.games["war"].witnesses.hang_up()
        await until(lambda: len(said) == 3)
    assert "connection is lost" in said[1] and said[2] == "Connected again."


async def test_a_witness_sees_the_end_with_no_charge_and_then_cannot_join(tmp_path):
    game, file = new_game(tmp_path, hill(cycles=1), seed=None), tmp_path / "red.json"
    tokens = tokens_of(game)
    async with served(game, witness_seconds=30) as client:
        async with witnessing(client.url, tokens["red"], file) as said:
            assert (await client.post("advance", tokens["organizer"], {})).ok["open_cycle"] is None
            root = (await client.get("root")).ok["root"]
            await until(lambda: root in file.read_text())
        assert len(said) == 1
        with pytest.raises(UserError, match="has ended"):
            async with witnessing(client.url, tokens["red"], file):
                pass
    assert '"note"' not in file.read_text()


async def test_a_witness_stops_cleanly_on_sigterm(tmp_path):
    game = new_game(tmp_path, hill(), seed=None)
    async with served(game) as client:
        words = [f"{client.url}/api/games/war", "--token", tokens_of(game)["red"], "--keep", tmp_path / "f"]
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "server", "witness", *words, stdout=asyncio.subprocess.PIPE
        )
        await process.stdout.readline()
        process.send_signal(signal.SIGTERM)
        assert await process.wait() == 0


def test_two_witnesses_cannot_share_a_file(tmp_path):
    path = tmp_path / "red.json"
    one = WitnessFile(path)
    one.belong_to(Identity("war", "red", ANCHOR))
    other = WitnessFile(path)
    one.keep(Note("restored"))
    with pytest.raises(UserError, match="another witness"):
        other.keep(Note("displaced"))
    assert WitnessFile(path).items[1:] == [Note("restored")]


async def test_an_owner_cannot_flood_the_log_with_joins(tmp_path):
    game = new_game(tmp_path, hill(), seed=None)
    tokens = tokens_of(game)
    async with served(game) as client:

        async def join(owner, number):
            body = {"anchor": f"{number:064x}", "take_over": True}
            return (await client.post("witnesses", tokens[owner], body)).status

        statuses = [await join("red", number) for number in range(25)]
        assert statuses[:20] == [200] * 20 and 409 in statuses
        assert await join("blue", 0) == 200


async def test_a_silent_witness_is_waited_for_once(tmp_path):
    game = new_game(tmp_path, hill(), seed=None)
    tokens = tokens_of(game)
    async with served(game, witness_seconds=0.3) as client:
        headers = {"Authorization": f"Bearer {tokens['red']}"}
        socket = await client.session.ws_connect(
            f"{client.url}/api/games/war/witness?anchor={ANCHOR}", headers=headers
        )
        assert await socket.receive_json() == {"id": ""}
        assert (await client.post("witnesses", tokens["red"], {"anchor": ANCHOR})).ok["first"] == 1
        assert (await client.post("witnesses", tokens["red"], {"anchor": "cd" * 32})).status == 409
        assert (await client.post("advance", tokens["organizer"], {})).status == 200
        (connection,) = client.game_server.games["war"].witnesses.connections
        assert connection.asleep
        assert (await client.post("witnesses", tokens["red"], {"anchor": "cd" * 32})).status == 200
    assert (await audited(game))["draws"] == {"witnessed": 0, "incomplete": 0, "alone": 1}


async def test_a_device_that_was_refused_the_seat_is_told_when_it_falls_vacant(game):
    red, other = tokens_of(game)["red"], "cd" * 32
    async with served(game) as one, served(game) as two:

        async def connected(client, anchor):
            address = f"{client.url}/api/games/war/witness?anchor={anchor}"
            socket = await client.session.ws_connect(address, headers={"Authorization": f"Bearer {red}"})
            assert await socket.receive_json() == {"id": ""}
            return socket

        seated, standing_by = await connected(one, ANCHOR), await connected(two, other)
        assert (await one.post("witnesses", red, {"anchor": ANCHOR})).status == 200
        assert (await two.post("witnesses", red, {"anchor": other})).status == 409
        await (await connected(two, "ef" * 32)).close()
        await standing_by.send_json({})
        assert await standing_by.receive_json() == {"id": ""}
        await seated.close()
        assert await standing_by.receive_json(timeout=PATIENCE_SECONDS) == {"id": "", "is_vacant": True}
        assert (await two.post("witnesses", red, {"anchor": other})).status == 200


async def test_a_share_that_is_not_the_chains_is_not_taken(tmp_path):
    game = new_game(tmp_path, hill(), seed=None)
    tokens = tokens_of(game)
    async with served(game, witness_seconds=3) as client:
        headers = {"Authorization": f"Bearer {tokens['red']}"}
        socket = await client.session.ws_connect(
            f"{client.url}/api/games/war/witness?anchor={ANCHOR}", headers=headers
        )
        await socket.receive_json()
        assert (await client.post("witnesses", tokens["red"], {"anchor": ANCHOR})).status == 200
        advancing = asyncio.create_task(client.post("advance", tokens["organizer"], {}))
        await socket.send_json(await socket.receive_json())
        await socket.send_json({"id": (await socket.receive_json())["id"], "share": "00" * 32})
        assert (await advancing).status == 200
    assert (await audited(game))["draws"] == {"witnessed": 0, "incomplete": 1, "alone": 0}


async def test_a_draw_that_a_crash_left_open_is_finished_with_the_same_witness(game, tmp_path, monkeypatch):
    tokens, file = tokens_of(game), tmp_path / "red.json"

    def die(*_):
        raise StoreError("the power is cut")

    async with served(game, witness_seconds=30) as client, witnessing(client.url, tokens["red"], file):
        monkeypatch.setattr(client.game_server.games["war"].witnesses, "shares", die)
        assert (await client.post("advance", tokens["organizer"], {})).status == 503
    async with served(game, witness_seconds=2) as client, witnessing(client.url, tokens["red"], file) as said:
        await until(lambda: client.game_server.games["war"].status.cycle == 1)
    assert len(said) == 1
    assert (await audited(game, file))["draws"] == {"witnessed": 1, "incomplete": 0, "alone": 0}


async def test_a_join_that_is_sent_again_counts_once(tmp_path):
    game = new_game(tmp_path, hill(), seed=None)
    red, key = tokens_of(game)["red"], {"Idempotency-Key": "a"}
    async with served(game) as client:
        answers = [
            await client.post("witnesses", red, {"anchor": a}, headers=key)
            for a in (ANCHOR, ANCHOR, "cd" * 32)
        ]
        events = (await client.get("events")).ok["events"]
    assert [answer.status for answer in answers] == [200, 200, 422]
    assert [event["type"] for event in events].count("witness.joined") == 1


async def test_only_an_owners_own_card_witnesses_and_a_seeded_game_takes_none(tmp_path):
    game = new_game(tmp_path, hill())
    tokens = tokens_of(game)
    async with served(game) as client:
        for token in (tokens["organizer"], tokens["blue"]):
            assert (await client.post("witnesses", token, {"anchor": ANCHOR, "owner": "red"})).status == 403
        async with witnessing(client.url, tokens["red"], tmp_path / "red.json") as said:
            assert (await client.post("advance", tokens["organizer"], {})).status == 200
        assert "seeded" in said[0]
        assert "witness" not in json.dumps((await client.get("events")).ok)


async def test_a_players_tree_does_not_grow_when_a_rival_writes_in_secret(tmp_path):
    game = new_game(tmp_path, hill())
    tokens = tokens_of(game)
    async with served(game) as client:
        before = (await client.get("proof", tokens["red"])).ok
        head = (await client.post("transmissions", tokens["blue"], "dance")).ok["receipt"]["head"]
        assert (await client.get(f"proof?heads={head}", tokens["red"])).ok == before
        assert head in (await client.get(f"proof?heads={head}", tokens["blue"])).ok["included"]


def test_a_backup_copied_by_hand_or_restored_records_its_first_write(game, tmp_path):
    succeeds("backup", *arguments_for(game), str(tmp_path / "backup.db"))
    succeeds("restore", str(tmp_path / "again.db"), str(tmp_path / "backup.db"))
    for played, restores in (
        (arguments_for(game), 0),
        ([str(tmp_path / "backup.db")], 1),
        ([str(tmp_path / "again.db")], 1),
    ):
        succeeds("advance", *played)
        succeeds("advance", *played)
        assert len(succeeds("audit", *played, "--json").json["restores"]) == restores
