"""Input past each stated limit, and input made to choke a reader. Each refusal must name its cause."""

from argparse import Namespace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from domain.commands import Drop
from domain.fleet.battlescribe.files import open_file
from domain.language import UserError
from replay.seen_dice import check_seen_dice
from replay.signing import MAX_RECEIPT_FILE_BYTES, read_receipts
from server.cli.commands import dice
from server.files import read_bytes
from server.scenarios import load_scenario, load_upload
from server.stores import Location, check_name, reading
from server.web.routes.playing import Transmission
from server.web.routing import read_body
from server.writing import rulings
from tests.domain.fleet.battlescribe import yard
from tests.support.games import Table, scenario_from
from tests.support.serving import hill
from tests.survival.extremes import largest

_ARCHIVE = b"\xafwargame-archive\x82\xa7version\x01\xa4last\x01"
_HEAD = 'ruleset = "nations"\nname = "x"\n'


def _send(text="status", **more):
    Table.new("knoll").send("red", text, **more)


def _toml(text):
    load_upload("s.toml", (_HEAD + text).encode(), {})


def _archive(content):
    with TemporaryDirectory() as folder:
        (path := Path(folder) / "war.archive").write_bytes(_ARCHIVE + content)
        with reading(Location(str(path))):
            pass


def _with_large_file(size, use):
    with TemporaryDirectory() as folder:
        with (path := Path(folder) / "large.cat").open("wb") as file:
            file.truncate(size)
        use(path)


def _name_it(path):
    scenario = path.with_name("s.toml")
    players = '[{ id = "a", faction = "imperial" }, { id = "b", faction = "chaos" }]'
    scenario.write_text(f'ruleset = "fleet"\nname = "x"\ncatalogues = ["{path.name}"]\nplayers = {players}')
    load_scenario(str(scenario))


def _check_its_dice(path):
    dice.run(Namespace(file=str(path)))


def _disputes(count):
    table = Table.new("knoll")
    for _ in range(count):
        rulings.file_dispute(table.referee, "red", "again")


def _scenario(make, *sizes):
    return lambda: scenario_from(make(*sizes))


def _refused_for(cause, trial):
    try:
        trial()
    except UserError as error:
        assert cause in str(error), f"refused for another cause than {cause!r}"
        raise


_CAUSES_AND_TRIALS = {
    "2,001 lines": ("2000 lines", lambda: _send("x\n" * 2001)),
    "100,001 characters": ("100000 characters", lambda: _send("x" * 100_001)),
    "5,001 table faces": ("5000 dice", lambda: _send(faces=[1] * 5001)),
    "a note of 2,001 characters": ("2000 characters", lambda: _send(note="x" * 2001)),
    "an owner's name of 1 MB": ("no owner", lambda: Table.new("knoll").send("x" * 10**6, "status")),
    "21 open disputes": ("20 disputes", lambda: _disputes(21)),
    "51 changes": (
        "50 changes",
        lambda: rulings.rule(
            Table.new("knoll").simulate(2).referee, "rewrite", "why", changes=[Drop(1)] * 51
        ),
    ),
    "a game's name of 61 characters": ("60 characters", lambda: check_name("x" * 61)),
    "an endless file": ("10000000 bytes", lambda: read_bytes(Path("/dev/zero"), MAX_RECEIPT_FILE_BYTES)),
    "a scenario over 2 MB": ("2 MB", lambda: _toml("#" * 2_000_000)),
    "a file of 21 MB that a scenario names": (
        "20000000 bytes",
        lambda: _with_large_file(21 * 10**6, _name_it),
    ),
    "lists 21 deep": ("20 deep", lambda: _toml("zones = " + "[" * 21 + "]" * 21)),
    "lists 900,000 deep": ("20 deep", lambda: _toml("zones = " + "[" * 900_000)),
    "a key of 900,000 parts": ("20 deep", lambda: _toml("a." * 900_000 + "a = 1")),
    "a header of 900,000 parts": ("20 deep", lambda: _toml("[" + "a." * 900_000 + "a]")),
    "a key of 1 MB": ("unknown key", lambda: _toml("a" * 10**6 + " = 1")),
    "a number of a million digits": ("thousands of digits", lambda: _toml("zones = " + "9" * 10**6)),
    "a curly quote and 1 MB of blanks": ("line 3", lambda: _toml("zones = “" + " " * 10**6)),
    "400,000 opening quotes": ("line 3", lambda: _toml("zones " + "=„" * 400_000)),
    "a wrong value after 50,000 keys": (
        "costs.soldier.last",
        lambda: _toml(
            'zones = [{ id = "a", kind = "land" }]\nnations = [{ id = "n" }]\n[costs.soldier]\n'
            + "".join(f"k{n} = 1\n" for n in range(50_000))
            + "last = -1"
        ),
    ),
    "imperium: 201 bodies": ("200 at most", _scenario(largest.imperium_space, 201)),
    "imperium: 1,001 owners": ("1000 at most", _scenario(largest.imperium_crowd, 1001, 1)),
    "nations: 301 zones": ("<= 300", _scenario(largest.nations, 301, 2)),
    "nations: 51 nations": ("<= 50", _scenario(largest.nations, 60, 51)),
    "sweep: 5,002 units": ("5000 units", _scenario(largest.sweep, 2501)),
    "fleet: 202 ships": ("<= 200", _scenario(largest.fleet, 101)),
    "hill: a billion levels": ("<= 100", lambda: scenario_from(f"{hill()}\nheight = 1_000_000_000")),
    "a zip of 100 MB of zeros": ("10 MB", lambda: open_file("a.rosz", yard.zipped("a.ros", bytes(10**8)))),
    "XML 101 deep": ("100 deep", lambda: open_file("a.ros", b"<roster>" * 101)),
    "2 million XML elements": (
        "200000 XML elements",
        lambda: open_file("a.ros", b"<roster>" + b"<a/>" * 2_000_000),
    ),
    "XML entities": (
        "DOCTYPE",
        lambda: open_file("a.ros", b'<!DOCTYPE r [<!ENTITY a "aaaa">]><roster>&a;</roster>'),
    ),
    "a record over 16 MB": (
        "over 16 MB",
        lambda: _archive(b"\x93\x01\xa1x\xc6\x01\x10\0\0" + bytes(0x1100000)),
    ),
    "a record that claims 4 GB": ("damaged", lambda: _archive(b"\x93\x01\xa1x\xc6\xff\xff\xff\xff")),
    "an archive nested a million deep": ("damaged", lambda: _archive(b"\x91" * 10**6)),
    "receipts nested a million deep": ("no receipt here", lambda: read_receipts("r.json", b"[" * 10**6)),
    "a million empty receipts": ("no receipt here", lambda: read_receipts("r.json", b"{}" * 10**6)),
    "a log nested a million deep": ("not a log", lambda: check_seen_dice("log.json", b"[" * 10**6)),
    "a log of 201 MB": ("200000000 bytes", lambda: _with_large_file(201 * 10**6, _check_its_dice)),
    "a body nested a million deep": (
        "not valid JSON",
        lambda: read_body(b"[" * 10**6, Transmission, as_text=False),
    ),
}
TOO_MUCH = {name: partial(_refused_for, *pair) for name, pair in _CAUSES_AND_TRIALS.items()}
