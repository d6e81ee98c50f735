"""Arguments about a battle, a harvest, a territory and a score, settled from the log."""

import pytest

from domain.commands import Drop, Replace, SetDie, Swap
from domain.language import LANGUAGES, Phrase
from domain.viewer import THE_ORGANIZER
from projections.plain_text import as_text
from replay.explain import Question, explain
from server.writing.rulings import rule
from tests.support.answers import what_if
from tests.support.games import Table

pytestmark = pytest.mark.parametrize("lang", LANGUAGES)

WAR = """
ruleset = "nations"
name = "The mill"
options = { dice = "table" }
zones = [
  { id = "camp", kind = "land", adjacent = ["fort", "mill"] },
  { id = "fort", kind = "land", adjacent = ["mill"] },
  { id = "mill", kind = "land", sites = ["wood"], pile = { wood = 2 } },
]
[[nations]]
id = "north"
coupons.action = { any = 5 }
forces = [{ zone = "camp", soldier = 4, hero = 1 }]
[[nations]]
id = "south"
coupons.action = { any = 5 }
forces = [{ zone = "fort", soldier = 2, work = "citadel" }, { zone = "mill", soldier = 1 }]
"""

SWEEP = """
ruleset = "sweep"
options = { terrain_count = 0 }
[[players]]
id = "red"
strategy = 5
formations = [
  { id = "bikes", points = 200, units = [{ id = "b", count = 5, speed = 35 }] },
  { id = "titan", points = 525, units = [{ id = "t", speed = 30, dc = 4 }] },
]
[[players]]
id = "blue"
strategy = 3
formations = [
  { id = "warband", points = 400, units = [{ id = "w", count = 6, speed = 15 }] },
  { id = "guns", points = 200, units = [{ id = "g", count = 2, speed = 10 }] },
  { id = "buggies", points = 125, units = [{ id = "k", count = 2, speed = 30 }] },
]
"""


def receipt(answer):
    return answer["receipt"]["number"]


def last_id(table, kind):
    return [event["id"] for event in table.events() if event["type"] == kind][-1]


def asked(table, viewer, lang, **question):
    """The answer's first sentence, and all of it on one line."""
    document = explain(table.history, table.view(viewer, lang), Question(**question))
    return document.title, " ".join(as_text(document).split())


def assert_says(text, lang, *facts):
    """Each fact is the same in both languages, or an English and French pair."""
    wanted = [fact if isinstance(fact, str) else Phrase(*fact).say(lang) for fact in facts]
    assert [fact for fact in wanted if fact not in text] == [], text


def compensated(table, change, lang):
    """Rule as the what-if suggests. The old history stays, and the board becomes the what-if's."""
    records = list(table.log.records)
    outcome = what_if(table.history, [change], THE_ORGANIZER, lang)
    assert outcome["differences"]
    assert table.log.records == records
    rule(table.referee, "compensate", "mistyped", changes=[change], lang=lang)
    assert table.log.records[: len(records)] == records
    assert table.board() == outcome["board"]
    assert table.audit().ok
    return outcome


@pytest.fixture
def war():
    table = Table.new(WAR)
    table.order("organizer", "start")
    table.order("north", "march camp > fort 3 + hero, camp > mill 1")
    return table


@pytest.fixture
def battle(war):
    """South's 5 would have won with its citadel's +2, but two troops are no garrison."""
    war.order("north", "attaque fort south")
    war.order("organizer", "dice fort 2 5 / 5")
    return war


def test_my_citadel_should_have_won_that_round(battle, lang):
    title, text = asked(battle, "south", lang, place="fort", cycle=1)
    assert_says(title, lang, ("south loses 1 soldier", "south perd 1 soldat"))
    assert_says(
        text,
        lang,
        ("power 4 against 2, at least double: 2 dice", "puissance 4 contre 2, au moins le double : 2 dés"),
        ("throws 2 and 5 (table) and keeps 5", "obtient 2 et 5 (table) et garde 5"),
        ("5 + 1 (hero, NAT-8) = 6", "5 + 1 (héros, NAT-8) = 6"),
        ("south: the citadel has fewer than 3 troops", "south : la citadelle a moins de 3 troupes"),
        ("6 beats 5", "6 bat 5"),
        ("power 2 - 1 = 1", "puissance 2 - 1 = 1"),
        # Of 216 throws, the best of two dice plus 1 beats one die in 161 and loses in 30.
        ("161/191 = 84.", "161/191 = 84,"),
        ("NAT-30 Outnumbering", "NAT-30 Sur"),
    )
    assert text.count("NAT-15") == 2, "cited in the arithmetic, then stated"
    assert "attaque fort south" not in text, "a rival's own words are private"


