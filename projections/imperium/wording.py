"""The ruleset's sentences: `text/`. A board reads only `board.po` and `words.po`.

Besides the usual formats, `{place:at}` gives a place its preposition, and amounts by good read as a list.
"""

from collections.abc import Mapping

from domain.language import Catalogue, Lang, listed


def goods_list(amounts: Mapping[str, int], lang: Lang) -> str:
    return listed((TEXT.count(amount, good, lang) for good, amount in amounts.items() if amount), lang)


def typed_in(lang: Lang) -> Lang:
    """The language of the words in an order that is proposed to a reader of `lang`."""
    return lang if lang in ("en", "fr") else "en"


TEXT: Catalogue = Catalogue("projections.imperium", by_type={dict: goods_list})
