"""Lines that cannot be read, or that come at the wrong moment. Each has a label, then what to do."""

from domain.language import Phrase as P

REFUSALS = {
    "already_deployed": (
        P("already deployed", "déjà déployé"),
        P("the scenario has placed {name}.", "le scénario a placé {name}."),
    ),
    "bad_face": (P("no such face", "face impossible"), P("a die shows 1 to 6.", "un dé marque de 1 à 6.")),
    "bad_scatter": (
        P("no such scatter", "dispersion impossible"),
        P(
            'send "dice hit", or a direction from 0 to 359.',
            "envoyez « des cible », ou une direction de 0 à 359.",
        ),
    ),
    "expected": (
        P("not understood", "ligne incomprise"),
        P(
            "{wanted} is expected {where}.{hint} Write: {usage}",
            "il faut {wanted} {where}.{hint} Écrivez : {usage}",
        ),
    ),
    "game_over": (
        P("battle over", "bataille terminée"),
        P(
            "only show, range and why are still answered.",
            "seuls voir, portee et pourquoi reçoivent encore une réponse.",
        ),
    ),
    "line_too_long": (
        P("line too long", "ligne trop longue"),
        P("the limit is {limit} characters.", "la limite est de {limit} caractères."),
    ),
    "max_twice": (
        P("max given twice", "max figure deux fois"),
        P(
            "only one leg can take what is left of the move.",
            "un seul segment peut prendre le reste du mouvement.",
        ),
    ),
    "moves_owed": (
        P("moves still owed", "mouvements à faire"),
        P("first move {ships}.", "faites d'abord bouger {ships}."),
    ),
    "name_one_ship": (
        P("one ship needed", "il faut un seul vaisseau"),
        P("{unit} is a squadron; name one of {ships}.", "{unit} est un escadron ; choisissez parmi {ships}."),
    ),
    "no_prompt": (
        P("nothing to answer", "rien à répondre"),
        P("no question is open just now.", "aucune question n'est posée pour l'instant."),
    ),
    "not_a_choice": (
        P("not among the choices", "choix impossible"),
        P("name {count} of these: {choices}.", "désignez-en {count} parmi : {choices}."),
    ),
    "not_your_turn": (
        P("not your turn", "ce n'est pas votre tour"),
        P("{player} is to play.", "c'est à {player} de jouer."),
    ),
    "not_yours": (
        P("not yours", "pas à vous"),
        P("{name} belongs to the other player.", "{name} appartient à l'autre joueur."),
    ),
    "off_table": (
        P("off the table", "hors de la table"),
        P("{point} must lie between 0:0 and {corner}.", "{point} doit se trouver entre 0:0 et {corner}."),
    ),
    "option_off": (
        P("option not in force", "option inactive"),
        P(
            "this needs {option} in the scenario's options.",
            "il faudrait {option} dans les options du scénario.",
        ),
    ),
    "organizer_only": (
        P("for the organizer", "réservé à l'organisateur"),
        P('players cannot send "{verb}".', "un joueur ne peut pas envoyer « {verb} »."),
    ),
    "out_of_play": (
        P("out of play", "hors jeu"),
        P("{name} is not in action on the table.", "{name} n'est pas en action sur la table."),
    ),
    "outside_zone": (
        P("outside the deployment zone", "hors de la zone de déploiement"),
        P(
            "{point} must lie between the corners {corners}.",
            "{point} doit se trouver entre les coins {corners}.",
        ),
    ),
    "players_only": (
        P("for players", "réservé aux joueurs"),
        P('send "{verb}" in a player\'s name.', "envoyez « {verb} » au nom d'un joueur."),
    ),
    "prompt_open": (
        P("answer awaited", "réponse attendue"),
        P(
            "{player} must first answer for {unit} ({topic}), with: {lines}",
            "{player} doit d'abord répondre pour {unit} ({topic}), par : {lines}",
        ),
    ),
    "ships_undeployed": (
        P("deployment unfinished", "déploiement inachevé"),
        P("still to deploy: {ships}.", "il reste à déployer : {ships}."),
    ),
    "too_many": (
        P("list too long", "liste trop longue"),
        P("a line takes {limit} items at most.", "une ligne accepte {limit} éléments au plus."),
    ),
    "unknown_command": (
        P("unknown command", "commande inconnue"),
        P(
            '"{word}" is no command.{hint} The usual ones are order, move, fire, launch, next and show.',
            "« {word} » n'est pas une commande.{hint} Les plus courantes sont ordre, bouger, tirer, "
            "lancer, suite et voir.",
        ),
    ),
    "unknown_name": (
        P("unknown name", "nom inconnu"),
        P('nothing is called "{name}".{hint}', "rien ne s'appelle « {name} ».{hint}"),
    ),
    "wrong_dice_count": (
        P("wrong number of dice", "mauvais nombre de dés"),
        P(
            "send {count:die} ({purpose:purpose}), not {given}.",
            "envoyez {count:die} ({purpose:purpose}), et non {given}.",
        ),
    ),
    "wrong_step": (
        P("wrong moment", "mauvais moment"),
        P(
            'this belongs to another step ({needed:step}) than the present one ({step:step}). "next" closes '
            "a step.",
            "cette commande relève d'une autre étape ({needed:step}) que celle en cours ({step:step}). "
            "« suite » clôt une étape.",
        ),
    ),
}
