"""The `use` command: area weapons and other things that a ship can do only by a trait."""

from collections.abc import Callable

from domain.event import Steps, caused_by
from domain.fleet.blows import SHELL, Attack
from domain.fleet.codes import Forbidden
from domain.fleet.command import Command
from domain.fleet.events.command import LeadershipSet, ShipMaterialised
from domain.fleet.events.fire import WeaponUsed
from domain.fleet.geometry import CM, distance, figure, hundredths
from domain.fleet.pieces import Ordnance, Ship, packed
from domain.fleet.referee import Referee
from domain.fleet.rules.attack import facing_struck, roll_attack
from domain.fleet.rules.brace import offer_brace_to_all
from domain.fleet.rules.damage import suffer
from domain.fleet.rules.hazards import suffer_where_it_stands
from domain.fleet.rules.leadership import Test, take_test
from domain.fleet.rules.lookup import own_ship, require_step, unknown_name
from domain.fleet.rules.markers import reduce, remove
from domain.fleet.rules.orders import end_standby
from domain.fleet.rules.readiness import check_can_fire, ready_weapon, require_fire_open
from domain.fleet.rules.wrecks import settle_wrecks
from domain.fleet.shapes import disc, gap

AREA_RANGE = 20 * CM
ARMAGEDDON_RANGE = 90 * CM
PULSE_KILLS_ORDNANCE = 4


def use(ref: Referee, sender: str, command: Command) -> Steps[None]:
    yield from _USES[command.names[0]](ref, own_ship(ref.battle, sender, command.unit), command.target)


def _discharge(ref: Referee, ship: Ship, kind: str, rule: str) -> Steps[tuple[int, int]]:
    """Fire an area weapon. Returns its reach and its event's position."""
    require_fire_open(ref.battle, ship.owner)
    weapon = ready_weapon(ship, kind)
    check_can_fire(ref.battle, ship)
    reach = hundredths(weapon.range) or AREA_RANGE
    position = yield WeaponUsed(
        owner=ship.owner,
        ship=ship.id,
        weapon=weapon.id,
        kind=kind,
        at=ship.at,
        range=reach,
        rule=rule,
        supporting=("FLT-37", "FLT-B58") if rule != "FLT-37" else ("FLT-B58",),
    )
    return reach, position


def _star_pulse(ref: Referee, ship: Ship, target: str) -> Steps[None]:
    reach, position = yield from _discharge(ref, ship, "star_pulse", "FLT-137")
    pulse = Attack(ship.owner, ship.id, "star_pulse", ship.at, "FLT-137", position)
    near = [other for other in ref.battle.solid_ships() if distance(other.at, ship.at) <= reach]
    victims = [other for other in near if other is not ship and not other.hooks.spared_by_pulse]
    victims.sort(key=lambda other: distance(other.at, ship.at))
    yield from offer_brace_to_all(ref, victims, ship.unit)
    for victim in victims:
        facing = facing_struck(victim, ship.at)
        attack, hits = yield from roll_attack(
            ref, pulse, victim, "star_pulse", 1, victim.armour(facing), facing=facing, supporting=("FLT-37",)
        )
        yield from suffer(ref, victim, attack, [SHELL] * hits)
    for marker in list(ref.battle.ordnance.values()):
        yield from _pulse_ordnance(ref, marker, pulse, reach)
    yield from settle_wrecks(ref)


def _pulse_ordnance(ref: Referee, marker: Ordnance, pulse: Attack, reach: int) -> Steps[None]:
    """Each squadron of a wave is a marker, and rolls by itself."""
    places = packed(marker.at, len(marker.craft)) if marker.craft else [marker.at]
    if dice := sum(distance(place, pulse.origin) <= reach for place in places):
        attack, hits = yield from roll_attack(ref, pulse, marker, "star_pulse", dice, PULSE_KILLS_ORDNANCE)
        if marker.craft:
            yield from reduce(marker, hits, "star_pulse", "FLT-137", attack.cause)
        elif hits:
            yield from remove(marker, "star_pulse", "FLT-137", attack.cause)


def _sepulchre(ref: Referee, ship: Ship, target: str) -> Steps[None]:
    """Each enemy in reach that fails a leadership test loses a point of leadership for good."""
    reach, position = yield from _discharge(ref, ship, "sepulchre", "FLT-37")
    for enemy in ref.battle.enemies(ship.owner):
        if enemy.has_leadership and distance(enemy.at, ship.at) <= reach:
            test = take_test(ref, [enemy], Test("sepulchre_test", "FLT-37", ship.id), enemy.id)
            verdict = yield from caused_by(position, test)
            if not verdict.passed:
                yield LeadershipSet(
                    owner=enemy.owner,
                    unit=enemy.id,
                    ships=(enemy.id,),
                    leadership=max(1, enemy.leadership - 1),
                    rule="FLT-37",
                    cause=verdict.position,
                )


def _armageddon_gun(ref: Referee, ship: Ship, target: str) -> Steps[None]:
    """What the shot does to the planet is the scenario's business."""
    battle = ref.battle
    if not battle.options.exterminatus:
        raise Forbidden("option_off", "FLT-117", option="exterminatus")
    require_fire_open(battle, ship.owner)
    weapon = ready_weapon(ship, "armageddon_gun")
    check_can_fire(battle, ship)
    planets = {feature.id: feature for feature in battle.features if feature.world}
    if target not in planets:
        raise unknown_name(target, list(planets))
    reach = max(0, gap(disc(ship.at), planets[target].shape))
    if reach > ARMAGEDDON_RANGE:
        limit = figure(ARMAGEDDON_RANGE)
        raise Forbidden(
            "out_of_range", "FLT-117", name=ship.id, target=target, range=figure(reach), limit=limit
        )
    yield WeaponUsed(
        owner=ship.owner,
        ship=ship.id,
        weapon=weapon.id,
        kind=weapon.kind,
        at=ship.at,
        range=reach,
        target=target,
        rule="FLT-117",
    )


def _materialise(ref: Referee, ship: Ship, target: str) -> Steps[None]:
    require_step(ref.battle, ship.owner, "orders")
    if not ship.spectral:
        raise Forbidden("nothing_to_use", "FLT-119", name=ship.id, trait="daemon")
    position = yield ShipMaterialised(owner=ship.owner, ship=ship.id, rule="FLT-120", supporting=("FLT-119",))
    yield from caused_by(position, suffer_where_it_stands(ref, ship))


_USES: dict[str, Callable[[Referee, Ship, str], Steps[None]]] = {
    "star-pulse": _star_pulse,
    "sepulchre": _sepulchre,
    "armageddon-gun": _armageddon_gun,
    "daemon": _materialise,
    "standby": end_standby,
}
