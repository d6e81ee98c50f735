"""Something to say, before the reader's language is known."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, Self

from domain.wording.po_files import ENGLISH, LANGUAGES, Lang


class Phrase(NamedTuple):
    """One thing to say, in English and French. It may hold `{placeholders}`."""

    en: str
    fr: str

    def say(self, lang: Lang, /, **values: object) -> str:
        """Fill the placeholders, if any values are given. A value may itself be a phrase."""
        return _formatted(self.fr if lang == "fr" else self.en, lang, values)

    def filled(self, /, **values: object) -> "Phrase":
        return Phrase(self.say("en", **values), self.say("fr", **values))


def _formatted(template: str, lang: Lang, values: dict[str, object]) -> str:
    if not values:
        return template
    return template.format_map(
        {name: value.say(lang) if isinstance(value, Phrase) else value for name, value in values.items()}
    )


class LazyPhrase(Phrase):
    """A phrase that a function words on demand, in any language. It still reads as the pair (en, fr)."""

    _word: Callable[[Lang], str]

    def __new__(cls, word: Callable[[Lang], str]) -> Self:
        phrase = tuple.__new__(cls, ("", ""))
        phrase._word = word
        return phrase

    def say(self, lang: Lang, /, **values: object) -> str:
        return _formatted(self._word(lang), lang, values)

    def filled(self, /, **values: object) -> Phrase:
        return LazyPhrase(lambda lang: self.say(lang, **values))

    @property
    def en(self) -> str:
        return self.say("en")

    @property
    def fr(self) -> str:
        return self.say("fr")

    def __iter__(self) -> Iterator[str]:
        return iter((self.en, self.fr))

    def __getitem__(self, index: Any) -> Any:
        return (self.en, self.fr)[index]

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, tuple) and (*self,) == (*other,))

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((*self,))

    def __repr__(self) -> str:
        return f"Phrase(en={self.en!r}, fr={self.fr!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process gets the finished text in each language, so values need not be picklable."""
        return _from_texts, ({lang: self.say(lang) for lang in LANGUAGES},)


def _from_texts(texts: dict[Lang, str]) -> Phrase:
    return LazyPhrase(lambda lang: texts.get(lang, texts[ENGLISH]))
