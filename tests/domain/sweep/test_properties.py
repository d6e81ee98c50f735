from random import Random

import pytest

from domain.sweep.orders.forms import GRAMMAR
from tests.domain.sweep.battles import at_vanguard, in_battle, random_line
from tests.support.games import Table


def assert_coherent(board):
    for name, formation in board["formations"].items():
        units = [board["pieces"][code] for code in formation["units"]]
        left = sum(unit.get("dc", 1) - unit.get("damage", 0) for unit in units if unit["status"] == "active")
        assert left + formation["losses"] == formation["weight"], name
        assert formation["yields"] in (0, formation["points"] / 2, formation["points"])
    for unit in board["pieces"].values():
        if "carried_by" in unit:
            transport = board["pieces"][unit["carried_by"]]
            assert (transport["status"], unit["status"], transport["at"]) == ("active", "active", unit["at"])
    claimants = [claim["formation"] for each in board["territories"].values() for claim in each["claims"]]
    assert len(claimants) == len(set(claimants))


@pytest.mark.parametrize("start", [at_vanguard, in_battle])
@pytest.mark.parametrize("seed", range(3))
def test_troops_balance_and_a_refused_line_changes_nothing(seed, start):
    random, table, refusals = Random(seed), start(), 0
    for _ in range(200):
        player = random.choice(["red", "blue"])
        before = repr(table.game.state)
        if table.send(player, random_line(random, table.game.state, player))["refused"]:
            refusals += 1
            assert repr(table.game.state) == before
        assert_coherent(table.board())
    assert 10 < refusals < 190
    assert table.rebuilt() == table.game


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_embarked_deployment_ends_with_everyone_in_their_zone(seed):
    random, table = Random(seed), at_vanguard()
    for _ in range(25):
        player = random.choice(["red", "blue"])
        table.send(player, random_line(random, table.game.state, player))
    while (board := table.board())["stage"] != "battle":
        player = board["to_play"] or next(name for name in board["owners"] if name not in board["confirmed"])
        table.order(player, table.presenter.bot(player, random).orders(board))
    for unit in board["pieces"].values():
        zone = {"vanguard": "vanguard_zone", "main_body": "deployment_zone"}.get(
            board["formations"][unit["formation"]]["role"]
        )
        assert unit["at"] in (board["owners"][unit["owner"]][zone] if zone else [None])


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_any_line_gets_an_answer_in_words(lang):
    random = Random(lang)
    verbs = [form.verb for form in GRAMMAR if form.name != "concede"]
    commands = [word for verb in verbs for word in (verb.en, verb.fr)]
    words = [
        "bikes",
        "titan.t",
        "mech.m1",
        "b1=",
        "B2",
        "Z9",
        "off",
        "5,5",
        "-1",
        "2d6",
        "3",
        "oui",
        "{x}",
        ".",
    ]
    words += [
        "=",
        "(",
        "because",
        "as red",
        "0123456789",
        "é",
        "٣",
        "ﷺ",
        "\u200b",
        "İ",
        "1e9",
        *commands[::5],
    ]
    for table in (Table.new("ash-plains"), at_vanguard(), in_battle()):
        for sender in ("red", "organizer"):
            lines = [" ".join([word, *random.sample(words, random.randint(0, 4))]) for word in commands * 3]
            answer = table.send(sender, "\n".join(lines), lang=lang)
            assert len(answer["lines"]) == len(lines)
            assert all(line["rule"] and line["message"] != line["reason"] for line in answer["lines"])
