"""A crowded battle, and a player who tries anything: most of its lines are refused."""

import math
import tomllib
from pathlib import Path

FACTIONS = ("imperial", "space-marines", "chaos", "eldar", "dark-eldar", "ork", "tyranid", "necron")
OPTIONS = ("brace_vs_raids", "instant_raids", "ordnance_limits", "escort_vp", "leave_squadron")
EXTRAS = (
    {"id": "claws", "kind": "claws", "mount": "prow", "strength": 2},
    {"id": "pulse", "kind": "star_pulse", "mount": "keel", "range": 20},
    {"id": "tomb", "kind": "sepulchre", "mount": "keel", "range": 20},
    {"id": "zzap", "kind": "battery", "mount": "dorsal", "arcs": ["front"], "range": 45, "roll": "D6"},
)


def duel():
    return tomllib.loads((Path(__file__).parent / "cases" / "base.toml").read_text("utf-8"))


def spot(random):
    return f"{random.randrange(25, 75)}:{random.randrange(25, 75)}"


def scenario(random, dice="server"):
    battle = duel()
    battle["options"] = {"dice": dice, "turns": 4} | {option: random.random() < 0.5 for option in OPTIONS}
    battle["table"] = {
        "length": 100,
        "width": 100,
        "flares": 1,
        "radiation": random.randrange(2),
        "glare": True,
    }
    profiles = battle["profiles"]
    profiles["murder"]["weapons"] += random.sample(EXTRAS, 2)
    profiles["lunar"]["weapons"][-1]["traits"] = ["boarding"]
    battle |= {"ships": [], "squadrons": [], "ordnance": [], "commanders": []}
    for player in battle["players"]:
        side = player["id"]
        player |= {"faction": random.choice(FACTIONS), "rerolls": 2}
        if player["faction"] == "tyranid":
            profiles["carrier"]["craft"] = [{"kind": "fighters"}, {"kind": "boats"}]
        place = {"owner": side}
        for name in random.sample(["lunar", "murder", "siege", "carrier", "station", "sailer"], 4):
            ship = {
                "id": f"{side}-{name}",
                "profile": name,
                "at": spot(random),
                "hits": random.choice((1, 3, 6, 6)),
            }
            battle["ships"].append(place | ship | {"heading": random.randrange(360)})
        battle["commanders"].append({"ship": battle["ships"][-1]["id"], "rerolls": 1})
        for name, count in (("sword", 3), (random.choice(("lunar", "carrier")), 2)):
            unit = {"id": f"{side}-{name}s", "profile": name, "count": count, "at": spot(random)}
            battle["squadrons"].append(place | unit | {"heading": random.randrange(360)})
        for craft in (
            {"fighters": 2},
            {"thunderhawks": 2},
            {"mines": 1},
            {"torpedo-bombers": 1, "bombers": 2},
        ):
            if player["faction"] != "tyranid":
                battle["ordnance"].append(place | {"at": spot(random), "craft": craft})
    battle["phenomena"] = [
        {"id": kind, "kind": kind, "at": spot(random), "radius": 4}
        | ({"owner": "red"} if kind == "minefield" else {})
        for kind in random.sample(["gas", "asteroids", "rift", "planet", "minefield"], 3)
    ]
    return battle


def answer(random, prompt):
    if prompt["kind"] != "dice":
        return random.choice([*prompt["answers"], "pass"])
    if prompt["purpose"] == "scatter":
        return f"dice {random.choice(['hit', random.randrange(360)])}"
    return "dice " + " ".join(str(random.randint(1, 6)) for _ in range(prompt["count"]))


def charge(piece, foe):
    """The legs that would take a nimble ship to another's centre."""
    dx, dy = foe["x"] - piece["x"], foe["y"] - piece["y"]
    turn = (math.degrees(math.atan2(dx, dy)) - piece["heading"] + 180) % 360 - 180
    return f"{'ps'[turn > 0]}{abs(turn):.0f} {math.hypot(dx, dy):.0f}"


def attempt(random, board, owner):
    pieces = {name: piece for name, piece in board["pieces"].items() if piece["presence"] == "on_table"}
    own = [name for name in pieces if pieces[name]["owner"] == owner] or list(pieces)
    unit = random.choice([name for name in own if "hits" in pieces[name]] or own)
    ship, unit = unit, random.choice((unit, pieces[unit].get("squadron") or unit))
    marker = random.choice([name for name in own if "hits" not in pieces[name]] or own)
    foe = random.choice([name for name in pieces if name not in own] or own)
    friend, heading = random.choice(own), random.randrange(360)
    anywhere = f"{random.randrange(100)}:{random.randrange(100)}"
    turn = random.choice("ps") + str(random.randrange(46))
    lines = {
        "orders": [
            f"order {unit} {order}" for order in ("lock", "reload", "heading", "retros", f"ahead ram {foe}")
        ]
        + [f"leave {friend}", f"screen {marker} {friend}", f"auto {unit} brace never"],
        "shooting": [
            f"fire {unit} {foe} {what}" for what in ("all", "all", "all", "batteries=2", "all column D")
        ]
        + [f"nova {owner}-siege {aim}" for aim in (foe, anywhere, anywhere)]
        + [f"use {unit} star-pulse", f"use {unit} sepulchre", f"recall {marker}"],
        "ordnance": [f"fly {marker} {to}" for to in (foe, foe, friend, spot(random), turn, "")]
        + [f"split {marker} fighters=1", f"release {marker} {heading}", f"screen {marker} {friend}"],
        "end": [f"teleport {friend} {foe}"],
    }
    if board["step"] == "shooting" and (board["launching"] or random.random() < 0.1):
        loads = (
            f"torpedoes {heading}",
            f"boarding-torpedoes {heading}",
            "fighters=1 boats=1 wave",
            "bombers=2",
        )
        return f"launch {unit} {random.choice(loads)}"
    legs = (
        "max",
        f"10 {turn} max",
        f"{turn} {random.randrange(30)}",
        f"g{turn} 12",
        *[f"{charge(pieces[ship], pieces[foe])} board {foe}"] * 6,
        "hold",
    )
    return random.choice(
        lines.get(board["step"]) or [*(f"move {unit} {leg}" for leg in legs), f"disengage {unit}"]
    )
