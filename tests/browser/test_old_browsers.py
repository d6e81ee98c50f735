"""An old browser is played by a new one that has lost a feature."""

import pytest
from playwright.sync_api import expect

from server.export import export
from tests.support.browser import PHONE, in_both_engines
from tests.support.small_games import hill_duel

OLD_CHROME = "delete Array.prototype.toSorted"
OLD_FIREFOX = "CSS.supports = () => false"


def aged(devices, ageing, locale):
    page = devices.visit("about:blank", PHONE, locale)
    page.add_init_script(ageing)
    return page


@in_both_engines
@pytest.mark.parametrize(
    ("ageing", "locale", "told"),
    [
        (OLD_CHROME, "fr-FR", "Ce navigateur est trop ancien"),
        (OLD_FIREFOX, "de-DE", "This browser is too old"),
    ],
    ids=["fr", "de"],
)
def test_an_old_browser_is_told_so_in_its_language(devices, host, ageing, locale, told):
    game, page = host("first-steps"), aged(devices, ageing, locale)
    for address in (game.server.url, game.link_of("RED")):
        page.goto(address, wait_until="commit")
        expect(page.get_by_text(told)).to_be_visible()
        expect(page.get_by_text(told)).to_contain_text("Firefox 121")
        expect(page.locator("main")).to_have_count(0)
    devices.excuse(f"request to {game.server.url}")


def test_an_exported_site_tells_it_too(devices, tmp_path):
    table = hill_duel()
    export(table.history, table.view().viewer, "en", "site", tmp_path / "site")
    page = aged(devices, OLD_CHROME, "fr-FR")
    page.goto((tmp_path / "site/index.html").as_uri(), wait_until="commit")
    expect(page.get_by_text("Ce navigateur est trop ancien")).to_be_visible()
