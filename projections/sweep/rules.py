"""The rules, as players are shown them."""

from domain.language import Phrase
from projections.presenter import RuleText

RULES = (
    RuleText(
        "SWP-1",
        "mixed",
        Phrase("Order of play", "Déroulement"),
        Phrase(
            "A game goes through terrain, the choice of zones, six steps of deployment and up to four "
            "turns. Each command belongs to certain stages and is refused in the others. The scenario adds "
            "two rules to the base game: the vanguard and the occupation of territories.",
            "La partie passe par les décors, le choix des zones, six étapes de déploiement, puis quatre "
            "tours au plus. Chaque commande a ses étapes et elle est refusée ailleurs. Le scénario ajoute "
            "deux règles au jeu de base : l'avant-garde et l'occupation des territoires.",
        ),
    ),
    RuleText(
        "SWP-2",
        "mixed",
        Phrase("Weight", "Poids"),
        Phrase(
            "Wherever units are counted, an ordinary one counts 1 and a war engine counts the damage "
            "capacity that it began with. Fractions are compared exactly.",
            "Quand on compte des unités, chacune vaut 1, sauf l'engin de guerre, qui vaut sa capacité de "
            "dommage initiale, même endommagé. Les fractions se comparent sans arrondi.",
        ),
    ),
    RuleText(
        "SWP-3",
        "mixed",
        Phrase("Terrain squares", "Carrés de décor"),
        Phrase(
            "A 60 cm grid, drawn from the outer corner of A1, limits terrain; what remains at the far edges"
            " forms smaller squares. It has no bearing on territories. Unless the scenario says otherwise, "
            "the table measures 180 by 120 cm.",
            "Un quadrillage de 60 cm, tracé depuis le coin extérieur de A1, limite les décors ; les bandes "
            "restantes forment des carrés plus petits. Il est sans rapport avec les territoires. Sauf "
            "mention contraire, la table mesure 180 cm sur 120.",
        ),
    ),
    RuleText(
        "SWP-4",
        "mixed",
        Phrase("Terrain", "Décors"),
        Phrase(
            "The stage cannot close until twelve pieces (terrain_count) stand on the table, with no more "
            "than four centres in any square. Both players may add or take away any piece.",
            "L'étape ne se termine qu'avec douze décors (terrain_count) sur la table, et pas plus de quatre"
            " centres dans un même carré. Les deux joueurs peuvent ajouter ou ôter n'importe quel décor.",
        ),
    ),
    RuleText(
        "SWP-5",
        "mixed",
        Phrase("Roads", "Routes"),
        Phrase(
            "Roads are free: neither the number of terrain pieces nor the limit per square includes them.",
            "Les routes sont libres : elles n'entrent ni dans le nombre de décors ni dans la limite par "
            "carré.",
        ),
    ),
    RuleText(
        "SWP-6",
        "mixed",
        Phrase("Territories", "Territoires"),
        Phrase(
            "Four columns, A to D, and three rows, 1 to 3, make twelve equal territories. Neighbours share "
            "a side. Points are measured in cm from the outer corner of A1; one on a boundary goes to the "
            "later column or row, and one beyond the table is refused.",
            "Quatre colonnes, de A à D, et trois rangées, de 1 à 3, forment douze territoires égaux. Deux "
            "voisins ont un côté commun. Les points se mesurent en cm depuis le coin extérieur de A1 ; sur "
            "une limite, ils vont à la colonne ou à la rangée suivante, et hors de la table ils sont "
            "refusés.",
        ),
    ),
    RuleText(
        "SWP-7",
        "mixed",
        Phrase("First player", "Premier joueur"),
        Phrase(
            "Whoever has the better strategy rating picks a zone and leads each alternating step. With "
            "equal ratings, both throw a d6 until one beats the other.",
            "La meilleure valeur stratégique choisit sa zone et ouvre chaque étape jouée à tour de rôle. À "
            "valeurs égales, chacun lance un d6 jusqu'à ce que l'un dépasse l'autre.",
        ),
    ),
    RuleText(
        "SWP-8",
        "book",
        Phrase("Deployment zone", "Zone de déploiement"),
        Phrase(
            "A deployment zone is a corner territory plus one of its two neighbours. The first player picks"
            " among the eight.",
            "Une zone de déploiement réunit un territoire de coin et l'un de ses deux voisins. Le premier "
            "joueur choisit parmi les huit possibles.",
        ),
    ),
    RuleText(
        "SWP-9",
        "book",
        Phrase("Opposite zone", "Zone opposée"),
        Phrase(
            "Turning the first zone half-way round the centre of the table gives the other player's: A1 and"
            " B1 face D3 and C3.",
            "Un demi-tour autour du centre de la table donne la zone de l'autre joueur : A1 et B1 font face"
            " à D3 et C3.",
        ),
    ),
    RuleText(
        "SWP-10",
        "book",
        Phrase("Vanguard zone", "Zone d'avant-garde"),
        Phrase(
            "Three territories border each deployment zone, and make up that player's vanguard zone: for A1"
            " and B1, they are A2, B2 and C1.",
            "Trois territoires bordent chaque zone de déploiement et servent à l'avant-garde de ce joueur :"
            " pour A1 et B1, ce sont A2, B2 et C1.",
        ),
    ),
    RuleText(
        "SWP-11",
        "mixed",
        Phrase("Steps 1 to 3", "Étapes 1 à 3"),
        Phrase(
            "Players place fortifications, name spacecraft, then name planetary assaults. Each step ends "
            "when both are done; a change cancels what was confirmed. Fortifications stay within their "
            "owner's two zones (fortification_zone) and play no part in occupation or scoring. The "
            "formations named wait off the table, and may carry a secret note.",
            "Les joueurs placent leurs fortifications, désignent leurs vaisseaux, puis leurs assauts "
            "planétaires. Chaque étape s'achève quand les deux ont fini ; tout changement annule une "
            "confirmation. Les fortifications restent dans les deux zones de leur camp (fortification_zone)"
            " et ne comptent ni pour l'occupation ni pour le score. Les formations désignées attendent hors"
            " table, avec une note secrète si on le souhaite.",
        ),
    ),
    RuleText(
        "SWP-12",
        "mixed",
        Phrase("Step 4: vanguard", "Étape 4 : avant-garde"),
        Phrase(
            "Taking turns, first player first, each puts one entire formation inside their vanguard zone, "
            "never in the deployment zone. A player who says done on their turn places no more, while the "
            "other may go on.",
            "À tour de rôle, premier joueur en tête, chacun pose une formation entière dans sa zone "
            "d'avant-garde, jamais dans sa zone de déploiement. Qui dit « fini » à son tour n'en pose plus,"
            " et l'autre peut continuer.",
        ),
    ),
    RuleText(
        "SWP-13",
        "mixed",
        Phrase("Step 5: reserves", "Étape 5 : réserves"),
        Phrase(
            "A formation that has no role yet can be held in reserve. The server does not judge whether the"
            " base rules allow it.",
            "Une formation encore sans rôle peut rester en réserve. Le serveur ne vérifie pas que les "
            "règles de base le permettent.",
        ),
    ),
    RuleText(
        "SWP-14",
        "mixed",
        Phrase("Step 6: main body", "Étape 6 : gros de l'armée"),
        Phrase(
            "The remaining formations go, one whole formation a turn, inside their deployment zones. The "
            "first player leads and nobody may pass; once one army is down, the other finishes. The battle "
            "then starts.",
            "Les formations restantes se posent une à une, entières, dans leur zone de déploiement. Le "
            "premier joueur commence et personne ne passe ; quand une armée est en place, l'autre termine. "
            "La bataille commence alors.",
        ),
    ),
    RuleText(
        "SWP-15",
        "ruling",
        Phrase("Positions", "Positions"),
        Phrase(
            "Each living unit stands in a single territory or is off the table. Players give the territory "
            "or the unit's centre, and agree between them on models that straddle a line. Passengers follow"
            " their transport.",
            "Chaque unité en vie se trouve dans un seul territoire, ou hors table. Les joueurs donnent le "
            "territoire ou le centre de l'unité, et s'entendent sur les figurines à cheval. Les passagers "
            "suivent leur transport.",
        ),
    ),
    RuleText(
        "SWP-16",
        "mixed",
        Phrase("Vanguard budget", "Budget de l'avant-garde"),
        Phrase(
            "No placement may take the vanguard above one third of the army's points. The whole list "
            "counts, with fortifications and off-table formations, unless vanguard_base selects the agreed "
            "limit.",
            "Aucun placement ne peut porter l'avant-garde au-delà du tiers des points de l'armée. Toute la "
            "liste compte, fortifications et formations hors table comprises, sauf si vanguard_base retient"
            " le format convenu.",
        ),
    ),
    RuleText(
        "SWP-17",
        "mixed",
        Phrase("Fast formations", "Formations rapides"),
        Phrase(
            "Speed admits a formation to the vanguard when it has units that are not embarked and all of "
            "them are faster than 20 cm; 20 itself is too slow.",
            "La vitesse ouvre l'avant-garde à une formation qui a des unités non embarquées, toutes plus "
            "rapides que 20 cm ; 20 cm ne suffit pas.",
        ),
    ),
    RuleText(
        "SWP-18",
        "mixed",
        Phrase("Scouts", "Éclaireurs"),
        Phrase(
            "Whatever its speed, a formation can be vanguard when scouts, embarked or not, make up half its"
            " weight or more.",
            "Quelle que soit sa vitesse, une formation peut être en avant-garde si ses éclaireurs, "
            "embarqués ou non, font au moins la moitié de son poids.",
        ),
    ),
    RuleText(
        "SWP-19",
        "mixed",
        Phrase("Barred from the vanguard", "Exclus de l'avant-garde"),
        Phrase(
            "One unit with Supreme Commander or Indirect Fire, even embarked, keeps its formation out of "
            "the vanguard, however fast or rich in scouts.",
            "Une seule unité dotée de Commandant suprême ou de Tir indirect, même embarquée, ferme "
            "l'avant-garde à sa formation, malgré sa vitesse ou ses éclaireurs.",
        ),
    ),
    RuleText(
        "SWP-20",
        "mixed",
        Phrase("Claims", "Revendication"),
        Phrase(
            "To claim a territory, a formation needs strictly over half of its living weight there. "
            "Passengers and units off the table are part of that weight.",
            "Pour revendiquer un territoire, une formation doit y avoir strictement plus de la moitié de "
            "son poids en vie. Les passagers et les unités hors table font partie de ce poids.",
        ),
    ),
    RuleText(
        "SWP-21",
        "book",
        Phrase("Contests", "Contestation d'un territoire"),
        Phrase(
            "A claim becomes an occupation unless the enemy has a unit there, even one, whose formation is "
            "not broken.",
            "Une revendication devient une occupation, sauf si l'ennemi a sur place ne serait-ce qu'une "
            "unité dont la formation n'est pas démoralisée.",
        ),
    ),
    RuleText(
        "SWP-22",
        "mixed",
        Phrase("Who cannot claim", "Qui ne peut pas revendiquer"),
        Phrase(
            "A formation claims nothing while it is broken, cannot hold objectives, or has a living weight "
            "of 1. A war engine on its own can therefore claim if it weighs more (lone_war_engine_claims).",
            "Une formation ne revendique rien si elle est démoralisée, ne peut pas tenir d'objectif ou ne "
            "pèse plus que 1. Un engin de guerre isolé revendique donc s'il pèse davantage "
            "(lone_war_engine_claims).",
        ),
    ),
    RuleText(
        "SWP-23",
        "ruling",
        Phrase("Who contests", "Qui conteste"),
        Phrase(
            "Being down to one unit, or unable to hold objectives, does not stop a formation from "
            "contesting (ineligible_contest). Being broken or off the table does.",
            "Être réduite à une unité ou incapable de tenir un objectif n'empêche pas une formation de "
            "contester (ineligible_contest). Être démoralisée ou hors table l'en empêche.",
        ),
    ),
    RuleText(
        "SWP-24",
        "mixed",
        Phrase("One territory each", "Un territoire par formation"),
        Phrase(
            "A formation occupies one territory at most, and meanwhile contests wherever it has units. "
            "Every territory is worth one, home zones too, and is lost as soon as it is left.",
            "Une formation occupe un territoire au plus, tout en contestant partout où elle a des unités. "
            "Chaque territoire vaut un, même dans sa propre zone, et se perd dès qu'on le quitte.",
        ),
    ),
    RuleText(
        "SWP-25",
        "mixed",
        Phrase("Territorial win", "Victoire territoriale"),
        Phrase(
            "A lead of two territories or more when turn 3 or 4 closes wins on the spot. A turn closes once"
            " both players have confirmed it; a report or correction after the first confirmation cancels "
            "it.",
            "Une avance d'au moins deux territoires à la clôture du tour 3 ou 4 donne aussitôt la victoire."
            " Un tour se clôt quand les deux joueurs l'ont confirmé ; un rapport ou une correction après la"
            " première confirmation l'annule.",
        ),
    ),
    RuleText(
        "SWP-26",
        "mixed",
        Phrase("Last turn", "Dernier tour"),
        Phrase(
            "With no territorial win by the close of turn 4, victory points alone decide: a lead greater "
            "than vp_margin wins, and anything less is a draw. A player may concede earlier; a wiped-out "
            "army plays on.",
            "Sans victoire territoriale à la clôture du tour 4, seuls les points de victoire décident : un "
            "écart supérieur à vp_margin gagne, sinon c'est un match nul. On peut abandonner plus tôt ; une"
            " armée anéantie n'arrête pas la partie.",
        ),
    ),
    RuleText(
        "SWP-27",
        "book",
        Phrase("Destroyed formations", "Formations détruites"),
        Phrase(
            "An enemy formation with no unit left is worth its full cost.",
            "Une formation ennemie qui n'a plus d'unité rapporte tout son coût.",
        ),
    ),
    RuleText(
        "SWP-28",
        "book",
        Phrase("Broken formations", "Formations démoralisées"),
        Phrase(
            "An enemy formation that finishes the game broken is worth half its cost.",
            "Une formation ennemie qui finit la partie démoralisée rapporte la moitié de son coût.",
        ),
    ),
    RuleText(
        "SWP-29",
        "mixed",
        Phrase("Half strength", "Demi-effectif"),
        Phrase(
            "An enemy formation is worth half its cost once it has lost half its starting weight or more. "
            "Dead units count their weight, and living war engines their present damage.",
            "Une formation ennemie rapporte la moitié de son coût dès qu'elle a perdu au moins la moitié de"
            " son poids initial. Les unités détruites comptent pour leur poids, les engins de guerre en vie"
            " pour leurs dégâts actuels.",
        ),
    ),
    RuleText(
        "SWP-30",
        "ruling",
        Phrase("Adding up", "Cumul"),
        Phrase(
            "A formation scores once, by its best line, unless vp_stack lets the two halves add. Halves of "
            "a point stand. Being off the table changes nothing.",
            "Une formation ne rapporte qu'une fois, au mieux, sauf si vp_stack cumule les deux moitiés. Les"
            " demi-points sont conservés. Être hors table ne change rien.",
        ),
    ),
    RuleText(
        "SWP-31",
        "ruling",
        Phrase("Reports", "Rapports"),
        Phrase(
            "The fight is played on the table, and each player reports what becomes of their own army. The "
            "server checks only that a report makes sense: known and living units, a place on the table, "
            "damage within a war engine's capacity, a friendly transport. It measures no move. Passengers "
            "of a lost transport are left on foot where it stood.",
            "Le combat se joue sur la table, et chacun rapporte ce qui arrive à sa propre armée. Le serveur"
            " vérifie seulement la cohérence : unités connues et en vie, position sur la table, dégâts dans"
            " la capacité de l'engin, transport ami. Il ne mesure aucun mouvement. Les passagers d'un "
            "transport détruit restent à pied sur place.",
        ),
    ),
    RuleText(
        "SWP-32",
        "ruling",
        Phrase("Dice", "Dés"),
        Phrase(
            "Players may ask the server for dice, or record their own, whose faces must be possible. The "
            "log keeps who threw, when, what for and with whose dice. No throw but the tie-break changes "
            "the game.",
            "Les joueurs peuvent demander des dés au serveur ou consigner les leurs, dont les résultats "
            "doivent être possibles. Le journal garde l'auteur, le tour, l'objet et l'origine du jet. Seul "
            "le départage agit sur la partie.",
        ),
    ),
    RuleText(
        "SWP-33",
        "ruling",
        Phrase("Disputes", "Litiges"),
        Phrase(
            "While a player disputes an enemy report, the turn cannot end. The dispute closes when it is "
            "withdrawn, or when the organizer upholds or corrects that report. The organizer can also act "
            "for a player. A correction needs a reason and is added to the log; after the end, the last "
            "turn played is judged again.",
            "Tant qu'un joueur conteste un rapport adverse, le tour ne peut pas finir. Le litige se clôt "
            "par un désistement, ou quand l'organisateur confirme ou corrige ce rapport. L'organisateur "
            "peut aussi agir pour un joueur. Une correction exige un motif et s'ajoute au journal ; après "
            "la fin, le dernier tour joué est jugé de nouveau.",
        ),
    ),
    RuleText(
        "SWP-34",
        "ruling",
        Phrase("Who sees what", "Qui voit quoi"),
        Phrase(
            "Everything is public, except the plans of spacecraft and planetary assaults. Only their author"
            " and the organizer can read those, until they are revealed or the game ends.",
            "Tout est public, sauf les plans des vaisseaux et des assauts planétaires. Seuls leur auteur et"
            " l'organisateur les lisent, jusqu'à leur révélation ou à la fin de la partie.",
        ),
    ),
)
