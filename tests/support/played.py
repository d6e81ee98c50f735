"""Games that bots have played, shared by the tests that only read them or work on a copy."""

import copy
from functools import cache
from unittest.mock import patch

from domain.commands import TransmissionReceived
from domain.common import CycleOpened, DiceRolled
from domain.evolve import evolver_for
from server.registry import find_presenter, registered
from tests.support.games import Table

RULESETS = list(registered())
MID_GAME_CYCLES = 8


@cache
def in_mid_game(ruleset):
    """Not ended, so that secrecy still holds, and far enough in for dice to have fallen."""
    presenter = find_presenter(ruleset)
    table = Table.new(presenter.scenarios[0], seed=7)
    table.live_boards = {0: table.board()}
    evolve = evolver_for(presenter.ruleset)

    def evolve_and_look(game, entry):
        """A cycle may close in the middle of a command, so the live board is taken at that very event."""
        evolve(game, entry)
        if isinstance(entry.event, CycleOpened):
            table.live_boards[game.closed] = copy.deepcopy(table.view().board(game))

    with patch("replay.transaction.evolver_for", lambda _: evolve_and_look):
        for cycle in range(1, presenter.demo_cycles):
            table.simulate(1)
            if cycle >= min(MID_GAME_CYCLES, presenter.demo_cycles // 2) and len(server_throws(table)) > 5:
                break
    assert not table.game.ended
    return table


@cache
def played_out(ruleset):
    return in_mid_game(ruleset).copy().simulate(find_presenter(ruleset).demo_cycles)


def entries_of_kind(table, kind):
    return list(table.history.entries(kinds=[kind]))


def server_throws(table):
    return [
        entry
        for entry in entries_of_kind(table, DiceRolled)
        if entry.event.source == "server" and entry.cycle
    ]


def transmissions(table):
    return entries_of_kind(table, TransmissionReceived)
