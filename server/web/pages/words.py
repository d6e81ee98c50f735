"""The pages' catalogues, as the module that their scripts import. `static/lib/messages.js` reads it."""

import re
from functools import cache
from pathlib import Path

import msgspec

from domain.language import ENGLISH, LANGUAGES, Catalogue, Lang
from domain.wording.po_files import Template, plural_rule, templates_in

TEXT = Catalogue("server.web.pages")

_SPACE_BESIDE_A_MARK = re.compile(r" (?=[:;?!»])|(?<=«) ")
_COUNTS_LISTED = 200
"""Plural rules repeat with each hundred after the first."""


class _Plural(msgspec.Struct):
    counted: str
    forms: list[str]


class _PageCatalogue(msgspec.Struct, rename="camel"):
    name: str
    locale: str
    form_by_count: list[int]
    messages: dict[str, str | _Plural]


@cache
def catalogues_script() -> str:
    """It holds every language: the device chooses one, and may have no server to ask for it."""
    catalogues = msgspec.json.encode({lang: _catalogue(lang) for lang in LANGUAGES})
    return f"export const CATALOGUES = {catalogues.decode()};\n"


def _catalogue(lang: Lang) -> _PageCatalogue:
    subjects = sorted(path.stem for path in (Path(__file__).parent / "text" / ENGLISH).glob("*.po"))
    templates = {
        key: template
        for subject in subjects
        for key, template in templates_in(TEXT.package, subject, lang).items()
    }
    # A language that has not named itself goes by its code, rather than by the name of English.
    name, locale = (
        templates[key].forms[0] if key in templates else lang for key in ("language.name", "language.locale")
    )
    return _PageCatalogue(
        name,
        locale,
        [plural_rule(lang)(count) for count in range(_COUNTS_LISTED)],
        {key: _message(template) for key, template in templates.items()},
    )


def _message(template: Template) -> str | _Plural:
    """Where a language puts a space beside a mark, as French does, a line must not break there."""
    forms = [_SPACE_BESIDE_A_MARK.sub("\N{NO-BREAK SPACE}", form) for form in template.forms]
    return _Plural(template.counted, forms) if template.counted else forms[0]
