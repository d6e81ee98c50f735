"""Why a line was refused: the reasons that all rulesets share, or else the presenter's own."""

from typing import Any

from domain.common import LineRefused
from domain.language import Lang, Phrase
from projections.presenter import Presenter

_SHARED = {
    "quoted": Phrase(
        "Not run: this is quoted from an earlier message. To give it again, write it above the quotation, "
        'with no ">".',
        "Non exécuté : ce texte est cité d'un message précédent. Pour le redonner, écrivez-le au-dessus de "
        "la citation, sans « > ».",
    ),
    "wrapped": Phrase(
        "Not run: these lines may be one order cut in two, or separate orders. Write each order on one line.",
        "Non exécuté : ces lignes sont soit un ordre coupé en deux, soit des ordres distincts. Écrivez "
        "chaque ordre sur une seule ligne.",
    ),
    "before_start": Phrase(
        "Not run: it stands before the start marker. Send it again between the two markers.",
        "Non exécuté : cet ordre précède le marqueur de début. Renvoyez-le entre les deux marqueurs.",
    ),
    "after_end": Phrase(
        "Not run: it stands after the end marker. Send it again between the two markers.",
        "Non exécuté : cet ordre suit le marqueur de fin. Renvoyez-le entre les deux marqueurs.",
    ),
}


def refusal_in_words(presenter: Presenter[Any], line: LineRefused, lang: Lang) -> str:
    if shared := _SHARED.get(line.reason):
        return shared.say(lang, **line.details)
    return presenter.refusal(line.reason, line.details, lang)
