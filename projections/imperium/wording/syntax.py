"""Why a line could not be read, and the model of each order to write instead."""

from domain.language import Phrase

MODELS = {
    "move": Phrase("UNIT (C4) -> (C7)", "UNITÉ (C4) -> (C7)"),
    "patrol": Phrase("UNIT (C4) <-> (C7)", "UNITÉ (C4) <-> (C7)"),
    "patrol_or_attack": Phrase("UNIT (C4) <-> (C7)", "UNITÉ (C4) <-> (C7)"),
    "ram": Phrase("UNIT (C4) ->> TARGET (C6)", "UNITÉ (C4) ->> CIBLE (C6)"),
    "warp": Phrase("SHIP (Prima) W> (Prima-Luna/2)", "VAISSEAU (Prima) W> (Prima-Luna/2)"),
    "drill": Phrase("DRILL -> N -> B, with H, B, N, S, E or O", "FOREUSE -> N -> B, avec H, B, N, S, E ou O"),
    "assign": Phrase("DRILL ASSIGN MINE", "FOREUSE AFFECTER MINE"),
    "attack": Phrase("UNIT (C4) => TARGET (C6)", "UNITÉ (C4) => CIBLE (C6)"),
    "support": Phrase("UNIT (C4) - PIECE (C5)", "UNITÉ (C4) - PIÈCE (C5)"),
    "explore": Phrase("UNIT X (C4)", "UNITÉ X (C4)"),
    "produce": Phrase(
        "BUILDING (C4) P 2 A, with A, P, T, R or E", "BÂTIMENT (C4) P 2 A, avec A, P, T, R ou E"
    ),
    "build": Phrase("BUILDING (C4) C", "BÂTIMENT (C4) C"),
    "upgrade": Phrase("PIECE (C4) A (speed)", "PIÈCE (C4) A (vitesse)"),
    "rest": Phrase("PIECE (C4) R", "PIÈCE (C4) R"),
    "load": Phrase(
        "UNIT (C4) LOAD 2 gold, or UNIT (C4) LOAD TROOP",
        "UNITÉ (C4) CHARGER 2 or, ou UNITÉ (C4) CHARGER TROUPE",
    ),
    "unload": Phrase(
        "UNIT (C4) UNLOAD, or UNIT (C4) UNLOAD 2 gold", "UNITÉ (C4) DECHARGER, ou UNITÉ (C4) DECHARGER 2 or"
    ),
    "give": Phrase("GIVE 2 gold OWNER", "DONNER 2 or PROPRIÉTAIRE"),
    "cede": Phrase("CEDE PIECE OWNER", "CEDER PIÈCE PROPRIÉTAIRE"),
    "sell": Phrase("SELL 2 gold", "VENDRE 2 or"),
    "buy": Phrase("BUY 2 gold", "ACHETER 2 or"),
    "energy": Phrase("ENERGY 2", "ENERGIE 2"),
    "cancel": Phrase("CANCEL PIECE", "ANNULER PIÈCE"),
    "story": Phrase("ORDER @audience : reason", "ORDRE @destinataires : motif"),
    "grant": Phrase(
        "GRANT 5 gold OWNER, GRANT troop NAME (C4) OWNER or GRANT DEED mine gold NAME OWNER, then : reason",
        "ACCORDER 5 or PROPRIÉTAIRE, ACCORDER troupe NOM (C4) PROPRIÉTAIRE ou ACCORDER ACTE mine or NOM "
        "PROPRIÉTAIRE, puis : motif",
    ),
    "relocate": Phrase("MOVE PIECE (C4) : reason", "DEPLACER PIÈCE (C4) : motif"),
    "change": Phrase("CHANGE PIECE hull 3 : reason", "MODIFIER PIÈCE coque 3 : motif"),
    "transfer": Phrase(
        "TRANSFER PIECE OWNER or TRANSFER 5 gold GIVER TAKER, then : reason",
        "TRANSFERER PIÈCE PROPRIÉTAIRE ou TRANSFERER 5 or DONNEUR RECEVEUR, puis : motif",
    ),
    "remove": Phrase(
        "REMOVE PIECE or REMOVE 5 gold OWNER, then : reason",
        "RETIRER PIÈCE ou RETIRER 5 or PROPRIÉTAIRE, puis : motif",
    ),
    "wind": Phrase("WIND 4 : reason", "VENT 4 : motif"),
    "price": Phrase("PRICE gold 12 : reason", "PRIX or 12 : motif"),
    "comet": Phrase("COMET NAME 2 (Luna) -> (Prima) : reason", "COMETE NOM 2 (Luna) -> (Prima) : motif"),
    "news": Phrase("NEWS your text", "ANNONCER votre texte"),
    "delay": Phrase(
        "DELAY 12 1 : reason, for receipt 12 and 1 cycle", "RETARDER 12 1 : motif, pour le reçu 12 et 1 cycle"
    ),
    "drop": Phrase("DROP 12 : reason, for receipt 12", "INTERCEPTER 12 : motif, pour le reçu 12"),
    "copy": Phrase(
        "COPY 12 OWNER : reason, for receipt 12", "COPIER 12 PROPRIÉTAIRE : motif, pour le reçu 12"
    ),
    "forge": Phrase(
        'FORGE VICTIM BY AUTHOR "order | order" : reason',
        'FALSIFIER VICTIME PAR AUTEUR "ordre | ordre" : motif',
    ),
    "end_game": Phrase("END-GAME", "FIN-PARTIE"),
}


