"""The arithmetic behind an event, a step a line."""

from collections.abc import Iterator

from domain.event import Event
from domain.fleet.events import boarding, command, fire, flow, harm, motion, ordnance
from domain.fleet.events.base import FleetEvent, Modifier, total
from domain.language import Lang
from domain.language import Phrase as P
from projections.fleet.phrasing import both
from projections.fleet.rule_texts import RULES

_TITLES = {rule.id: rule.title for rule in RULES}
_ROLL = P("Dice, needing {needs}+: {dice}; {hits:hit}", "Dés, à {needs}+ : {dice} ; {hits:hit}")
_NO_FAQ = P(
    "FAQ: no entry alters this volley; FLT-23, FLT-28, FLT-29 and FLT-30 do not apply",
    "FAQ : aucun point ne modifie cette bordée ; FLT-23, FLT-28, FLT-29 et FLT-30 ne s'appliquent pas",
)
_NO_FAQ_FOR_LANCES = P("FAQ: no entry alters this volley", "FAQ : aucun point ne modifie cette bordée")
_NONE = P("none", "aucun")


def working(event: Event, lang: Lang) -> list[str]:
    if not isinstance(event, FleetEvent):
        return []
    steps = [*_attack_steps(event), *_other_steps(event)]
    cited = [event.rule, *event.supporting] if steps or event.supporting else []
    if isinstance(event, fire.VolleyFired):
        cited += [rule for p in event.pools for rule in (*p.halved_by, *(shift.rule for shift in p.shifts))]
    for rule in dict.fromkeys(cited):
        source = P("Rule", "Règle") if "-B" in rule else P("FAQ entry", "Point de la FAQ")
        line = P("{source} {rule}: {title}", "{source} {rule} : {title}")
        steps.append(both(line, source=source, rule=rule, title=_TITLES[rule]))
    if isinstance(event, fire.VolleyFired) and all("-B" in rule for rule in cited):
        steps.append(_NO_FAQ if any(pool.column for pool in event.pools) else _NO_FAQ_FOR_LANCES)
    return [step.say(lang) for step in steps]


def _modifiers(modifiers: tuple[Modifier, ...]) -> list[P] | P:
    each = P("{m.amount:+} {m.why:modifier} ({m.rule})", "{m.amount:+} {m.why:modifier} ({m.rule})")
    return [both(each, m=modifier) for modifier in modifiers] or _NONE


def _pool_steps(pool: fire.Pool) -> Iterator[P]:
    weapons = [f"{use.ship} {use.weapon} {use.strength}" for use in pool.weapons]
    kind = "Batteries" if pool.kind == "battery" else "Lances"
    yield both(P("{kind}: {weapons}", "{kind} : {weapons}"), kind=kind, weapons=weapons)
    yield both(
        P(
            "Arc: {p.arc:arc}; range to {p.aimed_at}: {p.range:cm}",
            "Arc : {p.arc:arc} ; portée jusqu'à {p.aimed_at} : {p.range:cm}",
        ),
        p=pool,
    )
    if pool.halved_by:
        yield both(
            P("Halved ({p.halved_by}): {p.strength}", "Divisé par deux ({p.halved_by}) : {p.strength}"),
            p=pool,
        )
    if pool.kind == "battery":
        yield from _column_steps(pool)
    else:
        yield both(P("Strength {p.strength}: {p.dice:die}", "Force {p.strength} : {p.dice:die}"), p=pool)
    if pool.facing and pool.kind == "battery":
        yield both(P("Armour ({p.facing:arc}): {p.needs}+", "Blindage ({p.facing:arc}) : {p.needs}+"), p=pool)
    if pool.rolled != pool.faces:
        first = P("First throw, before re-rolls: {p.rolled}", "Premier jet, avant les relances : {p.rolled}")
        yield both(first, p=pool)
    if pool.faces:
        yield both(_ROLL, needs=pool.needs, dice=pool.faces, hits=pool.hits)


def _column_steps(pool: fire.Pool) -> Iterator[P]:
    aspect = P(
        "Target seen {p.aspect:aspect}: column {p.base_column}",
        "Cible vue {p.aspect:aspect} : colonne {p.base_column}",
    )
    yield both(aspect, p=pool)
    left, right = P("left", "à gauche"), P("right", "à droite")
    each = P("{size} {way}, {m.why:modifier} ({m.rule})", "{size} {way}, {m.why:modifier} ({m.rule})")
    shifts = [both(each, m=m, size=abs(m.amount), way=left if m.amount < 0 else right) for m in pool.shifts]
    listed = P(*("; ".join(texts) for texts in zip(*shifts, strict=True))) if shifts else _NONE
    yield both(P("Column shifts: {shifts}", "Décalages de colonne : {shifts}"), shifts=listed)
    yield both(
        P(
            "Firepower {p.strength} in column {p.column}: {p.dice:die}",
            "Puissance de feu {p.strength} en colonne {p.column} : {p.dice:die}",
        ),
        p=pool,
    )


