"""Undoing what a keyboard did to a line: its quotes, and the signs that it made of letters."""

import re

DOUBLE_QUOTES = '"“”„‟«»‹›「」『』《》〈〉〝〞〟＂'
_SINGLE_QUOTES = "'‘’‚‛`´"
# An apostrophe belongs to its word, so single quotes go only in pairs; `-»` is an arrow.
_SINGLY_QUOTED = re.compile(r"(?<!\w)[Q]((?:[^Q]|(?<=\w)[Q](?=\w))++)[Q]".replace("Q", _SINGLE_QUOTES))
_DOUBLE_QUOTE = re.compile(
    r"(?P<arrow>[-–—>] ?»(?!\w[^»«()]*[»«]))|(?P<gap>(?<=\w)[Q](?=\w))|[Q]".replace("Q", DOUBLE_QUOTES)
)
_BRACKETED_LETTERS = {"©": "C", "®": "R", "℗": "P", "™": "TM", "℠": "SM", "€": "E"}
# After an amount, `€` may well mean money.
_CORRECTED = re.compile("([©®℗™℠]|(?<![0-9])(?<![0-9]\\s)€)\ufe0f?")
_ANY_SIGN = re.compile(f"[{DOUBLE_QUOTES}{_SINGLE_QUOTES}{''.join(_BRACKETED_LETTERS)}]")


def uncorrected(text: str) -> str:
    """Without the quotes of any country, and with `C` where autocorrect made `©` of `(c)`."""
    if not _ANY_SIGN.search(text):
        return text
    text = _SINGLY_QUOTED.sub(r"\1", text)
    text = _DOUBLE_QUOTE.sub(lambda found: found["arrow"] or (" " if found["gap"] else ""), text)
    return _CORRECTED.sub(lambda found: f" {_BRACKETED_LETTERS[found[1]]} ", text)
