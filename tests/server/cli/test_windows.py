"""What Windows needs of names and files."""

import sys

import pytest

from server.stores import Location
from tests.domain.fleet.battlescribe.yard import ROSTER
from tests.support.cli import succeeds, wargame
from tests.support.serving import served

NO_FILE_NAMES = ["con", "NUL", "com1", "aux.old", "a:b", "why?", 'the "war"', "a|b", "<a>", "a*"]


async def test_a_new_game_takes_no_name_that_a_file_cannot(tmp_path, monkeypatch):
    monkeypatch.setattr("platform.system", lambda: "Windows")
    async with served(folder=tmp_path) as client:
        host = client.game_server.settings.host_token
        for name in NO_FILE_NAMES:
            ran = wargame("new", tmp_path / f"{name}.db", "knoll")
            assert ran.status == 2 and "Windows" in ran.err, name
            answer = await client.post("/api/games", host, {"name": name, "scenario": "knoll"})
            assert answer.status == 400 and name in answer.json["message"]
        assert not list(tmp_path.glob("*.db"))
        for name in ("conquest", "L'été, 2e éd.", "com10"):
            assert (await client.post("/api/games", host, {"name": name, "scenario": "knoll"})).ok


@pytest.mark.skipif(sys.platform == "win32", reason="no such file exists there")
@pytest.mark.parametrize("name", ["con", "a:b"])
async def test_elsewhere_such_a_game_is_still_made_played_and_restored(tmp_path, name):
    old = Location(str(tmp_path / f"{name}.db"))
    succeeds("new", old.game, "knoll")
    succeeds("advance", old.game)
    (tmp_path / "games").mkdir()
    succeeds("restore", tmp_path / "games" / f"{name}.db", old.game)
    async with served(folder=tmp_path / "games") as client:
        assert (await client.at(name).get("")).ok["cycle"] == 1


def test_import_writes_utf_8_to_a_new_file(tmp_path):
    roster, output = tmp_path / "fleet.ros", tmp_path / "fleet.toml"
    roster.write_bytes(ROSTER)
    printed = wargame("import", "fleet", roster)
    written = wargame("import", "fleet", roster, "--output", output)
    assert (written.status, written.err) == (printed.status, printed.err)
    assert output.read_bytes() == printed.out.encode() and "Étoile du Nord" in printed.out
    again = wargame("import", "fleet", roster, "--output", roster)
    assert again.status == 2 and roster.read_bytes() == ROSTER
