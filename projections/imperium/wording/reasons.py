"""Why the rules refuse a line, or ignore or hold an order."""

from domain.event import Details
from domain.language import Lang, Phrase, capitalised
from projections.imperium.wording.syntax import MODELS, UNREADABLE
from projections.imperium.wording.template import fill
from projections.times import local_time

_TIMES = ("closed_at", "deadline", "received")

CLAUSES = {
    "game_ended": Phrase("the game has ended", "la partie est terminée"),
    "cycle_closed": Phrase(
        "cycle {asked} {closed_at:?closed at {closed_at}}{closed_at:!is closed}, and this came at "
        "{received}; the open cycle is {open}",
        "le cycle {asked} {closed_at:?a été clos le {closed_at}}{closed_at:!est clos}, et cette ligne est "
        "arrivée le {received} ; le cycle en cours est le {open}",
    ),
    "too_late": Phrase(
        "orders for cycle {asked} closed at {deadline}, and this came at {received}; send it for a later "
        "cycle",
        "les ordres du cycle {asked} étaient attendus avant le {deadline}, et celui-ci est arrivé le "
        "{received} ; envoyez-le pour un cycle suivant",
    ),
    "too_far_ahead": Phrase(
        "cycle {asked} is too far ahead: {limit} is the last",
        "le cycle {asked} est trop lointain : {limit} est le dernier",
    ),
    "fourth_order": Phrase(
        "{piece} already has three orders for cycle {asked}; to replace them, first write {asked} CANCEL "
        "{piece}",
        "{piece} a déjà trois ordres pour le cycle {asked} ; pour les remplacer, écrivez d'abord {asked} "
        "ANNULER {piece}",
    ),
    "too_many_waiting": Phrase(
        "you already have {limit} orders waiting; cancel some first",
        "vous avez déjà {limit} ordres en attente ; annulez-en d'abord",
    ),
    "wrong_piece": Phrase(
        "{piece} ({kind:word}) cannot take this order: {form:word form}",
        "{piece} ({kind:word}) ne peut pas recevoir cet ordre : {form:word form}",
    ),
    "wrong_target": Phrase(
        "{target} ({kind:word}) cannot be the object of this order: {form:word form}",
        "{target} ({kind:word}) ne peut pas faire l'objet de cet ordre : {form:word form}",
    ),
    "wrong_nature": Phrase(
        "{piece} ({kind:word}) cannot have this: {nature:word}",
        "{piece} ({kind:word}) ne peut pas recevoir ceci : {nature:word}",
    ),
    "wrong_place": Phrase(
        "{piece} ({kind:word}) cannot be {place:at}",
        "{piece} ({kind:word}) ne peut pas se trouver {place:at}",
    ),
    "own_target": Phrase("{piece} cannot be its own target", "{piece} ne peut pas se prendre pour cible"),
    "to_oneself": Phrase(
        "{owner} would be both giver and taker; name another owner",
        "{owner} serait à la fois donneur et receveur ; nommez un autre propriétaire",
    ),
    "not_traded": Phrase(
        "the market has no price for {good:word}", "le marché n'a pas de cours pour ce bien : {good:word}"
    ),
    "same_ends": Phrase(
        "a patrol needs two different places, and both are {place}",
        "une patrouille relie deux lieux différents, or les deux sont {place}",
    ),
    "name_taken": Phrase(
        "the name {name} is taken; choose another", "le nom {name} est déjà pris ; choisissez-en un autre"
    ),
    "over_limit": Phrase(
        "the figure for {field:word} must be from {least} to {most}, not {value}",
        "il faut une valeur de {least} à {most} ({field:word}), et non {value}",
    ),
    "unknown_receipt": Phrase(
        "no recent transmission of a player has the receipt {receipt}",
        "aucune transmission récente d'un joueur ne porte le reçu {receipt}",
    ),
    "nothing_waiting": Phrase(
        "no order of transmission {receipt} is still waiting",
        "aucun ordre de la transmission {receipt} n'est encore en attente",
    ),
    "bad_track": Phrase(
        "a comet flies through space, and {place} is on the ground",
        "une comète traverse l'espace, or {place} est au sol",
    ),
    "piece_gone": Phrase("{piece} is no longer in play", "{piece} n'est plus en jeu"),
    "changed_hands": Phrase("{piece} has changed hands", "{piece} a changé de propriétaire"),
    "is_wreck": Phrase("{piece} is a wreck", "{piece} est une épave"),
    "no_crew": Phrase("{piece} has no crew", "{piece} n'a plus d'équipage"),
    "is_aboard": Phrase("{piece} is aboard {carrier}", "{piece} est à bord {carrier:de}"),
    "not_built": Phrase("{piece} is still only a deed", "{piece} n'est encore qu'un acte de propriété"),
    "not_at": Phrase(
        "{piece} is {actual:at}, not {stated:at}", "{piece} est {actual:at}, et non {stated:at}"
    ),
    "short_of": Phrase(
        "it takes {needed:of good}, with {held:?only {held}}{held:!none} to hand",
        "il faut {needed:of good}, et {held:?il n'y en a que {held}}{held:!il n'y en a pas}",
    ),
    "no_actions_left": Phrase("{piece} has used its three actions", "{piece} a épuisé ses trois actions"),
    "share_spent": Phrase(
        "its owner's orders have used the {limit} steps of work that each owner has in a cycle",
        "les ordres de son propriétaire ont épuisé les {limit} unités de calcul de chacun pour un cycle",
    ),
    "no_moves_left": Phrase(
        "{piece} can make only {limit:move/moves} a cycle",
        "{piece} ne peut faire que {limit:mouvement/mouvements} par cycle",
    ),
    "patrol_unfinished": Phrase(
        "{piece} must first reach {goal}, the end of its patrol",
        "{piece} doit d'abord atteindre {goal}, au bout de sa patrouille",
    ),
    "immobile": Phrase(
        "{piece} cannot move until it is repaired", "{piece} ne peut plus bouger avant réparation"
    ),
    "shaken": Phrase(
        "{piece} is shaken, and cannot move again this cycle",
        "l'équipage {piece:de} est secoué : plus de mouvement avant le prochain cycle",
    ),
    "pinned": Phrase(
        "{piece} has been fired on, and cannot move this cycle",
        "{piece} a essuyé un tir et ne peut plus bouger de tout le cycle",
    ),
    "wind_too_strong": Phrase(
        "a wind of force {force} is too much for {piece}, with a crew of {crew}",
        "un vent de force {force} est trop violent pour {piece} et son équipage de {crew}",
    ),
    "no_fuel": Phrase(
        "{piece} is out of fuel {at:at}: it needs {needed} and has {fuel}",
        "{piece} est en panne sèche {at:at} : il lui faut {needed} de carburant et il en reste {fuel}",
    ),
    "stalled": Phrase(
        "{piece} stalls against the wind {at:at}: the move costs {needed} fuel and it has {fuel}",
        "{piece} cale face au vent {at:at} : le mouvement coûte {needed} de carburant et il en reste {fuel}",
    ),
    "landing_failed": Phrase(
        "landing on or leaving {body} costs {needed} fuel, and {piece} has {fuel}",
        "se poser sur {body} ou en décoller coûte {needed} de carburant, et {piece} en a {fuel}",
    ),
    "blocked": Phrase("{place} is blocked terrain", "le terrain est infranchissable {place:at}"),
    "no_way": Phrase("there is no way from {start} to {goal}", "aucun chemin ne mène {start:de} à {goal}"),
    "off_rails": Phrase(
        "no rails lead from {start} to {goal}", "aucune voie ferrée ne mène {start:de} à {goal}"
    ),
    "cannot_drive": Phrase(
        "{piece} cannot drive to {goal}: it must go up to orbit first",
        "{piece} ne peut pas rouler jusqu'à {goal} : il faut passer par l'orbite",
    ),
    "needs_port": Phrase(
        "{piece} is too large to land {goal:at}: it needs the spaceport or a station",
        "{piece} ne peut pas se poser {goal:at} : sa taille exige le spatioport ou une station",
    ),
    "body_destroyed": Phrase("{body} has been destroyed", "{body} n'existe plus"),
    "too_few_tugs": Phrase(
        "towing {piece} takes supporters with {needed} hull between them, and they have {hulls}",
        "remorquer {piece} demande des soutiens totalisant {needed} de coque, et ils en ont {hulls}",
    ),
    "not_in_space": Phrase(
        "{piece} is on the ground {at:at}, and must take off first",
        "{piece} est au sol {at:at} et doit d'abord décoller",
    ),
    "shield_down": Phrase(
        "{piece} cannot enter the warp with its shield down",
        "{piece} ne peut pas entrer dans le Warp sans bouclier",
    ),
    "bad_steering": Phrase("{piece} steers too badly to ram", "{piece} gouverne trop mal pour éperonner"),
    "target_gone": Phrase("{target} is no longer in play", "{target} n'est plus en jeu"),
    "target_not_at": Phrase(
        "{target} is {actual:at}, not {stated:at}", "{target} est {actual:at}, et non {stated:at}"
    ),
    "target_not_seen": Phrase(
        "{target} is not to be seen {stated:at}", "{target} est introuvable {stated:at}"
    ),
    "no_target": Phrase("there is nothing to attack {place:at}", "il n'y a rien à attaquer {place:at}"),
    "other_board": Phrase(
        "{at} and {target_at} are not on the same board",
        "{at} et {target_at} ne sont pas sur le même tableau",
    ),
    "out_of_range": Phrase(
        "{target} is {distance} UDS away, and the range is {range}",
        "{target} est à {distance} UDS, pour une portée de {range}",
    ),
    "out_of_reach": Phrase(
        "{target} is {distance:?{distance} UDS away}{distance:!out of reach}, and one move covers {speed}",
        "{target} est {distance:?à {distance} UDS}{distance:!hors d'atteinte}, et un mouvement en couvre "
        "{speed}",
    ),
    "edge_of_subsoil": Phrase(
        "the subsoil goes no farther {direction:word} from {cell}",
        "depuis {cell}, le sous-sol ne va pas plus loin vers {direction:word}",
    ),
    "hold_full": Phrase(
        "the hold of {piece} is full ({hold} USS)", "la soute {piece:de} est pleine ({hold} USS)"
    ),
    "no_mine": Phrase(
        "{mine:?{mine} is not}{mine:!the drill no longer has} a standing mine of yours on the main planet",
        "{mine:?{mine} n'est pas}{mine:!la foreuse n'a plus} une de vos mines en état sur la planète "
        "principale",
    ),
    "mine_has_drill": Phrase(
        "{mine} already has a drill{drill:?, {drill}}", "{mine} a déjà une foreuse{drill:?, {drill}}"
    ),
    "nowhere_to_load": Phrase(
        "you have {good:?no {good:word}}{good:!nothing} to load {at:at}",
        "vous n'avez rien à charger {at:at}{good:? ({good:word})}",
    ),
    "nothing_aboard": Phrase(
        "{piece} carries {good:?no {good:word}}{good:!nothing}",
        "{piece} n'a rien à décharger{good:? ({good:word})}",
    ),
    "cannot_unload": Phrase(
        "nothing {at:at} can take {good:?{good:word}}{good:!this cargo}",
        "rien {at:at} ne peut recevoir cette cargaison{good:? ({good:word})}",
    ),
    "no_room": Phrase(
        "{building} has room for only {limit:of good}", "{building} n'a de place que pour {limit:of good}"
    ),
    "wrong_good": Phrase(
        "{piece} makes {makes:word}, not {asked:word}",
        "{piece} ne produit qu'un bien ({makes:word}), et pas celui-ci ({asked:word})",
    ),
    "riot": Phrase(
        "{piece} is rioting, with {population:person/people} for a control of {control}",
        "une émeute paralyse {piece} : {population:personne/personnes} pour un contrôle de {control}",
    ),
    "sabotaged": Phrase(
        "{piece} has been sabotaged this cycle", "{piece} a subi un sabotage pendant ce cycle"
    ),
    "output_spent": Phrase(
        "{piece} has already made its {output} for this cycle",
        "{piece} a déjà atteint son rendement de {output} pour ce cycle",
    ),
    "no_energy": Phrase(
        "{piece} needs {wanted} energy, and the cycle's pool is empty",
        "{piece} demande {wanted:point/points} d'énergie, et la réserve du cycle est vide",
    ),
    "parcel_taken": Phrase(
        "{place} is already taken{building:? by {building}}{holder:? ({holder})}",
        "la parcelle {place} est déjà occupée{building:? par {building}}{holder:? ({holder})}",
    ),
    "wrong_site": Phrase(
        "the deed of {piece} is for {site}, not {stated}",
        "l'acte {piece:de} vaut pour {site}, et non pour {stated}",
    ),
    "not_prospected": Phrase(
        "you have found no {resource:?{resource:word} }deposit {place:at}; explore it with Prospection",
        "vous n'avez prospecté aucun gisement{resource:? ({resource:word})} {place:at} ; explorez la "
        "parcelle avec la Prospection",
    ),
    "too_near": Phrase(
        "{place} is {distance} UDS from {building} ({kind:word}), and {needed} are required",
        "{place} est à {distance} UDS {building:de} ({kind:word}), et il en faut {needed}",
    ),
    "no_atmosphere": Phrase("{body} has no atmosphere", "{body} n'a pas d'atmosphère"),
    "uninhabited": Phrase("nobody lives on {body}", "personne n'habite {body}"),
    "main_planet": Phrase(
        "a conditioning centre cannot stand on {body}, the main planet",
        "un centre de conditionnement ne peut pas se bâtir sur {body}, la planète principale",
    ),
    "not_mechanicus": Phrase(
        "only the Mechanicus founds a manufactorium", "seul le Mechanicus fonde un manufactorium"
    ),
    "not_imperial": Phrase("{body} is not an imperial planet", "{body} n'est pas une planète impériale"),
    "at_maximum": Phrase(
        "{piece} is at its limit of {limit} for {nature:word}",
        "{piece} a atteint son maximum ({nature:word} : {limit})",
    ),
    "already_so": Phrase(
        "{piece} is already given over to {resource:word}",
        "{piece} a déjà cette spécialité : {resource:word}",
    ),
    "lot_sold": Phrase("{lot} has already been sold", "{lot} a déjà trouvé preneur"),
}


def because(reason: str, details: Details, lang: Lang) -> str:
    """A reason, to end a sentence with."""
    return fill(CLAUSES[reason], lang, details)


def refusal(reason: str, details: Details, lang: Lang) -> str:
    values: dict[str, object] = dict(details)
    if reason in UNREADABLE:
        values["model"] = MODELS.get(str(details.get("form")), MODELS["move"])
        return fill(UNREADABLE[reason], lang, values)
    for name in _TIMES:
        if isinstance(time := details.get(name), int):
            values[name] = local_time(time, str(details["time_zone"]), lang)
    return fill(Phrase(*(f"{capitalised(clause)}." for clause in CLAUSES[reason])), lang, values)
