"""The manual's tables of orders and of keys. `python -m tests.support.manual` writes them again."""

import re
from pathlib import Path

from server.registry import find_presenter
from tests.support.key_tables import key_tables

_TABLE = re.compile(r"(<!-- orders: (\w+) (\w+) (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
_KEYS = re.compile(r"(<!-- keys: (\w+) (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
PAGES = [
    page
    for page in sorted((Path(__file__).parents[2] / "docs").rglob("*.md"))
    if any(marker.search(page.read_text("utf-8")) for marker in (_TABLE, _KEYS))
]


def with_fresh_tables(text):
    """Each table follows `<!-- orders: RULESET player|organizer LANGUAGE -->`, or
    `<!-- keys: RULESET LANGUAGE -->`.
    """

    def table(found):
        start, ruleset, sender, lang, end = found.groups()
        grid = find_presenter(ruleset).order_forms().table(sender, lang)
        rows = [grid.columns, ["---"] * len(grid.columns), *grid.rows]
        if lang == "fr":
            rows = [[title, french, *rest] for title, _english, french, _english_example, *rest in rows]
        lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |\n" for row in rows]
        return start + "".join(lines) + end

    text = _KEYS.sub(lambda found: found[1] + key_tables(found[2], found[3]) + found[4], text)
    return _TABLE.sub(table, text)


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(with_fresh_tables(page.read_text("utf-8")), "utf-8")
