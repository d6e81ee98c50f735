"""Taking a line apart word by word, and writing down its English form on the way."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from domain.fleet.model.geometry import FULL_TURN, Point, figure, written
from domain.fleet.orders.order import Item, Leg
from domain.fleet.orders.words import OTHERS, USAGE
from domain.refusals import Unreadable
from domain.text import fold, nearest

T = TypeVar("T")
WordT = TypeVar("WordT", bound=str)

MAX_LINE = 4000
MAX_LIST = 20

_NUMBER = r"([0-9]{1,4}(?:[.,][0-9]{1,6})?|[.,][0-9]{1,6})"
_DEGREES = r"(?:°|o|deg)?"
_LENGTH = re.compile(rf"{_NUMBER}(?:cm)?")
_HEADING = re.compile(rf"(-?){_NUMBER}{_DEGREES}")
_TURN = re.compile(rf"(g?)([pbst]){_NUMBER}{_DEGREES}")
_SIDE = re.compile("g?[pbst]")
_POINT = re.compile(rf"\(?(-?){_NUMBER}:(-?){_NUMBER}\)?")
_COUNT = re.compile(r"[0-9]{1,3}")


def _hundredths(number: str, sign: str = "") -> int:
    whole, _, decimals = number.replace(",", ".").partition(".")
    return (int(whole + decimals.ljust(3, "0")[:3]) + 5) // 10 * (-1 if sign else 1)


class Tokens:
    """A method that ends in `_if_any` takes nothing unless the next word is of its sort."""

    def __init__(self, line: str, spellings: Mapping[str, str] | None = None) -> None:
        if len(line) > MAX_LINE:
            raise Unreadable("line_too_long", "FLT-B8", limit=MAX_LINE)
        # Phones put a bullet at the start, spaces around colons and units, and a full stop at the end.
        tidy = re.sub(r" ?([:=]) ?", r"\1", fold(line)).rstrip(" .!?")
        tidy = re.sub(r"(?<=[0-9]) (cm|°)(?= |$)|[,;](?= |$)", "", tidy)
        self._words = re.sub("^[-*•·] ?(?=[a-z])", "", tidy).split()[::-1]
        self._spellings = spellings or {}
        self.english: list[str] = []

    def __bool__(self) -> bool:
        return bool(self._words)

    def peek(self) -> str:
        return self._words[-1] if self._words else ""

    def take(self, english: str) -> None:
        self._words.pop()
        self.english.append(english)

    def error(self, expected: str, suggestion: str | None = None) -> Unreadable:
        verb = self.english[0] if self.english else ""
        return Unreadable(
            "expected",
            "FLT-B8",
            expected=expected,
            found=self.peek()[:40],
            suggestion=suggestion,
            verb=verb,
            usage=f"{verb} {USAGE.get(verb, '')}".strip(),
        )

    def need(self, value: T | None, expected: str) -> T:
        if value is None:
            raise self.error(expected)
        return value

    def several(self, read: Callable[[], T | None], limit: int = MAX_LIST) -> tuple[T, ...]:
        found: list[T] = []
        while self and (value := read()) is not None:
            found.append(value)
            if len(found) > limit:
                raise Unreadable("too_many", "FLT-B8", limit=limit)
        return tuple(found)

    def name(self) -> str:
        word = self.need(self.peek() or None, "name")
        word = self._spellings.get(word, word)
        self.take(word)
        return word

    def word_if_any(self, words: Mapping[WordT, str]) -> WordT | None:
        word = translate(self.peek(), words)
        if word:
            self.take(word)
        return word

    def word(self, words: Mapping[WordT, str], expected: str) -> WordT:
        if word := self.word_if_any(words):
            return word
        raise self.error(expected, nearest(self.peek(), [*words, *words.values()]))

    def at_keyword(self, *keywords: str) -> bool:
        return any(self.peek() in (keyword, OTHERS[keyword]) for keyword in keywords)

    def keyword(self, keyword: str) -> bool:
        return self.word_if_any({keyword: OTHERS[keyword]}) is not None

    def count_if_any(self) -> int | None:
        if not _COUNT.fullmatch(self.peek()):
            return None
        count = int(self.peek())
        self.take(str(count))
        return count

    def split_on_commas(self) -> None:
        self._words = [part for word in self._words for part in re.split("[,;]", word)[::-1] if part]

    def point_if_any(self) -> Point | None:
        if not (match := _POINT.fullmatch(self.peek())):
            return None
        point = Point(_hundredths(match[2], match[1]), _hundredths(match[4], match[3]))
        self.take(written(point))
        return point

    def point(self) -> Point:
        return self.need(self.point_if_any(), "point")

    def heading(self) -> int:
        match = self.need(_HEADING.fullmatch(self.peek()), "heading")
        angle = _hundredths(match[2], match[1])
        if abs(angle) > FULL_TURN:
            raise self.error("heading")
        self.take(figure(angle % FULL_TURN))
        return angle % FULL_TURN

    def turn_if_any(self) -> Leg | None:
        if not (match := _TURN.fullmatch(self.peek())):
            return None
        angle, to_port = _hundredths(match[3]), match[2] in "pb"
        self.take(f"{match[1]}{'p' if to_port else 's'}{figure(angle)}")
        return Leg("gravity" if match[1] else "turn", -angle if to_port else angle)

    def leg_if_any(self) -> Leg | None:
        if self.keyword("max"):
            return Leg("max")
        if self.keyword("hold"):
            return Leg("straight")
        if match := _LENGTH.fullmatch(self.peek()):
            self.take(figure(length := _hundredths(match[1])))
            return Leg("straight", length)
        if _SIDE.fullmatch(self.peek()) and _TURN.fullmatch(joined := "".join(self._words[:-3:-1])):
            self._words[-2:] = [joined]
        return self.turn_if_any()

    def item_if_any(self, words: Mapping[str, str], *, any_name: bool = False) -> Item | None:
        typed, equals, amount = self.peek().partition("=")
        name = translate(typed, words) or (typed if any_name else None)
        if not name:
            return None
        if equals and not (_COUNT.fullmatch(amount) and int(amount)):
            raise self.error("amount")
        self.take(f"{name}={int(amount)}" if equals else name)
        return Item(name, int(amount) if equals else None)


def translate(typed: str, words: Mapping[WordT, str]) -> WordT | None:
    typed = typed.replace("_", "-")
    return next((english for english, french in words.items() if typed in (english, french)), None)
