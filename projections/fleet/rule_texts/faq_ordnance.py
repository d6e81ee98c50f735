"""The FAQ on ordnance, ramming, damage, squadrons and phenomena: FLT-39 to FLT-92."""

from projections.fleet.rule_texts.entry import rule

RULES = (
    rule(
        "FLT-39", "mixed", "Shape of a wave", "Forme d'une vague",
        "A wave's squadrons sit edge to edge, in a block as nearly square as can be around its position.",
        "Les escadrilles d'une vague sont bord à bord, en un bloc aussi carré que possible autour de sa "
        "position.",
    ),
    rule(
        "FLT-40", "book", "One hit kills a wave", "Une touche détruit une vague",
        "A gun or lance hit destroys all of a wave or salvo.",
        "Une touche de batterie ou de lance détruit toute la vague ou la salve.",
    ),
    rule(
        "FLT-41", "book", "Craft fly freely", "Vol libre des appareils",
        "Attack craft can weave as they please, and meet only what lies on their actual path.",
        "Les appareils d'attaque louvoient à leur guise, et ne rencontrent que ce qui est sur leur trajet "
        "réel.",
    ),
    rule(
        "FLT-42", "book", "Waves and blast markers", "Vagues et pions impact",
        "One throw a phase covers all the blast markers that a wave crosses.",
        "Un seul jet par phase couvre tous les pions impact que traverse une vague.",
    ),
    rule(
        "FLT-43", "mixed", "Ordnance strikes on contact", "Attaque dès le contact",
        "An attack happens the moment marker and target meet, whichever of them moved. Only raids wait.",
        "L'attaque a lieu dès que le pion et sa cible se touchent, quel que soit celui qui bouge. Seules "
        "les frappes éclair attendent.",
    ),
    rule(
        "FLT-44", "book", "First contact", "Premier contact",
        "Ordnance cannot slip past something it can attack in order to reach a better prize.",
        "Un projectile ne peut dépasser ce qu'il touche et peut attaquer pour atteindre une meilleure "
        "proie.",
    ),
    rule(
        "FLT-45", "book", "Fighter screens", "Écrans de chasseurs",
        "A screen can move along with its ship, intercepting as it goes. That takes the place of its move "
        "in the next Ordnance Phase.",
        "Un écran peut accompagner son vaisseau et intercepter en route. Cela remplace son mouvement de la "
        "phase des projectiles qui suit.",
    ),
    rule(
        "FLT-46", "book", "Overkill by a wave", "Vague dépensée en entier",
        "Once its target dies, the squadrons of a wave that had not yet struck are gone too.",
        "Si sa cible est détruite, les escadrilles de la vague qui n'avaient pas frappé disparaissent "
        "aussi.",
    ),
    rule(
        "FLT-47", "mixed", "A screen is a wave", "Un écran est une vague",
        "While escorting its ship, a screen throws one die for each blast marker it meets, whatever its "
        "size.",
        "Quand il accompagne son vaisseau, un écran jette un dé par pion impact rencontré, quelle que soit "
        "sa taille.",
    ),
    rule(
        "FLT-48", "book", "Compulsory torpedo re-rolls", "Relance obligatoire des torpilles",
        "Torpedoes that re-roll misses must do so, and spend themselves on a target that is already dead.",
        "Les torpilles qui relancent leurs échecs y sont tenues, quitte à se dépenser sur une cible déjà "
        "détruite.",
    ),
    rule(
        "FLT-49", "book", "Torpedoes and hulks", "Torpilles et épaves",
        "A hulk draws ordinary torpedoes like any ship. Boarding torpedoes can pass it by, and guided ones "
        "turn aside.",
        "Une épave attire les torpilles ordinaires comme tout vaisseau. Celles d'abordage peuvent "
        "l'ignorer, et les guidées la contourner.",
    ),
    rule(
        "FLT-50", "book", "Fighter-bombers with torpedoes", "Chasseurs-bombardiers torpilleurs",
        "Carrying torpedoes costs a fighter-bomber 5 cm of speed and its ability to intercept.",
        "Porter des torpilles coûte à un chasseur-bombardier 5 cm de vitesse et sa capacité "
        "d'interception.",
    ),
    rule(
        "FLT-51", "mixed", "Fighters escorting bombers", "Chasseurs escortant des bombardiers",
        "The escort takes the turrets' hits first. Provided a bomber gets through, each fighter that came "
        "in adds one attack, to a maximum of the target's turrets, and all are spent.",
        "L'escorte encaisse d'abord les tirs des tourelles. Si un bombardier passe, chaque chasseur engagé "
        "ajoute une attaque, dans la limite des tourelles de la cible, et tous sont dépensés.",
    ),
    rule(
        "FLT-52", "mixed", "Massed turrets", "Tourelles groupées",
        "Each friend in base contact adds a turret die, if it has a turret, no special order and is not "
        "crippled. It commits its turrets to the same sort of target, and does not lessen bombers' "
        "attacks.",
        "Chaque ami socle à socle ajoute un dé de tourelle, s'il en a une, n'a pas d'ordre spécial et "
        "n'est pas désemparé. Il engage ses tourelles contre le même genre de cible, et ne réduit pas les "
        "attaques des bombardiers.",
    ),
    rule(
        "FLT-53", "mixed", "Immediate raids", "Frappes éclair immédiates",
        "With the option instant_raids, raiders strike as they land and not in the End Phase.",
        "Avec l'option instant_raids, les frappes éclair se jouent aussitôt et non en phase finale.",
    ),
    rule(
        "FLT-54", "book", "Resilient craft", "Appareils résistants",
        "Once a phase, a resilient squadron survives a clash with ordnance on 4+, and flies no further.",
        "Une fois par phase, une escadrille résistante survit sur 4+ à un combat contre des projectiles, "
        "et s'arrête là.",
    ),
    rule(
        "FLT-55", "book", "Surviving a screen", "Survivre à un écran",
        "Resilient bombers or boats that outlast a screen have reached its ship, and attack it.",
        "Des bombardiers ou appareils de débarquement résistants qui survivent à un écran ont atteint son "
        "vaisseau, et l'attaquent.",
    ),
    rule(
        "FLT-56", "book", "Mines persist", "Persistance des mines",
        "No mine expires, wherever it came from. Destroying one that was bought by itself scores its cost.",
        "Aucune mine n'expire, d'où qu'elle vienne. En détruire une achetée à l'unité rapporte son coût.",
    ),
    rule(
        "FLT-57", "book", "Fighters escorting boats", "Chasseurs escortant un débarquement",
        "Fighters can shield assault boats in a wave, but give their raids no bonus.",
        "Des chasseurs peuvent couvrir des appareils de débarquement, sans bonus pour leurs frappes "
        "éclair.",
    ),
    rule(
        "FLT-58", "mixed", "Ships in a minefield", "Vaisseaux dans un champ de mines",
        "To its enemies a minefield is an asteroid field; its own side passes untested.",
        "Pour l'ennemi, un champ de mines vaut un champ d'astéroïdes ; son propre camp le traverse sans "
        "test.",
    ),
    rule(
        "FLT-59", "book", "Ordnance in a minefield", "Projectiles dans un champ de mines",
        "A minefield destroys torpedoes outright, and attack craft on a 6.",
        "Un champ de mines détruit d'office les torpilles, et les appareils d'attaque sur un 6.",
    ),
    rule(
        "FLT-60", "mixed", "When a minefield fires", "Déclenchement d'un champ de mines",
        "A minefield searches only in its owner's turn, and sends a single mine at each ship it finds. "
        "Escorts are the harder to find.",
        "Un champ de mines ne cherche qu'au tour de son propriétaire, et libère une seule mine par "
        "vaisseau repéré. Les escorteurs sont plus durs à repérer.",
    ),
    rule(
        "FLT-61", "book", "Launch limit", "Limite de lancement",
        "With the option ordnance_limits, nobody runs out on doubles, but a fleet's squadrons in flight "
        "cannot outnumber its working bays.",
        "Avec l'option ordnance_limits, les doubles n'épuisent plus rien, mais une flotte ne peut avoir "
        "plus d'escadrilles en vol que de soutes en état.",
    ),
    rule(
        "FLT-62", "book", "Losing bays", "Perte de soutes",
        "Under ordnance_limits, craft over the limit stay in flight and block new launches.",
        "Avec ordnance_limits, les appareils en surnombre restent en vol et bloquent les nouveaux "
        "lancements.",
    ),
    rule(
        "FLT-63", "mixed", "Recalling craft", "Rappeler des appareils",
        "Under ordnance_limits, craft in flight can be taken off to let a loaded carrier launch afresh.",
        "Avec ordnance_limits, on peut retirer des appareils en vol pour qu'un transporteur chargé en "
        "lance d'autres.",
    ),
    rule(
        "FLT-64", "mixed", "Largest wave", "Taille maximale d'une vague",
        "Under ordnance_limits, a wave is limited to the bays of its carrier, plus those of carriers "
        "touching it.",
        "Avec ordnance_limits, une vague se limite aux soutes de son transporteur et de ceux qui le "
        "touchent.",
    ),
    rule(
        "FLT-65", "book", "Random bays", "Soutes à force aléatoire",
        "Under ordnance_limits, Ork bays raise the limit by the most they could roll.",
        "Avec ordnance_limits, les soutes orks comptent dans la limite pour leur plus haut résultat.",
    ),
    rule(
        "FLT-66", "book", "Ramming a defence", "Éperonner une défense",
        "From any side, a defence answers a ram with a die for each starting hit.",
        "De quelque côté qu'on l'éperonne, une défense riposte avec un dé par point de structure initial.",
    ),
    rule(
        "FLT-67", "book", "One ram a turn", "Un éperonnage par tour",
        "A ship cannot try to ram twice in one move.",
        "Un vaisseau ne peut tenter deux éperonnages dans un mouvement.",
    ),
    rule(
        "FLT-68", "book", "No priority for rams", "Pas de priorité pour éperonner",
        "Rammers and attack craft choose any enemy, however many are closer.",
        "Éperonneurs et appareils d'attaque choisissent leur ennemi, même s'il y en a de plus proches.",
    ),
    rule(
        "FLT-69", "book", "When a ram connects", "Contact d'un éperonnage",
        "It is enough that the two bases brush at some point of the move.",
        "Il suffit que les deux socles se frôlent en un point du mouvement.",
    ),
    rule(
        "FLT-70", "book", "After a ram", "Après un éperonnage",
        "The rammer goes its full distance, and can still shoot, or board whatever it ends against.",
        "L'éperonneur parcourt toute sa distance, et peut encore tirer, ou aborder ce qu'il touche à "
        "l'arrivée.",
    ),
    rule(
        "FLT-71", "book", "The large base", "Le grand socle",
        "Grand cruisers of the Imperium and Chaos must have it. Any other ship can, at no cost, tractor "
        "fields included.",
        "Les grands croiseurs de l'Impérium et du Chaos y sont tenus. Tout autre vaisseau peut le prendre "
        "sans frais, champs tracteurs compris.",
    ),
    rule(
        "FLT-72", "mixed", "The Repulsive's third shield", "Troisième bouclier du Repulsive",
        "With the option repulsive_shield, a Repulsive on its large base can add a shield for 15 points.",
        "Avec l'option repulsive_shield, un Repulsive sur grand socle peut ajouter un bouclier pour 15 "
        "points.",
    ),
    rule(
        "FLT-73", "book", "Nurgle and raids", "Nurgle et les frappes éclair",
        "The Mark of Nurgle keeps boarders out, but not raiders.",
        "La Marque de Nurgle interdit l'abordage, mais pas les frappes éclair.",
    ),
    rule(
        "FLT-74", "book", "Raids with a bonus", "Frappes éclair avec bonus",
        "With +1 a raid always succeeds, and can reach result 7.",
        "Avec +1, une frappe éclair réussit toujours, et peut atteindre le résultat 7.",
    ),
    rule(
        "FLT-75", "book", "Repeated criticals", "Critiques cumulés",
        "A system that is hit twice needs two repairs before it works.",
        "Un système touché deux fois demande deux réparations pour refonctionner.",
    ),
    rule(
        "FLT-76", "mixed", "Repeated permanent criticals", "Critiques irréparables répétés",
        "Rolling a permanent critical that the ship already has gives the next higher line that can apply.",
        "Retomber sur un critique irréparable déjà subi donne la première ligne supérieure applicable.",
    ),
    rule(
        "FLT-77", "book", "Hulks are unprotected", "Épaves sans protection",
        "Shields, holofields and the like die with the ship.",
        "Boucliers, holochamps et équivalents disparaissent avec le vaisseau.",
    ),
    rule(
        "FLT-78", "mixed", "Hulks have no turrets", "Épaves sans tourelles",
        "A hulk neither fires at ordnance nor reduces bombers' attacks.",
        "Une épave ne tire pas sur les projectiles et ne réduit pas les attaques des bombardiers.",
    ),
    rule(
        "FLT-79", "mixed", "Your own hulks", "Ses propres épaves",
        "Only Necrons may attack their own hulks. For others, even a launch that would hit one on its "
        "first move is refused.",
        "Seuls les Nécrons peuvent attaquer leurs propres épaves. Aux autres, on refuse même un lancement "
        "qui en heurterait une à son premier mouvement.",
    ),
    rule(
        "FLT-80", "book", "Enemy hulks", "Épaves ennemies",
        "An enemy hulk is a legal target, but never a compulsory one.",
        "Une épave ennemie est une cible permise, jamais imposée.",
    ),
    rule(
        "FLT-81", "mixed", "A squadron's leadership", "Commandement d'un escadron",
        "Escorts share one Ld throw. Capital ships, grouped before the battle, each have their own and use "
        "the highest still present.",
        "Les escorteurs partagent un seul jet de Cd. Les vaisseaux de ligne, groupés avant la bataille, "
        "ont chacun le leur et utilisent le meilleur encore présent.",
    ),
    rule(
        "FLT-82", "mixed", "No singling out", "Pas de tir sélectif",
        "Guns and lances hit the closest eligible member of a squadron, whatever the firer's leadership. "
        "Ordnance picks its victim.",
        "Batteries et lances frappent le plus proche membre éligible d'un escadron, quel que soit le Cd du "
        "tireur. Les projectiles choisissent leur victime.",
    ),
    rule(
        "FLT-83", "book", "A squadron's orders", "Ordres d'un escadron",
        "All members take the same order, Brace included, and the same extra distance on All Ahead Full.",
        "Tous les membres suivent le même ordre, Alerte Impact comprise, et gagnent la même distance En "
        "avant toute.",
    ),
    rule(
        "FLT-84", "mixed", "Points for escorts that leave", "Points des escorteurs désengagés",
        "With the option escort_vp, a squadron that disengages gives a tenth of its starting value, or a "
        "quarter once it has lost half its ships (rounded down, and one at least).",
        "Avec l'option escort_vp, un escadron désengagé rapporte le dixième de sa valeur initiale, ou le "
        "quart s'il a perdu la moitié de ses vaisseaux (arrondie à l'inférieur, un au moins).",
    ),
    rule(
        "FLT-85", "book", "Escorts out of reach", "Escorteurs hors d'atteinte",
        "Spare hits do not pass to squadron members that the attack or hazard could not reach.",
        "Les touches en excès ne passent pas aux membres de l'escadron que l'attaque ou le danger "
        "n'atteignait pas.",
    ),
    rule(
        "FLT-86", "book", "Leaving a squadron", "Quitter un escadron",
        "With the option leave_squadron, a capital ship can test before movement to break away. It then "
        "has no orders at all, and must disengage or run for the closest edge.",
        "Avec l'option leave_squadron, un vaisseau de ligne peut tester avant le mouvement pour faire "
        "bande à part. Privé de tout ordre, il doit alors se désengager ou fuir vers le bord le plus "
        "proche.",
    ),
    rule(
        "FLT-87", "mixed", "Leaving the table", "Sortir de la table",
        "A ship whose centre crosses the edge counts as disengaged. A hulk that does so is still a loss.",
        "Un vaisseau dont le centre franchit le bord est désengagé. Une épave qui sort reste une perte.",
    ),
    rule(
        "FLT-88", "book", "A squadron leaves together", "Un escadron part ensemble",
        "When one member is gone from the table, the others have to test to follow it, now and each turn, "
        "unless it had quit the squadron.",
        "Quand un membre s'est désengagé, les autres doivent tenter de le suivre, aussitôt et à chaque "
        "tour, sauf s'il avait quitté l'escadron.",
    ),
    rule(
        "FLT-89", "mixed", "Points for disengaged ships", "Points des vaisseaux désengagés",
        "A ship that left gives a tenth of its value, or a quarter in all if crippled. A hulk's bonus, and "
        "its point of campaign renown, go only to a side holding the field with the hulk still on it.",
        "Un vaisseau parti rapporte le dixième de sa valeur, ou le quart en tout s'il est désemparé. Le "
        "bonus d'une épave, et son point de renom en campagne, exigent de tenir le terrain et qu'elle y "
        "soit encore.",
    ),
    rule(
        "FLT-90", "book", "One flare a game", "Une éruption par partie",
        "Several solar flares make an eruption likelier, but there is never a second.",
        "Plusieurs éruptions solaires la rendent plus probable, mais il n'y en a jamais deux.",
    ),
    rule(
        "FLT-91", "mixed", "Fire in asteroid fields", "Tirer dans les astéroïdes",
        "Shots cannot cross the edge of an asteroid field. Inside it, a ship that is neither braced nor "
        "crippled can use guns and lances at half strength within 10 cm, with no range shift.",
        "Un tir ne franchit pas le bord d'un champ d'astéroïdes. À l'intérieur, un vaisseau ni en Alerte "
        "Impact ni désemparé tire batteries et lances à demi-force jusqu'à 10 cm, sans décalage de portée.",
    ),
    rule(
        "FLT-92", "book", "Gravity turns and orders", "Virages de gravité et ordres",
        "A gravity well's turns come on top of whatever the ship's order allows, even none.",
        "Les virages d'un puits de gravité s'ajoutent à ceux que permet l'ordre, même s'il n'en permet "
        "aucun.",
    ),
)  # fmt: skip
