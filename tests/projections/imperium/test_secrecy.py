"""Telltale secrets of BLUE's must show in nothing that RED or the public can get (IMP-46)."""

import msgspec
import pytest

from domain.language import LANGUAGES
from projections.presenter import Pointing
from projections.report import owner_report
from projections.scene import Spot
from tests.support.games import Table

SCENARIO = """
ruleset = "imperium"
name = "Telltales"
options = { free_energy = 2 }
bodies = [{ name = "Prima", main = true, size = [9, 9], atmosphere = true }]
owners = [
  { code = "RED", stock = { promethium = 50, ceramite = 9, gold = 9, adamantium = 9 } },
  { code = "BLUE", stock = { wealth = 868686 } },
]
deposits = [{ at = "E5", resource = "gold", amount = 737373 }]
deeds = [
  { code = "Claim", owner = "RED", type = "mine" },
  { code = "Parchment", owner = "BLUE", type = "mine" },
]
buildings = [
  { code = "Shaft", owner = "BLUE", type = "mine", resource = "gold", at = "H8", workers = 1 },
  { code = "Pit", owner = "RED", type = "mine", resource = "gold", at = "G8" },
  { code = "Sanctum", type = "poi", at = "A9", hidden = true, secret = "Xyzzy" },
]
units = [
  { code = "Mule", owner = "RED", type = "transporter", at = "C3" },
  { code = "Guard", owner = "RED", type = "troop", at = "C3" },
  { code = "Mole", owner = "RED", type = "drill", at = "G8" },
  { code = "Worm", owner = "BLUE", type = "drill", at = "H8" },
  { code = "Hound", owner = "BLUE", type = "explorer", at = "E5", upgrades = { prospection = 1 } },
  { code = "Wraith", owner = "BLUE", type = "troop", at = "C5", upgrades = { infiltration = 1 } },
]
"""
TELLTALES = ("Wraith", "737373", "868686", "H8/-3", "424242", "Parchment", "Sanctum", "Xyzzy")
PROBES = (
    "{} Guard (C3) => (C4)",
    "{} Mule (C3) -> (C4) -> (C5)",
    "{} Mule X (C5)",
    "{} Guard (C3) => Wrath (C4)",
    "{} Wrath (C4) R",
    "{} Claim (E5) C",
    "{} Claim (A9) C",
    "{} CEDE Parchmant BLUE",
    "{} Mole -> B -> E",
)


def played(scenario, *secret_orders):
    table = Table.new(scenario)
    table.order("BLUE", "1 Hound (E5) R", *secret_orders)
    table.advance(cycles=3)
    return table


@pytest.fixture(scope="module")
def table():
    orders = ("1 Wraith (C5) -> (C4)", "1 Hound X (E5)", "1 Worm -> B -> B", "9 BUY 424242 gold")
    return played(SCENARIO, *orders)


def everything_shown(table, name):
    presenter, shown = table.presenter, []
    for lang in LANGUAGES:
        view = table.view(name, lang)
        shown += view.events(table.entries(), with_facts=True)
        for entry in view.visible(table.entries()):
            shown += [presenter.working(entry.event, lang), presenter.about(entry.event)]
        for cycle in range(table.game.closed + 1):
            game = view.game_at(cycle)
            shown += [view.board(game), view.scene(game), presenter.tables(game, view.viewer, lang)]
            shown += [presenter.standings(game, view.viewer), presenter.options(game, lang)]
            if name in game.state.owners:
                shown.append(owner_report(table.history, name, cycle, lang))
        if name != "public":
            shown += help_given(table, name, lang)
    return msgspec.json.encode(shown).decode()


def help_given(table, name, lang):
    presenter, game = table.presenter, table.game
    codes = ["", *game.state.pieces]
    spot = Spot("surface/Prima", 2.5, 3.5, "C4")
    return [
        presenter.keys(game, name, lang),
        presenter.waiting(game, name, lang),
        [
            presenter.compose(game, name, Pointing(piece, spot, target), lang)
            for piece in codes
            for target in codes
        ],
        [table.check(name, presenter.frame([probe.format(game.cycle)]), lang) for probe in PROBES],
    ]


@pytest.mark.parametrize("viewer", ["RED", "public"])
def test_no_telltale_reaches_an_outsider(table, viewer):
    shown = everything_shown(table, viewer)
    assert [telltale for telltale in TELLTALES if telltale in shown] == []


def test_the_same_search_finds_every_telltale_for_the_organizer(table):
    shown = everything_shown(table, "organizer")
    assert [telltale for telltale in TELLTALES if telltale not in shown] == []


def test_a_rival_is_helped_exactly_as_if_the_secrets_did_not_exist(table):
    kept = (
        line
        for line in SCENARIO.splitlines()
        if not any(word in line for word in ("Wraith", "Sanctum", "737373"))
    )
    bare = played("\n".join(kept))
    checks, bare_checks = (help_given(game, "RED", "en")[-1] for game in (table, bare))
    assert checks == bare_checks
    assert table.view("RED").scene() == bare.view("RED").scene()
