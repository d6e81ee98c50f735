import re
from pathlib import Path

import pytest

from domain.fleet.orders.forms import GRAMMAR
from domain.fleet.orders.reading import parse, translated
from tests.support.games import Table

MANUAL = (Path(__file__).parents[3] / "docs" / "fleet.md").read_text("utf-8")


def test_its_scenario_can_be_played():
    text = re.search(r"```toml\n(ruleset.*?)```", MANUAL, re.DOTALL)[1]
    assert Table.new(text).simulate(6).game.ended


@pytest.mark.parametrize("form", list(GRAMMAR), ids=lambda form: form.name)
def test_its_example_reads_the_same_in_french(form):
    command = parse(form.example, {"flt-29": "FLT-29"})
    assert (command.verb, command.text) == (form.verb.name, form.example)
    french = translated(form.example, "fr")
    assert french.startswith(form.verb.fr)
    assert parse(french, {"flt-29": "FLT-29"}) == command
