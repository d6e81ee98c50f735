"""What every ruleset shares: lateness, sight, the shared state, and the dice of one command."""

import hmac
import struct
from collections import deque
from hashlib import sha256

import pytest
from msgspec.structs import replace

from domain import commands, common
from domain.calendar import Calendar, Pause
from domain.chance import SeededChance, advance_salt, derive_faces, receipt_salt
from domain.deadlines import Timetable, next_deadline
from domain.decide import advance_refusal, decide
from domain.dice import Dice
from domain.event import PUBLIC, Entry
from domain.evolve import blank_game, evolver_for, graft
from domain.game import Dispute
from domain.ruleset import Evolvers
from domain.viewer import THE_ORGANIZER, THE_PUBLIC, Viewer
from tests.support.small_games import hill

CHANCE = SeededChance(b"seed")
SENT = commands.TransmissionReceived(time=0, nonce=b"", number=1, sender="red", text="climb", salt=b"salt")


@pytest.fixture
def table():
    return hill()


def apply(table, event):
    evolver_for(table.history.ruleset)(table.game, Entry(table.game.position + 1, "id", 1, event))
    return table.game


@pytest.mark.parametrize(
    ("clock", "deadline", "sent", "late"),
    [
        ("running", 1000, {"time": 1000}, False),
        ("running", 1000, {"time": 1001}, True),
        ("held", 1000, {"time": 1001}, True),
        ("paused", 1000, {"time": 1001}, False),
        ("stopped", 1000, {"time": 1001}, False),
        ("running", None, {"time": 1001}, False),
        ("running", 1000, {"time": 2000, "handed_in": 1000}, False),
        ("running", 1000, {"time": 2000, "handed_in": 1001}, True),
        ("running", 1000, {"time": 2000, "admitted": True}, False),
    ],
)
def test_a_transmission_is_late_from_the_millisecond_after_a_binding_deadline(
    table, clock, deadline, sent, late
):
    game = apply(table, commands.ClockSet(time=5, nonce=b"", state=clock, deadline=deadline))
    assert (game.time, game.is_late(replace(SENT, **sent))) == (5, late)


@pytest.mark.parametrize("clock", ["running", "held"])
def test_a_late_close_leaves_players_a_quarter_of_a_cycle_to_the_millisecond(table, clock):
    game, minute = apply(table, commands.ClockSet(time=0, nonce=b"", state=clock, deadline=0)), 60_000
    assert next_deadline(game, 60, 45 * minute) == 60 * minute
    assert next_deadline(game, 60, 45 * minute + 1) == 120 * minute
    assert Timetable(None, 60, 7).after(7) == 7 + 60 * minute


@pytest.mark.parametrize(
    ("viewer", "sees"),
    [
        (THE_PUBLIC, []),
        (Viewer(in_common=True), []),
        (Viewer(("a",)), ["a", "ab"]),
        (Viewer(("a", "b")), ["a", "b", "ab"]),
        (Viewer(("a", "b"), in_common=True), ["ab"]),
        (THE_ORGANIZER, ["", "a", "b", "c", "ab"]),
    ],
)
def test_a_viewer_sees_the_public_and_its_own_audiences(viewer, sees):
    assert viewer.sees(PUBLIC)
    assert [owners for owners in ("", "a", "b", "c", "ab") if viewer.sees(tuple(owners))] == sees
    assert [owner for owner in "abc" if viewer.knows(owner)] == [it for it in sees if len(it) == 1]
    assert viewer.knows(None) == (viewer is THE_ORGANIZER)


def test_events_are_counted_by_audience_and_as_public_after_the_end(table):
    secret = replace(SENT, audience=("red",))
    apply(table, secret)
    assert apply(table, secret).told["red",] == 2
    assert table.game.disclosed_to(THE_PUBLIC) == THE_PUBLIC
    ended = common.GameEnded(result=common.Result(None, {}), ruling_secret=b"", salt_secret=b"")
    at_the_end = dict(apply(table, ended).told)
    game = apply(table, secret)
    assert game.told == at_the_end | {PUBLIC: at_the_end[PUBLIC] + 1}
    assert (game.told_at_reset, game.clock, game.deadline) == (at_the_end, "stopped", None)
    assert game.disclosed_to(THE_PUBLIC) == THE_ORGANIZER
    assert (
        apply(table, commands.AdvanceRequested(time=1, nonce=b"", salt=b"", next_deadline=9)).deadline is None
    )


def test_a_dispute_is_open_until_its_ruling(table):
    game = apply(
        table, commands.DisputeFiled(time=5, nonce=b"", number=1, owner="red", text="why", event="e")
    )
    assert (game.time, game.disputes_filed, game.open_disputes) == (5, 1, {1: Dispute("red", "why", "e", 5)})
    for number in (1, 2):
        apply(
            table,
            commands.RulingMade(time=6, nonce=b"", number=number, verdict="uphold", reason="", dispute=1),
        )
        assert (game.time, game.rulings, game.open_disputes) == (6, number, {})


