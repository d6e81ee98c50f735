"""Fighting, damage, secrecy and the story."""

from domain.language import Phrase
from projections.presenter import RuleText

RULES = (
    RuleText(
        "IMP-39",
        "mixed",
        Phrase("Attacks", "Les attaques"),
        Phrase(
            "A unit closes in if one move reaches its target, and otherwise fires from where it is, no "
            "farther than its Weapons and on the same board. At distance d, counted as 1 or more, it throws "
            "Weapons + 1 - d dice, and the target Shield - 1 + d (a building uses Defence). Dice succeed on "
            "4 or more. The hull loses Weapons for each hit, less Shield for each save. A unit that "
            "survives fires back once if it can reach; buildings never fire. Aimed at a place, an attack "
            "picks the foreign building, or else the first foreign unit to have come. Dice go to attack, "
            "defence, mishap and destruction, then likewise for the reply.",
            "Une unité va au contact si un mouvement y suffit ; sinon elle tire de sa place, sur le même "
            "tableau et pas plus loin que son Armement. À une distance d, comptée 1 au moins, elle lance "
            "Armement + 1 - d dés, et la cible Bouclier - 1 + d (la Défense, pour un bâtiment). Un dé "
            "réussit sur 4 ou plus. La coque perd l'Armement par touche, moins le Bouclier par parade. Une "
            "unité qui survit riposte une fois si elle est à portée ; un bâtiment ne tire jamais. Visant un "
            "lieu, l'attaque choisit le bâtiment étranger, ou à défaut la première unité étrangère arrivée. "
            "Les dés servent à l'attaque, à la défense, à l'avarie puis à la destruction, et de même pour "
            "la riposte.",
        ),
    ),
    RuleText(
        "IMP-40",
        "mixed",
        Phrase("Collisions", "Les collisions"),
        Phrase(
            "You can ram what one move reaches. The target dodges on 4 or more, or on 6 if it is "
            "immobilised or steers badly. Head-on, the impact adds the two speeds; otherwise it is their "
            "difference. Leaving the warp counts as speed 5, and standing still since before the last cycle "
            "as 0. Each unit loses the impact and the other's hull, less its own shield. Any damage shakes "
            "it; a third of its full hull harms the engine, half the shield, and three quarters the "
            "steering.",
            "On éperonne ce qu'un mouvement permet d'atteindre. La cible esquive sur 4 ou plus, ou sur 6 si "
            "elle est immobilisée ou gouverne mal. De face, l'impact additionne les deux vitesses ; sinon, "
            "c'est leur écart. La sortie du Warp compte pour une vitesse de 5, et une cible restée immobile "
            "ce cycle et le précédent pour 0. Chaque unité perd l'impact et la coque de l'autre, moins son "
            "propre bouclier. Le moindre dégât la secoue ; un tiers de sa coque totale atteint le moteur, "
            "la moitié le bouclier, les trois quarts le pilotage.",
        ),
    ),
    RuleText(
        "IMP-41",
        "mixed",
        Phrase("Travel mishaps", "Les avaries de vol"),
        Phrase(
            "Add the wind to a D6; the ship suffers every effect up to that total. 2: no more moves this "
            "cycle. 5: one crew fewer until repaired. 7: half speed. 8: one move a cycle and no ramming. 9: "
            "no shield and no warp. 11: no moves until repaired. 12: destroyed.",
            "Ajoutez le vent à un D6 ; le vaisseau subit tous les effets jusqu'à ce total. 2 : plus de "
            "mouvement ce cycle. 5 : un équipier de moins jusqu'à réparation. 7 : vitesse divisée par deux. "
            "8 : un mouvement par cycle, sans éperonnage. 9 : ni bouclier ni Warp. 11 : immobilisé jusqu'à "
            "réparation. 12 : détruit.",
        ),
    ),
    RuleText(
        "IMP-42",
        "mixed",
        Phrase("Combat mishaps", "Les avaries de combat"),
        Phrase(
            "A vehicle or ship damaged by an attack adds that damage to a D6, and suffers every effect up "
            "to the total. 2: no more moves this cycle. 5: one crew lost. 7: half speed. 8: one move a "
            "cycle and no ramming. 9: no shield and no warp. 11: no moves until repaired. 13: destroyed. "
            "Troops and buildings are spared this throw.",
            "Un véhicule ou un vaisseau endommagé par une attaque ajoute ces dégâts à un D6, et subit tous "
            "les effets jusqu'à ce total. 2 : plus de mouvement ce cycle. 5 : un équipier perdu. 7 : "
            "vitesse divisée par deux. 8 : un mouvement par cycle, sans éperonnage. 9 : ni bouclier ni "
            "Warp. 11 : immobilisé jusqu'à réparation. 13 : détruit. Troupes et bâtiments échappent à ce "
            "jet.",
        ),
    ),
    RuleText(
        "IMP-43",
        "mixed",
        Phrase("No hull left", "Coque à zéro"),
        Phrase(
            "The unit is abandoned, and throws one die for each point of its full hull. If all beat its "
            "Weapons (the attacker's, if destruction_weapons says so), a wreck remains; if not, only "
            "debris, as wide as the hull. A troop leaves nothing. A building falls into ruin, and its "
            "parcel can be built on again.",
            "L'unité est abandonnée et lance un dé par point de sa coque totale. Si tous dépassent son "
            "Armement (celui de l'attaquant, selon destruction_weapons), il reste une épave ; sinon, un "
            "champ de débris de la taille de sa coque. Une troupe ne laisse rien. Un bâtiment tombe en "
            "ruine, et sa parcelle redevient constructible.",
        ),
    ),
    RuleText(
        "IMP-44",
        "mixed",
        Phrase("Wrecks", "Les épaves"),
        Phrase(
            "Attack a wreck from 1 UDS or less and it is yours, with no throw. To tow it, support it with "
            "units whose hulls total its full hull, and order it to move. The convoy goes at its slowest "
            "tug's pace, and each tug burns its own fuel. A wreck that is repaired gets a new crew.",
            "Attaquez une épave à 1 UDS au plus et elle est à vous, sans jet de dés. Pour la remorquer, "
            "soutenez-la avec des unités dont les coques totalisent sa coque entière, puis donnez-lui un "
            "ordre de mouvement. Le convoi va au pas du remorqueur le plus lent, et chacun brûle son propre "
            "carburant. Une épave réparée reçoit un nouvel équipage.",
        ),
    ),
    RuleText(
        "IMP-45",
        "mixed",
        Phrase("Repairs", "Les réparations"),
        Phrase(
            "After R, a unit at the spaceport or on a station, a vehicle at your manufactorium, or a "
            "building anywhere regains 1 hull a cycle, plus the place's repair_bonus and 1 for each team "
            "hired with R (2). Teams are few, cost wealth and go by rank. Each point takes 1 ceramite, and "
            "the worst mishap is cleared each cycle. In the field, a unit regains 1 for each supporter; "
            "supporters are no help in a port. Work goes on until the piece is whole or moves.",
            "Après R, une unité au spatioport ou sur une station, un véhicule à votre manufactorium ou un "
            "bâtiment regagne 1 point de coque par cycle, plus le repair_bonus du lieu et 1 par équipe "
            "engagée avec R (2). Les équipes sont en nombre limité, se paient en richesse et sont "
            "attribuées selon le rang. Chaque point coûte 1 céramite, et la pire avarie disparaît à chaque "
            "cycle. En rase campagne, une unité regagne 1 point par soutien ; dans un port, les soutiens "
            "n'apportent rien. Les travaux durent jusqu'à ce que la pièce soit remise en état ou se "
            "déplace.",
        ),
    ),
    RuleText(
        "IMP-46",
        "ruling",
        Phrase("Who knows what", "Qui sait quoi"),
        Phrase(
            "Anybody can see the maps, the wind, the prices, the fights and their dice, and where each "
            "piece is, whose it is and how it looks. Only you know your transmissions, waiting orders, "
            "stock, cargo, fuel, deposits, galleries, secrets and hidden units; no answer ever hints at a "
            "hidden unit. The organizer knows everything, and at the end so does everyone.",
            "Chacun voit les cartes, le vent, les cours, les combats et leurs dés, ainsi que la position, "
            "le propriétaire et l'état apparent de chaque pièce. Vous seul connaissez vos transmissions, "
            "ordres en attente, stocks, cargaisons, réservoirs, gisements, galeries, secrets et unités "
            "cachées ; aucune réponse ne trahit une unité cachée. L'organisateur sait tout et, à la fin, "
            "tout le monde aussi.",
        ),
    ),
    RuleText(
        "IMP-47",
        "ruling",
        Phrase("The story on the board", "Le récit sur le plateau"),
        Phrase(
            "Whenever the story calls for it, the organizer may add, move, alter, hand over or take away "
            "pieces, deeds and goods, fix the wind or a price, send a comet or give news. A transmission "
            "can be held back, lost, leaked or forged; the log keeps who really sent it. Every such act "
            "states its reason and who is told. Only the organizer's END-GAME finishes the game.",
            "Dès que le récit le demande, l'organisateur peut ajouter, déplacer, modifier, transférer ou "
            "retirer des pièces, des actes et des biens, fixer le vent ou un cours, lancer une comète ou "
            "diffuser une nouvelle. Une transmission peut être retardée, perdue, divulguée ou falsifiée ; "
            "le journal garde son véritable auteur. Chaque intervention indique son motif et qui en est "
            "informé. Seul l'ordre FIN-PARTIE de l'organisateur termine la partie.",
        ),
    ),
)
