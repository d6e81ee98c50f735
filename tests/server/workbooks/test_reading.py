"""Cells as people type them, cells with two readings, and workbooks past the limits."""

import io
from datetime import date, timedelta
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from python_calamine import CalamineWorkbook

from server.registry import find_presenter
from server.scenarios import check_upload
from server.workbooks.writing import workbook_bytes
from tests.support.workbooks import checked_workbook, typed_workbook

BASE = {
    "Scenario": [["ruleset", "imperium"], ["name", "War"]],
    "Bodies": [["name", "size"], ["Prima", "8 x 8"]],
    "Owners": [["code"], ["RED"]],
}
UNITS = ["code", "owner", "type", "at"]


def told(problems):
    return [(problem.place, problem.message) for problem in problems]


@pytest.mark.parametrize(
    ("cell", "gold"),
    [
        (1200, 1200),
        ("1\u202f200", 1200),
        ("1.200,0", 1200),
        ("1,200.00", 1200),
        (" 3,0", 3),
        (("=0.1*30", 0.1 * 30), 3),
    ],
)
def test_numbers(cell, gold):
    checked, _ = checked_workbook(BASE | {"Owners": [["code", "gold"], ["RED", cell]]})
    assert checked.scenario.tables["owners"][0]["stock"] == {"gold": gold}


@pytest.mark.parametrize(
    ("sheet", "rows", "cell", "message"),
    [
        ("Owners", [["code", "gold"], ["RED", "1,200"]], "B2", "may hold thousands or decimals; write 1200"),
        ("Owners", [["code", "gold"], ["RED", 2.5]], "B2", "write a whole number"),
        ("Owners", [["code", "gold"], ["RED", "lots"]], "B2", 'write a number, not "lots"'),
        ("Owners", [["code", "gold"], ["RED", ("=1/0", "#DIV/0!")]], "B2", "the formula gives #DIV/0!"),
        ("Owners", [["code", "gold"], ["RED", ("=1+1", "")]], "B2", "saved with no result"),
        ("Owners", [["code"], ["RED"], [date(2027, 3, 1)]], "A3", "format the cell as text"),
        ("Owners", [["code"], ["RED"], [1.1]], "A3", "format the cell as text"),
        ("Owners", [["code", "mechanicus"], ["RED", "maybe"]], "B2", "write yes or no"),
        ("Owners", [["code", "gold", "Or"], ["RED", 1, 2]], "C1", "repeats another column"),
        ("Owners", [["code", "stock", "gold"], ["RED", "gold 1", 2]], "C2", "already given"),
        ("Owners", [["code", "colur"], ["RED", "red"]], "B1", 'did you mean "colour"?'),
        ("Bodies", [["name", "size", "blocked"], ["Prima", "8x8", "3,7"]], "C2", "one item or several"),
        ("Bodies", [["name", "size", "blocked"], ["Prima", "8x8", "A1, Z9"]], "C2", "Z9"),
        ("Units", [UNITS, [], ["A", "RED", "troop", None]], "D3", 'add the missing key "at"'),
        ("Units", [UNITS, ["A", "REDD", "troop", "A1"]], "B2", 'did you mean "RED"?'),
        ("Map Prima", [[], [None, "swamp"]], "B2", "means nothing on a map"),
        ("Map Prima", [[None] * 9 + ["#"]], "J1", "Prima/J1"),
        ("Scenario", [*BASE["Scenario"], ["wnid", 3]], "A3", 'did you mean "wind"?'),
    ],
)
def test_a_doubtful_cell_is_named_once(sheet, rows, cell, message):
    checked, report = checked_workbook(BASE | {sheet: rows})
    assert checked.scenario is None
    ((place, said),) = told(report.errors)
    assert place == f'sheet "{sheet}", cell {cell}'
    assert message in said


def test_what_is_left_out_is_told_unless_it_is_a_note():
    owners = [["code", "Notes", "# paid", "Phone"], ["RED", "late", "yes", "06", "stray"]]
    checked, report = checked_workbook(BASE | {"Owners": owners, "Meals": [["soup"]], "# Mine": [["x"]]})
    assert checked.scenario is not None
    assert [problem.place for problem in report.warnings] == [
        'sheet "Owners", cell D1',
        'sheet "Owners", cell E2',
        'sheet "Meals"',
    ]


def test_a_row_of_totals_is_no_faction():
    owners = [["code", "name", "gold"], ["RED", "Maison\xa0Rouge\u0301", 3], ["Total", None, 3]]
    checked, report = checked_workbook(BASE | {"Owners": owners})
    assert [owner["name"] for owner in checked.scenario.tables["owners"]] == ["Maison Rougé"]
    assert [problem.place for problem in report.warnings] == ['sheet "Owners", row 3']


@pytest.mark.parametrize("name", ["Deposists", "Factions"])
def test_a_misspelt_sheet_or_a_second_one_for_a_table_is_an_error(name):
    _, report = checked_workbook(BASE | {name: [["code"], ["A"]]})
    assert [problem.place for problem in report.errors] == [f'sheet "{name}"']


