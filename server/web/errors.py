"""From an exception to a status, a code and a sentence."""

from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from domain.language import Declined, NotFound, Phrase, UserError
from replay.limits import TooLarge
from server.stores import StoreError
from server.wording import TEXT
from server.writing.quota import QuotaSpent
from server.writing.resends import KeyReused
from server.writing.sealing import FailedAfterSeal


class Unauthorized(UserError):
    pass


class Forbidden(UserError):
    pass


class TooManyRequests(UserError):
    pass


class Unavailable(UserError):
    pass


CODES = {
    400: "bad_request",
    401: "unauthorized",
    403: "forbidden",
    404: "not_found",
    405: "method_not_allowed",
    409: "declined",
    413: "too_large",
    422: "key_reused",
    429: "too_many_requests",
    500: "internal",
    503: "unavailable",
}
_STATUSES: dict[type[UserError], int] = {
    Unauthorized: 401,
    Forbidden: 403,
    NotFound: 404,
    Declined: 409,
    TooLarge: 413,
    KeyReused: 422,
    TooManyRequests: 429,
    QuotaSpent: 429,
    Unavailable: 503,
}
_SENTENCES = {status: TEXT(f"web.status.{status}") for status in (400, 404, 405, 500, 503)}


class Error(Struct):
    error: Annotated[str, Meta(extra_json_schema={"enum": list(CODES.values())})]
    message: str


def describe(error: Exception, is_trusted: bool) -> tuple[int, Phrase]:
    """A store's error names the server's files, so it is for the trusted alone."""
    if isinstance(error, FailedAfterSeal) and not is_trusted:
        return 503, TEXT("witness.sealed_all_the_same")
    if isinstance(error, StoreError):
        return 503, error.phrase if is_trusted else _SENTENCES[503]
    if isinstance(error, UserError):
        status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 400)
        return status, error.phrase
    if isinstance(error, web.RequestPayloadError):
        return 400, TEXT("web.not_as_declared")
    if isinstance(error, ConnectionResetError):
        return 400, _SENTENCES[400]
    if isinstance(error, web.HTTPClientError):
        status = {403: 404, 404: 404, 405: 405}.get(error.status, 400)
        return status, _SENTENCES[status]
    return 500, _SENTENCES[500]
