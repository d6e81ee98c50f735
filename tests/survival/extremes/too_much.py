"""Input past each stated limit, and input made to choke a reader. All of it must be refused."""

from pathlib import Path
from tempfile import TemporaryDirectory

from domain.commands import Drop
from domain.fleet.battlescribe.files import open_file
from replay import rulings
from replay.seen_dice import check_seen_dice
from replay.signing import MAX_RECEIPT_FILE_BYTES, read_receipts
from server.files import read_bytes
from server.scenarios import load_upload
from server.stores import Location, check_name, reading
from server.web.routes.playing import Transmission
from server.web.routing import read_body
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


def _disputes(count):
    table = Table.new("knoll")
    for _ in range(count):
        rulings.file_dispute(table.referee, "red", "again")


def _scenario(make, *sizes):
    return lambda: scenario_from(make(*sizes))


TOO_MUCH = {
    "2,001 lines": lambda: _send("x\n" * 2001),
    "100,001 characters": lambda: _send("x" * 100_001),
    "5,001 table faces": lambda: _send(faces=[1] * 5001),
    "a note of 2,001 characters": lambda: _send(note="x" * 2001),
    "an owner's name of 1 MB": lambda: Table.new("knoll").send("x" * 10**6, "status"),
    "21 open disputes": lambda: _disputes(21),
    "51 changes": lambda: rulings.rule(
        Table.new("knoll").simulate(2).referee, "rewrite", "why", changes=[Drop(1)] * 51
    ),
    "a game's name of 61 characters": lambda: check_name("x" * 61),
    "an endless file": lambda: read_bytes(Path("/dev/zero"), MAX_RECEIPT_FILE_BYTES),
    "a scenario over 2 MB": lambda: _toml("#" * 2_000_000),
    "lists 21 deep": lambda: _toml("zones = " + "[" * 21 + "]" * 21),
    "lists 900,000 deep": lambda: _toml("zones = " + "[" * 900_000),
    "a key of 900,000 parts": lambda: _toml("a." * 900_000 + "a = 1"),
    "a header of 900,000 parts": lambda: _toml("[" + "a." * 900_000 + "a]"),
    "a key of 1 MB": lambda: _toml("a" * 10**6 + " = 1"),
    "a number of a million digits": lambda: _toml("zones = " + "9" * 10**6),
    "a curly quote and 1 MB of blanks": lambda: _toml("zones = “" + " " * 10**6),
    "400,000 opening quotes": lambda: _toml("zones " + "=„" * 400_000),
    "a wrong value after 50,000 keys": lambda: _toml(
        'zones = [{ id = "a", kind = "land" }]\nnations = [{ id = "n" }]\n[costs.soldier]\n'
        + "".join(f"k{n} = 1\n" for n in range(50_000))
        + "last = -1"
    ),
    "imperium: 201 bodies": _scenario(largest.imperium_space, 201),
    "imperium: 1,001 owners": _scenario(largest.imperium_crowd, 1001, 1),
    "nations: 301 zones": _scenario(largest.nations, 301, 2),
    "nations: 51 nations": _scenario(largest.nations, 60, 51),
    "sweep: 5,002 units": _scenario(largest.sweep, 2501),
    "fleet: 202 ships": _scenario(largest.fleet, 101),
    "hill: a billion levels": lambda: scenario_from(f"{hill()}\nheight = 1_000_000_000"),
    "a zip of 100 MB of zeros": lambda: open_file("a.rosz", yard.zipped("a.ros", bytes(10**8))),
    "XML 101 deep": lambda: open_file("a.ros", b"<roster>" * 101),
    "2 million XML elements": lambda: open_file("a.ros", b"<roster>" + b"<a/>" * 2_000_000),
    "XML entities": lambda: open_file("a.ros", b'<!DOCTYPE r [<!ENTITY a "aaaa">]><roster>&a;</roster>'),
    "a record over 16 MB": lambda: _archive(b"\x93\x01\xa1x\xc6\x01\x10\0\0" + bytes(0x1100000)),
    "a record that claims 4 GB": lambda: _archive(b"\x93\x01\xa1x\xc6\xff\xff\xff\xff"),
    "an archive nested a million deep": lambda: _archive(b"\x91" * 10**6),
    "receipts nested a million deep": lambda: read_receipts("r.json", b"[" * 10**6),
    "a million empty receipts": lambda: read_receipts("r.json", b"{}" * 10**6),
    "a log nested a million deep": lambda: check_seen_dice("log.json", b"[" * 10**6),
    "a body nested a million deep": lambda: read_body(b"[" * 10**6, Transmission, as_text=False),
}
