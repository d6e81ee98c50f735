"""Writing figures in a sentence."""

from domain.language import Lang, number_in


def figure(lang: Lang, number: float, digits: int = 1) -> str:
    return number_in(lang, round(number, digits) or 0)


def signed(lang: Lang, number: float, digits: int = 1) -> str:
    return ("+" if round(number, digits) > 0 else "") + figure(lang, number, digits)


def percent(lang: Lang, share: float) -> str:
    """Never rounded to a certainty."""
    sign = "\u00a0%" if lang == "fr" else "%"
    if 0 < share < 0.001:
        return f"< {figure(lang, 0.1)}{sign}"
    if 0.999 < share < 1:
        return f"> {figure(lang, 99.9)}{sign}"
    return figure(lang, 100 * share) + sign
