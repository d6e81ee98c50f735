"""The spelling of each keyword, for the lines that the program itself proposes."""

from domain.language import Phrase

MARKERS = (Phrase("BEGIN", "DEBUT"), Phrase("END-TRANSMISSION", "FIN-TRANSMISSION"))
LETTERS = {"arms": "A", "promethium": "P", "technology": "T", "wealth": "R", "slaves": "E"}

KEYWORDS = {
    "load": Phrase("LOAD", "CHARGER"),
    "unload": Phrase("UNLOAD", "DECHARGER"),
    "energy": Phrase("ENERGY", "ENERGIE"),
    "sell": Phrase("SELL", "VENDRE"),
    "buy": Phrase("BUY", "ACHETER"),
    "give": Phrase("GIVE", "DONNER"),
    "cede": Phrase("CEDE", "CEDER"),
    "assign": Phrase("ASSIGN", "AFFECTER"),
    "cancel": Phrase("CANCEL", "ANNULER"),
}

STORY_KEYWORDS = {
    "news": Phrase("NEWS", "ANNONCER"),
    "grant": Phrase("GRANT", "ACCORDER"),
    "move": Phrase("MOVE", "DEPLACER"),
    "change": Phrase("CHANGE", "MODIFIER"),
    "transfer": Phrase("TRANSFER", "TRANSFERER"),
    "remove": Phrase("REMOVE", "RETIRER"),
    "wind": Phrase("WIND", "VENT"),
    "price": Phrase("PRICE", "PRIX"),
    "comet": Phrase("COMET", "COMETE"),
    "delay": Phrase("DELAY", "RETARDER"),
    "drop": Phrase("DROP", "INTERCEPTER"),
    "copy": Phrase("COPY", "COPIER"),
    "forge": Phrase("FORGE", "FALSIFIER"),
    "end_game": Phrase("END-GAME", "FIN-PARTIE"),
}
