"""Small games of Nations, and random orders to throw at them."""

import tomllib
from pathlib import Path

from domain.nations.model.values import CLASSIC, RAW_GOODS, TROOPS, WORKS
from tests.support.games import Table

FORD = Path(__file__).with_name("ford.toml").read_text("utf-8")
OTHER_OPTIONS = {
    "dice": "table",
    "goods": "cards",
    "lone_hero_attacks": True,
    "citadel_check": "battle",
    "coupon_carry_over": True,
    "crossing_pool": "march",
    "auto_harvest": True,
    "discipline_on_reinforce": True,
    "charge_rounds": "all",
    "pieces_per_coupon": 2,
}


def ford(seed=1, **options):
    scenario = tomllib.loads(FORD)
    scenario["options"] |= options
    table = Table.new(scenario, seed)
    table.order("organizer", "start")
    return table


def crowded(seed, **options):
    """Three rich nations on four zones, so that random orders often hit something."""
    scenario = tomllib.loads(FORD)
    scenario["options"] |= options
    scenario["nations"].append({"id": "east", "forces": [{"zone": "hill", "ship": 4, "work": "citadel"}]})
    for nation in scenario["nations"]:
        nation["coupons"] = {"action": {"friday": 20, "any": 60}, "special": {"any": 2}}
        nation["goods"] = dict.fromkeys((*RAW_GOODS, "granite", "planks", "convicts", "copper"), 30)
    table = Table.new(scenario, seed)
    table.order("organizer", "start")
    return table


def random_order(table, random):
    """A sender and one line, well written but often illegal."""
    state, pick = table.game.state, random.choice
    nation, other = random.sample(list(state.nations), 2)
    zone = pick([name for name, zone in state.zones.items() if nation in zone.stacks] or list(state.zones))
    near, good, n = pick(state.zones[zone].adjacent), pick(RAW_GOODS), random.randint(1, 3)
    offer, change = pick([*state.offers, "1"]), pick((-1, -1, 1, 2))

    def faces():
        return " ".join(str(random.randint(1, 6)) for _ in range(pick((1, 1, 1, 2, 3))))

    by_nation = (
        f"march {zone} > {near} {n}", f"march {zone} > {near} {n} pay 1 {good}",
        f"march {zone} > {near} 3 + hero", f"attack {zone} {other}", f"fight {zone} {n}", f"stop {zone}",
        f"target {pick(TROOPS)}", f"harvest {zone}", f"harvest {zone} {n} {good}", f"accord {zone} {other}",
        f"revoke {zone} {other}", f"raise {zone} {n} soldiers pay {n} {good}", f"demolish {zone}",
        f"raise {zone} tower pay 1 copper", f"raise {zone} {pick(CLASSIC)}", f"give {other} {n * n} {good}",
        f"offer {other} {n} {good} for 9 wood", f"accept {offer}", f"cancel {offer}", "special now",
        f"givecard {pick('xy')}", "status", f"status {zone}", f"as {other} status",
    )  # fmt: skip
    adjustments = (
        f"piece {nation} {zone} {change:+} {pick((*TROOPS, *WORKS))}", f"battle {zone} close",
        f"goods {pick((nation, zone))} {change:+} {good}", f"coupon {nation} {change:+} special any",
        f"feud {nation} {other} {pick(('on', 'off'))}", f"reserve {nation} {change:+} ship",
        f"card {nation} z", "gem x",
    )  # fmt: skip
    by_organizer = (
        "tick", f"site {zone} {good} {pick(('', 2, 'close'))}", f"dice {zone} {faces()} / {faces()}",
        f"fight {zone}", f"discipline {n * 2} / {pick(('-', 1, 4, 6))}", f"chargeat {zone}",
        f"chargeat {near}",
        f"encounter {nation} {zone} {other} {pick((zone, near))}", f"refine {nation} {n} steel",
        f"merchant {nation} 1 {pick(CLASSIC)}", f"day {pick(('friday',) * 5 + ('saturday',))}",
        *(f"adjust {adjustment} because test" for adjustment in random.sample(adjustments, 4)),
    )  # fmt: skip
    return (nation, pick(by_nation)) if random.random() < 0.6 else ("organizer", pick(by_organizer))
