import os
import subprocess
import sys
from pathlib import Path

from server.cli import main
from server.scenarios import load_bundled, load_file
from tests.support.cli import succeeds

BROKEN = """ruleset = "imperium"
name = "x"
bodies = [{ name = "Prima", size = [4, 4] }]
owners = [{ code = "RED" }]
units = [{ code = "A", owner = "REDD", type = "troop", at = "A1" }, { code = "B", owner = "RED", at = "A1" }]
"""


def test_check_and_new_tell_every_error(tmp_path, capsys):
    (file := tmp_path / "war.toml").write_text(BROKEN)
    assert main(["scenario", "check", str(file), "--lang", "en"]) == 1
    assert capsys.readouterr().out.splitlines() == [
        f'{file}: units[2]: add the missing key "type"',
        f'{file}: units[1].owner: unknown owner "REDD"; did you mean "RED"?',
        "2 errors, 0 warnings.",
    ]
    assert main(["new", str(tmp_path / "war.db"), str(file)]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 2
    assert not (tmp_path / "war.db").exists()


def test_check_as_json():
    assert succeeds("scenario", "check", "weekend", "--json").json == {"errors": [], "warnings": []}


def test_a_game_is_copied_and_nothing_is_overwritten(tmp_path):
    game, copy = str(tmp_path / "war.db"), tmp_path / "war.xlsx"
    assert main(["new", game, "line-of-battle"]) == 0
    assert main(["scenario", "copy", game, str(copy)]) == 0
    assert main(["scenario", "copy", "weekend", str(copy)]) == 2
    assert load_file(copy).tables == load_bundled("line-of-battle").tables
    assert main(["scenario", "copy", game, str(tmp_path / "start.toml"), "--cycle", "0"]) == 0
    assert main(["scenario", "check", str(tmp_path / "start.toml")]) == 0
    assert main(["scenario", "copy", game, str(tmp_path / "war.pdf")]) == 2


def test_a_ruleset_written_for_1_0_0_has_workbooks_too(tmp_path):
    old_hill = Path(__file__).parents[2] / "contract" / "hill_1_0_0"
    code = """
from server.cli import main
import wargame_hill
assert "hill_1_0_0" in wargame_hill.__file__
assert main(["scenario", "copy", "knoll", "knoll.xlsx", "--lang", "fr"]) == 0
assert main(["new", "knoll.db", "knoll.xlsx"]) == 0
"""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join((str(old_hill), str(old_hill.parents[2])))}
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=environment, check=True)
