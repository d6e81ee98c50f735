"""Reading a scenario's tables, with errors that name the key and the fix."""

import math
import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, Struct

from domain.event import ORGANIZER
from domain.game import Owner
from domain.language import LANGUAGE, Phrase, UserError
from domain.text import fold, nearest

T = TypeVar("T")

MAX_COUNT = 10**9
Count: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=MAX_COUNT)]
Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=80)]

_KINDS = {
    "int": Phrase("a whole number", "un nombre entier"),
    "float": Phrase("a number", "un nombre"),
    "str": Phrase("text in quotes", "un texte entre guillemets"),
    "bool": Phrase("true or false", "true ou false"),
    "array": Phrase("a list in [brackets]", "une liste entre [crochets]"),
    "object": Phrase("a table in {braces}", "une table entre {accolades}"),
}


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
        hint = Phrase(f'did you mean "{near}"?', f"vouliez-vous dire « {near} » ?")
    elif choices:
        listed = ", ".join(choices[:20]) + ("..." if len(choices) > 20 else "")
        hint = Phrase(f"use one of: {listed}", f"choisissez parmi : {listed}")
    else:
        hint = Phrase("the scenario declares none", "le scénario n'en déclare pas")
    return ScenarioError(
        key, f'unknown {what.en} "{name:.80}"; {hint.en}', f"{what.fr} « {name:.80} » introuvable ; {hint.fr}"
    )


def check_owners(owners: Iterable[Owner]) -> None:
    """Codes are typed on command lines and in addresses, where some words and signs mean something else."""
    seen = {ORGANIZER, "public", "*", ""}
    for owner in owners:
        if fold(owner.code) in seen or "," in owner.code or not owner.code.isprintable():
            raise ScenarioError(
                "",
                f"owner {owner.code!r}: a code must be unique, have no comma, "
                'and not be "organizer" or "public"',
                f"propriétaire {owner.code!r} : un code doit être unique, sans virgule, "
                "et différent de « organizer » et « public »",
            )
        seen.add(fold(owner.code))


def numbered(table: str, rows: Iterable[T]) -> Iterator[tuple[str, T]]:
    """Each row with its key in an error message."""
    return ((f"{table}[{number}]", row) for number, row in enumerate(rows, 1))


def read_table(data: Any, kind: type[T], key: str = "") -> T:
    """Convert parsed TOML to `kind`, or raise a `ScenarioError`."""
    from msgspec.inspect import type_info  # Slow to import, and only new games need it.

    tidy = _check_keys(data, type_info(kind), key)
    try:
        return msgspec.convert(tidy, kind)
    except msgspec.ValidationError as error:
        raise _reword(_with_named_keys(str(error), tidy, kind), key) from None


def _with_named_keys(message: str, data: Any, kind: type) -> str:
    """msgspec writes `[...]` for a key that the author chose: find the one without which the error goes."""
    problem, mark, place = message.partition(" - at `$")
    if "[...]" not in place:
        return message
    before, _, after = place.partition("[...]")
    table = data
    for name, index in re.findall(r"\.([^.\[]+)|\[(\d+)]", before):
        table = table[name] if name else table[int(index)]
    items = list(table.items())
    for name, value in items:
        table.clear()
        table[name] = value
        try:
            msgspec.convert(data, kind)
        except msgspec.ValidationError as error:
            if str(error).partition(mark)[0] == problem:
                return _with_named_keys(f"{problem}{mark}{before}.{name}{after}", data, kind)
    return message


def _check_keys(data: Any, info: Any, key: str) -> Any:
    """Return `data` with its keys and fixed words spelled as declared, whatever their case and accents."""
    if isinstance(data, float) and not math.isfinite(data):
        raise ScenarioError(key, "write a finite number", "écrivez un nombre fini")
    options = [getattr(option, "type", option) for option in getattr(info, "types", (info,))]
    for option in options:
        if isinstance(data, dict) and hasattr(option, "fields"):
            return _check_fields(data, option.fields, key)
        if isinstance(data, dict) and hasattr(option, "value_type"):
            return {
                _check_keys(name, option.key_type, key): _check_keys(
                    value, option.value_type, f"{key}.{name}"
                )
                for name, value in data.items()
            }
        if isinstance(data, list) and hasattr(option, "item_type"):
            return [_check_keys(item, option.item_type, f"{key}[{n}]") for n, item in enumerate(data, 1)]
        if isinstance(data, str) and hasattr(option, "values"):
            if len(options) > 1 and data.strip().isdecimal():
                raise ScenarioError(key, "write a number without quotes", "écrivez un nombre sans guillemets")
            return _spelling(data, [str(value) for value in option.values], Phrase("value", "valeur"), key)
    return data


def _check_fields(data: dict[str, Any], fields: Iterable[Any], key: str) -> dict[str, Any]:
    by_name = {field.encode_name: field for field in fields}
    tidy = {}
    for typed, value in data.items():
        name = _spelling(typed, by_name, Phrase("key", "clé"), key)
        if name in tidy:
            raise ScenarioError(key, f'"{name}" is given twice', f"« {name} » figure deux fois")
        tidy[name] = _check_keys(value, by_name[name].type, f"{key}.{name}".lstrip("."))
    for name, field in by_name.items():
        if field.required and name not in tidy:
            raise ScenarioError(key, f'add the missing key "{name}"', f"ajoutez la clé manquante « {name} »")
    return tidy


def _spelling(typed: str, known: Iterable[str], what: Phrase, key: str) -> str:
    if typed in known:
        return typed
    for name in known:
        if fold(name) == fold(typed):
            return name
    raise unknown(key, what, typed, known)


def _reword(message: str, key: str) -> ScenarioError:
    problem, _, place = message.partition(" - at `$")
    place = re.sub(r"\[(\d+)]", lambda index: f"[{int(index[1]) + 1}]", place.rstrip("`"))
    key = f"{key}{place}".lstrip(".")
    if expected := re.match(r"Expected `([\w |]+)`(.*?)(, got .*)?$", problem):
        kinds = [_KINDS[kind] for kind in expected[1].split(" | ") if kind in _KINDS]
        if kinds:
            en, fr = " or ".join(kind.en for kind in kinds), " ou ".join(kind.fr for kind in kinds)
            bound = expected[2]
            bound_fr = bound.replace("of length", "de longueur").replace("matching regex", "de la forme")
            return ScenarioError(key, f"write {en}{bound}", f"écrivez {fr}{bound_fr}")
    return ScenarioError(key, problem, f"valeur incorrecte ({problem})")
