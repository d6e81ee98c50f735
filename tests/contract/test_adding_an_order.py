"""The steps of "Adding an order" in docs/contributing.md, taken on a copy of the hill."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.support.serving import ROOT

RULE = """
def descend(game: Game[Hill], player: str, dice: Dice, levels: int) -> Steps[None]:
    level = max(game.state.levels[player] - levels, 0)
    yield Climbed(owner=player, level=level, rule="HIL-1", audience=PUBLIC)
"""
FORM = """
    Form(Word("descend", "descendre"), "HIL-1", descend, [Arg("levels", number(1, 9))], example="descend 2"),
"""
SENTENCES = {
    "orders.title.descend": {"en": "Go down", "fr": "Descendre"},
    "orders.argument.number": {"en": "LEVELS", "fr": "NIVEAUX"},
    "readings.descend": {"en": "Go down by {levels}.", "fr": "Descendre de {levels}."},
}
LOOK = """
import msgspec
from tests.support.games import Table
from tests.support.manual import with_fresh_tables

table = Table.new("knoll")
presenter, game, player = table.presenter, table.game, table.game.owners[0].code
for _ in range(3):
    table.order(player, "climb")
    table.advance()
seen = {
    "answer": table.send(player, "Descendre 2", lang="fr")["lines"][0]["message"],
    "level": table.board()["pieces"][player]["level"],
    "too_far": table.check(player, "descend 10")["lines"][0]["message"],
    "usage": presenter.order_forms().usage("descend", "fr"),
    "keys": [key.label for key in presenter.keys(game, player, "fr")],
    "page": presenter.page_forms(game, player, "en")[0],
    "manual": with_fresh_tables("<!-- orders: hill player en -->\\n<!-- end -->"),
}
print(msgspec.json.encode(seen).decode())
"""


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hill")
    package = shutil.copytree(ROOT / "examples/hill/wargame_hill", folder / "wargame_hill")
    source = (package / "ruleset.py").read_text("utf-8")
    source = source.replace("\ndef climb(", f"\nfrom domain.kit.parts import number\n{RULE}\ndef climb(")
    (package / "ruleset.py").write_text(source.replace("= Grammar(", f"= Grammar({FORM}"), "utf-8")
    for key, texts in SENTENCES.items():
        for lang, text in texts.items():
            with (package / "text" / lang / f"{key.partition('.')[0]}.po").open(
                "a", encoding="utf-8"
            ) as file:
                file.write(f'\nmsgid "{key}"\nmsgstr "{text}"\n')
    command, variables = [sys.executable, "-X", "utf8", "-c", LOOK], os.environ | {"PYTHONPATH": str(folder)}
    done = subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_it_is_read_carried_out_and_refused(seen):
    assert (seen["answer"], seen["level"]) == ("Descendre de 2.", 1)
    assert seen["too_far"] == "Number out of range: 10 is not between 1 and 9."


def test_it_has_a_usage_line_and_a_key(seen):
    assert seen["usage"] == "descendre NIVEAUX"
    assert seen["keys"] == ["descendre", "grimper", "pousser"]


def test_it_has_a_page_form(seen):
    assert (seen["page"]["title"], seen["page"]["rule"]) == ("Go down", "HIL-1")
    verb, levels = seen["page"]["parts"]
    assert verb == {"type": "fixed", "text": "descend"}
    assert (levels["label"], levels["shape"], levels["bounds"]) == ("Levels", "number", [1, 9])


def test_it_has_a_row_in_the_manual(seen):
    assert "| Go down | `descend LEVELS` | `descendre NIVEAUX` | `descend 2` | HIL-1 |" in seen["manual"]
