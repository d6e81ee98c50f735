"""A line once it has been read, and the words that start one."""

from typing import NamedTuple

from msgspec import Struct

from domain.language import Phrase
from domain.sweep.events import Stage
from domain.sweep.geometry import Place, Point


class Form(NamedTuple):
    """A kind of line. With no `stages`, it is taken at any time, even after the end."""

    word: Phrase
    rule: str
    stages: tuple[Stage, ...] = ()


SET_UP: tuple[Stage, ...] = (
    "terrain", "zones", "fortifications", "spacecraft", "assault", "vanguard", "reserves", "main_body",
)  # fmt: skip
_BATTLE: tuple[Stage, ...] = ("battle",)
_PLAY = SET_UP + _BATTLE

FORMS = {
    form.word.en: form
    for form in (
        Form(Phrase("terrain", "décor"), "SWP-4", ("terrain",)),
        Form(Phrase("road", "route"), "SWP-5", ("terrain",)),
        Form(Phrase("remove", "retirer"), "SWP-4", ("terrain", "fortifications")),
        Form(
            Phrase("done", "fini"),
            "SWP-1",
            ("terrain", "fortifications", "spacecraft", "assault", "vanguard", "reserves"),
        ),
        Form(Phrase("tiebreak", "départage"), "SWP-7", ("zones",)),
        Form(Phrase("zone", "zone"), "SWP-8", ("zones",)),
        Form(Phrase("fortify", "fortifier"), "SWP-11", ("fortifications",)),
        Form(Phrase("spacecraft", "vaisseau"), "SWP-11", ("spacecraft",)),
        Form(Phrase("drop", "assaut"), "SWP-11", ("assault",)),
        Form(Phrase("vanguard", "avantgarde"), "SWP-12", ("vanguard",)),
        Form(Phrase("reserve", "réserve"), "SWP-13", ("reserves",)),
        Form(Phrase("deploy", "déployer"), "SWP-14", ("main_body",)),
        Form(Phrase("move", "déplacer"), "SWP-31", _BATTLE),
        Form(Phrase("kill", "perte"), "SWP-31", _BATTLE),
        Form(Phrase("damage", "dégâts"), "SWP-31", _BATTLE),
        Form(Phrase("broken", "démoralisée"), "SWP-31", _BATTLE),
        Form(Phrase("rally", "ralliée"), "SWP-31", _BATTLE),
        Form(Phrase("holds", "contrôle"), "SWP-22", _BATTLE),
        Form(Phrase("embark", "embarquer"), "SWP-15", _PLAY),
        Form(Phrase("disembark", "débarquer"), "SWP-15", _PLAY),
        Form(Phrase("roll", "lancer"), "SWP-32", _PLAY),
        Form(Phrase("dice", "dés"), "SWP-32", _PLAY),
        Form(Phrase("endturn", "fintour"), "SWP-25", _BATTLE),
        Form(Phrase("concede", "abandon"), "SWP-26", _PLAY),
        Form(Phrase("dispute", "contester"), "SWP-33", _PLAY),
        Form(Phrase("withdraw", "désister"), "SWP-33"),
        Form(Phrase("reveal", "révéler"), "SWP-34", _PLAY),
        Form(Phrase("status", "état"), "SWP-33"),
        Form(Phrase("why", "pourquoi"), "SWP-33"),
        Form(Phrase("uphold", "confirmer"), "SWP-33"),
        Form(Phrase("correct", "corriger"), "SWP-33"),
        Form(Phrase("revive", "rétablir"), "SWP-33"),
    )
}
QUERIES = ("status", "why")
RULINGS = ("uphold", "correct", "revive")
CORRECTABLE = ("move", "kill", "damage", "broken", "rally", "holds", "embark", "disembark", "revive", "dice")


class Order(Struct, frozen=True, kw_only=True):
    """Each form fills the fields that it needs. `player` is empty where the organizer acts for nobody."""

    form: str
    player: str = ""
    name: str = ""
    formation: str = ""
    units: tuple[str, ...] = ()
    whole_formations: tuple[str, ...] = ()
    at: Place | None = None
    placings: tuple[tuple[str, Place], ...] = ()
    points: tuple[Point, ...] = ()
    territories: tuple[str, ...] = ()
    amount: int = 0
    sides: int = 0
    faces: tuple[int, ...] = ()
    holds: bool = False
    report: str = ""
    text: str = ""
    correction: "Order | None" = None
