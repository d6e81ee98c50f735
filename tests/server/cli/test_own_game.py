"""The slips of an organizer who brings a game of their own."""

import pytest

from tests.support.cli import succeeds, wargame

STRAIT = """
règles = "nations"
nom = "Le détroit"
zones = [{ code = "Port", type = "terre", voisines = ["Cap"] }, { code = "Cap", type = "terre" }]
[[nations]]
code = "Ouest"
couleur = "Bleu"
[[nations]]
code = "Est"
couleur = "#aa2222"
"""
LATECOMER = '[[nations]]\ncode = "Nord"\n'


@pytest.fixture
def write(tmp_path):
    def write(text):
        (tmp_path / "strait.toml").write_text(text, "utf-8")
        return tmp_path / "strait.toml"

    return write


@pytest.fixture
def game(tmp_path, write):
    succeeds("new", tmp_path / "war.db", write(STRAIT))
    return tmp_path / "war.db"


def test_an_old_copy_retires_nobody_unasked(game, write):
    succeeds("amend", game, write(STRAIT + LATECOMER), "--reason", "Late")
    from_the_old_copy = ("amend", game, write(STRAIT), "--reason", "Old")
    assert "lacks Nord" in wargame(*from_the_old_copy).err
    asked = succeeds(*from_the_old_copy, "--retire", "nord", "--json").json
    assert (asked["number"], asked["retired"]) == (2, ["Nord"])


def test_an_added_row_lists_no_empty_key(game, write):
    added = succeeds("amend", game, write(STRAIT + LATECOMER), "--reason", "Late", "--json").json
    assert "coupons" not in added["changes"][0]["message"]


def test_a_changed_option_has_its_french_name_on_the_board(tmp_path):
    game, copy = tmp_path / "war.db", tmp_path / "copy.toml"
    succeeds("new", game, "first-steps")
    succeeds("advance", game)
    succeeds("scenario", "copy", game, copy)
    copy.write_text(copy.read_text("utf-8").replace("yield = 10", "yield = 12"), "utf-8")
    shown = succeeds("amend", game, copy, "--reason", "Plus", "--since", "1", "--lang", "fr", "--json").json
    assert "rendement du prométhéum" in shown["differences"][0]["message"]


def test_a_french_colour_gets_the_name_that_browsers_know(game, tmp_path):
    succeeds("export", game, tmp_path / "tables")
    owners = (tmp_path / "tables/owners.csv").read_text("utf-8").splitlines()
    assert owners[1:] == ["Ouest,Ouest,blue", "Est,Est,#aa2222"]


def test_a_game_given_as_a_scenario_is_named_for_what_it_is(game):
    assert "this is a game" in wargame("scenario", "check", game).out


def test_the_organizer_may_be_named_in_french(game, tmp_path):
    (tmp_path / "order.txt").write_text("début", "utf-8")
    assert succeeds("send", game, "Organisateur", tmp_path / "order.txt", "--json").json["accepted"] == 1
