"""Types in a workbook, as the manual's reader would: `edit_workbook.py PATH SHEET CELL TEXT...`."""

import sys

from python_calamine import CalamineWorkbook
from xlsxwriter import Workbook


def type_row(path, sheet_name, cell, *texts):
    with CalamineWorkbook.from_path(path) as book:
        sheets = {
            name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names
        }
    with Workbook(path) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
        book.get_worksheet_by_name(sheet_name).write_row(cell, texts)


if __name__ == "__main__":
    type_row(*sys.argv[1:])
