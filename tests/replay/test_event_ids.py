"""Across rewrites an id names one event, and the ids that 1.0.0 gave keep working."""

import lzma
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from domain.commands import Drop, Replace
from domain.common import DiceRolled, FacesUnused, LineAccepted
from domain.event import PUBLIC, Entry
from domain.sweep.events import DamageReported, Report
from replay.explain import Question, explain
from replay.explain.links import visible_event
from replay.inherited_ids import InheritedIds
from replay.log import MemoryLog
from server.stores import Location, open_log
from server.writing.rulings import file_dispute
from tests.replay.test_after_rewrites import rewrite, told
from tests.support.forgery import forged
from tests.support.games import FakeEnvironment, Table
from tests.support.played import RULESETS, entries_of_kind, in_mid_game, transmissions
from tests.support.small_games import hill

REWRITTEN_BY_1_0_0 = Path(__file__).with_name("hill-rewritten-by-1.0.0.db.xz")


def sentences_by_id(table):
    view, sentences = table.view(), defaultdict(set)
    for entry in table.history.all_entries():
        event = replace(entry.event, mark="") if isinstance(entry.event, DiceRolled) else entry.event
        if not isinstance(event, Report):
            sentences[entry.id].add(view.narrate(event))
    return sentences


@pytest.mark.parametrize("ruleset", RULESETS)
def test_an_id_never_names_two_events(ruleset):
    table = in_mid_game(ruleset).copy()
    first, second = (entry.event for entry in transmissions(table)[-4:-2])
    rewrite(table, Replace(second.number, f"nonsense\n{second.text}"))
    rewrite(table, Drop(first.number))
    assert [sentences for sentences in sentences_by_id(table).values() if len(sentences) > 1] == []
    ids = [entry.id for entry in table.entries()]
    assert len(ids) == len(set(ids))
    assert table.audit().ok


@pytest.mark.parametrize("ruleset", RULESETS)
def test_what_comes_out_the_same_keeps_its_id(ruleset):
    table = in_mid_game(ruleset).copy()
    sent = transmissions(table)[-6].event
    before = table.entries()
    rewrite(table, Replace(sent.number, sent.text))
    kept = {entry.id for entry in table.entries()}
    lost = {entry.event.topic for entry in before if entry.id not in kept}
    assert lost <= {"transmission.received", "checkpoint.signed"}


def test_an_id_that_a_rewrite_left_behind_still_names_its_event():
    table = hill()
    table.order("red", "climb")
    table.order("blue", "shove red")
    accepted = entries_of_kind(table, LineAccepted)[-1]
    rewrite(table, Drop(1))
    sentence = table.view().narrate(accepted.event)
    assert told(table, event=accepted.id).startswith(f"(Replaced by a rewrite.) {sentence}")


def test_a_witness_more_or_less_changes_no_id_and_strangers_swap_none():
    def line(audience, event_id=""):
        return Entry(1, event_id, 1, FacesUnused(values=(6,), audience=audience))

    ids = InheritedIds([line(("a",), "of a"), line(("b", "c"), "of b"), line(("d",), "of d")], b"n", b"m")
    given = [ids(line(audience)).id for audience in (("e",), ("b",), ("d",), PUBLIC)]
    assert given[1:] == ["of b", "of d", "of a"] and len(given[0]) == 10


def test_a_report_keeps_its_id_when_its_figures_change():
    place = next(entry.event.at for entry in in_mid_game("sweep").entries() if hasattr(entry.event, "at"))

    def damage(unit, before, event_id=""):
        event = DamageReported(owner="a", unit=unit, at=place, before=before, damage=2, dc=3, audience=PUBLIC)
        return Entry(1, event_id, 1, event)

    ids = InheritedIds([damage("tank", 1, "first"), damage("barge", 1, "second")], b"n", b"m")
    assert ids(damage("barge", 0)).id == "second"


def test_the_audit_finds_a_branch_that_misstates_how_its_ids_were_given():
    table = hill()
    table.order("red", "climb")
    table.order("blue", "shove red")
    opening = table.game.position + 1
    rewrite(table, Drop(1))
    table.log = forged(table, opening, inherits_ids=False)
    assert [finding.kind for finding in table.audit().findings] == ["decision"]


def test_a_game_that_1_0_0_rewrote_is_audited_explained_and_rewritten_again(tmp_path):
    """Red climbed and blue shoved; red's order was reworded, then dropped, and blue's line is refused."""
    path = tmp_path / "test.db"
    path.write_bytes(lzma.decompress(REWRITTEN_BY_1_0_0.read_bytes()))
    with closing(open_log(Location(str(path)))) as stored:
        log = MemoryLog(list(stored.read(1, stored.last_position())))
        log.kept_off_log = stored.all_off_log("secret")
    table = Table(log, FakeEnvironment("later"))
    accepted = list(table.history.all_entries(kinds=[LineAccepted]))[-1]
    for _ in range(2):
        assert table.audit().ok
        recalled = f"this id named\n{'-' * 31}\n\n- blue, receipt 2, line 1: shove red"
        assert recalled in told(table, event=accepted.id)
        rewrite(table, Replace(2, "shove red\nclimb"))


def test_where_ids_went_by_rank_a_dispute_and_each_link_keep_their_own_event(monkeypatch):
    """As 1.0.0 rewrote: the id of blue's accepted line goes to its refusal."""
    table = hill()
    table.order("red", "climb")
    table.order("blue", "shove red")
    accepted = entries_of_kind(table, LineAccepted)[-1]
    file_dispute(table.referee, "blue", "Unfair", accepted.id)
    monkeypatch.setattr(InheritedIds, "__call__", lambda self, entry: entry)
    rewrite(table, Drop(1))
    assert "Replaced" not in told(table, event=accepted.id)
    view = table.view()
    document = explain(table.history, view, Question(dispute=1))
    assert document.title == f"(Replaced by a rewrite.) {view.narrate(accepted.event)}"
    items = [item for block in document.blocks for item in getattr(block, "items", ()) if item.event]
    assert len(items) > 2
    for item in items:
        assert item.text.startswith(view.narrate(visible_event(table.history, view, item.event).event))
    [former] = explain(table.history, view, Question(event=accepted.id)).blocks[1].items
    assert explain(table.history, view, Question(event=former.event)) == document
