"""An open page follows an amendment."""

from playwright.sync_api import expect

from tests.support.browser import token_on


def test_a_late_faction_appears_on_an_open_page_in_its_colour(devices, host):
    game = host("first-steps")
    page = devices.visit(game.address())
    expect(token_on(page, "Mule")).to_be_visible()
    tables = game.ask("GET", "scenario")["tables"]
    tables["owners"].append({"code": "GREEN", "name": "Latecomers", "colour": "#118833"})
    tables["units"].append({"code": "Straggler", "owner": "GREEN", "type": "troop", "at": "A1"})
    game.ask("POST", "amendments", {"reason": "They missed the train", "tables": tables})
    expect(token_on(page, "Straggler").locator('[fill="#118833"]').first).to_be_attached()
    expect(page.get_by_text("They missed the train").first).to_be_visible()
