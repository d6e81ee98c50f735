"""Sweep on a small phone, by tapping alone."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import in_both_engines, open_tab, token_on
from tests.support.player import Player
from tests.support.tapped_games import SKIRMISH, TO_THE_BATTLE, TO_VANGUARD

pytestmark = in_both_engines


@pytest.fixture
def game(host_toml):
    return host_toml(SKIRMISH)


@pytest.fixture
def battle(game):
    game.send("organizer", TO_THE_BATTLE)
    return game


def test_two_players_draft_terrain_at_once(devices, game):
    players = [Player.at(devices, game.link_of(owner)) for owner in ("red", "blue")]
    for player, across in zip(players, (0.1, 0.9), strict=True):
        player.tap_ground(across, 0.5)
        player.choose("Place")
    for player in players:
        player.send()
        expect(player.state).to_contain_text("1 line accepted")


def test_a_road_is_laid_and_terrain_removed(devices, game):
    game.send("red", "terrain ruin 90,30")
    red = Player.at(devices, game.link_of("red"))
    red.tap_ground(0.1, 0.4)
    red.choose("Lay a road")
    red.tap_ground(0.9, 0.4)
    red.choose("Extend road1")
    red.tap_ground(0.5, 0.75)
    red.choose("Remove: ruin")
    red.send()
    board = game.ask("GET", "view")["scene"]["boards"][0]
    assert ([len(link["points"]) for link in board["links"]], board.get("marks")) == ([3], None)


def test_the_two_zones_look_different(devices, game):
    game.send("organizer", "\n".join(TO_VANGUARD))
    red = Player.at(devices, game.link_of("red"))
    expect(red.page.locator('.stage [data-place="A1"] .held')).to_have_count(1)
    expect(red.page.locator('.stage [data-place="A2"] .held')).to_have_count(0)
    expect(red.page.locator('.stage [data-place="A2"] .outlined')).to_have_count(1)


def test_damage_adds_up_and_a_broken_formation_is_marked(devices, battle):
    red = Player.at(devices, battle.link_of("red"))
    red.tap("titan.t")
    for _ in range(3):
        red.choose("+1 damage")
    red.tap("foot.f1")
    red.choose("broken foot")
    assert red.draft == ["damage titan.t 3", "broken foot"]
    red.send()
    expect(token_on(red.page, "foot.f1").locator(".alarm")).to_be_visible()
    open_tab(red.page, "Forces")
    expect(red.page.get_by_text("Army of red")).to_be_visible()


def test_a_whole_loss_is_asked_about_and_infantry_is_no_transport(devices, battle):
    red = Player.at(devices, battle.link_of("red"))
    red.tap("foot.f1")
    red.choose("Lose the whole formation")
    expect(red.dialog).to_contain_text("All 4 units of foot are destroyed")
    red.page.keyboard.press("Escape")
    red.tap("titan.t")
    expect(red.choice("Move: foot A1")).to_be_visible()
    expect(red.choice("Embark")).to_have_count(0)
    assert red.draft == []


def test_a_tap_disputes_an_enemy_move_and_holds_the_turn(devices, battle):
    battle.send("red", "move foot C2")
    red, blue = (Player.at(devices, battle.link_of(owner)) for owner in ("red", "blue"))
    expect(red.choice("endturn")).to_be_visible()
    blue.tap("foot.f1")
    blue.choose("Dispute the last move of foot")
    blue.send()
    expect(red.hint).to_contain_text("A report is disputed")
    expect(red.choice("endturn")).to_have_count(0)


def test_dispute_this_under_why_holds_the_turn_too(devices, battle):
    battle.send("red", "move foot C2")
    red, blue = (Player.at(devices, battle.link_of(owner)) for owner in ("red", "blue"))
    open_tab(blue.page, "Events")
    blue.press(blue.page.locator(".feed .feed-line", has_text="C2").first.get_by_role("button", name="why?"))
    blue.press(blue.dialog.get_by_role("button", name="Dispute this"))
    blue.dialog.get_by_label("What went wrong?").fill("It stopped in B2")
    blue.press(blue.dialog.get_by_role("button", name="File the dispute"))
    expect(blue.page.locator(".toasts")).to_contain_text("1")
    red.tap("foot.f1")  # A dispute at the desk is private, so the other page learns of it at its next tap.
    red.let_go()
    expect(red.hint).to_contain_text("A report is disputed")
    expect(red.choice("endturn")).to_have_count(0)
