"""The page's checks, given a server's lies directly. The twins of `tests/replay/test_witness_misled.py`."""

import msgspec
import pytest
from msgspec.structs import replace

from domain.commands import Drop
from domain.viewer import Viewer
from replay.evidence import Seal
from replay.history_tree import HistoryTree
from server.writing.requests import JoinAsWitness
from server.writing.rulings import rule
from tests.replay.test_dishonest_holder import forged_seal
from tests.replay.test_witness_misled import restored
from tests.support.games import Table
from tests.support.serving import hill
from tests.support.witnesses import Room

DEVICE = """async (signer) => {
    const from = (name) => import(`/static/proof/${name}.js`);
    const { KeptFindings } = await from("findings_kept");
    const { HistoryCheck } = await from("history_check");
    const { SeenLog } = await from("seen_log");
    const { Witness } = await from("witness");
    const kept = new Map();
    const card = { keep: (key, value) => kept.set(key, value), recall: (key, no) => kept.get(key) ?? no };
    const findings = new KeptFindings(card, "proof");
    window.log = new SeenLog(signer, (fault) => findings.tell(fault));
    window.witness = new Witness({ card, prefix: "proof", signer, owner: "red", findings });
    window.told = () => findings.notes.read().map(({ what }) => what);
    window.showHead = (proof) =>
        new HistoryCheck({ api: { get: () => proof }, game: { cycle: 0 } }, signer, findings).ask([]);
}"""


@pytest.fixture
def table():
    table = Table.new(hill())
    table.order("red", "climb")
    return table


@pytest.fixture
def page(devices, server, table):
    page = devices.visit(f"{server.url}/")
    page.evaluate(DEVICE, {"game": table.game.name, "public_key": table.game.public_key.hex()})
    return page


def told_of(page, events):
    page.evaluate("(events) => events.forEach((event) => log.see(event))", msgspec.to_builtins(events))
    return page.evaluate("log.settle(), told()")


def shown_head_of(page, table):
    proof = HistoryTree(table.history, table.referee.signer).proof(Viewer(("red",)), 0, [])
    page.evaluate("(proof) => showHead(proof)", msgspec.to_builtins(proof))
    return page.evaluate("told()")


def last(events, kind):
    return next(event for event in reversed(events) if event["type"] == kind)


@pytest.mark.parametrize("kind", ["dice.rolled", "cycle.closed"])
def test_a_draw_that_closed_a_cycle_serves_no_later_command(page, table, kind):
    Room(table, "red")
    table.order("blue", "shove red")
    table.advance()
    events = table.events("red")
    digest = table.game.witnessing.draw.digest.hex()
    again = last(events, kind) | {"draw": 2, "digest": digest, "values": []}
    closed = events.index(last(events, "cycle.closed"))
    assert told_of(page, [*events[:closed], again, *events[closed:]]) == []
    assert told_of(page, [again]) == ["wrong_throw"]


def test_a_checkpoint_ends_a_draw_in_a_log_that_is_read_in_one_go(page, table):
    Room(table, "red")
    table.advance()
    events = table.events("red")
    assert told_of(page, [*events, last(events, "cycle.closed")]) == ["wrong_throw"]


def test_a_draw_serves_no_throw_that_comes_after_the_page_was_level(page, table):
    Room(table, "red")
    table.order("blue", "shove red")
    events = table.events("red")
    assert told_of(page, events) == []
    assert told_of(page, [last(events, "dice.rolled")]) == ["wrong_throw"]


def test_a_draw_cannot_be_shown_again_to_serve_another_command(page, table):
    Room(table, "red")
    table.order("blue", "shove red")
    events = table.events("red")
    again = [last(events, kind) for kind in ("draw.sealed", "draw.resolved")]
    assert told_of(page, [*events, *again]) == ["wrong_share"]


@pytest.mark.parametrize("mark", ["kept", "new", "set"])
def test_a_mark_outside_a_rewrite_does_not_spare_a_throw_its_check(page, table, mark):
    table.order("blue", "shove red")
    events = table.events("red")
    last(events, "dice.rolled").update(mark=mark, values=[6])
    assert told_of(page, events) == ["wrong_throw"]


def test_a_rewrite_whose_ruling_never_comes_does_not_spare_later_throws(page, table):
    table.order("blue", "shove red")
    throw = last(table.events("red"), "dice.rolled")
    rule(table.referee, "rewrite", "a slip", changes=[Drop(2)])
    assert told_of(page, [event for event in table.events("red") if event["type"] != "ruling.made"]) == []
    assert told_of(page, [throw | {"mark": "set"}]) == ["wrong_throw"]


def test_a_chain_takes_one_seat_from_draw_1_in_the_epoch_of_its_tree_head(page, table):
    shown_head_of(page, table)
    anchor = page.evaluate("witness.beginChain(), witness.seat.anchor")
    table.referee.submit(JoinAsWitness("red", bytes.fromhex(anchor)))
    (seat,) = table.game.witnessing.seats_for_next_draw()

    def share(first, **fields):
        seal = Seal.of(forged_seal(table, roster=(replace(seat, first=first),), **fields))
        return page.evaluate("(seal) => witness.answer(seal)", msgspec.to_builtins(seal))

    assert [share(0), share(-5), share(1, epoch="ab")] == [None] * 3
    assert page.evaluate("witness.takeSeat('', -5), witness.chain.first") == 0
    assert share(1) is not None
    assert share(2, number=2) is None


@pytest.mark.parametrize("restores", [1, 2])
def test_going_back_to_an_epoch_that_was_left_is_two_histories(page, table, restores):
    epochs = [table]
    for _ in range(restores):
        epochs.append(restored(epochs[-1]))
    told = [shown_head_of(page, each) for each in epochs]
    assert told[-1] == ["restored"] * restores
    assert "two_histories" in shown_head_of(page, epochs[-2])


def test_the_first_epoch_cannot_follow_a_restore_that_the_device_never_saw_happen(page, table):
    assert shown_head_of(page, restored(table)) == []
    assert shown_head_of(page, table) == ["two_histories"]
