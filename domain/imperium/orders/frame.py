"""Finding the lines of a transmission between its two markers (IMP-5)."""

import re
from functools import lru_cache

from domain.imperium.orders.words import STORY_VERBS
from domain.layout import Line, typed_lines, unquoted
from domain.lines import Unreadable
from domain.text import fold

_START = r"(?:debut|begin)(?:\W*(?:de\W+(?:la\W+)?)?transmission)?"
_END = r"(?:fin|end)[\W_]*(?:(?:de|of)\W+(?:la\W+)?)?transmission"
_START_LINE = re.compile(rf"\W*{_START}\W*")
_LEADING_START = re.compile(rf"\W*{_START}\b[ :.]*")
_TRAILING_END = re.compile(rf"\b{_END}\W*$")
_LONGEST_MARKER = 60

_COMMENT = re.compile(r"(?:^|(?<=\s))#(?![0-9])")
_OPENING_QUOTE = re.compile(r"»(?=\w[^»«()]*[»«])")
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
        folded = _RAM_QUOTE.sub("->>", _OPENING_QUOTE.sub(" ", folded)).replace(">»", ">>").replace("»", " ")
    return " ".join(folded.translate(_SIGNS).split()) if _HAS_SIGN.search(folded) else folded.strip()


def without_markers(line: str) -> str:
    """A plain line, less the markers that share it when a whole transmission is typed on one line."""
    if end := _find_end(line):
        line = line[: end.start()]
    if start := _LEADING_START.match(line[:_LONGEST_MARKER]):
        line = line[start.end() :]
    return line.rstrip(" .,;!")


def read_frame(text: str) -> list[Line]:
    """The lines that hold more than a marker; those outside have a fault. Raises if a marker is missing."""
    lines = [(line, plain(unquoted(line.text))) for line in typed_lines(text)]
    # A marker that shares its line counts only if none stands alone: a greeting may start with that word.
    starts = _START_LINE.fullmatch
    if not any(starts(read[:_LONGEST_MARKER]) for line, read in lines if not line.fault):
        starts = _LEADING_START.match
    found: list[tuple[Line, str]] = []
    outside = "before_start"
    for line, read in lines:
        if not line.fault and starts(read[:_LONGEST_MARKER]):
            outside = ""
        order = without_markers(read)
        if order.strip("-_=~ "):
            _append(found, Line(line.number, line.text, line.fault or outside), order)
        if not (line.fault or outside) and _find_end(read):
            outside = "after_end"
    if outside == "before_start":
        for line, read in lines:
            if line.fault and _LEADING_START.match(read[:_LONGEST_MARKER]):
                raise Unreadable(line.fault, "IMP-5")
        raise Unreadable("no_start_marker", "IMP-5")
    if not outside:
        raise Unreadable("no_end_marker", "IMP-5")
    return [line for line, _ in found]


def without_comment(typed: str) -> str:
    return _COMMENT.split(typed, 1)[0] if "#" in typed else typed


def _find_end(line: str) -> re.Match[str] | None:
    return _TRAILING_END.search(line, len(line) - _LONGEST_MARKER) if "transmission" in line else None


def _append(framed: list[tuple[Line, str]], line: Line, order: str) -> None:
    if framed and not (line.fault or framed[-1][0].fault) and _continues(framed[-1][1], order):
        above, above_order = framed[-1]
        text = f"{without_comment(above.text).rstrip()} {line.text.strip()}"
        framed[-1] = Line(above.number, text), f"{above_order} {order}"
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
