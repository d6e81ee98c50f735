"""The arithmetic behind an event, a step a line."""

from msgspec.structs import asdict

from domain.event import Event
from domain.imperium.events import combat, economy, pieces, travel
from domain.language import Lang, Phrase
from projections.imperium.wording.template import fill

_STEPS = {
    "attack.resolved": (
        Phrase(
            "The order is line {rank.line} of receipt {rank.receipt}.{target_rank:? {target} last moved "
            "under line {target_rank.line} of receipt {target_rank.receipt}.}",
            "L'ordre est la ligne {rank.line} du reçu {rank.receipt}.{target_rank:? Le dernier mouvement "
            "{target:de} vient de la ligne {target_rank.line} du reçu {target_rank.receipt}.}",
        ),
        Phrase(
            "Distance from {at} to {target_at}: {distance} UDS{distance:!, which counts as 1}; range "
            "{weapons}.",
            "Distance {at:de} à {target_at} : {distance} UDS{distance:!, comptée comme 1} ; portée "
            "{weapons}.",
        ),
        Phrase(
            "Attack dice: weapons {weapons} - distance {counted} + 1{attack_help} = {attack_dice}.",
            "Dés d'attaque : armement {weapons} - distance {counted} + 1{attack_help} = {attack_dice}.",
        ),
        Phrase(
            "Faces {attack_faces}: {hits:hit/hits} on 4 or more.",
            "Dés {attack_faces} : {hits:touche/touches} à 4 ou plus.",
        ),
        Phrase(
            "Defence dice: shield or defence {shield} + distance {counted} - 1{defence_help} = "
            "{defence_dice}.",
            "Dés de défense : bouclier ou défense {shield} + distance {counted} - 1{defence_help} = "
            "{defence_dice}.",
        ),
        Phrase(
            "{defence_faces:?Faces {defence_faces}: {saves:save/saves} on 4 or more.}",
            "{defence_faces:?Dés {defence_faces} : {saves:parade/parades} à 4 ou plus.}",
        ),
        Phrase(
            "Damage: {hits} × {weapons} - {saves} × {shield} = {balance}{damage:!, so none}.",
            "Dégâts : {hits} × {weapons} - {saves} × {shield} = {balance}{damage:!, donc aucun}.",
        ),
        Phrase(
            "Hull of {target}: from {hull_before} to {hull}.",
            "Coque {target:de} : de {hull_before} à {hull}.",
        ),
    ),
    "collision.resolved": (
        Phrase(
            "Impact: the {head_on:?sum of}{head_on:!difference between} the speeds {rammer.speed} and "
            "{target.speed} = {impact}.",
            "Impact : {head_on:?somme des}{head_on:!écart entre les} vitesses {rammer.speed} et "
            "{target.speed} = {impact}.",
        ),
        Phrase(
            "{target.piece}: impact {impact} + other hull {rammer.hull_before} - shield {target.shield} "
            "gives {target.damage} damage; hull from {target.hull_before} to {target.hull}.",
            "{target.piece} : impact {impact} + coque adverse {rammer.hull_before} - bouclier "
            "{target.shield}, soit {target.damage:dégât/dégâts} ; coque de {target.hull_before} à "
            "{target.hull}.",
        ),
        Phrase(
            "{rammer.piece}: impact {impact} + other hull {target.hull_before} - shield {rammer.shield} "
            "gives {rammer.damage} damage; hull from {rammer.hull_before} to {rammer.hull}.",
            "{rammer.piece} : impact {impact} + coque adverse {target.hull_before} - bouclier "
            "{rammer.shield}, soit {rammer.damage:dégât/dégâts} ; coque de {rammer.hull_before} à "
            "{rammer.hull}.",
        ),
    ),
    "wind.met": (
        Phrase(
            "Flight score: crew {crew} - wind {force} = {flight_score}.",
            "Score de vol : équipage {crew} - vent {force} = {flight_score}.",
        ),
        Phrase(
            "Surcharge: {against:?wind {force}}{against:!half the wind {half}} - flight score "
            "{flight_score}, at least 0: {surcharge}.",
            "Surcoût : {against:?vent {force}}{against:!moitié du vent {half}} - score de vol "
            "{flight_score}, 0 au moins : {surcharge}.",
        ),
        Phrase(
            "Fuel for {distance} UDS{against:?, at double cost and with the surcharge}: {cost}, from a tank "
            "of {fuel}.",
            "Carburant pour {distance} UDS{against:?, au double et avec le surcoût} : {cost}, sur un "
            "réservoir de {fuel}.",
        ),
    ),
    "warp.tested": (
        Phrase(
            "The jump fails on {limit} or less (1 + lasting mishaps); the die shows {roll}.",
            "Le saut échoue sur {limit} ou moins (1 + avaries durables) ; le dé donne {roll}.",
        ),
    ),
    "evasion.tested": (
        Phrase(
            "Dodging takes {needed} or more; the die shows {roll}.",
            "L'esquive demande {needed} ou plus ; le dé donne {roll}.",
        ),
    ),
    "destruction.tested": (
        Phrase(
            "One die for each point of the full hull: {faces}. Any at or under weapons {weapons} destroys.",
            "Un dé par point de la coque totale : {faces}. Tout dé au plus égal à l'armement {weapons} "
            "détruit.",
        ),
    ),
    "mishap.suffered": (
        Phrase(
            "{roll:?Die {roll} + {source} {modifier} = {total}.}{roll:!Damage {modifier}, for a full hull "
            "of {full_hull}: 1 shakes, a third harms the engine, half the shield, three quarters the "
            "steering.}",
            "{roll:?Dé {roll} + {source} {modifier} = {total}.}{roll:!Dégâts {modifier}, pour une coque "
            "totale de {full_hull} : 1 secoue, un tiers atteint le moteur, la moitié le bouclier, les trois "
            "quarts le pilotage.}",
        ),
        Phrase("Effects: {effects:word mishap}.", "Effets : {effects:word mishap}."),
    ),
    "ship.lost": (
        Phrase(
            "Distance to {black_hole}: {distance} UDS, within its radius of {radius}.",
            "Distance à {black_hole} : {distance} UDS, dans son rayon de {radius}.",
        ),
    ),
    "output.yielded": (
        Phrase(
            "Level {level}, working at {working_level}: {amount:of good}.",
            "Niveau {level}, niveau effectif {working_level} : {amount:of good}.",
        ),
        Phrase(
            "Storage {storage}: {amount} produced - {lost} lost = {kept} kept.",
            "Stockage {storage} : production {amount} - perte {lost} = {kept} en réserve.",
        ),
    ),
    "building.raised": (
        Phrase(
            "Level {level} costs {cost} each of ceramite, gold and adamantium.",
            "Le niveau {level} coûte {cost} en céramite, autant en or et autant en adamantium.",
        ),
    ),
    "goods.traded": (
        Phrase("{quantity} × {price} = {total:of wealth}.", "{quantity} × {price} = {total:of wealth}."),
    ),
    "repair.worked": (
        Phrase(
            "Base {base} + place {bonus} + teams {teams} + supporters {helpers} = {total} at most.",
            "Base {base} + lieu {bonus} + équipes {teams} + soutiens {helpers} = {total} au plus.",
        ),
        Phrase(
            "With {damage} to mend and {ceramite} ceramite in stock: {mended}.",
            "Avec {damage} à réparer et {ceramite} céramite en stock : {mended}.",
        ),
    ),
}
_SERVED = Phrase(
    "Served before: {draw.piece} ({draw.owner}, receipt {draw.rank.receipt}, line {draw.rank.line}) took "
    "{draw.granted}.",
    "Servi avant : {draw.piece} ({draw.owner}, reçu {draw.rank.receipt}, ligne {draw.rank.line}) a pris "
    "{draw.granted}.",
)
_SOURCES = {"travel": Phrase("wind", "vent"), "combat": Phrase("damage", "dégâts")}


