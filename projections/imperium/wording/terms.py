"""A few words for each code."""

from domain.language import Lang, Phrase

_WORDS = {
    # Goods
    "ceramite": Phrase("ceramite", "céramite"),
    "lourdonium": Phrase("lourdonium", "lourdonium"),
    "adamantium": Phrase("adamantium", "adamantium"),
    "gold": Phrase("gold", "or"),
    "arms": Phrase("arms", "armes"),
    "promethium": Phrase("promethium", "prométhéum"),
    "technology": Phrase("technology", "technologie"),
    "wealth": Phrase("wealth", "richesse"),
    "slaves": Phrase("slaves", "esclaves"),
    "workers": Phrase("workers", "ouvriers"),
    "guards": Phrase("guards", "gardes"),
    "ore": Phrase("ore", "minerai"),
    # Kinds of piece and body
    "explorer": Phrase("explorer", "explorateur"),
    "explorer_shuttle": Phrase("explorer shuttle", "navette d'exploration"),
    "transporter": Phrase("transporter", "transporteur"),
    "transporter_shuttle": Phrase("transporter shuttle", "navette de transport"),
    "train": Phrase("train", "train blindé"),
    "troop": Phrase("troop", "troupe"),
    "drill": Phrase("drill", "foreuse"),
    "free_trader": Phrase("free trader", "libre-marchand"),
    "warship": Phrase("warship", "vaisseau de guerre"),
    "mine": Phrase("mine", "mine"),
    "conditioning_centre": Phrase("conditioning centre", "centre de conditionnement"),
    "manufactorium": Phrase("manufactorium", "manufactorium"),
    "camp": Phrase("camp", "camp"),
    "poi": Phrase("point of interest", "point d'intérêt"),
    "spaceport": Phrase("spaceport", "spatioport"),
    "deed": Phrase("deed", "acte de propriété"),
    "planet": Phrase("planet", "planète"),
    "moon": Phrase("moon", "lune"),
    "station": Phrase("station", "station"),
    "asteroid": Phrase("asteroid", "astéroïde"),
    # Figures and upgrades
    "crew": Phrase("crew", "équipage"),
    "speed": Phrase("speed", "vitesse"),
    "weapons": Phrase("weapons", "armement"),
    "shield": Phrase("shield", "bouclier"),
    "hull": Phrase("hull", "coque"),
    "fuel": Phrase("fuel", "carburant"),
    "hold": Phrase("hold", "soute"),
    "prospection": Phrase("prospection", "prospection"),
    "infiltration": Phrase("infiltration", "infiltration"),
    "storage": Phrase("storage", "stockage"),
    "productivity": Phrase("productivity", "productivité"),
    "security": Phrase("security", "sécurité"),
    "defence": Phrase("defence", "défense"),
    "level": Phrase("level", "niveau"),
    "stored": Phrase("stored", "réserve"),
    "force": Phrase("force", "force"),
    "price": Phrase("price", "cours"),
    "amount": Phrase("amount", "quantité"),
    "cycles": Phrase("cycles", "cycles"),
    # States and mishaps
    "status.active": Phrase("in service", "en service"),
    "status.wreck": Phrase("wreck", "épave"),
    "status.destroyed": Phrase("destroyed", "hors jeu"),
    "status.lost": Phrase("lost in a black hole", "dans un trou noir"),
    "status.unseen": Phrase("unseen", "invisible"),
    "mishap.shaken": Phrase("shaken", "équipage secoué"),
    "mishap.crew": Phrase("a crew member down", "un équipier en moins"),
    "mishap.engine": Phrase("engine damaged", "moteur endommagé"),
    "mishap.steering": Phrase("steering damaged", "pilotage réduit"),
    "mishap.shield": Phrase("shield down", "bouclier hors service"),
    "mishap.immobile": Phrase("immobilised", "immobilisation"),
    "mishap.destroyed": Phrase("destroyed", "destruction"),
    # A drill's directions
    "H": Phrase("up", "le haut"),
    "B": Phrase("down", "le bas"),
    "N": Phrase("north", "le nord"),
    "S": Phrase("south", "le sud"),
    "E": Phrase("east", "l'est"),
    "O": Phrase("west", "l'ouest"),
    # Orders, and what dice are thrown for
    "move": Phrase("move", "mouvement"),
    "patrol": Phrase("patrol", "patrouille"),
    "ram": Phrase("ramming", "éperonnage"),
    "warp": Phrase("warp jump", "saut Warp"),
    "form.drill": Phrase("drilling", "forage"),
    "assign": Phrase("transfer of a drill", "transfert de foreuse"),
    "attack": Phrase("attack", "attaque"),
    "support": Phrase("support", "soutien"),
    "explore": Phrase("exploration", "exploration"),
    "produce": Phrase("production", "production"),
    "build": Phrase("building", "construction"),
    "upgrade": Phrase("upgrade", "amélioration"),
    "convert": Phrase("conversion", "reconversion"),
    "rest": Phrase("rest", "repos"),
    "load": Phrase("loading", "chargement"),
    "unload": Phrase("unloading", "déchargement"),
    "cede": Phrase("cession", "cession"),
    "cancel": Phrase("cancellation", "annulation"),
    "cancel_trade": Phrase("cancellation", "annulation"),
    "give": Phrase("gift", "don"),
    "sell": Phrase("sale", "vente"),
    "buy": Phrase("purchase", "achat"),
    "buy_lot": Phrase("purchase", "achat"),
    "mishap": Phrase("mishap", "avarie"),
    "destruction": Phrase("destruction", "destruction"),
    "evasion": Phrase("evasion", "esquive"),
    "wind": Phrase("solar wind", "vent solaire"),
    # Why goods move or are wasted
    "starting": Phrase("starting goods", "dotation initiale"),
    "ration": Phrase("ration", "ration"),
    "produced": Phrase("produced", "production"),
    "lost": Phrase("lost", "perte"),
    "dug": Phrase("dug", "forage"),
    "sorted": Phrase("sorted", "tri"),
    "hauled": Phrase("hauled", "transport"),
    "delivered": Phrase("delivered", "livraison"),
    "refuelled": Phrase("refuelled", "ravitaillement"),
    "burnt": Phrase("burnt as fuel", "carburant brûlé"),
    "refined": Phrase("refined", "raffinage"),
    "trained": Phrase("trained", "formation"),
    "energy": Phrase("energy", "énergie"),
    "built": Phrase("building work", "construction"),
    "upgraded": Phrase("upgrades", "amélioration"),
    "repaired": Phrase("repairs", "réparation"),
    "fee": Phrase("fees", "frais"),
    "given": Phrase("gift", "don"),
    "ceded": Phrase("cession", "cession"),
    "captured": Phrase("captured", "capture"),
    "traded": Phrase("traded", "marché"),
    "destroyed": Phrase("destroyed", "destruction"),
    "story": Phrase("the story", "récit"),
    "overflow": Phrase("overflow", "débordement"),
    "riot": Phrase("riot", "émeute"),
    "sabotage": Phrase("sabotage", "sabotage"),
    "no_workers": Phrase("too few workers", "manque d'ouvriers"),
    "exhausted": Phrase("exhausted deposit", "gisement épuisé"),
    "idle": Phrase("idle plant", "usine sous-employée"),
    # Where goods are
    "stock": Phrase("stock", "stock"),
    "delivery": Phrase("deliveries", "livraisons"),
    "tank": Phrase("tank", "réservoir"),
    "cargo": Phrase("cargo", "cargaison"),
    "freight": Phrase("freight", "fret"),
    "store": Phrase("store", "réserve"),
    "staff": Phrase("staff", "personnel"),
}

