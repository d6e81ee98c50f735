"""The table, the turn, leadership and movement: FLT-B1 to FLT-B20."""

from projections.fleet.rule_texts.entry import rule

RULES = (
    rule(
        "FLT-B1", "ruling", "Coordinates", "Coordonnées",
        "A point is x:y, in centimetres east and north of the south-west corner. Heading 0 is north and "
        "headings grow clockwise, so starboard turns add. Each leg is rounded to 0.01 cm and 0.01°, which "
        "makes replays exact.",
        "Un point s'écrit x:y, en centimètres vers l'est et le nord depuis le coin sud-ouest. Le cap 0 est "
        "au nord et croît dans le sens horaire : virer à tribord l'augmente. Chaque segment est arrondi à "
        "0,01 cm et 0,01°, pour un rejeu exact.",
    ),
    rule(
        "FLT-B2", "mixed", "Bases and contact", "Socles et contact",
        "Small bases measure 3.2 cm and large ones 6 cm; a ship with over 10 hits, or 3 shields or more, "
        "stands on a large one. Distances and bearings run between centres, but contact is between rims, "
        "with 0.05 cm of tolerance. Bases may overlap, and a range includes its limit.",
        "Le petit socle mesure 3,2 cm et le grand 6 cm ; ce dernier s'impose au-delà de 10 points de "
        "structure ou dès 3 boucliers. Distances et relèvements se prennent de centre à centre, le contact "
        "de bord à bord, à 0,05 cm près. Les socles peuvent se chevaucher, et une portée inclut sa "
        "limite.",
    ),
    rule(
        "FLT-B3", "ruling", "Size of markers", "Taille des pions",
        "Craft squadrons are 2 cm discs, as are blast markers and mines unless the scenario sizes them "
        "otherwise. A salvo is a line 2.5 cm wide, across its course.",
        "Une escadrille est un disque de 2 cm, comme les pions impact et les mines si le scénario ne dit "
        "rien. Une salve est un trait de 2,5 cm en travers de sa route.",
    ),
    rule(
        "FLT-B4", "book", "Dice and halving", "Dés et moitiés",
        "The game uses six-sided dice and a scatter die, which is on target one time in three and "
        "otherwise gives a direction. A D3 is half a D6. A re-roll is final. Halves round up at each step, "
        "but speeds keep their fractions.",
        "On joue avec des D6 et un dé de dispersion, qui fait mouche une fois sur trois et donne sinon une "
        "direction. Un D3 est la moitié d'un D6. Une relance est définitive. Chaque moitié s'arrondit au "
        "supérieur, sauf pour les vitesses.",
    ),
    rule(
        "FLT-B5", "book", "Ship profile", "Profil d'un vaisseau",
        "A profile lists type, hits, speed, turn, shields, armour on each face, turrets, cost and weapons. "
        "Each weapon has a kind, mount, arcs, reach and strength. \"Capital ship\" means a battleship or a "
        "cruiser.",
        "Un profil indique type, points de structure, vitesse, virage, boucliers, blindage de chaque face, "
        "tourelles, coût et armes. Chaque arme a un genre, un emplacement, des arcs, une portée et une "
        "force. Cuirassés et croiseurs sont les vaisseaux de ligne.",
    ),
    rule(
        "FLT-B6", "book", "Arcs and aspect", "Arcs de tir et présentation",
        "Around a ship lie four quarters: front, starboard, rear and port. A weapon bears if the target is "
        "in one of its arcs. Seen from the target's front it is closing, from its rear moving away, and "
        "from a side abeam; that face's armour applies. The firer settles borderline cases.",
        "Quatre quarts entourent un vaisseau : proue, tribord, poupe et bâbord. Une arme porte si la cible "
        "est dans l'un de ses arcs. Vue de sa proue, la cible approche ; de sa poupe, elle s'éloigne ; "
        "d'un flanc, elle est de travers ; on prend le blindage de cette face. Le tireur tranche les cas "
        "limites.",
    ),
    rule(
        "FLT-B7", "book", "Line of fire", "Ligne de tir",
        "Fire runs straight from centre to centre. It passes working ships, but not a hulk, planet, moon, "
        "asteroid field, minefield or warp rift.",
        "Le tir va droit de centre à centre. Il ignore les vaisseaux en état, mais pas une épave, une "
        "planète, une lune, un champ d'astéroïdes ou de mines, ni une faille warp.",
    ),
    rule(
        "FLT-B8", "book", "Turn sequence", "Séquence du tour",
        "The players alternate, and a turn is over when both have played. Each goes through flares and "
        "radiation, orders, movement, shooting and launches, both sides' ordnance, and the End Phase. Old "
        "orders other than Brace lapse first. The best D6 picks who begins if the scenario does not.",
        "Les joueurs alternent, et le tour s'achève quand tous deux ont joué. Chacun enchaîne éruptions et "
        "radiations, ordres, mouvement, tirs et lancements, projectiles autonomes des deux camps, puis "
        "phase finale. Ses anciens ordres expirent d'abord, sauf Alerte Impact. À défaut d'indication du "
        "scénario, le meilleur D6 choisit qui commence.",
    ),
    rule(
        "FLT-B9", "book", "End Phase", "Phase finale",
        "Boarding is fought first, then come teleports and waiting raids, repairs (active side first), "
        "fires, the clearing of blast markers and lastly the end of Brace.",
        "On résout les abordages, puis les téléportations et frappes éclair en attente, les réparations "
        "(camp actif d'abord), les incendies, le retrait des pions impact et enfin l'expiration d'Alerte "
        "Impact.",
    ),
    rule(
        "FLT-B10", "book", "Starting leadership", "Commandement initial",
        "Where the scenario sets no leadership, each capital ship and escort squadron throws a D6: Ld 6 on "
        "a 1, Ld 7 on 2 or 3, Ld 8 on 4 or 5, Ld 9 on a 6.",
        "Si le scénario ne fixe pas le commandement, chaque vaisseau de ligne et escadron d'escorteurs "
        "jette un D6 : Cd 6 sur 1, Cd 7 sur 2 ou 3, Cd 8 sur 4 ou 5, Cd 9 sur 6.",
    ),
    rule(
        "FLT-B11", "book", "Leadership test", "Test de commandement",
        "The unit must throw its Ld or less, normally on 2D6, and never passes with more than 10. Command "
        "check modifiers play no part.",
        "L'unité doit obtenir au plus son Cd, en général sur 2D6, et échoue toujours au-delà de 10. Les "
        "modificateurs des ordres spéciaux ne comptent pas.",
    ),
    rule(
        "FLT-B12", "mixed", "Command check", "Test d'ordre spécial",
        "A special order takes a leadership test, with -1 for touching blast markers and +1 when an enemy "
        "is on special orders. Once a check fails, that side can only brace for the rest of the turn. "
        "Failing to brace has no such effect.",
        "Un ordre spécial demande un test de commandement, à -1 au contact de pions impact et à +1 si un "
        "ennemi est sous ordre spécial. Après un échec, le camp n'a plus droit qu'à Alerte Impact pour ce "
        "tour. Rater une Alerte Impact n'a pas cet effet.",
    ),
    rule(
        "FLT-B13", "mixed", "Fleet re-rolls", "Relances de flotte",
        "Each of a commander's re-rolls repeats one whole command check or leadership test. Those unspent "
        "go down with the flagship or its bridge.",
        "Chaque relance d'un commandant permet de refaire en entier un test d'ordre ou de commandement. "
        "Celles qui restent disparaissent avec le vaisseau amiral ou sa passerelle.",
    ),
    rule(
        "FLT-B14", "book", "Special orders", "Ordres spéciaux",
        "All Ahead Full: exactly speed plus 4D6 cm, no turn, may ram. Come to New Heading: two turns. Burn "
        "Retros: up to half speed, and a turn without run-up. These three and Brace for Impact halve guns "
        "and lances and silence the nova cannon. Lock On: no turn, missed shots re-rolled. Reload "
        "Ordnance: tubes and bays refilled. Orders last until the owner's next turn.",
        "En avant toute : exactement la vitesse plus 4D6 cm, sans virage, éperonnage possible. Virage "
        "serré : deux virages. Rétrofusées : demi-vitesse au plus, et un virage sans élan. Ces trois "
        "ordres et Alerte Impact divisent par deux batteries et lances, et interdisent le canon nova. "
        "Verrouillage : pas de virage, tirs ratés relancés. Rechargement : tubes et soutes regarnis. Un "
        "ordre dure jusqu'au tour suivant du joueur.",
    ),
    rule(
        "FLT-B15", "book", "Brace for Impact", "Alerte Impact",
        "In either turn a unit may check to brace, ahead of the attacker's dice and of its own turrets. It "
        "then saves on 4+ each point that passes its shields, except from boarding, raids, fires and "
        "criticals. It stays braced, with no other order, through the next turn of its own to begin.",
        "À tout tour, une unité peut tenter l'Alerte Impact avant les dés de l'attaquant et ses propres "
        "tourelles. Elle annule alors sur 4+ chaque dégât qui passe ses boucliers, hors abordages, frappes "
        "éclair, incendies et critiques. Elle garde cet ordre, et lui seul, jusqu'à la fin de son "
        "prochain tour.",
    ),
    rule(
        "FLT-B16", "book", "Speed and minimum move", "Vitesse et mouvement minimal",
        "Every ship must advance between half and all of its speed, or as far as it can if that is "
        "shorter. Being crippled costs 5 cm of speed, and damaged thrusters 10 cm.",
        "Tout vaisseau doit avancer de la moitié à la totalité de sa vitesse, ou autant qu'il le peut s'il "
        "n'y parvient pas. Désemparé, il perd 5 cm de vitesse ; ses propulseurs touchés lui en coûtent "
        "10.",
    ),
    rule(
        "FLT-B17", "book", "Turning", "Virages",
        "A ship pivots on the spot by no more than its turn angle. First a battleship must go 15 cm "
        "straight and a cruiser 10 cm; escorts turn when they like.",
        "Un vaisseau pivote sur place, au plus de son angle de virage. Un cuirassé doit d'abord parcourir "
        "15 cm en ligne droite, un croiseur 10 cm ; un escorteur vire quand il veut.",
    ),
    rule(
        "FLT-B18", "book", "Crossing blast markers", "Traverser des pions impact",
        "Blast markers take 5 cm off a move, and stop a ship that first meets them inside those last 5 cm. "
        "A shieldless ship also takes a point of damage if it throws a 6.",
        "Les pions impact retirent 5 cm au mouvement, et arrêtent le vaisseau qui ne les rencontre que "
        "dans ces 5 derniers centimètres. Sans boucliers, il subit aussi un dégât s'il obtient un 6.",
    ),
    rule(
        "FLT-B19", "book", "Ramming", "Éperonnage",
        "The target is named with All Ahead Full. The test takes one die if it is bigger, two if equal and "
        "three if smaller. On contact the rammer throws a die per starting hit; the victim throws back "
        "half of its own, or all when hit head on. Damage is simultaneous and ignores shields, and the "
        "rammer sails on.",
        "La cible est désignée avec En avant toute. Le test se fait à un dé si elle est plus grosse, deux "
        "à taille égale, trois si elle est plus petite. Au contact, l'éperonneur jette un dé par point de "
        "structure initial ; la victime riposte avec la moitié des siens, ou tous de face. Les dégâts sont "
        "simultanés, ignorent les boucliers, et l'éperonneur poursuit sa route.",
    ),
    rule(
        "FLT-B20", "mixed", "Disengaging", "Désengagement",
        "A unit that has moved may test to quit the battle: +1 for each blast marker within 5 cm, +3 near "
        "a phenomenon (15 cm) or in a flare or radiation, -1 for each enemy ship or marker within 15 cm. "
        "If it fails it cannot fire, launch or take orders other than Brace this turn.",
        "Une unité qui a bougé peut tenter de quitter la bataille : +1 par pion impact à 5 cm, +3 près "
        "d'un phénomène (15 cm) ou pendant une éruption ou des radiations, -1 par vaisseau ou projectile "
        "ennemi à 15 cm. En cas d'échec, ni tir, ni lancement, ni ordre autre qu'Alerte Impact à ce tour.",
    ),
)  # fmt: skip
