"""Command lines in the reader's language."""

import re

from domain.common import LineAccepted
from domain.fleet.orders import words
from domain.language import Lang, Phrase
from projections.presenter import Suggestion

_FRENCH: dict[str, str] = {
    english: french
    for table in (
        words.ORDERS,
        words.ARCS,
        words.WEAPON_GROUPS,
        words.TORPEDOES,
        words.CRAFT,
        words.USABLE,
        words.STANDING_PROMPTS,
        words.STANDING_ANSWERS,
        words.ADJUSTMENTS,
        words.OTHERS,
    )
    for english, french in table.items()
}
_NAMES_FIRST = {"dice": 0, "fire": 2, "screen": 1, "use": 1, "place": 1} | dict.fromkeys(
    ("order", "move", "launch", "split", "turrets", "auto", "adjust", "fly"), 1
)
"""For each verb that has command words among its arguments, how many names come before them."""
_PLACEHOLDERS = {
    "SHIP": "VAISSEAU", "UNIT": "UNITÉ", "HEADING": "CAP", "ORDER": "ORDRE", "TARGET": "CIBLE",
    "LEG": "SEGMENT", "WEAPON": "ARME", "CRAFT": "APPAREIL", "MARKER": "PION", "TURN": "VIRAGE",
    "WAVE": "VAGUE", "RESULT": "RÉSULTAT", "ANSWER": "RÉPONSE", "VALUE": "VALEUR", "EVENT": "ÉVÉNEMENT",
    "RULE": "RÈGLE",
}  # fmt: skip


def translated(line: str, lang: Lang) -> str:
    """A line's English form, in French if that is wanted. A name that is also a command word stays."""
    if lang == "en" or not line:
        return line
    verb, *rest = line.split()
    first = 0 if rest[:1] == ["blast"] and verb == "place" else _NAMES_FIRST.get(verb, len(rest))
    for index in range(first, len(rest)):
        if verb in ("move", "fly") and (turn := re.fullmatch(r"(g?)([ps])([0-9.]+)", rest[index])):
            rest[index] = turn[1] + {"p": "b", "s": "t"}[turn[2]] + turn[3]
        elif verb != "fly":
            rest[index] = "=".join(_FRENCH.get(part, part) for part in rest[index].split("="))
        if rest[index] in ("aborder", "eperonner", "avec"):
            break
    return " ".join([verb_in(verb, lang), *rest])


def verb_in(verb: str, lang: Lang) -> str:
    return words.VERBS.get(verb, verb) if lang == "fr" else verb


def usage(verb: str, lang: Lang) -> str:
    arguments = words.USAGE.get(verb, "")
    if lang == "fr":
        french = _FRENCH | _PLACEHOLDERS
        arguments = re.sub("[A-Za-z]+", lambda found: french.get(found[0], found[0]), arguments)
    return f"{verb_in(verb, lang)} {arguments}".strip()


def read_back(line: LineAccepted, lang: Lang) -> str:
    understood = translated(str(line.reading.get("english", line.form)), lang)
    return Phrase("Read as: {line}.", "Lu ainsi : {line}.").say(lang, line=understood)


def keys(for_organizer: bool, lang: Lang) -> list[Suggestion]:
    if for_organizer:
        english = ["adjust", "place", "clear", "end", "show", "range", "hits=", "critical=", "blast"]
    else:
        english = ["next", "order", "move", "fire", "launch", "fly", "brace", "pass", "dice", "show", "range"]
        english += ["lock", "reload", "max", "all", "torpedoes"]
    french = _FRENCH | words.VERBS
    typed = [re.sub("[a-z]+", lambda w: french[w[0]], key) if lang == "fr" else key for key in english]
    turns = [] if for_organizer else ["b45", "t45"] if lang == "fr" else ["p45", "s45"]
    return [Suggestion(key, key) for key in (*typed, *turns, ":")]