# One, then several. Ores are counted without a plural, as players write them.
_COUNTED = {
    "arms": (Phrase("arms", "arme"), _WORDS["arms"]),
    "technology": (_WORDS["technology"], Phrase("technology", "technologies")),
    "wealth": (_WORDS["wealth"], Phrase("wealth", "richesses")),
    "slaves": (Phrase("slave", "esclave"), _WORDS["slaves"]),
    "workers": (Phrase("worker", "ouvrier"), _WORDS["workers"]),
    "guards": (Phrase("guard", "garde"), _WORDS["guards"]),
}


def word(code: str, lang: Lang, sense: str = "") -> str:
    """`sense` picks among the meanings of a code, such as the `mishap` called `crew`."""
    phrase = _WORDS.get(f"{sense}.{code}") or _WORDS.get(code)
    if phrase is None:
        from projections.imperium.wording.labels import LABELS  # Boards have no use for these.

        phrase = LABELS.get(code)
    return phrase.say(lang) if phrase else code


def is_plural(count: int, lang: Lang) -> bool:
    return abs(count) > 1 if lang == "fr" else abs(count) != 1


def amount_of(amount: int, good: str, lang: Lang) -> str:
    counted = _COUNTED.get(good)
    return f"{amount} {counted[is_plural(amount, lang)].say(lang) if counted else word(good, lang)}"
