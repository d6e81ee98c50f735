from fractions import Fraction

import pytest

from projections.differences import differences
from projections.facts import Movement, Strike
from projections.fleet.presenter import PRESENTER
from projections.scene import Spot
from tests.projections.fleet.duel import duel, latest, shooting


def volley(table, weapons, faces):
    table.order("blue", "auto ruin brace never")
    table.order("red", f"fire vigil ruin {weapons}", faces=faces)
    return latest(table, "volley.fired")


def test_the_working_of_a_volley_runs_from_arc_to_faq_entry():
    table = shooting(ruin={"at": "72:40", "moved": 2})
    assert PRESENTER.working(volley(table, "batteries", [1, 2, 3, 5, 4]), "en")[:8] == [
        "Batteries: vigil starboard-guns 6",
        "Arc: starboard; range to ruin: 12 cm",
        "Target seen as a defence: column A",
        "Column shifts: 1 left, within 15 cm (FLT-B24)",
        "Firepower 6 in column A: 5 dice",
        "Armour (starboard): 5+",
        "Dice, needing 5+: 1 2 3 5 4; 1 hit",
        "FAQ entry FLT-29: Slow ships are easy targets",
    ]


def test_the_odds_of_a_volley_are_exact():
    odds = PRESENTER.odds(volley(shooting(), "all", [5, 1, 1, 1]))
    # Two battery dice at 5+, and two lance dice at 4+.
    assert (odds.chances[0], odds.chances[4], odds.result) == (Fraction(1, 9), Fraction(1, 36), 1)
    assert sum(hits * chance for hits, chance in odds.chances.items()) == Fraction(5, 3)


def test_lock_on_gives_each_die_two_chances():
    table = duel()
    table.order("red", "order vigil lock", "next", "move vigil 20", "next", faces=[3, 4])
    assert PRESENTER.odds(latest(table, "leadership.tested")).chances[1] == Fraction(26, 36)
    assert PRESENTER.odds(volley(table, "lances", [4, 4])).chances[2] == Fraction(9, 16)


def test_a_pulsar_die_scores_up_to_three_hits():
    table = shooting(vigil={"profile": "sailer", "at": "45:40", "heading": 90})
    chances = PRESENTER.odds(volley(table, "pulsar=1", [1])).chances
    assert chances == {0: Fraction(1, 2), 1: Fraction(1, 4), 2: Fraction(1, 8), 3: Fraction(1, 8)}


def test_torpedoes_with_the_right_to_re_roll_count_it_even_if_none_missed():
    players = [{"id": "red", "faction": "dark-eldar"}, {"id": "blue", "faction": "chaos"}]
    table = shooting(vigil={"profile": "reaver", "at": "45:40", "heading": 90}, players=players)
    table.order("blue", "auto ruin brace never", "auto ruin turrets never")
    table.order("red", "launch vigil torpedoes=1 90", "next", "fly t1", faces=[5, 1])
    assert PRESENTER.odds(latest(table, "attack.rolled")).chances[1] == Fraction(5, 9)


def test_moves_and_volleys_are_facts():
    table = shooting()
    path = (Spot("table", 60, 100), Spot("table", 60, 80))
    assert PRESENTER.facts(table.game, latest(table, "ship.moved")) == [Movement("red", "vigil", path)]
    fired = volley(table, "lances", [4, 1])
    assert PRESENTER.facts(table.game, fired) == [Strike("red", "blue", "vigil", "ruin", 1)]
    assert PRESENTER.about(fired).pieces == ("vigil", "ruin")


@pytest.mark.parametrize(("lang", "verb"), [("en", "adjust"), ("fr", "ajuster")])
def test_compensation_restores_places_hits_criticals_and_markers(lang, verb):
    actual, wanted = shooting(), shooting()
    actual.order("organizer", "adjust vigil hits=3 critical=9", "place blast 20:20")
    wanted.order("organizer", "adjust ruin 90:45.5 170 critical=7", "place blast 30:30")
    lines = PRESENTER.compensation(actual.game, wanted.game, "a slip", lang)
    assert lines[0].split()[0] == verb
    actual.order("organizer", *lines)
    assert actual.board()["pieces"] == wanted.board()["pieces"]
    assert [marker["at"] for marker in actual.board()["blast_markers"].values()] == ["30:30"]


def test_the_working_says_so_when_the_faq_changes_nothing():
    steps = PRESENTER.working(volley(shooting(), "batteries", [1, 1]), "en")
    assert steps[-1].startswith("FAQ: no entry alters this volley")


def test_a_what_if_lists_the_facts_that_changed_and_not_what_follows_from_them():
    table = duel()
    before = table.board()
    table.order("organizer", "adjust vigil 70:20 0 hits=4 critical=4 order=lock")
    paths = [list(change.path) for change in differences(table.view(), before, table.board())]
    facts = [["pieces", "vigil", key] for key in ("at", "hits", "order", "criticals")]
    assert paths == [*facts, ["owners", "blue", "points"]]


def test_a_player_named_after_a_faction_keeps_that_name():
    assert [PRESENTER.word(name, "fr") for name in ("imperial", "chaos")] == ["imperial", "chaos"]
