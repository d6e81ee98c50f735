"""A few seeds of the simulation, and proof that each of its invariants can fail."""

from contextlib import suppress
from typing import get_args

import pytest
from msgspec.structs import replace

from domain.commands import Command, Verdict
from domain.language import UserError
from domain.viewer import Viewer
from projections.game_view import GameView
from replay import branch, prepared_branch
from replay.history import RecordedHistory
from replay.log import Commit, MemoryLog
from server.registry import find_presenter
from server.stores import StoreError
from server.writing import referee, resends
from server.writing.attempt import Attempt
from server.writing.requests import Origin, Request, Send
from tests.support.played import RULESETS
from tests.survival.seeds import run_seeds
from tests.survival.simulation import run
from tests.survival.simulation.machine import FAULTS, FaultyStore
from tests.survival.simulation.run import simulate

QUICK_RULESET = RULESETS.index("nations")


def test_every_ruleset_survives_every_fault():
    figures = run_seeds("simulation", simulate, range(4 * len(RULESETS)))
    # Only the server's own clock sends `SetClock`, with no key. A ruling counts by its verdict.
    kinds = {kind.__name__ for kind in get_args(Request)} - {"SetClock", "MakeRuling"}
    resent = [f"resends once stored: {kind}" for kind in (*kinds, *get_args(Verdict))]
    steps = ("rewrites", "branches prepared", "throws", "restarts", "restores", "files lost", "keys reused")
    steps += (
        "draws witnessed",
        "draws incomplete",
        "kills between seal and throw",
        "receipts lost in restores",
    )
    for met in (*steps, *resent, *(f"faults: {fault}" for fault in FAULTS)):
        assert figures[met], met


def test_a_seed_plays_the_same_way_twice():
    assert simulate(QUICK_RULESET) == simulate(QUICK_RULESET)


def a_failed_write_is_hushed_up(patch):
    append = FaultyStore.append

    def hushed(store, commit):
        with suppress(StoreError):
            append(store, commit)

    patch(FaultyStore, "append", hushed)
    patch(referee.Referee, "refresh", lambda it: it.history.reload())


def resend_keys_are_forgotten(patch):
    append = MemoryLog.append

    def without_keys(log, commit):
        append(log, commit._replace(claims={}))

    patch(MemoryLog, "append", without_keys)


def only_transmissions_honour_their_key(patch):
    submit = referee.Referee.submit

    def careless(it, request, origin=None, prepared=None):
        return submit(it, request, origin if isinstance(request, Send) else Origin(), prepared)

    patch(referee.Referee, "submit", careless)


def any_body_passes_for_the_first(patch):
    patch(resends, "fingerprint_of", lambda request: b"same")


def a_backup_misses_the_latest_command(patch):
    take_backup = run.take_backup

    def behind(store, target):
        starts = [
            entry.position for entry in RecordedHistory(store, find_presenter).all_entries(kinds=[Command])
        ]
        stale = FaultyStore(store, None, None, None, None)
        stale.records = store.records[: starts[-1] - 1] or store.records
        take_backup(stale, target)

    patch(run, "take_backup", behind)


def the_audit_ignores_receipts(patch):
    audit = run.audit
    patch(run, "audit", lambda log, find, receipts, files: audit(log, find))


def a_lost_file_goes_unnoticed(patch):
    patch(FaultyStore, "check_place", lambda store: None)


def a_prepared_branch_keeps_its_old_positions(patch):
    patch(branch.PreparedBranch, "moved_to", lambda prepared, end, index: prepared.events[index])
    patch(run, "prepare_branch", _unchecked_prepared_branch)


def _unchecked_prepared_branch(history, changes, nonce):
    with suppress(UserError):
        return prepared_branch._decided(history, branch.plan_branch(history, changes), nonce, 0)


def a_close_is_stored_in_part(patch):
    append = MemoryLog.append

    def torn(log, commit):
        is_close = isinstance(log, FaultyStore) and any(
            r.topic.startswith("advance") for r in commit.records[:1]
        )
        append(log, Commit(commit.records[:-1]) if is_close else commit)

    patch(MemoryLog, "append", torn)
    patch(referee.Referee, "refresh", lambda it: it.history.reload())


def an_advance_ignores_its_cycle(patch):
    advance = Attempt._advance
    patch(Attempt, "_advance", lambda it, request, access: advance(it, replace(request, cycle=None), access))


def a_rewrite_forgets_the_dice(patch):
    plan_branch = branch.plan_branch
    patch(branch, "plan_branch", lambda *arguments: plan_branch(*arguments)._replace(kept={}))


def a_failed_write_is_kept_in_memory(patch):
    patch(referee.Referee, "refresh", lambda it: it.history.refresh())


def a_restore_is_not_put_on_record(patch):
    patch(referee.Referee, "owes_a_restore", False)


def a_reconnection_skips_an_event(patch):
    entries_after = GameView.entries_after
    patch(GameView, "entries_after", lambda view, seq: entries_after(view, seq and min(seq + 1, view.seq)))


def everybody_sees_everything(patch):
    patch(Viewer, "sees", lambda *_: True)


def receipts_are_signed_carelessly(patch):
    patch(referee, "signed", lambda receipt, _: receipt)


@pytest.mark.parametrize(
    ("plant", "invariant"),
    [
        (a_failed_write_is_hushed_up, "receipt lost"),
        (resend_keys_are_forgotten, "stored twice"),
        (only_transmissions_honour_their_key, "stored twice"),
        (any_body_passes_for_the_first, "request swallowed"),
        (a_backup_misses_the_latest_command, "backup not whole"),
        (the_audit_ignores_receipts, "loss unnoticed"),
        (a_lost_file_goes_unnoticed, "receipt for a lost file"),
        (a_prepared_branch_keeps_its_old_positions, "audit failed"),
        (a_close_is_stored_in_part, "cycle half done"),
        (an_advance_ignores_its_cycle, "cycle done twice"),
        (a_rewrite_forgets_the_dice, "die thrown again"),
        (a_failed_write_is_kept_in_memory, "live is not replay"),
        (a_restore_is_not_put_on_record, "honest server charged"),
        (a_reconnection_skips_an_event, "feed wrong"),
        (everybody_sees_everything, "secret leaked"),
        (receipts_are_signed_carelessly, "audit failed"),
    ],
)
def test_a_planted_fault_trips_its_invariant_and_names_its_seed(plant, invariant, monkeypatch):
    plant(monkeypatch.setattr)
    for seed in range(QUICK_RULESET, 100 * len(RULESETS), len(RULESETS)):
        try:
            run_seeds("simulation", simulate, [seed])
        except AssertionError as failure:
            if f"Broken: {invariant}" in str(failure):
                assert f"scripts/survive simulation=1 --first {seed}\n" in str(failure)
                return
    pytest.fail("no seed found it")