def test_the_organizer_traces_a_round_to_the_lines_as_typed(battle, lang):
    _, text = asked(battle, "organizer", lang, event=last_id(battle, "round.fought"))
    assert_says(text, lang, "attaque fort south", "dice fort 2 5 / 5")


def test_a_round_names_the_reinforcement_that_changed_its_dice(battle, lang):
    battle.order("south", "march mill > fort 1")
    battle.order("organizer", "dice fort 1 1 / 6")
    _, text = asked(battle, "north", lang, event=last_id(battle, "round.fought"))
    assert_says(
        text,
        lang,
        ("1 soldier from mill to fort", "1 soldat depuis mill vers fort"),
        ("power 4 against 2", "puissance 4 contre 2"),
        ("north loses 1 soldier", "north perd 1 soldat"),
    )


def test_a_misread_die_is_made_up_for(war, lang):
    war.order("north", "attack fort south")
    war.order("organizer", "dice fort 2 3 / 1", "as north stop fort")
    compensated(war, SetDie(last_id(war, "dice.rolled"), (6,)), lang)
    forces = war.board()["zones"]["fort"]["forces"]
    assert (forces["north"]["soldier"], forces["south"]["soldier"]) == (2, 2)


@pytest.fixture
def harvest(war):
    """Both stand at the mill and agree. A tick makes 3 wood; North takes 2, and South is too late for 3."""
    war.order("south", "accord mill north")
    war.order("north", "accord mill south")
    war.advance()
    taken = war.order("north", "récolte mill 2 bois")
    missed = war.send("south", "harvest mill 3 wood")
    assert missed["lines"][0]["reason"] == "pile_short"
    return war, receipt(taken), receipt(missed)


def test_they_took_our_harvest(harvest, lang):
    title, text = asked(harvest[0], "south", lang, place="mill", cycle=2)
    assert_says(title, lang, ("north harvests 2 wood in mill", "north récolte 2 bois à mill"))
    assert_says(
        text,
        lang,
        ("3 in the pile - 2 harvested = 1 left", "3 dans le tas - 2 pour la récolte = 1 sur place"),
        ("south gives north its accord in mill", "south donne son accord à north pour mill"),
        ("+1 for mill (produced)", "+1 pour mill (production)"),
        ("mill holds 1 wood", "il n'y a que 1 bois à mill"),
        ("NAT-33 Harvest", "NAT-33 Récolte"),
        ("NAT-34 Disputed zones", "NAT-34 Zones disputées"),
    )


def test_a_refused_harvest_leads_to_the_one_that_came_first(harvest, lang):
    table, _, missed = harvest
    _, text = asked(table, "south", lang, receipt=missed, line=1)
    assert_says(text, lang, ("north harvests 2 wood in mill", "north récolte 2 bois à mill"))


def test_a_harvest_refused_for_want_of_an_accord_leads_to_the_march(war, lang):
    war.advance()
    _, text = asked(war, "south", lang, receipt=receipt(war.send("south", "harvest mill")), line=1)
    assert_says(
        text, lang, "accord mill south", ("1 soldier from camp to mill", "1 soldat depuis camp vers mill")
    )


def test_a_harvest_is_in_the_ledger_of_its_nation_alone(harvest, lang):
    title, _ = asked(harvest[0], "north", lang, good="bois")
    assert_says(title, lang, ("opening 0 + 2 (harvested) = closing 2", "début 0 + 2 (récolte) = fin 2"))
    assert "north" not in asked(harvest[0], "south", lang, good="wood")[0]


def test_two_harvests_typed_in_the_wrong_order_are_made_up_for(harvest, lang):
    table, taken, missed = harvest
    outcome = compensated(table, Swap(taken, missed), lang)
    assert [trouble["receipt"] for trouble in outcome["broken"]] == [taken]
    owners = table.board()["owners"]
    assert (owners["north"]["stock"]["wood"], owners["south"]["stock"]["wood"]) == (0, 3)


@pytest.fixture
def field():
    table = Table.new(SWEEP)
    both_done = ("as red done", "as blue done")
    table.order("organizer", *both_done, "as red zone A1 B1", *both_done * 5)
    for owner, placing in (
        ("red", "bikes B1"),
        ("blue", "warband D3"),
        ("red", "titan A1"),
        ("blue", "guns C3"),
        ("blue", "buggies C3"),
    ):
        table.order(owner, f"deploy {placing}")
    return table


