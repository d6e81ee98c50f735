"""The complaints that an organizer hears in Imperium, each answered in both languages."""

import hmac
import re
from hashlib import sha256

import pytest

from domain.commands import Admit
from domain.language import NotFound
from domain.viewer import THE_ORGANIZER
from projections.plain_text import as_text
from replay.explain import Question, explain
from server.writing.requests import SetClock
from tests.support.answers import what_if
from tests.support.games import Table

SCENARIO = """
ruleset = "imperium"
name = "Quarrels"
options = { wind = 4, free_energy = 2, output_per_level = 2, storage_per_level = 3 }
bodies = [
  { name = "Prima", main = true, size = [12, 12], atmosphere = true, sun_distance = 5 },
  { name = "Luna", kind = "moon", sun_distance = 3 },
]
routes = [{ between = ["Prima", "Luna"], length = 6 }]
owners = [
  { code = "RED", stock = { ceramite = 9, gold = 9, adamantium = 9 } },
  { code = "BLUE", stock = { ceramite = 4, gold = 5, adamantium = 6 } },
]
deposits = [{ at = "C7", resource = "gold", amount = 100 }]
units = [
  { code = "Mule", owner = "RED", type = "transporter", at = "C4" },
  { code = "Snail", owner = "RED", type = "transporter", at = "A1", fuel = 4 },
  { code = "Hare", owner = "RED", type = "transporter", at = "H4" },
  { code = "Fang", owner = "BLUE", type = "troop", at = "H6" },
  { code = "Gull", owner = "RED", type = "free_trader", at = "Prima", fuel = 3 },
]
buildings = [
  { code = "Pit", owner = "RED", type = "mine", resource = "gold", at = "C7", workers = 1 },
  { code = "Forge", owner = "RED", type = "manufactorium", resource = "gold", at = "C4" },
  { code = "Mint", owner = "BLUE", type = "manufactorium", resource = "gold", at = "L1" },
]
deeds = [
  { code = "Keep", owner = "RED", type = "camp", resource = "guards" },
  { code = "Fort", owner = "BLUE", type = "camp", resource = "guards" },
]
"""


@pytest.fixture
def table():
    return Table.new(SCENARIO)


@pytest.fixture(params=["en", "fr"])
def lang(request):
    return request.param


def answer(table, lang, viewer="organizer", **question):
    """The plain sentence, and the whole answer on long lines."""
    document = explain(table.history, table.view(viewer, lang), Question(**question))
    return document.title, as_text(document, width=10_000)


def assert_says(text, lang, *pieces):
    """Each piece is a text, or one in English and one in French; they must come in this order."""
    for piece in pieces:
        wanted = piece if isinstance(piece, str) else piece[lang == "fr"]
        assert wanted in text
        text = text.partition(wanted)[2]


def test_i_sent_it_in_time(table, lang):
    deadline = table.clock.now() + 60 * 60_000
    table.referee.submit(SetClock("held", deadline))
    table.clock.wait(58)
    table.send("RED", "DEBUT\n1 Mule (C4) -> (C5)")
    table.clock.wait(3.5)
    table.send("RED", "DEBUT\n1 Mule (C4) -> (C5)\nFIN-TRANSMISSION")
    table.advance()
    sentence, text = answer(table, lang, "RED", receipt=2)
    assert_says(
        sentence, lang, "09:01:30", ("Late: 1 min 30 s after", "En retard : 1 min 30 s après"), "09:00:00"
    )
    assert_says(
        text,
        lang,
        ("refused attempts", "tentatives refusées"),
        "08:58:00",
        ("END-TRANSMISSION", "FIN-TRANSMISSION"),
    )
    assert what_if(table.history, [Admit(2)], THE_ORGANIZER, lang)["board"]["pieces"]["Mule"]["at"] == "C5"


