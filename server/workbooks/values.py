"""What a cell means for a key. Nothing is guessed: a cell with two readings is an error."""

import csv
import re
from datetime import date, datetime, time, timedelta
from typing import Any

from domain.authoring.paths import NAMING_KEYS
from domain.language import UserError
from domain.text import fold
from projections.scenario_schema import Key, Shape
from server.wording import TEXT
from server.workbooks.headings import is_word
from server.workbooks.layout import item_of
from server.workbooks.sheets import Cell, Unreadable

_MAX_TEXT = 100_000
_NUMBER = re.compile(r"[+-]?(?:\d{1,15}(?:[.,]\d{0,20})?|[.,]\d{1,20})(?:e[+-]?\d{1,2})?", re.ASCII)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([ ',.])\d{3}(?:\1\d{3}){0,3}(?:(?!\1)[.,]\d{1,20})?", re.ASCII)
_THOUSANDS_OR_DECIMALS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}", re.ASCII)
_MANGLED_CODE = re.compile(r"\d{1,2}/\d{1,2}/\d{2,4}|\d(?:[.,]\d+)?E\+\d\d")
_POINT_AS_A_TIME = re.compile(r"(\d+:\d\d):00")
_AMOUNT_LAST = re.compile(r"(?P<name>.*?[^\s:=])[\s:=]+(?:[x×] ?)?(?P<amount>-?\d[\d\s.,]*)", re.DOTALL)
_AMOUNT_FIRST = re.compile(r"(?P<amount>-?\d[\d\s.,]*?)\s*(?:[x×] )?\s*(?P<name>[^\W\d].*)", re.DOTALL)


def value_of(cell: Cell, shape: Shape, key: Key) -> Any:
    """Fixed words are left as typed, and bounds unchecked: the scenario's own check does both."""
    if isinstance(cell, Unreadable):
        raise UserError(cell.why)
    if isinstance(cell, date | time | timedelta):
        text = _time_as_text(cell, key)
        return value_of(text, shape, key)
    if isinstance(cell, str) and len(cell) > _MAX_TEXT:
        raise UserError(TEXT("workbook.long_cell", most=_MAX_TEXT))
    match shape.kind:
        case "either":
            return value_of(cell, _option_for(cell, shape), key)
        case "boolean":
            return _truth(cell)
        case "integer" | "number":
            return _number(cell)
        case "list":
            return [value_of(item, item_of(shape), key) for item in _items(cell, shape)]
        case "map":
            return _amounts(cell, shape, key)
        case "choice" if isinstance(shape.choices[0].value, int):
            return _number(cell)
    return _text(cell, key)


def _option_for(cell: Cell, shape: Shape) -> Shape:
    options = {option.kind: option for option in shape.options}
    is_text = isinstance(cell, str)
    if "list" in options and isinstance(cell, str) and re.search("[,;\n]", cell):
        return options["list"]
    is_a_number = not is_text or _NUMBER.fullmatch(fold(str(cell)))
    wanted = ("text", "number", "integer") if is_a_number else ("text", "choice", "boolean")
    return next(
        (option for kind in wanted for option in shape.options if option.kind == kind), shape.options[0]
    )


def _time_as_text(cell: date | time | timedelta, key: Key) -> str:
    """A spreadsheet takes the point `70:18` for a duration, which loses nothing."""
    if isinstance(cell, time):
        cell = timedelta(
            hours=cell.hour, minutes=cell.minute, seconds=cell.second, microseconds=cell.microsecond
        )
    if isinstance(cell, timedelta):
        minutes, seconds = divmod(round(cell.total_seconds()), 60)
        if key.role == "time":
            return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
        if key.role == "point" and not seconds:
            return f"{minutes // 60}:{minutes % 60}"
    elif key.role == "time":
        moment = cell if isinstance(cell, datetime) else datetime.combine(cell, time())
        return (moment + timedelta(milliseconds=500)).isoformat(" ", "seconds")
    raise UserError(TEXT("workbook.became_a_date", shown=str(cell)))


def _text(cell: str | bool | float, key: Key) -> str:
    if isinstance(cell, bool) or (isinstance(cell, float) and not (cell.is_integer() and abs(cell) < 1e15)):
        raise UserError(TEXT("workbook.became_a_number", shown=str(cell)))
    if not isinstance(cell, str):
        return str(int(cell))
    if (key.refers_to or key.key in NAMING_KEYS[:2]) and _MANGLED_CODE.fullmatch(cell):
        raise UserError(TEXT("workbook.became_a_date", shown=cell))
    if key.role == "point" and (point := _POINT_AS_A_TIME.fullmatch(cell)):
        return point[1]
    return cell


def _truth(cell: str | bool | float) -> bool:
    if cell in (1, "1") or is_word(cell, "yes"):
        return True
    if cell in (0, "0") or is_word(cell, "no"):
        return False
    raise UserError(TEXT("workbook.yes_or_no", shown=str(cell)))


def _number(cell: str | bool | float) -> int | float:
    if isinstance(cell, bool):
        raise UserError(TEXT("workbook.not_a_number", shown=str(cell)))
    if isinstance(cell, str):
        text = fold(cell)
        if _THOUSANDS_OR_DECIMALS.fullmatch(text):
            raise UserError(
                TEXT("workbook.thousands_or_decimals", shown=cell, whole=re.sub("[.,]", "", text))
            )
        if grouped := _GROUPED.fullmatch(text):
            text = text.replace(grouped[1], "")
        if not _NUMBER.fullmatch(text):
            raise UserError(TEXT("workbook.not_a_number", shown=cell))
        cell = float(text.replace(",", "."))
    number = float(f"{cell:.15g}")  # As a spreadsheet shows it: 0.1 * 30 is 3.
    return int(number) if number.is_integer() else number


def _items(cell: str | bool | float, shape: Shape) -> list[Cell]:
    """Semicolons or line ends part the items if there are any, and otherwise commas."""
    if not isinstance(cell, str):
        if isinstance(cell, float) and not cell.is_integer():
            raise UserError(TEXT("workbook.comma_in_a_list", shown=str(cell)))
        return [cell]
    is_of_integers = item_of(shape).kind == "integer" and shape.kind == "list"
    text = re.sub(r"(?<=\d) ?[xX×*] ?(?=\d)", ";", cell) if is_of_integers else cell
    text = re.sub("[\r\n]+", ";", text)
    if ";" not in text and not is_of_integers and re.search(r"\d,\d", text):
        raise UserError(TEXT("workbook.comma_in_a_list", shown=cell))
    items = next(csv.reader([text], delimiter=";" if ";" in text else ",", skipinitialspace=True))
    return [item.strip() for item in items if item.strip()]


def _amounts(cell: str | bool | float, shape: Shape, key: Key) -> dict[str, Any]:
    """Such as `gold 3, arms 2` or `3 gold`."""
    amounts = {}
    for item in map(str, _items(cell, shape)):
        name, colon, amount = item.rpartition(":")
        if (
            not colon
            and len(item) < 200
            and (found := _AMOUNT_LAST.fullmatch(item) or _AMOUNT_FIRST.fullmatch(item))
        ):
            name, amount = found["name"], found["amount"]
        if not name.strip() or name.strip() in amounts:
            raise UserError(TEXT("workbook.not_amounts", shown=item))
        amounts[name.strip()] = value_of(amount.strip(), item_of(shape), key)
    return amounts
