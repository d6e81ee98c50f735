"""Scenarios that take few taps to play."""

from tests.domain.nations.support import FORD
from tests.domain.sweep.battles import BOTH_DONE

SKIRMISH = """
ruleset = "sweep"
options = { terrain_count = 3 }

[[players]]
id = "red"
strategy = 3
formations = [
  { id = "titan", points = 600, units = [{ id = "t", speed = 20, dc = 8 }] },
  { id = "foot", points = 200, units = [{ id = "f", count = 4, speed = 15 }] },
  { id = "guard", points = 200, units = [{ id = "g", count = 2, speed = 15 }] },
]

[[players]]
id = "blue"
strategy = 1
formations = [{ id = "mob", points = 300, units = [{ id = "m", count = 5, speed = 15 }] }]
"""
TERRAIN = [f"as red terrain wood{x} {x},30" for x in (20, 80, 140)]
TO_VANGUARD = [*TERRAIN, *BOTH_DONE, "as red zone A1 B1", *BOTH_DONE * 3]
DEPLOYMENT = [
    "as red deploy titan A1",
    "as blue deploy mob D3",
    "as red deploy foot B1",
    "as red deploy guard B1",
]
TO_THE_BATTLE = "\n".join([*TO_VANGUARD, *BOTH_DONE * 2, *DEPLOYMENT])

_CARRIERS = """
ruleset = "fleet"
name = "Escarmouche"
options = { first = "red", turns = 1, dice = "DICE" }
players = [{ id = "red", faction = "imperial" }, { id = "blue", faction = "chaos" }]
ships = [
  { id = "vigil", owner = "red", profile = "carrier", leadership = 8 },
  { id = "ruin", owner = "blue", profile = "carrier", leadership = 8, at = "110:60", heading = 0 },
]
blast_markers = BLASTS

[profiles.carrier]
type = "cruiser"
hits = 8
speed = 20
turn = 45
shields = 2
turrets = 2
points = 180
armour = { front = 6, sides = 5, rear = 5 }
weapons = [
  { id = "guns", kind = "battery", mount = "dorsal", range = 45, strength = 6 },
  { id = "bays", kind = "bays", mount = "port", strength = 2 },
]
"""

AT_PEACE = FORD.replace('feuds = [["north", "south"]]', "").replace("metal = 2 }", "metal = 6, slaves = 4 }")


def carriers(dice="server", blasts=()):
    """One turn of `fleet`."""
    return _CARRIERS.replace("DICE", dice).replace("BLASTS", str(list(blasts)))
