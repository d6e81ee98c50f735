"""The parts that an order form is made of. Each reads itself, and says what is missing if it cannot."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, Literal, NamedTuple, TypeAlias

from domain.kit.cursor import Cursor
from domain.kit.dialect import Dialect
from domain.lines import Refusal

Values: TypeAlias = dict[str, Any]
"""What has been read so far, by field."""

Shape: TypeAlias = Literal["choice", "number", "change", "text", "piece", "place", "point"]
"""How a page asks for an argument. A `change` is written with its sign; the last three are on the map."""


class Part(ABC):
    @abstractmethod
    def read(self, cursor: Cursor[Any], values: Values) -> bool:
        """False, with nothing read, if this part does not begin at the cursor."""

    def missing(self, cursor: Cursor[Any]) -> Refusal:
        raise NotImplementedError("an optional part is never missing")


def need(parts: Iterable[Part], cursor: Cursor[Any], values: Values) -> None:
    for part in parts:
        if not part.read(cursor, values):
            raise part.missing(cursor)


def begins(parts: Sequence[Part], cursor: Cursor[Any], values: Values) -> bool:
    """Read them all, if the first is there."""
    if parts and not parts[0].read(cursor, values):
        return False
    if len(parts) > 1:
        need(parts[1:], cursor, values)
    return True


class Word(Part):
    """A keyword or a sign: as written in English, in French, and in other ways that are understood.

    These are code and not translations, since a replay must read a line as it was first read.
    """

    def __init__(self, en: str, fr: str = "", *others: str, name: str = "", sets: str = "") -> None:
        """With `sets`, reading the word puts its `name` in that field."""
        self.en, self.fr, self.others = en, fr or en, others
        self.name, self.sets = name or en, sets
        self.is_sign = not en[0].isalpha()
        self._alone = Words({self.name: self})

    def spelled(self, lang: str) -> str:
        return self.fr if lang == "fr" else self.en

    def read(self, cursor: Cursor[Any], values: Values) -> bool:
        found = self._alone.take(cursor)
        if found and self.sets:
            values[self.sets] = found
        return found is not None

    def is_next(self, cursor: Cursor[Any]) -> bool:
        start = cursor.position
        found, cursor.position = self._alone.take(cursor), start
        return found is not None

    def missing(self, cursor: Cursor[Any]) -> Refusal:
        return cursor.expected(self.name, () if self.is_sign else self._alone.meanings(cursor.dialect))


class Words:
    """Words by what they mean, which by default is their `name`."""

    def __init__(self, *words: Word | Mapping[str, Word], **by_meaning: Word) -> None:
        self.by_meaning: dict[str, Word] = {}
        for word in (*words, by_meaning):
            self.by_meaning |= {word.name: word} if isinstance(word, Word) else word

    def spelled(self, meaning: str, lang: str) -> str:
        return self.by_meaning[meaning].spelled(lang)

    def meanings(self, dialect: Dialect) -> dict[str, str]:
        """By the key of every spelling."""
        return _meanings(self, dialect)

    def take(self, cursor: Cursor[Any]) -> str | None:
        return cursor.keyword(_meanings(self, cursor.dialect))


def meanings_of(words: Mapping[str, Word], dialect: Dialect) -> dict[str, str]:
    exact = {
        dialect.key(spelling): meaning
        for meaning, word in words.items()
        for spelling in (word.en, word.fr, *word.others)
    }
    loose = {
        key[:-1] if key.endswith("s") else f"{key}s": meaning
        for key, meaning in exact.items()
        if dialect.forgives_plurals and len(key) > 2 and not words[meaning].is_sign
    }
    return loose | exact


@cache
def _meanings(words: Words, dialect: Dialect) -> dict[str, str]:
    return meanings_of(words.by_meaning, dialect)


class Kind(NamedTuple):
    """A type of argument. `read` gives None, having read nothing, if there is none at the cursor."""

    name: str
    read: Callable[[Cursor[Any]], Any]
    shape: Shape = "text"
    missing: Callable[[Cursor[Any]], Refusal] | None = None
    """By default, the dialect says that `name` was expected."""
    choices: Words | Callable[[Any], Iterable[str] | Words] | None = None
    """What a page offers. A function is given the cursor's context, so it offers nothing hidden."""
    written: str = "{}"
    """How a value goes into a line."""
    bounds: tuple[int, int] | None = None
    sample: str = ""
    """A value that would do, where neither choices nor the map give one."""


