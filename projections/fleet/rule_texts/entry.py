"""A short way to write a rule's text."""

from typing import Literal

from domain.language import Phrase
from projections.presenter import RuleText


def rule(
    name: str, source: Literal["book", "ruling", "mixed"], title_en: str, title_fr: str, en: str, fr: str
) -> RuleText:
    return RuleText(name, source, Phrase(title_en, title_fr), Phrase(en, fr))