def test_a_heading_under_a_merged_one_belongs_to_it():
    units = [
        [*UNITS, "Upgrades"],
        [None, None, None, None, "speed", "hull"],
        ["A", "RED", "troop", "A1", 1, 2],
    ]
    merged = [("Units", span) for span in ("A1:A2", "B1:B2", "C1:C2", "D1:D2", "E1:F1")]
    checked, _ = checked_workbook(BASE | {"Units": units}, merged)
    (unit,) = checked.scenario.tables["units"]
    assert (unit["upgrades"], unit["hull"]) == ({"speed": 1, "hull": 2}, None)


def test_a_point_that_became_a_duration_and_a_row_without_its_parent():
    sheets = {
        "Scenario": [["ruleset", "sweep"]],
        "Players": [["id", "strategy"], ["a", 1], ["b", 1]],
        "Formations": [["player", "id", "points"], ["a", "f", 1], ["b", "g", 1]],
        "Units": [["formation", "id", "speed"], ["f", "u", "12,5"], ["G", "u", 1]],
        "Terrain": [["id", "at"], ["mill", timedelta(hours=70, minutes=18)]],
    }
    checked, _ = checked_workbook(sheets)
    assert checked.scenario.tables["terrain"] == [{"id": "mill", "at": [70, 18]}]
    assert checked.scenario.tables["players"][0]["formations"][0]["units"][0]["speed"] == 12.5
    sheets["Units"] += [["h", "v", 1], [None, "w", 1]]
    _, report = checked_workbook(sheets)
    assert [problem.place for problem in report.errors] == [
        'sheet "Units", cell A4',
        'sheet "Units", cell A5',
    ]


@pytest.mark.parametrize(
    ("owners", "encoding"),
    [
        ("Les maisons\r\n\r\nNom;Code;Or\r\nÉté, hiver;RED;3\r\n;;\r\n", "cp1252"),
        ('sep=,\nnom,code,or\n"Été, hiver",RED,"3,0"', "utf-8-sig"),
        ("nom\tcode\tor\nÉté, hiver\tRED\t3", "utf-16"),
    ],
)
def test_csv_files_sent_together(owners, encoding):
    files = {
        "jeu - Scénario.csv": "règles;imperium\nnom;Guerre".encode(),
        "jeu - Astres.csv": b"nom\nPrima",
        "jeu - Factions.csv": owners.encode(encoding),
    }
    checked, _ = check_upload("jeu - Astres.csv", files["jeu - Astres.csv"], files, "en")
    (owner,) = checked.scenario.tables["owners"]
    assert (owner["name"], owner["stock"]) == ("Été, hiver", {"gold": 3})


def test_a_written_workbook_has_notes_and_lists_and_no_formula():
    names = ["=1+1", "+A1", "@SUM(A1)", "{=A1}", "http://example.org", "<r><t>x</t></r>"]
    data = {"ruleset": "imperium", "owners": [{"code": name} for name in names]}
    content = workbook_bytes(find_presenter("imperium"), data, "fr")
    rows = CalamineWorkbook.from_filelike(io.BytesIO(content)).get_sheet_by_name("Factions").to_python()
    assert [row[0].strip() for row in rows] == ["Code", *names]
    parts = ZipFile(io.BytesIO(content))
    xml = "".join(parts.read(name).decode() for name in parts.namelist() if name.endswith(".xml"))
    assert "<f>" not in xml and "<f " not in xml and "<hyperlink" not in xml
    assert "<formula1>Factions!$A$2:" in xml and "Sans eux, une mine ne produit rien." in xml


def zipped(parts):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def altered(old, new):
    archive = ZipFile(io.BytesIO(typed_workbook(BASE)))
    return zipped({name: archive.read(name).replace(old, new) for name in archive.namelist()})


def ods(rows, columns, text="x"):
    cell = f'<table-cell number-columns-repeated="{columns}" value-type="string"><p>{text}</p></table-cell>'
    row = f'<table-row number-rows-repeated="{rows}">{cell}</table-row>'
    return zipped({"content.xml": f'<table name="A">{row}</table>'})


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: altered(b'<c r="B2"', b'<c r="XFD1048576"'), "cell XFD1048576: a sheet has 20000 rows"),
        (lambda: altered(b'<c r="B2"', b'<c r="IV20000"'), "500000 cells"),
        (lambda: altered(b"</sheetData>", b'</sheetData><mergeCell ref="A1:XFD1048576"/>'), "500000 cells"),
        (lambda: altered(b"</sheetData>", b"<"), "damaged"),
        (lambda: altered(b"<sst ", b'<!DOCTYPE a [<!ENTITY b "c">]><sst '), "damaged"),
        (lambda: ods(1_000_000, 16_000), "a sheet has 20000 rows"),
        (lambda: ods(1000, 200, "x" * 1000), "5000000 characters"),
        (lambda: ods(1, 1, '<s c="2000000000"/>'), "5000000 characters"),
        (lambda: zipped({"content.xml": " " * 21_000_000}), "20 MB at most once unzipped"),
        (lambda: zipped({"letter.txt": "Dear"}), "no .xlsx or .ods workbook"),
        (lambda: typed_workbook(BASE)[:-50], "damaged"),
        (lambda: b"PK\x03\x04" + bytes(5_000_000), "more than 5 MB"),
        (lambda: typed_workbook({"Sheet1": [["a"]]}), "no sheet names the game's rules"),
    ],
)
def test_a_workbook_past_a_limit_or_damaged_is_refused(content, message):
    _, report = check_upload("game.xlsx", content(), {}, "en")
    ((place, said),) = told(report.errors)
    assert place == "game.xlsx" and message in said