def test_my_order_was_ignored(table, lang):
    table.order("RED", "1 Snail (A1) -> (A4)", "4 Snail (A4) -> (B4)")
    table.advance(cycles=4)
    sentence, text = answer(table, lang, "RED", receipt=1, line=3)
    assert_says(sentence, lang, ("is at A3, not at A4", "est en A3, et non en A4"))
    read_as = ("Snail goes from A4 to B4", "Snail va de A4 à B4")
    root_cause = ("needs 2 and has 0", "il lui faut 2 de carburant et il en reste 0")
    assert_says(text, lang, read_as, "(cycle 1)", root_cause, "1 Snail (A1) -> (A4)", "IMP-9")


def test_i_had_left_before_he_fired(table, lang):
    table.order("BLUE", "1 Fang (H6) => Hare (H4)")
    table.order("RED", "1 Hare (H4) -> (H1)")
    table.advance(faces=[6, 1, 2, 3, 1, 1, 1, 1])
    sentence, text = answer(table, lang, piece="Hare", cycle=1)
    assert_says(sentence, lang, "Fang", "Hare", "2 UDS")
    assert re.search(
        r"1 +BLUE +1/2 .* 1 Fang \(H6\) => Hare \(H4\)\n +2 +RED +2/2 .* 1 Hare \(H4\) -> \(H1\)", text
    )
    # One attack die hits (1/2) and three defence dice all fail (1/8).
    assert_says(text, lang, "2 - distance 2 + 1 = 1", "1 × 2 - 0 × 2 = 2", "1/16")
    shared_sentence, shared = answer(table, lang, "RED,BLUE", piece="Hare", cycle=1)
    assert shared_sentence == sentence
    assert "H1" not in shared


def test_the_dice_are_rigged(table, lang):
    table.order("BLUE", "1 Fang (H6) => Hare (H4)")
    table.advance()
    throw = next(event for event in table.events("public") if event["type"] == "dice.rolled")
    sentence, text = answer(table, lang, "RED,BLUE", event=throw["id"])
    assert_says(sentence, lang, "Fang", str(throw["values"][0]))
    assert_says(
        text,
        lang,
        "2 - distance 2 + 1 = 1",
        "HMAC-SHA256",
        "/16",
        "IMP-39",
        ("from the book", "règle du livre"),
    )
    key, digest, commitment, secret = (
        re.search(r"1/1/2/\S+", text)[0],
        *re.findall(r"[0-9a-f]{64}", text)[:3],
    )
    assert sha256(bytes.fromhex(secret)).hexdigest() == commitment
    word = hmac.digest(bytes.fromhex(secret), f"{digest}|{key}|0".encode(), "sha256")[:4]
    assert [int.from_bytes(word, "big") % 6 + 1] == throw["values"]


def test_where_did_my_ore_go(table, lang):
    table.advance(cycles=2)
    table.order("RED", "3 Mule (C4) -> (C7) -> (C4)", "3 Forge (C4) P 2 R", "3 DONNER 1 or BLUE")
    table.advance()
    sentence, text = answer(table, lang, "RED", good="or" if lang == "fr" else "gold")
    # Three ticks of 2, of which 1 overflows a store of 3; then 3 hauled, 2 refined and 1 given.
    assert_says(sentence, lang, " 0 + 9 ", "+ 6 ", "- 1 ", "- 2 ", "- 1 ", ("= closing 11", "= fin 11"))
    assert re.search(r"Mule +\+3 -3 +0", text)
    linked = set(re.findall(r"\[([0-9a-f]{10})]", text))
    assert linked == {
        event["id"]
        for event in table.events("RED")
        if event["type"] == "goods.moved" and event["good"] == "gold"
    }
    assert "Pit" not in answer(table, lang, "BLUE", good="gold", owner="RED")[1]
    sentence, text = answer(table, lang, "RED,BLUE", good="gold")
    assert_says(sentence, lang, ("stocks are hidden", "stocks vous sont cachés"))
    assert_says(text, lang, ("Gold: 1 from RED to BLUE", "Or : 1, RED → BLUE"))
    assert "Pit" not in text


