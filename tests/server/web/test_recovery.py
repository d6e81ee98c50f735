"""Backups and restores, on a running server."""

import asyncio
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from domain.language import UserError
from server.clock.backups import BackupFolder, back_up
from server.stores import Location
from server.stores.archive import archive_bytes
from server.web.settings import Limits
from tests.support.cli import succeeds
from tests.support.serving import ROOT, hill, new_game, running, served, tokens_of, until

HOUR = 3_600_000


@pytest.fixture
def war(tmp_path):
    return new_game(tmp_path, hill())


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


def host_of(client):
    return client.game_server.settings.host_token


async def listed(client):
    return (await client.get("/api/backups", host_of(client))).ok


async def upload(client, content, headers=None):
    return await client.post("/api/backups", host_of(client), content, headers=headers)


async def restore(client, backup, headers=None, **more):
    return await client.post(
        "/api/restores", host_of(client), {"backup": backup["id"], **more}, headers=headers
    )


async def errors_of(client, organizer):
    return [error["message"] for error in (await client.get("overview", organizer)).ok["errors"]]


def cycles_on(stick):
    return sorted(int(path.parent.name[-4:]) for path in stick.glob("*/war.db"))


def cycle_of(path):
    return succeeds("board", path, "--json").json["cycle"]


def test_a_stick_that_is_not_plugged_in_is_refused_at_start(war, tmp_path):
    command = [
        sys.executable,
        "-m",
        "server",
        "serve",
        war.game,
        "--port",
        "0",
        "--backup",
        tmp_path / "stick",
    ]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert ran.returncode == 2 and "no such folder for the backups" in ran.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["war.db"]


async def test_a_stick_that_is_pulled_out_is_told_and_made_up_for(war, stick, monkeypatch):
    monkeypatch.setattr("server.web.game_server._BACKUPS_EVERY", 0.05)
    organizer = tokens_of(war)["organizer"]
    async with served(war, backups=stick) as client:
        troubles = client.game_server.games["war"].troubles
        stick.rmdir()
        await until(lambda: troubles)
        assert (await client.post("advance", organizer)).ok
        assert "plug in its drive" in (await errors_of(client, organizer))[0]
        assert not stick.exists()
        stick.mkdir()
        await until(lambda: not troubles)
    assert set(cycles_on(stick)) == {1}


def test_the_folder_that_a_stick_leaves_behind_takes_no_backup(stick, monkeypatch):
    mounted = {stick, Path("/")}
    monkeypatch.setattr(os.path, "ismount", mounted.__contains__)
    folder = BackupFolder(stick)
    folder.check()
    mounted.remove(stick)
    with pytest.raises(UserError, match="plug in its drive"):
        folder.check()


def test_the_clock_set_back_does_not_prune_the_newest(war, stick, monkeypatch):
    monkeypatch.setattr("server.clock.backups.BACKUPS_KEPT", 3)
    for cycle in range(1, 7):
        succeeds("advance", war.game)
        back_up(war, stick, cycle, (100 - cycle) * HOUR)
    assert cycles_on(stick) == [4, 5, 6]


def test_pruning_spares_another_game_and_play_undone_by_a_restore(war, stick, tmp_path, monkeypatch):
    monkeypatch.setattr("server.clock.backups.BACKUPS_KEPT", 2)
    for folder in ("other", "restored"):
        (tmp_path / folder).mkdir()
    back_up(new_game(tmp_path / "other", hill()), stick, 0, 0)
    restored = Location(str(tmp_path / "restored" / "war.db"))
    succeeds("restore", restored.game, war.game)
    succeeds("advance", war.game, "--cycles", 9)
    back_up(war, stick, 9, HOUR)
    for cycle in range(1, 5):
        succeeds("advance", restored.game)
        back_up(restored, stick, cycle, 2 * HOUR)
    assert cycles_on(stick) == [0, 3, 4, 9]


def test_the_hosts_link_survives_a_restart_and_opens_one_folder_alone(tmp_path):
    with running("serve", cwd=tmp_path) as first:
        pass
    with running("serve", cwd=tmp_path) as again, running("serve", "--folder", "b", cwd=tmp_path) as other:
        assert again.request("GET", "/api/games", first.host_token).ok["host"]
        assert not other.request("GET", "/api/games", first.host_token).ok["host"]
    assert list(tmp_path.iterdir()) == []


def test_a_server_that_cannot_keep_the_hosts_link_says_so(tmp_path):
    (tmp_path / "state").write_text("not a folder")
    with running("serve", cwd=tmp_path, env={"XDG_STATE_HOME": str(tmp_path / "state")}) as server:
        assert server.request("GET", "/api/games", server.host_token).ok["host"]
        assert "the host's link will change at the next start" in server.errors


