"""The stand-alone verifier's page, opened from a folder."""

import json

import msgspec
import pytest
from playwright.sync_api import expect

from domain.commands import Drop
from replay.signing import fingerprint
from server.stores.archive import archive_bytes
from server.writing.rulings import rule
from tests.support.browser import PHONE, fits_its_screen, in_both_engines, press
from tests.support.cli import succeeds, wargame
from tests.support.forgery import forged
from tests.support.games import Table
from tests.support.played import server_throws
from tests.support.serving import hill, new_game
from tests.support.witnesses import Room


@pytest.fixture(scope="module")
def verifier(tmp_path_factory):
    path = tmp_path_factory.mktemp("verifier") / "verifier.html"
    succeeds("verifier", path)
    return path


@pytest.fixture
def table():
    table = Table.new(hill())
    table.room = Room(table, "red", "blue")
    table.receipt = table.referee.transmit("red", "climb").receipt
    table.order("blue", "shove red")
    table.advance()
    table.room.look(table)
    return table


def give(page, name, content):
    page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": content}
    )


def archive_of(log):
    return b"".join(archive_bytes(log))


def test_it_is_one_file_and_replaces_none(verifier):
    assert list(verifier.parent.iterdir()) == [verifier]
    assert wargame("verifier", verifier).status == 2


@in_both_engines
def test_files_add_up_and_the_verdict_tells_all(verifier, devices, table):
    rule(table.referee, "rewrite", "<b>trop tard</b>", changes=[Drop(1)])
    page = devices.visit(verifier.as_uri(), PHONE, "fr-FR")
    verdict = page.locator(".verdict")
    give(page, "reçu.json", msgspec.json.encode({"receipt": table.receipt, "text": "climb"}))
    expect(verdict).to_contain_text("Reçu 1 de red : il est authentique")
    give(page, "red.jsonl", b"\n".join(map(msgspec.json.encode, table.room.phones["red"].kept)))
    expect(verdict).to_contain_text("Scellés conservés : 2")
    give(page, "war.archive", archive_of(table.log))
    expect(verdict).to_contain_text("La chaîne, les signatures et les dés tiennent")
    for words in (
        "a retiré ses ordres",
        "le reçu 1 est retiré. Motif donné : <b>trop tard</b>",
        "Tirages devant témoins : 2",
        "wargame audit",
        fingerprint(table.game.public_key),
    ):
        expect(verdict).to_contain_text(words)
    assert fits_its_screen(page)


def test_a_wrong_face_is_named_in_an_archive_and_in_a_log(verifier, devices, table):
    (throw,) = server_throws(table)
    (face,) = throw.event.values
    page = devices.visit(verifier.as_uri())
    verdict = page.locator(".verdict")
    give(page, "war.archive", archive_of(forged(table, throw.position, values=(face % 6 + 1,))))
    expect(verdict).to_contain_text(f"shows {face % 6 + 1}, but its secret gives {face}")
    press(page, "Remove")
    expect(verdict).to_have_count(0)
    events = table.events("red")
    give(page, "log.json", json.dumps({"events": events}).encode())
    expect(verdict).to_contain_text("Throws recomputed from the players' logs: 1")
    next(event for event in events if event["id"] == throw.id)["values"] = [face % 6 + 1]
    give(page, "other.json", json.dumps(events).encode())
    expect(verdict).to_contain_text("other.json: A throw or a secret of cycle 1 is not what was committed to")


def test_two_players_files_prove_two_histories_with_no_archive(verifier, devices, table):
    page = devices.visit(verifier.as_uri())
    for owner, history in (("red", table.copy()), ("blue", table.copy())):
        history.order(owner, "climb")
        history.advance()
        table.room.phones[owner].look(history)
        give(page, f"{owner}.json", msgspec.json.encode(table.room.phones[owner].kept))
        expect(page.locator(".drop-zone")).to_contain_text(f"{owner}.json")
    expect(page.locator(".verdict.fails")).to_contain_text("signed two different histories")


def test_a_file_that_cannot_be_used_is_named_and_spoils_nothing(verifier, devices, table):
    page = devices.visit(verifier.as_uri())
    archive = archive_of(table.log)
    give(page, "war.archive", archive)
    expect(page.locator(".verdict.holds")).to_be_visible()
    altered = [table.room.phones["red"].kept[0], {"kind": "seal", "roster": 3}]
    for name, content, cause in (
        ("empty", b"", "this is not an archive"),
        ("war.db", b"SQLite format 3\0\xff", "this is not an archive"),
        ("list.json", b"[null, 3]", "this is not an archive"),
        ("half.archive", archive[:-20], "this archive is cut short or damaged after event"),
        ("next.archive", archive.replace(b"version\x01", b"version\x02", 1), "this archive is of version 2"),
        ("red.json", msgspec.json.encode(altered), "item 2 was altered"),
    ):
        give(page, name, content)
        expect(page.get_by_role("alert")).to_contain_text(f"{name}: {cause}")
        expect(page.locator(".verdict.holds")).to_be_visible()


def test_an_exported_site_links_to_its_own_copy(devices, tmp_path):
    game = new_game(tmp_path, "knoll").game
    succeeds("export", game, tmp_path / "site", "--format", "site")
    succeeds("export", game, tmp_path / "war.archive", "--format", "archive")
    page = devices.visit((tmp_path / "site/index.html").as_uri())
    page.get_by_role("link", name="Verifier").click()
    page.get_by_label("Files to check").set_input_files(tmp_path / "war.archive")
    expect(page.locator(".verdict.holds")).to_contain_text("The archive of war")
