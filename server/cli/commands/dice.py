from argparse import Namespace
from pathlib import Path

from msgspec import Struct

from replay.seen_dice import check_seen_dice
from server.cli import DONE, REFUSED
from server.cli.shared import tell
from server.cli.usage import Usage
from server.files import read_bytes
from server.wording import TEXT

MAX_LOG_BYTES = 200_000_000


class DiceReport(Struct):
    ok: bool
    verified: int
    pending: int
    table: int
    faults: list[str]


def declare(usage: Usage) -> None:
    usage.option("file", TEXT("help.dice.file"), metavar="FILE")
    usage.json()


def run(args: Namespace) -> int:
    checked = check_seen_dice(args.file, read_bytes(Path(args.file), MAX_LOG_BYTES))
    faults = [fault.say(args.lang) for fault in checked.faults]
    counts = TEXT("cli.dice.counts", **checked._asdict() | {"faults": len(faults)})
    report = DiceReport(not faults, checked.verified, checked.pending, checked.table, faults)
    tell(args, report, *checked.faults, counts)
    return REFUSED if faults else DONE
