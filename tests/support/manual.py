"""The manual's tables of orders. `python -m tests.support.manual` writes them again from the forms."""

import re
from pathlib import Path

from server.registry import find_presenter

_TABLE = re.compile(r"(<!-- orders: (\w+) (\w+) (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
PAGES = [
    page
    for page in sorted((Path(__file__).parents[2] / "docs").rglob("*.md"))
    if _TABLE.search(page.read_text("utf-8"))
]


def with_fresh_tables(text):
    """Each table follows `<!-- orders: RULESET player|organizer LANGUAGE -->`."""

    def table(found):
        start, ruleset, sender, lang, end = found.groups()
        grid = find_presenter(ruleset).order_forms().table(sender, lang)
        rows = [grid.columns, ["---"] * len(grid.columns), *grid.rows]
        lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |\n" for row in rows]
        return start + "".join(lines) + end

    return _TABLE.sub(table, text)


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(with_fresh_tables(page.read_text("utf-8")), "utf-8")