def test_they_got_the_energy_we_paid_for(table, lang):
    table.order("organizer", "GRANT 1 promethium RED : savings")
    table.order("BLUE", "1 Mint (L1) P 2 R")
    table.order("RED", "1 ENERGIE 1", "1 Forge (C4) P 2 R")
    table.advance()
    sentence, text = answer(table, lang, good="energy", cycle=1)
    assert_says(sentence, lang, "Forge", ("the energy ran out", "l'énergie a manqué"))
    served = (
        "Mint (BLUE, receipt 2, line 2) asks for 2 energy and gets 2",
        "Mint (BLUE, reçu 2, ligne 2) demande 2 points d'énergie et en obtient 2",
    )
    short = (
        "Forge (RED, receipt 3, line 3) asks for 2 energy and gets 1",
        "Forge (RED, reçu 3, ligne 3) demande 2 points d'énergie et en obtient 1",
    )
    assert_says(
        text, lang, ("Energy for the cycle: 3", "Énergie du cycle : 3"), served, short, "1 Forge (C4) P 2 R"
    )
    assert "Mint" not in answer(table, lang, "RED", good="energy", cycle=1)[1]


def test_we_never_gave_that_order(table, lang):
    table.send("RED", "DEBUT\n1 Mule (C4) -> (C5)\nFIN-TRANSMISSION", access="card 3", person="Quartermaster")
    table.order("organizer", 'FORGE RED BY BLUE "1 Hare (H4) -> (H2)" : a bribed clerk')
    table.advance()
    assert_says(
        answer(table, lang, "RED", piece="Mule", cycle=1)[1],
        lang,
        "1 Mule (C4) -> (C5)",
        "card 3 (Quartermaster)",
    )
    assert_says(answer(table, lang, piece="Hare", cycle=1)[1], lang, "FORGE RED BY BLUE", "a bribed clerk")
    for viewer in ("RED", "public"):
        sentence, text = answer(table, lang, viewer, piece="Hare", cycle=1)
        assert_says(sentence, lang, "Hare", "H4", "H2")
        assert not re.search("BLUE|clerk|IMP-47", text)
        with pytest.raises(NotFound):
            answer(table, lang, viewer, receipt=2)


def test_that_parcel_was_ours(table, lang):
    table.order("BLUE", "1 Fort (E9) C")
    table.order("RED", "1 Keep (E9) C")
    table.advance()
    sentence, text = answer(table, lang, place="e9", cycle=1)
    assert_says(sentence, lang, "1 Keep (E9) C", "Fort (BLUE)")
    blue, red = re.search(r"\n +1 +BLUE +1/2 (.*)\n +2 +RED +2/2 (.*)", text).groups()
    assert re.findall(r"\d", blue.partition("(E9) C")[2]) == ["6", "4", "5"]  # Adamantium, ceramite, gold.
    assert re.findall(r"\d", red.partition("(E9) C")[2]) == ["9", "9", "9"]


def test_my_ship_should_not_be_dead(table, lang):
    table.order("organizer", "WIND 6 : a storm")
    table.order("RED", "1 Gull (Prima) -> (Luna)")
    table.advance(faces=[6])
    sentence, text = answer(table, lang, "RED", piece="Gull", cycle=1)
    assert_says(sentence, lang, ("Gull (free trader) is destroyed", "Destruction de Gull"))
    # A surcharge of 6 - (8 - 6), and 2 UDS at twice 5; then a 6 on the die, plus the wind, makes 12.
    flight = ("crew 8 - wind 6 = 2", "équipage 8 - vent 6 = 2")
    fuel = ("24, from a tank of 3", "24, sur un réservoir de 3")
    effects = (
        "shield down, immobilised and destroyed",
        "bouclier hors service, immobilisation et destruction",
    )
    assert_says(text, lang, flight, fuel, ("6 + wind 6 = 12", "6 + vent 6 = 12"), effects, "1/6", "IMP-41")
