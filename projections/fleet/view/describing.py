"""Ships, ordnance and the turn in a few lines, for the map and for queries."""

from domain.fleet.model.battle import Battle
from domain.fleet.model.pieces import Ordnance, Ship
from domain.fleet.model.profiles import Weapon
from domain.fleet.rules.leadership.checks import leadership
from domain.fleet.rules.shooting.blast import shields_up
from domain.fleet.state import State
from domain.language import Lang, capitalised
from domain.language import Phrase as P
from projections.fleet.phrasing import craft_list, say, word
from projections.fleet.words.prompts import question

_NAME = P(
    "{s.id}: {s.profile.name}, {s.profile.type:thing} of {s.owner}, {s.profile.points:point}",
    "{s.id} : {s.profile.name}, {s.profile.type:thing} de {s.owner}, {s.profile.points:point}",
)
_PLACE = P("At {s.at}, heading {s.heading:deg}", "En {s.at}, cap {s.heading:deg}")
_FIGURES = P(
    "Hits {s.hits}/{s.profile.hits}, shields {up}/{s.shields}, turrets {s.turrets}, Ld {ld}",
    "Structure {s.hits}/{s.profile.hits}, boucliers {up}/{s.shields}, tourelles {s.turrets}, Cd {ld}",
)
_BUILD = P(
    "Speed {speed} cm, turn {turn}°, armour {a.front}+ front, {a.sides}+ sides, {a.rear}+ rear",
    "Vitesse {speed} cm, virage {turn}°, blindage {a.front}+ proue, {a.sides}+ flancs, {a.rear}+ poupe",
)
_WEAPON = P("{w.id}: {w.kind:thing} {strength}", "{w.id} : {w.kind:thing} {strength}")
_REACH = P(", {reach:number} cm, {w.arcs:arc}", ", {reach:number} cm, {w.arcs:arc}")
_EMPTY = P(" (empty)", " (vide)")
_SALVO = P(
    "{m.id}: {m.kind:thing} of {m.owner}, strength {m.strength}, heading {m.heading:deg}",
    "{m.id} : {m.kind:thing} de {m.owner}, force {m.strength}, cap {m.heading:deg}",
)
_WAVE = P("{m.id}: {load} of {m.owner}", "{m.id} : {load} de {m.owner}")
_FLIGHT = P("At {m.at}, speed {m.speed:cm}", "En {m.at}, vitesse {m.speed:cm}")
_SCREEN = P("Screens {m.screening}", "Fait écran à {m.screening}")
_TURN = P(
    "Turn {b.turn}{limit}, {b.acting}: {b.step:step}", "Tour {b.turn}{limit}, {b.acting} : {b.step:step}"
)
_DEPLOYING = P("Deployment: {count} to place", "Déploiement : {count} à placer")
_RADIATION = P("Radiation: Ld -{b.radiation}", "Radiations : Cd -{b.radiation}")


def condition(ship: Ship, lang: Lang) -> str:
    """All that is out of the ordinary about a ship, or "in action"."""
    if ship.status != "active":
        return word("status", ship.status, lang)
    states = {"crippled": ship.crippled, "standby": ship.standby, "spectral": ship.spectral}
    notes = [word("status", state, lang) for state, holds in states.items() if holds]
    notes += [word("order", order, lang) for order in ship.orders]
    notes += [f"{word('effect', line.effect, lang)} ({line.roll})" for line in ship.criticals]
    return ", ".join(notes) or word("status", "active", lang)


def current_leadership(battle: Battle, ship: Ship) -> int | str:
    return leadership(battle, [ship]) if ship.has_leadership and ship.leadership else "-"


def ship_lines(battle: Battle, ship: Ship, lang: Lang) -> list[str]:
    lines = [say(_NAME, lang, s=ship), capitalised(condition(ship, lang))]
    if ship.working or ship.hulk:
        lines.append(say(_PLACE, lang, s=ship))
    if ship.working:
        lines.append(
            say(_FIGURES, lang, s=ship, up=shields_up(battle, ship), ld=current_leadership(battle, ship))
        )
    if ship.working or ship.status == "undeployed":
        profile, sails = ship.profile, ship.profile.sails
        speeds = (sails.ahead, sails.astern, sails.abeam) if sails else (profile.speed,)
        speed = "/".join(f"{speed:g}" for speed in speeds)
        lines.append(say(_BUILD, lang, speed=speed, turn=f"{profile.turn:g}", a=profile.armour))
        lines += [_weapon_line(ship, weapon, lang) for weapon in profile.weapons]
    return lines


def _weapon_line(ship: Ship, weapon: Weapon, lang: Lang) -> str:
    strength = "+".join(str(part) for part in (weapon.roll, weapon.strength) if part)
    line = say(_WEAPON, lang, w=weapon, strength=strength)
    if weapon.kind == "bays":
        line += f" ({', '.join(word('thing', craft.kind, lang) for craft in ship.profile.craft)})"
    elif weapon.range:
        line += say(_REACH, lang, w=weapon, reach=f"{weapon.range:g}")
    return line + (_EMPTY.say(lang) if weapon.kind in ship.empty else "")


def ordnance_lines(marker: Ordnance, lang: Lang) -> list[str]:
    load = craft_list(marker.craft) or word("thing", marker.kind, lang)
    phrases = [_SALVO if marker.salvo else _WAVE, _FLIGHT] + [_SCREEN] * bool(marker.screening)
    return [say(phrase, lang, m=marker, load=load) for phrase in phrases]


def status_lines(state: State, lang: Lang) -> list[str]:
    battle = state.battle
    if battle.step == "deployment":
        count = sum(ship.status == "undeployed" for ship in battle.ships.values())
        lines = [say(_DEPLOYING, lang, count=count)]
    else:
        lines = [say(_TURN, lang, b=battle, limit=f"/{battle.options.turns}" if battle.options.turns else "")]
    if battle.radiation:
        lines.append(say(_RADIATION, lang, b=battle))
    return lines + ([question(state.prompt, lang)] if state.prompt else [])
