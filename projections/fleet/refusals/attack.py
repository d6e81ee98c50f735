"""Attacks and launches that the rules forbid. Each has a label, then what to do."""

from domain.language import Phrase as P

REFUSALS = {
    "among_asteroids": (
        P("among asteroids", "dans les astéroïdes"),
        P(
            "{name} can use neither torpedoes nor a nova cannon there.",
            "{name} n'y utilise ni torpilles ni canon nova.",
        ),
    ),
    "arc_not_open": (
        P("wrong arc", "mauvais arc"),
        P("the target is not in that arc ({arc:arc}).", "la cible n'est pas dans cet arc ({arc:arc})."),
    ),
    "cannot_steer": (
        P("cannot be steered", "ne se dirige pas"),
        P("{name} follows its own course for now.", "{name} suit pour l'instant sa propre route."),
    ),
    "column_not_open": (
        P("wrong column", "mauvaise colonne"),
        P(
            "no target in reach gives column {column}; the nearest gives {usual}.",
            "aucune cible à portée ne donne la colonne {column} ; la plus proche donne la {usual}.",
        ),
    ),
    "craft_limit": (
        P("launch limit reached", "limite de lancement atteinte"),
        P(
            "there is room for {limit:squadron} more; recall some first.",
            "il reste de la place pour {limit:squadron} ; rappelez-en d'abord.",
        ),
    ),
    "crippled": (
        P("crippled", "désemparé"),
        P("{name} is too badly damaged for that.", "{name} est trop endommagé pour cela."),
    ),
    "friendly_target": (
        P("friendly target", "cible amie"),
        P("{name} is on your side.", "{name} est de votre camp."),
    ),
    "heading_out_of_arc": (
        P("heading outside the tubes' arc", "cap hors de l'arc des tubes"),
        P(
            "for {name}, heading {heading:number} lies in another arc ({arc:arc}). Headings count from "
            "north.",
            "pour {name}, le cap {heading:number} tombe dans un autre arc ({arc:arc}). Les caps se "
            "comptent depuis le nord.",
        ),
    ),
    "just_launched": (
        P("only just launched", "tout juste lancé"),
        P(
            "{name} can release its torpedoes from the next Ordnance Phase.",
            "{name} pourra larguer ses torpilles à la prochaine phase des projectiles.",
        ),
    ),
    "launches_close_shooting": (
        P("shooting is over", "les tirs sont terminés"),
        P(
            "no ship fires once its side has begun to launch.",
            "plus aucun vaisseau ne tire une fois que son camp a commencé à lancer.",
        ),
    ),
    "mines_in_wave": (
        P("mines form no wave", "pas de vague de mines"),
        P('launch them without "wave".', "lancez-les sans « vague »."),
    ),
    "no_carrier_ready": (
        P("no carrier ready", "aucun transporteur prêt"),
        P(
            "craft are recalled only to let a loaded carrier launch.",
            "on ne rappelle des appareils que pour laisser lancer un transporteur chargé.",
        ),
    ),
    "no_line_of_fire": (
        P("no line of fire", "pas de ligne de tir"),
        P(
            "{obstacle} blocks fire from {name} to {target}.",
            "{obstacle} empêche {name} de tirer sur {target}.",
        ),
    ),
    "no_such_weapon": (
        P("no such weapon", "arme inconnue"),
        P(
            '"{weapon:thing}" is not among the weapons of {name}.{hint} "show {name}" lists them.',
            "« {weapon:thing} » ne figure pas parmi les armes de {name}.{hint} « voir {name} » les énumère.",
        ),
    ),
    "not_a_wave": (
        P("not attack craft", "pas des appareils d'attaque"),
        P("{name} is a salvo or a mine.", "{name} est une salve ou une mine."),
    ),
    "not_carried": (
        P("not carried", "pas à bord"),
        P("{name} carries no {what:thing}.", "{name} n'en emporte pas ({what:thing})."),
    ),
    "not_fighters": (
        P("not fighters", "pas des chasseurs"),
        P(
            "{name} can screen only if all its squadrons are fighters.",
            "{name} ne fait écran que si toutes ses escadrilles sont des chasseurs.",
        ),
    ),
    "not_loaded": (
        P("not loaded", "pas chargé"),
        P(
            "{name} needs Reload Ordnance for its {system:thing}.",
            "{name} doit passer en Rechargement pour ses {system:thing}.",
        ),
    ),
    "not_screening": (
        P("not a screen", "pas un écran"),
        P("{name} is screening no ship.", "{name} ne fait écran à aucun vaisseau."),
    ),
    "not_under_order": (
        P("barred by its order", "interdit par son ordre"),
        P("{name} cannot do that on {order:order}.", "{name} ne le peut pas en {order:order}."),
    ),
    "nothing_left": (
        P("nothing would be left", "il ne resterait rien"),
        P("leave at least one squadron in {name}.", "laissez au moins une escadrille dans {name}."),
    ),
    "nova_aim": (
        P("cannot aim there", "visée impossible"),
        P(
            "{name} aims 32.5 to 147.5 cm away in its front arc; that point is at {range:number} cm "
            "({arc:arc}).",
            "{name} vise entre 32,5 et 147,5 cm dans son arc de proue ; ce point est à {range:number} "
            "cm ({arc:arc}).",
        ),
    ),
    "one_volley_a_target": (
        P("one volley a target", "une seule bordée par cible"),
        P("{name} has already fired on {target} this turn.", "{name} a déjà tiré sur {target} à ce tour."),
    ),
    "other_command": (
        P("not direct fire", "pas un tir direct"),
        P('for "{weapon}", write: {usage}', "pour « {weapon} », écrivez : {usage}"),
    ),
    "out_of_arc": (
        P("out of arc", "hors de l'arc de tir"),
        P(
            "{target} is in another arc of {name} ({arc:arc}), where {weapon} does not bear.",
            "{target} est dans un autre arc de {name} ({arc:arc}), où {weapon} ne porte pas.",
        ),
    ),
    "out_of_ordnance": (
        P("out of ordnance", "munitions épuisées"),
        P(
            "{name} has nothing more to launch in this battle.",
            "{name} n'a plus rien à lancer de la bataille.",
        ),
    ),
    "out_of_range": (
        P("out of range", "hors de portée"),
        P(
            "{target} is {range:number} cm from {name}, and the limit is {limit:number}.",
            "{target} est à {range:number} cm de {name}, pour une limite de {limit:number}.",
        ),
    ),
    "own_hulk": (
        P("your own hulk", "votre propre épave"),
        P(
            "{name} must not be attacked by its own side.",
            "{name} ne doit pas être attaqué par son propre camp.",
        ),
    ),
    "part_of_what": (
        P("ambiguous share", "part ambiguë"),
        P(
            "put =N after batteries, lances or a weapon's id, not after all.",
            "mettez =N après batteries, artillerie ou le nom d'une arme, pas après tout.",
        ),
    ),
    "priority_failed": (
        P("priority test failed", "test de priorité raté"),
        P(
            "{name} must fire on the nearest target, {nearest}.",
            "{name} doit tirer sur la cible la plus proche, {nearest}.",
        ),
    ),
    "shields_up": (
        P("shields up", "boucliers levés"),
        P(
            "{name} still has a shield against teleports.",
            "{name} a encore un bouclier contre la téléportation.",
        ),
    ),
    "target_stronger": (
        P("target too strong", "cible trop forte"),
        P("{target} has more hits left than {name}.", "{target} a plus de points de structure que {name}."),
    ),
    "too_much": (
        P("more than it has", "plus qu'il n'en a"),
        P(
            "the most for {name} is {limit} ({what:thing}).",
            "le maximum pour {name} est de {limit} ({what:thing}).",
        ),
    ),
    "too_small": (
        P("too small", "trop petit"),
        P("{name} has no teleport chamber.", "{name} n'a pas de téléporteur."),
    ),
    "weapon_fired": (
        P("already fired", "arme déjà utilisée"),
        P("{name} has used {weapon} this turn.", "{name} s'est déjà servi de {weapon} à ce tour."),
    ),
    "weapon_silenced": (
        P("weapon out of action", "arme hors service"),
        P(
            "{name} must repair a critical before it uses {weapon}.",
            "{name} doit réparer un critique avant d'utiliser {weapon}.",
        ),
    ),
}
