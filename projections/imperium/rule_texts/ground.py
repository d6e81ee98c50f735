"""The boards, transmissions and the cycle."""

from domain.language import Phrase
from projections.presenter import RuleText

RULES = (
    RuleText(
        "IMP-1",
        "mixed",
        Phrase("The surface", "La surface"),
        Phrase(
            "A body's surface is a grid of square parcels, 1 UDS wide. A parcel takes one building and as "
            "many units as come. Write it (C7), (3,7) or as its number, counting along the rows from the "
            "north-west corner. Units step north, south, east or west, and diagonally only with "
            "diagonal_moves. They go round blocked parcels by a shortest way, preferring east-west steps.",
            "La surface d'un astre est une grille de parcelles carrées de 1 UDS de côté. Une parcelle porte "
            "un seul bâtiment, mais autant d'unités qu'il en vient. Elle s'écrit (C7), (3,7) ou par son "
            "numéro, en comptant rangée après rangée depuis le coin nord-ouest. On avance vers le nord, le "
            "sud, l'est ou l'ouest, et en diagonale seulement avec diagonal_moves. Les parcelles bloquées "
            "se contournent au plus court, d'abord dans le sens est-ouest.",
        ),
    ),
    RuleText(
        "IMP-2",
        "mixed",
        Phrase("Space", "L'espace"),
        Phrase(
            "Ships travel only on the routes that link planets, moons, stations and asteroids. (Luna) is "
            "Luna's orbit and (Luna/B2) one of its parcels. (Prima-Luna/2) lies 2 UDS along the route from "
            "Prima, and may be counted from the other end too. Stations and asteroids have a single parcel, "
            "A1.",
            "Les vaisseaux ne circulent que sur les routes qui relient planètes, lunes, stations et "
            "astéroïdes. (Luna) désigne l'orbite de Luna et (Luna/B2) l'une de ses parcelles. "
            "(Prima-Luna/2) se trouve à 2 UDS de Prima sur la route, et peut aussi se compter depuis "
            "l'autre bout. Stations et astéroïdes n'ont qu'une parcelle, A1.",
        ),
    ),
    RuleText(
        "IMP-3",
        "book",
        Phrase("The subsoil", "Le sous-sol"),
        Phrase(
            "Below the main planet lies an uncharted volume of cells. You know a gallery only once one of "
            "your drills has passed through it.",
            "Sous la planète principale s'étend un volume de cases dont personne n'a le plan. Vous ne "
            "connaissez une galerie qu'après y avoir fait passer l'une de vos foreuses.",
        ),
    ),
    RuleText(
        "IMP-4",
        "mixed",
        Phrase("The cycle", "Le cycle"),
        Phrase(
            "Time runs in cycles of cycle_minutes, numbered from 1. You may send orders for a cycle as "
            "early as you like and up to its deadline, when they are all resolved.",
            "Le temps s'écoule en cycles de cycle_minutes, numérotés à partir de 1. Les ordres d'un cycle "
            "s'envoient aussi tôt qu'on le souhaite et jusqu'à son échéance, où ils sont tous résolus.",
        ),
    ),
    RuleText(
        "IMP-5",
        "book",
        Phrase("Framing a transmission", "Encadrer une transmission"),
        Phrase(
            "Put DEBUT before your orders and FIN-TRANSMISSION after them; nothing outside is read. If a "
            "marker is missing, the text may be incomplete, so none of it counts. Even then it is logged as "
            "typed and gets a receipt.",
            "Placez DEBUT avant vos ordres et FIN-TRANSMISSION après ; rien d'autre n'est lu. S'il manque "
            "un de ces repères, le texte est peut-être tronqué et rien n'en est retenu. Même alors, il est "
            "consigné tel quel et reçoit un accusé de réception.",
        ),
    ),
    RuleText(
        "IMP-6",
        "book",
        Phrase("Lines", "Les lignes"),
        Phrase(
            "Write one order a line, after the number of its cycle. A line is refused, alone and with its "
            "reason, if it lacks that number, names a closed cycle, cannot be read, commands somebody "
            "else's piece, or would be a piece's fourth order of the cycle.",
            "Écrivez un ordre par ligne, précédé du numéro de son cycle. Une ligne est refusée, seule et "
            "avec son motif, si ce numéro manque, si le cycle est clos, si elle est illisible, si elle "
            "commande la pièce d'autrui ou si la pièce a déjà trois ordres pour ce cycle.",
        ),
    ),
    RuleText(
        "IMP-7",
        "mixed",
        Phrase("Rank", "Le rang"),
        Phrase(
            "First come, first resolved, whoever the owner: transmissions in the order of their receipts, "
            'and lines from the top. If the option rank is "rounds", that sequence is run three times, one '
            "action a piece each time.",
            "Premier arrivé, premier résolu, quel que soit le propriétaire : les transmissions suivent "
            "l'ordre des accusés de réception, et les lignes se lisent de haut en bas. Si l'option rank "
            "vaut « rounds », cette file est parcourue trois fois, à raison d'une action par pièce à chaque "
            "passage.",
        ),
    ),
    RuleText(
        "IMP-8",
        "mixed",
        Phrase("Actions", "Les actions"),
        Phrase(
            "Every piece gets three actions a cycle. An order uses one, and a journey uses one for each "
            "move. A troop moves only once a cycle. What is not finished carries over with its rank, ahead "
            "of the piece's later orders. A journey already begun waits out a shock, enemy fire or a gale; "
            "a new one is ignored.",
            "Chaque pièce dispose de trois actions par cycle. Un ordre en consomme une, et un trajet une "
            "par mouvement. Une troupe ne se déplace qu'une fois par cycle. Ce qui reste inachevé se "
            "poursuit au cycle suivant, au même rang et avant les autres ordres de la pièce. Un trajet "
            "commencé attend la fin d'une secousse, d'un tir ennemi ou d'une tempête ; un trajet nouveau "
            "est ignoré.",
        ),
    ),
    RuleText(
        "IMP-9",
        "book",
        Phrase("Ignored orders", "Les ordres ignorés"),
        Phrase(
            "When its turn comes, an order may have become impossible: its piece or target is elsewhere, "
            "the price cannot be met, or the piece is stuck or gone. It is then dropped, you are told why, "
            "and no action is used.",
            "Quand vient son tour, un ordre peut être devenu impossible : la pièce ou sa cible est "
            "ailleurs, le prix ne peut être payé, la pièce est immobilisée ou a disparu. Il est alors "
            "abandonné sans coûter d'action, et vous en apprenez la raison.",
        ),
    ),
    RuleText(
        "IMP-10",
        "ruling",
        Phrase("Closing a cycle", "La clôture d'un cycle"),
        Phrase(
            "The steps are always the same. R cancels older orders; orders run by rank; patrols run; comets "
            "and black holes strike; repairs advance; riots are checked; mines and centres produce; "
            "deliveries arrive and prices move; the coming wind is announced.",
            "Les étapes ne varient pas. R annule les ordres anciens ; les ordres s'exécutent selon leur "
            "rang ; les patrouilles avancent ; comètes et trous noirs frappent ; les réparations "
            "progressent ; les émeutes sont constatées ; mines et centres produisent ; les livraisons "
            "arrivent et les cours bougent ; le vent à venir est annoncé.",
        ),
    ),
    RuleText(
        "IMP-11",
        "ruling",
        Phrase("Cargo, deals and standing orders", "Fret, échanges et ordres permanents"),
        Phrase(
            "LOAD and UNLOAD handle goods or a troop. GIVE hands goods to another owner and CEDE a piece. "
            "SELL and BUY use the market, and ENERGY turns promethium into energy. CANCEL withdraws a "
            "piece's orders for a cycle at once; new ones join the back of the queue. Write 7+ to repeat an "
            "order from cycle 7 on, after each cycle's other orders, until you cancel it. A standing order "
            "is one of its piece's three. Deals take no action, and happen in full or not at all. LOAD "
            "takes as much as it can; a troop aboard fills 1 USS and is out of sight.",
            "CHARGER et DECHARGER portent sur des biens ou une troupe. DONNER remet des biens à un autre "
            "propriétaire, et CEDER une pièce. VENDRE et ACHETER passent par le marché, et ENERGIE change "
            "du prométhéum en énergie. ANNULER retire aussitôt les ordres d'une pièce pour un cycle ; les "
            "nouveaux prennent la fin de la file. Écrivez 7+ pour répéter un ordre à partir du cycle 7, "
            "après les autres ordres de chaque cycle, jusqu'à son annulation. Un ordre permanent compte "
            "parmi les trois de sa pièce. Un échange ne coûte pas d'action, et se fait en entier ou pas du "
            "tout. CHARGER prend tout ce qu'il peut ; une troupe embarquée occupe 1 USS et échappe aux "
            "regards.",
        ),
    ),
)
