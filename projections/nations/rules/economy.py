"""Goods, raising forces and running the game: NAT-41 to NAT-52."""

from domain.language import Phrase
from projections.presenter import RuleText

RULES = (
    RuleText(
        "NAT-41",
        "mixed",
        Phrase("Goods", "Denrées"),
        Phrase(
            "The raw goods are slaves, wood, metal, stone and food. Each nation has an account, never "
            'overdrawn. If goods is "cards", the cards in hand decide: a payment must be of the right kind '
            "and size, and no balance is checked.",
            "Les denrées brutes sont les esclaves, le bois, le métal, la pierre et la nourriture. Chaque "
            "nation a un compte, jamais à découvert. Si goods vaut « cards », les cartes en main font foi :"
            " on vérifie la nature et le montant d'un paiement, pas le solde.",
        ),
    ),
    RuleText(
        "NAT-42",
        "mixed",
        Phrase("Trade", "Commerce"),
        Phrase(
            "Nations trade at any rate and any distance, for no coupon. A gift is immediate. An offer is "
            "carried out when accepted, if both sides then have the goods; either may cancel it before.",
            "Les nations commercent à tout taux et à toute distance, sans coupon. Un don est immédiat. Une "
            "offre s'exécute à son acceptation, si chacun a alors les denrées ; l'un ou l'autre peut "
            "l'annuler avant.",
        ),
    ),
    RuleText(
        "NAT-43",
        "mixed",
        Phrase("Refining", "Raffinage"),
        Phrase(
            "The organizer records each raw good that an artisan turns, for good, into one product of its "
            "family. Raw and refined goods never pay for each other.",
            "L'organisateur enregistre chaque denrée brute qu'un artisan change, sans retour, en un produit"
            " de sa famille. Denrées brutes et raffinées ne se remplacent jamais dans un paiement.",
        ),
    ),
    RuleText(
        "NAT-44",
        "mixed",
        Phrase("Raising forces", "Lever des forces"),
        Phrase(
            "One action coupon and the goods raise any pieces in any zones, up to pieces_per_coupon if it "
            "is set. Places are judged as things stood before the order. New troops are ready at once.",
            "Un coupon d'action et les denrées lèvent toutes les pièces voulues, en toutes zones, dans la "
            "limite éventuelle de pieces_per_coupon. Les emplacements se jugent d'après la situation avant "
            "l'ordre. Les nouvelles troupes sont aussitôt prêtes.",
        ),
    ),
    RuleText(
        "NAT-45",
        "mixed",
        Phrase("Costs", "Coûts"),
        Phrase(
            "The fixed part of a cost is taken by itself. The part left to choice must be listed exactly "
            'after "pay": the server picks nothing for a player. A nation\'s report lists the costs.',
            "La part fixe d'un coût est prélevée d'office. La part au choix doit figurer exactement après «"
            " payer » : le serveur ne choisit rien pour un joueur. Le rapport de chaque nation donne les "
            "coûts.",
        ),
    ),
    RuleText(
        "NAT-46",
        "mixed",
        Phrase("Merchants", "Marchands"),
        Phrase(
            "Mercenaries, catapults and ships are bought in town. The organizer records the sale, which "
            "fills the nation's reserve; raising them from it then costs only the coupon.",
            "Mercenaires, catapultes et navires s'achètent en ville. L'organisateur enregistre la vente, "
            "qui garnit la réserve de la nation ; les lever ne coûte ensuite que le coupon.",
        ),
    ),
    RuleText(
        "NAT-47",
        "mixed",
        Phrase("Placing classic troops", "Placer des troupes classiques"),
        Phrase(
            "Land troops appear on land, at home or beside their nation's troops. Ships appear at sea, "
            "beside its troops or off such a coast. Nothing is raised in a zone with a battle.",
            "Les troupes terrestres apparaissent à terre, dans une zone d'origine ou auprès de troupes de "
            "leur nation. Les navires apparaissent en mer, auprès de ses troupes ou au large d'une telle "
            "côte. Rien ne se lève là où l'on se bat.",
        ),
    ),
    RuleText(
        "NAT-48",
        "mixed",
        Phrase("Placing a hero or a work", "Placer un héros ou une construction"),
        Phrase(
            "They need a land zone where the nation has at least one troop and could harvest undisputed. A "
            "tower must be demolished before a citadel takes its place.",
            "Il leur faut une zone terrestre où la nation a au moins une troupe et pourrait récolter sans "
            "conteste. Une tour doit être démolie avant de céder la place à une citadelle.",
        ),
    ),
    RuleText(
        "NAT-49",
        "ruling",
        Phrase("Start and end", "Début et fin"),
        Phrase(
            'Players give orders only between the organizer\'s "start" and "end", outside pauses. Nobody '
            "wins and nobody is knocked out: the game closes on a tally of troops, works, zones held alone "
            "and goods.",
            "Les joueurs ne donnent d'ordres qu'entre le « début » et la « fin » décidés par "
            "l'organisateur, hors pauses. Personne ne gagne ni n'est éliminé : la partie se clôt sur un "
            "bilan des troupes, constructions, zones tenues sans partage et denrées.",
        ),
    ),
    RuleText(
        "NAT-50",
        "ruling",
        Phrase("Adjustments", "Ajustements"),
        Phrase(
            "Giving a reason, the organizer may change pieces, goods, coupons, reserves, feuds and holders,"
            " or close a battle. Each change is added to the log and causes no encounter; towers and "
            "battles left without troops end.",
            "En donnant un motif, l'organisateur peut modifier pièces, denrées, coupons, réserves, haines "
            "et porteurs, ou clore une bataille. Chaque changement s'ajoute au journal et ne provoque "
            "aucune rencontre ; tours et batailles privées de troupes disparaissent.",
        ),
    ),
    RuleText(
        "NAT-51",
        "ruling",
        Phrase("Dice", "Dés"),
        Phrase(
            'The server throws, attacker first, unless dice is "table": then the organizer types each '
            "throw, and a tie waits for the next. Combat throws may be typed in either mode. The count of "
            "dice and their faces are checked.",
            "Le serveur lance, pour l'attaquant d'abord, sauf si dice vaut « table » : l'organisateur "
            "saisit alors chaque jet, et une égalité attend le suivant. Un jet de combat peut se saisir "
            "dans les deux modes. Le nombre de dés et leurs faces sont vérifiés.",
        ),
    ),
    RuleText(
        "NAT-52",
        "ruling",
        Phrase("Who sees what", "Qui voit quoi"),
        Phrase(
            "The map and all that happens on it, dice included, is public. Accounts, payments, coupons, "
            "reserves, targets, powers and gem texts are for their nation; trades for both parties; "
            "refusals for their sender. The organizer sees everything, and alone sees the reasons for "
            "adjustments.",
            "La carte et tout ce qui s'y passe, dés compris, sont publics. Comptes, paiements, coupons, "
            "réserves, cibles, pouvoirs et textes des gemmes sont réservés à leur nation ; les échanges, "
            "aux deux parties ; les refus, à leur auteur. L'organisateur voit tout, et lui seul voit les "
            "motifs des ajustements.",
        ),
    ),
)
