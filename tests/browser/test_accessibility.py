"""axe-core finds no serious or critical fault: every page, tab and kind of dialog, in both languages."""

import pytest
from playwright.sync_api import expect

from server.registry import BUILT_IN, find_presenter
from server.web.pages.words import TEXT
from tests.support.accessibility import faults_in_every_tab, serious_faults
from tests.support.browser import LAPTOP, PHONE, press
from tests.support.cli import succeeds
from tests.support.player import Player

# Each language goes with a size of screen, so that both layouts are seen.
READERS = {"en": (LAPTOP | {"has_touch": True}, "en-GB"), "fr": (PHONE, "fr-FR")}


class Reader:
    def __init__(self, devices, lang):
        self.devices, self.lang, self.faults = devices, lang, set()

    def visit(self, address, shown):
        """Checks the page once `shown` is on it, then each of its tabs."""
        self.page = self.devices.visit(address, *READERS[self.lang])
        expect(self.page.locator(shown).first).to_be_attached()
        self.faults |= faults_in_every_tab(self.page)

    def press(self, key):
        self.page.get_by_role("button", name=TEXT.say(key, self.lang), exact=True).last.click()

    def open_dialog(self, key):
        dialogs = self.page.locator("dialog[open]")
        before = dialogs.count()
        self.press(key)
        expect(dialogs).to_have_count(before + 1)
        self.faults |= serious_faults(self.page)

    def first_tab(self):
        self.page.get_by_role("tab").first.click()


@pytest.fixture(params=READERS)
def reader(devices, request):
    return Reader(devices, request.param)


@pytest.fixture
def played(host, folder):
    def play(scenario="first-steps"):
        game = host(scenario)
        succeeds("simulate", str(folder / f"{game.name}.db"), "--cycles", "1")
        return game

    return play


def test_axe_notices_a_nameless_button(devices, server):
    page = devices.visit(server.url)
    expect(page.locator("main")).to_be_visible()
    page.locator("main").evaluate("main => main.append(document.createElement('button'))")
    assert serious_faults(page) == {"button-name: <button></button>"}


def test_the_lobby_and_the_door(reader, server, host):
    game = host("first-steps")
    reader.visit(server.url, "main form")
    reader.visit(f"{server.url}/#token={server.host_token}", "main form")
    reader.open_dialog("shell.sign_out")
    reader.visit(game.address("/play"), "main form")
    assert reader.faults == set()


def test_watch(reader, played):
    reader.visit(played().staff_link("?private=1"), ".feed-line")
    reader.first_tab()
    reader.page.locator(".feed-line .why").first.click()
    expect(reader.page.locator("dialog .document")).to_be_visible()
    reader.faults |= serious_faults(reader.page)
    reader.page.keyboard.press("Escape")
    reader.open_dialog("shell.my_card")
    reader.open_dialog("shell.sign_out")
    assert reader.faults == set()


def test_the_projector(devices, played):
    page = devices.visit(played().address())
    expect(page.locator(".feed-line").first).to_be_visible()
    press(page, "Projector")
    assert serious_faults(page) == set()


def test_print(reader, played):
    game = played()
    for what in ("cards", "map", "boards", "rules", "reports"):
        reader.visit(game.staff_link(f"/print?what={what}"), ".sheet")
    assert reader.faults == set()


def test_analysis(reader, played):
    reader.visit(played().staff_link("/analysis"), "canvas")
    assert reader.faults == set()


@pytest.mark.parametrize("ruleset", BUILT_IN)
def test_play(reader, played, ruleset):
    game = played(find_presenter(ruleset).scenarios[0])
    reader.visit(game.link_of(game.ask("GET", "")["owners"][0]["code"]), ".stage svg .frame")
    assert reader.faults == set()


def test_play_with_a_piece_chosen_a_refused_line_and_its_question(reader, host):
    player = Player.at(reader.devices, host("first-steps").link_of("RED"), *READERS[reader.lang])
    player.tap("Forge")
    faults = serious_faults(player.page)
    player.send("1 Nobody R\n1 Mole R")
    expect(player.dialog).to_be_visible()
    faults |= serious_faults(player.page)
    player.agree()
    assert faults | serious_faults(player.page) == set()


def test_organize(reader, played):
    reader.visit(played().staff_link("/organize"), ".feed-line")
    reader.open_dialog("cards.show")
    reader.page.keyboard.press("Escape")
    reader.open_dialog("cards.revoke")
    assert reader.faults == set()


def test_the_desk(reader, host):
    game = host("first-steps")
    orders = {"owner": "RED", "text": "BEGIN\n1 Mule (B4) -> (B6)\nEND-TRANSMISSION"}
    (line,) = game.ask("POST", "transmissions", orders)["lines"]
    game.ask("POST", "disputes", {"owner": "RED", "text": "We were first", "event": line["event"]})
    game.ask("POST", "advance", {})
    reader.page = reader.devices.visit(game.staff_link("/desk"), *READERS[reader.lang])
    reader.press("search.examine")
    expect(reader.page.locator(".case .document").first).to_be_visible()
    reader.faults |= faults_in_every_tab(reader.page)
    reader.page.locator(".tab-ruling select:has([value=compensate])").select_option("compensate")
    reader.open_dialog("ruling.add_an_order")
    reader.page.keyboard.press("Escape")
    reader.first_tab()
    reader.press("desk.show_them")
    assert reader.faults | serious_faults(reader.page) == set()
