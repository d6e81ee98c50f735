"""Ordnance, boarding, squadrons, phenomena and victory: FLT-B37 to FLT-B58."""

from projections.fleet.rule_texts.entry import rule

RULES = (
    rule(
        "FLT-B37", "book", "Launching and reloading", "Lancer et recharger",
        "Torpedo tubes and launch bays each hold one load, spent by any launch however small and restored "
        "by Reload Ordnance. New markers wait on the ship until the Ordnance Phase.",
        "Tubes lance-torpilles et soutes ont chacun une charge, dépensée par tout lancement même partiel "
        "et rendue par un Rechargement. Les nouveaux pions attendent sur le vaisseau la phase des "
        "projectiles autonomes.",
    ),
    rule(
        "FLT-B38", "mixed", "Running out of ordnance", "Épuisement des munitions",
        "Doubles on a Reload check mean that the unit will never reload again, this time included, though "
        "it keeps what is loaded. If the total passed, the side may go on giving orders. A scenario can "
        "switch this off.",
        "Sur un double au test de Rechargement, l'unité ne rechargera plus, pas même cette fois, mais "
        "garde ce qui est chargé. Si le total réussit, le camp peut continuer ses ordres. Le scénario peut "
        "désactiver cette règle.",
    ),
    rule(
        "FLT-B39", "book", "Moving ordnance", "Mouvement des projectiles autonomes",
        "Ordnance moves in both players' turns. Meeting blast markers, even those against its target, "
        "destroys it on a 6.",
        "Les projectiles autonomes bougent au tour de chaque joueur. Des pions impact, même ceux qui "
        "touchent leur cible, les détruisent sur un 6.",
    ),
    rule(
        "FLT-B40", "book", "Torpedoes", "Torpilles",
        "A salvo is aimed inside its tubes' arc and runs straight at full speed, attacking friend and foe "
        "once a turn each, bar the ships it started against. What the turrets leave throws a die per point "
        "against armour; each hit is one damage and one torpedo fewer. Salvoes that collide destroy each "
        "other.",
        "Une salve part dans l'arc de ses tubes et file droit à pleine vitesse ; elle attaque amis et "
        "ennemis, une fois par tour chacun, sauf ceux qu'elle touchait au départ. Ce qui échappe aux "
        "tourelles jette un dé par point contre le blindage ; chaque touche fait un dégât et consomme une "
        "torpille. Deux salves qui se heurtent se détruisent.",
    ),
    rule(
        "FLT-B41", "book", "Boarding torpedoes", "Torpilles d'abordage",
        "These land a raid for each hit, instead of damage. They spare friendly ships, and from their "
        "second move may begin with a turn of up to 45°.",
        "Chacune de leurs touches est une frappe éclair et non un dégât. Elles épargnent les amis et, dès "
        "leur deuxième mouvement, peuvent commencer par virer de 45° au plus.",
    ),
    rule(
        "FLT-B42", "book", "Attack craft and waves", "Appareils d'attaque et vagues",
        "Each bay launches one squadron, which flies freely within its speed. A wave is formed at launch "
        "only, keeps to the pace of its slowest craft, may be split, and loses fighters before anything "
        "else.",
        "Chaque soute lance une escadrille, qui vole librement dans la limite de sa vitesse. Une vague ne "
        "se forme qu'au lancement, suit son appareil le plus lent, peut se scinder et perd d'abord ses "
        "chasseurs.",
    ),
    rule(
        "FLT-B43", "mixed", "Fighters", "Chasseurs",
        "A fighter squadron trades itself for one enemy squadron, mine or entire salvo. It ignores ships, "
        "their turrets and friendly ordnance. Craft that are not fighters do not stop each other.",
        "Une escadrille de chasseurs se sacrifie contre une escadrille, une mine ou toute une salve "
        "ennemie. Elle ignore les vaisseaux, leurs tourelles et les projectiles amis. Les autres appareils "
        "se croisent sans combattre.",
    ),
    rule(
        "FLT-B44", "mixed", "Turrets", "Tourelles",
        "Each turret throws a die at ordnance that reaches the base, and downs a torpedo or squadron on "
        "4+. In one phase turrets engage either torpedoes or craft, whichever they fire on first; their "
        "owner may hold fire.",
        "Chaque tourelle jette un dé contre ce qui atteint le socle, et abat une torpille ou une "
        "escadrille sur 4+. Dans une phase, elles visent soit les torpilles, soit les appareils, selon "
        "leur premier tir ; le joueur peut retenir le feu.",
    ),
    rule(
        "FLT-B45", "book", "Bombers", "Bombardiers",
        "Every bomber squadron that gets through throws a D6 and subtracts the target's turrets, fired or "
        "not. That many dice attack the weakest armour, and the squadron is spent.",
        "Chaque escadrille de bombardiers rescapée jette un D6 et en retire les tourelles de la cible, "
        "qu'elles aient tiré ou non. Autant de dés attaquent le blindage le plus faible, puis l'escadrille "
        "est retirée.",
    ),
    rule(
        "FLT-B46", "book", "Assault boats and torpedo bombers", "Appareils de débarquement et torpilleurs",
        "An assault boat that gets through is spent on one raid. From the phase after its launch, a "
        "torpedo bomber may turn into a salvo of strength 2, which lasts for that phase only.",
        "Un appareil de débarquement rescapé mène une frappe éclair puis disparaît. Dès la phase qui suit "
        "son lancement, un torpilleur peut devenir une salve de force 2, qui ne dure que cette phase.",
    ),
    rule(
        "FLT-B47", "book", "Mines and minefields", "Mines et champs de mines",
        "A mine homes 10 cm a phase on the closest enemy and attacks with 8 dice, halved by a turret hit. "
        "A minefield detects each enemy within 30 cm on 5+ and sends out a mine. All Ahead Full adds 1 to "
        "that throw; Burn Retros, being an escort and blast markers on the field each take 1 off.",
        "Une mine avance de 10 cm par phase vers l'ennemi le plus proche et attaque avec 8 dés, ou 4 si "
        "une tourelle la touche. Un champ de mines détecte sur 5+ chaque ennemi à 30 cm et libère une "
        "mine. En avant toute ajoute 1 à ce jet ; Rétrofusées, un escorteur et des pions impact sur le "
        "champ retirent chacun 1.",
    ),
    rule(
        "FLT-B48", "book", "Boarding", "Abordage",
        "A ship that ends its move against an enemy may give up its fire to board. Strength is hits left, "
        "plus turrets for the defender. Each side adds to a D6: 1 to 4 for being stronger, twice, three or "
        "four times as strong; 1 for a foe in blast markers, 1 for a foe on orders, 2 for a crippled foe; "
        "1 as Orks or Chaos, 2 as Space Marines. Several boarders fight as one.",
        "Un vaisseau qui finit son mouvement contre un ennemi peut renoncer à tirer pour l'aborder. La "
        "valeur d'abordage égale les points de structure restants, plus les tourelles en défense. Chaque "
        "camp ajoute à un D6 : de 1 à 4 s'il est plus fort, ou deux, trois, quatre fois plus ; 1 si "
        "l'adversaire touche un pion impact, 1 s'il est sous ordre, 2 s'il est désemparé ; 1 pour les Orks "
        "et le Chaos, 2 pour les Space Marines. Plusieurs assaillants combattent ensemble.",
    ),
    rule(
        "FLT-B49", "book", "Outcome of a boarding", "Issue d'un abordage",
        "The margin is the loser's damage, and leaves a drifting hulk if it takes the last hit. By margins "
        "of 1 to 5 the loser suffers a critical on 5+, 4+, 3+, 2+ or always, and the winner on 5+, 5+, 6, "
        "6 or never. A draw grapples the ships, which do nothing but fight on until one is lost.",
        "Le perdant subit l'écart en dégâts, et devient une épave à la dérive s'il tombe à 0. Pour un "
        "écart de 1 à 5, il subit un critique sur 5+, 4+, 3+, 2+ ou d'office, et le vainqueur sur 5+, 5+, "
        "6, 6 ou jamais. Une égalité agrippe les vaisseaux, qui ne font plus que se battre jusqu'à la "
        "perte de l'un d'eux.",
    ),
    rule(
        "FLT-B50", "book", "Raids (hit-and-run)", "Frappes éclair",
        "A raid fails on a 1; a higher D6 inflicts the critical of that number, or destroys an escort (the "
        "scenario may ask more against escorts). Raiders landed by ordnance strike in the End Phase.",
        "Une frappe éclair échoue sur un 1 ; au-delà, le D6 inflige le critique de ce numéro, ou détruit "
        "un escorteur (le scénario peut exiger plus contre eux). Celles des projectiles autonomes se "
        "jouent en phase finale.",
    ),
    rule(
        "FLT-B51", "book", "Teleport attacks", "Téléportation",
        "Once in its End Phase, a ship may raid an enemy within 10 cm whose shields are down and whose "
        "hits do not exceed its own. It must be uncrippled, bigger than an escort or one-hit defence, and "
        "on no order except Lock On or Reload.",
        "Une fois par phase finale de son tour, un vaisseau peut frapper un ennemi à 10 cm, sans bouclier "
        "levé et qui n'a pas plus de points de structure que lui. Il ne doit être ni désemparé, ni "
        "escorteur, ni défense à 1 point, ni sous un ordre autre que Verrouillage ou Rechargement.",
    ),
    rule(
        "FLT-B52", "book", "Squadron formation", "Formation d'escadron",
        "Ships of one type, up to six for escorts, keep a chain of links no longer than 15 cm. They test "
        "as one, and all suffer for a blast marker on any of them. A straggler gets no orders and has to "
        "steer back.",
        "Des vaisseaux de même type, six au plus pour des escorteurs, forment une chaîne aux maillons de "
        "15 cm au plus. Ils testent ensemble, et tous pâtissent d'un pion impact contre l'un d'eux. Un "
        "traînard ne reçoit pas d'ordre et doit revenir.",
    ),
    rule(
        "FLT-B53", "book", "A squadron's fire", "Tir d'un escadron",
        "Firepower is pooled column by column, and the dice of all columns are thrown together. Halving is "
        "per ship for capital ships and on the pool for escorts. Members in base contact may launch "
        "jointly.",
        "La puissance de feu se cumule colonne par colonne, et tous les dés sont jetés ensemble. Les "
        "moitiés se calculent par vaisseau de ligne, mais sur le total pour des escorteurs. Des membres "
        "socle à socle peuvent lancer en commun.",
    ),
    rule(
        "FLT-B54", "book", "Shooting at a squadron", "Tir sur un escadron",
        "The firer takes the column of any member it can reach, by default the closest, and cannot hit "
        "those in a worse column. From the lowest die up, each hit goes to the closest member that it can "
        "hurt, until that ship is destroyed.",
        "Le tireur prend la colonne d'un membre qu'il peut atteindre, par défaut le plus proche, et ne "
        "touche pas ceux d'une colonne plus difficile. Du dé le plus faible au plus fort, chaque touche va "
        "au plus proche membre qu'elle peut blesser, jusqu'à sa destruction.",
    ),
    rule(
        "FLT-B55", "book", "Celestial phenomena", "Phénomènes célestes",
        "Gas and dust count as a blast marker. Asteroids deal D6 hits on a failed test (3D6 at All Ahead "
        "Full; escorts re-roll), stop torpedoes, and kill craft on a 6. A warp rift swallows ordnance; a "
        "ship tests on 3D6 to come out within 2D6 x 10 cm, or is gone. Planets stop torpedoes, and their "
        "gravity wells (10, 15 or 30 cm) allow a free 45° turn inward at each end of a move, or staying in "
        "orbit.",
        "Gaz et poussière valent un pion impact. Les astéroïdes infligent D6 touches sur un test raté (3D6 "
        "en avant toute ; les escorteurs relancent), arrêtent les torpilles et détruisent les appareils "
        "sur un 6. Une faille warp engloutit les projectiles ; un vaisseau teste sur 3D6 pour en ressortir "
        "à 2D6 x 10 cm, ou disparaît. Les planètes arrêtent les torpilles, et leur puits de gravité (10, "
        "15 ou 30 cm) offre un virage de 45° vers elles au début et à la fin du mouvement, ou une orbite "
        "immobile.",
    ),
    rule(
        "FLT-B56", "mixed", "Flares, radiation and glare", "Éruptions, radiations et éblouissement",
        "Each player turn, a solar flare comes on a 6: all ships get a sunward blast marker, shieldless "
        "ones take a point of damage (critical on 4+), and ordnance dies on 4+. Radiation comes on 5+: Ld "
        "falls by D6 and re-rolls help only the flagship's unit. Glare doubles range shifts when firing "
        "sunward.",
        "À chaque tour de joueur, une éruption solaire survient sur un 6 : chaque vaisseau reçoit un pion "
        "impact côté soleil, ceux sans boucliers un dégât (critique sur 4+), et les projectiles "
        "disparaissent sur 4+. Les radiations surviennent sur 5+ : le Cd baisse d'un D6 et les relances ne "
        "servent qu'à l'unité amirale. L'éblouissement double les décalages de portée face au soleil.",
    ),
    rule(
        "FLT-B57", "book", "Victory points", "Points de victoire",
        "A wrecked capital ship or defence scores its whole value and a crippled one a quarter; escorts "
        "count once their squadron is wiped out. The only side left on the table holds the field and "
        "scores half the value of each hulk as well. Fractions round up.",
        "Un vaisseau de ligne ou une défense détruits rapportent toute leur valeur, et le quart s'ils sont "
        "désemparés ; les escorteurs comptent une fois leur escadron anéanti. Le seul camp encore présent "
        "tient le terrain et marque aussi la moitié de la valeur de chaque épave. On arrondit au "
        "supérieur.",
    ),
    rule(
        "FLT-B58", "book", "Faction traits", "Traits de faction",
        "Holofields shift batteries right and save other hits on 2+. Eldar sail at three speeds, move "
        "twice, take criticals on 4+ and shoot as if at closing targets; pulsars hit up to three times. "
        "Resilient craft, such as Thunderhawks, save on 4+; fighta-bommas intercept and make D3 attacks. "
        "Tyranids have spores, claws, bio-plasma and doubled boarding. Necrons have a hull save, lightning "
        "arcs and 20 cm area weapons. Factions' damage tables come from the scenario.",
        "Les holochamps décalent les batteries à droite et annulent les autres touches sur 2+. Les Eldars "
        "ont trois vitesses, bougent deux fois, subissent les critiques sur 4+ et tirent comme sur des "
        "cibles en approche ; un pulsar touche jusqu'à trois fois. Les appareils résistants, tel le "
        "Thunderhawk, survivent sur 4+ ; les chassa-bombas interceptent et font D3 attaques. Les Tyranides "
        "ont spores, griffes, bioplasma et un abordage doublé. Les Nécrons ont une sauvegarde de coque, "
        "des arcs électriques et des armes de zone à 20 cm. Les tables de dégâts des factions viennent du "
        "scénario.",
    ),
)  # fmt: skip
