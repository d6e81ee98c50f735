"""Two cruisers. Once `vigil` has moved 20 cm, `ruin` is 25 cm off its starboard beam, showing a flank."""

from tests.projections.fleet.battles import ARMADAS
from tests.support.games import Table


def duel(*lines, vigil=None, ruin=None, **tables):
    ships = [
        {"id": "vigil", "owner": "red", "profile": "line", "leadership": 8, "at": "60:20"} | (vigil or {}),
        {"id": "ruin", "owner": "blue", "profile": "raider", "at": "85:40", "heading": 180, "leadership": 7}
        | (ruin or {}),
    ]
    table = Table.new(
        {
            "ruleset": "fleet",
            "name": "Duel",
            "options": {"first": "red"},
            "players": [{"id": "red", "faction": "imperial"}, {"id": "blue", "faction": "chaos"}],
            "profiles": ARMADAS["profiles"],
            "ships": [{key: value for key, value in ship.items() if value is not None} for ship in ships],
        }
        | tables
    )
    if lines:
        table.order("red", *lines)
    return table


def shooting(**changes):
    return duel("next", "move vigil 20", "next", **changes)


def latest(table, topic):
    return next(entry.event for entry in reversed(table.entries()) if entry.event.topic == topic)
