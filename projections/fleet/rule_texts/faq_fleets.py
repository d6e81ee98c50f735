"""The FAQ on particular fleets: FLT-93 to FLT-146."""

from projections.fleet.rule_texts.entry import rule

RULES = (
    rule(
        "FLT-93", "mixed", "Spores", "Spores",
        "Tyranid spores act as shields and as turrets. For each blast marker on the ship, one spore hits "
        "ordnance only on a 6; those are thrown last.",
        "Les spores tyranides servent de boucliers et de tourelles. Par pion impact contre le vaisseau, "
        "une spore ne touche les projectiles que sur un 6 ; on les jette en dernier.",
    ),
    rule(
        "FLT-94", "book", "Hive ship torpedoes", "Torpilles du vaisseau-ruche",
        "A hive ship can buy prow torpedoes of strength 6, priced on page 91 of Armada.",
        "Un vaisseau-ruche peut acheter des torpilles de proue de force 6, au prix de la page 91 d'Armada.",
    ),
    rule(
        "FLT-95", "book", "Cost of pyro-acid", "Coût du pyro-acide",
        "A Tyranid cruiser pays 20 points for pyro-acid batteries of firepower 8 and range 30 cm.",
        "Un croiseur tyranide paie 20 points ses batteries pyro-acides de puissance 8 et de portée 30 cm.",
    ),
    rule(
        "FLT-96", "book", "Spores against bombers", "Spores contre bombardiers",
        "Blast markers do not lessen the number of spores taken from bombers' attacks.",
        "Les pions impact ne réduisent pas le nombre de spores retranché aux attaques des bombardiers.",
    ),
    rule(
        "FLT-97", "book", "Endless Tyranid ordnance", "Projectiles tyranides inépuisables",
        "Neither doubles nor launch limits ever restrict Tyranid ordnance.",
        "Ni les doubles ni la limite de lancement ne restreignent les projectiles tyranides.",
    ),
    rule(
        "FLT-98", "book", "Tyranids board unhindered", "Abordage tyranide sans gêne",
        "Blast markers do not hamper Tyranid boarders, and the one made by their contact counts against "
        "the victim alone.",
        "Les pions impact ne gênent pas un abordage tyranide, et celui que crée son contact ne compte que "
        "pour la victime.",
    ),
    rule(
        "FLT-99", "book", "Tyranid boarding bonus", "Bonus d'abordage tyranide",
        "Since their victim always touches a blast marker, Tyranid boarders always get that +1.",
        "Leur victime touchant toujours un pion impact, les Tyranides à l'abordage ont toujours ce +1.",
    ),
    rule(
        "FLT-100", "book", "Massive claws", "Griffes massives",
        "Two hits seize the prey, from the same pair of claws or not, and the claws attack again each End "
        "Phase.",
        "Deux touches agrippent la proie, qu'elles viennent ou non de la même paire, et les griffes "
        "frappent de nouveau à chaque phase finale.",
    ),
    rule(
        "FLT-101", "book", "Hive ship weapons", "Armes du vaisseau-ruche",
        "A hive ship pays for its bio-plasma. Its flank pyro-acid and bio-plasma are mounted on both "
        "sides.",
        "Un vaisseau-ruche paie son bioplasma. Ses armes de flanc, pyro-acide ou bioplasma, équipent "
        "bâbord et tribord.",
    ),
    rule(
        "FLT-102", "book", "Tyranid craft", "Appareils tyranides",
        "Tyranids have fighters and assault boats, and no bomber of any sort.",
        "Les Tyranides ont des chasseurs et des appareils de débarquement, et aucune sorte de bombardier.",
    ),
    rule(
        "FLT-103", "book", "Krakens", "Krakens",
        "A kraken is without spores, and no evolution gives it any.",
        "Un kraken est dépourvu de spores, et aucune évolution ne lui en donne.",
    ),
    rule(
        "FLT-104", "book", "Squadrons of defences", "Escadrons de défenses",
        "Defences, and ships counted as such, group by six at most if they have one hit, and by four "
        "otherwise.",
        "Les défenses, et les vaisseaux comptés comme telles, se groupent par six au plus si elles ont 1 "
        "point de structure, par quatre sinon.",
    ),
    rule(
        "FLT-105", "mixed", "Defences and leadership", "Défenses et commandement",
        "Defences and system ships pass all tests but cannot take orders or brace; they reload on Ld 7. A "
        "Rok or other ship that is merely targeted as a defence keeps its leadership.",
        "Défenses et vaisseaux de système réussissent tous les tests, mais n'ont ni ordres ni Alerte "
        "Impact ; ils rechargent à Cd 7. Un Rok, ou tout vaisseau seulement visé comme une défense, garde "
        "son commandement.",
    ),
    rule(
        "FLT-106", "book", "Heavy transports", "Transports lourds",
        "Crippling reduces a heavy transport from two transports to one.",
        "Désemparé, un transport lourd ne compte plus pour deux transports mais pour un.",
    ),
    rule(
        "FLT-107", "mixed", "Assault points of transports", "Points d'assaut des transports",
        "A half-size special transport brings 1 assault point, and a heavy transport 4, halved when "
        "crippled.",
        "Un transport spécial comptant pour moitié apporte 1 point d'assaut, un transport lourd 4, ou "
        "moitié moins s'il est désemparé.",
    ),
    rule(
        "FLT-108", "book", "Q-ships", "Navires-pièges",
        "A Q-ship carries two shields and pays nothing more for them.",
        "Un navire-piège porte deux boucliers, sans supplément.",
    ),
    rule(
        "FLT-109", "book", "Chaos Lords", "Seigneurs du Chaos",
        "In the 12th Black Crusade a fleet is limited to three Chaos Lords. A reinforcement can bring a "
        "successor to one who fell.",
        "Dans la 12e Croisade Noire, une flotte est limitée à trois Seigneurs du Chaos. Un renfort peut "
        "amener le successeur d'un disparu.",
    ),
    rule(
        "FLT-110", "book", "Thunderhawk refit", "Conversion aux Thunderhawks",
        "Converting to Thunderhawks leaves a ship half its bays, rounded up, and no other craft.",
        "Converti aux Thunderhawks, un vaisseau garde la moitié de ses soutes, arrondie au supérieur, et "
        "aucun autre appareil.",
    ),
    rule(
        "FLT-111", "mixed", "No Thunderhawk torpedoes", "Pas de Thunderhawk torpilleur",
        "There is no torpedo bomber version of the Thunderhawk, and the Annihilator is not in play.",
        "Il n'existe pas de Thunderhawk torpilleur, et l'Annihilator n'est pas en jeu.",
    ),
    rule(
        "FLT-112", "book", "Strike cruiser and Gladius", "Croiseur d'attaque et Gladius",
        "For these two ships only the profiles of Armada, pages 23 and 25, are valid.",
        "Pour ces deux vaisseaux, seuls valent les profils d'Armada, pages 23 et 25.",
    ),
    rule(
        "FLT-113", "book", "Battle barges", "Barges de bataille",
        "No refit lets a battle barge Come to New Heading.",
        "Aucune amélioration n'autorise une barge de bataille au Virage serré.",
    ),
    rule(
        "FLT-114", "mixed", "Power ram", "Éperon énergétique",
        "For 5 points, an Imperial cruiser with a ram on a 6+ prow scores one automatic extra hit whenever "
        "it rams.",
        "Pour 5 points, un croiseur impérial à éperon et proue 6+ inflige d'office une touche de plus "
        "quand il éperonne.",
    ),
    rule(
        "FLT-115", "book", "Apocalypse and Avenger", "Apocalypse et Avenger",
        "An Apocalypse is bought for 365 points, an Avenger for 220.",
        "Un Apocalypse s'achète 365 points, un Avenger 220.",
    ),
    rule(
        "FLT-116", "mixed", "Warp cannon", "Canon warp",
        "Only Brace protects from a warp cannon: not shields, holofields, spores or hull saves.",
        "Seule l'Alerte Impact protège d'un canon warp : ni boucliers, ni holochamps, ni spores, ni "
        "sauvegarde de coque.",
    ),
    rule(
        "FLT-117", "book", "Armageddon gun", "Canon Armageddon",
        "In an Exterminatus, the Planet Killer strikes its world from as far as 90 cm without needing a "
        "throw.",
        "Lors d'un Exterminatus, le Planet Killer frappe la planète jusqu'à 90 cm, sans jet.",
    ),
    rule(
        "FLT-118", "book", "Fielding the Planet Killer", "Aligner le Planet Killer",
        "It counts as a battleship, and no fleet under 1,000 points can include it.",
        "Il compte comme un cuirassé, et aucune flotte de moins de 1 000 points ne peut l'inclure.",
    ),
    rule(
        "FLT-119", "book", "Spectral daemon ships", "Vaisseaux démons spectraux",
        "Until it materialises, a daemon ship does nothing and suffers nothing, yet its Marks already "
        "apply.",
        "Tant qu'il ne s'est pas matérialisé, un vaisseau démon ne fait ni ne subit rien, mais ses Marques "
        "agissent déjà.",
    ),
    rule(
        "FLT-120", "book", "Materialising in a hazard", "Se matérialiser dans un phénomène",
        "A phenomenon that a daemon ship appears in affects it before it can move.",
        "Le phénomène où apparaît un vaisseau démon l'affecte avant qu'il puisse bouger.",
    ),
    rule(
        "FLT-121", "book", "What holofields stop", "Ce qu'arrêtent les holochamps",
        "Holofields and shadowfields alike save against lances, nova shells, ordnance, raids, rams and "
        "boarders. Phenomena and area effects ignore them.",
        "Holochamps et champs d'ombre protègent pareillement des lances, obus nova, projectiles, frappes "
        "éclair, éperons et abordages. Phénomènes et effets de zone les ignorent.",
    ),
    rule(
        "FLT-122", "mixed", "Brace before holofields", "Alerte Impact avant l'holochamp",
        "Eldar cannot wait to see their holofield saves before bracing.",
        "Les Eldars ne peuvent attendre leurs jets d'holochamp pour passer en Alerte Impact.",
    ),
    rule(
        "FLT-123", "mixed", "Counting holofield saves", "Nombre de jets d'holochamp",
        "Each lance hit, ordnance hit and raid has its own save. A nova shell, ram or boarding has one, "
        "which cancels it altogether.",
        "Chaque touche de lance ou de projectile et chaque frappe éclair a son jet. Un obus nova, un "
        "éperonnage ou un abordage n'en a qu'un, qui l'annule en entier.",
    ),
    rule(
        "FLT-124", "book", "Holofields and batteries", "Holochamps et batteries",
        "Battery hits get no holofield save: the shift is all, and it is wasted in column E.",
        "Les touches de batterie n'ont pas de jet d'holochamp : seul joue le décalage, perdu en colonne E.",
    ),
    rule(
        "FLT-125", "mixed", "Where the sun lies", "Position du soleil",
        "For Eldar sails the sun is ahead when the ship points less than 45° from it, astern from 135°, "
        "and abeam in between.",
        "Pour les voiles eldars, le soleil est devant si le cap s'en écarte de moins de 45°, derrière à "
        "partir de 135°, et de travers entre les deux.",
    ),
    rule(
        "FLT-126", "mixed", "The sun: an example", "Le soleil : un exemple",
        "A ship heading north has a southern sun astern and a northern one ahead. Heading east, it has "
        "either abeam.",
        "Cap au nord, un vaisseau a derrière lui un soleil au sud et devant lui un soleil au nord. Cap à "
        "l'est, il a l'un comme l'autre de travers.",
    ),
    rule(
        "FLT-127", "book", "Eldar Lock On", "Verrouillage eldar",
        "An Eldar ship that locks on holds its heading for both its moves.",
        "Un vaisseau eldar en Verrouillage garde son cap pendant ses deux mouvements.",
    ),
    rule(
        "FLT-128", "book", "Eldar and phenomena", "Eldars et phénomènes",
        "Eldar avoid a phenomenon by passing a test, which escorts may re-roll; they ride out a flare by "
        "running 2D6 cm from the sun. Asteroids and radiation treat them like everyone else.",
        "Les Eldars évitent un phénomène en réussissant un test, que les escorteurs relancent ; ils "
        "échappent à une éruption en filant de 2D6 cm dos au soleil. Astéroïdes et radiations les traitent "
        "comme les autres.",
    ),
    rule(
        "FLT-129", "mixed", "Eldar boarding", "Abordage eldar",
        "An Eldar ship that has held its fire can board after its first move, losing the second, or after "
        "the second.",
        "Un vaisseau eldar qui n'a ni tiré ni lancé peut aborder après son premier mouvement, en perdant "
        "le second, ou après le second.",
    ),
    rule(
        "FLT-130", "book", "Torture class", "Classe Torture",
        "This Dark Eldar cruiser is priced at 210 points, and keeps its batteries when it takes torpedoes.",
        "Ce croiseur eldar noir vaut 210 points, et garde ses batteries s'il prend des torpilles.",
    ),
    rule(
        "FLT-131", "book", "Eldar do not ram", "Les Eldars n'éperonnent pas",
        "Having no All Ahead Full, ships under Eldar sail have no way to ram.",
        "Privés d'En avant toute, les vaisseaux à voiles eldars n'ont aucun moyen d'éperonner.",
    ),
    rule(
        "FLT-132", "mixed", "Dark Eldar bombers", "Bombardiers eldars noirs",
        "Turrets hit them only on a 6, but they do not re-roll their number of attacks.",
        "Les tourelles ne les touchent que sur un 6, mais ils ne relancent pas leur nombre d'attaques.",
    ),
    rule(
        "FLT-133", "book", "Dark Eldar movement", "Mouvement des Eldars noirs",
        "A Dark Eldar ship can go as slowly as it likes with no special order.",
        "Un vaisseau eldar noir va aussi lentement qu'il le veut, sans ordre spécial.",
    ),
    rule(
        "FLT-134", "book", "Eldar guns and defences", "Batteries eldars et défenses",
        "Counting targets as closing never denies a weapon column A against a defence.",
        "Traiter ses cibles comme en approche ne prive jamais une arme de la colonne A contre une défense.",
    ),
    rule(
        "FLT-135", "book", "Particle whips", "Fouets à particules",
        "They fire as lances, and a 6 goes through shields, holofields and spores.",
        "Ils tirent comme des lances, et un 6 traverse boucliers, holochamps et spores.",
    ),
    rule(
        "FLT-136", "book", "Necron victory points", "Points de victoire des Nécrons",
        "Necron ships are scored from page 74 of Armada, whose figures the scenario gives as "
        "victory_points.",
        "Les vaisseaux nécrons se comptent d'après la page 74 d'Armada, dont le scénario donne les "
        "chiffres sous victory_points.",
    ),
    rule(
        "FLT-137", "mixed", "Star pulse", "Impulsion stellaire",
        "Every ship in range but Necrons takes one die against the armour that faces the pulse, with no "
        "holofield save. Each ordnance marker, even in a wave, dies on 4+.",
        "Tout vaisseau à portée, sauf nécron, subit un dé contre le blindage tourné vers l'impulsion, sans "
        "jet d'holochamp. Chaque pion de projectile, même dans une vague, disparaît sur 4+.",
    ),
    rule(
        "FLT-138", "book", "Necron guns and defences", "Armes nécrons et défenses",
        "Lightning arcs too use column A against a defence.",
        "Les arcs électriques prennent eux aussi la colonne A contre une défense.",
    ),
    rule(
        "FLT-139", "book", "Cost of torpedo bommas", "Coût des bombas-torpilleurs",
        "Orks pay 10 points for each bay that the ship could roll at best.",
        "Les Orks paient 10 points par soute, au meilleur résultat possible du vaisseau.",
    ),
    rule(
        "FLT-140", "book", "Deathdeala", "Deathdeala",
        "This battleship pays 40 points for torpedo bommas.",
        "Ce cuirassé paie 40 points ses bombas-torpilleurs.",
    ),
    rule(
        "FLT-141", "book", "Gorbag's Revenge", "Gorbag's Revenge",
        "This battleship pays 80 points for torpedo bommas.",
        "Ce cuirassé paie 80 points ses bombas-torpilleurs.",
    ),
    rule(
        "FLT-142", "book", "Slamblasta", "Slamblasta",
        "Torpedo bommas add 40 points to the Slamblasta.",
        "Les bombas-torpilleurs ajoutent 40 points au Slamblasta.",
    ),
    rule(
        "FLT-143", "book", "Kroolboy", "Kroolboy",
        "Torpedo bommas add 40 points to the Kroolboy.",
        "Les bombas-torpilleurs ajoutent 40 points au Kroolboy.",
    ),
    rule(
        "FLT-144", "book", "Hammer class", "Classe Hammer",
        "This battlecruiser pays 40 points for torpedo bommas.",
        "Ce croiseur de bataille paie 40 points ses bombas-torpilleurs.",
    ),
    rule(
        "FLT-145", "book", "Ork boarding torpedoes", "Torpilles d'abordage orks",
        "Boarding torpedoes cost an Ork ship with tubes 5 points, and a space hulk 15.",
        "Les torpilles d'abordage coûtent 5 points à un vaisseau ork doté de tubes, et 15 à un space hulk.",
    ),
    rule(
        "FLT-146", "book", "Torpedo bommas", "Bombas-torpilleurs",
        "They fly 20 cm and have none of a fighter's abilities.",
        "Ils volent à 20 cm et n'ont aucune des capacités d'un chasseur.",
    ),
)  # fmt: skip
