"""What comes out of the printer, read back from Chromium's PDF."""

from typing import get_args

import pypdfium2
import pytest
import zxingcpp
from playwright.sync_api import expect

from projections.scene import Glyph
from server.registry import BUILT_IN, find_presenter
from tests.support.browser import PHONE, press
from tests.support.catalogues import PAGES_TEXT, ROOT, entries

SCENARIOS = [scenario for ruleset in BUILT_IN for scenario in find_presenter(ruleset).scenarios]
SECRET = "Secret:forthisfactiononly"
DOTS_PER_POINT = 150 / 72


def printed(page, paper="A4"):
    return pypdfium2.PdfDocument(page.pdf(format=paper))


def unspaced(text):
    """A PDF holds no spaces: its reader guesses them."""
    return "".join(text.split())


def texts_of(pdf):
    return [unspaced(sheet.get_textpage().get_text_bounded()) for sheet in pdf]


def ready(page, game, what):
    page.goto(game.address(f"/print?what={what}"))
    expect(page.get_by_role("button", name="Print", exact=True)).to_be_enabled()
    return page


def at_the_printer(devices, game):
    page = devices.visit(game.staff_link("/print"))
    expect(page.locator(".access-card").first).to_be_visible()
    return page


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_map_takes_one_page_and_each_page_of_a_report_names_its_faction(devices, host, scenario):
    game = host(scenario)
    names = [unspaced(owner["name"] or owner["code"]) for owner in game.ask("GET", "")["owners"]]
    page = ready(at_the_printer(devices, game), game, "map")
    for paper in ("A4", "Letter"):
        (text,) = texts_of(printed(page, paper))
        key = text.partition("KEY")[2]
        assert all(name in key for name in names), text

    headed = []
    for text in texts_of(printed(ready(page, game, "reports"))):
        name = next((name for name in names if name + SECRET in text), None)
        assert name, text
        assert len(text) > len(name + SECRET) + 5, "nothing but a heading"
        headed.append(name)
    assert list(dict.fromkeys(headed)) == names

    for what in ("cards", "boards", "rules"):
        assert all(texts_of(printed(ready(page, game, what)))), f"a blank sheet among the {what}"


def test_the_key_lists_the_signs_that_are_on_the_map(devices, host):
    game = host("first-steps")
    key = ready(at_the_printer(devices, game), game, "map").locator(".map-key")
    for sign in ("Troops", "Vehicle", "Explorer", "Drill", "Factory"):
        expect(key).to_contain_text(sign)
    expect(key).not_to_contain_text("Torpedoes")


def test_every_glyph_has_a_name_for_the_key():
    keys = {entry.msgid for _, entry in entries(ROOT / PAGES_TEXT, "en")}
    assert {f"key.glyph_{glyph}" for glyph in get_args(Glyph)} <= keys


def test_the_qr_code_on_a_printed_card_signs_its_holder_in(devices, host):
    game = host("first-steps")
    (sheet,) = printed(at_the_printer(devices, game))
    links = {code.text for code in zxingcpp.read_barcodes(sheet.render(DOTS_PER_POINT).to_pil())}
    assert len(links) == 4, "two factions, the organizer and the public"
    (link,) = (link for link in links if link.endswith(game.card_of("RED")["token"]))
    phone = devices.visit(link, PHONE)
    press(phone, "My card")
    expect(phone.get_by_role("dialog")).to_contain_text("House Red")


def test_a_staff_card_names_its_role(devices, host):
    game = host("first-steps")
    game.ask("POST", "tokens", {"role": "desk", "person": "Front table"})
    (text,) = texts_of(printed(at_the_printer(devices, game)))
    assert unspaced("Front table Desk Staff: sees every secret") in text


def test_printing_too_early_or_a_missing_card_says_so_on_the_paper(devices, host):
    game = host("first-steps")
    page = at_the_printer(devices, game)
    page.route("**/house-rules?*", lambda route: None)
    for query, told in (("what=rules", "being prepared"), ("what=cards&card=99", "does not exist")):
        page.goto(game.address(f"/print?{query}"))
        expect(page.locator(".paper")).to_contain_text(told)
        expect(page.get_by_role("button", name="Print", exact=True)).to_be_disabled()
        (text,) = texts_of(printed(page))
        assert unspaced(told) in text
