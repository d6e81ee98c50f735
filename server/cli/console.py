"""Printing. Users' text reaches the terminal as text, never as control codes."""

import io
import os
import re
import sys
from collections.abc import Mapping

import msgspec

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_BAR_CELLS = 30


def prepare_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A file or a pipe gets UTF-8 on every system; a terminal gets what it can show.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", text)


def say(text: str) -> None:
    sys.stdout.write(printable(text) + "\n")


def complain(text: str) -> None:
    sys.stderr.write(printable(text).replace("\n", " ") + "\n")


def say_json(value: msgspec.Struct | Mapping[str, object]) -> None:
    """On one line."""
    text = msgspec.json.encode(value).decode()
    sys.stdout.write(_UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text) + "\n")


def width() -> int:
    try:
        return max(os.get_terminal_size().columns, 40)
    except OSError:
        return 110


def show_progress(label: str, done: int, total: int) -> None:
    """On standard error: a bar on a terminal, else a line for each tenth."""
    if sys.stderr.isatty():
        bar = "#" * (_BAR_CELLS * done // total)
        sys.stderr.write(f"\r{label} [{bar:{_BAR_CELLS}}] {done}/{total}" + ("\n" if done == total else ""))
    elif 10 * done // total > 10 * (done - 1) // total:
        sys.stderr.write(f"{label} {done}/{total}\n")
    sys.stderr.flush()
