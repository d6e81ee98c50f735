"""The command language's words: each English one, with its French."""

from domain.fleet.model.geometry import Arc
from domain.fleet.model.pieces import Order

VERBS = {
    "deploy": "deployer",
    "order": "ordre",
    "brace": "alerte",
    "reroll": "relancer",
    "move": "bouger",
    "disengage": "desengager",
    "leave": "quitter",
    "fire": "tirer",
    "nova": "nova",
    "launch": "lancer",
    "fly": "voler",
    "split": "scinder",
    "release": "larguer",
    "screen": "ecran",
    "recall": "rappeler",
    "turrets": "tourelles",
    "teleport": "teleporter",
    "repair": "reparer",
    "clear": "dissiper",
    "use": "utiliser",
    "choose": "choisir",
    "dice": "des",
    "pass": "passer",
    "auto": "auto",
    "next": "suite",
    "concede": "abandonner",
    "show": "voir",
    "range": "portee",
    "why": "pourquoi",
    "adjust": "ajuster",
    "place": "placer",
    "end": "terminer",
}
ORDERS: dict[Order, str] = {
    "ahead": "avant",
    "heading": "virage",
    "retros": "retrofusees",
    "lock": "verrouillage",
    "reload": "rechargement",
    "brace": "alerte",
}
ARCS: dict[Arc, str] = {"front": "proue", "port": "babord", "starboard": "tribord", "rear": "poupe"}
WEAPON_GROUPS = {"batteries": "batteries", "lances": "artillerie", "all": "tout"}
TORPEDOES = {"torpedoes": "torpilles", "boarding-torpedoes": "torpilles-abordage"}
CRAFT = {
    "fighters": "chasseurs",
    "bombers": "bombardiers",
    "boats": "debarquement",
    "torpedo-bombers": "torpilleurs",
    "mines": "mines",
    "thunderhawks": "thunderhawks",
    "fighta-bommas": "chassa-bombas",
}
USABLE = {
    "star-pulse": "impulsion",
    "sepulchre": "sepulcre",
    "armageddon-gun": "armageddon",
    "daemon": "demon",
    "standby": "reserve",
}
STANDING_PROMPTS = {"brace": "alerte", "turrets": "tourelles", "reroll": "relancer"}
STANDING_ANSWERS = {"ask": "demander", "always": "toujours", "never": "jamais"}
ADJUSTMENTS = {"hits": "ps", "critical": "critique", "repair": "reparer", "order": "ordre"}
OTHERS = {
    "ram": "eperonner",
    "board": "aborder",
    "wave": "vague",
    "with": "avec",
    "arc": "arc",
    "column": "colonne",
    "hit": "cible",
    "off": "fin",
    "hold": "stop",
    "max": "max",
    "blast": "impact",
}

USAGE = {
    "deploy": "SHIP x:y HEADING",
    "order": "UNIT ORDER [ram TARGET]",
    "brace": "UNIT",
    "move": "UNIT LEG... [board TARGET]",
    "disengage": "UNIT",
    "leave": "SHIP",
    "fire": "UNIT TARGET WEAPON[=N]... [arc ARC] [column A-E]",
    "nova": "SHIP x:y|TARGET",
    "launch": "UNIT torpedoes[=N] HEADING | UNIT CRAFT=N... [wave]",
    "fly": "MARKER x:y... [TARGET] | MARKER [TURN]",
    "split": "WAVE CRAFT=N...",
    "release": "MARKER HEADING",
    "screen": "MARKER SHIP|off",
    "recall": "MARKER",
    "turrets": "SHIP [with SHIP...]",
    "teleport": "SHIP TARGET",
    "repair": "SHIP RESULT...",
    "clear": "MARKER...",
    "use": "SHIP TRAIT [TARGET]",
    "choose": "ANSWER",
    "dice": "VALUE...",
    "auto": "UNIT brace|turrets|reroll ask|always|never",
    "show": "[UNIT]",
    "range": "A B",
    "why": "EVENT|RULE",
    "adjust": "SHIP [x:y HEADING] [hits=N] [critical=N]... [repair=N]... [order=ORDER]",
    "place": "blast x:y... | SHIP x:y torpedoes=N HEADING | SHIP x:y CRAFT=N...",
}
"""What follows each verb that takes arguments."""
