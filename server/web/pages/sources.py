"""The pages' files with their words put in, for the server and for exports alike."""

import json
from html import escape
from pathlib import Path

from domain.language import LANGUAGES
from server.web.pages.words import TEXT, catalogues_script

STATIC = Path(__file__).resolve().parents[1] / "static"
CATALOGUES_SCRIPT = "lib/catalogues.js"
"""Scripts import it like a file of `STATIC`, but it is made from the catalogues."""
OLDEST_BROWSERS = {"chrome": 110, "firefox": 121, "safari": 16}
"""`too_old.js` turns older ones away."""


def page_html(file: str) -> str:
    """Until the page's own script runs nothing chooses a language, so its warnings come in all of them."""
    no_script = " ".join(
        f'<span lang="{lang}">{escape(TEXT.say("language.needs_javascript", lang))}</span>'
        for lang in LANGUAGES
    )
    too_old = json.dumps({lang: TEXT.say("language.too_old", lang, **OLDEST_BROWSERS) for lang in LANGUAGES})
    check = f'<script src="/static/too_old.js" data-messages="{escape(too_old)}"></script>'
    page = (STATIC / file).read_text("utf-8")
    return page.replace("<noscript>", f"<noscript>{no_script}").replace("</title>", f"</title>\n    {check}")


def script_at(path: Path) -> str:
    return catalogues_script() if path == STATIC / CATALOGUES_SCRIPT else path.read_text("utf-8")
