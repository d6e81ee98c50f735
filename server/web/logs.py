"""The server's log, on standard error: problems as text, or everything as one JSON object a line."""

import json
import logging
import re
from datetime import UTC, datetime

from aiohttp.http import HttpProcessingError
from aiohttp.web import RequestPayloadError

from server.access import TOKEN_PATTERN

_FACTS = ("game", "method", "route", "status", "ms")
# No message of ours holds a token, but a library that quotes a malformed request might.
_SECRET = re.compile(rf"{TOKEN_PATTERN}|(?<=bearer )[^\s\"\\]+|(?<=token[.=])[^\s\"\\]+", re.IGNORECASE)


class _Formatter(logging.Formatter):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        facts = {name: value for name in _FACTS if (value := getattr(record, name, None)) is not None}
        message = _SECRET.sub("[token]", super().format(record))
        if self._as_json:
            return json.dumps({"time": time, "level": record.levelname.lower(), "message": message, **facts})
        lines = f"{time} {facts.get('game', 'wargame')}: {message}".splitlines()
        return "\n".join("".join(c if c.isprintable() else "\ufffd" for c in line) for line in lines)


def _is_our_problem(record: logging.LogRecord) -> bool:
    """aiohttp answers a malformed request with 400, and also logs a traceback and the client's address."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | RequestPayloadError))


def start_logging(as_json: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(as_json))
    logging.getLogger("aiohttp.server").addFilter(_is_our_problem)
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("wargame").setLevel(logging.INFO if as_json else logging.WARNING)
