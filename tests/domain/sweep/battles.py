"""Games that the tests of sweep start from, and random lines to play in them."""

from pathlib import Path

from domain.sweep.model.geometry import TERRITORIES
from tests.support.games import Table

ARMIES = (Path(__file__).parent / "cases" / "base.toml").read_text("utf-8")
BOTH_DONE = ["as red done", "as blue done"]


def at_vanguard(armies=ARMIES):
    table = Table.new('ruleset = "sweep"\n' + armies)
    table.order("organizer", *BOTH_DONE, "as red zone A1 B1", *BOTH_DONE * 3)
    return table


def in_battle(armies=ARMIES):
    """Turn 1, with all of red in A1 and all of blue in D3."""
    table = at_vanguard(armies)
    table.order("organizer", *BOTH_DONE * 2)
    while player := table.game.state.to_play:
        name = next(each.id for each in table.game.state.army(player) if each.role is None)
        table.order(player, f"deploy {name} {'A1' if player == 'red' else 'D3'}")
    return table


def random_line(random, state, player):
    """A well-written line about the player's own army, which the rules may or may not allow."""
    formation = random.choice(state.army(player)).id
    units = [code for code in state.units if state.owner_of(code) == player]
    unit, other = random.choice(units), random.choice(units)
    zones = state.players[player].deployment_zone + state.players[player].vanguard_zone
    place = random.choice([*(zones if state.setting_up else TERRITORIES), "off", "50,30.5"])
    if state.setting_up:
        step = {"vanguard": f"vanguard {formation} {place}", "reserves": f"reserve {formation}"}
        lines = [step.get(state.stage, f"deploy {formation} {place}")] * 5 + ["done"]
    else:
        lines = [f"move {formation} {place}", f"move {unit} {place}", f"kill {unit}", f"broken {formation}"]
        lines += [f"rally {formation}", f"holds {formation} {random.choice(['yes', 'no'])}"]
        lines += [f"damage {code} {random.randint(0, 3)}" for code in units if state.units[code].dc]
    return random.choice([*lines, f"embark {unit} {other}", f"embark {other} {unit}", f"disembark {unit}"])