def test_only_recent_closing_times_are_kept(table):
    for number in range(1, 61):
        apply(table, commands.AdvanceRequested(time=number * 10, nonce=b"", salt=b"", next_deadline=number))
        game = apply(table, common.CycleClosed(number=number, secret=b""))
    assert (game.closed_at, game.deadline) == ({number: number * 10 for number in range(13, 61)}, 60)


def test_an_abandoned_stretch_holds_both_its_ends(table):
    table.game.abandoned = [(3, 5)]
    assert [position for position in range(8) if table.game.is_abandoned(position)] == [3, 4, 5]


def test_salts_and_the_digest_follow_the_documented_recipe(table):
    assert receipt_salt(b"secret", 7) == hmac.digest(b"secret", b"receipt 7", "sha256")[:16]
    assert advance_salt(b"secret", 7) == hmac.digest(b"secret", b"advance 7", "sha256")[:16]
    digest = sha256(table.game.commitment + sha256(b"saltclimb").digest() + b"red").digest()
    assert apply(table, replace(SENT, time=3)).digest == digest
    assert (table.game.time, table.game.last_heard) == (3, {"red": 1})
    advance = commands.AdvanceRequested(time=0, nonce=b"", salt=b"pepper")
    assert apply(table, advance).digest == sha256(digest + sha256(b"pepper").digest()).digest()


def test_stored_seeds_keep_their_secrets():
    """A game in play must go on revealing what it has committed to, whatever the release."""
    secrets = [CHANCE.secret(3), *CHANCE.last_secrets()]
    assert secrets == [hmac.digest(b"seed", label, "sha256") for label in (b"cycle 3", b"ruling", b"salt")]


def thrown(table, /, count, faces=(), kept=None, **details):
    """The events of one throw for line 2 of receipt 7."""
    dice = Dice(table.game, CHANCE, deque(faces), kept).for_order(7, 2)
    steps = dice.throw(
        count, purpose="hit", actor="A", owner="red", rule="R", audience=PUBLIC, cause=4, **details
    )
    events = []
    try:
        events.append(next(steps))
        while True:
            events.append(steps.send(apply(table, events[-1]).position))
    except StopIteration as stop:
        faces = tuple(face for event in events for face in event.values)
        assert stop.value == (faces, table.game.position if events else 0)
    return events


def rolled(values, source, index=0, **fields):
    shared = {"purpose": "hit", "actor": "A", "owner": "red", "rule": "R", "audience": PUBLIC, "cause": 4}
    return common.DiceRolled(values=values, source=source, key=f"1/7/2/hit/A/{index}", **shared, **fields)


def test_a_throw_that_runs_out_of_table_faces_is_two_events_with_one_key(table):
    digest = table.game.digest
    faces = derive_faces(CHANCE.secret(1), digest, "1/7/2/hit/A/0", 6, 4)
    assert thrown(table, 0) == []
    assert thrown(table, 4, [5]) == [
        rolled((5,), "table"),
        rolled(faces[1:], "server", first=1, digest=digest),
    ]
    assert thrown(table, 1, [2, 3]) == [rolled((2,), "table", 1)]
    faces = derive_faces(CHANCE.secret(1), digest, "1/7/2/hit/A/2", 20, 1)
    assert thrown(table, 1, [5], sides=20) == [rolled(faces, "server", 2, sides=20, digest=digest)]


FELL = [rolled((5,), "table"), rolled((1, 2), "server", first=1, digest=b"old")]
KEPT = [replace(part, mark="kept") for part in FELL]
SET = rolled((6,), "table", mark="set")
NEW = derive_faces(CHANCE.ruling_secret, b"", "1/7/2/hit/A/0", 6, 5)


@pytest.mark.parametrize(
    ("fell", "count", "reported", "expected"),
    [
        (FELL, 1, (), KEPT[:1]),
        (FELL, 2, (), [KEPT[0], replace(KEPT[1], values=(1,))]),
        (FELL, 5, (), [*KEPT, rolled(NEW[3:], "server", first=3, mark="new")]),
        ([rolled((9,), "server", sides=10)], 1, (), [rolled(NEW[:1], "server", mark="new")]),
        (FELL[:1], 1, (5,), KEPT[:1]),
        (FELL[:1], 1, (4,), [rolled((4,), "table", mark="new")]),
        ([SET], 1, (4,), [SET]),
    ],
)
def test_on_a_branch_faces_are_kept_set_or_new(table, fell, count, reported, expected):
    assert thrown(table, count, kept={"1/7/2/hit/A/0": fell}, table=reported) == expected


