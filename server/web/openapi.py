"""The OpenAPI description, made from the routes themselves."""

import re
from collections.abc import Sequence
from importlib.metadata import version
from inspect import getdoc

import msgspec

from domain.language import LANGUAGES
from projections.presenter import Json
from server.web.errors import CODES
from server.web.routing import Route

_TEXT: Json = {"type": "string"}
_ERROR: Json = {
    "type": "object",
    "required": ["error", "message"],
    "properties": {"error": {"enum": list(CODES.values())}, "message": _TEXT},
}


def description(routes: Sequence[Route]) -> Json:
    bodies = list(dict.fromkeys(route.body for route in routes if route.body))
    references, schemas = msgspec.json.schema_components(bodies, ref_template="#/components/schemas/{name}")
    paths: dict[str, Json] = {}
    for route in routes:
        body = references[bodies.index(route.body)] if route.body else None
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, body)
    return {
        "openapi": "3.1.0",
        "info": {"title": "wargame-server", "version": version("wargame-server")},
        "paths": paths,
        "components": {
            "schemas": schemas | {"Error": _ERROR},
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(route: Route, body: Json | None) -> Json:
    error = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
    operation: Json = {
        "operationId": route.handler.__name__,
        "summary": getdoc(route.handler),
        "x-role": route.role,
        "security": [{"token": []}, *([{}] if route.role == "public" else [])],
        "parameters": _parameters(route),
        "responses": {
            str(route.status): {"description": "Done.", "content": _content(route.answer)},
            "default": {"description": "Refused, or failed.", "content": error},
        },
    }
    if body:
        as_text = {"text/plain": {"schema": _TEXT}} if route.takes_text else {}
        operation["requestBody"] = {"content": as_text | {"application/json": {"schema": body}}}
    return operation


def _content(answer: str) -> Json:
    if "/" in answer:
        return {answer: {}}
    keys = answer.split()
    return {
        "application/json": {
            "schema": {"type": "object", "required": keys, "properties": {key: {} for key in keys}}
        }
    }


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
