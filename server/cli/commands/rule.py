from argparse import Namespace
from typing import get_args

from domain.commands import Verdict
from server.cli import DONE
from server.cli.changes import changes_of, declare_changes
from server.cli.shared import ACCESS, location_of, read_text, show
from server.cli.usage import Usage
from server.games import refereeing
from server.wording import TEXT
from server.writing.rulings import rule


def declare(usage: Usage) -> None:
    usage.game()
    usage.option("verdict", TEXT("help.rule.verdict"), choices=get_args(Verdict))
    usage.option("--reason", TEXT("help.rule.reason"), required=True, metavar="TEXT")
    usage.option("--note", TEXT("help.rule.note"), default="")
    usage.number("--dispute", TEXT("help.rule.dispute"))
    usage.option("--orders", TEXT("help.rule.orders"), metavar="FILE")
    declare_changes(usage)
    usage.json()


def run(args: Namespace) -> int:
    changes, orders = changes_of(args), read_text(args.orders) if args.orders else ""
    with refereeing(location_of(args)) as referee:
        ruled = rule(
            referee,
            args.verdict,
            args.reason,
            changes=changes,
            orders=orders,
            dispute=args.dispute,
            note=args.note,
            access=ACCESS,
            lang=args.lang,
        )
    show(args, ruled.document, ruled)
    return DONE
