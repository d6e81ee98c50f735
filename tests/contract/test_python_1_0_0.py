"""Python written against release 1.0.0. `hill_1_0_0` is that release's example, and is never edited."""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path
from pkgutil import resolve_name

import pytest

from domain.evolve import event_types
from server.registry import BUILT_IN, find_presenter

HERE = Path(__file__).parent
OLD_HILL = HERE / "hill_1_0_0"
NAMES = [line.split() for line in (HERE / "names_1_0_0.txt").read_text("utf-8").splitlines()[1:]]


def importable(name):
    try:
        resolve_name(name)
    except (ImportError, AttributeError):
        return False
    return True


def test_every_promised_name_is_in_its_module():
    assert [name for name, *_ in NAMES if not importable(name)] == []


def test_each_event_class_is_the_one_that_games_are_read_as():
    """Programs test `isinstance`, so a copy left behind under the old name would not do."""
    in_use = {kind for name in BUILT_IN for kind in event_types(find_presenter(name).ruleset)}
    topics = {resolve_name(name): topic for name, *rest in NAMES for topic in rest}
    assert {kind: kind.topic for kind in topics} == topics
    assert set(topics) - in_use == set()


@pytest.fixture
def python(tmp_path):
    """Runs Python with the old hill installed ahead of today's, as a package with its entry point."""
    project = tomllib.loads((OLD_HILL / "pyproject.toml").read_text("utf-8"))["project"]
    ((group, points),) = project["entry-points"].items()
    installed = tmp_path / "wargame_hill-1.0.0.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
    (installed / "entry_points.txt").write_text(f"[{group}]\nhill = {points['hill']}\n")
    path = os.pathsep.join(map(str, (tmp_path, OLD_HILL, HERE.parents[1])))

    def run(*arguments, stdin=""):
        ran = subprocess.run(
            [sys.executable, *arguments],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": path, "PYTHONUTF8": "1"},
        )
        assert ran.returncode in (0, 1) and "Traceback" not in ran.stderr, ran.stdout + ran.stderr
        return ran.stdout

    return run


def test_the_old_hill_is_played_audited_and_narrated(python):
    def wargame(line, stdin=""):
        return python("-c", "from server.cli import main; exit(main())", *line.split(), stdin=stdin)

    source = "import inspect, server.registry as r; print(inspect.getfile(type(r.find_presenter('hill'))))"
    assert Path(python("-c", source).strip()).is_relative_to(OLD_HILL)

    wargame("new war.db knoll --seed 1")
    sent = json.loads(wargame("send war.db red - --json", "climb\nclimb\ndance"))
    assert [(line["status"], line.get("reason")) for line in sent["lines"]] == [
        ("accepted", None),
        ("refused", "no_action_left"),
        ("refused", "not_an_order"),
    ]
    assert "You have no action left." in sent["lines"][1]["message"]
    assert "poussée red" in wargame("check war.db blue - --lang fr", "pousser RED")
    wargame("send war.db blue - --dice 4", "shove red")
    assert json.loads(wargame("board war.db --json"))["pieces"]["red"]["level"] == 0
    assert json.loads(wargame("whatif war.db --drop 2 --json"))["board"]["pieces"]["red"]["level"] == 1

    wargame("simulate war.db --cycles 12")
    assert "result" in json.loads(wargame("board war.db --json"))
    assert json.loads(wargame("audit war.db --json"))["ok"]
    english, french = wargame("log war.db"), wargame("log war.db --lang fr")
    assert "red climbs to level 1." in english and "blue shoves red down." in english
    assert "red grimpe au niveau 1." in french and "blue fait tomber red." in french
    assert "Sur 4 ou plus, le rival descend d'un niveau." in wargame("rules HIL-2 --ruleset hill --lang fr")
    assert "red" in wargame("report war.db red")
    assert json.loads(wargame("analyse war.db --json"))


def test_the_old_hill_is_amended_since_its_set_up_and_says_what_it_cannot_do(python, tmp_path):
    def wargame(line):
        code = "import sys; from server.cli import main; sys.stderr = sys.stdout; exit(main())"
        return python("-c", code, *line.split())

    for name, height in (("old", 3), ("new", 1)):
        scenario = f'ruleset = "hill"\nname = "Knoll"\nplayers = ["red", "blue"]\nheight = {height}'
        (tmp_path / f"{name}.toml").write_text(scenario)
    wargame("new war.db old.toml")
    refusal = " ".join(wargame("amend war.db new.toml --reason Steep").split())
    assert "only the name and the calendar in play, and not: Height. Amend since the set-up" in refusal
    assert json.loads(wargame("amend war.db new.toml --reason Steep --since 0 --json"))["recorded"]
    assert json.loads(wargame("audit war.db --json"))["ok"]
