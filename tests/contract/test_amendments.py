"""What must hold of amendments, for every registered ruleset."""

from collections import Counter
from functools import cache
from random import Random
from unittest.mock import patch

import pytest

from domain.chance import SeededChance
from domain.commands import AdvanceRequested, Drop, TransmissionReceived
from domain.common import DiceRolled, GoodsMoved
from domain.decide import advance_refusal
from domain.language import LANGUAGES, Declined, UserError
from projections.analysis import analyse
from projections.analysis.tables import ROW_TYPES, Tables
from projections.ledger import postings
from projections.report import owner_report
from projections.rulebook import house_rules
from replay.amending.scenarios import as_a_file, closing_position
from replay.audit_report import audit_report
from replay.explain import Question, explain
from replay.history import RecordedHistory
from server.registry import find_presenter
from server.writing.rulings import rule
from tests.support.amending import LATECOMERS, OF_THE_START, amended, copy_of_scenario, correction, previewed
from tests.support.answers import steps_json
from tests.support.cli import saved, succeeds, wargame
from tests.support.games import Table, scenario_from
from tests.support.played import RULESETS, transmissions

pytestmark = pytest.mark.parametrize("ruleset", RULESETS)
SEEDS = (1, 2, 3)


@cache
def _played(ruleset, seed):
    cycles = 4 if ruleset == "imperium" else 2
    return Table.new(find_presenter(ruleset).scenarios[0], seed).simulate(cycles)


def played(ruleset, seed=1):
    return _played(ruleset, seed).copy()


def assert_sound(table):
    assert table.audit().findings == []
    assert table.rebuilt() == table.game == RecordedHistory(table.log, find_presenter).game
    sums = Counter()
    for entry in table.history.entries(kinds=[GoodsMoved]):
        for holder, good, _, amount in postings(entry.event):
            sums[holder.owner, good] += amount
    held = table.presenter.holdings(table.game)
    assert {key: n for key, n in sums.items() if n and key[0]} == {key: n for key, n in held.items() if n}


def begun_with(tables, seed, table):
    """A new game that gets the orders of `table`, and the faces that it shows for each throw."""
    throws = (entry.event for entry in table.history.entries(kinds=[DiceRolled]))
    faces = {(throw.key, throw.first): throw.values for throw in throws}
    with patch.object(
        SeededChance, "faces", lambda _, cycle, digest, key, sides, first, count: faces[key, first]
    ):
        twin = Table.new(tables, seed)
        for entry in table.history.entries(kinds=[TransmissionReceived, AdvanceRequested]):
            if isinstance(entry.event, TransmissionReceived):
                twin.referee.transmit(entry.event.sender, entry.event.text, entry.event.faces)
            elif not advance_refusal(twin.history.ruleset, twin.game):
                twin.advance(entry.event.faces)
    return twin


@pytest.mark.parametrize("seed", SEEDS)
def test_since_the_set_up_gives_the_game_that_began_with_the_amended_scenario(ruleset, seed):
    table, random = played(ruleset, seed), Random(seed)
    unamended = table.board()
    edits = [correction(ruleset, random), OF_THE_START.get(ruleset), LATECOMERS[ruleset]]
    # In two amendments, so that the second replaces a set-up that was itself amended.
    for some in (edits[:seed], edits[seed:]):
        if some := list(filter(None, some)):
            amended(table, *some, since=0)
    twin = begun_with(copy_of_scenario(table), seed, table)
    assert table.board() != unamended
    for viewer in ("organizer", "public", *table.game.playing):
        assert table.board(viewer) == twin.board(viewer)
    for cycle in range(table.game.closed + 1):
        assert table.board(cycle=cycle) == twin.board(cycle=cycle)
    assert_sound(table)


@pytest.mark.parametrize("seed", SEEDS[:2])
def test_since_a_cycle_gives_the_game_that_was_amended_as_it_opened(ruleset, seed):
    table = played(ruleset, seed)
    before, edits = table.board(cycle=1), [correction(ruleset, Random(seed)), LATECOMERS[ruleset]]
    assert amended(table, *edits, since=2).since == 2
    assert table.board(cycle=1) == before
    inserted = table.history.entry(table.game.scenario_at)
    early = played(ruleset, seed).as_it_was(table.game.abandoned[0][0] - 1)
    amended(early, correction(ruleset, Random(seed)), LATECOMERS[ruleset])
    following = next(
        table.history.entries(inserted.position + 1, kinds=[TransmissionReceived, AdvanceRequested])
    )
    assert early.board() == table.view().board(table.history.at(following.position - 1))
    assert_sound(table)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_refused_amendment_changes_nothing(ruleset, seed):
    table = played(ruleset, seed)
    records, off_log, game = list(table.log.records), table.log.all_off_log(), table.rebuilt()

    def valid():
        return correction(ruleset, Random(seed)), LATECOMERS[ruleset]

    attempts = {
        "nothing to amend": lambda: amended(table),
        "amended since this copy": lambda: amended(table, *valid(), version="stale"),
        "99": lambda: amended(table, *valid(), since=99),
        "nobody": lambda: amended(table, *valid(), retire=("nobody",)),
        "empty|text": lambda: amended(table, *valid(), reason=" "),
        "go on playing|no owner can retire": lambda: amended(
            table, retire=tuple(table.game.playing), since=1
        ),
    }
    if start := OF_THE_START.get(ruleset):
        attempts["start of the game.*--since 0"] = lambda: amended(table, *valid(), start)
        attempts["only describes the start"] = lambda: amended(table, *valid(), start, since=1)
    for message, attempt in attempts.items():
        with pytest.raises(UserError, match=message):
            attempt()
        assert (table.log.records, table.log.all_off_log(), table.game) == (records, off_log, game)


