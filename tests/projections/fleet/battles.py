"""Seeded battles between bots. `python -m tests.projections.fleet.battles 20` fights and audits twenty."""

import sys
import tomllib
from pathlib import Path
from random import Random

from tests.support.games import Table

ARMADAS = tomllib.loads(Path(__file__).with_name("armadas.toml").read_text("utf-8"))
FACTIONS = list(ARMADAS["fleets"])
SWITCHES = ("brace_vs_raids", "instant_raids", "ordnance_limits", "escort_vp", "leave_squadron")
PHENOMENA = [
    {"id": "rocks", "kind": "asteroids", "at": "45:45", "radius": 6},
    {"id": "veil", "kind": "gas", "points": ["70:35", "85:38", "80:52"]},
    {"id": "world", "kind": "planet", "at": "100:48", "radius": 7},
    {"id": "tear", "kind": "rift", "at": "62:50", "radius": 3},
    {"id": "field", "kind": "minefield", "at": "25:40", "radius": 5, "owner": "south"},
]


def scenario(seed, turns=6):
    """Any four seeds from a multiple of four field all eight factions; the pairs change each time."""
    random = Random(seed)
    factions = Random(seed // 4).sample(FACTIONS, len(FACTIONS))[2 * (seed % 4) :]
    sides = dict(zip(("south", "north"), factions, strict=False))
    fleets = {owner: ARMADAS["fleets"][faction] for owner, faction in sides.items()}
    options = {switch: random.random() < 0.5 for switch in SWITCHES}
    return {
        "ruleset": "fleet",
        "name": " against ".join(sides.values()),
        "table": {
            "length": 120,
            "width": 90,
            "flares": seed % 2,
            "radiation": int(seed % 3 == 0),
            "glare": True,
        },
        "options": options | {"turns": turns, "dice": "table" if seed % 5 == 3 else "server"},
        "players": [{"id": owner, "faction": faction, "rerolls": 2} for owner, faction in sides.items()],
        "profiles": ARMADAS["profiles"],
        "phenomena": random.sample(PHENOMENA, 2),
        **{
            key: [item | {"owner": owner} for owner, fleet in fleets.items() for item in fleet[key]]
            for key in ("ships", "squadrons")
        },
    }


def fought(seed, turns=6):
    return Table.new(scenario(seed, turns), seed=seed).simulate(turns)


def refusals(table):
    return [entry.event for entry in table.entries() if entry.event.topic == "line.refused"]


if __name__ == "__main__":
    for number in range(int(sys.argv[1])):
        table = fought(number)
        assert table.game.ended, number
        assert table.audit().findings == [], number
        print(number, table.game.title, table.game.result.points, f"{table.game.receipts} lines")
        for line in refusals(table):
            print(f"  refused ({line.reason}): {line.text}")
