"""A piece in a few words, for the tables and the map."""

from domain.language import Lang, Phrase
from projections.imperium.view.shapes import PieceView
from projections.imperium.wording.template import say
from projections.imperium.wording.terms import word

_ABOARD = Phrase("aboard {carrier}", "à bord {carrier:de}")
_PATROL = Phrase("patrols {ends}", "patrouille entre {ends}")
_SUPPORT = Phrase("supports {target}", "soutient {target}")
_REPAIR = Phrase("under repair", "en réparation")


def label_of(piece: PieceView) -> str:
    return piece.code if piece.name in ("", piece.code) else f"{piece.code} ({piece.name})"


def kind_of(piece: PieceView, lang: Lang) -> str:
    kind = word("spaceport" if piece.spaceport else piece.type, lang)
    return f"{kind} ({word(piece.resource, lang)})" if piece.resource not in ("", "slaves") else kind


def state_of(piece: PieceView, lang: Lang) -> list[str]:
    """Whatever is out of the ordinary."""
    notes = [
        word("deed", lang) if not piece.at else "",
        word(piece.status, lang, "status") if piece.status != "active" else "",
        word("unseen", lang, "status") if piece.unseen else "",
        word("riot", lang) if piece.rioting else "",
        *(word(mishap, lang, "mishap") for mishap in piece.mishaps),
        say(_ABOARD, lang, carrier=piece.carrier) if piece.carrier else "",
        say(_PATROL, lang, ends=piece.patrol_ends) if piece.patrol else "",
        say(_SUPPORT, lang, target=piece.support) if piece.support else "",
        _REPAIR.say(lang) if piece.repairing else "",
        *(f"{word(nature, lang)} +{count}" for nature, count in piece.upgrades.items()),
    ]
    return [note for note in notes if note]