def number(least: int, most: int, name: str = "number") -> Kind:
    return Kind(name, lambda cursor: cursor.number(least, most), "number", bounds=(least, most))


def one_of(name: str, words: Words) -> Kind:
    def missing(cursor: Cursor[Any]) -> Refusal:
        return cursor.expected(name, words.meanings(cursor.dialect))

    return Kind(name, words.take, "choice", missing, words)


def named(name: str, names: Callable[[Any], Mapping[str, str]], shape: Shape = "choice") -> Kind:
    """One of the game's own names, which `names` gives by key from the cursor's context."""
    return Kind(
        name,
        lambda cursor: cursor.name(names(cursor.context)),
        shape,
        lambda cursor: cursor.expected(name, names(cursor.context)),
        lambda context: dict.fromkeys(names(context).values()),
    )


class Arg(Part):
    """`label` names it in usage lines and on pages; by default, its kind does."""

    def __init__(self, field: str, kind: Kind, label: str = "") -> None:
        self.field, self.kind, self.label = field, kind, label or kind.name

    def read(self, cursor: Cursor[Any], values: Values) -> bool:
        value = self.kind.read(cursor)
        if value is not None:
            values[self.field] = value
        return value is not None

    def missing(self, cursor: Cursor[Any]) -> Refusal:
        return self.kind.missing(cursor) if self.kind.missing else cursor.expected(self.kind.name)


class Maybe(Part):
    """Parts that may be left out together."""

    def __init__(self, *parts: Part) -> None:
        self.parts = parts

    def read(self, cursor: Cursor[Any], values: Values) -> bool:
        begins(self.parts, cursor, values)
        return True


class IfMore(Maybe):
    """Parts that are needed unless the line ends here, so that a slip in them gets its own refusal."""

    def read(self, cursor: Cursor[Any], values: Values) -> bool:
        if not cursor.done:
            need(self.parts, cursor, values)
        return True


class Filler(Maybe):
    """Words that people slip in, and that change nothing. Usage lines and pages leave them out."""


class Either(Part):
    """The first of several branches that begins here. If none does, `name` or the first is missing."""

    def __init__(
        self,
        *branches: Part | Sequence[Part],
        name: str = "",
        known: Callable[[Any], Iterable[str]] = lambda context: (),
        usual: int | None = None,
    ) -> None:
        """Only the first `usual` branches are shown to people: the others are forgiven, not taught."""
        self.branches = [(branch,) if isinstance(branch, Part) else tuple(branch) for branch in branches]
        self.usual_branches = self.branches[:usual]
        self.name, self._known = name, known

    def read(self, cursor: Cursor[Any], values: Values) -> bool:
        return any(begins(branch, cursor, values) for branch in self.branches)

    def missing(self, cursor: Cursor[Any]) -> Refusal:
        if self.name:
            return cursor.expected(self.name, self._known(cursor.context))
        return self.branches[0][0].missing(cursor)


class Many(Part):
    """Parts that come once or more: after each `between` if there is one, or else while they begin."""

    def __init__(
        self,
        field: str,
        *parts: Part,
        between: Word | None = None,
        until: Word | None = None,
        to_the_end: bool = False,
        most: int = 2000,
        item: Callable[..., Any] | None = None,
        gather: Callable[[list[Any]], Any] = tuple,
        label: str = "",
    ) -> None:
        """`item` is given each round's fields; else the only one is the item. `label` stands for it all."""
        self.field, self.parts, self.between, self.label = field, parts, between, label
        self._until, self._to_the_end, self._most = until, to_the_end, most
        self._item, self._gather = item, gather

    def read(self, cursor: Cursor[Any], values: Values) -> bool:
        items: list[Any] = []
        is_owed = False
        while not (self._until and self._until.is_next(cursor) and (items or not self.between)):
            fields: Values = {}
            if is_owed:
                need(self.parts, cursor, fields)
            elif not begins(self.parts, cursor, fields):
                break
            items.append(self._item(**fields) if self._item else next(iter(fields.values())))
            if len(items) > self._most:
                raise cursor.dialect.too_many(cursor, self._most)
            is_owed = self.between.read(cursor, {}) if self.between else self._to_the_end and not cursor.done
            if not is_owed and (self.between or cursor.done):
                break
        if items:
            values[self.field] = self._gather(items)
        return bool(items)

    def missing(self, cursor: Cursor[Any]) -> Refusal:
        return self.parts[0].missing(cursor)
