"""Finding and reading `PACKAGE/text/LANGUAGE/SUBJECT.po`. Like modules, they are part of the program."""

from collections.abc import Callable
from functools import cache
from gettext import c2py
from glob import glob
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

if TYPE_CHECKING:
    from polib import POFile

Lang: TypeAlias = str
"""One of `LANGUAGES`."""
ENGLISH: Lang = "en"


class Template(NamedTuple):
    """With several `forms`, the value named by `counted` chooses. `note` is the entry's `#.` comment."""

    lang: Lang
    forms: tuple[str, ...]
    counted: str
    note: str


def _folder(package: str) -> str:
    return f"{import_module(package).__path__[0]}/text"


def _languages() -> tuple[Lang, ...]:
    found = glob("*/language.po", root_dir=_folder("domain"))  # noqa: PTH207
    return (ENGLISH, *sorted({path[: -len("/language.po")] for path in found} - {ENGLISH}))


LANGUAGES = _languages()


@cache
def _read(package: str, subject: str, lang: Lang) -> "POFile":
    import polib  # noqa: PLC0415 - 3 ms that `board --json` does not spend.

    folder, name = _folder(package), f"{lang}/{subject}.po"
    if not glob(name, root_dir=folder):  # noqa: PTH207
        return polib.POFile()
    return polib.pofile(f"{folder}/{name}", encoding="utf-8")


@cache
def templates_in(package: str, subject: str, lang: Lang) -> dict[str, Template]:
    """By key, in the file's order. As in gettext, an empty or fuzzy translation counts as none."""
    return {
        entry.msgid: Template(
            lang,
            tuple(entry.msgstr_plural.values()) or (entry.msgstr,),
            entry.msgid_plural,
            entry.comment,
        )
        for entry in _read(package, subject, lang)
        if lang == ENGLISH or entry.translated()
    }


@cache
def plural_rule(lang: Lang) -> Callable[[int], int]:
    """The number of the form that a count takes, by the `Plural-Forms` header of `language.po`."""

    header = _read("domain", "language", lang).metadata.get("Plural-Forms", "plural=n != 1")
    return c2py(header.partition("plural=")[2].rstrip("; "))
