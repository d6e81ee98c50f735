"""Very heavy scenarios and orders, within the limits."""

import tomllib
from itertools import islice

import msgspec

from domain.decide import advance_refusal
from replay.limits import MAX_TEXT_CHARACTERS, MAX_TEXT_LINES
from server.cli.commands.board import board_text
from server.registry import find_presenter
from server.scenarios import bundled_path
from server.writing.bot_play import Bots
from tests.support.games import Table


def imperium_space(bodies):
    names = [f"Body{n}" for n in range(bodies)]
    return imperium_crowd(2, 2) | {
        "bodies": [{"name": name, "main": name == names[0], "size": [25, 20]} for name in names],
        "routes": [
            {"between": [name, names[n - step]], "length": 1000}
            for n, name in enumerate(names)
            for step in range(1, 5)
        ],
        "black_holes": [
            {"name": f"Hole{n}", "at": f"Body{n}-Body{n + 1}/500", "radius": 400} for n in range(199)
        ],
    }


def imperium_crowd(owners, units, kind="troop", **more):
    """All on one parcel of the largest planet, in sight of one another."""
    return {
        "ruleset": "imperium",
        "name": "Crowd",
        "bodies": [{"name": "Prima", "main": True, "size": [200, 200]}],
        "owners": [{"code": f"O{n}x"} for n in range(owners)],
        "units": [
            {"code": f"U{n}x", "owner": f"O{n % owners}x", "type": kind, "at": "A1"} for n in range(units)
        ],
        **more,
    }


def nations(zones, count, soldiers=1_000_000):
    """Every zone borders every other."""
    names = [f"z{n}" for n in range(zones)]
    return {
        "ruleset": "nations",
        "name": "Web",
        "zones": [
            {"id": name, "kind": "land", "adjacent": names[:n], "sites": ["food"] * 20}
            for n, name in enumerate(names)
        ],
        "nations": [
            {
                "id": f"n{n}",
                "home": [names[n]],
                "coupons": {"action": {"any": 1_000_000}},
                "goods": dict.fromkeys(("food", "wood", "metal", "stone", "slaves"), 1_000_000),
                "forces": [{"zone": names[n], "soldier": soldiers, "hero": 1}],
            }
            for n in range(count)
        ],
    }


def sweep(units_a_side, formations=1):
    units = [{"id": "u", "speed": 15, "count": units_a_side // formations}]
    players = [
        {
            "id": name,
            "strategy": 1,
            "formations": [{"id": f"{name}{n}", "points": 10, "units": units} for n in range(formations)],
        }
        for name in ("red", "blue")
    ]
    return {"ruleset": "sweep", "players": players, "options": {"terrain_count": 0}}


def fleet(ships_a_side):
    """Two walls of cruisers, each within range of the other."""
    bundled = tomllib.loads(bundled_path(find_presenter("fleet"), "line-of-battle").read_text("utf-8"))
    profile = next(it for it in bundled["profiles"].values() if it["type"] == "cruiser")
    return {
        "ruleset": "fleet",
        "name": "Walls",
        "players": [{"id": side, "faction": "imperial"} for side in ("north", "south")],
        "profiles": {"cruiser": profile},
        "ships": [
            {
                "id": f"{side}{n}",
                "owner": side,
                "profile": "cruiser",
                "at": f"{40 + n % 25 * 4}:{y + n // 25 * 4}",
            }
            for side, y in (("south", 40), ("north", 60))
            for n in range(ships_a_side)
        ],
    }


def filled(table, line):
    """As many of that line as one transmission holds."""
    times = min(MAX_TEXT_LINES - 5, (MAX_TEXT_CHARACTERS - 100) // (len(line) + 1))
    return table.presenter.frame([line] * times)


def _play(scenario, *sendings, bot_commands=0):
    """Lines marked `*` fill their transmission. The first of each must be accepted, or nothing was tried."""
    table = Table.new(scenario)
    for sender, line in sendings:
        text = filled(table, line[1:]) if line.startswith("*") else table.presenter.frame([line])
        answer = table.send(sender, text)
        assert answer["lines"][0]["status"] == "accepted", answer["lines"][0]
    list(islice(Bots(table.referee).play_cycle(), bot_commands))
    if not advance_refusal(table.history.ruleset, table.game):
        table.advance()
    for viewer in ("organizer", table.game.owners[0].code):
        view = table.view(viewer)
        msgspec.json.encode([view.board(), view.scene(), board_text(view, table.game)])


_JOURNEYS = "\n".join(f"1 U{n}x (A1) -> (200,200)" for n in range(1990))
_BRAWL = "\n".join(f"1 U{n}x (A1) => U{n + 1}x (A1)" for n in range(0, 1990, 2))


def _detours(count, side=200):
    """Each to a goal of its own, round an obstacle: the one order whose cost grows with the planet's area."""
    planet = {"name": "Prima", "main": True, "size": [side, side], "blocked": ["B1"]}
    lines = (f"1 U{n}x (A1) -> ({side - n % (side - 2)},{side - n // (side - 2)})" for n in range(count))
    _play(imperium_crowd(1, count, bodies=[planet]), ("O0x", "\n".join(lines)))


LARGEST = {
    "imperium: 1,990 detours on the largest planet": lambda: _detours(1990),
    "imperium: 200 bodies, 800 long routes, 199 black holes": lambda: _play(imperium_space(200)),
    "imperium: 1,000 owners": lambda: _play(imperium_crowd(1000, 1000)),
    "imperium: 10,000 units on one parcel": lambda: _play(imperium_crowd(2, 10_000)),
    "imperium: 1,990 journeys across the largest planet": lambda: _play(
        imperium_crowd(1, 1990), ("O0x", _JOURNEYS)
    ),
    "imperium: 995 attacks on one parcel": lambda: _play(imperium_crowd(2, 1990), ("O0x", _BRAWL)),
    "nations: 300 zones all adjacent, 50 nations": lambda: _play(nations(300, 50), bot_commands=3),
    "nations: 2,000 queries of that map": lambda: _play(nations(300, 50), ("n0", "*status")),
    "sweep: 5,000 units": lambda: _play(sweep(2500), bot_commands=6),
    "sweep: 5,000 formations": lambda: _play(sweep(2500, 2500), bot_commands=3),
    "sweep: 2,000 queries of 5,000 units": lambda: _play(sweep(2500, 2500), ("red", "*status")),
    "fleet: 200 ships": lambda: _play(fleet(100), bot_commands=2),
    "fleet: 2,000 queries of 200 ships": lambda: _play(fleet(100), ("north", "*show")),
}
