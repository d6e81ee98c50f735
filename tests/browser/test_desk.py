"""The dispute desk with the players looking on, and the slip that they take away."""

from playwright.sync_api import expect

from tests.support.browser import confirm, open_tab, press

TO_B6 = "DEBUT\n1 Mule (B4) -> (B6)\nFIN-TRANSMISSION"
STAY = "DEBUT\n1 Fang (E4) R\nFIN-TRANSMISSION"


def disputed(host):
    game = host("first-steps")
    game.send("BLUE", STAY)
    [line] = game.ask("POST", "transmissions", {"owner": "RED", "text": TO_B6})["lines"]
    game.ask("POST", "disputes", {"owner": "RED", "text": "We were first", "event": line["event"]})
    return game


def test_shown_it_gives_ranks_without_texts_through_a_reload_and_another_language(devices, host):
    desk = devices.visit(disputed(host).staff_link("/desk"))
    press(desk, "Examine")
    expect(desk.locator(".tab-explanation")).to_contain_text("Mule")
    desk.get_by_label("Second faction").select_option("BLUE")
    press(desk, "Show them")

    def is_still_shown(title):
        expect(desk.get_by_role("table", name=title).locator("tbody td:nth-child(2)")).to_have_text(
            ["BLUE", "RED"]
        )
        text = desk.locator("body").inner_text()
        assert not any(secret in text for secret in ("Mule", "B6", "We were first"))
        expect(desk.get_by_role("link")).to_have_count(0)

    is_still_shown("Who was first")
    desk.reload()
    is_still_shown("Who was first")
    press(desk, "Français")
    is_still_shown("Qui était le premier")
    press(desk, "Cesser de montrer")
    desk.reload()
    expect(desk.get_by_text("We were first")).to_be_visible()


def test_only_staff_may_ask_for_times_and_parties(host):
    game = disputed(host)
    game.ask("POST", "rulings", {"verdict": "uphold", "reason": "Fair", "dispute": 1})
    for path in ("explain?receipt=1&for_parties=true", "rulings/1?for_parties=true"):
        assert game.server.request("GET", path, game.card_of("RED")["token"], game=game.name).status == 403


def test_a_compensation_is_made_by_form_and_its_slip_names_the_party_and_the_remedy(devices, host):
    desk = devices.visit(disputed(host).staff_link("/desk"))
    press(desk, "Examine")
    open_tab(desk, "Ruling")
    desk.get_by_label("Verdict").select_option("compensate")
    press(desk, "Add an order by its form")
    dialog = desk.get_by_role("dialog")
    dialog.get_by_label("What to do").select_option("grant_goods")
    dialog.get_by_label("Amount").fill("7")
    dialog.get_by_label("Good").select_option("gold")
    dialog.get_by_label("Owner").select_option(label="House Red")
    dialog.get_by_label("Reason").fill("Amends")
    confirm(desk, "Add")
    expect(dialog).to_have_count(0)
    desk.get_by_label("Reason, for all to read").fill("Our fault")
    press(desk, "Record the ruling")
    confirm(desk, "Record")
    desk.get_by_role("link", name="Print the slip").click()
    expect(desk.locator("body")).to_contain_text("The organizer's signature")
    expect(desk.locator(".document")).to_contain_text("Parties: House Red")
    expect(desk.locator(".document .items")).to_contain_text("7")


def test_slips_of_the_hand_get_plain_words_and_no_request(devices, host):
    """A refused request would leave a console error, which fails any test."""
    desk = devices.visit(disputed(host).staff_link("/desk"))
    desk.get_by_label("Look for").select_option("receipt")
    for typed, told in (("", "Type what to look for"), ("twelve", "found by its number")):
        desk.get_by_label("Text", exact=True).fill(typed)
        press(desk, "Search")
        expect(desk.get_by_text(told)).to_be_visible()
    open_tab(desk, "Ruling")
    desk.get_by_label("Verdict").select_option("rewrite")
    desk.get_by_label("Reason, for all to read").fill("Why not")
    press(desk, "Record the ruling")
    expect(desk.locator(".tab-ruling").get_by_role("alert")).to_contain_text("Try a what-if first")
