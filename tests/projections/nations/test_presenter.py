"""What players and organizers are told, and what they are helped to type."""

import json
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from domain.language import LANGUAGES
from domain.nations.events import Bonus, DisciplineTested, RoundFought, Side
from domain.nations.orders.forms import GRAMMAR
from domain.viewer import THE_PUBLIC
from projections.facts import About
from projections.nations.evidence.odds import attackers_chance
from projections.nations.presenter import PRESENTER
from projections.nations.wording import TEXT
from projections.presenter import Pointing
from projections.scene import Spot
from replay.explain import Question, explain
from tests.domain.nations.support import crowded, ford, random_order


def last(table, kind):
    return next(entry.event for entry in reversed(table.entries()) if isinstance(entry.event, kind))


def at_the_ford(**options):
    table = ford(**options)
    table.order("north", "march keep > ford 3 + hero", "attack ford south", faces=(4, 6))
    return table


def test_every_rule_has_a_text():
    assert [rule.id for rule in PRESENTER.rules()] == [f"NAT-{number}" for number in range(1, 53)]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_reason_has_a_short_name_and_every_usage_starts_with_its_command(lang):
    reasons = {key.partition(".")[2] for key in TEXT.notes("refusals")} - {"_frame"}
    assert all(f"labels.{reason}" in TEXT and len(PRESENTER.word(reason, lang)) < 30 for reason in reasons)
    table = ford()
    for form in GRAMMAR.forms:
        words = PRESENTER.order_forms().usage(form, lang).split()[: 2 if "_" in form else 1]
        assert table.check("north", " ".join(words))["lines"][0]["reason"] != "unknown", form


def test_a_round_is_told_with_its_arithmetic_and_odds():
    table = at_the_ford()
    table.order("organizer", "dice ford 2 5 / 4")
    fought = last(table, RoundFought)
    assert (
        PRESENTER.narrate(fought, "fr")
        == "ford, assaut 1 : north 6 (2 5 +1) contre south 4 ; south perd 1 soldat."
    )
    assert PRESENTER.working(fought, "en") == [
        "north: power 4 against 2, at least double: 2 dice (NAT-30).",
        "north throws 2 and 5 (table) and keeps 5: 5 + 1 (hero, NAT-8) = 6.",
        "south: power 2 against 4, less than double: 1 die (NAT-30).",
        "south throws 4 (table) and keeps 4.",
        "6 beats 4: north wins the round.",
        "south loses 1 soldier: power 2 - 1 = 1 (NAT-28).",
    ]
    # Of 216 throws, the best of two dice reaches the third in 161 and is one short, a tie, in 25.
    assert PRESENTER.odds(fought).chances == {1: Fraction(161, 191), -1: Fraction(30, 191)}
    (strike,) = PRESENTER.facts(table.game, fought)
    assert (strike.attacker, strike.damage, strike.spot.place) == ("north", 1, "ford")
    assert PRESENTER.about(fought) == About(
        ("north@ford", "north:hero", "south@ford", "north", "south"), ("ford",)
    )
    assert PRESENTER.odds(last(table, DisciplineTested)).chances[1] == Fraction(1, 3)


@pytest.mark.parametrize(("dice", "bonus", "citadel"), list(product((1, 2, 3), (0, 1), (False, True))))
def test_odds_equal_a_full_enumeration(dice, bonus, citadel):
    attacker = Side("a", 1, dice, (Bonus("hero", 1, ""),) * bonus)
    defender = Side("d", 1, 1, (Bonus("citadel", 2, ""),) * citadel, citadel)
    margins = [
        max(own) + bonus - other - 2 * citadel for *own, other in product(range(1, 7), repeat=dice + 1)
    ]
    decisive = [margin for margin in margins if margin or citadel]
    assert attackers_chance(attacker, defender) == Fraction(sum(m > 0 for m in decisive), len(decisive))


@pytest.mark.parametrize(
    ("lang", "battle", "harvest"),
    [
        ("en", ("at least double: 2 dice", "161/191", "NAT-30 Outnumbering"), "Accord given by south"),
        ("fr", ("au moins le double : 2 dés", "161/191", "NAT-30 Surnombre"), "Accord donné par south"),
    ],
)
def test_a_battle_and_a_harvest_are_explained_to_the_loser(lang, battle, harvest):
    table = at_the_ford()
    table.order("north", "fight ford", "stop ford", faces=(2, 5, 4))
    table.order("south", "accord ford north")
    table.order("north", "harvest ford")
    ids = {event["type"]: event["id"] for event in table.events("south")}

    def explanation(topic):
        return json.dumps(
            table.send("south", f"why {ids[topic]}", lang=lang), ensure_ascii=False, default=str
        )

    assert all(part in explanation("round.fought") for part in battle)
    assert harvest in explanation("pile.harvested")
    assert "accord ford north" in explanation("pile.harvested")


