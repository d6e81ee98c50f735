"""Finding the lines of a transmission between its two markers (IMP-5)."""

import re
from functools import lru_cache

from domain.imperium.language.words import STORY_VERBS
from domain.lines import Line, Unreadable
from domain.text import fold, split_lines

_START = r"(?:debut|begin)(?:\W*(?:de\W+(?:la\W+)?)?transmission)?"
_END = r"(?:fin|end)[\W_]*(?:(?:de|of)\W+(?:la\W+)?)?transmission"
_START_LINE = re.compile(rf"\W*{_START}\W*")
_LEADING_START = re.compile(rf"\W*{_START}\b[ :.]*")
_TRAILING_END = re.compile(rf"\b{_END}\W*$")
_LONGEST_MARKER = 60

_COMMENT = re.compile(r"(?:^|(?<= ))#(?![0-9])")
_RAM_QUOTE = re.compile("- ?»")
_SIGNS = str.maketrans(
    dict.fromkeys("→⟶➔➜➝➞➡⭢", "->")
    | dict.fromkeys("↔⟷⬌", "<->")
    | dict.fromkeys("⇒⟹⇨", "=>")
    | dict.fromkeys("⇔⟺", "<=>")
    | dict.fromkeys('[]"«*', " ")
    | {"↠": "->>"}
)
_HAS_SIGN = re.compile(f"[{re.escape(''.join(map(chr, _SIGNS)))}]|  ")
_CONTINUES = re.compile(r"[-<= ]*[-=] ?>|w ?-?>|\((?! ?[0-9]+ ?\) ?\+? ?[^\W_]{2})")
_LETTER_OPERATOR = re.compile(r"p ?\(? ?[0-9]+\W*[a-z]+\W*$|a ?\([^\d()]+\)$|[cr]\W*$")
_EXPLORE_ENDING = re.compile(r"x ?\([^()]*\)$")
_SUPPORT_ENDING = re.compile(r"-+ ?(?!cycle\b)([^\W\d_]++)[^>]*[0-9)]$")


@lru_cache(maxsize=256)  # The frame reads each line, and then the parser does.
def plain(text: str) -> str:
    """The copy of a line that is read: folded, with plain arrows, and no brackets, markers or comment."""
    folded = fold(text)
    if "#" in folded:
        folded = _COMMENT.split(folded, 1)[0]
    if "»" in folded:
        folded = _RAM_QUOTE.sub("->>", folded).replace(">»", ">>").replace("»", " ")
    return " ".join(folded.translate(_SIGNS).split()) if _HAS_SIGN.search(folded) else folded.strip()


def without_markers(line: str) -> str:
    """A plain line, less the markers that share it when a whole transmission is typed on one line."""
    if end := _find_end(line):
        line = line[: end.start()]
    if start := _LEADING_START.match(line[:_LONGEST_MARKER]):
        line = line[start.end() :]
    return line.rstrip(" .,;!")


def read_frame(text: str) -> list[Line]:
    """The orders as typed, a wrapped one on the line where it starts. Raises if a marker is missing."""
    lines = [(Line(number, typed), plain(typed)) for number, typed in enumerate(split_lines(text), 1)]
    # A marker that shares its line counts only if none stands alone: a greeting may start with that word.
    starts = _START_LINE.fullmatch
    if not any(starts(read[:_LONGEST_MARKER]) for _, read in lines):
        starts = _LEADING_START.match
    framed: list[tuple[Line, str]] = []
    opened = inside = False
    for line, read in lines:
        if starts(read[:_LONGEST_MARKER]):
            opened = inside = True
        if not inside:
            continue
        order = without_markers(read)
        if order.strip("-_=~ "):
            _append(framed, line, order)
        inside = not _find_end(read)
    if not opened:
        raise Unreadable("no_start_marker", "IMP-5")
    if inside:
        raise Unreadable("no_end_marker", "IMP-5")
    return [line for line, _ in framed]


def _find_end(line: str) -> re.Match[str] | None:
    return _TRAILING_END.search(line, len(line) - _LONGEST_MARKER) if "transmission" in line else None


def _append(framed: list[tuple[Line, str]], line: Line, order: str) -> None:
    if framed and _continues(framed[-1][1], order):
        above, above_order = framed[-1]
        framed[-1] = Line(above.number, f"{above.text} {line.text.strip()}"), f"{above_order} {order}"
    else:
        framed.append((line, order))


def _continues(above: str, line: str) -> bool:
    if _CONTINUES.match(line):
        return True
    # A letter may be a piece's name and a dash a bullet, and a bad line must not cost the one above.
    if ">" in above or _EXPLORE_ENDING.search(above[-_LONGEST_MARKER:]):
        return False
    if _EXPLORE_ENDING.match(line):
        return "(" not in above
    ending = _SUPPORT_ENDING.match(line)
    supports = ending is not None and (ending[1] not in STORY_VERBS or (line[-1] == ")" and ":" not in line))
    return above[-1] in ")0123456789" and (supports or _LETTER_OPERATOR.match(line) is not None)