def working(event: Event, lang: Lang) -> list[str]:
    if isinstance(event, economy.EnergyDrawn):
        return [fill(_SERVED, lang, {"draw": draw}) for draw in event.ahead]
    values = asdict(event) | _figures(event)
    return [line for step in _STEPS.get(event.topic, ()) if (line := fill(step, lang, values))]


def _faces(faces: tuple[int, ...]) -> str:
    return " ".join(map(str, faces))


def _figures(event: Event) -> dict[str, object]:
    match event:
        case combat.AttackResolved():
            return {
                "counted": max(1, event.distance),
                "balance": event.hits * event.weapons - event.saves * event.shield,
                "attack_faces": _faces(event.attack_faces),
                "defence_faces": _faces(event.defence_faces),
                "attack_help": "".join(f" + {back.dice} ({back.piece})" for back in event.attack_support),
                "defence_help": "".join(f" + {back.dice} ({back.piece})" for back in event.defence_support),
            }
        case combat.DestructionTested():
            return {"faces": _faces(event.faces)}
        case combat.MishapSuffered():
            return {"total": event.roll + event.modifier, "source": _SOURCES.get(event.table)}
        case travel.WindMet():
            return {"against": event.outcome in ("sunward", "stalled"), "half": event.force // 2}
        case economy.OutputYielded():
            return {"kept": event.amount - event.lost}
        case economy.GoodsTraded():
            return {"quantity": abs(event.amount), "total": abs(event.amount) * event.price}
        case pieces.RepairWorked():
            return {"total": event.base + event.bonus + event.teams + event.helpers}
    return {}
