"""Flight and its dangers."""

from domain.language import Phrase
from projections.presenter import RuleText

RULES = (
    RuleText(
        "IMP-31",
        "mixed",
        Phrase("Solar wind", "Le vent solaire"),
        Phrase(
            "The wind blows at a force of 0 to 6, which may change each cycle. Take it from a ship's crew "
            "to get its flight score. A ship with a negative score is grounded. A random wind is the gap "
            "between two dice, or 6 on a double six.",
            "Le vent souffle avec une force de 0 à 6, qui peut changer à chaque cycle. Retranchez-la de "
            "l'équipage d'un vaisseau pour obtenir son score de vol. Avec un score négatif, le vaisseau "
            "reste sur place. Un vent aléatoire vaut l'écart entre deux dés, ou 6 sur un double six.",
        ),
    ),
    RuleText(
        "IMP-32",
        "book",
        Phrase("Flying sunward", "Voler vers le soleil"),
        Phrase(
            "Against the wind, each UDS burns double, and each move costs 1 more for every point by which "
            "the flight score falls short of the force: crew 6 in force 4 pays 2. A ship that cannot pay in "
            "full empties its tank, goes nowhere that cycle and suffers a travel mishap.",
            "Contre le vent, chaque UDS consomme le double, et chaque mouvement coûte 1 de plus par point "
            "qui manque au score de vol pour égaler la force : un équipage de 6 par force 4 paie 2. Un "
            "vaisseau qui ne peut tout payer vide son réservoir, n'avance plus du cycle et subit une avarie "
            "de vol.",
        ),
    ),
    RuleText(
        "IMP-33",
        "mixed",
        Phrase("Flying away from the sun", "S'éloigner du soleil"),
        Phrase(
            "With the wind behind, a ship covers 3 UDS for each 2 that it pays for in a move. The flight "
            "score need only match half the force, rounded down, and each missing point costs 1 fuel; "
            "unpaid, the ship flies as if there were no wind. Between two bodies equally far from the sun, "
            "the wind neither helps nor hinders.",
            "Vent arrière, un vaisseau parcourt 3 UDS pour 2 payées dans un mouvement. Le score de vol doit "
            "seulement égaler la moitié de la force, arrondie au-dessous, et chaque point manquant coûte 1 "
            "de carburant ; faute de payer, le vaisseau vole comme par temps calme. Entre deux astres à "
            "égale distance du soleil, le vent n'aide ni ne gêne.",
        ),
    ),
    RuleText(
        "IMP-34",
        "mixed",
        Phrase("Landing and taking off", "Atterrir et décoller"),
        Phrase(
            "Going between an orbit and a parcel is a whole move. It burns the fuel of 1 UDS and the body's "
            "landing_fuel; a ship that has the first but not the second wastes the first and stays. "
            "Shuttles set down on any open parcel, larger ships at the spaceport or on a station. No ship "
            "moves along the ground.",
            "Passer d'une orbite à une parcelle, ou l'inverse, prend un mouvement entier. Il en coûte le "
            "carburant de 1 UDS et le landing_fuel de l'astre ; un vaisseau qui a le premier sans le second "
            "perd le premier et reste sur place. Les navettes se posent sur toute parcelle praticable, les "
            "grands vaisseaux au spatioport ou sur une station. Aucun vaisseau ne roule au sol.",
        ),
    ),
    RuleText(
        "IMP-35",
        "mixed",
        Phrase("Stations and asteroids", "Stations et astéroïdes"),
        Phrase(
            "A station can belong to somebody, charge for docking, hire out repair teams and, if it has a "
            "speed, move on its owner's order. Attacks on a station or an asteroid work like attacks on a "
            "building. If one is destroyed, ships on it cast off and all else is lost. A hidden ship docks "
            "for free.",
            "Une station peut avoir un propriétaire, faire payer l'appontement, louer des équipes de "
            "réparation et, si elle a une vitesse, se déplacer sur ordre. Une station ou un astéroïde "
            "s'attaque comme un bâtiment. En cas de destruction, les vaisseaux posés larguent les amarres "
            "et tout le reste est perdu. Un vaisseau caché apponte sans payer.",
        ),
    ),
    RuleText(
        "IMP-36",
        "mixed",
        Phrase("Comets", "Les comètes"),
        Phrase(
            "Each cycle a comet advances on its track and wipes out the ships in its way. It is gone when "
            "it strikes a body or leaves the system. Ships cannot land on one. It moves after the orders, "
            "so it strikes ships where they have stopped.",
            "À chaque cycle, une comète avance sur sa trajectoire et anéantit les vaisseaux qu'elle "
            "rencontre. Elle disparaît en percutant un astre ou en quittant le système. On ne s'y pose pas. "
            "Elle avance après les ordres, et frappe donc les vaisseaux là où ils se sont arrêtés.",
        ),
    ),
    RuleText(
        "IMP-37",
        "book",
        Phrase("Black holes", "Les trous noirs"),
        Phrase(
            "Any ship that strays inside a black hole's radius vanishes, unless the organizer chooses to "
            "return it. Flying through is enough.",
            "Tout vaisseau qui s'aventure dans le rayon d'un trou noir disparaît, à moins que "
            "l'organisateur ne décide de le rendre. Il suffit d'y passer.",
        ),
    ),
    RuleText(
        "IMP-38",
        "mixed",
        Phrase("The warp", "Le Warp"),
        Phrase(
            "A ship of class 3 or more can jump anywhere on the routes, burning as much as in one full "
            "move. It throws a D6, and must beat 1 plus the number of its lasting mishaps, or suffer a "
            "travel mishap on the way. A ship already at the arrival point must dodge or be struck.",
            "Un vaisseau de classe 3 ou plus peut sauter n'importe où sur les routes, pour le carburant "
            "d'un mouvement complet. Il lance un D6 et doit dépasser 1 plus le nombre de ses avaries "
            "durables, sans quoi il subit une avarie de vol en chemin. Un vaisseau déjà présent au point "
            "d'arrivée doit esquiver ou être percuté.",
        ),
    ),
)
