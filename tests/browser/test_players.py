"""A player's phone, and the tablet that players share."""

import re
from base64 import b64encode

from playwright.sync_api import expect

from tests.support.browser import PHONE, confirm, open_tab, press, tap, token_on

ORDERS = "DEBUT\n1 Mule (B4) -> (B6)\nFIN-TRANSMISSION"
DUEL = """
ruleset = "fleet"
name = "Duel"
table = { length = 180, width = 120 }
options = { first = "imperial" }
players = [{ id = "imperial", faction = "imperial" }, { id = "chaos", faction = "chaos" }]
ships = [
  { id = "vigil", owner = "imperial", profile = "cruiser", leadership = 8, at = "60:20", heading = 0 },
  { id = "ruin", owner = "chaos", profile = "cruiser", leadership = 8, at = "48:30", heading = 0 },
]

[profiles.cruiser]
type = "cruiser"
hits = 8
speed = 20
turn = 45
shields = 2
turrets = 2
points = 180
armour = { front = 6, sides = 5, rear = 5 }
weapons = [{ id = "guns", kind = "battery", mount = "port", arcs = ["port"], range = 30, strength = 6 }]
"""


def playing(devices, game, owner="RED"):
    phone = devices.visit(game.link_of(owner), PHONE)
    expect(phone.get_by_role("toolbar", name="Keys").get_by_role("button").first).to_be_visible()
    return phone


def test_a_draft_survives_lost_wifi_and_a_reload(devices, host):
    game = host("first-steps")
    phone = playing(devices, game)
    phone.context.set_offline(True)
    phone.get_by_label("Your orders").fill(ORDERS)
    expect(phone.get_by_text("Offline. Reconnecting…")).to_be_visible()
    press(phone, "Send")
    expect(phone.get_by_text("No receipt came")).to_be_visible()
    phone.context.set_offline(False)
    phone.reload()
    expect(phone.get_by_label("Your orders")).to_have_value(ORDERS)
    press(phone, "Send")
    expect(phone.get_by_role("heading", name="Receipt 1")).to_be_visible()
    phone.reload()
    open_tab(phone, "Receipts")
    expect(phone.locator("summary")).to_contain_text("Receipt 1")
    devices.excuse("ERR_INTERNET_DISCONNECTED")


def test_an_order_whose_receipt_was_lost_counts_once(devices, host):
    game = host("first-steps")
    phone = playing(devices, game)
    phone.route("**/transmissions?*", lambda route: (route.fetch(), route.abort()), times=1)
    phone.get_by_label("Your orders").fill(ORDERS)
    press(phone, "Send")
    expect(phone.get_by_text("No receipt came")).to_be_visible()
    press(phone, "Send")
    expect(phone.get_by_role("heading", name="Receipt 1")).to_be_visible()
    assert len(game.ask("GET", "transmissions")["transmissions"]) == 1
    devices.excuse("ERR_FAILED")


def test_an_order_is_tapped_on_the_map_then_withdrawn(devices, host):
    game = host("first-steps")
    phone = playing(devices, game)
    tap(phone, "Guard")
    expect(phone.locator(".composer")).to_contain_text("Guard: now tap")
    tap(phone, "Fang")
    phone.locator(".composer .suggestion", has_text="=> Fang").first.click()
    expect(phone.get_by_label("Your orders")).to_have_value(re.compile(r"\n.*Guard.*=> Fang.*\n"))
    press(phone, "Send")
    press(phone, "Withdraw")
    confirm(phone, "Withdraw")
    expect(phone.get_by_role("heading", name="Receipt 2")).to_be_visible()
    expect(phone.locator(".waiting")).to_be_empty()


