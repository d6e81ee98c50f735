"""Ordnance against ships, settled on contact (FLT-43)."""

from domain.event import Steps
from domain.fleet.events.flow import PromptOpened
from domain.fleet.events.ordnance import BombRunMade
from domain.fleet.model.battle import Battle
from domain.fleet.model.blows import BEAM, WARHEAD, Attack
from domain.fleet.model.pieces import Ordnance, Ship, half
from domain.fleet.model.profiles import ARCS
from domain.fleet.rules.boarding.raids import land_raiders
from domain.fleet.rules.damage.hits import suffer
from domain.fleet.rules.damage.wrecks import settle_wrecks
from domain.fleet.rules.leadership.brace import offer_brace
from domain.fleet.rules.ordnance.dogfight import dogfight
from domain.fleet.rules.ordnance.markers import (
    cross_blast,
    in_play,
    keep_craft,
    launcher_hooks,
    reduce,
    remove,
    screen_of,
)
from domain.fleet.rules.ordnance.turrets import fire_turrets
from domain.fleet.rules.play import Play
from domain.fleet.rules.shooting.attack import facing_struck, reroll_misses, roll_attack
from domain.fleet.rules.shooting.blast import blasts_on

MINE_DICE = 8
WORTH_KEEPING = 4
"""The lowest die for a bomber's attacks that a re-roll would not be expected to better."""


def can_strike(battle: Battle, marker: Ordnance, ship: Ship) -> bool:
    if not ship.solid or ship.id in marker.attacked:
        return False
    if marker.kind == "torpedoes":
        return ship.id not in marker.spared
    hostile = ship.owner != marker.owner
    bombs = any(squadron.role.bombs for squadron in marker.craft)
    if ship.hulk:
        return bombs and (hostile or launcher_hooks(battle, marker).attacks_own_hulks)
    return hostile and (marker.kind != "craft" or bombs or any(one.role.raids for one in marker.craft))


def strike(play: Play, marker: Ordnance, ship: Ship) -> Steps[None]:
    """The ship's screen comes first. Craft that save against it still attack (FLT-55)."""
    battle = play.battle
    if (screen := screen_of(battle, ship)) and screen.owner != marker.owner:
        yield from dogfight(play, screen, marker, "FLT-45")
    if in_play(battle, marker) and can_strike(battle, marker, ship) and blasts_on(battle, ship):
        yield from cross_blast(play, marker)
    if not (in_play(battle, marker) and can_strike(battle, marker, ship)):
        return
    harms = marker.kind in ("torpedoes", "mine") or any(squadron.role.bombs for squadron in marker.craft)
    if harms or battle.options.brace_vs_raids:
        yield from offer_brace(play, ship, marker.id, "FLT-9" if harms else "FLT-17")
    yield from (_torpedoes if marker.salvo else _mine if marker.kind == "mine" else _wave)(play, marker, ship)
    yield from settle_wrecks(play)


def _torpedoes(play: Play, salvo: Ordnance, ship: Ship) -> Steps[None]:
    shot_down, position = yield from fire_turrets(play, ship, salvo)
    yield from reduce(salvo, shot_down, "turrets", "FLT-B44", position)
    if not in_play(play.battle, salvo):
        return
    facing, raids = facing_struck(ship, salvo.at), salvo.kind == "boarding-torpedoes"
    rule = "FLT-B41" if raids else "FLT-49" if ship.hulk else "FLT-B40"
    attack, hits = yield from roll_attack(
        play,
        Attack(salvo.owner, salvo.id, "boarding-torpedoes" if raids else "torpedoes", salvo.at, rule),
        ship,
        "torpedoes",
        salvo.strength,
        ship.armour(facing),
        facing=facing,
        reroll_rule=launcher_hooks(play.battle, salvo).torpedoes_reroll,
        supporting=("FLT-43", "FLT-44"),
    )
    yield from reduce(salvo, hits, "spent", "FLT-B40", attack.cause)
    if raids:
        yield from land_raiders(play, salvo, ship, [0] * hits, attack.cause)
    else:
        yield from suffer(play, ship, attack, [WARHEAD] * hits)


