"""Who could have chosen a server throw: nobody if it was witnessed, or else the organizer."""

from domain.commands import DrawResolved, DrawSealed
from domain.common import DiceRolled
from domain.event import Entry
from domain.language import Lang
from projections.history import History
from projections.wording import TEXT

_NAMED_IN_BRIEF = 6


def with_provenance(message: str, provenance: str, lang: Lang) -> str:
    return (
        TEXT.say("provenance.beside", lang, message=message, provenance=provenance) if provenance else message
    )


class Provenance:
    """It remembers each draw that it has looked up."""

    def __init__(self, history: History, lang: Lang) -> None:
        self._history, self._lang = history, lang
        self._draws: dict[int, tuple[list[str], list[str]]] = {}

    def of(self, entry: Entry, in_full: bool = False) -> str:
        """Empty for any event but a server throw. A long roster is counted, unless `in_full`."""
        throw = entry.event
        if not isinstance(throw, DiceRolled) or throw.source != "server" or throw.mark == "set":
            return ""
        if not throw.digest:
            return TEXT.say("provenance.ruling", self._lang)
        if not throw.draw:
            return TEXT.say("provenance.alone", self._lang)
        if throw.draw not in self._draws:
            self._draws[throw.draw] = self._look_up(throw.draw, entry.position)
        present, missing = (self._named(owners, in_full) for owners in self._draws[throw.draw])
        key = "provenance.incomplete" if missing else "provenance.witnessed"
        return TEXT.say(key, self._lang, present=present, missing=missing)

    def _look_up(self, number: int, before: int) -> tuple[list[str], list[str]]:
        """Those who gave their share, and those who did not. Seals and shares are public."""
        last, missing = min(before, self._history.game.position), list[str]()
        for entry in self._history.all_entries(last=last, kinds=[DrawSealed, DrawResolved], backward=True):
            match entry.event:
                case DrawResolved() if entry.event.number == number:
                    missing = list(entry.event.missing)
                case DrawSealed() if entry.event.number == number:
                    return [seat.owner for seat in entry.event.roster if seat.owner not in missing], missing
        return [], missing

    def _named(self, owners: list[str], in_full: bool) -> list[str]:
        if in_full or len(owners) <= _NAMED_IN_BRIEF:
            return owners
        named = owners[: _NAMED_IN_BRIEF - 1]
        return [*named, TEXT.say("provenance.others", self._lang, count=len(owners) - len(named))]
