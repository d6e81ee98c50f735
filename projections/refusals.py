"""Why a line was refused: the reasons that all rulesets share, or else the presenter's own."""

from typing import Any

from domain.common import LineRefused
from domain.language import Lang
from projections.presenter import Presenter
from projections.wording import TEXT


def refusal_in_words(presenter: Presenter[Any], line: LineRefused, lang: Lang) -> str:
    if (key := f"refusals.{line.reason}") in TEXT:
        return TEXT.fill(key, lang, line.details)
    return presenter.refusal(line.reason, line.details, lang)
