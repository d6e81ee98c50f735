"""Writing figures in a sentence."""

from domain.language import LANGUAGE, Lang, number_in


def figure(lang: Lang, number: float, digits: int = 1) -> str:
    return number_in(lang, round(number, digits) or 0)


def signed(lang: Lang, number: float, digits: int = 1) -> str:
    return ("+" if round(number, digits) > 0 else "") + figure(lang, number, digits)


def percent(lang: Lang, share: float) -> str:
    """Never rounded to 0% or 100%."""
    bound = "< " if 0 < share < 0.001 else "> " if 0.999 < share < 1 else ""
    shown = min(max(share, 0.001), 0.999) if bound else share
    return bound + LANGUAGE.say("language.as.percent", lang, value=figure(lang, 100 * shown))
