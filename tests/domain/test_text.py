import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.language import UserError
from domain.text import decode, fold, nearest, split_lines
from server.scenarios import load_upload
from server.web.routes.playing import Transmission
from server.web.routing import read_body
from tests.support.games import Table, scenario_from

TEXT = "Début\n7 Cœur-Éloi (C4)\nFin"
KNOLL = 'ruleset = "hill"\nname = "Côte"\nplayers = ["red", "blue"]\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_usual_file_reads_like_a_clean_one(encoding, line_end):
    assert split_lines(decode(TEXT.replace("\n", line_end).encode(encoding))) == TEXT.split("\n")
    content = KNOLL.replace("\n", line_end * 2).encode(encoding)
    assert load_upload("côte.toml", content, {}).tables["name"] == "Côte"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text", ["DEBUT\n1 Taupe -> €\nFIN", "1 «X» ©", "»a«", "état", "©", "?!", "# coding: cp1252\nétat"]
)
def test_orders_that_look_like_no_prose_are_not_garbled(encoding, text):
    assert decode(text.encode(encoding)) == text


@given(st.text(st.characters(codec="utf-8", exclude_categories=["Cc"], exclude_characters="\ufeff")))
def test_utf_8_is_always_read_as_it_is(text):
    assert decode(text.encode()) == text


def test_bytes_that_are_no_text_get_a_clear_error():
    with pytest.raises(UserError, match="save it again as UTF-8"):
        decode(b"\x81\x8d\x90")


@pytest.mark.parametrize("text", ["", "é", "next", "état", "1 X → C4", "1 «X» ©", "fini 👍"])
def test_a_short_utf_8_body_is_read_as_it_is(text):
    assert read_body(text.encode(), Transmission, as_text=True).text == text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_saved_file_may_be_the_body(encoding):
    assert read_body(TEXT.encode(encoding), Transmission, as_text=True).text == TEXT


@pytest.mark.parametrize("name", ["„Côte“", "»Côte«", "”Côte”", "「Côte」", "‹Côte›"])
def test_a_scenario_takes_the_quotes_of_any_country(name):
    assert Table.new(KNOLL.replace('"Côte"', name)).game.title == "Côte"


def test_folding_forgives_the_form():
    assert fold("\ufeff  CŒUR\u00a0d’E\u0301loi\u200b — Ｘ ") == "coeur d'eloi - x"
    assert fold("a ↔ b ⇒ c ≠ d") == "a ↔ b ⇒ c ≠ d"


def test_a_near_name_is_suggested_and_a_far_one_is_not():
    assert nearest("moule", ["Mule", "Taupe"]) == "Mule"
    assert nearest("zzz", ["Mule", "Taupe"]) is None


def test_a_scenario_typed_in_a_word_processor_loads():
    typed = "Ruleset\u00a0= “Hill”\nNAME = « Côte »\nplayers = [“red”, “blue”]\n"
    assert Table.new(typed).game.title == "Côte"


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (KNOLL + "heigth = 2", 'unknown key "heigth"; did you mean "height"?'),
        (KNOLL + 'height = "two"', "height: write a whole number"),
        (KNOLL + "height = 0", "height: write a whole number >= 1"),
        (KNOLL + "height = 2\nHeight = 3", '"height" is given twice'),
        (KNOLL.replace('"blue"', "3"), "players[2]: write text in quotes"),
        (KNOLL.replace("blue", "Public"), "a code must be unique"),
        (KNOLL.replace("blue", "RED"), "a code must be unique"),
        ('ruleset = "hill"\nname = "x"', 'add the missing key "players"'),
        ('name = "x"', "ruleset: begin with a line"),
        ('ruleset = "hil"', "use hill"),
        (KNOLL + "height = ", "not valid TOML"),
        (KNOLL + "height = " + "[" * 5000, "nest 20 deep at most"),
        (KNOLL + "height = " + "9" * 5000, "a number has thousands of digits"),
        (KNOLL + "#" * 2_000_000, "2 MB at most"),
    ],
    ids=range(14),
)
def test_a_scenario_error_names_the_file_the_key_and_the_fix(text, told):
    with pytest.raises(UserError) as error:
        scenario_from(text)
    assert str(error.value).startswith("scenario.toml: ")
    assert told in str(error.value)
