"""Declaring routes. One declaration gives the guard, the parsing and the OpenAPI description.

A handler takes a `Call`, or a `GameCall` under a game's address, and perhaps a `query` and a `body`, whose
annotations say how to read them. It returns a struct, that struct `Encoded`, or a response.
"""

from collections.abc import Awaitable, Callable, Iterable
from typing import (
    Annotated,
    Any,
    Generic,
    Literal,
    NamedTuple,
    TypeAlias,
    TypeVar,
    get_args,
    get_origin,
    get_type_hints,
)

import msgspec
from msgspec import Meta, Struct, field

from domain.language import UserError
from domain.mismatches import Mismatch, mismatches, path_text
from domain.text import decode
from server.access import Role
from server.wording import TEXT

T = TypeVar("T")
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[object]])

GAME = "/api/games/{name}"
Number: TypeAlias = Annotated[int, Meta(ge=0, le=10**12)]
Word: TypeAlias = Annotated[str, Meta(max_length=400)]


class Encoded(bytes, Generic[T]):
    """The JSON of a `T`."""


def encoded(answer: T) -> Encoded[T]:
    return Encoded(msgspec.json.encode(answer))


class Query(Struct, frozen=True, kw_only=True):
    pass


class Viewed(Query, frozen=True, kw_only=True):
    viewer: Word = field(name="as", default="")


class Body(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Route(NamedTuple):
    """`answer` is the type of a JSON answer, or a media type. `takes_text`: the body may be its `text`."""

    method: str
    path: str
    role: Role | Literal["host"]
    answer: type | str
    status: int
    handler: Callable[..., Awaitable[object]]
    query: type[Query] | None
    body: type[Body] | None
    takes_text: bool
    is_urgent: bool
    """A known card is let in without waiting for the game's queue."""

    @property
    def takes_a_key(self) -> bool:
        """Whether it honours `Idempotency-Key`: every POST does, but those that store nothing."""
        stores_nothing = [f"{GAME}/{path}" for path in ("check", "plan", "whatif", "amendments/preview")]
        return self.method == "POST" and self.path not in stores_nothing and "/workshop/" not in self.path


class Routes(list[Route]):
    def add(
        self,
        address: str,
        role: Role | Literal["host"],
        answer: type | str = "",
        status: int = 200,
        takes_text: bool = False,
        is_urgent: bool = False,
    ) -> Callable[[Handler], Handler]:
        """`address` is a method and a path; `role` is the least that is let in.

        Give `answer` only if the handler returns a response: otherwise its annotation tells.
        """

        def declare(handler: Handler) -> Handler:
            method, path = address.split()
            hints = get_type_hints(handler, include_extras=True)
            returned = hints["return"]
            kind = answer or (get_args(returned)[0] if get_origin(returned) is Encoded else returned)
            query, body = hints.get("query"), hints.get("body")
            self.append(Route(method, path, role, kind, status, handler, query, body, takes_text, is_urgent))
            return handler

        return declare


def refuse_unknown_parameters(given: Iterable[str], kind: type[Query] | None) -> None:
    """A command must not go ahead without the dice, say, that were put in the wrong place."""
    for name in given:
        if name not in ("lang", *(kind.__struct_encode_fields__ if kind else ())):
            raise UserError(TEXT("web.unknown_parameter", name=name))


def read_query(values: dict[str, str], kind: type[T]) -> T:
    return _converted({key: value for key, value in values.items() if value}, kind, strict=False)


def read_body(content: bytes, kind: type[T], as_text: bool) -> T:
    if as_text:
        return _converted({"text": decode(content)}, kind, strict=True)
    try:
        return _converted(msgspec.json.decode(content.strip() or b"{}"), kind, strict=True)
    except (ValueError, RecursionError):
        raise UserError(TEXT("web.body_not_json")) from None


def _converted(data: Any, kind: type[T], strict: bool) -> T:
    try:
        return msgspec.convert(data, kind, strict=strict)
    except msgspec.ValidationError:
        raise _worded(next(mismatches(data, kind, strict))) from None


def _worded(mismatch: Mismatch) -> UserError:
    key = path_text(mismatch.path).removeprefix(".")[:80]
    if mismatch.cause == "unknown":
        return UserError(TEXT("web.unknown_key", key=key))
    if mismatch.cause == "missing":
        return UserError(TEXT("web.missing_key", key=key))
    if not mismatch.path:
        return UserError(TEXT("web.body_not_an_object"))
    return UserError(TEXT("web.wrong_value", key=key, detail=mismatch.detail))