@pytest.mark.parametrize("since", [None, 0, 2])
def test_a_preview_stores_nothing_and_shows_what_is_then_recorded(ruleset, since):
    table = played(ruleset)
    shown = previewed(table, correction(ruleset, Random(1)), LATECOMERS[ruleset], since=since)
    assert table.game == _played(ruleset, 1).game
    done = amended(
        table, correction(ruleset, Random(1)), LATECOMERS[ruleset], since=since, version=shown.version
    )
    assert shown.changes == done.changes != []
    assert shown.differences == done.differences != []
    assert shown.board == done.board == table.board()
    assert done.version != shown.version


def test_from_now_it_throws_no_die_and_leaves_the_coming_ones_alone(ruleset):
    table = played(ruleset)
    position, digest, throws = table.game.position, table.game.digest, dict(table.game.throws)
    amended(table, correction(ruleset, Random(1)), LATECOMERS[ruleset])
    assert list(table.history.entries(position + 1, kinds=[DiceRolled])) == []
    assert (table.game.digest, table.game.throws) == (digest, throws)


def read_everything(table, joined_in):
    """As the organizer, and as the last owner to join."""
    for viewer in ("organizer", table.game.owners[-1].code):
        view = table.view(viewer, "fr")
        analyse(view)
        tables = Tables(view)
        rows = {name: list(tables.rows(name)) for name in ROW_TYPES}
        assert min(row.cycle for row in rows["standings"] if row.owner == "late") == joined_in
        for cycle in (joined_in - 1, joined_in):
            view.scene(view.game_at(cycle))
            steps_json(view, cycle)
            if viewer in table.game.playing:
                owner_report(table.history, viewer, cycle, "fr")


def test_play_goes_on_after_amendments_and_everything_can_be_read(ruleset):
    table = played(ruleset)
    done = amended(table, LATECOMERS[ruleset], reason="A latecomer")
    table.simulate(1)
    if done.joined:
        assert "late" in {entry.event.sender for entry in transmissions(table)}
        leaving = table.game.playing[0]
        amended(table, retire=(leaving,))
        with pytest.raises(Declined, match="retired"):
            table.send(leaving, "anything")
        table.simulate(1)
    assert_sound(table)
    if done.joined:
        read_everything(table, done.since)
    for lang in LANGUAGES:
        assert "A latecomer" in str(house_rules(table.history, lang))
    latest = next(entry for entry in reversed(table.entries()) if entry.event.rule)
    assert "A latecomer" in str(explain(table.history, table.view(), Question(event=latest.id)))


def test_later_rewrites_replay_an_amendment_and_the_audit_lists_each_once(ruleset):
    table = played(ruleset)
    table.send(table.game.playing[0], "a mistake")
    amended(table, LATECOMERS[ruleset], reason="first")
    with_latecomer = copy_of_scenario(table)
    rule(table.referee, "rewrite", "An error", changes=[Drop(transmissions(table)[-1].event.number)])
    assert copy_of_scenario(table) == with_latecomer
    correction(ruleset, Random(2))(with_latecomer)
    amended(table, correction(ruleset, Random(2)), since=0, reason="second")
    assert copy_of_scenario(table) == as_a_file(scenario_from(with_latecomer))
    assert "late" in str(table.board()) and "'late'" not in str(table.board(cycle=0))
    assert_sound(table)
    listed = audit_report(table.audit(), "en").amendments
    assert [(one.number, one.reason, one.rewrites) for one in listed] == [
        (1, "first", False),
        (2, "second", True),
    ]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_new_game_starts_from_a_closing_position(ruleset, seed):
    table = played(ruleset, seed).simulate(2 * seed)
    cycle = min(table.game.closed, 3) if ruleset in ("fleet", "sweep") else table.game.closed
    if ruleset == "hill":
        with pytest.raises(Declined, match="cannot write a position"):
            closing_position(table.history, cycle)
        return
    sequel, closing = (
        Table.new(as_a_file(closing_position(table.history, cycle))),
        table.history.at_close(cycle),
    )
    holdings = [
        {key: n for key, n in table.presenter.holdings(game).items() if n} for game in (closing, sequel.game)
    ]
    assert holdings[0] == holdings[1]
    assert _survivors(ruleset, sequel.game.state) == _survivors(ruleset, closing.state) != {}
    assert sequel.simulate(1).audit().findings == []


def _survivors(ruleset, state):
    if ruleset == "imperium":
        standing = (piece for piece in state.pieces.values() if not piece.gone)
        return {p.code: (p.owner, p.at, p.hull, p.crew, p.level, p.fuel, p.upgrades) for p in standing}
    if ruleset == "nations":
        return {name: (zone.stacks, zone.work and zone.work.kind) for name, zone in state.zones.items()}
    if ruleset == "sweep":
        return {code: unit.speed for code, unit in state.units.items() if unit.alive}
    return {s.id: (s.at, s.heading, s.hits, s.criticals) for s in state.battle.ships.values() if s.working}


def test_an_unedited_workbook_of_an_amended_game_amends_nothing(ruleset, tmp_path):
    table = played(ruleset)
    amended(table, correction(ruleset, Random(1)), LATECOMERS[ruleset])
    war, copy = saved(table, tmp_path / "war.db"), tmp_path / "copy.xlsx"
    succeeds("scenario", "copy", war, copy, "--lang", "fr")
    assert "nothing to amend" in wargame("amend", war, copy, "--reason", "None", "--dry-run").err
