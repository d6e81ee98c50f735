from argparse import Namespace
from pathlib import Path

from msgspec import Struct

from server.cli import DONE
from server.cli.shared import location_of, tell
from server.cli.usage import Usage
from server.stores.copying import take_backup
from server.wording import TEXT


class Copied(Struct):
    game: str
    events: int


def declare(usage: Usage) -> None:
    usage.game()
    usage.option("file", TEXT("help.backup.file"), metavar="FILE")
    usage.json()


def run(args: Namespace) -> int:
    return tell_copied(args, args.file, take_backup(location_of(args), Path(args.file)))


def tell_copied(args: Namespace, target: str, events: int) -> int:
    tell(args, Copied(target, events), TEXT("cli.backup.copied", target=target, events=events))
    return DONE
