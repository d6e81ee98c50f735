"""Reading a map that is drawn on a sheet, a cell a square."""

from collections import Counter
from typing import Any

from domain.authoring.guide import Drawing, Guide, Square
from server.wording import TEXT
from server.workbooks.findings import Findings
from server.workbooks.sheets import Cell, Row, Sheet, Spot, Unreadable, column_of, letters_of


def read_drawing(sheet: Sheet, name: str, guide: Guide[Any], findings: Findings) -> None:
    """Its edges are lettered and numbered, or else the sheet's own A1 is the first square."""
    sheet = max(
        sheet.readings, key=lambda reading: (len(_letters(reading.rows)[1]), sum(reading.widths.values()))
    )
    rows = sheet.filled_rows(banners=True)
    header, columns = _letters(rows)
    body = {number: row for number, row in rows.items() if number > header and row != rows.get(header)}
    numbers = _numbers(body, columns) if columns else {number: number + 1 for number in body}
    cells: dict[Square, str] = {}
    spots: dict[Square, Spot] = {}
    for number, row in body.items():
        for column, cell in row.items():
            if columns and column not in columns:
                continue
            spot, square = (
                Spot(sheet.name, number, column),
                (columns.get(column, column + 1), numbers.get(number, 0)),
            )
            if isinstance(cell, Unreadable):
                findings.errors.append((spot, cell.why))
            elif not square[1] or square in cells:
                findings.errors.append((spot, TEXT("workbook.unnumbered_row")))
            else:
                cells[square], spots[square] = _text(cell), spot
    size = (len(columns), max(numbers.values(), default=0)) if columns else (0, 0)
    for drawn in guide.read_drawing(findings.data, Drawing(name, *size, cells)):
        spot = spots.get(drawn.square, Spot(sheet.name))
        if drawn.error:
            findings.errors.append((spot, drawn.error.advice))
        else:
            findings.spots[drawn.path] = spot


def _text(cell: Cell) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def _letters(rows: dict[int, Row]) -> tuple[int, dict[int, int]]:
    """The row that holds A, B and so on, and the number that it gives to each of the sheet's columns."""
    for number, row in rows.items():
        short = {at: cell.upper() for at, cell in row.items() if isinstance(cell, str) and len(cell) <= 2}
        letters = {at: cell for at, cell in short.items() if cell.isalpha()}
        if len(letters) > 1 and set(letters.values()) == set(map(letters_of, range(len(letters)))):
            return number, {at: column_of(cell) + 1 for at, cell in letters.items()}
    return -1, {}


def _numbers(rows: dict[int, Row], lettered: dict[int, int]) -> dict[int, int]:
    figures = {
        (number, at): int(text)
        for number, row in rows.items()
        for at, cell in row.items()
        if at not in lettered and (text := _text(cell)).isdecimal() and len(text) < 5
    }
    edge = [at for at, _ in Counter(at for _, at in figures).most_common(1)]
    return {number: figure for (number, at), figure in figures.items() if at in edge}
