"""The board as JSON, in centimetres and degrees. Nothing is hidden, so all viewers get the same."""

from typing import Any

from domain.fleet.events.flow import PromptOpened
from domain.fleet.model.battle import Battle, Side
from domain.fleet.model.geometry import Point, hundredths, written
from domain.fleet.model.pieces import Feature, Ordnance, Ship
from domain.fleet.model.profiles import Weapon
from domain.fleet.rules.leadership.checks import leadership
from domain.fleet.rules.leadership.special_orders import open_orders
from domain.fleet.rules.movement.course import limits, speed
from domain.fleet.rules.sequence.victory import points
from domain.fleet.rules.shooting.blast import blasts_on, shields_up
from domain.fleet.rules.shooting.gunnery import as_defence
from domain.fleet.rules.shooting.readiness import (
    check_can_fire,
    check_weapon,
    craft_room,
    fire_halvings,
    halved,
    launch_halvings,
    refusal_of,
    strength_left,
)
from domain.fleet.state import State
from domain.game import Game

Json = dict[str, Any]

DERIVED_KEYS = frozenset({
    # The same fact in another form.
    "x", "y", "orders", "active", "moves_owed",
    # Worked out from hits, criticals, orders and markers.
    "crippled", "speed", "shields", "shields_up", "turrets", "shot_as_defence", "silenced", "craft_room",
    # What may or must still be done in this step.
    "prompt", "may_order", "move", "available", "can_fire", "fired_at", "can_steer", "has_moved",
    "just_launched",
})  # fmt: skip


def _units(amount: int) -> int | float:
    return amount // 100 if amount % 100 == 0 else amount / 100


def _place(point: Point) -> Json:
    return {"at": written(point), "x": _units(point.x), "y": _units(point.y)}


def board(game: Game[State]) -> Json:
    """`waiting_for` names who must send the next line: the prompt's owner, or whoever closes the step."""
    battle, prompt = game.state.battle, game.state.prompt
    score = points(battle)
    playing = not game.ended
    pieces = {ship.id: _ship(battle, ship, playing) for ship in battle.ships.values()}
    return {
        "table": {
            "length": _units(battle.corner.x),
            "width": _units(battle.corner.y),
            "sunward": battle.table.sunward,
        },
        "blast_marker_size": _units(2 * battle.blast_radius),
        "dice": battle.options.dice,
        "turn": battle.turn,
        "turn_limit": battle.options.turns or None,
        "active": battle.active or None,
        "step": battle.step,
        "waiting_for": _waiting_for(battle, prompt) if playing else [],
        "prompt": _prompt(prompt) if prompt else None,
        "orders_closed": battle.orders_closed,
        "launching": battle.launching,
        "radiation": battle.radiation,
        "moves_owed": [name for name, piece in pieces.items() if piece.get("move", {}).get("owed")],
        "owners": {side.id: _owner(battle, side, score[side.id]) for side in battle.sides.values()},
        "pieces": pieces | {marker.id: _ordnance(battle, marker) for marker in battle.ordnance.values()},
        "squadrons": {name: list(ships) for name, ships in battle.squadrons.items()},
        "blast_markers": {name: _place(marker.at) for name, marker in battle.blasts.items()},
        "phenomena": {feature.id: _feature(feature) for feature in battle.features},
        "boardings": [
            {"attackers": list(fight.attackers), "defender": fight.defender, "locked": fight.locked}
            for fight in battle.boardings
        ],
        "raids": [{"source": raid.source, "target": raid.ship, "bonus": raid.bonus} for raid in battle.raids],
    }


def _waiting_for(battle: Battle, prompt: PromptOpened | None) -> list[str]:
    if prompt:
        return [prompt.owner]
    undeployed = (ship.owner for ship in battle.ships.values() if ship.status == "undeployed")
    return list(dict.fromkeys(undeployed)) or [battle.acting]


def _prompt(prompt: PromptOpened) -> Json:
    return {
        "owner": prompt.owner,
        "kind": prompt.kind,
        "unit": prompt.unit,
        "against": prompt.against,
        "purpose": prompt.purpose,
        "count": prompt.count,
        "choices": list(prompt.choices),
        "answers": list(prompt.answers),
        "rule": prompt.rule,
    }


def _owner(battle: Battle, side: Side, score: int) -> Json:
    rerolls = sum(side.rerolls.values())
    owner = {
        "name": side.name,
        "faction": side.faction,
        "stock": {},
        "rerolls": rerolls,
        "points": score,
        "zone": [written(corner) for corner in side.zone],
    }
    return owner | ({"craft_room": craft_room(battle, side.id)} if battle.options.ordnance_limits else {})


def _ship(battle: Battle, ship: Ship, playing: bool) -> Json:
    profile, away = ship.profile, ship.status in ("undeployed", "disengaged")
    piece: Json = {
        "owner": ship.owner,
        "type": profile.type,
        "name": ship.name or ship.id,
        "class": profile.name,
        "status": "wreck" if ship.hulk else "active" if away else ship.status,
        "presence": ship.status if away else "gone" if ship.status == "destroyed" else "on_table",
        **({"at": None} if away else _place(ship.at)),
        "heading": _units(ship.heading),
        "base": _units(2 * ship.radius),
        "hits": ship.hits,
        "starting_hits": profile.hits,
        "points": profile.points,
        "victory_points": profile.victory_points,
        "squadron": ship.squadron or None,
        "armour": {"front": profile.armour.front, "sides": profile.armour.sides, "rear": profile.armour.rear},
        "traits": list(profile.traits),
    }
    if ship.hulk:
        return piece | {"blazing": ship.status == "blazing_hulk"}
    if ship.status == "undeployed":
        return piece | {"leadership": ship.leadership or None} | _equipment(battle, ship)
    if not ship.working:
        return piece
    piece |= _condition(battle, ship) | _equipment(battle, ship)
    return piece | (_options(battle, ship) if playing else {})


