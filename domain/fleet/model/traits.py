"""Faction rules and special equipment (FLT-B58).

The base rules read `Hooks` and know no faction. A trait is a change to some of them.
A hook that is a string holds the id of the rule that switches it on, and is empty when off.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple, TypeAlias

from domain.fleet.model.profiles import CraftKind, Faction, ShipTrait, WeaponTrait


@dataclass(frozen=True)
class Hooks:
    forbidden_orders: tuple[tuple[str, str], ...] = ()
    """Each with the rule that forbids it."""
    many_orders: bool = False
    extra_rerolls: int = 0
    saps_leadership: str = ""

    sails: str = ""
    no_minimum_move: str = ""
    no_run_up: str = ""
    dodges_phenomena: str = ""
    ram_damage: int = 0

    treats_as_closing: str = ""
    shot_as_defence: str = ""
    holofield: bool = False
    spores: bool = False
    critical_on: int = 6
    attacks_own_hulks: bool = False
    spared_by_pulse: bool = False

    forbidden_craft: tuple[tuple[CraftKind, str], ...] = ()
    endless_ordnance: str = ""
    elusive_ordnance: str = ""
    torpedoes_reroll: str = ""
    bombers_reroll: str = ""
    torpedo_bomber_rule: str = ""

    boarding_bonus: int = 0
    boarding_factor: int = 1
    boarding_dice: int = 1
    boards_in_a_blast: str = ""
    unboardable: str = ""


Trait: TypeAlias = Callable[[Hooks], Hooks]


def _forbid(hooks: Hooks, **orders: str) -> Hooks:
    return replace(hooks, forbidden_orders=(*hooks.forbidden_orders, *orders.items()))


def _eldar(hooks: Hooks) -> Hooks:
    return replace(
        hooks,
        critical_on=4,
        treats_as_closing="FLT-134",
        dodges_phenomena="FLT-128",
        elusive_ordnance="FLT-B58",
        torpedoes_reroll="FLT-48",
        bombers_reroll="FLT-B58",
    )


def _dark_eldar(hooks: Hooks) -> Hooks:
    return replace(_eldar(hooks), bombers_reroll="", elusive_ordnance="FLT-132", no_minimum_move="FLT-133")


def _sails(hooks: Hooks) -> Hooks:
    hooks = _forbid(hooks, ahead="FLT-131", retros="FLT-B58", heading="FLT-B58")
    return replace(hooks, sails="FLT-125", no_minimum_move="FLT-B58", no_run_up="FLT-B58")


def _tyranid(hooks: Hooks) -> Hooks:
    return replace(
        hooks,
        endless_ordnance="FLT-97",
        forbidden_craft=(("bombers", "FLT-102"), ("torpedo-bombers", "FLT-102")),
        boarding_factor=2,
        boarding_dice=2,
        boards_in_a_blast="FLT-98",
    )


_FACTIONS: dict[Faction | None, Trait] = {
    "space-marines": lambda hooks: replace(hooks, boarding_bonus=2),
    "chaos": lambda hooks: replace(hooks, boarding_bonus=1),
    "eldar": _eldar,
    "dark-eldar": _dark_eldar,
    "ork": lambda hooks: replace(hooks, boarding_bonus=1, torpedo_bomber_rule="FLT-146"),
    "tyranid": _tyranid,
    "necron": lambda hooks: replace(hooks, attacks_own_hulks=True, spared_by_pulse=True),
}

_EQUIPMENT: dict[ShipTrait, Trait] = {
    "holofield": lambda hooks: replace(hooks, holofield=True),
    "spores": lambda hooks: replace(hooks, spores=True),
    "many_orders": lambda hooks: replace(hooks, many_orders=True),
    "no_run_up": lambda hooks: replace(hooks, no_run_up="FLT-19"),
    "space_hulk": lambda hooks: replace(hooks, no_run_up="FLT-19"),
    "shot_as_defence": lambda hooks: replace(hooks, shot_as_defence="FLT-105"),
    "battle_barge": lambda hooks: _forbid(hooks, heading="FLT-113"),
    "power_ram": lambda hooks: replace(hooks, ram_damage=1),
    "mark_of_khorne": lambda hooks: replace(hooks, boarding_factor=2),
    "mark_of_nurgle": lambda hooks: replace(hooks, unboardable="FLT-73"),
    "mark_of_slaanesh": lambda hooks: replace(hooks, saps_leadership="FLT-38"),
    "mark_of_tzeentch": lambda hooks: replace(hooks, extra_rerolls=1),
}


@cache
def ship_hooks(faction: Faction | None, equipment: tuple[ShipTrait, ...], has_sails: bool) -> Hooks:
    hooks = Hooks()
    for trait in (_FACTIONS.get(faction), _sails if has_sails else None, *map(_EQUIPMENT.get, equipment)):
        hooks = trait(hooks) if trait else hooks
    return hooks


@dataclass(frozen=True)
class WeaponHooks:
    rule: str = ""
    treats_as_closing: str = ""
    ignores_holofield_shift: bool = False
    bursts: int = 1
    """How many hits one die may score by rolling again."""
    bypasses_shields: bool = False
    pierces_on: int = 7
    """From this face up, only Brace can stop a hit."""


_WEAPONS: dict[WeaponTrait, Callable[[WeaponHooks], WeaponHooks]] = {
    "pulsar": lambda hooks: replace(hooks, rule="FLT-B58", bursts=3),
    "bio_plasma": lambda hooks: replace(hooks, rule="FLT-B58", bypasses_shields=True),
    "lightning_arc": lambda hooks: replace(
        hooks, rule="FLT-B58", treats_as_closing="FLT-138", ignores_holofield_shift=True
    ),
    "particle_whip": lambda hooks: replace(hooks, rule="FLT-135", pierces_on=6),
    "warp": lambda hooks: replace(hooks, rule="FLT-116", pierces_on=1),
}


@cache
def weapon_hooks(traits: tuple[WeaponTrait, ...]) -> WeaponHooks:
    hooks = WeaponHooks()
    for trait in traits:
        hooks = _WEAPONS[trait](hooks) if trait in _WEAPONS else hooks
    return hooks


class Role(NamedTuple):
    """What a kind of attack craft can do. `bombs` is the size of the die that counts its attacks."""

    fights: bool = False
    bombs: int = 0
    raids: bool = False
    raid_bonus: int = 0


ROLES: dict[CraftKind, Role] = {
    "fighters": Role(fights=True),
    "bombers": Role(bombs=6),
    "boats": Role(raids=True),
    "torpedo-bombers": Role(),
    "mines": Role(),
    "thunderhawks": Role(fights=True, raids=True, raid_bonus=1),
    "fighta-bommas": Role(fights=True, bombs=3),
}
