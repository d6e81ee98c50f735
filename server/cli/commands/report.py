from argparse import Namespace

from projections.report import owner_report
from server.cli import DONE
from server.cli.shared import location_of, show
from server.cli.usage import Usage
from server.stores import reading
from server.wording import TEXT


def declare(usage: Usage) -> None:
    usage.game()
    usage.option("owner", TEXT("help.report.owner"), metavar="OWNER")
    usage.cycle()
    usage.json()


def run(args: Namespace) -> int:
    with reading(location_of(args)) as history:
        show(args, owner_report(history, args.owner, args.cycle, args.lang))
    return DONE
