"""What mail programs and keyboards do to orders is undone or refused, in every ruleset."""

from functools import cache

import pytest

from tests.domain.imperium.orders.conftest import SCENARIO
from tests.domain.nations.support import ford
from tests.domain.sweep.battles import in_battle
from tests.projections.fleet.duel import duel
from tests.support.games import Table

ORDERS = {
    "imperium": ("RED", "1 Mule (C4) UNLOAD 2 gold", "Mule"),
    "nations": ("north", "march keep > bay 3 + hero pay 2 food", "keep"),
    "sweep": ("red", "move bikes B2 b3=C1", "bikes"),
    "fleet": ("red", "move vigil 10 s45 10", "vigil"),
    "hill": ("red", "shove blue", "blue"),
}
MOVE = "1 Mule (C4) -> (C7)"
each_ruleset = pytest.mark.parametrize("ruleset", ORDERS)


@cache
def table_of(ruleset):
    if ruleset == "hill":
        table = Table.new("knoll")
        table.order("blue", "climb")
        return table
    makers = {"imperium": lambda: Table.new(SCENARIO), "nations": ford, "sweep": in_battle}
    return makers.get(ruleset, lambda: duel("next"))()


def answers(ruleset, *lines, below="", sender=None):
    table = table_of(ruleset)
    return table.check(sender or ORDERS[ruleset][0], table.presenter.frame(lines) + below)["lines"]


def reasons(*arguments, **more):
    return [line["reason"] for line in answers(*arguments, **more)]


def readings(ruleset, *lines):
    return [(line["status"], line["reading"]) for line in answers(ruleset, *lines)]


@each_ruleset
@pytest.mark.parametrize("mark", ["> ", ">", " >> ", "> > "])
def test_a_quoted_order_is_not_run_and_the_answer_says_so(ruleset, mark):
    order = ORDERS[ruleset][1]
    sent, quoted = answers(ruleset, order, mark + order)
    assert (sent["status"], quoted["reason"]) == ("accepted", "quoted")
    assert "quoted from an earlier message" in quoted["message"]


@each_ruleset
@pytest.mark.parametrize(
    "header",
    [
        "Le 3 mai 2027 à 10:02, Orga a écrit :",
        "On 3 May 2027, Desk wrote:",
        "-----Original Message-----",
        "De : Orga\nEnvoyé : lundi",
    ],
)
def test_an_earlier_mail_without_marks_is_not_run(ruleset, header):
    order = ORDERS[ruleset][1]
    first, *rest = reasons(ruleset, order, below=f"\n{header}\n{table_of(ruleset).presenter.frame([order])}")
    assert (first, set(rest)) == (None, {"quoted"})


@each_ruleset
def test_an_order_below_the_quotation_is_run(ruleset):
    order = ORDERS[ruleset][1]
    assert reasons(ruleset, "On 3 May, Desk wrote:", f"> {order}", order)[-2:] == ["quoted", None]


def test_a_quoted_transmission_is_not_run_a_second_time():
    quoted = f"> DEBUT\n> {MOVE}\n> FIN-TRANSMISSION"
    assert reasons("imperium", "1 X X (E8)", below=f"\n\n> Bonjour\n{quoted}") == [None, "quoted"]
    assert [line["reason"] for line in table_of("imperium").check("RED", quoted)["lines"]] == ["quoted"]


def test_an_order_outside_the_markers_is_refused_and_a_signature_is_not():
    text = f"Salut\n{MOVE}\nDEBUT\n1 X X (E8)\nFIN-TRANSMISSION\n1 Taupe R\n1 Moule C4 -> C7\n12 rue Haute"
    lines = table_of("imperium").check("RED", text)["lines"]
    expected = [(2, "before_start"), (4, None), (6, "after_end"), (7, "after_end")]
    assert [(line["line"], line["reason"]) for line in lines] == expected
    assert reasons("imperium", below="\nVENT 2 : orage\nMerci", sender="organizer") == ["after_end"]


@each_ruleset
def test_an_order_wrapped_at_any_space_is_one_order(ruleset):
    words = ORDERS[ruleset][1].split()
    whole = readings(ruleset, " ".join(words))
    assert whole[0][0] == "accepted"
    for cut in range(1, len(words)):
        assert readings(ruleset, " ".join(words[:cut]), " ".join(words[cut:])) == whole, cut
    assert readings(ruleset, *ORDERS[ruleset][1].replace(" ", "\n").replace("\n>", " >").split("\n")) == whole


@pytest.mark.parametrize(
    ("ruleset", "above", "below"),
    [
        ("imperium", "1 Mule (C4) UNLOAD", "2 goold"),
        ("imperium", "1 Mule (C4) UNLOAD", "2"),
        ("imperium", "1 Mule (C4) UNLOAD", "Croc please"),
        ("nations", "march keep > bay 3", "heroes and more"),
        ("nations", "harvest keep", "2 fod"),
        ("sweep", "move bikes B2", "b3=C1 b4=nowhere"),
        ("sweep", "roll 1d6", "mouve bikes B2"),
        ("fleet", "move vigil 10", "s45 1O"),
        ("fleet", "move vigil 10", "10x"),
    ],
)
def test_the_first_half_never_runs_alone(ruleset, above, below):
    assert {status for status, _ in readings(ruleset, above, below)} == {"refused"}


def test_a_wrapped_audience_keeps_a_secret():
    (line,) = answers("imperium", "ACCORDER 2 or RED : butin", "@secret", sender="organizer")
    assert line["reading"]["audience"] == []


@each_ruleset
@pytest.mark.parametrize("below", ["Thanks!", "- mouve it"])
def test_a_bad_line_does_not_cost_the_order_above(ruleset, below):
    assert [status for status, _ in readings(ruleset, ORDERS[ruleset][1], below)] == ["accepted", "refused"]


@each_ruleset
@pytest.mark.parametrize("quotes", ["«»", "„“", "»«", "””", "‹›", "‚‘", "‘’", "「」", "《》", '""', "''"])
def test_a_name_may_stand_in_the_quotes_of_any_country(ruleset, quotes):
    _, order, name = ORDERS[ruleset]
    assert readings(ruleset, order.replace(name, name.join(quotes))) == readings(ruleset, order)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("1 «Puits» (C7) ©", "1 Puits (C7) C"),
        ("1 Mule (C4) ®\ufe0f", "1 Mule (C4) R"),
        ("1 Forge-Nord (D4) P (2) ®", "1 Forge-Nord (D4) P (2) (R)"),
        ("1 Forge-Nord (D4) ℗ (2) ™", "1 Forge-Nord (D4) P (2) (T)"),
        ("1 Taupe -> €", "1 Taupe -> (E)"),
        ("1 Mule (C4) - »Croc« (D6)", "1 Mule (C4) - Croc (D6)"),
        ("1 „Mule“ (C4) -» Croc (D6)", "1 Mule (C4) ->> Croc (D6)"),
        ("1 ‘L’Arche’ (Prima) -> („Luna“)", "1 LM1 (Prima) -> (Luna)"),
    ],
)
def test_signs_made_by_autocorrect_are_read_as_their_letters(typed, meant):
    (expected,) = readings("imperium", meant)
    assert (readings("imperium", typed), expected[0]) == ([expected], "accepted")


def test_euros_are_not_taken_for_slaves():
    assert reasons("imperium", "1 DONNER 5 € BLUE") != [None]
