"""What units are and do."""

from domain.imperium.terms import PROFILES
from domain.language import Lang, Phrase
from projections.imperium.wording.terms import word
from projections.presenter import RuleText


def _profiles(lang: Lang) -> str:
    return " ".join(
        f"{word(kind, lang).capitalize()} ({', '.join(map(str, profile.values()))})."
        for kind, profile in PROFILES.items()
    )


RULES = (
    RuleText(
        "IMP-12",
        "mixed",
        Phrase("Profiles", "Les profils"),
        Phrase(
            "A unit's type is for life, and sets its class, crew, speed, fuel use, weapons, shield, hull, "
            "tank and hold. Without crew it does nothing. Orders may call a piece by its code or its name; "
            "with secret_codes, rivals know only the name. Here are the nine figures in that order, unless "
            "the scenario changes them. " + _profiles("en"),
            "Le type d'une unité est définitif ; il fixe sa classe, son équipage, sa vitesse, sa "
            "consommation, son armement, son bouclier, sa coque, son réservoir et sa soute. Sans équipage, "
            "elle ne fait plus rien. Un ordre désigne une pièce par son code ou par son nom ; avec "
            "secret_codes, les rivaux ne connaissent que le nom. Voici les neuf valeurs dans cet ordre, "
            "sauf si le scénario les modifie. " + _profiles("fr"),
        ),
    ),
    RuleText(
        "IMP-13",
        "mixed",
        Phrase("Moving", "Le mouvement"),
        Phrase(
            "One move covers up to the unit's speed, and each waypoint ends a move. When the tank cannot "
            "pay for the next step, the unit stops and the order ends. A troop under fire stays put for "
            "that cycle. Where the map has rails, trains need them.",
            "Un mouvement couvre au plus la vitesse de l'unité, et chaque point de passage en termine un. "
            "Quand le réservoir ne paie plus le pas suivant, l'unité s'arrête et l'ordre prend fin. Une "
            "troupe prise pour cible ne bouge plus du cycle. Si la carte comporte des rails, les trains ne "
            "peuvent les quitter.",
        ),
    ),
    RuleText(
        "IMP-14",
        "mixed",
        Phrase("Patrols", "Les patrouilles"),
        Phrase(
            "A patrol shuttles between two places with whatever actions are spare, up to patrol_moves a "
            "cycle. It completes its run before obeying another order, then carries on. A move, a ram, a "
            "warp or a rest puts an end to it. Only its moves take actions, and it pauses while the unit "
            "supports a piece.",
            "Une patrouille fait la navette entre deux lieux avec les actions qui lui restent, dans la "
            "limite de patrol_moves par cycle. Elle achève son trajet avant d'obéir à un autre ordre, puis "
            "repart. Un mouvement, un éperonnage, un saut Warp ou un repos y met fin. Seuls ses mouvements "
            "coûtent des actions, et elle s'interrompt tant que l'unité soutient une pièce.",
        ),
    ),
    RuleText(
        "IMP-15",
        "mixed",
        Phrase("Support", "Le soutien"),
        Phrase(
            "A unit may support anybody's piece. It joins the piece if one move is enough, and follows it "
            "until given another order. While it is no more than 1 UDS away, the piece throws extra dice, "
            "as many as the supporter's class, to attack and to defend. Following costs moves and fuel, but "
            "no actions. A hidden unit that lends its dice is revealed.",
            "Une unité peut soutenir la pièce de n'importe qui. Elle la rejoint si un mouvement y suffit, "
            "et la suit jusqu'à son prochain ordre. Tant qu'elle en est à 1 UDS au plus, la pièce soutenue "
            "lance autant de dés en plus que la classe du soutien, en attaque comme en défense. Suivre "
            "coûte des mouvements et du carburant, mais pas d'action. Une unité cachée qui prête ses dés se "
            "dévoile.",
        ),
    ),
    RuleText(
        "IMP-16",
        "book",
        Phrase("Exploring", "L'exploration"),
        Phrase(
            "A unit searches the place where it stands. Its owner, and nobody else, learns of hidden units, "
            "of a point of interest and of its secret. With Prospection it also finds the deposit and "
            "measures it.",
            "Une unité fouille le lieu où elle se trouve. Son propriétaire, et lui seul, découvre les "
            "unités cachées, le point d'intérêt et son secret. Avec la Prospection, elle repère aussi le "
            "gisement et le mesure.",
        ),
    ),
    RuleText(
        "IMP-17",
        "mixed",
        Phrase("Rest", "Le repos"),
        Phrase(
            "As its cycle begins, R wipes out whatever the piece still had to do from earlier cycles, "
            "wherever it then is. A damaged piece begins its repairs. Standing orders remain: only CANCEL "
            "ends them.",
            "Dès le début de son cycle, R efface ce qu'il restait à faire à la pièce des cycles précédents, "
            "où qu'elle se trouve alors. Une pièce endommagée commence ses réparations. Les ordres "
            "permanents demeurent : seul ANNULER y met fin.",
        ),
    ),
    RuleText(
        "IMP-18",
        "mixed",
        Phrase("Drills", "Les foreuses"),
        Phrase(
            "Each mine of the main planet may have one drill, which ASSIGN moves to another mine. A drill "
            "steps H (up), B (down), N, S, E or O (west). New rock gives 1 USS of ore, and cannot be dug "
            "with a full hold. Wherever the drill is, R sends up as much ore as its mine can store, and "
            "fills its tank from your stock. Nothing fights underground.",
            "Chaque mine de la planète principale peut avoir une foreuse, qu'AFFECTER transfère à une autre "
            "mine. La foreuse avance vers H (haut), B (bas), N, S, E ou O. La roche vierge donne 1 USS de "
            "minerai et ne se creuse pas soute pleine. Où que soit la foreuse, R remonte autant de minerai "
            "que sa mine peut en stocker et refait le plein sur votre stock. On ne se bat pas sous terre.",
        ),
    ),
    RuleText(
        "IMP-19",
        "mixed",
        Phrase("Upgrades", "Les améliorations"),
        Phrase(
            "A unit can gain Prospection or Infiltration, or improve its hull, shield, weapons, crew, "
            "speed, fuel or hold; a building improves its productivity, security, defence or, for a mine, "
            "storage. The price in technology is the unit's class or the building's level, with the same "
            "again in arms for weapons or defence. The figure rises by 1, except the tank (by a quarter of "
            "its base) and storage (by storage_per_level).",
            "Une unité peut gagner en équipage, vitesse, armement, bouclier, coque, carburant ou soute, ou "
            "acquérir Prospection ou Infiltration ; un bâtiment en productivité, sécurité, défense ou, pour "
            "une mine, stockage. Le prix en technologie est la classe de l'unité ou le niveau du bâtiment, "
            "avec autant d'armes en plus pour l'armement ou la défense. La valeur monte de 1, sauf le "
            "réservoir (un quart de sa base) et le stockage (storage_per_level).",
        ),
    ),
    RuleText(
        "IMP-20",
        "mixed",
        Phrase("Infiltration", "L'infiltration"),
        Phrase(
            "Rivals can neither see nor target an infiltrated unit, unless it has attacked or been found by "
            "an explorer in this cycle or the last. A hidden troop spies on a rival's building by exploring "
            "it, and learns its stock and waiting orders. If it damages a building, that building produces "
            "nothing that cycle.",
            "Les rivaux ne peuvent ni voir ni viser une unité infiltrée, sauf si elle a attaqué ou a été "
            "découverte par une exploration pendant ce cycle ou le précédent. Une troupe cachée espionne un "
            "bâtiment rival en l'explorant, et en apprend le stock et les ordres en attente. Si elle "
            "endommage un bâtiment, celui-ci ne produit rien ce cycle-là.",
        ),
    ),
)