def _unknown(en: str, fr: str, hint_en: str = "", hint_fr: str = "") -> Phrase:
    return Phrase(
        en + "{near:? Did you mean {near}?}{near:!" + hint_en + "}",
        fr + "{near:? Vouliez-vous dire {near} ?}{near:!" + hint_fr + "}",
    )


UNREADABLE = {
    "no_start_marker": Phrase(
        "Nothing was read: DEBUT (or BEGIN) is missing. Put it on a line above your orders and send again.",
        "Rien n'a été lu : il manque DEBUT. Placez-le sur une ligne au-dessus de vos ordres et renvoyez le "
        "tout.",
    ),
    "no_end_marker": Phrase(
        "Nothing was read: FIN-TRANSMISSION (or END-TRANSMISSION) is missing, so the text may have been cut "
        "short. Put it on a line below your orders and send again.",
        "Rien n'a été lu : il manque FIN-TRANSMISSION, et le texte est peut-être tronqué. Placez-le sur une "
        "ligne sous vos ordres et renvoyez le tout.",
    ),
    "no_cycle": Phrase(
        "The line has no cycle number. Start it with {cycle} for the open cycle.",
        "La ligne n'a pas de numéro de cycle. Commencez-la par {cycle} pour le cycle en cours.",
    ),
    "line_too_long": Phrase(
        "The line is too long: {limit} characters at most.",
        "La ligne est trop longue : {limit} caractères au plus.",
    ),
    "number_too_large": Phrase(
        "A number is too large: {limit} at most.", "Un nombre est trop grand : {limit} au plus."
    ),
    "too_many_steps": Phrase(
        "An order may have {limit} steps at most. Split it.",
        "Un ordre compte {limit} étapes au plus. Scindez-le.",
    ),
    "zero_amount": Phrase("The amount must be 1 or more.", "La quantité doit valoir 1 au moins."),
    "bad_syntax": Phrase(
        "{rest:?“{rest}” is not understood.}{rest:!The order is incomplete.} Write: {model}",
        "{rest:?« {rest} » n'est pas compris.}{rest:!L'ordre est incomplet.} Écrivez : {model}",
    ),
    "no_operator": Phrase(
        "What should {name} do?{rest:? “{rest}” is not understood.} After its place, write ->, <->, ->>, "
        "W>, =>, -, X, P, C, A, R, LOAD or UNLOAD.",
        "Que doit faire {name} ?{rest:? « {rest} » n'est pas compris.} Après sa position, écrivez ->, <->, "
        "->>, W>, =>, -, X, P, C, A, R, CHARGER ou DECHARGER.",
    ),
    "no_origin": Phrase(
        "Say where {name} is, after its name{at:?: {name} ({at})}. Write: {model}",
        "Indiquez où se trouve {name}, après son nom{at:? : {name} ({at})}. Écrivez : {model}",
    ),
    "no_place": Phrase(
        "A place is missing{rest:? at “{rest}”}. Write: {model}",
        "Il manque un lieu{rest:? à « {rest} »}. Écrivez : {model}",
    ),
    "unknown_place": _unknown(
        "“{name}” is not a place.",
        "« {name} » n'est pas un lieu.",
        " Write a parcel (C7), an orbit (Luna), a parcel elsewhere (Luna/B2) or a point of a route "
        "(Prima-Luna/2).",
        " Écrivez une parcelle (C7), une orbite (Luna), une parcelle d'un autre astre (Luna/B2) ou un point "
        "de route (Prima-Luna/2).",
    ),
    "off_the_map": Phrase(
        "{body} has no parcel {name}: its map runs from A1 to {last}.",
        "{body} n'a pas de parcelle {name} : sa carte va de A1 à {last}.",
    ),
    "no_such_route": Phrase("No route joins {body} and {other}.", "Aucune route ne relie {body} à {other}."),
    "past_route_end": Phrase(
        "The route from {body} to {other} is only {length} UDS long.",
        "La route {body:de} à {other} ne mesure que {length} UDS.",
    ),
    "unknown_piece": _unknown(
        "You know of no piece called “{name}”.", "Vous ne connaissez aucune pièce nommée « {name} »."
    ),
    "unknown_owner": _unknown("No owner is called “{name}”.", "Aucun propriétaire ne s'appelle « {name} »."),
    "unknown_lot": Phrase(
        "“{name}” is not for sale. To buy goods, give an amount: BUY 2 gold",
        "« {name} » n'est pas en vente. Pour acheter des biens, donnez une quantité : ACHETER 2 or",
    ),
    "unknown_good": _unknown(
        "“{name}” is not a good that fits here.",
        "« {name} » n'est pas un bien possible ici.",
        " The goods are ceramite, lourdonium, adamantium, gold, arms, promethium, technology, wealth, "
        "slaves, workers and guards.",
        " Les biens sont : céramite, lourdonium, adamantium, or, armes, prométhéum, technologie, richesse, "
        "esclaves, ouvriers et gardes.",
    ),
    "unknown_upgrade": _unknown(
        "“{name}” is not an upgrade.",
        "« {name} » n'est pas une amélioration.",
        " Choose prospection, infiltration, hull, shield, weapons, crew, speed, fuel, hold, storage, "
        "productivity, security or defence.",
        " Choisissez : équipage, vitesse, armement, bouclier, coque, carburant, soute, prospection, "
        "infiltration, stockage, productivité, sécurité ou défense.",
    ),
    "not_yours": Phrase("{name} is not yours to command.", "{name} n'est pas sous vos ordres."),
    "patrol_or_attack": Phrase(
        "<=> could mean two things. For a patrol write {name} ({at}) <-> ({to}); for an attack, {name} "
        "({at}) => ({to}).",
        "<=> peut se lire de deux façons. Pour une patrouille, écrivez {name} ({at}) <-> ({to}) ; pour une "
        "attaque, {name} ({at}) => ({to}).",
    ),
    "move_has_target": Phrase(
        "A move has no target. For an attack write {name} ({at}) => {target} ({to}); to ram, {name} ({at}) "
        "->> {target} ({to}); only to go there, {name} ({at}) -> ({to}).",
        "Un mouvement n'a pas de cible. Pour une attaque, écrivez {name} ({at}) => {target} ({to}) ; pour "
        "éperonner, {name} ({at}) ->> {target} ({to}) ; pour seulement y aller, {name} ({at}) -> ({to}).",
    ),
    "unknown_story_order": _unknown(
        "“{name}” is not one of the organizer's orders.",
        "« {name} » n'est pas un ordre de l'organisateur.",
        " Use GRANT, MOVE, CHANGE, TRANSFER, REMOVE, WIND, PRICE, COMET, NEWS, DELAY, DROP, COPY, FORGE or "
        "END-GAME.",
        " Utilisez ACCORDER, DEPLACER, MODIFIER, TRANSFERER, RETIRER, VENT, PRIX, COMETE, ANNONCER, "
        "RETARDER, INTERCEPTER, COPIER, FALSIFIER ou FIN-PARTIE.",
    ),
    "unknown_type": _unknown(
        "“{name}” is not a type of unit or building.",
        "« {name} » n'est pas un type d'unité ou de bâtiment.",
        " Try troop, explorer, transporter, free trader, mine or camp.",
        " Essayez troupe, explorateur, transporteur, libre-marchand, mine ou camp.",
    ),
    "unknown_field": _unknown(
        "“{name}” cannot be changed.",
        "« {name} » ne peut pas être modifié.",
        " Choose hull, crew, fuel, level, workers, guards, stored, cargo GOOD, upgrade NATURE or mishap "
        "KIND.",
        " Choisissez : coque, équipage, carburant, niveau, ouvriers, gardes, réserve, soute BIEN, "
        "amélioration NATURE ou avarie TYPE.",
    ),
    "bad_name": Phrase(
        "A name needs a letter or a digit, and {limit} characters at most.",
        "Un nom doit contenir une lettre ou un chiffre, et {limit} caractères au plus.",
    ),
    "no_resource": Phrase(
        "After “{kind:word}”, say what it works, as in “mine gold” or “camp guards”.",
        "Après « {kind:word} », indiquez sa spécialité, comme dans « mine or » ou « camp gardes ».",
    ),
    "no_reason": Phrase(
        "End the line with a colon and the reason, as in “WIND 4 : a solar storm”.",
        "Terminez la ligne par deux-points et le motif, comme dans « VENT 4 : tempête solaire ».",
    ),
    "story_is_now": Phrase(
        "The organizer's orders take effect at once. Leave out the cycle number, or write {cycle}.",
        "Les ordres de l'organisateur prennent effet aussitôt. Omettez le numéro de cycle, ou écrivez "
        "{cycle}.",
    ),
}
