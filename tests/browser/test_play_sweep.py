"""Sweep on a small phone, by tapping alone."""

import pytest
from playwright.sync_api import expect

from tests.domain.sweep.battles import BOTH_DONE
from tests.support.browser import in_both_engines, open_tab, token_on
from tests.support.player import Player

pytestmark = in_both_engines

SKIRMISH = """
ruleset = "sweep"
options = { terrain_count = 3 }

[[players]]
id = "red"
strategy = 3
formations = [
  { id = "titan", points = 600, units = [{ id = "t", speed = 20, dc = 8 }] },
  { id = "foot", points = 200, units = [{ id = "f", count = 4, speed = 15 }] },
  { id = "guard", points = 200, units = [{ id = "g", count = 2, speed = 15 }] },
]

[[players]]
id = "blue"
strategy = 1
formations = [{ id = "mob", points = 300, units = [{ id = "m", count = 5, speed = 15 }] }]
"""
TERRAIN = [f"as red terrain wood{x} {x},30" for x in (20, 80, 140)]
TO_VANGUARD = [*TERRAIN, *BOTH_DONE, "as red zone A1 B1", *BOTH_DONE * 3]
DEPLOYMENT = [
    "as red deploy titan A1",
    "as blue deploy mob D3",
    "as red deploy foot B1",
    "as red deploy guard B1",
]


@pytest.fixture
def game(host_toml):
    return host_toml(SKIRMISH)


@pytest.fixture
def battle(game):
    game.send("organizer", "\n".join([*TO_VANGUARD, *BOTH_DONE * 2, *DEPLOYMENT]))
    return game


def confirm_and_send(player, choice):
    player.choose(choice)
    player.agree()
    player.send()


def test_a_game_is_played_from_set_up_to_its_result(devices, game):
    red, blue = (Player.at(devices, game.link_of(owner)) for owner in ("red", "blue"))
    expect(red.hint).to_contain_text("Tap the ground")
    for across in (0.1, 0.5, 0.9):
        red.tap_ground(across, 0.5)
        red.choose("Place")
    assert [line.split()[1] for line in red.draft] == ["terrain1", "terrain2", "terrain3"]
    confirm_and_send(red, "Done")
    confirm_and_send(blue, "Done")
    confirm_and_send(red, "A1 B1")
    for player in (red, blue) * 5:
        confirm_and_send(player, "Done")
    for player, ground in ((red, (0.1, 0.9)), (blue, (0.9, 0.1)), (red, (0.4, 0.9)), (red, (0.4, 0.9))):
        expect(player.hint).to_contain_text("to deploy a formation")
        player.tap_ground(*ground)
        player.choose("Deploy")
        player.send()
    red.tap("guard.g1")
    red.tap_ground(0.6, 0.5)
    red.choose("Move: guard C2")
    assert red.in_view(red.send_button)
    red.send()
    for player in (red, blue) * 3:
        confirm_and_send(player, "endturn")
    assert game.ask("GET", "board")["result"]["winner"] == "red"  # Three territories to one, on turn 3.
    expect(red.hint).to_be_empty()
    expect(red.choices).to_have_count(0)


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
