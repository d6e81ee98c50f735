"""Cards, pieces, coupons and marches: NAT-1 to NAT-21."""

from domain.language import Phrase
from projections.presenter import RuleText

RULES = (
    RuleText(
        "NAT-1",
        "book",
        Phrase("Authority", "Autorité"),
        Phrase(
            "A nation obeys whoever holds its strategist card now. The organizer may type orders on that "
            "holder's behalf.",
            "Une nation obéit à qui détient sa carte de stratège. L'organisateur peut saisir des ordres au "
            "nom de ce porteur.",
        ),
    ),
    RuleText(
        "NAT-2",
        "book",
        Phrase("The map room", "La salle de la carte"),
        Phrase(
            "Nobody fights or bewitches anybody in the map room. Companions may be let in to watch. The "
            "organizers see to this, not the server.",
            "On ne se bat pas et l'on n'ensorcelle personne dans la salle de la carte. Des accompagnants "
            "peuvent y être admis en spectateurs. Les organisateurs y veillent, pas le serveur.",
        ),
    ),
    RuleText(
        "NAT-3",
        "mixed",
        Phrase("Cards", "Cartes"),
        Phrase(
            "Every military group starts with a card, and a card is a nation. One player may collect "
            "several, but their troops, coupons and goods are never pooled.",
            "Chaque groupe militaire commence avec une carte, et une carte vaut une nation. Un joueur peut "
            "en réunir plusieurs, sans jamais mettre en commun leurs troupes, coupons ou denrées.",
        ),
    ),
    RuleText(
        "NAT-4",
        "mixed",
        Phrase("Handing over a card", "Cession d'une carte"),
        Phrase(
            "A card changes hands only by its holder's free will, never by theft or duress. Its troops, "
            "coupons and goods go with it, and the former holder loses all say. The organizer undoes a "
            "forced transfer.",
            "Une carte ne change de mains que par la libre volonté de son porteur, jamais par vol ni "
            "contrainte. Troupes, coupons et denrées la suivent, et l'ancien porteur perd toute autorité. "
            "L'organisateur annule une cession forcée.",
        ),
    ),
    RuleText(
        "NAT-5",
        "mixed",
        Phrase("The strategist's gem", "La gemme de stratège"),
        Phrase(
            "The organizers decide what the gem does. The server only notes who has it and its description;"
            " effects are entered as adjustments.",
            "Les organisateurs décident de l'effet de la gemme. Le serveur note seulement son détenteur et "
            "sa description ; ses effets se saisissent par des ajustements.",
        ),
    ),
    RuleText(
        "NAT-6",
        "mixed",
        Phrase("Classic troops", "Troupes classiques"),
        Phrase(
            "Soldiers, mercenaries, catapults and ships each count as one troop and all go by land and sea,"
            " in stacks of any size. A bare number takes them in that order.",
            "Soldats, mercenaires, catapultes et navires comptent chacun pour une troupe et vont tous sur "
            "terre comme sur mer, sans limite par zone. Un nombre seul les prend dans cet ordre.",
        ),
    ),
    RuleText(
        "NAT-7",
        "mixed",
        Phrase("Starting forces", "Forces de départ"),
        Phrase(
            "The scenario places the first troops. Rivals may start in one zone: that alone causes neither "
            "battle nor test.",
            "Le scénario place les premières troupes. Des rivaux peuvent commencer dans la même zone : cela"
            " ne déclenche ni bataille ni jet de discipline.",
        ),
    ),
    RuleText(
        "NAT-8",
        "book",
        Phrase("The hero", "Le héros"),
        Phrase(
            "The hero counts as a troop, though not in his own escort. In his zone, his nation adds 1 to "
            "combat throws and 2 to discipline tests.",
            "Le héros compte comme une troupe, sauf dans sa propre escorte. Dans sa zone, sa nation ajoute "
            "1 aux jets de combat et 2 aux jets de discipline.",
        ),
    ),
    RuleText(
        "NAT-9",
        "book",
        Phrase("Last to fall", "Dernier à tomber"),
        Phrase(
            "A hero cannot be killed while a classic troop of his stack still stands.",
            "Un héros ne peut pas être tué tant qu'une troupe classique de son armée tient encore.",
        ),
    ),
    RuleText(
        "NAT-10",
        "mixed",
        Phrase("One hero", "Un seul héros"),
        Phrase(
            "A nation has at most one living hero. After his death it may pay for another.",
            "Une nation a au plus un héros vivant. Après sa mort, elle peut en payer un autre.",
        ),
    ),
    RuleText(
        "NAT-11",
        "mixed",
        Phrase("Escort", "Escorte"),
        Phrase(
            "A hero marches only if 3 classic troops or more take the same way with him. Left alone he "
            "defends, and may press an open battle, but starts none unless lone_hero_attacks is set.",
            "Un héros ne marche que si au moins 3 troupes classiques font le même trajet avec lui. Resté "
            "seul, il se défend et peut poursuivre une bataille, mais n'en ouvre pas, sauf option "
            "lone_hero_attacks.",
        ),
    ),
    RuleText(
        "NAT-12",
        "mixed",
        Phrase("Works", "Constructions"),
        Phrase(
            "A zone has room for one tower or citadel. It never moves, has no power, is never captured and "
            "serves only its owner, in attack as in defence. With a troop on the spot, the owner may pull "
            "it down, at no cost and for no refund.",
            "Une zone n'accueille qu'une tour ou citadelle. Immobile, sans puissance et jamais capturée, "
            "elle ne sert que sa nation, en attaque comme en défense. Avec une troupe sur place, celle-ci "
            "peut la démolir, sans frais ni remboursement.",
        ),
    ),
    RuleText(
        "NAT-13",
        "mixed",
        Phrase("Tower", "Tour"),
        Phrase(
            "A tower adds 1 to combat throws. It falls if an order ends with none of its owner's troops in "
            "the zone, so one march may swap the garrison.",
            "Une tour ajoute 1 aux jets de combat. Elle tombe si un ordre s'achève sans aucune troupe de sa"
            " nation dans la zone ; une même marche peut donc relever la garnison.",
        ),
    ),
    RuleText(
        "NAT-14",
        "mixed",
        Phrase("Citadel", "Citadelle"),
        Phrase(
            "A citadel adds 2 to combat throws and takes the ties. A nation has one at a time, and may "
            "build again after losing it.",
            "Une citadelle ajoute 2 aux jets de combat et emporte les égalités. Une nation n'en a qu'une à "
            "la fois, et peut rebâtir après l'avoir perdue.",
        ),
    ),
    RuleText(
        "NAT-15",
        "mixed",
        Phrase("A citadel's garrison", "Garnison d'une citadelle"),
        Phrase(
            "Below 3 troops, a citadel still stands but gives neither its bonus nor the ties. They are "
            'counted before each round, or only as the battle opens if citadel_check is "battle".',
            "À moins de 3 troupes, une citadelle reste debout mais ne donne ni bonus ni égalités. On les "
            "compte avant chaque assaut, ou seulement à l'ouverture de la bataille si citadel_check vaut « "
            "battle ».",
        ),
    ),
    RuleText(
        "NAT-16",
        "mixed",
        Phrase("Taken by force", "Prise de force"),
        Phrase(
            "A work is destroyed when the last of its owner's troops in the zone dies in battle. To bring "
            "down an unmanned citadel, attack its owner there: nothing is thrown. Walking in is not enough.",
            "Une construction est détruite quand la dernière troupe de sa nation dans la zone meurt au "
            "combat. Une citadelle déserte se rase sans dés en y attaquant sa nation ; y entrer ne suffit "
            "pas.",
        ),
    ),
    RuleText(
        "NAT-17",
        "mixed",
        Phrase("Coupons", "Coupons"),
        Phrase(
            "Coupons may be spent at any pace, but a dated one only on its day. Today's go before undated "
            "ones. When the organizer moves to a later day, leftovers lapse, unless coupon_carry_over keeps"
            " them, to be spent oldest first.",
            "Les coupons se dépensent au rythme voulu, mais un coupon daté ne vaut que son jour. Ceux du "
            "jour partent avant les coupons libres. Quand l'organisateur passe à un jour suivant, le "
            "reliquat est perdu, sauf option coupon_carry_over : les plus anciens partent alors d'abord.",
        ),
    ),
    RuleText(
        "NAT-18",
        "mixed",
        Phrase("March", "Marche"),
        Phrase(
            "For one action coupon, any of a nation's troops step into adjacent zones. All legs are in one "
            "order and happen together, from the positions before it: stacks may split or merge, and "
            "nothing moves twice.",
            "Pour un coupon d'action, une nation fait passer les troupes de son choix dans des zones "
            "voisines. Tous les trajets tiennent en un ordre et se font ensemble, depuis les positions "
            "d'avant : les armées se scindent ou se rejoignent, et rien ne bouge deux fois.",
        ),
    ),
    RuleText(
        "NAT-19",
        "mixed",
        Phrase("Sharing a zone", "Zone partagée"),
        Phrase(
            "Foreign troops and works bar no way, and walking in on them starts no battle. Either side may "
            "then attack.",
            "Troupes et constructions étrangères ne barrent pas la route, et les rejoindre n'ouvre aucune "
            "bataille. Chaque camp peut ensuite attaquer.",
        ),
    ),
    RuleText(
        "NAT-20",
        "mixed",
        Phrase("Embarking and landing", "Embarquer et débarquer"),
        Phrase(
            "Crossing a shore costs one raw good, chosen by the player, for every 3 troops or part of 3, "
            "ships and hero included. Each pair of zones is rounded apart, or the whole march at once if "
            'crossing_pool is "march".',
            "Franchir une côte coûte une denrée brute, au choix du joueur, par groupe de 3 troupes même "
            "incomplet, navires et héros compris. On arrondit pour chaque paire de zones, ou une fois pour "
            "toute la marche si crossing_pool vaut « march ».",
        ),
    ),
    RuleText(
        "NAT-21",
        "mixed",
        Phrase("Special coupons", "Coupons spéciaux"),
        Phrase(
            "A special coupon calls on the power printed on the card. The server logs the power and the "
            "player's note, and the organizer applies it. Action and special coupons are not "
            "interchangeable.",
            "Un coupon spécial invoque le pouvoir inscrit sur la carte. Le serveur consigne ce pouvoir et "
            "la note du joueur, puis l'organisateur l'applique. Coupons d'action et coupons spéciaux ne se "
            "remplacent pas.",
        ),
    ),
)
