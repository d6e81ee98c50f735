"""The schema of each type of event, as `projections.game_view.plain` writes it."""

from collections import defaultdict
from collections.abc import Container
from functools import cache, reduce
from operator import or_
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import msgspec
from msgspec import Meta, Struct

from domain.evolve import event_types
from projections.game_view import NEVER_SHOWN
from projections.presenter import Json
from projections.shown import ShownEvent
from server.registry import find_presenter, registered

_PREFIX = "Event."
"""An event's parts keep apart from an answer's structs of the same name, which leave defaults out."""
_SHARED_KEYS = frozenset((*ShownEvent.__annotations__, *NEVER_SHOWN))


def event_schemas() -> tuple[list[Json], dict[str, Json]]:
    """The conditions that give an event the fields of its `type`, and the schemas that they refer to."""
    rulesets = (find_presenter(name).ruleset for name in registered())
    kinds = list(dict.fromkeys(kind for ruleset in rulesets for kind in event_types(ruleset)))
    references, schemas = msgspec.json.schema_components(
        [_written_out(kind, _SHARED_KEYS) for kind in kinds],
        ref_template=f"#/components/schemas/{_PREFIX}{{name}}",
    )
    by_topic = defaultdict(list)  # Two rulesets may use one topic.
    for kind, reference in zip(kinds, references, strict=True):
        by_topic[kind.topic].append(reference)
    conditions = [
        {"if": {"properties": {"type": {"const": topic}}}, "then": {"anyOf": choices}}
        for topic, choices in sorted(by_topic.items())
    ]
    return conditions, {_PREFIX + name: schema for name, schema in schemas.items()}


def _written_out(kind: type[Struct], left_out: Container[str] = ()) -> type[Struct]:
    """An object that has every field, under its Python name."""
    fields = (field for field in msgspec.structs.fields(kind) if field.name not in left_out)
    return msgspec.defstruct(
        kind.__name__,
        [(field.name, _as_shown(field.type)) for field in fields],
        module=kind.__module__,
        namespace={"__doc__": kind.__doc__},
        tag=kind.__struct_config__.tag,
        tag_field=kind.__struct_config__.tag_field,
    )


@cache
def _as_shown(kind: Any) -> Any:
    if kind is bytes:
        return Annotated[str, Meta(pattern="^[0-9a-f]*$")]
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return reduce(or_, map(_as_shown, arguments))
    if origin in (tuple, list, dict):
        return origin[tuple(map(_as_shown, arguments))]
    return _written_out(kind) if isinstance(kind, type) and issubclass(kind, Struct) else kind
