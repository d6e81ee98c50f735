"""Where parsed data fails to fit a type. msgspec judges each value; this walks the type to find the place."""

from collections.abc import Iterator
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, Union, get_args, get_origin

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import FieldInfo

Path: TypeAlias = tuple[str | int, ...]
"""Keys, and indexes from 0."""


class Mismatch(NamedTuple):
    """A `wrong` value comes with the type that it should have, and with msgspec's English `detail`."""

    path: Path
    cause: Literal["missing", "unknown", "wrong"]
    value: Any = None
    expected: Any = None
    detail: str = ""


def mismatches(data: Any, kind: Any, strict: bool = True, path: Path = ()) -> Iterator[Mismatch]:
    """Every reason why `msgspec.convert` refuses `data`, lazily, in the order of the data."""
    try:
        msgspec.convert(data, kind, strict=strict)
    except msgspec.ValidationError as error:
        whole = Mismatch(path, "wrong", data, kind, str(error))
    else:
        return
    found = False
    for mismatch in _inside(whole, strict):
        found = True
        yield mismatch
    if not found:
        yield whole


def path_text(path: Path, first_index: int = 0) -> str:
    """Such as `.units[2].type`."""
    return "".join(f"[{step + first_index}]" if isinstance(step, int) else f".{step}" for step in path)


def _inside(whole: Mismatch, strict: bool) -> Iterator[Mismatch]:
    data, path, options = whole.value, whole.path, list(_options(whole.expected))
    structs = [option for option, _ in options if isinstance(option, type) and issubclass(option, Struct)]
    if isinstance(data, dict) and structs and not structs[0].__struct_config__.array_like:
        yield from _inside_struct(data, structs, strict, path)
        return
    for option, limits in options:
        if (parts := _parts(data, option)) is not None:
            if any(_breaks_length(len(data), limit) for limit in limits):
                yield whole
            for step, value, kind in parts:
                yield from mismatches(value, kind, strict, (*path, step))


def _options(kind: Any, limits: tuple[Meta, ...] = ()) -> Iterator[tuple[Any, tuple[Meta, ...]]]:
    """The members of a union, or the one type, each without its annotations and with its limits."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        yield from _options(arguments[0], (*limits, *(it for it in arguments if isinstance(it, Meta))))
    elif origin in (Union, UnionType):
        for member in arguments:
            yield from _options(member, limits)
    else:
        yield kind, limits


def _breaks_length(length: int, limit: Meta) -> bool:
    return length < (limit.min_length or 0) or (limit.max_length is not None and length > limit.max_length)


def _parts(data: Any, kind: Any) -> Iterator[tuple[str | int, Any, Any]] | None:
    """The place, value and type of all that `data` holds, if it is the container that `kind` names."""
    origin, arguments = get_origin(kind), get_args(kind)
    if isinstance(data, dict) and origin is dict:
        return ((str(item[0]), *part) for item in data.items() for part in zip(item, arguments, strict=True))
    if not isinstance(data, list | tuple) or origin not in (list, tuple, set, frozenset):
        return None
    kinds = arguments if origin is tuple and ... not in arguments else arguments[:1] * len(data)
    return zip(range(len(data)), data, kinds, strict=True) if len(kinds) == len(data) else None


def _inside_struct(
    data: dict[str, Any], structs: list[type[Struct]], strict: bool, path: Path
) -> Iterator[Mismatch]:
    struct: type[Struct] | None = structs[0]
    tag_field = structs[0].__struct_config__.tag_field
    if tag_field is not None and (tag_field in data or len(structs) > 1):
        struct = next((it for it in structs if it.__struct_config__.tag == data.get(tag_field)), None)
    if struct is None:
        assert tag_field is not None
        yield _bad_tag(data, tag_field, (*path, tag_field))
        return
    fields = _fields(struct)
    for name, value in data.items():
        if name in fields:
            yield from mismatches(value, fields[name].type, strict, (*path, name))
        elif name != tag_field and struct.__struct_config__.forbid_unknown_fields:
            yield Mismatch((*path, name), "unknown")
    for name, field in fields.items():
        if field.required and name not in data:
            yield Mismatch((*path, name), "missing", expected=field.type)


def _bad_tag(data: dict[str, Any], tag_field: str, path: Path) -> Mismatch:
    if tag_field not in data:
        return Mismatch(path, "missing")
    tag = data[tag_field]
    return next(mismatches(tag, str, path=path), Mismatch(path, "wrong", tag, str, f"Invalid value {tag!r}"))


@cache
def _fields(struct: type[Struct]) -> dict[str, FieldInfo]:
    return {field.encode_name: field for field in msgspec.structs.fields(struct)}
