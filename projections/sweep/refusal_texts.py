"""Why a line was refused, and what to write instead."""

from domain.language import Phrase

REFUSALS = {
    "line_too_long": Phrase(
        "This line has over {most} characters: split it.",
        "Cette ligne dépasse {most} caractères : coupez-la.",
    ),
    "unknown_command": Phrase(
        '"{typed}" is not a command.{hint}', "« {typed} » n'est pas une commande.{hint}"
    ),
    "incomplete": Phrase(
        "Something is missing. Write: {usage}", "Il manque quelque chose. Écrivez : {usage}"
    ),
    "unexpected": Phrase(
        '"{typed}" does not fit here. Write: {usage}', "« {typed} » n'a pas sa place ici. Écrivez : {usage}"
    ),
    "bad_name": Phrase(
        '"{typed}" cannot be a name: use up to 80 letters, digits, spaces and hyphens.',
        "« {typed} » ne peut pas servir de nom : 80 lettres, chiffres, espaces et tirets au plus.",
    ),
    "unknown_player": Phrase(
        '"{typed}" is not a player: they are {players}.',
        "« {typed} » n'est pas un joueur : les joueurs sont {players}.",
    ),
    "unknown_formation": Phrase(
        'No formation matches "{typed}".{hint}', "Aucune formation ne correspond à « {typed} ».{hint}"
    ),
    "unknown_unit": Phrase('There is no unit "{typed}".{hint}', "L'unité « {typed} » n'existe pas.{hint}"),
    "unit_needed": Phrase(
        "Name one unit of {formation}, such as {unit}.",
        "Nommez une unité de {formation}, par exemple {unit}.",
    ),
    "unknown_territory": Phrase(
        "There is no territory {typed}: they run from A1 to D3.",
        "Le territoire {typed} n'existe pas : ils vont de A1 à D3.",
    ),
    "outside_table": Phrase(
        "The point {typed} is off the table, which is {length} by {width} cm.",
        "Le point {typed} est hors de la table, qui mesure {length} cm sur {width}.",
    ),
    "placed_twice": Phrase(
        "{unit} is given two places: keep one.", "{unit} reçoit deux positions : n'en gardez qu'une."
    ),
    "own_name_only": Phrase(
        'Only the organizer may start a line with "as".',
        "Seul l'organisateur peut commencer une ligne par « pour ».",
    ),
    "organizer_only": Phrase(
        'Only the organizer may send "{command}". You may dispute a report.',
        "Seul l'organisateur peut envoyer « {command} ». Vous pouvez contester un rapport.",
    ),
    "player_needed": Phrase(
        'Say for whom, as in "as {player} {command}".',
        "Précisez pour qui, par exemple « pour {player} {command} ».",
    ),
    "wrong_stage": Phrase(
        '"{command}" has no place in the present stage ({stage}).',
        "« {command} » n'a pas sa place dans la phase en cours ({stage}).",
    ),
    "game_over": Phrase(
        "The game is over. Only the organizer can still correct what happened to the armies.",
        "La partie est terminée. Seul l'organisateur peut encore corriger le sort des armées.",
    ),
    "not_your_turn": Phrase("Wait: {player} is to play.", "Attendez : c'est à {player} de jouer."),
    "already_confirmed": Phrase(
        "You have already confirmed: the game is waiting for {player}.",
        "Vous avez déjà confirmé : on attend {player}.",
    ),
    "no_passing": Phrase(
        "You cannot pass in this step: deploy a formation.",
        "On ne passe pas à cette étape : déployez une formation.",
    ),
    "terrain_missing": Phrase(
        "Terrain placed: {placed} of {wanted}. Place the rest first.",
        "Décors placés : {placed} sur {wanted}. Placez d'abord le reste.",
    ),
    "terrain_complete": Phrase(
        "All the terrain is placed ({wanted}): remove a piece first.",
        "Tous les décors sont placés ({wanted}) : retirez-en un d'abord.",
    ),
    "square_full": Phrase(
        "This 60 cm square already holds {names}: choose another.",
        "Ce carré de 60 cm contient déjà {names} : choisissez-en un autre.",
    ),
    "name_taken": Phrase(
        "{name} is already on the table: remove it, or choose another name.",
        "{name} est déjà sur la table : retirez cet élément, ou changez de nom.",
    ),
    "too_many": Phrase(
        "The limit of {most} is reached: withdraw one first.",
        "La limite de {most} est atteinte : libérez d'abord une place.",
    ),
    "road_too_long": Phrase(
        "A road has at most {most} points: make it two roads.",
        "Une route compte {most} points au plus : faites-en deux.",
    ),
    "unknown_feature": Phrase(
        'There is no "{typed}" to remove in this stage.{hint}',
        "Rien à retirer sous le nom « {typed} » à cette étape.{hint}",
    ),
    "no_tie": Phrase(
        "There is no tie to break: {player} chooses the zone.",
        "Il n'y a rien à départager : {player} choisit la zone.",
    ),
    "tiebreak_needed": Phrase(
        'The strategy ratings are equal: send "tiebreak" first.',
        "Les valeurs stratégiques sont égales : envoyez d'abord « départage ».",
    ),
    "not_adjacent": Phrase(
        "{territories} do not share a side. Choose two that do, such as A1 B1.",
        "{territories} n'ont pas de côté commun. Choisissez par exemple A1 B1.",
    ),
    "no_corner": Phrase(
        "One of the two territories must be a corner: A1, D1, A3 or D3.",
        "L'un des deux territoires doit être un coin : A1, D1, A3 ou D3.",
    ),
    "unlisted_fortification": Phrase(
        '"{typed}" is not a fortification of your list, which has {names}.',
        "« {typed} » n'est pas une fortification de votre liste, qui compte {names}.",
    ),
    "off_table": Phrase(
        "{name} must be placed on the table: give a territory or a point.",
        "Il faut placer {name} sur la table : donnez un territoire ou un point.",
    ),
    "outside_zone": Phrase(
        "{name} would be in {territory}, but must stay within {territories}.",
        "{name} serait en {territory}, hors de la zone formée par {territories}.",
    ),
    "has_role": Phrase("{formation} already has its role ({role}).", "{formation} a déjà son rôle ({role})."),
    "supreme_commander": Phrase(
        "{formation} cannot be vanguard: {unit} is a Supreme Commander.",
        "{formation} ne peut pas être en avant-garde : {unit} est Commandant suprême.",
    ),
    "indirect_fire": Phrase(
        "{formation} cannot be vanguard: {unit} has Indirect Fire.",
        "{formation} ne peut pas être en avant-garde : {unit} a la règle Tir indirect.",
    ),
    "too_slow": Phrase(
        "{formation} cannot be vanguard: its slowest unit moves {speed} cm, not over 20, and scouts make up"
        " {scouts} of its weight of {weight}, under half.",
        "{formation} ne peut pas être en avant-garde : son unité la plus lente va à {speed} cm, pas à plus "
        "de 20, et ses éclaireurs pèsent {scouts} sur {weight}, moins de la moitié.",
    ),
    "all_carried": Phrase(
        "{formation} cannot be vanguard: all its units are carried, and scouts make up {scouts} of its "
        "weight of {weight}, under half.",
        "{formation} ne peut pas être en avant-garde : toutes ses unités sont transportées, et ses "
        "éclaireurs pèsent {scouts} sur {weight}, moins de la moitié.",
    ),
    "over_budget": Phrase(
        "With {formation} the vanguard would cost {spent} points; a third of {base} allows {most}.",
        "Avec {formation}, l'avant-garde coûterait {spent} points ; le tiers de {base} en permet {most}.",
    ),
    "transport_unplaced": Phrase(
        "{unit} is aboard {transport}, which is not deployed: place that first, or disembark.",
        "{unit} est à bord de {transport}, non déployé : déployez-le d'abord, ou débarquez.",
    ),
    "passenger_has_role": Phrase(
        "{unit} is aboard, but has another role ({role}): disembark it first.",
        "{unit} est à bord mais a un autre rôle ({role}) : débarquez d'abord cette unité.",
    ),
    "already_aboard": Phrase(
        "{unit} is on the table, aboard {transport}: disembark it first.",
        "{unit} est sur la table, à bord de {transport} : débarquez d'abord cette unité.",
    ),
    "already_placed": Phrase(
        "{formation} is already on the table: wait for turn 1 to embark or disembark.",
        "{formation} est déjà sur la table : attendez le tour 1 pour embarquer ou débarquer.",
    ),
    "not_yours": Phrase(
        "{formation} belongs to {player}: each player speaks for their own army.",
        "{formation} appartient à {player} : chacun parle pour sa propre armée.",
    ),
    "formation_destroyed": Phrase(
        "{formation} is destroyed. If that is a mistake, ask the organizer to correct it.",
        "La formation {formation} est détruite. En cas d'erreur, demandez une correction à l'organisateur.",
    ),
    "unit_dead": Phrase(
        "{unit} is destroyed. If that is a mistake, ask the organizer to correct it.",
        "L'unité {unit} est détruite. En cas d'erreur, demandez une correction à l'organisateur.",
    ),
    "unit_alive": Phrase(
        "{unit} is not destroyed, so it cannot be brought back.",
        "L'unité {unit} n'est pas détruite : il n'y a rien à rétablir.",
    ),
    "unit_carried": Phrase(
        "{unit} is aboard {transport}: move the transport, or disembark first.",
        "{unit} est à bord de {transport} : déplacez le transport, ou débarquez d'abord.",
    ),
    "not_carried": Phrase("{unit} is not aboard anything.", "{unit} n'est à bord d'aucun transport."),
    "carrying_loop": Phrase(
        "{unit} cannot board {transport}: it would be carrying itself.",
        "{unit} ne peut pas embarquer dans {transport} : l'unité se transporterait elle-même.",
    ),
    "not_war_engine": Phrase(
        '{unit} is not a war engine. If it is dead, write "kill {unit}".',
        "{unit} n'est pas un engin de guerre. Pour une perte, écrivez « perte {unit} ».",
    ),
    "bad_damage": Phrase(
        "Give the total damage now on {unit}, from 0 to {dc}.",
        "Donnez le total actuel des dégâts de {unit}, de 0 à {dc}.",
    ),
    "bad_dice": Phrase(
        "Throw 1 to {most} dice, of 2 to {sides} sides.", "Lancez de 1 à {most} dés, de 2 à {sides} faces."
    ),
    "face_count": Phrase(
        "Give one face for each die: {wanted} expected, {given} given.",
        "Donnez un résultat par dé : il en faut {wanted}, la ligne en compte {given}.",
    ),
    "bad_face": Phrase("A d{sides} cannot show {face}.", "Un d{sides} ne peut pas donner {face}."),
    "dispute_open": Phrase(
        "The turn cannot end until each dispute is withdrawn or ruled on: {reports}.",
        "Le tour ne peut pas finir tant qu'une contestation n'est ni retirée ni tranchée : {reports}.",
    ),
    "unknown_report": Phrase(
        "{report} is not the id of a report. Copy it from the log.",
        "{report} n'est pas l'identifiant d'un rapport. Copiez-le depuis le journal.",
    ),
    "own_report": Phrase(
        "That report is your own: send a new one, or ask the organizer to correct it.",
        "Ce rapport est le vôtre : envoyez-en un autre, ou demandez une correction à l'organisateur.",
    ),
    "already_disputed": Phrase(
        "Report {report} is already disputed.", "Le rapport {report} est déjà contesté."
    ),
    "not_disputed": Phrase(
        "There is no open dispute on {report}. Give the id of the disputed report.",
        "Aucune contestation ne porte sur {report}. Donnez l'identifiant du rapport contesté.",
    ),
    "not_your_dispute": Phrase(
        "Only {player} can withdraw this dispute.",
        "Cette contestation ne peut être retirée que par {player}.",
    ),
    "reason_needed": Phrase(
        'End a correction with "because" and its reason.',
        "Terminez la correction par « motif », suivi de la raison.",
    ),
    "not_correctable": Phrase(
        '"{command}" is not a report, so it cannot be a correction.',
        "« {command} » n'est pas un rapport : ce ne peut pas être une correction.",
    ),
    "no_secret": Phrase(
        "{formation} has no secret plan to reveal.", "{formation} n'a pas de plan secret à révéler."
    ),
}
