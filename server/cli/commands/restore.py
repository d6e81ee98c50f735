from argparse import Namespace

from server.cli.commands.backup import copy_and_tell
from server.cli.shared import location_of
from server.cli.usage import Usage
from server.stores import Location


def declare(usage: Usage) -> None:
    usage.game()
    usage.option(
        "file", "a backup, or any game's file", "une sauvegarde, ou tout fichier de partie", metavar="FILE"
    )
    usage.json()


def run(args: Namespace) -> int:
    return copy_and_tell(args, Location(args.file), location_of(args))
