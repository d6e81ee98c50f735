"""A battle, fought by tapping on small phones, in French."""

from tests.support.browser import in_both_engines
from tests.support.player import Player
from tests.support.tapped_games import carriers

pytestmark = in_both_engines


def player(devices, game, owner):
    return Player.at(devices, game.link_of(owner), locale="fr-FR")


def tap_point(player, x, y):
    player.tap_ground(x / 180, 1 - y / 120)


def test_a_throw_is_entered_and_several_blast_markers_are_picked_on_the_map(devices, host_toml):
    game = host_toml(carriers("table", ["20:100", "50:100", "80:100", "110:100"]))
    game.send("red", "deploy vigil 90:30 0\nnext\nmove vigil 10\nnext\nnext\nnext")
    red = player(devices, game, "red")
    red.answer("des 2")
    red.answer("Choisir moi-même")
    tap_point(red, 110, 100)
    tap_point(red, 50, 100)
    red.press(red.page.locator(".form-sheet [type=submit]"))
    assert list(game.ask("GET", "board")["blast_markers"]) == ["b1", "b3"]
