"""The pages' files with their words put in, for the server and for exports alike."""

from html import escape
from pathlib import Path

from domain.language import LANGUAGES
from server.web.pages.words import TEXT, catalogues_script

STATIC = Path(__file__).resolve().parents[1] / "static"
CATALOGUES_SCRIPT = "lib/catalogues.js"
"""Scripts import it like a file of `STATIC`, but it is made from the catalogues."""


def page_html(file: str) -> str:
    """With no script nothing chooses a language, so the empty `<noscript>` is filled in all of them."""
    warnings = " ".join(
        f'<span lang="{lang}">{escape(TEXT.say("language.needs_javascript", lang))}</span>'
        for lang in LANGUAGES
    )
    return (STATIC / file).read_text("utf-8").replace("<noscript>", f"<noscript>{warnings}")


def script_at(path: Path) -> str:
    return catalogues_script() if path == STATIC / CATALOGUES_SCRIPT else path.read_text("utf-8")
