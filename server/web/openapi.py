"""The OpenAPI description, made from the routes themselves."""

import re
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from inspect import getdoc

import msgspec

from domain.common import Result
from domain.language import LANGUAGES
from projections.game_view import BoardHeading
from projections.presenter import Json
from server.registry import find_presenter, registered
from server.web.errors import Error
from server.web.event_schemas import event_schemas
from server.web.routing import Route

_TEXT: Json = {"type": "string"}


class CommonBoard(BoardHeading):
    result: Result | msgspec.UnsetType = msgspec.UNSET


def description(routes: Sequence[Route]) -> Json:
    boards = {name: kind for name in registered() if (kind := find_presenter(name).board_type())}
    used = (
        kind for route in routes for kind in (route.body, route.answer) if kind and not isinstance(kind, str)
    )
    kinds = list(dict.fromkeys([Error, CommonBoard, *used, *boards.values()]))
    references, schemas = msgspec.json.schema_components(kinds, ref_template="#/components/schemas/{name}")
    schema_of: dict[object, Json] = dict(zip(kinds, references, strict=True))
    by_ruleset = [
        {"if": {"properties": {"ruleset": {"const": name}}}, "then": schema_of[kind]}
        for name, kind in boards.items()
    ]
    schemas["GameBoard"] = {"allOf": [schema_of[CommonBoard], *by_ruleset]}
    schemas["ShownEvent"]["allOf"], of_events = event_schemas()
    paths: dict[str, Json] = {}
    for route in routes:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, schema_of)
    return {
        "openapi": "3.1.0",
        "info": {"title": "wargame-server", "version": version("wargame-server")},
        "paths": paths,
        "components": {
            "schemas": schemas | of_events,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(route: Route, schema_of: Mapping[object, Json]) -> Json:
    def content(kind: type | str) -> Json:
        return {kind: {}} if isinstance(kind, str) else {"application/json": {"schema": schema_of[kind]}}

    operation: Json = {
        "operationId": route.handler.__name__,
        "summary": getdoc(route.handler),
        "x-role": route.role,
        "security": [{"token": []}, *([{}] if route.role == "public" else [])],
        "parameters": _parameters(route),
        "responses": {
            str(route.status): {"description": "Done.", "content": content(route.answer)},
            "default": {"description": "Refused, or failed.", "content": content(Error)},
        },
    }
    if route.body:
        as_text = {"text/plain": {"schema": _TEXT}} if route.takes_text else {}
        operation["requestBody"] = {"content": as_text | content(route.body)}
    return operation


def _parameters(route: Route) -> list[Json]:
    parameters: list[Json] = [
        {"name": name, "in": "path", "required": True, "schema": _TEXT}
        for name in re.findall(r"{(\w+)}", route.path)
    ]
    if route.query:
        schema = msgspec.json.schema(route.query)["$defs"][route.query.__name__]
        parameters += [
            {"name": name, "in": "query", "required": name in schema["required"], "schema": of_field}
            for name, of_field in schema["properties"].items()
        ]
    if route.takes_a_key:
        parameters.append({"name": "Idempotency-Key", "in": "header", "schema": _TEXT})
    return [*parameters, {"name": "lang", "in": "query", "schema": {"enum": list(LANGUAGES)}}]
