"""The message of each refusal. What comes before its colon is the reason's short name."""

from domain.language import Phrase

REASONS = {
    "incomplete": Phrase("Incomplete line: it lacks {expected}.", "Ligne incomplète : il manque {expected}."),
    "unexpected": Phrase(
        'Unexpected text: found "{found}" in place of {expected}.',
        "Texte inattendu : on lit « {found} » là où l'on attend {expected}.",
    ),
    "unknown": Phrase(
        'Unknown word: "{found}" is not {expected}.', "Mot inconnu : « {found} » n'est pas {expected}."
    ),
    "out_of_range": Phrase(
        "Number out of range: {found} is not between {least} and {most}.",
        "Nombre hors limites : {found} n'est pas compris entre {least} et {most}.",
    ),
    "line_too_long": Phrase(
        "Line too long: keep to {most} characters.", "Ligne trop longue : {most} caractères au plus."
    ),
    "bad_player": Phrase(
        "No player named: write a name of 1 to {most} characters.",
        "Joueur non précisé : écrivez un nom de 1 à {most} caractères.",
    ),
    "no_reason": Phrase(
        'No reason given: end the line with "because" and your reason.',
        "Motif absent : terminez la ligne par « motif » et votre raison.",
    ),
    "organizer_only": Phrase(
        "Organizer's command: ask the organizer to enter it.",
        "Commande réservée : demandez à l'organisateur de la saisir.",
    ),
    "which_nation": Phrase(
        'No nation named: start the line with "as <nation>".',
        "Nation non précisée : commencez la ligne par « pour <nation> ».",
    ),
    "not_for_a_nation": Phrase(
        'Not a nation\'s order: leave out "as <nation>".',
        "Pas un ordre de nation : retirez « pour <nation> ».",
    ),
    "not_present": Phrase(
        'Holder absent: a coupon is spent only before its holder; then write "as {nation} present".',
        "Porteur absent : un coupon ne se dépense qu'en sa présence ; "
        "écrivez alors « pour {nation} présent ».",
    ),
    "not_holder": Phrase(
        "Another's card: you do not hold the card of {nation}.",
        "Carte d'un autre : vous ne détenez pas la carte de la nation {nation}.",
    ),
    "card_given_away": Phrase(
        "Card given away: {player} now holds the card of {nation}.",
        "Carte cédée : {player} détient désormais la carte de la nation {nation}.",
    ),
    "same_holder": Phrase(
        "Same holder: {player} already holds the card of {nation}.",
        "Même porteur : {player} détient déjà la carte de la nation {nation}.",
    ),
    "game_waiting": Phrase(
        'Game not started: the organizer must first send "start".',
        "Partie non commencée : l'organisateur doit d'abord envoyer « début ».",
    ),
    "game_paused": Phrase(
        'Game paused: the organizer must first send "resume".',
        "Partie en pause : l'organisateur doit d'abord envoyer « reprise ».",
    ),
    "game_running": Phrase(
        "Game running: there is nothing to start or resume.",
        "Partie en cours : il n'y a rien à lancer ni à reprendre.",
    ),
    "game_ended": Phrase(
        "Game over: it takes no more orders.", "Partie terminée : elle ne prend plus d'ordres."
    ),
    "day_past": Phrase(
        "Day already past: it is now {day}.",
        "Jour révolu : nous sommes {day}, sans retour possible.",
    ),
    "no_coupon": Phrase(
        "No coupon: {nation} has no {coupon} good on {day}.",
        "Pas de coupon : {nation} n'a aucun {coupon} valable {day}.",
    ),
    "coupon_lapsed": Phrase(
        'Day gone by: coupons for {day} have lapsed; name today or "any".',
        "Jour passé : les coupons de {day} sont périmés ; indiquez le jour même ou « libre ».",
    ),
    "same_nation": Phrase(
        "Same nation: name one other than {nation}.", "Même nation : nommez une autre nation que {nation}."
    ),
    "no_troops": Phrase(
        "No troops: {nation} has none in {zone}.", "Pas de troupe : {nation} n'en a aucune à {zone}."
    ),
    "troops_short": Phrase(
        "Too few troops: {nation} has {troops} in {zone}. Each moves once, "
        "and a bare number leaves out the hero.",
        "Troupes insuffisantes : {nation} a {troops} à {zone}. "
        "Chacune ne bouge qu'une fois, et un nombre seul ne compte pas le héros.",
    ),
    "not_adjacent": Phrase(
        "Zones not adjacent: {other_zone} does not border {zone}, which borders {others}.",
        "Zones non voisines : {other_zone} ne borde pas {zone} (voisines : {others}).",
    ),
    "works_stay": Phrase(
        "Works never move: march troops only.", "Construction immobile : seules les troupes marchent."
    ),
    "no_escort": Phrase(
        "Hero without escort: 3 classic troops must take the same way, not {count}.",
        "Héros sans escorte : 3 troupes classiques doivent faire le même trajet, et non {count}.",
    ),
    "pinned": Phrase(
        "Held in battle: {nation} cannot leave {zone} until the battle ends.",
        "Troupes engagées : {nation} ne peut quitter {zone} avant la fin de la bataille.",
    ),
    "encounter_pending": Phrase(
        "Encounter pending: a discipline test or a charge in {zone} waits for the organizer.",
        "Rencontre en suspens : un jet de discipline ou une charge à {zone} attend l'organisateur.",
    ),
    "nothing_to_pay": Phrase(
        'Nothing to choose: leave out "pay".', "Rien à choisir : retirez « payer » et ce qui suit."
    ),
    "wrong_payment": Phrase(
        'Wrong payment: after "pay", list exactly {due} of your choice; you listed {paid}.',
        "Paiement incorrect : après « payer », indiquez exactement {due} de votre choix ; "
        "vous en donnez {paid}.",
    ),
    "wrong_goods": Phrase(
        "Wrong kind of goods: {goods} cannot pay for {due}.",
        "Mauvaises denrées : il faut {due}, et non {goods}.",
    ),
    "goods_short": Phrase(
        "Too few goods: {nation} lacks {goods}.", "Denrées insuffisantes : il manque {goods} à {nation}."
    ),
    "battle_open": Phrase(
        "Battle under way: {nation} and {enemy} must first finish in {zone}.",
        "Bataille en cours : {nation} et {enemy} doivent d'abord en finir à {zone}.",
    ),
    "no_battle": Phrase(
        "No battle: none is open in {zone}.", "Pas de bataille : aucune n'est en cours à {zone}."
    ),
    "lone_hero": Phrase(
        "Lone hero: he may defend, but needs a classic troop to attack.",
        "Héros seul : il peut se défendre, mais il lui faut une troupe classique pour attaquer.",
    ),
    "not_attacker": Phrase(
        "Not the attacker: in {zone}, that is for {nation} to decide.",
        "Réservé à l'attaquant : à {zone}, la décision revient à {nation}.",
    ),
    "table_dice": Phrase(
        "Table dice: throw {dice} against {enemy_dice}; "
        'the organizer enters them with "dice {zone} ... / ...".',
        "Dés sur table : lancez {dice} contre {enemy_dice} ; "
        "l'organisateur les saisit par « dés {zone} ... / ... ».",
    ),
    "wrong_dice": Phrase(
        'Wrong number of dice: {nation} throws {dice}, then {enemy} {enemy_dice} ("-" stands for none).',
        "Mauvais nombre de dés : {nation} lance {dice}, puis {enemy} {enemy_dice} (« - » pour aucun).",
    ),
    "round_open": Phrase(
        "Round unfinished: the tie in {zone} must be thrown again first.",
        "Assaut inachevé : il faut d'abord rejouer l'égalité à {zone}.",
    ),
    "charging": Phrase(
        "Troops out of control: fight {rounds} more before you stop.",
        "Troupes hors de contrôle : livrez encore {rounds} avant de cesser.",
    ),
    "charging_to_the_end": Phrase(
        "Charge to the death: in this game a charge goes on until one side is gone.",
        "Charge à outrance : dans cette partie, une charge dure jusqu'à la disparition d'un camp.",
    ),
    "already_stopping": Phrase(
        "Already stopped: {nation} now waits for the other side to stop.",
        "Arrêt déjà demandé : {nation} attend que l'autre camp cesse aussi.",
    ),
    "bad_target": Phrase(
        "Not a target: name soldier, mercenary, catapult or ship.",
        "Cible impossible : choisissez soldat, mercenaire, catapulte ou navire.",
    ),
    "no_test": Phrase(
        "No test pending: no encounter waits for dice.",
        "Pas de jet en attente : aucune rencontre n'attend de dés.",
    ),
    "no_charge": Phrase(
        "No charge pending: no encounter waits for a field.",
        "Pas de charge en attente : aucune rencontre n'attend de terrain.",
    ),
    "wrong_field": Phrase(
        "Wrong field: choose {zone} or {other_zone}.", "Mauvais terrain : choisissez {zone} ou {other_zone}."
    ),
    "nobody_moves": Phrase(
        "Nobody would move: the hero in {zone} has no escort; choose {zone}.",
        "Personne ne bougerait : le héros à {zone} est sans escorte ; choisissez {zone}.",
    ),
    "accord_needed": Phrase(
        'Disputed zone: {others} must leave {zone}, be beaten, or send "accord {zone} {nation}".',
        "Zone disputée : il faut chasser {others} ou en obtenir « accord {zone} {nation} ».",
    ),
    "accord_stands": Phrase(
        "Accord already given: {nation} has yours in {zone}.",
        "Accord déjà donné : {nation} a le vôtre pour {zone}.",
    ),
    "no_accord": Phrase(
        "No such accord: you have given {nation} none in {zone}.",
        "Accord inexistant : vous n'en avez pas donné à {nation} pour {zone}.",
    ),
    "pile_empty": Phrase(
        "Nothing to harvest: no goods lie in {zone}.", "Rien à récolter : aucune denrée à {zone}."
    ),
    "pile_short": Phrase(
        "Pile too small: {zone} holds {goods}.", "Tas insuffisant : il n'y a que {goods} à {zone}."
    ),
    "not_raw": Phrase(
        "Not a raw good: a site cannot yield {good}.", "Denrée non brute : « {good} » ne sort pas d'un site."
    ),
    "no_site": Phrase(
        "No such site: {zone} has no passing site of {good}.",
        "Site inexistant : pas de site éphémère ({good}) à {zone}.",
    ),
    "too_many_sites": Phrase(
        "Too many sites: a zone has {most} at most.", "Trop de sites : {most} au plus par zone."
    ),
    "too_many_offers": Phrase(
        "Too many offers: {most} of yours are open; cancel one.",
        "Trop d'offres : vous en avez {most} en attente ; annulez-en une.",
    ),
    "no_offer": Phrase(
        'No such offer: none of yours is numbered {offer}; "status" lists them.',
        "Offre inexistante : aucune des vôtres ne porte le numéro {offer} ; « état » les énumère.",
    ),
    "own_offer": Phrase(
        "Your own offer: only {nation} can accept it.", "Votre propre offre : c'est à {nation} de l'accepter."
    ),
    "offer_uncovered": Phrase(
        "Offer not covered: {nation} does not have the goods just now.",
        "Offre sans provision : {nation} n'a pas ces denrées pour l'instant.",
    ),
    "not_refined": Phrase(
        "Not a refined good: name the product; {good} gives {products}.",
        "Denrée non raffinée : nommez le produit ; de « {good} » on tire {products}.",
    ),
    "not_sold": Phrase(
        "Not sold in town: merchants have mercenaries, catapults and ships.",
        "Introuvable en ville : les marchands vendent mercenaires, catapultes et navires.",
    ),
    "reserve_short": Phrase(
        "Reserve too small: {nation} has {troops} in it; see a merchant first.",
        "Réserve insuffisante : {nation} y a {troops} ; passez d'abord chez un marchand.",
    ),
    "too_many_pieces": Phrase(
        "Too many pieces: one coupon raises {most} at most.",
        "Trop de pièces : un coupon en lève {most} au plus.",
    ),
    "needs_sea": Phrase(
        "Not at sea: a ship cannot start in {zone}.",
        "Zone terrestre : un navire ne peut pas apparaître à {zone}.",
    ),
    "needs_land": Phrase(
        "Not on land: only ships start in {zone}.", "Zone maritime : seuls les navires apparaissent à {zone}."
    ),
    "no_foothold": Phrase(
        "No foothold: {zone} is not a home zone of {nation} and holds none of its troops.",
        "Pas de point d'appui : {nation} n'a pas de troupe à {zone}, "
        "qui n'est pas l'une de ses zones d'origine.",
    ),
    "no_port": Phrase(
        "No port: {nation} has no troop in {zone}, and no troop or home zone on its shores.",
        "Pas de port : {nation} n'a pas de troupe à {zone}, ni de troupe ou de zone d'origine sur ses côtes.",
    ),
    "second_hero": Phrase(
        "Second hero: {nation} may have one at a time.", "Second héros : {nation} n'en a qu'un à la fois."
    ),
    "second_work": Phrase(
        "Second work: {zone} may hold one; the old one must go first.",
        "Seconde construction : une seule à {zone} ; l'ancienne doit d'abord disparaître.",
    ),
    "second_citadel": Phrase(
        "Second citadel: {nation} may have one at a time.",
        "Seconde citadelle : {nation} n'en a qu'une à la fois.",
    ),
    "no_work": Phrase(
        "No work: {nation} has none in {zone}.", "Pas de construction : {nation} n'en a aucune à {zone}."
    ),
    "too_few": Phrase("Too few to remove: the count is {count}.", "Retrait impossible : il y en a {count}."),
    "feud_stands": Phrase(
        "Feud already there: {nation} and {enemy} are enemies.",
        "Haine déjà déclarée : elle oppose {nation} et {enemy}.",
    ),
    "no_feud": Phrase(
        "No feud: there is none between {nation} and {enemy}.",
        "Pas de haine : aucune n'oppose {nation} et {enemy}.",
    ),
    "which_gem": Phrase(
        "Which gem: put its number, from 1 to {most}, before the player.",
        "Gemme à préciser : écrivez son numéro, de 1 à {most}, avant le joueur.",
    ),
}
