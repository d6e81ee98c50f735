"""A scenario goes to a workbook and back, also when LibreOffice has saved it in between."""

import json
import shutil

import pytest

from server.cli import main
from server.scenarios import bundled_names, check_file, load_bundled, load_upload
from tests.support import ash_valley
from tests.support.workbooks import FRENCH_CSV, saved_again, typed_workbook

COPIES = [f"{name}_{lang}" for name in bundled_names() for lang in ("en", "fr")]
TARGETS = {"xlsx": "xlsx", "ods": "ods", "csv": FRENCH_CSV}

# Every kind of nesting, decimals, and texts that a spreadsheet or our own lists could take for more.
AWKWARD = {
    "battle": """
ruleset = "fleet"
name = "=1+1"
table = { length = 180.5, width = 120.25 }
options = { doubles_run_out = false, waive = ["FLT-115", "FLT-71"] }
calendar = { daily = ["09:00", "18:30"], end = "2027-05-02 00:00" }
blast_markers = ["10.5:20", "30:40"]
players = [
  { id = "007", faction = "imperial", name = "@SUM(A1); \\"x\\"", zone = ["0:0", "180:30"] },
  { id = "1-2", faction = "chaos", name = "<r><t>+1</t></r>" },
]
squadrons = [{ id = "pack", owner = "1-2", profile = "a, b", count = 2, at = "80:90", heading = 182.5 }]
ordnance = [{ owner = "007", at = "5:5", craft = { fighters = 2, bombers = 1 } }]
criticals.chaos = [{ roll = 2, effect = "fire" }, { roll = 3, effect = "keel", damage_roll = "D3" }]
[[ships]]
id = "dart"
owner = "007"
profile = "a, b"
at = "60:20"
upgrades = [
  { name = "Paint", points = 5 },
  { points = 9, replaces = ["g"], weapons = [{ id = "n", kind = "nova", mount = "prow" }] },
]
[profiles."a, b"]
type = "escort"
hits = 1
sails = { ahead = 10, astern = 20, abeam = 22.5 }
armour = { front = 5, sides = 4, rear = 4 }
weapons = [{ id = "g", kind = "lance", mount = "keel", range = 30, strength = 4, arcs = ["port", "front"] }]
""",
    "ford": """
ruleset = "sweep"
terrain = [{ id = "mill", at = [90.5, 60] }]
roads = [{ id = "lane", points = [[0, 60], [180, 60.5]] }]
[[players]]
id = "north"
strategy = 4
formations = [{ id = "riders", points = 300, units = [{ id = "r", count = 4, speed = 12.5 }] }]
[[players]]
id = "south"
strategy = 2
formations = [{ id = "guns", points = 250, units = [{ id = "r", speed = 0 }] }]
""",
    "strait": """
ruleset = "nations"
name = "Strait"
options = { charge_rounds = "all" }
zones = [{ id = "Port", kind = "land", adjacent = ["C"], pile = { cheese = 1 } }, { id = "C", kind = "sea" }]
products = { food = ["cheese"] }
costs = { soldier = { metal = 1, raw = 2, "meat or cheese" = 1 }, ship = {} }
nations = [{ id = "West", home = ["Port"], special = "Two\\nlines", goods = { cheese = 3, wood = 1 } }]
""",
    "hill": 'ruleset = "hill"\nname = "x"\nplayers = ["a b", "c; \\"d\\"", "3"]',
}


def expected(stem):
    name = stem.partition("_")[0]
    texts = AWKWARD | {"valley": ash_valley.TOML}
    return load_upload("plain.toml", texts[name].encode(), {}) if name in texts else load_bundled(name)


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    folder = tmp_path_factory.mktemp("written")
    for name, text in AWKWARD.items():
        (folder / f"{name}.toml").write_text(text, "utf-8")
    for name in (*bundled_names(), *AWKWARD):
        source = str(folder / f"{name}.toml") if name in AWKWARD else name
        for lang in ("en", "fr"):
            for ending in ("xlsx", "toml"):
                assert (
                    main(
                        ["scenario", "copy", source, str(folder / f"{name}_{lang}.{ending}"), "--lang", lang]
                    )
                    == 0
                )
    (folder / "valley.xlsx").write_bytes(typed_workbook(ash_valley.SHEETS, ash_valley.MERGED))
    return folder


@pytest.fixture(scope="module")
def saved(written, tmp_path_factory):
    folder, files = tmp_path_factory.mktemp("saved"), sorted(written.glob("*.xlsx"))
    for ending, target in TARGETS.items():
        saved_again(files, target, folder / ending, folder / "profile")
    for file in files:
        (sheets := folder / "csv" / f"{file.stem}.csv").mkdir()
        for sheet in (folder / "csv").glob(f"{file.stem}-*.csv"):
            shutil.move(sheet, sheets)
    return folder


STEMS = [*COPIES, *(f"{name}_{lang}" for name in AWKWARD for lang in ("en", "fr"))]


def read_cleanly(path):
    file = check_file(path)
    report = file.report("en")
    assert (report.errors, report.warnings) == ([], [])
    return file.scenario()


@pytest.mark.parametrize("ending", ["xlsx", "toml"])
@pytest.mark.parametrize("stem", STEMS)
def test_a_copy_is_the_same_scenario(written, stem, ending):
    assert read_cleanly(written / f"{stem}.{ending}") == expected(stem)


@pytest.mark.parametrize("ending", TARGETS)
@pytest.mark.parametrize("stem", STEMS)
def test_so_is_a_workbook_that_libreoffice_has_saved(saved, stem, ending):
    assert read_cleanly(saved / ending / f"{stem}.{ending}") == expected(stem)


def test_the_csv_files_are_french_ones(saved):
    assert b"longueur;180,5;" in (saved / "csv/battle_fr.csv/battle_fr-Scénario.csv").read_bytes()


def test_an_organizers_own_spreadsheet_is_read_as_it_is_meant(written, saved):
    for path in (written / "valley.xlsx", saved / "xlsx/valley.xlsx", saved / "ods/valley.ods"):
        assert read_cleanly(path) == expected("valley")


@pytest.mark.parametrize("stem", COPIES)
def test_a_game_made_from_the_workbook_has_the_same_board(written, stem, tmp_path, capsys):
    boards = []
    for number, source in enumerate((stem.partition("_")[0], str(written / f"{stem}.xlsx"))):
        (folder := tmp_path / str(number)).mkdir()
        assert main(["new", str(folder / "game.db"), source, "--seed", "1"]) == 0
        capsys.readouterr()
        assert main(["board", str(folder / "game.db"), "--json"]) == 0
        boards.append(json.loads(capsys.readouterr().out))
    assert boards[0] == boards[1]
