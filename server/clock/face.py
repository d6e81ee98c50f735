"""What anybody may read off a game's clock."""

from typing import NamedTuple

from domain.commands import ClockState
from domain.language import Lang, Phrase
from projections.presenter import Json

_WHY = {
    "organizer": Phrase("The organizer has paused the clock.", "L'organisateur a mis l'horloge en pause."),
    "rules": Phrase("The clock waits for play to resume.", "L'horloge attend la reprise du jeu."),
    "restart": Phrase(
        "The server was interrupted. The organizer must resume the clock, or resolve now.",
        "Le serveur a été interrompu. L'organisateur doit relancer l'horloge, ou résoudre maintenant.",
    ),
    "clock_jump": Phrase(
        "The machine's clock jumped. The organizer must check the time, then resume.",
        "L'heure de la machine a sauté. L'organisateur doit la vérifier, puis relancer l'horloge.",
    ),
    "missed": Phrase(
        "A deadline passed while the server could not resolve. The organizer must resume, or resolve now.",
        "Une échéance est passée sans que le serveur puisse résoudre. "
        "L'organisateur doit relancer l'horloge, ou résoudre maintenant.",
    ),
    "error": Phrase(
        "Resolution failed, and nothing of it was stored. The organizer has been told.",
        "La résolution a échoué, et rien n'en a été enregistré. L'organisateur est prévenu.",
    ),
    "calendar": Phrase("The calendar has run out.", "Le calendrier est épuisé."),
}


class Face(NamedTuple):
    state: ClockState
    deadline: int | None
    remaining: int | None
    cycle_minutes: int
    why: str

    @property
    def needs_the_organizer(self) -> bool:
        return self.why in ("restart", "clock_jump", "missed", "error")

    def json(self, lang: Lang) -> Json:
        return self._asdict() | {"message": _WHY[self.why].say(lang) if self.why in _WHY else ""}
