"""The two languages, and errors meant for people."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Lang = Literal["en", "fr"]
LANGUAGES: tuple[Lang, ...] = ("en", "fr")


class Phrase(NamedTuple):
    """One thing to say, in both languages. It may hold `{placeholders}`."""

    en: str
    fr: str

    def say(self, lang: Lang, /, **values: object) -> str:
        """Fill the placeholders, if any values are given. A value may itself be a phrase."""
        template = self.fr if lang == "fr" else self.en
        if not values:
            return template
        return template.format_map(
            {name: value.say(lang) if isinstance(value, Phrase) else value for name, value in values.items()}
        )

    def filled(self, /, **values: object) -> "Phrase":
        return Phrase(self.say("en", **values), self.say("fr", **values))


NOTHING = Phrase("nothing", "rien")
_AND = Phrase(" and ", " et ")


def of_name(name: str) -> Phrase:
    """The name alone in English; in French after "de", which loses its vowel before another."""
    return Phrase(name, f"d'{name}" if name[:1].lower() in tuple("aeiouàâéèêîôœ") else f"de {name}")


def number_in(lang: Lang, number: float) -> str:
    text = f"{number:.12g}"
    return text.replace(".", ",") if lang == "fr" else text


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def labelled(label: str, text: str, lang: Lang) -> str:
    return f"{label} : {text}" if lang == "fr" else f"{label}: {text}"


def listed(items: Iterable[object], lang: Lang) -> str:
    *first, last = [str(item) for item in items] or [NOTHING.say(lang)]
    return _AND.say(lang).join([", ".join(first), last]) if first else last


class UserError(Exception):
    """Bad input or an unusable file. It is shown as one line, never as a traceback."""

    def __init__(self, en: str, fr: str) -> None:
        super().__init__(en, fr)
        self.phrase = Phrase(en, fr)

    def __str__(self) -> str:
        return self.phrase.en


class Declined(UserError):
    """A well-formed request that the state of the game does not allow."""


class NotFound(UserError):
    """No such cycle, event, receipt or owner; or one that the viewer may not know of."""
