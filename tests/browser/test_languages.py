"""The pages in French, and in a language that was added as files alone."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, fits_its_screen, press
from tests.support.serving import new_game, running, tokens_of
from tests.support.third_language import copy_with_a_third_language

SAY = "([key, values]) => import('/static/lib/i18n.js').then(({ t }) => t(key, values))"


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    return copy_with_a_third_language(tmp_path_factory.mktemp("third"))


@pytest.fixture(scope="module")
def war(tmp_path_factory):
    return new_game(tmp_path_factory.mktemp("war"), "first-steps")


@pytest.fixture(scope="module")
def trilingual(packages, war):
    with running("serve", war.game, cwd=packages, env={"PYTHONPATH": str(packages)}) as process:
        yield process


def say(page, key, **values):
    return page.evaluate(SAY, [key, values])


def test_french_has_its_plurals_and_spaces_and_values_stay_as_typed(devices, server):
    page = devices.visit(server.url, locale="fr-CA")
    assert [say(page, "lobby.sides", count=count) for count in (0, 1, 2, 101, 1200)] == [
        "0 camp",
        "1 camp",
        "2 camps",
        "101 camps",
        "1\u202f200 camps",
    ]
    assert (
        say(page, "cards.confirm_revoke", holder="$& {holder} ?")
        == "Révoquer la carte «\u00a0$& {holder} ?\u00a0»\u00a0?"
    )
    press(page, "English")
    expect(page.get_by_role("button", name="Français")).to_be_visible()
    assert [say(page, "lobby.sides", count=count) for count in (0, 1)] == ["0 sides", "1 side"]


def test_a_third_language_reaches_the_api(trilingual):
    by_query = trilingual.request("GET", "events?lang=zz").ok
    by_header = trilingual.request("GET", "events", headers={"Accept-Language": "fr;q=0.5, zz-ZZ"}).ok
    assert by_query["events"][0]["message"].startswith("‹The game begins")
    assert by_header == by_query


def test_the_switch_offers_a_third_language_and_the_choice_is_kept(devices, trilingual):
    page = devices.visit(f"{trilingual.url}/#token={trilingual.host_token}", PHONE)
    expect(page.locator(".language")).to_have_text(["Français", "Zedish"])
    press(page, "Zedish")
    expect(page.get_by_role("heading", name="‹Games›")).to_be_visible()
    expect(page.get_by_role("heading", name="New game", exact=True)).to_be_visible()
    expect(page.locator(".language")).to_have_text(["English", "Français"])
    page.get_by_role("link", name="‹Watch›").click()
    expect(page.get_by_text("‹The game begins")).to_be_attached()
    expect(page.locator("html")).to_have_attribute("lang", "zz")
    assert fits_its_screen(page)


def test_a_third_language_counts_in_its_own_way_and_falls_back_to_english(devices, trilingual):
    page = devices.visit(trilingual.url, locale="zz-ZZ")
    assert [say(page, "lobby.sides", count=count) for count in (1, 2, 3, 1002)] == [
        "‹1 side›",
        "‹‹2 sides››",
        "‹3 sides›",
        "‹‹1.002 sides››",
    ]
    assert say(page, "answer.lines_refused", count=2) == "2 refused"


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("play", "‹Empty draft›"),
        ("organize", "‹Access cards›"),
        ("desk", "‹Audit the whole game›"),
        ("print", "‹House rules›"),
        ("analysis", "‹Chronicle›"),
    ],
)
def test_each_page_opens_in_a_third_language(name, words, devices, trilingual, war):
    tokens = tokens_of(war)
    organizer = tokens.pop("organizer")
    token = next(iter(tokens.values())) if name == "play" else organizer
    page = devices.visit(f"{trilingual.url}/games/war/{name}?lang=zz#token={token}")
    expect(page.get_by_text(words).first).to_be_attached()


def test_an_exported_site_holds_a_third_language(devices, packages, war, tmp_path):
    command = [sys.executable, "-m", "server", "export", war.game, tmp_path / "site", "--format", "site"]
    subprocess.run(command, cwd=packages, check=True)
    page = devices.visit((tmp_path / "site/index.html").as_uri())
    press(page, "Zedish")
    expect(page.get_by_role("tab", name="‹Chronicle›")).to_be_visible()
