"""The FAQ on orders, movement and shooting: FLT-1 to FLT-38."""

from projections.fleet.rule_texts.entry import rule

RULES = (
    rule(
        "FLT-1", "book", "Orders come first", "Les ordres d'abord",
        "Special orders are tried unit by unit before anything moves, and end with the first failure.",
        "Les ordres spéciaux se tentent unité par unité avant tout mouvement, et s'arrêtent au premier "
        "échec.",
    ),
    rule(
        "FLT-2", "book", "One order at a time", "Un seul ordre à la fois",
        "Only a ship whose own rules say so, like the Ramilies, can be on two special orders.",
        "Seul un vaisseau dont les règles le prévoient, comme le Ramilies, peut cumuler des ordres "
        "spéciaux.",
    ),
    rule(
        "FLT-3", "book", "Highest leadership", "Commandement maximal",
        "No bonus lifts leadership above 10.",
        "Aucun bonus ne porte le commandement au-delà de 10.",
    ),
    rule(
        "FLT-4", "mixed", "Leadership of 1", "Commandement de 1",
        "With Ld down to 1, command check modifiers aside, a unit neither fires nor launches: it "
        "disengages or runs for the closest edge.",
        "Tombée à Cd 1, hors modificateurs d'ordre, une unité ne tire ni ne lance : elle se désengage ou "
        "fuit vers le bord le plus proche.",
    ),
    rule(
        "FLT-5", "book", "One re-roll a test", "Une relance par test",
        "However many re-rolls remain, a test is thrown again only once.",
        "Quel que soit le stock de relances, un test ne se rejoue qu'une fois.",
    ),
    rule(
        "FLT-6", "book", "A commander's leadership", "Commandement d'un commandant",
        "A ship uses the Ld of the commander aboard, for better or worse.",
        "Un vaisseau prend le Cd du commandant à son bord, qu'il soit meilleur ou pire.",
    ),
    rule(
        "FLT-7", "book", "What a ship is worth", "Valeur d'un vaisseau",
        "Commanders, Marks and upgrades count in the victory points that their ship gives.",
        "Commandants, Marques et améliorations comptent dans les points de victoire que rapporte leur "
        "vaisseau.",
    ),
    rule(
        "FLT-8", "mixed", "Standby", "Vaisseau en réserve",
        "A ship on standby sits on the table without moving, firing or launching. Shields, turrets, Brace "
        "and repairs still work.",
        "Un vaisseau en réserve reste sur la table sans bouger, tirer ni lancer. Boucliers, tourelles, "
        "Alerte Impact et réparations fonctionnent.",
    ),
    rule(
        "FLT-9", "mixed", "When to brace", "Quand passer en Alerte Impact",
        "Any threat of damage, ramming or being rammed included, allows a Brace check before its dice. "
        "Brace replaces the unit's order, without undoing a reload or cutting short All Ahead Full.",
        "Toute menace de dégâts, y compris éperonner ou l'être, permet une Alerte Impact avant ses dés. "
        "Elle remplace l'ordre en cours, sans annuler un rechargement ni écourter un En avant toute.",
    ),
    rule(
        "FLT-10", "book", "Turrets when braced", "Tourelles en Alerte Impact",
        "A braced ship keeps all its turrets; a crippled one has half.",
        "Un vaisseau en Alerte Impact garde toutes ses tourelles ; désemparé, il n'en a que la moitié.",
    ),
    rule(
        "FLT-11", "book", "Launching when braced", "Lancer en Alerte Impact",
        "A braced ship that is loaded launches at half strength. No other order reduces a launch.",
        "En Alerte Impact, un vaisseau chargé lance à demi-force. Aucun autre ordre ne réduit un "
        "lancement.",
    ),
    rule(
        "FLT-12", "book", "Re-rolling a reload", "Relancer un rechargement",
        "Doubles on Reload may be re-rolled even if they pass, and the new throw stands.",
        "Un double au Rechargement peut être relancé même s'il réussit, et le nouveau jet s'impose.",
    ),
    rule(
        "FLT-13", "mixed", "Orders that halve fire", "Ordres qui réduisent le tir",
        "Under All Ahead Full, Burn Retros or Come to New Heading, guns and lances fire at half strength "
        "and ordnance at full.",
        "Sous En avant toute, Rétrofusées ou Virage serré, batteries et lances tirent à demi-force et les "
        "lancements restent entiers.",
    ),
    rule(
        "FLT-14", "book", "Trying to brace again", "Retenter l'Alerte Impact",
        "A unit that failed to brace must wait for a different attacker to try again.",
        "Une unité qui rate son Alerte Impact doit attendre un autre attaquant pour réessayer.",
    ),
    rule(
        "FLT-15", "mixed", "Halving escorts' fire", "Tir réduit des escorteurs",
        "When an order halves an escort squadron's fire, each kind of weapon is totalled first. Split fire "
        "cannot exceed that half.",
        "Quand un ordre divise le tir d'un escadron d'escorteurs, on totalise d'abord chaque genre d'arme. "
        "Un tir réparti ne peut dépasser cette moitié.",
    ),
    rule(
        "FLT-16", "book", "Crippled and braced", "Désemparé et en Alerte Impact",
        "Both halvings apply to a capital ship's fire, one after the other.",
        "Les deux divisions s'appliquent l'une après l'autre au tir d'un vaisseau de ligne.",
    ),
    rule(
        "FLT-17", "mixed", "Bracing against raids", "Alerte Impact contre les frappes éclair",
        "With the option brace_vs_raids, a braced ship saves a successful raid on 4+. Criticals from "
        "ordinary damage get no such save.",
        "Avec l'option brace_vs_raids, un vaisseau en Alerte Impact annule sur 4+ une frappe éclair "
        "réussie. Les critiques dus à des dégâts ordinaires n'ont pas cette sauvegarde.",
    ),
    rule(
        "FLT-18", "book", "Run-up for a second turn", "Élan du second virage",
        "Come to New Heading does not spare a capital ship the straight run before either turn.",
        "Virage serré ne dispense un vaisseau de ligne de la ligne droite avant aucun des deux virages.",
    ),
    rule(
        "FLT-19", "book", "Run-up does not carry over", "L'élan ne se reporte pas",
        "Last turn's movement is no run-up for this turn's pivot. Ships with turning rules of their own, "
        "like space hulks, follow those.",
        "Le mouvement du tour précédent ne sert pas d'élan pour virer. Les vaisseaux qui ont leurs propres "
        "règles de virage, comme les space hulks, les suivent.",
    ),
    rule(
        "FLT-20", "mixed", "Blast markers and shields", "Pions impact et boucliers",
        "A marker against a base lowers a shield on every side. It can serve as many as three touching "
        "ships, and markers are not piled.",
        "Un pion contre un socle abaisse un bouclier de tous les côtés. Il peut valoir pour trois "
        "vaisseaux qui se touchent, et les pions ne s'empilent pas.",
    ),
    rule(
        "FLT-21", "book", "Neighbours of a target", "Voisins d'une cible",
        "New blast markers are kept off nearby ships, unless those touch the target.",
        "Les nouveaux pions impact évitent les vaisseaux voisins, sauf s'ils touchent la cible.",
    ),
    rule(
        "FLT-22", "book", "Ordnance and priority", "Projectiles et priorité de cible",
        "Shooting at ordnance, or past it, never calls for a priority test.",
        "Tirer sur un projectile autonome, ou l'ignorer, ne demande jamais de test de priorité.",
    ),
    rule(
        "FLT-23", "book", "Edges of the gunnery table", "Bords de la table de tir",
        "Columns A and E are the limits, whatever shifts remain.",
        "Les colonnes A et E sont des limites, quels que soient les décalages restants.",
    ),
    rule(
        "FLT-24", "book", "Splitting lances", "Répartir les lances",
        "Lances on one side can take several targets, with the priority test for any but the closest.",
        "Les lances d'un même arc peuvent viser plusieurs cibles, avec un test de priorité hormis pour la "
        "plus proche.",
    ),
    rule(
        "FLT-25", "book", "Starting in a blast marker", "Partir d'un pion impact",
        "Touching a marker as the move begins counts as crossing it, in any direction.",
        "Toucher un pion au départ revient à le traverser, quelle que soit la direction.",
    ),
    rule(
        "FLT-26", "book", "Who is hurt by blast markers", "Qui souffre des pions impact",
        "The damage throw is for ships that have no shields or have lost them for good, not for those "
        "whose shields are just down.",
        "Le jet de dégât vise les vaisseaux sans boucliers ou qui les ont perdus pour de bon, pas ceux "
        "dont ils sont seulement saturés.",
    ),
    rule(
        "FLT-27", "book", "Several blast markers", "Plusieurs pions impact",
        "One move suffers one slowdown and one damage throw, however many markers it meets. Each Eldar "
        "move counts by itself.",
        "Un mouvement ne subit qu'un ralentissement et un jet de dégât, quel que soit le nombre de pions. "
        "Chaque mouvement eldar compte à part.",
    ),
    rule(
        "FLT-28", "book", "A marker surrounds the base", "Un pion entoure le socle",
        "Wherever it touches, a blast marker hampers the ship all round: orders, movement, fire and "
        "ordnance.",
        "Où qu'il le touche, un pion impact gêne le vaisseau de toutes parts : ordres, mouvement, tirs et "
        "projectiles.",
    ),
    rule(
        "FLT-29", "mixed", "Slow ships are easy targets", "Un vaisseau lent est une cible facile",
        "Batteries use the defences' column against a ship that covered under 5 cm in its last turn. One "
        "that has yet to move is exempt.",
        "Les batteries prennent la colonne des défenses contre un vaisseau qui a fait moins de 5 cm à son "
        "dernier tour. Celui qui n'a pas encore joué y échappe.",
    ),
    rule(
        "FLT-30", "mixed", "Firepower above 20", "Puissance de feu supérieure à 20",
        "Read the table once for each full 20 and once for what is left, and add the dice.",
        "On lit la table une fois par tranche de 20 et une fois pour le reste, puis on additionne les dés.",
    ),
    rule(
        "FLT-31", "mixed", "Which nova rules apply", "Règles du canon nova en vigueur",
        "The nova cannon always follows the 2002 Annual (FLT-32), never the original rulebook.",
        "Le canon nova suit toujours l'Annuel 2002 (FLT-32), jamais le livre de règles d'origine.",
    ),
    rule(
        "FLT-32", "mixed", "Aiming the nova cannon", "Viser au canon nova",
        "The aim point is in the front arc, 32.5 to 147.5 cm away. To leave the closest enemy uncovered "
        "takes a test, and a failure moves the aim onto it. A miss scatters 1D6 cm, or 2D6 beyond 60 cm. "
        "The hole deals D6 hits and the rest of the template one, to friends too.",
        "Le point visé est dans l'arc de proue, entre 32,5 et 147,5 cm. Ne pas couvrir l'ennemi le plus "
        "proche demande un test, dont l'échec ramène le tir sur lui. La dispersion est de 1D6 cm, ou 2D6 "
        "au-delà de 60 cm. Le trou inflige D6 touches et le reste du gabarit une seule, même aux amis.",
    ),
    rule(
        "FLT-33", "book", "Nova line of fire", "Ligne de tir du canon nova",
        "Nothing that blocks fire may lie between the cannon and its aim point.",
        "Rien de ce qui bloque un tir ne doit séparer le canon du point visé.",
    ),
    rule(
        "FLT-34", "book", "When the nova cannon fires", "Moment du tir nova",
        "There is no separate nova step: the cannon shoots when its ship does.",
        "Il n'y a pas d'étape réservée aux canons nova : chacun tire avec son vaisseau.",
    ),
    rule(
        "FLT-35", "mixed", "Bracing against a nova shell", "Alerte Impact contre un obus nova",
        "Every unit that the shell might reach chooses whether to brace before it scatters.",
        "Toute unité que l'obus pourrait atteindre décide de son Alerte Impact avant la dispersion.",
    ),
    rule(
        "FLT-36", "book", "Holofields and the nova cannon", "Holochamps et canon nova",
        "One holofield throw covers the whole shell. If it fails, only Brace can lessen the hits.",
        "Un seul jet d'holochamp vaut pour tout l'obus. S'il échoue, seule une Alerte Impact réduit les "
        "touches.",
    ),
    rule(
        "FLT-37", "book", "Area weapons", "Armes à aire d'effet",
        "A star pulse or Sepulchre needs no target or line of fire, and holofields are no help against it.",
        "Une impulsion stellaire ou un Sépulcre n'ont besoin ni de cible ni de ligne de tir, et les "
        "holochamps n'en protègent pas.",
    ),
    rule(
        "FLT-38", "mixed", "Marks through obstacles", "Marques et obstacles",
        "No obstacle shelters a ship from a Mark of Chaos, an explosion or a flare, and none of these "
        "cancels a Mark.",
        "Aucun obstacle n'abrite d'une Marque du Chaos, d'une explosion ou d'une éruption, et rien de cela "
        "n'annule une Marque.",
    ),
)  # fmt: skip
