"""Battles, production and discipline: NAT-22 to NAT-40."""

from domain.language import Phrase
from projections.presenter import RuleText

RULES = (
    RuleText(
        "NAT-22",
        "mixed",
        Phrase("Declaring an attack", "Déclarer une attaque"),
        Phrase(
            "Two nations with troops in one zone may attack each other any number of times. Declaring takes"
            " no coupon and no die, and commits both stacks entirely.",
            "Deux nations présentes dans une zone peuvent s'attaquer autant de fois qu'elles le veulent. La"
            " déclaration ne demande ni coupon ni dé, et engage les deux armées entières.",
        ),
    ),
    RuleText(
        "NAT-23",
        "mixed",
        Phrase("Ending a battle", "Fin d'une bataille"),
        Phrase(
            "A battle ends when a side is wiped out, or when the attacker stops between rounds. Until then "
            "neither side leaves, and troops that arrive join in. Afterwards either may march away or "
            "attack anew.",
            "Une bataille finit quand un camp est anéanti, ou quand l'attaquant cesse entre deux assauts. "
            "D'ici là aucun camp ne part, et les renforts s'y joignent. Ensuite, chacun peut s'en aller ou "
            "attaquer de nouveau.",
        ),
    ),
    RuleText(
        "NAT-24",
        "mixed",
        Phrase("Absent players", "Joueurs absents"),
        Phrase(
            "The attacker or the organizer calls each round, for both sides. A battle left idle for "
            "stale_minutes is pointed out to the organizer, and waits. The organizer spends a coupon only "
            "for a holder marked as present.",
            "L'attaquant ou l'organisateur lance chaque assaut, pour les deux camps. Une bataille inactive "
            "depuis stale_minutes est signalée à l'organisateur, et attend. Celui-ci ne dépense un coupon "
            "que pour un porteur déclaré présent.",
        ),
    ),
    RuleText(
        "NAT-25",
        "book",
        Phrase("A round", "Un assaut"),
        Phrase(
            "Both sides throw and keep their highest die. The side with the lower score loses one troop.",
            "Les deux camps lancent et gardent leur meilleur dé. Le camp au score le plus bas perd une "
            "troupe.",
        ),
    ),
    RuleText(
        "NAT-26",
        "mixed",
        Phrase("Score", "Score"),
        Phrase(
            "The score is the kept die plus the bonuses of hero and work. It may exceed 6.",
            "Le score est le dé gardé, plus les bonus du héros et de la construction. Il peut dépasser 6.",
        ),
    ),
    RuleText(
        "NAT-27",
        "mixed",
        Phrase("Ties", "Égalités"),
        Phrase(
            "A garrisoned citadel wins on equal scores. Without one, both sides throw the same dice again "
            "within the same round, and the attacker cannot stop in between.",
            "À scores égaux, une citadelle dotée de sa garnison l'emporte. Sinon, les deux camps relancent "
            "autant de dés dans le même assaut, sans que l'attaquant puisse cesser entre-temps.",
        ),
    ),
    RuleText(
        "NAT-28",
        "mixed",
        Phrase("Casualty", "Perte"),
        Phrase(
            'The winner says beforehand, with "target", which kind of classic troop to kill first. If it '
            "said nothing or the loser has none, the usual order of kinds applies.",
            "Le vainqueur indique d'avance, par « cible », le type de troupe classique à tuer d'abord. S'il"
            " n'a rien dit ou si le perdant n'en a pas, l'ordre habituel des types s'applique.",
        ),
    ),
    RuleText(
        "NAT-29",
        "book",
        Phrase("Power", "Puissance"),
        Phrase(
            "A stack's power is its number of troops, hero included. Works add none.",
            "La puissance d'une armée est son nombre de troupes, héros compris. Les constructions n'y "
            "ajoutent rien.",
        ),
    ),
    RuleText(
        "NAT-30",
        "mixed",
        Phrase("Outnumbering", "Surnombre"),
        Phrase(
            "A side throws 2 dice with double the enemy's power or more, and 3, never more, with triple. "
            "This is worked out again for each round.",
            "Un camp lance 2 dés dès qu'il a le double de la puissance adverse, et 3, jamais plus, dès le "
            "triple. Le calcul se refait à chaque assaut.",
        ),
    ),
    RuleText(
        "NAT-31",
        "ruling",
        Phrase("Three nations or more", "Trois nations ou plus"),
        Phrase(
            "A zone has one battle at a time, between two nations. Others there give no help and move "
            "freely.",
            "Une zone n'a qu'une bataille à la fois, entre deux nations. Les autres n'y apportent aucune "
            "aide et circulent librement.",
        ),
    ),
    RuleText(
        "NAT-32",
        "mixed",
        Phrase("Production", "Production"),
        Phrase(
            "At each tick, every site adds one raw good to its zone's pile, whatever is going on there. "
            "Ticks come every tick_minutes of running time, or when the organizer asks; each closes a "
            "cycle.",
            "À chaque production, chaque site ajoute une denrée brute au tas de sa zone, quoi qu'il s'y "
            "passe. Elle revient toutes les tick_minutes de jeu, ou à la demande de l'organisateur, et clôt"
            " un cycle.",
        ),
    ),
    RuleText(
        "NAT-33",
        "mixed",
        Phrase("Harvest", "Récolte"),
        Phrase(
            'With a troop in the zone, "harvest" moves all or part of the pile to the nation\'s account, for'
            " no coupon. Under auto_harvest, a nation that is alone there need not ask.",
            "Avec une troupe dans la zone, « récolte » verse tout ou partie du tas au compte de la nation, "
            "sans coupon. Avec auto_harvest, une nation seule sur place n'a pas à le demander.",
        ),
    ),
    RuleText(
        "NAT-34",
        "mixed",
        Phrase("Disputed zones", "Zones disputées"),
        Phrase(
            "To harvest, a nation needs the zone free of battle and encounter, and an accord from each "
            "other nation there. An accord covers one zone, in one direction, until its giver revokes it, "
            "leaves, or battles the receiver there.",
            "Pour récolter, il faut une zone sans bataille ni rencontre, et l'accord de chaque autre nation"
            " présente. Un accord vaut pour une zone, dans un seul sens, jusqu'à ce que son auteur le "
            "retire, parte, ou y livre bataille au bénéficiaire.",
        ),
    ),
    RuleText(
        "NAT-35",
        "mixed",
        Phrase("Passing sites", "Sites éphémères"),
        Phrase(
            "The organizer may open a site for some ticks, or until further notice. What it produced stays "
            "after it closes.",
            "L'organisateur peut ouvrir un site pour quelques productions, ou jusqu'à nouvel ordre. Ce "
            "qu'il a produit reste après sa fermeture.",
        ),
    ),
    RuleText(
        "NAT-36",
        "mixed",
        Phrase("Feuds and encounters", "Haines et rencontres"),
        Phrase(
            "Marching or raising troops into a zone where the nation had none brings an encounter with each"
            " ancestral enemy in or beside it; the organizer may call others. They are taken in turn, same "
            "zone first, and lapse once one side has vanished or fighting has broken out in one of "
            "their zones. Meanwhile those stacks neither march nor attack.",
            "Amener ou lever des troupes dans une zone où la nation n'en avait pas provoque une rencontre "
            "avec chaque ennemi ancestral présent ou voisin ; l'organisateur peut en décider d'autres. "
            "Elles se règlent tour à tour, même zone d'abord, et tombent si une armée a disparu ou si l'on "
            "se bat dans l'une des zones. En attendant, ces armées ne marchent ni n'attaquent.",
        ),
    ),
    RuleText(
        "NAT-37",
        "mixed",
        Phrase("Discipline test", "Jet de discipline"),
        Phrase(
            "The newcomer, then the other side, throws a die and adds 2 for a hero in the stack. Control "
            "takes 5 or more in the same zone, 3 or more from next door. A lone hero needs no die.",
            "L'arrivant puis l'autre camp lancent un dé, avec 2 de plus si le héros est là. Il faut 5 ou "
            "plus dans la même zone, 3 ou plus depuis une zone voisine. Un héros seul réussit sans dé.",
        ),
    ),
    RuleText(
        "NAT-38",
        "mixed",
        Phrase("Charge in the same zone", "Charge dans la même zone"),
        Phrase(
            "A side that fails its test attacks at once. If both fail, the newcomer is named attacker, "
            "either may call rounds, and the battle stops only when both say so.",
            "Le camp qui rate son jet attaque aussitôt. Si les deux ratent, l'arrivant est dit attaquant, "
            "chacun peut lancer les assauts, et la bataille ne cesse que si les deux le demandent.",
        ),
    ),
    RuleText(
        "NAT-39",
        "mixed",
        Phrase("Charge from next door", "Charge depuis une zone voisine"),
        Phrase(
            "The organizer picks one of the two zones as the field. The other zone's whole stack moves "
            "there, free and with no new encounter, except a hero who lacks his escort. Somebody must move.",
            "L'organisateur choisit l'une des deux zones pour terrain. Toute l'armée de l'autre zone s'y "
            "rend, sans frais ni nouvelle rencontre, sauf un héros privé d'escorte. Il faut que quelqu'un "
            "bouge.",
        ),
    ),
    RuleText(
        "NAT-40",
        "ruling",
        Phrase("Disorder", "Désordre"),
        Phrase(
            "Charging changes no throw, but a charger must fight charge_rounds rounds before it may stop.",
            "Charger ne modifie aucun jet, mais celui qui charge doit livrer charge_rounds assauts avant de"
            " pouvoir cesser.",
        ),
    ),
)
