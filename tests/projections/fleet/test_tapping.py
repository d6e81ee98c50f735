"""Taps build on the draft, ask before a step is given up, and answer prompts."""

from random import Random

import pytest

from domain.viewer import THE_ORGANIZER
from projections.scene import Spot
from tests.projections.fleet.duel import duel, shooting
from tests.support.tapping import Tapper, take_a_turn

BLASTS = [f"{x}:100" for x in range(10, 90, 10)]


def point(x, y):
    return Spot("table", x, 120 - y)


def two_on_one(**tables):
    """`vigil` and `ember` both have `ruin` to starboard, in the Shooting Phase."""
    line = {"owner": "red", "profile": "line", "leadership": 8}
    ships = [
        line | {"id": "vigil", "at": "60:20"},
        line | {"id": "ember", "at": "64:16"},
        {"id": "ruin", "owner": "blue", "profile": "raider", "at": "85:40", "heading": 180, "leadership": 7},
    ]
    return duel("next", "move vigil 20", "move ember 20", "next", ships=ships, **tables)


def clearing(count=3):
    table = duel(blast_markers=BLASTS, options={"first": "red", "dice": "table"})
    table.order("red", "next", "move vigil 20", "next", "next", "next", f"dice {count}")
    return table


def test_next_names_what_each_step_gives_up():
    red = Tapper(duel(), "red")
    assert "No special order this turn for vigil." in red.choice("Next").confirm
    red.draft = ["next", "move vigil 20", "next"]
    assert "You give up the fire of vigil. You give up launching from vigil." in red.choice("Next").confirm
    red.tap("Next")
    assert red.choice("End the turn").confirm.startswith("End your turn?")


def test_a_launch_asks_only_while_a_ship_can_still_fire():
    red = Tapper(two_on_one(), "red")
    assert "the fire of vigil and ember" in red.choice("Launch torpedoes", "vigil").confirm
    red.tap("Launch torpedoes", "vigil")
    assert red.choice("Launch torpedoes", "ember").confirm == ""


@pytest.mark.parametrize("standing", ["ask", "never"])
def test_a_shot_behind_a_prompt_or_a_throw_waits_in_the_draft(standing):
    table = two_on_one()
    table.order("blue", f"auto ruin brace {standing}")
    red = Tapper(table, "red")
    red.tap("Fire on ruin", "vigil", None, "ruin")
    assert not any(label.startswith("Fire") for label in red.labels("vigil", None, "ruin"))
    assert red.labels() == []
    red.tap("Fire on ruin", "ember", None, "ruin")
    assert [line.status for line in red.plan().lines] == ["accepted", "waiting"]
    assert [arrow.kind for arrow in red.plan().scene.boards[0].arrows] == ["attack"] * 2
    red.send()
    assert red.draft == ["fire ember ruin all"]
    if standing == "ask":
        assert (red.plan().ready, red.plan().hint.startswith("Waiting for blue")) == (0, True)
        table.order("blue", "pass")
    assert [line.status for line in red.plan().lines] == ["accepted"]


def test_a_prompt_names_the_attack_and_both_sides_see_its_result():
    table = shooting()
    red, blue = Tapper(table, "red"), Tapper(table, "blue")
    table.order("red", "fire vigil ruin all")
    question = blue.plan().prompt.question
    assert question.startswith("vigil fires on ruin. ")
    assert "dice" in question
    assert (red.plan().prompt, red.plan().outcome) == (None, [])
    table.order("blue", "pass")
    assert red.plan().outcome == blue.plan().outcome
    assert red.plan().outcome[0].startswith("vigil fires on ruin at 25 cm")


def test_a_prompt_names_a_salvo():
    table = shooting(ruin={"at": "60:60"})
    table.order("red", "launch vigil torpedoes 0", "next", "fly t1")
    assert Tapper(table, "blue").plan().prompt.question.startswith("ruin is attacked by t1: torpedoes")


