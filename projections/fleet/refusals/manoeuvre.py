"""Orders and moves that the rules forbid. Each has a label, then what to do."""

from domain.language import Phrase as P

REFUSALS = {
    "already_braced": (
        P("already braced", "déjà en Alerte Impact"),
        P(
            "{name} can take no other order while it is braced.",
            "{name} ne peut recevoir aucun autre ordre tant qu'elle dure.",
        ),
    ),
    "already_moved": (
        P("already moved", "mouvement déjà fait"),
        P("{name} cannot move any more in this step.", "{name} ne peut plus bouger à cette étape."),
    ),
    "already_tried": (
        P("already tried", "déjà tenté"),
        P("{name} has had its one attempt this turn.", "{name} a déjà eu sa tentative à ce tour."),
    ),
    "boarding": (
        P("busy boarding", "abordage en cours"),
        P(
            "{name} is boarding, and can do nothing else this turn.",
            "{name} aborde, et ne peut rien faire d'autre à ce tour.",
        ),
    ),
    "brace_failed": (
        P("Brace already failed", "Alerte Impact déjà ratée"),
        P(
            "{name} may try again against the next attacker.",
            "{name} pourra réessayer contre le prochain attaquant.",
        ),
    ),
    "cannot_turn": (
        P("no turn left", "plus de virage possible"),
        P("{name} is allowed {limit:turn} in this move.", "{name} a droit à {limit:turn} dans ce mouvement."),
    ),
    "defence_takes_no_orders": (
        P("defences take no orders", "une défense ne reçoit pas d'ordre"),
        P("{name} can only reload.", "{name} peut seulement recharger."),
    ),
    "failed_to_disengage": (
        P("failed to disengage", "désengagement raté"),
        P("{name} cannot fire or launch this turn.", "{name} ne peut ni tirer ni lancer à ce tour."),
    ),
    "gravity_mid_move": (
        P("gravity turn in mid-move", "virage de gravité en cours de route"),
        P(
            "make it the first or last leg of {name}.",
            "faites-en le premier ou le dernier segment de {name}.",
        ),
    ),
    "has_fired": (
        P("has already fired", "a déjà tiré"),
        P(
            "{name} cannot board after firing or launching.",
            "{name} ne peut pas aborder après un tir ou un lancement.",
        ),
    ),
    "has_order": (
        P("already on orders", "déjà sous ordre"),
        P("{name} is on {order:order}.", "{name} est en {order:order}."),
    ),
    "immobile": (P("cannot move", "immobile"), P("{name} has no speed.", "{name} n'a aucune vitesse.")),
    "locked": (
        P("grappled", "agrippé"),
        P(
            "{name} can only fight on until the boarding is decided.",
            "{name} ne peut que se battre jusqu'à l'issue de l'abordage.",
        ),
    ),
    "must_flee": (
        P("must flee", "doit fuir"),
        P(
            "{name} can only disengage or head for the nearest edge.",
            "{name} ne peut que se désengager ou gagner le bord le plus proche.",
        ),
    ),
    "must_rejoin": (
        P("must rejoin its squadron", "doit rejoindre son escadron"),
        P(
            "bring {name} nearer to {target}, or turn toward it.",
            "rapprochez {name} de {target}, ou virez vers lui.",
        ),
    ),
    "no_gravity": (
        P("no gravity well", "pas de puits de gravité"),
        P(
            "{name} must be inside a well, and turn toward its planet.",
            "{name} doit être dans un puits, et virer vers sa planète.",
        ),
    ),
    "not_in_capital_squadron": (
        P("no squadron to leave", "pas d'escadron à quitter"),
        P(
            "{name} is not a capital ship in a squadron.",
            "{name} n'est pas un vaisseau de ligne en escadron.",
        ),
    ),
    "not_in_contact": (
        P("not in contact", "pas au contact"),
        P("{name} must touch the base of {target}.", "{name} doit toucher le socle de {target}."),
    ),
    "nothing_to_use": (
        P("nothing to use", "rien à utiliser"),
        P("this does not apply to {name} ({trait:thing}).", "cela ne concerne pas {name} ({trait:thing})."),
    ),
    "on_standby": (
        P("on standby", "en réserve"),
        P(
            'first send "use {name} standby", in the orders step.',
            "envoyez d'abord « utiliser {name} reserve », à l'étape des ordres.",
        ),
    ),
    "order_forbidden": (
        P("order forbidden", "ordre interdit"),
        P("{name} can never use {order:order}.", "{name} n'a jamais droit à l'ordre {order:order}."),
    ),
    "orders_closed": (
        P("no more orders", "plus d'ordres"),
        P(
            'a command check has failed this turn; send "next".',
            "un test d'ordre a échoué à ce tour ; envoyez « suite ».",
        ),
    ),
    "orders_come_first": (
        P("too late for orders", "trop tard pour les ordres"),
        P(
            "special orders are all given before any movement.",
            "les ordres spéciaux se donnent tous avant le mouvement.",
        ),
    ),
    "out_of_formation": (
        P("out of formation", "hors formation"),
        P(
            "{name} must be within 15 cm of its squadron.",
            "{name} doit être à 15 cm au plus de son escadron.",
        ),
    ),
    "ram_needs_ahead": (
        P("ramming needs All Ahead Full", "éperonner exige En avant toute"),
        P("write: order UNIT ahead ram TARGET", "écrivez : ordre UNITÉ avant eperonner CIBLE"),
    ),
    "run_up_too_short": (
        P("run-up too short", "élan trop court"),
        P(
            "{name} must go {limit:number} cm straight before turning, not {run:number}.",
            "{name} doit faire {limit:number} cm en ligne droite avant de virer, et non {run:number}.",
        ),
    ),
    "seized": (
        P("held by claws", "pris par des griffes"),
        P("neither {name} nor the other ship can move.", "ni {name} ni l'autre vaisseau ne peuvent bouger."),
    ),
    "spectral": (
        P("still spectral", "encore spectral"),
        P(
            "{name} cannot act or be attacked until it materialises.",
            "{name} ne peut ni agir ni être attaqué avant de se matérialiser.",
        ),
    ),
    "too_far": (
        P("too far", "trop loin"),
        P(
            "{name} can go {limit:number} cm, not {length:number}.",
            "{name} peut parcourir {limit:number} cm, et non {length:number}.",
        ),
    ),
    "too_short": (
        P("move too short", "mouvement trop court"),
        P(
            "{name} must go at least {limit:number} cm, not {length:number}.",
            "{name} doit parcourir au moins {limit:number} cm, et non {length:number}.",
        ),
    ),
    "turn_first": (
        P("turn comes first", "virage d'abord"),
        P(
            "{name} pivots before it moves, and then goes straight.",
            "{name} pivote avant d'avancer, puis va tout droit.",
        ),
    ),
    "turn_too_sharp": (
        P("turn too sharp", "virage trop serré"),
        P("{name} can turn {limit:number}° at most.", "{name} peut virer de {limit:number}° au plus."),
    ),
    "unboardable": (
        P("cannot be boarded", "abordage impossible"),
        P(
            "{name} is immune to boarding, though not to raids.",
            "{name} est à l'abri des abordages, mais pas des frappes éclair.",
        ),
    ),
}
