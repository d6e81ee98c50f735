"""However a command is interrupted, it comes to the same end."""

from random import Random

import pytest
from msgspec import msgpack
from msgspec.structs import replace

from domain.common import DiceRolled
from domain.fleet.events.base import FleetEvent
from domain.fleet.events.flow import CommandGiven, PromptAnswered, PromptOpened
from replay.snapshots import copy_of
from tests.domain.fleet import melee
from tests.support.games import Table

ATTEMPTS_A_STEP = 12


def send(table, owner, line):
    """Whether the line was accepted. One that is refused must change nothing."""
    before = msgpack.encode(table.game.state)
    (answer,) = table.send(owner, line)["lines"]
    if answer["status"] == "refused":
        assert msgpack.encode(table.game.state) == before, line
    return answer["status"] == "accepted"


def play(seed, dice, turns):
    random = Random(seed)
    table, attempts = Table.new(melee.scenario(random, dice), seed), 0
    while not table.game.ended and table.game.closed < turns:
        board = table.board()
        owner = board["waiting_for"][0]
        if board["prompt"]:
            assert send(table, owner, melee.answer(random, board["prompt"])), board["prompt"]
        elif attempts < ATTEMPTS_A_STEP:
            attempts += 1
            send(table, owner, melee.attempt(random, board, owner))
        elif board["moves_owed"]:
            ship = board["moves_owed"][0]
            assert send(table, owner, f"move {ship} {board['pieces'][ship]['move']['plain']}"), ship
        else:
            attempts = 0
            assert send(table, owner, "next")
    return table


def story(table):
    """What happened, without the questions, or the positions that they shift."""
    events = (entry.event for entry in table.entries())
    told = (
        event for event in events if isinstance(event, FleetEvent) and not isinstance(event, PromptOpened)
    )
    return [replace(event, cause=0, also=()) for event in told]


def as_line(event):
    if isinstance(event, DiceRolled):
        scatter = "hit" if event.values[0] > 360 else event.values[0] % 360
        return f"dice {scatter if event.purpose == 'scatter' else ' '.join(map(str, event.values))}"
    return event.text if isinstance(event, CommandGiven) else event.answer


@pytest.mark.parametrize("seed", [1, 2])
def test_a_battle_stopped_at_every_throw_and_restarted_is_the_battle_played_straight_through(seed):
    straight = play(seed, "server", turns=1)
    stopped = Table.new(melee.scenario(Random(seed), "table"), seed)
    inputs = (DiceRolled, CommandGiven, PromptAnswered)
    for event in (entry.event for entry in straight.entries() if isinstance(entry.event, inputs)):
        assert send(stopped, event.owner, as_line(event)), event
        stopped.game.state = copy_of(stopped.history.ruleset, stopped.game).state
    assert story(stopped) == story(straight)
    assert stopped.rebuilt() == stopped.game


@pytest.mark.parametrize(("seed", "dice"), [(3, "server"), (4, "table")])
def test_random_play_is_never_stuck_and_passes_its_audit(seed, dice):
    table = play(seed, dice, turns=2)
    assert table.audit().findings == []
    positions = {entry.position for entry in table.entries()}
    for entry in table.entries():
        causes = {entry.event.cause, *entry.event.also} - {0}
        assert 0 not in entry.event.also and causes <= positions and all(c < entry.position for c in causes)


def test_a_new_process_finds_the_prompt_open_and_finishes_the_volley():
    table = Table.new(melee.duel())
    table.order("red", "next", "move vigil 20", "next", "fire vigil ruin all")
    table.order("blue", "pass")
    table.order("red", "dice 5 6")
    restarted = table.copy()
    assert restarted.board()["prompt"]["purpose"] == "lances"
    restarted.order("red", "dice 4 1", "dice 1")
    assert restarted.board()["pieces"]["ruin"]["hits"] == 7
    events = {event["id"]: event for event in restarted.events()}
    chain = [next(event for event in events.values() if event["type"] == "ship.damaged")]
    while chain[-1]["cause"]:
        chain.append(events[chain[-1]["cause"]])
    assert [event["type"] for event in chain[1:4]] == ["volley.fired", "command.given", "line.accepted"]
    assert chain[3]["text"] == "fire vigil ruin all"
