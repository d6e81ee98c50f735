"""Languages, phrases and catalogues, and errors meant for people."""

import re
from typing import Any

from domain.wording.catalogue import (
    LANGUAGE,
    Catalogue,
    Message,
    capitalised,
    decimal_in,
    listed,
    number_in,
)
from domain.wording.phrases import LazyPhrase, Phrase
from domain.wording.po_files import ENGLISH, LANGUAGES, Lang

__all__ = [
    "ENGLISH",
    "LANGUAGE",
    "LANGUAGES",
    "NOTHING",
    "Catalogue",
    "Declined",
    "Lang",
    "LazyPhrase",
    "Message",
    "NotFound",
    "Phrase",
    "UserError",
    "capitalised",
    "decimal_in",
    "labelled",
    "language_named",
    "listed",
    "number_in",
    "of_name",
]

NOTHING = LANGUAGE("language.nothing")


def language_named(tag: str) -> Lang | None:
    """The language of a tag or a locale, such as `fr-CA` or `fr_FR.UTF-8`, if it has catalogues."""
    code = re.split("[^a-z]", tag.strip().lower(), maxsplit=1)[0]
    return code if code in LANGUAGES else None


def of_name(name: str) -> Phrase:
    """The name alone in English; in French after "de", which loses its vowel before another."""
    return LANGUAGE("language.as.de", value=name)


def labelled(label: str, text: str, lang: Lang) -> str:
    return LANGUAGE.say("language.labelled", lang, label=label, text=text)


class UserError(Exception):
    """Bad input or an unusable file. It is shown as one line, never as a traceback.

    It takes a catalogue's message, or an English and a French text.
    """

    def __init__(self, en: str | Phrase, fr: str = "") -> None:
        super().__init__()
        self.phrase = en if isinstance(en, Phrase) else Phrase(en, fr or en)

    @property
    def args(self) -> tuple[str, ...]:  # type: ignore[override]
        return (*self.phrase,)

    @property
    def lines(self) -> list[Phrase]:
        """One that tells of several faults has a line for each."""
        return [self.phrase]

    def __str__(self) -> str:
        return self.phrase.en

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self.args!r}"

    def __reduce__(self) -> tuple[Any, ...]:
        """Subclasses take other arguments, so a copy is made without calling `__init__`."""
        return _blank, (type(self),), self.__dict__


def _blank(kind: type[UserError]) -> UserError:
    return kind.__new__(kind)


class Declined(UserError):
    """A well-formed request that the state of the game does not allow."""


class NotFound(UserError):
    """No such cycle, event, receipt or owner; or one that the viewer may not know of."""
