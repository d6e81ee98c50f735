"""The ruleset's sentences: `text/`. A board reads only `board.po` and `words.po`."""

from domain.language import Catalogue, decimal_in

TEXT = Catalogue(
    "projections.sweep",
    by_type={float: lambda number, lang: decimal_in(lang, f"{number:f}".rstrip("0").rstrip("."))},
)
