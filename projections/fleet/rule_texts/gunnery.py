"""Shooting and damage: FLT-B21 to FLT-B36."""

from projections.fleet.rule_texts.entry import rule

RULES = (
    rule(
        "FLT-B21", "mixed", "Target priority", "Priorité de cible",
        "A weapon fires once a turn. To aim past the nearest enemy in its reach, the unit takes a "
        "leadership test, one for the phase; failing it turns the shot on the nearest. The firer picks "
        "among targets at equal range.",
        "Une arme tire une fois par tour. Pour viser autre chose que l'ennemi le plus proche à sa portée, "
        "l'unité passe un test de commandement, un seul par phase ; s'il échoue, le tir part sur le plus "
        "proche. À égale distance, le tireur choisit.",
    ),
    rule(
        "FLT-B22", "book", "Volleys", "Bordées",
        "A unit has one volley at each target, worked out before its own blast markers appear. Like "
        "weapons are added up, then halved for orders and for crippling, and only then shared among "
        "targets.",
        "Une unité ne tire qu'une bordée par cible, calculée avant ses propres pions impact. On additionne "
        "les armes de même genre, on divise par deux pour les ordres puis si le vaisseau est désemparé, "
        "et l'on répartit ensuite entre les cibles.",
    ),
    rule(
        "FLT-B23", "book", "Batteries and the gunnery table", "Batteries et table de tir",
        "The gunnery table turns firepower into dice, which hit if they equal or beat the armour. Column A "
        "is for defences, B for closing capital ships, C for those moving away and closing escorts, D for "
        "capital ships abeam and escorts moving away, E for escorts abeam and ordnance.",
        "La table de tir convertit la puissance de feu en dés, qui touchent s'ils atteignent le blindage. "
        "Colonne A : défenses ; B : vaisseau de ligne en approche ; C : s'il s'éloigne, ou escorteur en "
        "approche ; D : vaisseau de ligne de travers, ou escorteur qui s'éloigne ; E : escorteur de "
        "travers et projectiles autonomes.",
    ),
    rule(
        "FLT-B24", "mixed", "Column shifts", "Décalages de colonne",
        "Shift left when within 15 cm. Shift right when over 30 cm, again for blast markers on the line or "
        "against either ship, and again for a holofield. Shifts are netted before the table's edges "
        "apply.",
        "On décale à gauche jusqu'à 15 cm. On décale à droite au-delà de 30 cm, une fois encore pour des "
        "pions impact sur la ligne ou contre l'un des vaisseaux, et une fois pour un holochamp. Les "
        "décalages se compensent avant de buter sur les bords de la table.",
    ),
    rule(
        "FLT-B25", "book", "Lances", "Lances (artillerie navale)",
        "Each point of lance strength is a die that hits on 4+. Armour, aspect and shifts make no "
        "difference.",
        "Chaque point de force d'une pièce d'artillerie navale est un dé qui touche sur 4+. Blindage, "
        "présentation et décalages n'y changent rien.",
    ),
    rule(
        "FLT-B26", "book", "Nova cannon", "Canon nova",
        "The template is 5 cm across, and its hole 1.2 cm. It hits regardless of armour, though not of "
        "shields, wipes out ordnance, and leaves a blast marker if it finds nothing. It never reloads, "
        "gains nothing from Lock On, and is lost to a crippled ship.",
        "L'obus est un gabarit de 5 cm percé d'un trou de 1,2 cm. Il ignore le blindage mais pas les "
        "boucliers, balaie les projectiles autonomes et laisse un pion impact s'il ne touche rien. Il ne "
        "se recharge pas, ne profite pas du Verrouillage, et un vaisseau désemparé ne peut le tirer.",
    ),
    rule(
        "FLT-B27", "book", "Shooting at ordnance", "Tirer sur des projectiles autonomes",
        "Only 6s hit ordnance, from lances too. Batteries use column E, with the normal shifts.",
        "Seuls les 6 touchent un projectile autonome, même avec des lances. Les batteries partent de la "
        "colonne E, avec les décalages habituels.",
    ),
    rule(
        "FLT-B28", "book", "Shields", "Boucliers",
        "Each blast marker against the base takes one shield down. A shield that is up stops one hit from "
        "guns, lances, a nova shell, an explosion or a mine, and leaves a marker; it stops an asteroid hit "
        "without one. Torpedoes, craft, rams, boarders and raids go through.",
        "Chaque pion impact contre le socle neutralise un bouclier. Un bouclier levé arrête une touche de "
        "batterie, de lance, de canon nova, d'explosion ou de mine et laisse un pion ; celle d'un "
        "astéroïde n'en laisse pas. Torpilles, appareils, éperons, abordages et frappes éclair passent au "
        "travers.",
    ),
    rule(
        "FLT-B29", "ruling", "Placing blast markers", "Placer les pions impact",
        "Markers are set against the base, the first facing the attacker and the others to either side in "
        "turn, starting clockwise. They stay where they are put, and are piled only when there is no room "
        "left.",
        "Les pions se posent contre le socle, le premier face à l'attaquant, les autres de part et d'autre "
        "en commençant dans le sens horaire. Ils ne bougent plus, et ne s'empilent que faute de place.",
    ),
    rule(
        "FLT-B30", "ruling", "Order of dice", "Ordre des jets",
        "An attack goes: Brace, turrets, batteries and their re-rolls, lances and theirs, holofield, "
        "shields, Brace saves, damage, critical checks, criticals, catastrophic damage. A ship with no "
        "hits left skips the criticals.",
        "Une attaque se déroule ainsi : Alerte Impact, tourelles, batteries et leurs relances, lances et "
        "les leurs, holochamp, boucliers, sauvegardes d'Alerte Impact, dégâts, tests de critique, "
        "critiques, dégâts catastrophiques. Sans points de structure, on saute les critiques.",
    ),
    rule(
        "FLT-B31", "book", "Crippled ships", "Vaisseaux désemparés",
        "Down to half its hits, a ship is 5 cm slower and has half its shields, turrets, fire and "
        "launches. It can neither fire a nova cannon nor teleport.",
        "Réduit à la moitié de ses points de structure, un vaisseau perd 5 cm de vitesse et la moitié de "
        "ses boucliers, tourelles, tirs et lancements. Il n'a plus ni canon nova ni téléportation.",
    ),
    rule(
        "FLT-B32", "book", "Critical hits", "Dégâts critiques",
        "Each point of damage is a critical on a 6, which destroys an escort. Others throw 2D6, moving up "
        "past lines that do not apply: 2 dorsal, 3 starboard, 4 port or 5 prow weapons out; 6 no turning, "
        "+1 damage; 7 fire; 8 thrusters, +1 damage; 9 bridge, Ld -3; 10 shields gone; 11 D3 damage; 12 D6 "
        "damage. Bridge and shields cannot be repaired.",
        "Chaque dégât devient critique sur un 6, ce qui détruit un escorteur. Les autres jettent 2D6, en "
        "montant si la ligne est sans objet : armes 2 dorsales, 3 tribord, 4 bâbord ou 5 de proue hors "
        "service ; 6 plus de virage, +1 dégât ; 7 incendie ; 8 propulseurs, +1 dégât ; 9 passerelle, Cd -3 "
        "; 10 boucliers perdus ; 11 D3 dégâts ; 12 D6 dégâts. Passerelle et boucliers sont irréparables.",
    ),
    rule(
        "FLT-B33", "mixed", "Catastrophic damage", "Dégâts catastrophiques",
        "A dead escort or one-hit defence leaves a blast marker. Bigger ships throw 2D6: up to 6 a "
        "drifting hulk, 7 or 8 a blazing one, 9 to 11 a plasma overload, 12 a warp implosion. An explosion "
        "strikes everything within 3D6 cm, nearest first, with lance dice: half the ship's starting hits, "
        "or all of them for an implosion.",
        "Un escorteur ou une défense à 1 point de structure détruits laissent un pion impact. Les autres "
        "jettent 2D6 : jusqu'à 6, épave à la dérive ; 7 ou 8, épave en flammes ; 9 à 11, surcharge de "
        "plasma ; 12, implosion warp. L'explosion frappe tout à 3D6 cm, du plus proche au plus lointain, "
        "comme des lances : la moitié des points de structure initiaux, ou tous pour une implosion.",
    ),
    rule(
        "FLT-B34", "book", "Hulks", "Épaves",
        "Each of its owner's turns, a hulk coasts 4D6 cm and gains a blast marker; a wrecked defence stays "
        "in place. Any attack that hits its armour makes it throw once more for catastrophic damage. It "
        "ends on meeting a planet, asteroids or a rift.",
        "À chaque tour de son propriétaire, une épave dérive de 4D6 cm et reçoit un pion impact ; celle "
        "d'une défense reste sur place. Toute attaque qui perce son blindage lui fait rejouer une fois les "
        "dégâts catastrophiques. Une planète, des astéroïdes ou une faille la détruisent.",
    ),
    rule(
        "FLT-B35", "book", "Repairs", "Réparations",
        "Each End Phase, a ship throws a die for every hit it has left, or half as many beside a blast "
        "marker. For each 6 its owner mends one repairable critical.",
        "À chaque phase finale, un vaisseau jette un dé par point de structure restant, ou moitié moins au "
        "contact d'un pion impact. Chaque 6 répare un critique réparable, au choix du joueur.",
    ),
    rule(
        "FLT-B36", "book", "Clearing blast markers", "Dissiper les pions impact",
        "The turn ends with its player taking away D6 blast markers that are clear of all ships. A defence "
        "that cannot move throws its own D6 for those against it.",
        "En fin de tour, le joueur actif retire D6 pions impact qui ne touchent aucun vaisseau. Une "
        "défense immobile jette son propre D6 pour ceux qui la touchent.",
    ),
)  # fmt: skip
