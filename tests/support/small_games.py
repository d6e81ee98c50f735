"""Games small enough for their figures to be worked out by hand."""

import json

from tests.support.games import Table

HOLDINGS = """
ruleset = "imperium"
name = "Two holdings"
options = { wind = 0, free_energy = 9, output_per_level = 1, storage_per_level = 1 }
bodies = [
  { name = "Prima", main = true, size = [12, 12], atmosphere = true, sun_distance = 5 },
  { name = "Luna", kind = "moon", size = [3, 3], sun_distance = 3 },
]
routes = [{ between = ["Prima", "Luna"], length = 6 }]
owners = [{ code = "RED", stock = { gold = 1 } }, { code = "BLUE", stock = { gold = 7 } }]
deposits = [{ at = "H7", resource = "gold", amount = 100 }, { at = "K9", resource = "gold", amount = 100 }]
units = [
  { code = "Mule", name = MULE_NAME, owner = "RED", type = "transporter", at = "C4", fuel = 40 },
  { code = "Gull", owner = "RED", type = "free_trader", at = "Prima-Luna/1" },
  { code = "Kite", owner = "BLUE", type = "free_trader", at = "Prima-Luna/4" },
]
buildings = [
  { code = "Pit", owner = "RED", type = "mine", resource = "gold", level = 2, at = "H7", workers = 2, guards = 1 },
  { code = "Hole", owner = "BLUE", type = "mine", resource = "gold", level = 2, at = "K9", workers = 2 },
  { code = "Forge", owner = "RED", type = "manufactorium", resource = "gold", level = 3, at = "A1" },
]
"""  # noqa: E501


def hill(players=("red", "blue"), cycles=4, seed=1):
    names = json.dumps(list(players))
    return Table.new(
        f'ruleset = "hill"\nname = "Knoll"\nheight = 1\nplayers = {names}\ncycles = {cycles}', seed
    )


def hill_duel(cycles=4):
    """Coins after each cycle: 1-0, 1-0, 1-1, 1-2. Red misses three shoves, and blue lands its only one."""
    table = hill(cycles=cycles)
    table.send("red", "climb")
    table.send("blue", "clmb\nclimbb\nshove blue")
    table.advance()
    table.send("blue", "climb")
    table.send("red", "shove blue", [2])
    table.advance()
    table.send("blue", "shove red", [6])
    table.send("red", "shove blue", [3])
    table.advance()
    table.send("red", "shove blue", [2], note="Red seemed tipsy")
    table.advance()
    return table


def two_holdings(mule_name="Old Mule"):
    """Two cycles, not ended. Pit overflows in the second, Hole riots in both, and Forge lacks gold."""
    table = Table.new(HOLDINGS.replace("MULE_NAME", json.dumps(mule_name)))
    table.order("RED", "1 Mule (C4) -> (C6)", "1 Gull (Prima-Luna/1) => Kite (Prima-Luna/4)")
    table.order("RED", "1 Forge (A1) P 3 R")
    # Gull hits twice against one save: 5 damage, and a mishap. Kite's reply misses.
    table.advance([4, 5, 1, *[6, 1, 1, 1, 1, 1, 1], 1, *[1, 1, 1], *[1] * 7])
    table.order("RED", "2 Mule (C6) -> (C5)", "2 Mule (C9) -> (C8)")
    table.advance()
    return table