def test_a_shared_tablet_forgets_its_user(devices, host):
    tablet = playing(devices, host("first-steps"))
    tablet.route("**/check?*", lambda route: None)  # A request that is still unanswered leaves a key.
    with tablet.expect_request("**/check?*"):
        tablet.get_by_label("Your orders").fill(ORDERS)
    press(tablet, "My card")
    tablet.get_by_label("Shared device").check()
    confirm(tablet, "Close")
    tablet.clock.set_fixed_time(tablet.evaluate("Date.now()") / 1000 + 4 * 60)
    expect(tablet.get_by_role("heading", name="Scan your card")).to_be_visible()
    assert tablet.evaluate("[...Object.keys(localStorage), ...Object.keys(sessionStorage)]") == [
        "wargame:shared"
    ]


def test_an_order_is_written_and_sent_by_keyboard(devices, host):
    page = playing(devices, host("first-steps"))
    page.get_by_label("Your orders").focus()
    page.keyboard.type("1")
    # The pieces' keys are in the order of the alphabet: Forge, Guard, Gull, Mole, Mule.
    for key in ("Tab", *["ArrowRight"] * 4, "Enter"):
        page.keyboard.press(key)
    page.keyboard.type("(B4) -> (B6)")
    expect(page.get_by_label("Your orders")).to_have_value(re.compile(r"\n1 Mule \(B4\) -> \(B6\)\n"))
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".receipt:visible")).to_contain_text("1 line accepted")


def test_a_revoked_card_is_put_out_at_once_and_its_receipts_outlive_it(devices, host):
    game = host("first-steps")
    phone = playing(devices, game)
    phone.get_by_label("Your orders").fill(ORDERS)
    press(phone, "Send")
    expect(phone.get_by_role("heading", name="Receipt 1")).to_be_visible()
    game.ask("DELETE", f"tokens/{game.card_of('RED')['id']}")
    expect(phone.get_by_text("This card is no longer valid")).to_be_visible()
    expect(phone.locator(".token")).to_have_count(0)
    phone.goto(game.link_of("RED"))
    open_tab(phone, "Receipts")
    expect(phone.locator("summary")).to_contain_text("Receipt 1")
    devices.excuse("401")


def test_two_admirals_fight_a_turn_and_ask_why(devices, host):
    game = host("duel.toml", {"duel.toml": b64encode(DUEL.encode()).decode()})
    imperial, chaos = (playing(devices, game, owner) for owner in ("imperial", "chaos"))

    def send(page, text):
        page.get_by_label("Your orders").fill(text)
        press(page, "Send")
        expect(page.get_by_label("Your orders")).to_have_value("")
        expect(page.locator(".receipt:visible .refused")).to_have_count(0)

    send(imperial, "next\nmove vigil 10\nnext\nfire vigil ruin guns")
    chaos.locator(".prompts .suggestion", has_text="pass").click()
    press(chaos, "Send")
    expect(imperial.locator(".feed .strike").first).to_be_attached()
    send(imperial, "next\nnext")
    send(chaos, "next\nmove ruin 10\nnext\nnext\nnext")
    expect(imperial.get_by_role("timer")).to_contain_text("Turn 2")
    expect(token_on(chaos, "vigil")).to_be_visible()

    open_tab(chaos, "Events")
    chaos.locator(".feed .strike").last.get_by_role("button", name="why?").click()
    for shown in ("Arc: port", "12 cm", "column D", "shifts: 1 left", r"throws \d \d \d", "FAQ"):
        expect(chaos.get_by_role("dialog")).to_contain_text(re.compile(shown, re.IGNORECASE))


def test_the_frame_is_in_the_readers_language_and_a_draft_keeps_its_own(devices, host):
    game = host("first-steps")
    french = devices.visit(game.link_of("RED"), PHONE, "fr-FR")
    expect(french.get_by_label("Vos ordres")).to_have_value("DEBUT\n\nFIN-TRANSMISSION")
    phone = playing(devices, game)
    orders = phone.get_by_label("Your orders")
    expect(orders).to_have_value("BEGIN\n\nEND-TRANSMISSION")
    orders.fill("Début\n1 Mole R\nFin transmission.")
    tap(phone, "Scout")
    phone.locator(".composer .suggestion", has_text="Rest").click()
    expect(orders).to_have_value("Début\n1 Mole R\n1 Scout (B4) R\nFin transmission.")
