"""Reading a scenario's tables, with errors that name the key and the fix."""

import math
import operator
from collections.abc import Generator, Iterable, Iterator
from functools import reduce
from typing import Annotated, Any, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, Struct, inspect

from domain.event import ORGANIZER
from domain.game import Owner
from domain.language import LANGUAGE, Phrase, UserError
from domain.mismatches import Mismatch, mismatches, path_text
from domain.text import fold, nearest
from domain.wording import TEXT

T = TypeVar("T")

MAX_COUNT = 10**9
Count: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=MAX_COUNT)]
Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=80)]

_KINDS: dict[type, Phrase] = {
    kind: TEXT(f"schema.kinds.{kind.__name__}") for kind in (bool, int, float, str, dict, list)
}
_BOUNDS = (
    ("ge", ">=", operator.ge),
    ("gt", ">", operator.gt),
    ("le", "<=", operator.le),
    ("lt", "<", operator.lt),
    ("min_length", ">=", operator.ge),
    ("max_length", "<=", operator.le),
)
_REPORTED = object()
"""Stands for a value or key whose error has been given."""

_Errors: TypeAlias = Generator["ScenarioError", None, T]


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """A scenario, or one of its tables. It is stored with its defaults written out."""


class ScenarioError(UserError):
    """`key` is a path such as `units[2].type`, counted from 1. The message says what to write."""

    def __init__(self, key: str, en: str | Phrase, fr: str = "") -> None:
        super().__init__(en, fr)
        if key:
            self.phrase = LANGUAGE("language.labelled", label=key, text=self.phrase)


def unknown(key: str, what: Phrase, name: str, known: Iterable[str]) -> ScenarioError:
    """The error for a name that is none of those known, with the nearest or else the choices."""
    choices = list(known)
    if near := nearest(name, choices):
        hint = TEXT("schema.did_you_mean", near=near)
    elif choices:
        listed = ", ".join(choices[:20]) + ("..." if len(choices) > 20 else "")
        hint = TEXT("schema.use_one_of", listed=listed)
    else:
        hint = TEXT("schema.none_declared")
    return ScenarioError(key, TEXT("schema.unknown", what=what, name=name, hint=hint))


def check_owners(owners: Iterable[Owner]) -> None:
    """Codes are typed on command lines and in addresses, where some words and signs mean something else."""
    seen = {ORGANIZER, "public", "*", ""}
    for owner in owners:
        if fold(owner.code) in seen or "," in owner.code or not owner.code.isprintable():
            raise ScenarioError("", TEXT("schema.bad_owner_code", code=owner.code))
        seen.add(fold(owner.code))


def numbered(table: str, rows: Iterable[T]) -> Iterator[tuple[str, T]]:
    """Each row with its key in an error message."""
    return ((f"{table}[{number}]", row) for number, row in enumerate(rows, 1))


def read_table(data: Any, kind: type[T], key: str = "") -> T:
    """Convert parsed TOML to `kind`, or raise its first `ScenarioError`."""
    try:
        first = next(table_errors(data, kind, key))
    except StopIteration as no_error:
        return msgspec.convert(no_error.value, kind)
    raise first


def table_errors(data: Any, kind: type, key: str = "") -> _Errors[Any]:
    """Every error, lazily: of keys and fixed words, then of values. Returns `data` spelled as declared."""

    tidy = yield from _tidied(data, inspect.type_info(kind), key)
    for mismatch in mismatches(tidy, kind):
        if mismatch.cause == "wrong" and mismatch.value is not _REPORTED:
            place = f"{key}{path_text(mismatch.path, first_index=1)}".lstrip(".")
            yield ScenarioError(place, _advice(mismatch, _options(inspect.type_info(mismatch.expected))))
    return tidy


def _options(info: Any) -> list[Any]:
    """The members of a union, or the one type."""
    return [getattr(option, "type", option) for option in getattr(info, "types", (info,))]