async def test_a_restore_replaces_the_game_being_served_and_can_be_undone(war, stick):
    tokens = tokens_of(war)
    organizer = tokens["organizer"]
    async with served(war, backups=stick) as client:
        assert (await client.post("clock", organizer, {"action": "start"})).ok
        for cycle in (1, 2):
            assert (await client.post("transmissions", tokens["red"], "climb")).ok
            assert (await client.post("advance", organizer)).ok
            await until(lambda cycle=cycle: cycle in cycles_on(stick))
        blue = (await client.get("", tokens["blue"])).ok["you"]["id"]
        new_blue = (await client.request("DELETE", f"tokens/{blue}", organizer)).ok["replacement"]["token"]
        before = [(await client.get(path)).ok for path in ("board", "analysis")]
        socket = await client.socket()
        second, first = (await listed(client))["backups"]
        assert (second["cycle"], first["cycle"], first["served_events"]) == (2, 1, second["events"])

        (kept,) = (await restore(client, first)).ok["kept"]
        assert (await socket.receive(timeout=60)).data == 4409
        after = [(await client.get(path)).ok for path in ("board", "analysis")]
        assert after[0]["cycle"] == 1 and after[1] != before[1]
        assert (await client.get("")).ok["clock"]["state"] == "paused"
        assert (await client.get("", tokens["blue"])).status == 401
        assert (await client.post("transmissions", new_blue, "climb")).ok["receipt"]["number"] == 1001
        assert await errors_of(client, organizer) == []
        assert cycle_of(kept) == 2 and os.listdir(Path(kept).parent) == ["war.db"]  # noqa: PTH208

        (replaced,) = [found for found in (await listed(client))["backups"] if found["kind"] == "replaced"]
        assert (await restore(client, replaced)).ok
        assert (await client.get("board")).ok == before[0]
    assert succeeds("audit", war.game, "--json").json["ok"]


async def test_a_restore_or_an_upload_sent_again_is_done_once(war, stick, tmp_path):
    tokens, key = tokens_of(war), {"Idempotency-Key": "k"}
    back_up(war, stick, 0, 0)
    async with served(war, backups=stick, folder=tmp_path / "games") as client:
        (backup,) = (await listed(client))["backups"]
        first, twin = await asyncio.gather(restore(client, backup, key), restore(client, backup, key))
        assert first.ok == twin.ok
        assert (await client.post("advance", tokens["organizer"])).ok
    async with served(war, backups=stick, folder=tmp_path / "games") as client:
        assert (await restore(client, backup, key)).ok == first.ok
        assert (await client.get("board")).ok["cycle"] == 1
        content = (await client.get("backup", tokens["organizer"])).body
        uploaded = (await upload(client, content, key)).ok
        assert (await upload(client, content)).ok == uploaded
        assert (await restore(client, uploaded, key)).status == 422
    async with served(war, backups=stick, folder=tmp_path / "games") as client:
        assert (await upload(client, content, key)).ok == uploaded
        assert (await upload(client, Path(backup["file"]).read_bytes(), key)).status == 422


@pytest.mark.parametrize("mishap", ["deleted", "moved"])
async def test_a_lost_file_gives_no_receipt_and_the_server_still_has_the_game(war, tmp_path, mishap):
    tokens, path = tokens_of(war), Path(war.game)
    organizer = tokens["organizer"]
    async with served(war) as client:
        assert (await client.post("transmissions", tokens["red"], "climb")).ok
        path.unlink() if mishap == "deleted" else path.rename(tmp_path / "moved")
        assert "deleted, moved or replaced" in (await errors_of(client, organizer))[0]
        assert (await client.get("/api/health")).ok["status"] == "degraded"
        for refused in (
            await client.post("transmissions", tokens["blue"], "climb"),
            await client.get("analysis"),
        ):
            assert refused.status == 503 and str(tmp_path) not in refused.json["message"]
        assert (await client.post("tokens", organizer, {"role": "desk"})).status == 503
        assert len(await errors_of(client, organizer)) == 1
        if mishap == "moved":
            (tmp_path / "moved").rename(path)
        else:
            backup = (await upload(client, (await client.get("backup", organizer)).body)).ok
            (kept,) = (await restore(client, backup)).ok["kept"]
            assert succeeds("audit", kept, "--json").json["ok"]
        sent = await client.post("transmissions", tokens["blue"], "climb")
        assert sent.ok["receipt"]["number"] == (2 if mishap == "moved" else 1001)
        assert await errors_of(client, organizer) == []
    assert succeeds("audit", war.game, "--json").json["ok"]


