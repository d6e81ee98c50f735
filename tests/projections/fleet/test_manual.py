import re
from pathlib import Path

from domain.fleet import scenario
from domain.fleet.model import profiles
from domain.fleet.orders.reading import parse
from tests.support.games import Table

MANUAL = (Path(__file__).parents[3] / "docs" / "fleet.md").read_text("utf-8")


def test_its_scenario_can_be_played():
    text = re.search(r"```toml\n(ruleset.*?)```", MANUAL, re.DOTALL)[1]
    assert Table.new(text).simulate(6).game.ended


def test_its_english_and_french_commands_are_the_same():
    pairs = re.findall(
        r"^\|[a-z -]*\| `(\w+ [^`]+)`[^|]*\| `(\w+ [^`]+)`", MANUAL.split("## Scenario")[0], re.M
    )
    assert len(pairs) > 15
    assert [parse(french, {}) for _, french in pairs] == [parse(english, {}) for english, _ in pairs]


def test_it_names_every_key_of_a_scenario():
    tables = [
        kind
        for module in (scenario, profiles)
        for kind in vars(module).values()
        if hasattr(kind, "__struct_fields__")
    ]
    keys = {key for table in tables for key in table.__struct_fields__}
    assert keys - set(re.findall(r"\w+", MANUAL)) == {"fitted"}
