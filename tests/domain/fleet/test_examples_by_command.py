"""The worked examples again, through `wargame new`, `send` and `board` on a file.

Each command opens the file afresh, so every prompt is also picked up from the log.
"""

import json
import re
from pathlib import Path

import pytest

from tests.support.cases import CaseRun, look_up, pairs_of, read_cases, value_of
from tests.support.cli import succeeds, wargame

EXAMPLES = [
    case
    for path in sorted(Path(__file__).with_name("cases").glob("*.cases"))
    for case in read_cases(path)
    if path.stem == "examples" or re.search(r" T\d: ", case.title)
]


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {toml(item)}" for key, item in value.items()) + "}"
    return "[" + ", ".join(map(toml, value)) + "]" if isinstance(value, list) else json.dumps(value)


class CommandLineRun(CaseRun):
    def __init__(self, case, folder):
        super().__init__(case)
        self.folder = folder

    @property
    def game(self):
        game, scenario = self.folder / "game.db", self.folder / "scenario.toml"
        if not game.exists():
            scenario.write_text("".join(f"{key} = {toml(value)}\n" for key, value in self.scenario.items()))
            succeeds("new", game, scenario)
        return game

    def log(self):
        return succeeds("log", self.game, "--json").json_lines

    def send(self, owner, text, framed):
        known = len(self.log())
        faces = ["--dice", ",".join(map(str, self.faces))] if self.faces else []
        ran = wargame("send", self.game, owner, "-", "--json", *faces, stdin=text.replace(" | ", "\n"))
        self.faces, self.last_answer, self.last_events = [], ran.json, self.log()[known:]
        self.refusals = [line for line in ran.json["lines"] if line["status"] == "refused"]
        assert ran.status == bool(self.refusals)
        self.do_no("event faces.unused")

    def do_expect(self, text):
        path, _, expected = text.partition(" = ")
        assert look_up(succeeds("board", self.game, "--json").json, path) == value_of(expected), text

    def matching(self, text):
        topic, _, rest = text.partition(" ")
        same_type = [event for event in self.last_events if event["type"] == topic]
        wanted = pairs_of(rest).items()
        return same_type, [event for event in same_type if all(look_up(event, k) == v for k, v in wanted)]

    def finish(self):
        super().finish()
        assert succeeds("audit", self.game, "--json").json["ok"]


def test_all_nine_tests_and_the_whole_turn_are_among_them():
    titles = " ".join(case.title for case in EXAMPLES)
    assert set(re.findall(r"T(\d): ", titles)) == set("123456789")
    assert "a whole player turn" in titles


@pytest.mark.parametrize("case", EXAMPLES, ids=lambda case: case.title)
def test_an_example_gives_its_result(case, tmp_path):
    CommandLineRun(case, tmp_path).run()