def _tidied(data: Any, info: Any, key: str) -> _Errors[Any]:
    """Return `data` with its keys and fixed words spelled as declared, whatever their case and accents."""
    if isinstance(data, float) and not math.isfinite(data):
        yield ScenarioError(key, TEXT("schema.not_finite"))
        return _REPORTED
    options = _options(info)
    for option in options:
        if isinstance(data, dict) and hasattr(option, "fields"):
            return (yield from _tidied_fields(data, option.fields, key))
        if isinstance(data, dict) and hasattr(option, "value_type"):
            table = {}
            for typed, value in data.items():
                name = yield from _tidied(typed, option.key_type, key)
                table[name] = yield from _tidied(value, option.value_type, f"{key}.{typed}")
            table.pop(_REPORTED, None)
            return table
        if isinstance(data, list) and hasattr(option, "item_type"):
            items = []
            for place, item in numbered(key, data):
                items.append((yield from _tidied(item, option.item_type, place)))
            return items
        if isinstance(data, str) and hasattr(option, "values"):
            if len(options) > 1 and data.strip().isdecimal():
                yield ScenarioError(key, TEXT("schema.quoted_number"))
                return _REPORTED
            words = [str(value) for value in option.values]
            return (yield from _spelling(data, words, TEXT("schema.value"), key))
    return data


def _tidied_fields(data: dict[str, Any], fields: Iterable[Any], key: str) -> _Errors[dict[str, Any]]:
    by_name = {field.encode_name: field for field in fields}
    tidy = {}
    for typed, value in data.items():
        name = yield from _spelling(typed, by_name, TEXT("schema.key"), key)
        if name in tidy:
            yield ScenarioError(key, TEXT("schema.given_twice", name=name))
        elif name is not _REPORTED:
            tidy[name] = yield from _tidied(value, by_name[name].type, f"{key}.{name}".lstrip("."))
    for name, field in by_name.items():
        if field.required and name not in tidy:
            yield ScenarioError(key, TEXT("schema.missing_key", name=name))
    return tidy


def _spelling(typed: str, known: Iterable[str], what: Phrase, key: str) -> _Errors[Any]:
    if typed in known:
        return typed
    for name in known:
        if fold(name) == fold(typed):
            return name
    yield unknown(key, what, typed, known)
    return _REPORTED


def _advice(mismatch: Mismatch, options: list[Any]) -> Phrase:
    """What to write: another kind of value, or the same kind within its limits."""
    allowed = {kind: option for option in options for kind in _kinds_of(option)}
    given = list if isinstance(mismatch.value, tuple) else type(mismatch.value)
    if given is int and int not in allowed:
        given = float
    if given in allowed:
        if limit := _broken_limit(mismatch.value, allowed[given]):
            return TEXT("schema.write_within", kind=_KINDS[given], limit=limit)
    elif kinds := [words for kind, words in _KINDS.items() if kind in allowed]:
        return TEXT("schema.write_one_of", kinds=reduce(_either, kinds))
    return TEXT("schema.wrong_value", detail=mismatch.detail)


def _either(first: Phrase, last: Phrase) -> Phrase:
    return LANGUAGE("language.or", first=first, last=last)


def _kinds_of(option: Any) -> set[type]:
    """The types of parsed value that one of msgspec's descriptions of a type takes."""

    match option:
        case inspect.LiteralType():
            return {type(value) for value in option.values}
        case inspect.StructType():
            return {list if option.array_like else dict}
        case inspect.DictType():
            return {dict}
        case inspect.CollectionType() | inspect.TupleType():
            return {list}
    plain = {inspect.BoolType: bool, inspect.IntType: int, inspect.FloatType: float, inspect.StrType: str}
    return {kind for description, kind in plain.items() if isinstance(option, description)}


def _broken_limit(value: Any, option: Any) -> Phrase | str | None:
    if hasattr(option, "item_types"):
        return _of_length(str(len(option.item_types)))
    for name, sign, holds in _BOUNDS:
        if (bound := getattr(option, name, None)) is None:
            continue
        if name.endswith("length"):
            if not holds(len(value), bound):
                return _of_length(f"{sign} {bound}")
        elif not holds(value, bound):
            return f"{sign} {float(bound) if float in _kinds_of(option) else bound}"
    if pattern := getattr(option, "pattern", None):
        return TEXT("schema.matching", pattern=pattern)
    return None


def _of_length(length: str) -> Phrase:
    return TEXT("schema.of_length", length=length)