def _condition(battle: Battle, ship: Ship) -> Json:
    return {
        "leadership": leadership(battle, [ship]) if ship.has_leadership and ship.leadership else None,
        "order": ship.orders[-1] if ship.orders else None,
        "orders": list(ship.orders),
        "crippled": ship.crippled,
        "moved": None if ship.moved is None else _units(ship.moved),
        "shot_as_defence": bool(as_defence(ship)),
        "shields_up": shields_up(battle, ship),
        "blast_markers": blasts_on(battle, ship),
        "criticals": [critical.effect for critical in ship.criticals],
        "standby": ship.standby,
        "spectral": ship.spectral,
        "seized": ship.seized or None,
        "out_of_ordnance": ship.out_of_ordnance,
        "auto": dict(ship.standing),
        "fired_at": list(ship.tally.targets),
        "can_fire": not refusal_of(check_can_fire, battle, ship),
    }


def _equipment(battle: Battle, ship: Ship) -> Json:
    return {
        "speed": _units(speed(battle, ship, ship.heading)),
        "shields": ship.shields,
        "turrets": ship.turrets,
        "weapons": {weapon.id: _weapon(battle, ship, weapon) for weapon in ship.profile.weapons},
        "craft": {
            craft.kind: {"speed": craft.speed, "resilient": craft.resilient} for craft in ship.profile.craft
        },
        "sails": _sails(ship),
    }


def _sails(ship: Ship) -> Json | None:
    sails = ship.profile.sails
    return {"ahead": sails.ahead, "abeam": sails.abeam, "astern": sails.astern} if sails else None


def _weapon(battle: Battle, ship: Ship, weapon: Weapon) -> Json:
    """`available` is what it could fire or launch now by itself, after halving."""
    launcher = weapon.kind in ("torpedoes", "bays")
    halvings = launch_halvings(ship) if launcher else fire_halvings(battle, ship)
    idle = weapon.kind in ship.empty or refusal_of(check_weapon, ship, weapon)
    return {
        "kind": weapon.kind,
        "mount": weapon.mount,
        "arcs": list(weapon.arcs),
        "range": _units(hundredths(weapon.range)),
        "strength": weapon.max_strength,
        "traits": list(weapon.traits),
        "silenced": ship.suffers(weapon.mount),
        "available": 0 if idle else halved(strength_left(ship, weapon), len(halvings)),
    } | ({"loaded": weapon.kind not in ship.empty} if launcher else {})


def _options(battle: Battle, ship: Ship) -> Json:
    """What it may do in this step."""
    if ship.owner != battle.active:
        return {}
    if battle.step == "orders":
        return {"may_order": open_orders(battle, ship)}
    return _move(battle, ship) if battle.step in ("movement", "second_move") else {}


def _move(battle: Battle, ship: Ship) -> Json:
    """The figures do not allow for blast markers; `plain`, a move that is sure to be legal, does."""
    # This brings in most of the rules, which the other steps' boards can do without.
    from domain.fleet.rules.movement.moving import check_can_move, owes_move, plain_move

    if refusal_of(check_can_move, battle, ship):
        return {}
    bounds = limits(battle, ship, ship.heading)
    move = {
        "owed": owes_move(battle, ship),
        "least": _units(bounds.least),
        "most": _units(bounds.most),
        "turns": bounds.turns,
        "angle": _units(bounds.angle),
        "run_up": _units(bounds.run_up),
        "ram": ship.tally.ram or None,
        "rejoin": ship.tally.rejoin or None,
        "plain": plain_move(battle, ship),
    }
    return {"move": move}


def _ordnance(battle: Battle, marker: Ordnance) -> Json:
    piece = {
        "owner": marker.owner,
        "type": marker.kind,
        "status": "active",
        "presence": "on_table",
        **_place(marker.at),
        "heading": _units(marker.heading),
        "speed": _units(marker.speed),
        "has_moved": marker.moved or marker.carried,
    }
    if marker.salvo:
        return piece | {"strength": marker.strength, "can_steer": battle.can_steer(marker)}
    if marker.kind == "mine":
        return piece
    kinds = [squadron.kind for squadron in marker.craft]
    return piece | {
        "craft": {kind: kinds.count(kind) for kind in kinds},
        "screening": marker.screening or None,
        "just_launched": marker.launched_in == battle.player_turn,
    }


def _feature(feature: Feature) -> Json:
    points_of, radius = feature.shape
    outline = _place(points_of[0]) | {"radius": _units(radius)} if len(points_of) == 1 else {}
    return {
        "kind": feature.kind,
        "owner": feature.owner or None,
        "gravity_well": _units(feature.well),
        **(outline or {"points": [written(point) for point in points_of]}),
    }
