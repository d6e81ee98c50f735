"""Nothing that a player wrote is lost, and nothing counts twice."""

import json
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

from tests.support.browser import in_both_engines, lose_the_answer
from tests.support.player import Player

pytestmark = in_both_engines

MOVE = "1 Mule (B4) -> (B6)"
REST = "1 Mole R"
SENDS = "**/transmissions?*"


@pytest.fixture
def game(host):
    return host("first-steps")


@pytest.fixture
def red(devices, game):
    return Player.at(devices, game.link_of("RED"))


def stored(game):
    """The orders of each transmission, oldest first."""
    transmissions = game.ask("GET", "transmissions")["transmissions"]
    return [each["text"].splitlines()[1:-1] for each in reversed(transmissions)]


def test_a_refused_line_stays_in_the_draft_with_its_reason(devices, game, red):
    red.send(f"1 Nobody R\n{MOVE}")
    expect(red.dialog).to_contain_text("1 line will be refused")
    red.agree()
    assert red.draft == ["1 Nobody R"]
    reason = red.lines.locator("p").inner_text()
    assert "Nobody" in reason
    red.page.route("**/plan?*", lambda route: route.abort())
    red.reload()
    red.open_draft()
    expect(red.lines.locator("p")).to_have_text(reason)
    devices.excuse("ERR_FAILED")


def test_the_page_owns_the_markers_so_a_line_below_them_counts(game, red):
    red.send(f"Début\n{MOVE}\nFin transmission.\n{REST}")
    expect(red.state).to_contain_text("2 lines accepted")
    assert stored(game) == [[MOVE, REST]]
    assert red.draft == []


def test_a_draft_survives_lost_wifi_and_a_reload(devices, game, red):
    red.page.context.set_offline(True)
    red.send(MOVE)
    expect(red.page.locator(".toasts")).to_contain_text("nothing was sent")
    red.page.context.set_offline(False)
    red.reload()
    assert (red.draft, stored(game)) == ([MOVE], [])
    red.send()
    expect(red.state).to_contain_text("Receipt 1")
    devices.excuse("ERR_INTERNET_DISCONNECTED")
    devices.excuse("establish a connection")  # As Firefox says it.


@pytest.mark.parametrize("failure", [lose_the_answer, lambda route: route.abort()], ids=["answer", "request"])
def test_a_lost_send_is_settled_before_the_next_across_an_edit_and_a_reload(devices, game, red, failure):
    red.page.route(SENDS, failure)
    red.send(MOVE)
    expect(red.state).to_contain_text("No receipt yet")
    red.type(REST)
    red.reload()
    expect(red.state).to_contain_text("No receipt yet")
    expect(red.send_button).to_be_disabled()
    red.page.unroute(SENDS)
    red.send()
    expect(red.state).to_contain_text("Receipt 2")
    assert stored(game) == [[MOVE], [REST]]
    devices.excuse("ERR_FAILED")


def test_a_second_tab_shares_the_draft_and_settles_the_send_of_the_first(devices, game, red):
    other = Player(devices.new_tab(red.page, game.address("/play")))
    red.type(f"{MOVE}\n1 Nobody R")
    expect(other.box).to_have_value(f"{MOVE}\n1 Nobody R")
    red.page.route(SENDS, lose_the_answer)
    red.send()
    red.agree()
    expect(red.page.locator(".tab-receipts details")).to_have_count(1)
    for player in (red, other):
        expect(player.box).to_have_value("1 Nobody R")
    assert len(stored(game)) == 1
    devices.excuse("ERR_FAILED")


def test_a_transmission_that_is_refused_whole_comes_back(devices, game, red):
    too_long = f"{REST} #{' and so on' * 10_000}"
    red.send(too_long)
    expect(red.page.locator(".toasts")).to_contain_text("characters")
    assert (red.draft, stored(game)) == ([too_long], [])
    devices.excuse("Failed to load resource")


def test_a_withdrawal_leaves_the_draft_alone(game, red):
    red.send(MOVE)
    red.type(REST)
    red.open_draft()
    red.press(red.page.get_by_role("button", name="Withdraw"))
    red.agree()
    expect(red.page.locator(".waiting")).to_be_empty()
    assert (red.draft, len(stored(game))) == ([REST], 2)


def test_a_draft_that_two_tabs_build_and_both_send_counts_once(devices, game, red):
    red.type("1 Nobody R")
    other = Player(devices.new_tab(red.page, game.address("/play")))
    other.tap("Guard")
    other.choose("Rest")
    expect(red.box).to_have_value("1 Nobody R\n1 Guard (D4) R")
    for player in (other, red):
        player.page.bring_to_front()
        player.send()
    for player in (other, red):
        player.page.bring_to_front()
        player.agree()
        expect(red.box).to_have_value("1 Nobody R")
    assert stored(game) == [["1 Nobody R", "1 Guard (D4) R"]]


@pytest.mark.parametrize("was_sent", [False, True])
def test_a_draft_left_by_the_page_of_1_0_0_is_taken_over_once(game, red, was_sent):
    token = game.card_of("RED")["token"]
    about = game.server.request("GET", "", token, game=game.name).ok
    shelf = f"{about['fingerprint']}/{about['you']['id']}/RED"
    left = {f"draft/{shelf}": f"BEGIN\n{MOVE}\n{REST}\nEND-TRANSMISSION"}
    if was_sent:  # Its receipt never came, and a line was added since.
        body = json.dumps({"owner": "RED", "text": f"BEGIN\n{MOVE}\nEND-TRANSMISSION"}, separators=(",", ":"))
        headers = {
            "Authorization": f"Bearer {token}",
            "Idempotency-Key": "k",
            "Content-Type": "application/json",
        }
        address = f"{game.server.url}/api/games/{game.name}/transmissions"
        urlopen(Request(address, body.encode(), headers)).close()
        left[f"unconfirmed/{shelf}"] = {"body": body, "key": "k"}
    kept = {f"wargame:card/{game.name}/{key}": json.dumps(value) for key, value in left.items()}
    red.page.evaluate("kept => void Object.assign(localStorage, kept)", kept)
    red.reload()
    red.send()
    red.reload()
    assert (stored(game), red.draft) == ([[MOVE], [REST]] if was_sent else [[MOVE, REST]], [])
