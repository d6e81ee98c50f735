"""The rules in words."""

from domain.imperium.model.terms import PROFILES
from domain.language import Lang, LazyPhrase
from projections.imperium.wording import TEXT
from projections.imperium.wording.terms import word
from projections.kit.words import rule_texts


def _profiles(lang: Lang) -> str:
    return " ".join(
        f"{word(kind, lang).capitalize()} ({', '.join(map(str, profile.values()))})."
        for kind, profile in PROFILES.items()
    )


RULES = rule_texts(TEXT, profiles=LazyPhrase(_profiles))