def test_a_battle_goes_stale_in_running_time_only():
    table = at_the_ford()

    def flagged_after(minutes):
        table.clock.wait(minutes)
        return [owner for owner, _ in PRESENTER.alerts(table.game, table.clock.now(), "en")]

    assert flagged_after(10) == []
    table.order("organizer", "pause")
    assert flagged_after(600) == []
    table.order("organizer", "resume")
    assert flagged_after(4) == []
    assert flagged_after(1) == ["north"]
    table.order("organizer", "dice ford 1 1 / 6")
    assert flagged_after(14) == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_composed_lines_are_accepted(lang):
    table = at_the_ford()
    table.order("south", "offer north 1 wood for 1 food")
    table.order(
        "organizer", "adjust goods south +1 wood because test", "adjust goods north +2 slaves because test"
    )
    to_bay = Pointing("north@keep", Spot("map", 0, 0, "bay"))
    pointings = (Pointing(), to_bay, Pointing("north@keep", target="south@ford"), Pointing("north@keep"))
    lines = [line.text for aim in pointings for line in PRESENTER.compose(table.game, "north", aim, lang)]
    lines += [line.text for line in PRESENTER.waiting(table.game, "north", lang)]
    verbs = {PRESENTER.order_forms().line(form, lang) for form in ("fight", "stop", "accept", "march")}
    assert {line.split()[0] for line in lines} >= verbs
    for line in lines:
        assert table.check("north", line)["accepted"] == 1, line


def test_a_nation_is_told_nothing_of_anothers_card():
    table = ford()
    table.order("north", "target catapult", "special secret plan", "march keep > bay 1 pay 1 metal")
    table.order("organizer", "adjust goods north +7 steel because secret favour")
    told = [table.events("south"), table.board("south")["owners"]["north"], table.board("south")["gems"]]
    told += [PRESENTER.report(table.game, "south", "en")[:2], PRESENTER.tables(table.game, THE_PUBLIC, "en")]
    text = json.dumps(told, default=str)
    assert "north uses its special power" in text
    for secret in ("catapult", "secret plan", "secret favour", "metal", "steel", "Forced march", "Explained"):
        assert secret not in text


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(("lang", "verb"), [("en", "adjust"), ("fr", "ajuster")])
def test_compensation_reaches_the_wanted_board(seed, lang, verb):
    random = Random(seed)
    actual, wanted = crowded(1), crowded(2)
    for table in (actual, wanted):
        for sender, line in (random_order(table, random) for _ in range(150)):
            if not line.startswith("day"):
                table.send(sender, line)
    lines = PRESENTER.compensation(actual.game, wanted.game, "ruling #1,\nupheld", lang)
    assert {line.split()[0] for line in lines} == {verb}
    actual.order("organizer", *lines)

    def material(board):
        cards = {name: {**nation, "target": "", "holder": ""} for name, nation in board["owners"].items()}
        return (
            cards,
            board["gems"],
            {name: (zone["forces"], zone["pile"]) for name, zone in board["zones"].items()},
        )

    assert material(actual.board()) == material(wanted.board())


def test_only_a_march_that_brings_an_encounter_is_warned_of_one():
    table = ford()
    assert "NAT-36" in table.check("north", "march keep > ford 1")["lines"][0]["warnings"][0]
    table.order("north", "march keep > ford 1", faces=(6, 6))
    assert table.check("north", "march keep > ford 1")["lines"][0]["warnings"] == []


def test_a_gift_is_news_to_the_nation_that_gets_it():
    table = ford()
    table.order("north", "give south 1 metal")
    news = [event["message"] for event in table.events("south") if not event.get("minor")]
    assert news[-1] == "north gives south 1 metal."
    assert "gift.made" not in [event["type"] for event in table.events("public")]


@pytest.mark.parametrize("loser", ["north", "south"])
def test_a_battle_is_explained_past_its_last_loss(loser):
    """Between that loss and the battle's end, the board has a battle with one side and no dice to come."""
    table = ford()
    table.order("north", "march keep > ford 2", "attack ford south", faces=(6, 6))
    throws = ("6 / 1", "6 6 / 1") if loser == "south" else ("1 / 6", "1 / 6 6")
    table.order("organizer", *(f"dice ford {faces}" for faces in throws))
    last_loss = max(entry.position for entry in table.entries() if isinstance(entry.event, RoundFought))
    battle = table.view().board(table.history.at(last_loss))["zones"]["ford"]["battle"]
    assert (battle["rounds"], battle["dice"]) == (2, [])
    told = explain(table.history, table.view(), Question(piece=f"{loser}@ford"))
    assert f"{loser} loses 1 soldier" in repr(told)