def end_turns(table, turns):
    for _ in range(turns):
        table.order("red", "endturn")
        table.order("blue", "fintour")


@pytest.fixture
def territory(field):
    """Red has 3 of its 4 living bikes in B2. A warband unit came in turn 1; the rest broke or died."""
    field.order("red", "move bikes B2 b5=C2", "kill bikes.b4")
    stray = field.order("blue", "déplacer warband w1=B2")
    end_turns(field, 1)
    field.order("blue", "move guns B2", "broken guns", "move buggies B2", "kill buggies")
    end_turns(field, 1)
    return field, receipt(stray)


def test_that_territory_was_ours(territory, lang):
    title, text = asked(territory[0], "organizer", lang, place="b2", cycle=2)
    assert_says(title, lang, ("B2 is contested: nobody occupies it", "B2 est contesté : nul ne l'occupe"))
    assert_says(
        text,
        lang,
        ("bikes (red) claims it with a weight of 3 out of 4", "le revendique avec un poids de 3 sur 4"),
        ("warband (blue) contests it with a weight of 1", "warband (blue) le conteste avec un poids de 1"),
        ("guns does not contest it either: broken", "guns ne le conteste pas non plus"),
        ("blue moves warband: 1 unit in B2", "blue déplace warband : 1 unité en B2"),
        "déplacer warband w1=B2",
        "kill bikes.b4",
        "kill buggies",
        "- SWP-20 ",
        "- SWP-21 ",
        "- SWP-22 ",
    )
    assert "titan" not in text, "other territories have no part in it"


def test_a_refused_move_leads_to_the_loss(territory, lang):
    table = territory[0]
    _, text = asked(table, "red", lang, receipt=receipt(table.send("red", "move bikes b4=B2")), line=1)
    assert_says(text, lang, "kill bikes.b4", ("red loses bikes.b4", "red perd bikes.b4"))


def test_a_mistyped_move_is_made_up_for(territory, lang):
    table, stray = territory
    assert table.board()["territories"]["B2"]["occupied_by"] is None
    outcome = compensated(table, Replace(stray, "déplacer warband w1=B3"), lang)
    assert table.board()["territories"]["B2"]["occupied_by"] == "red"
    said = " ".join(difference["message"] for difference in outcome["differences"])
    assert_says(said, lang, ("B2, occupied by: none → red", "B2, occupé par : néant → red"))
    assert "_" not in said


@pytest.fixture
def score(field):
    """One territory each. Red earns 200 + 125 / 2, and Blue 525 / 2: a draw, until the warband halves."""
    field.order("blue", "kill warband.w1", "kill guns.g1")
    end_turns(field, 1)
    field.order("red", "damage titan.t 2")
    field.order("blue", "kill warband.w2", "kill guns.g2", "broken buggies", "move buggies D3")
    third_loss = field.order("blue", "perte warband.w3")
    field.order("red", "move bikes A1")
    end_turns(field, 3)
    return field, receipt(third_loss)


def test_the_score_is_wrong(score, lang):
    title, text = asked(score[0], "blue", lang, event=last_id(score[0], "outcome.decided"))
    assert_says(title, lang, ("red wins on victory points, 462.5 to 262.5", "462,5 à 262,5"))
    assert_says(
        text,
        lang,
        ("losses 3 of 6, half lost): 200 points (SWP-29)", "pertes 3 sur 6, réduite de moitié) : 200 points"),
        ("destroyed): 200 points (SWP-27)", "détruite) : 200 points (SWP-27)"),
        ("broken): 62.5 points (SWP-28)", "démoralisée) : 62,5 points (SWP-28)"),
        ("200 + 200 + 62.5 = 462.5 points", "200 + 200 + 62,5 = 462,5 points"),
        ("titan (worth 525; losses 2 of 4", "titan (valeur 525 ; pertes 2 sur 4"),
        ("losses 0 of 5, under half): 0 points", "pertes 0 sur 5, moins de la moitié) : 0 point"),
        *(f"warband.w{number}" for number in (1, 2, 3)),
        *(f"- SWP-{number} " for number in (26, 27, 28, 29)),
    )


def test_a_loss_reported_in_error_is_made_up_for_after_the_end(score, lang):
    table, third_loss = score
    compensated(table, Drop(third_loss), lang)
    assert table.board()["result"] == {"winner": None, "points": {"red": 262.5, "blue": 262.5}}
