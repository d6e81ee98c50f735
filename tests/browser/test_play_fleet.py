"""A battle, fought by tapping on small phones, in French."""

from base64 import b64encode

from playwright.sync_api import expect

from tests.support.browser import in_both_engines
from tests.support.player import Player

pytestmark = in_both_engines

BATTLE = """
ruleset = "fleet"
name = "Escarmouche"
options = { first = "red", turns = 1, dice = "DICE" }
players = [{ id = "red", faction = "imperial" }, { id = "blue", faction = "chaos" }]
ships = [
  { id = "vigil", owner = "red", profile = "carrier", leadership = 8 },
  { id = "ruin", owner = "blue", profile = "carrier", leadership = 8, at = "110:60", heading = 0 },
]
blast_markers = BLASTS

[profiles.carrier]
type = "cruiser"
hits = 8
speed = 20
turn = 45
shields = 2
turrets = 2
points = 180
armour = { front = 6, sides = 5, rear = 5 }
weapons = [
  { id = "guns", kind = "battery", mount = "dorsal", range = 45, strength = 6 },
  { id = "bays", kind = "bays", mount = "port", strength = 2 },
]
"""


def battle(host, dice="server", blasts=()):
    scenario = BATTLE.replace("DICE", dice).replace("BLASTS", str(list(blasts)))
    return host("battle.toml", {"battle.toml": b64encode(scenario.encode()).decode()})


def player(devices, game, owner):
    return Player.at(devices, game.link_of(owner), locale="fr-FR")


def tap_point(player, x, y):
    player.tap_ground(x / 180, 1 - y / 120)


def close_step(player, warning=""):
    if player.chosen.count():
        player.press(player.page.locator(".chosen button"))
    player.choose("suite")
    expect(player.dialog).to_contain_text(warning)
    player.agree()


def test_a_battle_is_fought_from_deployment_to_its_result(devices, host):
    game = battle(host)
    red, blue = player(devices, game, "red"), player(devices, game, "blue")
    expect(red.hint).to_contain_text("Touchez la table")
    tap_point(red, 90, 30)
    red.choose("deployer vigil")
    red.send()
    close_step(red, "Pas d'ordre spécial à ce tour pour vigil")
    red.tap("vigil")
    tap_point(red, 90, 50)
    red.choose("bouger vigil")
    close_step(red)
    red.tap("vigil")
    red.choose("lancer vigil chasseurs")
    expect(red.dialog).to_contain_text("Vous renoncez aux tirs de vigil")
    red.press(red.dialog.get_by_role("button", name="Annuler"))
    red.tap("ruin")
    red.choose("tirer vigil ruin")
    red.choose("lancer vigil chasseurs")
    red.send()
    assert red.draft == ["lancer vigil chasseurs=2 vague"]

    expect(blue.prompt).to_contain_text("vigil tire sur ruin")
    blue.answer("passer")
    for side in (red, blue):
        expect(side.page.locator(".outcome")).to_contain_text("vigil tire sur ruin à")
    red.send()
    close_step(red)
    red.tap("vigil")
    tap_point(red, 70, 60)
    red.choose("voler w1")
    close_step(red)
    close_step(red, "Finir votre tour")
    red.send()

    expect(blue.hint).to_contain_text("ordre spécial")
    close_step(blue)
    blue.choose("bouger ruin")
    close_step(blue)
    close_step(blue)
    blue.send()
    expect(red.hint).to_contain_text("Touchez une vague")
    close_step(red, "Vous renoncez à faire voler w1")
    red.send()
    close_step(blue, "Finir votre tour")
    blue.send()
    assert "result" in game.ask("GET", "board")
    expect(red.choices).to_have_count(0)


def test_a_throw_is_entered_and_several_blast_markers_are_picked_on_the_map(devices, host):
    game = battle(host, "table", ["20:100", "50:100", "80:100", "110:100"])
    game.send("red", "deploy vigil 90:30 0\nnext\nmove vigil 10\nnext\nnext\nnext")
    red = player(devices, game, "red")
    red.answer("des 2")
    red.answer("Choisir moi-même")
    tap_point(red, 110, 100)
    tap_point(red, 50, 100)
    red.press(red.page.locator(".form-sheet [type=submit]"))
    assert list(game.ask("GET", "board")["blast_markers"]) == ["b1", "b3"]