def test_a_replaced_line_throws_under_the_old_lines_number(table):
    apply(table, replace(SENT, number=7, line_keys=(0, 5)))
    assert thrown(table, 1)[0].key == "1/7/5/hit/A/0"


@pytest.mark.parametrize("sides", [6, 2**31 + 1, 3 * 2**30 - 7])
def test_a_long_throw_goes_block_by_block_and_skips_unfair_words(sides):
    blocks = b"".join(hmac.digest(b"secret", f"ab|key|{block}".encode(), "sha256") for block in range(40))
    words = [word for (word,) in struct.iter_unpack(">I", blocks)]
    faces = [word % sides + 1 for word in words if word < 2**32 - 2**32 % sides]
    assert derive_faces(b"secret", b"\xab", "key", sides, 100) == tuple(faces[:100])


def test_a_throw_that_no_order_asked_for_has_receipt_and_line_0(table):
    dice = Dice(table.game, CHANCE, deque(), None)
    throw = next(dice.throw(1, purpose="wind", actor="A", owner="", rule="", audience=PUBLIC))
    assert (throw.key, throw.cause) == ("1/0/0/wind/A/0", 0)
    apply(table, replace(SENT, number=7, line_keys=(3, 5)))
    details = {"purpose": "p", "actor": "A", "owner": "", "rule": "", "audience": PUBLIC}
    keys = [next(dice.for_order(7, line).throw(1, **details)).key for line in (0, 1, 3)]
    assert keys == ["1/7/0/p/A/0", "1/7/3/p/A/0", "1/7/3/p/A/0"]


def test_a_game_starts_from_its_creation_and_announces_its_commitments(table):
    created, announced = (entry.event for entry in table.entries()[:2])
    created = replace(created, calendar=Calendar("Europe/Paris"))
    game = blank_game(table.history.ruleset, created)
    assert (game.title, game.time, game.time_zone) == ("Knoll", created.time, "Europe/Paris")
    assert game.digest == announced.salt_commitment == created.salt_commitment
    assert announced.audience == PUBLIC


def test_unused_faces_are_told_to_their_sender_and_are_no_dice_on_a_branch(table):
    sent = replace(SENT, text="", faces=(2, 3), audience=("red",))
    unused = common.FacesUnused(values=(2, 3), audience=("red",))
    assert list(decide(table.history.ruleset, table.game, sent, CHANCE))[-1] == unused
    assert unused not in decide(table.history.ruleset, table.game, sent, CHANCE, kept={})


def test_a_branch_is_announced_and_leaves_behind_what_followed_its_fork(table):
    fork = table.game.position
    table.send("red", "climb")
    game = graft(table.history.at(fork), table.game)
    assert game.abandoned == [(fork + 1, table.game.position)]
    opened = commands.BranchOpened(time=0, nonce=b"", fork=fork, changes=())
    told = list(decide(table.history.ruleset, game, opened, CHANCE))
    assert told == [common.HistoryRewritten(since=1, audience=PUBLIC)]


def test_an_ended_game_takes_a_corrected_result_and_no_advance(table):
    table.advance(cycles=4)
    result = common.Result("blue", {"blue": 1})
    assert apply(table, common.ResultCorrected(result=result)).result == result
    assert advance_refusal(table.history.ruleset, table.game).en == "the game has ended"


def test_a_rulesets_evolver_of_a_shared_event_runs_after_the_shared_one(table):
    ruleset, seen = type(table.history.ruleset)(), []
    ruleset.evolvers = Evolvers()
    ruleset.evolvers.on(common.CycleOpened)(lambda game, event: seen.append((game.cycle, event.number)))
    evolver_for(ruleset)(table.game, Entry(9, "id", 2, common.CycleOpened(number=2, commitment=b"")))
    assert seen == [(2, 2)]


def test_a_calendar_counts_from_midnight_keeps_every_pause_and_sets_the_quarter():
    hour, midnight = 3_600_000, 1_798_761_600_000  # 1 January 2027
    once = Pause("2027-01-01T04:00", "2027-01-01T06:00")
    assert Timetable(Calendar(pauses=(once,)), 60, 7).after(midnight + 7) == midnight + hour
    both = Timetable(Calendar(pauses=(once, Pause("01:00", "03:00"))), 60, 7)
    assert both.after(midnight + hour) == midnight + 4 * hour
    twice_a_day = Timetable(Calendar(daily=("06:00", "18:00")), 60, 0)
    assert twice_a_day.with_time_to_play(midnight + 3 * hour) == midnight + 6 * hour
    assert twice_a_day.with_time_to_play(midnight + 3 * hour + 1) == midnight + 18 * hour