def test_a_new_wave_is_flown_by_tapping_its_carrier():
    table = shooting(vigil={"profile": "carrier"})
    table.order("red", "launch vigil bombers=4 wave", "next")
    assert Tapper(table, "red").choice("Fly toward there (w1)", "vigil", point(60, 50)).text == "fly w1 60:50"


def test_as_many_blast_markers_can_be_chosen_as_were_thrown():
    plan = Tapper(clearing(), "red", "fr").plan()
    usual, chosen = plan.prompt.answers
    (form,) = plan.forms
    verb, *fields = form.parts
    assert (usual.text, chosen.form, verb.text) == ("dissiper b1 b2 b3", form.name, "dissiper")
    assert [field.choices for field in fields] == [[f"b{n}" for n in range(1, 9)]] * 3


def test_a_tap_offers_only_what_fits_the_step_and_says_why_if_nothing_does():
    red, blue = (Tapper(table, owner) for table in [duel()] for owner in ("red", "blue"))
    assert {choice.text.split()[0] for choice in red.plan("vigil").suggestions if choice.text} == {"order"}
    red.tap("Next")
    assert {choice.text.split()[0] for choice in red.plan("vigil").suggestions} == {"move"}
    red.tap("Full speed", "vigil")
    assert "leaves the battle for good" in red.choice("Disengage", "vigil").confirm
    assert red.plan().scene.status == ("Turn 1, red: special orders", "After the draft, red: Movement Phase")
    assert red.plan().hint == "Tap a ship, then where it should go."
    assert blue.plan("ruin").why_none == blue.plan().hint == "Waiting for red: special orders."


def test_ships_deployed_at_one_point_stand_side_by_side():
    ship = {"owner": "red", "profile": "line", "leadership": 8}
    ships = [ship | {"id": "vigil"}, ship | {"id": "ember"}, ship | {"id": "ruin", "owner": "blue"}]
    red = Tapper(duel(ships=ships), "red")
    red.tap("Deploy vigil", "", point(90, 10))
    red.tap("Deploy ember", "", point(90, 10))
    assert red.draft == ["deploy vigil 90:10 0", "deploy ember 98:10 0"]


def test_nothing_is_offered_behind_the_throw_for_initiative():
    red = Tapper(duel(vigil={"at": None}, options={}), "red")
    red.tap("Deploy vigil", "", point(90, 10))
    assert (red.labels("vigil"), red.plan().hint.startswith("Send the draft")) == ([], True)


def test_a_forms_piece_fields_offer_the_pieces_that_suit():
    table = shooting()
    (fire,) = (form for form in table.presenter.page_forms(table.game, "red", "en") if form.name == "fire")
    assert [part.choices for part in fire.parts[1:3]] == [["vigil"], ["ruin"]]


def test_a_zones_name_is_elided_in_french():
    red = {"id": "red", "name": "Ultramar", "faction": "imperial", "zone": ["0:0", "180:30"]}
    table = duel(vigil={"at": None}, players=[red, {"id": "blue", "faction": "chaos"}])
    (zone,) = table.presenter.scene(table.game, THE_ORGANIZER, "fr").boards[0].areas
    assert zone.label == "Zone de déploiement d'Ultramar"


def test_a_battle_is_played_to_its_result_by_random_taps():
    ship = {"leadership": 8, "profile": "line"}
    ships = [
        ship | {"id": "vigil", "owner": "red"},
        ship | {"id": "nest", "owner": "red", "profile": "carrier", "at": "80:45"},
        ship | {"id": "ruin", "owner": "blue", "at": "100:75", "heading": 180},
    ]
    table, random, taken = duel(ships=ships, options={"turns": 2}), Random(2), []
    players = [Tapper(table, "red"), Tapper(table, "blue")]
    for _ in range(400):
        taken += take_a_turn(random.choice(players), random, avoided=("concede", "disengage"))
        if table.game.ended:
            break
    assert table.game.result
    assert {line.split()[0] for line in taken} >= {"deploy", "order", "move", "fire", "launch", "fly", "next"}
