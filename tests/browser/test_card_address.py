from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.laptop import on_a_laptop
from tests.support.serving import hill, new_game, tokens_of


def test_the_organizer_chooses_the_address_and_each_card_says_to_stay_connected(devices, tmp_path):
    war = new_game(tmp_path, hill())
    with on_a_laptop(war.game, "--folder", tmp_path / "games") as server:
        page = devices.visit(f"{server.url}/games/war/organize#token={tokens_of(war)['organizer']}", PHONE)
        with page.expect_response(lambda answer: answer.request.method == "PUT"):
            page.get_by_label("Address on the cards").select_option(label="10.0.0.7 (wlan0)")
        page.goto(f"{server.url}/games/war/print?what=cards")
        cards = page.locator(".access-card")
        expect(cards.filter(has_text="http://10.0.0.7:").filter(has_text="stay connected")).to_have_count(4)
        page.get_by_label("Address on the cards").select_option("172.17.0.1")
        expect(cards.filter(has_text="http://172.17.0.1:")).to_have_count(4)
        page.emulate_media(media="print")
        expect(page.get_by_label("Address on the cards")).to_be_hidden()
        page.close()
