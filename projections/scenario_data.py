"""A scenario as data to edit, and as TOML text."""

from typing import Any

import msgspec
import tomli_w

from domain.authoring.guide import Data
from domain.calendar import Calendar
from domain.language import ENGLISH, Lang
from projections.presenter import Presenter
from projections.scenario_schema import Shape, scenario_schema

_KINDS: dict[type, tuple[str, ...]] = {
    dict: ("table", "map"),
    list: ("list",),
    bool: ("boolean",),
    int: ("integer", "number", "choice"),
    float: ("number",),
    str: ("choice", "text"),
}


def scenario_data(presenter: Presenter[Any], tables: dict[str, Any], calendar: Calendar | None) -> Data:
    """A game's stored scenario as one would write it: checked again, it gives the same game."""
    ruleset = presenter.ruleset
    written = ruleset.scenario_guide().as_written(msgspec.convert(tables, ruleset.scenario_type))
    data = {"ruleset": ruleset.name, **_plain(written), "calendar": _plain(calendar)}
    return without_defaults(presenter, data)


def _plain(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def without_defaults(presenter: Presenter[Any], data: Data) -> Data:
    lean: Data = _lean(data, scenario_schema(presenter, ENGLISH).shape)
    return lean


def shape_of(value: Any, shape: Shape) -> Shape:
    """The option of an `either` that suits a value, or else the shape itself."""
    for kind in _KINDS.get(type(value), ()):
        for option in shape.options:
            if option.kind == kind:
                return option
    return shape


def _lean(value: Any, shape: Shape) -> Any:
    shape = shape_of(value, shape)
    if isinstance(value, dict) and shape.kind == "table":
        given = [key for key in shape.keys if value.get(key.key) not in (None, key.default)]
        return {key.key: _lean(value[key.key], key.shape) for key in given}
    if isinstance(value, dict) and shape.item:
        return {name: _lean(item, shape.item) for name, item in value.items()}
    if isinstance(value, list | tuple) and shape.item:
        return [_lean(item, shape.item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def scenario_toml(presenter: Presenter[Any], data: Data, lang: Lang = ENGLISH) -> str:
    """`data` has the schema's own keys, and may hold errors. The text has the language's keys and words."""
    return tomli_w.dumps(_translated(data, scenario_schema(presenter, lang).shape, lang), indent=2)


def choice_label(value: Any, shape: Shape) -> Any:
    return next((choice.label for choice in shape.choices if choice.value == value), value)


def _translated(value: Any, shape: Shape, lang: Lang) -> Any:
    shape = shape_of(value, shape)
    inner = shape.item or Shape("text")
    if isinstance(value, list | tuple):
        return [_translated(item, inner, lang) for item in value if item is not None]
    if not isinstance(value, dict):
        return choice_label(value, shape) if isinstance(value, str) and lang != ENGLISH else value
    keys, table = {key.key: key for key in shape.keys}, {}
    for name, item in value.items():
        if item is None:
            continue
        if key := keys.get(name):
            label = name if lang == ENGLISH else key.label.replace(" ", "_")
            table[label] = _translated(item, key.shape, lang)
        else:
            label = _translated(name, shape.index or Shape("text"), lang)
            table[name if label in value else label] = _translated(item, inner, lang)
    return table
