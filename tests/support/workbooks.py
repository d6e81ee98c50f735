"""Workbooks for tests: typed as people type them, and saved again by LibreOffice."""

import io
import os
import subprocess
from datetime import date, time, timedelta

from xlsxwriter import Workbook

from server.scenarios import check_upload

FRENCH_CSV = "csv:Text - txt - csv (StarCalc):59,34,1,1,,1036,false,true,true,false,false,-1"
"""Semicolons, Windows-1252, cells as they are shown, and a file for each sheet."""
_IN_FRANCE = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Setup/L10N">
<prop oor:name="ooSetupSystemLocale" oor:op="fuse"><value>fr-FR</value></prop>
</item></oor:items>"""
_FORMATS = ((timedelta, "[h]:mm"), (time, "hh:mm"), (date, "yyyy-mm-dd hh:mm"))


def saved_again(files, target, folder, profile):
    """One launch converts them all, in a French locale."""
    (profile / "user").mkdir(parents=True, exist_ok=True)
    (profile / "user" / "registrymodifications.xcu").write_text(_IN_FRANCE)
    subprocess.run(
        [
            "soffice",
            f"-env:UserInstallation={profile.as_uri()}",
            "--headless",
            "--convert-to",
            target,
            "--outdir",
            folder,
            *files,
        ],
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        check=True,
        capture_output=True,
    )
    return folder


def typed_workbook(sheets, merged=()):
    """Rows by sheet. A pair is a formula and its result; `merged` lists a sheet and a range."""
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for span in (span for owner, span in merged if owner == name):
                sheet.merge_range(span, "")
            for row, cells in enumerate(rows):
                for column, cell in enumerate(cells):
                    shown = next((code for kind, code in _FORMATS if isinstance(cell, kind)), None)
                    if isinstance(cell, tuple):
                        sheet.write_formula(row, column, cell[0], None, cell[1])
                    elif cell is not None:
                        sheet.write(row, column, cell, shown and book.add_format({"num_format": shown}))
    return file.getvalue()


def checked_workbook(sheets, merged=(), lang="en"):
    return check_upload("game.xlsx", typed_workbook(sheets, merged), {}, lang)
