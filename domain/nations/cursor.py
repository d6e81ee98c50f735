"""Reading a line from left to right."""

from domain.lines import Unreadable
from domain.nations.catalogue import MAX_NAME, MAX_NUMBER, Lot, add
from domain.nations.state import State
from domain.nations.tokens import Names, longest_name, tokenize
from domain.text import DOUBLE_QUOTES, nearest

BULLETS = ("-", "*", "•", "·")
_FULL_STOPS = (".", "!", "?", ";")


class Cursor:
    """`form` and `rule` are those of the command being read: a refusal cites them."""

    def __init__(self, typed: str, state: State) -> None:
        self.state = state
        self.form = ""
        self.rule = "NAT-1"
        self._typed = typed
        self._tokens = tokenize(typed)
        self._next = 0
        while self._tokens and self._tokens[-1].text in _FULL_STOPS:
            self._tokens.pop()
        self.sign(*BULLETS)

    @property
    def done(self) -> bool:
        return self._next >= len(self._tokens)

    def _peek(self) -> str:
        return "" if self.done else self._tokens[self._next].text

    def _found(self) -> str:
        """The next word, as typed."""
        return "" if self.done else self._typed[self._tokens[self._next].start :].split()[0][:MAX_NAME]

    def expected(self, what: str) -> Unreadable:
        reason = "incomplete" if self.done else "unexpected"
        return Unreadable(reason, self.rule, expected=what, found=self._found(), form=self.form)

    def finish(self) -> None:
        if not self.done:
            raise self.expected("line_end")

    def sign(self, *signs: str) -> str:
        """Take one of these signs if it comes next."""
        if (found := self._peek()) not in signs:
            return ""
        self._next += 1
        return found

    def maybe(self, names: Names) -> str:
        """Take one of these names if it comes next."""
        found = longest_name(self._tokens, self._next, names)
        if found is None:
            return ""
        meaning, self._next = found
        return meaning

    def name(self, names: Names, what: str) -> str:
        if found := self.maybe(names):
            return found
        if not self._peek().isalpha():
            raise self.expected(what)
        near = nearest(self._found(), names) or ""
        if names in (self.state.zone_names, self.state.nation_names):
            near = names.get(near, "")
        raise Unreadable("unknown", self.rule, expected=what, found=self._found(), near=near, form=self.form)

    def zone(self) -> str:
        return self.name(self.state.zone_names, "zone")

    def nation(self) -> str:
        return self.name(self.state.nation_names, "nation")

    def good(self) -> str:
        return self.name(self.state.good_names, "good")

    @property
    def at_number(self) -> bool:
        return self._peek().isascii() and self._peek().isdigit()

    def number(self, least: int = 1, most: int = MAX_NUMBER) -> int:
        if not self.at_number:
            raise self.expected("number")
        digits = self._peek().lstrip("0") or "0"
        if len(digits) > len(str(most)) or not least <= int(digits) <= most:
            raise Unreadable("out_of_range", self.rule, found=digits[:20], least=least, most=most)
        self._next += 1
        return int(digits)

    def change(self) -> int:
        sign = self.sign("+", "-")
        if not sign:
            raise self.expected("change")
        return self.number() if sign == "+" else -self.number()

    def goods(self) -> Lot:
        lot: Lot = {}
        while True:
            count = self.number()
            add(lot, self.good(), count)
            if not self.sign("+", ",", "et", "and"):
                return lot

    def text(self, until: Names | None = None) -> str:
        """Free text as typed: the rest of the line, or what comes before one of these words."""
        start = self._tokens[self._next - 1].end
        while not self.done and not (until and self._peek() in until):
            self._next += 1
        end = len(self._typed) if self.done else self._tokens[self._next].start
        return " ".join(self._typed[start:end].split()).lstrip(":])} ")

    def player(self, until: Names | None = None) -> str:
        name = self.text(until).strip(f" .,;![]{DOUBLE_QUOTES}")
        if not name or len(name) > MAX_NAME or not name.isprintable():
            raise Unreadable("bad_player", self.rule, most=MAX_NAME)
        return name