def _mine(play: Play, mine: Ordnance, ship: Ship) -> Steps[None]:
    grazed, _ = yield from fire_turrets(play, ship, mine)
    facing = facing_struck(ship, mine.at)
    blast = Attack(mine.owner, mine.id, "mine", mine.at, "FLT-B47")
    dice = half(MINE_DICE) if grazed else MINE_DICE
    attack, hits = yield from roll_attack(play, blast, ship, "mine", dice, ship.armour(facing), facing=facing)
    yield from remove(mine, "spent", "FLT-B47", attack.cause)
    yield from suffer(play, ship, attack, [BEAM] * hits)


def _wave(play: Play, wave: Ordnance, ship: Ship) -> Steps[None]:
    """All of it is spent, save torpedo bombers that have yet to release, and those too on a kill (FLT-46)."""
    escorts = sum(squadron.kind == "fighters" for squadron in wave.craft)
    shot_down, cause = yield from fire_turrets(play, ship, wave)
    yield from reduce(wave, shot_down, "turrets", "FLT-51" if escorts else "FLT-B44", cause)
    if not in_play(play.battle, wave):
        return
    if any(squadron.role.bombs for squadron in wave.craft):
        yield from _bomb(play, wave, ship, escorts)
    raids = [squadron.role.raid_bonus for squadron in wave.craft if squadron.role.raids]
    yield from land_raiders(play, wave, ship, raids, 0)
    if in_play(play.battle, wave):
        kept = [squadron for squadron in wave.craft if squadron.kind == "torpedo-bombers" and ship.working]
        rule = "FLT-46" if not ship.solid else "FLT-B46" if raids else "FLT-B45"
        yield from keep_craft(wave, kept, "spent", rule)


def _count_attacks(play: Play, wave: Ordnance, count: int) -> Steps[tuple[list[int], tuple[int, ...]]]:
    roll = yield from play.throw(count, "bomber_attacks", wave.id, wave.owner, "FLT-B45")
    faces, rule = list(roll.values), launcher_hooks(play.battle, wave).bombers_reroll
    if not rule or min(faces) >= WORTH_KEEPING:
        return faces, (roll.position,)
    prompt = PromptOpened(
        owner=wave.owner,
        kind="bomber_reroll",
        unit=wave.id,
        count=sum(face < WORTH_KEEPING for face in faces),
        answers=("reroll", "pass"),
        rule=rule,
    )
    if (yield from play.ask(prompt)).verb == "pass":
        return faces, (roll.position,)
    rolling = Attack(wave.owner, wave.id, "bombers", wave.at, rule)
    faces, again = yield from reroll_misses(play, faces, [WORTH_KEEPING] * count, "bomber_reroll", rolling)
    return faces, (roll.position, *again)


def _bomb(play: Play, wave: Ordnance, ship: Ship, escorts: int) -> Steps[None]:
    sizes = [squadron.role.bombs for squadron in wave.craft if squadron.role.bombs]
    faces, throws = yield from _count_attacks(play, wave, len(sizes))
    rolls = tuple(half(face) if size == 3 else face for face, size in zip(faces, sizes, strict=True))
    escort = min(escorts, ship.turrets)
    attacks = sum(max(0, roll - ship.turrets) for roll in rolls) + escort
    past_screen = "FLT-55" * any(squadron.saved for squadron in wave.craft)
    special = ("FLT-78" * ship.hulk, "FLT-96" * ship.hooks.spores, "FLT-51" * bool(escorts), past_screen)
    rule, *supporting = filter(None, (*special, "FLT-B45"))
    position = yield BombRunMade(
        owner=wave.owner,
        marker=wave.id,
        target=ship.id,
        rolls=rolls,
        turrets=ship.turrets,
        escort=escort,
        attacks=attacks,
        rule=rule,
        supporting=tuple(supporting),
        also=throws,
    )
    weakest = min(map(ship.armour, ARCS))
    run = Attack(wave.owner, wave.id, "bombers", wave.at, "FLT-B45", position)
    attack, hits = yield from roll_attack(play, run, ship, "bombers", attacks, weakest)
    yield from suffer(play, ship, attack, [WARHEAD] * hits)
