"""Games stored by a release must open, whole, in every later one. These files are never made again."""

import json
import lzma
from contextlib import closing

import pytest

from replay.history import RecordedHistory
from server.registry import BUILT_IN, find_presenter
from server.stores import Location, open_log
from tests.contract.record_games import RECORDED
from tests.support.cli import succeeds, wargame

STEMS = sorted(path.name.removesuffix(".db.xz") for path in RECORDED.glob("*.db.xz"))


@pytest.fixture(params=STEMS)
def recorded(request, tmp_path):
    path = tmp_path / "test.db"
    path.write_bytes(lzma.decompress((RECORDED / f"{request.param}.db.xz").read_bytes()))
    return path, json.loads(lzma.decompress((RECORDED / f"{request.param}.json.xz").read_bytes()))


def assert_still_holds(then, now, path=()):
    """Keys may be added and sentences reworded; all else is as it was."""
    if isinstance(then, dict):
        for key in then.keys() - {"message"}:
            assert key in now, path
            assert_still_holds(then[key], now[key], (*path, key))
    elif isinstance(then, list):
        for index, pair in enumerate(zip(then, now, strict=True)):
            assert_still_holds(*pair, (*path, index))
    else:
        assert then == now, path


def test_each_ruleset_has_one():
    assert {stem.partition("-")[0] for stem in STEMS} == set(BUILT_IN)


def test_it_shows_the_same_boards_events_and_tokens(recorded):
    path, then = recorded
    assert_still_holds(then["board"], succeeds("board", path, "--json").json)
    assert_still_holds(then["public_board"], succeeds("board", path, "--as", "public", "--json").json)
    for cycle, board in then["boards"].items():
        assert_still_holds(board, succeeds("board", path, "--cycle", cycle, "--json").json)
    events = {event["type"]: event for event in succeeds("log", path, "--json").json_lines}
    if tied := then["one_event_of_each_type"].get("round.tied"):
        tied["minor"] = False  # Corrected: feeds left it out, and so showed throws that nothing explained.
    assert_still_holds(then["one_event_of_each_type"], events)
    assert_still_holds(then["tokens"], succeeds("tokens", path, "--json").json)


def test_its_snapshots_agree_with_a_rebuild(recorded):
    with closing(open_log(Location(str(recorded[0])))) as log:
        rebuilt = RecordedHistory(log, find_presenter, use_snapshots=False)
        assert rebuilt.game == RecordedHistory(log, find_presenter).game
        assert rebuilt.game.position == recorded[1]["events"]


def test_it_passes_the_audit_and_takes_more_orders(recorded, tmp_path):
    path, then = recorded
    (tmp_path / "receipt.json").write_text(json.dumps(then["receipt"]))
    answer = wargame("send", path, then["receipt"]["sender"], "-", "--json", stdin="nonsense").json
    assert answer["receipt"]["number"] == then["receipt"]["number"] + 1
    # Once a ruleset's revision is raised, findings of kind `rules` are expected; no others ever are.
    assert wargame("audit", path, "--receipt", tmp_path / "receipt.json", "--json").json["tampering"] is False
