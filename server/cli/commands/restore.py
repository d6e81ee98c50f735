from argparse import Namespace
from pathlib import Path

from server.cli.commands.backup import tell_copied
from server.cli.shared import location_of
from server.cli.usage import Usage
from server.stores.copying import restore_backup
from server.wording import TEXT


def declare(usage: Usage) -> None:
    usage.game()
    usage.option("file", TEXT("help.restore.file"), metavar="FILE")
    usage.json()


def run(args: Namespace) -> int:
    return tell_copied(args, args.game, restore_backup(Path(args.file), location_of(args)))
