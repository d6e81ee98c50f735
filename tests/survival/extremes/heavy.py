"""Requests that would hold a game for seconds or minutes if work had no budget."""

import time
from functools import partial

from projections.presenter import Pointing
from tests.support.games import Table
from tests.survival.extremes import largest

SECONDS_A_REQUEST = 2
"""Twice the aim, for a busy machine."""


def maze(side):
    """One corridor that winds over the whole planet, from A1 to the last row."""
    walls = [
        f"{column},{row}"
        for row in range(2, side, 2)
        for column in range(1, side + 1)
        if column != (side if row % 4 else 1)
    ]
    return {"name": "Prima", "main": True, "size": [side, side], "blocked": walls}


def journeys(count, side, arrow="->", owners=1):
    """For the first owner's units, each to a goal of its own."""
    goals = (f"{1 + n % side},{side - 1 - 2 * (n // side)}" for n in range(count))
    return [f"1 U{n * owners}x (A1) {arrow} ({goal})" for n, goal in enumerate(goals)]


def _sending(scenario, sender, lines, *earlier):
    table = Table.new(scenario)
    for who, *orders in earlier:
        table.order(who, *orders)
    text = largest.filled(table, lines) if isinstance(lines, str) else table.presenter.frame(lines)
    return partial(table.send, sender, text)


def _with_standing_orders(request):
    table = Table.new(largest.imperium_crowd(2, 2))
    for _ in range(5):
        table.order("O0x", *["2+ GIVE 1 gold O1x"] * 1998)
    return partial(request, table)


def _in_a_maze(arrow):
    return _sending(largest.imperium_crowd(1, 1990, bodies=[maze(200)]), "O0x", journeys(1990, 200, arrow))


def _at_war(line):
    scenario = largest.nations(300, 50)
    march = "n0", "march z0 > z1 900000", "attack z1 n1"
    return _sending(scenario, "n0", line, ("organizer", "start"), march)


REQUESTS = {
    "imperium: a check behind 9,990 standing orders": lambda: _with_standing_orders(
        lambda table: table.check("O0x", table.presenter.frame(["12 U0x (A1) R"]))
    ),
    "imperium: the editor behind them": lambda: _with_standing_orders(
        lambda table: (
            table.presenter.waiting(table.game, "O0x", "en"),
            table.presenter.compose(table.game, "O0x", Pointing("U0x"), "en"),
        )
    ),
    "imperium: 1,995 cancellations among them": lambda: _with_standing_orders(
        lambda table: table.send("O0x", largest.filled(table, "1 CANCEL SELL"))
    ),
    "imperium: 1,990 journeys in a maze": lambda: _in_a_maze("->"),
    "imperium: 1,990 patrols in a maze": lambda: _in_a_maze("<->"),
    "imperium: 1,995 misspelt names among 10,000": lambda: _sending(
        largest.imperium_crowd(1, 10_000), "O0x", "1 U12345y (A1) R"
    ),
    "nations: 1,995 battles of 1,000 rounds": lambda: _at_war("fight z1 all"),
    "nations: 1,995 queries": lambda: _at_war("status"),
    "sweep: 1,995 queries": lambda: _sending(largest.sweep(2500, 2500), "red", "status"),
    "sweep: 1,995 throws of 200 dice": lambda: _sending(largest.sweep(1), "red", "roll 200d6"),
    "sweep: 1,995 stray words": lambda: _sending(largest.sweep(1), "red", "word"),
    "fleet: 1,995 queries": lambda: _sending(largest.fleet(100), "north", "show"),
    "fleet: 1,995 standing answers": lambda: _sending(largest.fleet(100), "north", "auto north0 brace never"),
}
"""Each prepares a game, and gives the request to time."""


def within_its_time(name):
    request = REQUESTS[name]()
    start = time.process_time()
    request()
    assert (took := time.process_time() - start) < SECONDS_A_REQUEST, f"{took:.1f} s"
