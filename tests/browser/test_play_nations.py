"""Nations on a small phone, by tapping alone."""

import pytest
from playwright.sync_api import expect

from tests.domain.nations.support import FORD
from tests.support.browser import in_both_engines, open_tab, touch_at
from tests.support.player import Player

pytestmark = in_both_engines

AT_PEACE = FORD.replace('feuds = [["north", "south"]]', "").replace("metal = 2 }", "metal = 6, slaves = 4 }")


@pytest.fixture
def game(host_toml):
    game = host_toml(AT_PEACE)
    game.send("organizer", "start")
    return game


@pytest.fixture
def north(devices, game):
    return Player.at(devices, game.link_of("north"))


def tap_zone(player, name):
    box = player.page.locator(f'.stage [data-place="{name}"] .area').bounding_box()
    touch_at(player.page, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    player.settle()


def test_a_nation_raises_marches_and_fights_until_the_end(game, north):
    north.tap("north@keep")
    for _ in range(2):
        north.choose("Raise 1 soldier")
    tap_zone(north, "hill")
    expect(north.hint).to_contain_text("hill does not border keep")
    tap_zone(north, "ford")
    north.choose("March 7 troops and 1 hero")
    north.tap("north@ford")
    north.choose("Attack")
    north.agree()
    assert [line.split()[0] for line in north.draft] == ["raise", "march", "attack"]
    north.send()
    expect(north.prompt).to_contain_text("north attacks south")
    north.answer("Fight to the end")
    north.agree()
    expect(north.prompt).to_be_empty()
    game.send("organizer", "end")
    assert game.ask("GET", "board")["result"]["points"] == {"north": 1, "south": 0}
    expect(north.choices).to_have_count(0)


def test_an_offer_is_built_without_typing_and_its_receiver_answers(devices, game, north):
    game.send("organizer", "adjust goods south +1 stone because a gift")
    south = Player.at(devices, game.link_of("south"))
    north.tap("south@ford")
    north.choose("Make an offer to south")
    form = north.page.locator(".form-sheet")
    for index, good in enumerate(("metal", "stone")):
        form.locator('input[type="number"]').nth(index).fill("1")
        form.locator("select").nth(index + 1).select_option(good)
    north.press(form.locator(".primary"))
    north.send()
    expect(south.prompt).to_contain_text("north offers you 1 metal for 1 stone")
    expect(south.prompt).to_contain_text("Decline")
    expect(south.page.get_by_role("button", name="Withdraw", include_hidden=True)).to_have_count(0)
    south.answer("Accept")
    assert game.ask("GET", "board")["owners"]["south"]["stock"]["metal"] == 1


def test_withdraw_takes_one_offer(game, north):
    game.send("north", "offer south 1 metal for 1 stone\noffer south 2 metal for 1 stone")
    north.open_draft()
    north.press(north.page.get_by_role("button", name="Withdraw").first)
    north.agree()
    assert [offer["goods"] for offer in game.ask("GET", "board")["offers"].values()] == [{"metal": 2}]


def test_a_closed_cycle_keeps_its_situation(devices, game):
    game.send("organizer", "tick\nadjust goods north +77 steel because a find")
    page = Player.at(devices, game.link_of("north")).page
    open_tab(page, "Report")
    report = page.get_by_role("tabpanel", name="Report")
    expect(report).to_contain_text("Situation at the close")
    expect(report).not_to_contain_text("77 steel")
