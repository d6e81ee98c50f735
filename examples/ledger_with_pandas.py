"""Each owner's accounts and luck, worked out with pandas: python examples/ledger_with_pandas.py GAME"""

import sys

import pandas as pd  # type: ignore[import-untyped]

from server.api import open_game

with open_game(sys.argv[1]) as game:
    ledger = pd.DataFrame(game.table("ledger"))
    strikes = pd.DataFrame(game.table("strikes"))
    throws = [entry.event for entry in game.events("dice.rolled")]
    pieces = [len(game.board(cycle)["pieces"]) for cycle in (0, game.last_closed_cycle)]
    print(f"{game.title}: {len(throws)} throws; {pieces[0]} pieces at first and {pieces[1]} at last")

# A movement of goods has a row for each end, so sums are balances.
print("\nWhat each owner holds")
print(ledger.groupby(["owner", "good"])["amount"].sum().unstack(fill_value=0).to_string())

print("\nDamage dealt where dice decided")
gambles = strikes.dropna(subset="expected_damage")
luck = gambles.groupby("attacker")[["damage", "expected_damage"]].sum()
print(luck.assign(luck=luck["damage"] - luck["expected_damage"]).round(1).to_string())
