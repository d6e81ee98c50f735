"""Damage that the fuzzers found, and the message that each kind must get."""

import json

import pytest

from server.stores.archive import write_archive
from tests.support.cli import saved, wargame
from tests.support.forgery import forged
from tests.support.games import Table


@pytest.fixture
def table():
    table = Table.new("knoll")
    table.answer = table.order("red", "climb")
    return table


def test_a_schema_that_is_no_longer_text_is_called_damaged(table, tmp_path):
    path = saved(table, tmp_path / "war.db")
    path.write_bytes(path.read_bytes().replace(b"CREATE TABLE beside", b"CREATE \x93ABLE beside"))
    ran = wargame("audit", path)
    assert ran.status == 2
    assert "the file is damaged" in ran.err


def test_a_forged_event_that_cannot_be_shown_is_named(table, tmp_path):
    climb = next(entry for entry in table.entries() if entry.event.topic == "player.climbed")
    write_archive(forged(table, climb.position, level=999), tmp_path / "war.archive")
    ran = wargame("board", tmp_path / "war.archive")
    assert ran.status == 2
    assert f"event {climb.position} cannot follow" in ran.err


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"number": 1,', '"number": "1",', '"number" is missing or altered'),
        ('"head"', '"tail"', '"head" is missing or altered'),
        ("{", "{\n// mine", "line 2 is not JSON"),
    ],
)
def test_an_edited_receipt_is_told_what_is_wrong(table, tmp_path, old, new, cause):
    receipt = tmp_path / "receipt.json"
    receipt.write_text(json.dumps(table.answer["receipt"]).replace(old, new))
    assert cause in wargame("audit", saved(table, tmp_path / "war.db"), "--receipt", receipt).err