async def test_a_game_that_was_copied_over_is_restored(war, stick):
    tokens = tokens_of(war)
    succeeds("backup", war.game, stick / "saturday.db")
    async with served(war, backups=stick) as client:
        assert (await client.post("advance", tokens["organizer"])).ok
        await until(lambda: cycles_on(stick))
        subprocess.run(["cp", stick / "saturday.db", war.game], check=True)
        assert (await client.post("transmissions", tokens["red"], "climb")).status == 503
        latest, loose = (await listed(client))["backups"]
        assert (loose["kind"], loose["name"]) == ("file", "war")
        assert (await restore(client, latest)).ok
        assert (await client.post("transmissions", tokens["red"], "climb")).ok["receipt"]["cycle"] == 2


async def test_a_damaged_file_is_named_and_kept_aside_with_its_log(war, stick, tmp_path):
    back_up(war, stick, 0, 0)
    Path(war.game).write_bytes(b"damaged" * 1000)
    Path(f"{war.game}-wal").write_bytes(b"its log")
    async with served(folder=tmp_path, backups=stick) as client:
        found = await listed(client)
        assert "war.db: not a game file" in found["problems"][0]
        (kept,) = (await restore(client, found["backups"][0])).ok["kept"]
        assert (await client.get("board")).ok["cycle"] == 0
    assert Path(kept).read_bytes() == b"damaged" * 1000


async def test_a_restore_that_fails_leaves_the_game_as_it_was(war, stick, monkeypatch):
    back_up(war, stick, 0, 0)
    succeeds("advance", war.game)
    rename = Path.rename

    def fail_at_the_last_move(source, target):
        if source.suffix == ".restored":
            raise OSError(28, "No space left on device")
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", fail_at_the_last_move)
    async with served(war, backups=stick) as client:
        assert "no space" in (await restore(client, (await listed(client))["backups"][0])).json["message"]
        assert (await client.get("board")).ok["cycle"] == 1
    assert sorted(path.name for path in stick.parent.iterdir()) == ["stick", "war.db"]


async def test_a_backup_replaces_no_other_game_and_a_wrong_upload_leaves_nothing(war, stick, tmp_path):
    other, folder = Path(new_game(stick, hill()).game).read_bytes(), tmp_path / "games"
    async with served(war, folder=folder, limits=Limits(backup_bytes=100_000)) as client:
        archive = b"".join(archive_bytes(client.game_server.games["war"].store))
        for content, status, told in (
            (b"", 400, "cannot be restored: the file is empty"),
            (b"my notes" * 100, 400, "cannot be restored: not a game file"),
            (other[: len(other) // 2], 400, "cut short"),
            (archive, 400, "cannot be restored"),
            (bytes(100_001), 413, "0.1 MB at most"),
        ):
            answer = await upload(client, content)
            assert (answer.status, told in answer.json["message"]) == (status, True), answer.body
        assert list(folder.iterdir()) == []
        backup = (await upload(client, other)).ok
        assert backup["served_events"] is None
        assert "another game" in (await restore(client, backup)).json["message"]
        assert (await restore(client, backup, name="../up")).status == 400
        assert (await restore(client, {"id": "0"})).status == 404
        assert (await restore(client, backup, name="other")).ok["kept"] == []
        assert (await client.at("other").get("board")).ok


async def test_postgres_restores_under_a_new_name_alone(postgres):
    war = new_game(postgres.new_database(), hill())
    tokens = tokens_of(war)
    async with served(war) as client:
        assert (await client.post("transmissions", tokens["red"], "climb")).ok
        backup = (await upload(client, (await client.get("backup", tokens["organizer"])).body)).ok
        refused = await restore(client, backup)
        assert refused.status == 409 and "give another name" in refused.json["message"]
        assert (await restore(client, backup, name="again")).ok
        sent = await client.at("again").post("transmissions", tokens["blue"], "climb")
        assert sent.ok["receipt"]["number"] == 1001


@pytest.mark.filterwarnings("ignore:.*was not closed")
async def test_the_organizer_is_told_of_a_file_that_came_without_its_log(war, stick):
    tokens = tokens_of(war)
    async with served(war) as client:
        assert (await client.post("advance", tokens["organizer"])).ok
        shutil.copy(war.game, stick)
    async with served(Location(str(stick / "war.db"))) as client:
        assert "was not closed" in (await errors_of(client, tokens["organizer"]))[0]
        assert (await client.post("advance", tokens["organizer"])).ok
        assert await errors_of(client, tokens["organizer"]) == []
        assert len((await client.get("audit", tokens["organizer"])).ok["restores"]) == 1