def _attack_steps(event: FleetEvent) -> Iterator[P]:
    match event:
        case fire.VolleyFired():
            for pool in event.pools:
                yield from _pool_steps(pool)
        case fire.AttackRolled() if event.needs and event.dice:
            if event.facing:
                yield both(P("Face struck: {e.facing:arc}", "Face touchée : {e.facing:arc}"), e=event)
            yield both(_ROLL, needs=event.needs, dice=event.dice, hits=event.hits)
        case fire.NovaFired():
            yield both(P("Aimed at {e.aim}, {e.range:cm} away", "Visée en {e.aim}, à {e.range:cm}"), e=event)
            if event.direction is not None:
                strayed = P(
                    "Scatter: {e.scatter:cm} toward {e.direction:deg}",
                    "Dispersion : {e.scatter:cm} au cap {e.direction:deg}",
                )
                yield both(strayed, e=event)
            yield both(
                P("Under the template: {names}", "Sous le gabarit : {names}"), names=event.touched or _NONE
            )
        case motion.RamStruck():
            yield both(_ROLL, needs=event.needs, dice=event.dice, hits=event.hits - event.bonus)
            if event.bonus:
                yield both(P("Power ram: +{e.bonus}", "Éperon énergétique : +{e.bonus}"), e=event)
            back = both(_ROLL, needs=event.return_needs, dice=event.return_dice, hits=event.return_hits)
            yield both(P("In return. {roll}", "En retour. {roll}"), roll=back)
        case ordnance.TurretsFired():
            scores = P(
                "Dice: {e.dice}; scores needed: {e.needs}; {e.hits:hit}",
                "Dés : {e.dice} ; résultats requis : {e.needs} ; {e.hits:hit}",
            )
            yield both(scores, e=event)
            if event.lenders:
                yield both(P("One die each from {e.lenders}", "Un dé chacun de {e.lenders}"), e=event)
        case ordnance.BombRunMade():
            run = P(
                "Dice {e.rolls}, each less {e.turrets} for turrets, plus {e.escort} for fighters: "
                "{e.attacks:attack}",
                "Dés {e.rolls}, chacun moins {e.turrets} pour les tourelles, "
                "plus {e.escort} pour les chasseurs : {e.attacks:attack}",
            )
            yield both(run, e=event)


def _other_steps(event: FleetEvent) -> Iterator[P]:
    match event:
        case command.LeadershipTested() if event.dice:
            rating = P(
                "Leadership {e.leadership}; modifiers: {changes}",
                "Commandement {e.leadership} ; modificateurs : {changes}",
            )
            yield both(rating, e=event, changes=_modifiers(event.modifiers))
            thrown = P(
                "Dice {e.dice} make {sum}, and {e.needed} or less passes",
                "Les dés {e.dice} font {sum}, pour {e.needed} au plus",
            )
            yield both(thrown, e=event, sum=sum(event.dice))
        case harm.HitsStopped() if event.dice:
            yield both(
                P("Saves, needing {e.needs}+: {e.dice}", "Sauvegardes, à {e.needs}+ : {e.dice}"), e=event
            )
        case harm.RepairsMade() if event.dice:
            yield both(P("Dice, needing 6: {e.dice}", "Dés, à 6 : {e.dice}"), e=event)
        case boarding.RaidMade() if event.roll:
            yield both(
                P("Die {e.roll}{e.bonus:+}, needing {e.needs}+", "Dé {e.roll}{e.bonus:+}, à {e.needs}+"),
                e=event,
            )
        case boarding.BoardingFought():
            side = P(
                "{p.ships}: boarding value {p.value}; dice {p.dice}; "
                "modifiers {sum:+}: {changes}; score {p.score}",
                "{p.ships} : valeur d'abordage {p.value} ; dés {p.dice} ; "
                "modificateurs {sum:+} : {changes} ; total {p.score}",
            )
            for party in (event.attackers, event.defender):
                yield both(side, p=party, sum=total(party.modifiers), changes=_modifiers(party.modifiers))
        case ordnance.MinefieldSearched():
            yield both(
                P("Die {e.roll}{e.modifier:+}, needing 5+", "Dé {e.roll}{e.modifier:+}, à 5+"), e=event
            )
        case motion.ShipMoved() if event.distance:
            yield both(P("Path: {e.path}", "Trajet : {e.path}"), e=event)
        case flow.BattleScored():
            award = P(
                "{a.owner} scores {a.points} for {a.unit}, worth {a.value}: {a.why:status} ({a.rule})",
                "{a.owner} marque {a.points} pour {a.unit}, qui vaut {a.value} : {a.why:status} ({a.rule})",
            )
            yield from (both(award, a=each) for each in event.awards)
            if event.renown:
                yield both(
                    P("Renown for {e.holder}: {e.renown}", "Renom pour {e.holder} : {e.renown}"), e=event
                )
