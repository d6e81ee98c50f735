"""Two cruisers within range of each other, for a game of `fleet` that soon comes to a volley."""

from base64 import b64encode

_SCENARIO = """
ruleset = "fleet"
name = "Duel"
table = { length = 180, width = 120 }
options = { first = "imperial" }
players = [{ id = "imperial", faction = "imperial" }, { id = "chaos", faction = "chaos" }]
ships = [
  { id = "vigil", owner = "imperial", profile = "cruiser", leadership = 8, at = "60:20", heading = 0 },
  { id = "ruin", owner = "chaos", profile = "cruiser", leadership = 8, at = "48:30", heading = 0 },
]

[profiles.cruiser]
type = "cruiser"
hits = 8
speed = 20
turn = 45
shields = 2
turrets = 2
points = 180
armour = { front = 6, sides = 5, rear = 5 }
weapons = [{ id = "guns", kind = "battery", mount = "port", arcs = ["port"], range = 30, strength = 6 }]
"""
DUEL = ("duel.toml", {"duel.toml": b64encode(_SCENARIO.encode()).decode()})
"""The arguments of the `host` fixture."""
