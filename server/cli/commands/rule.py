from argparse import Namespace
from typing import get_args

from domain.commands import Verdict
from server.cli import DONE
from server.cli.changes import changes_of, declare_changes
from server.cli.shared import ACCESS, location_of, read_text, show_result
from server.cli.usage import Usage
from server.games import refereeing
from server.writing.rulings import rule


def declare(usage: Usage) -> None:
    usage.game()
    usage.option(
        "verdict",
        "let it stand, make up for it now, or decide again from that cycle",
        "maintenir, compenser maintenant, ou rejouer depuis ce cycle",
        choices=get_args(Verdict),
    )
    usage.option("--reason", "the public reason", "le motif, qui est public", required=True, metavar="TEXT")
    usage.option(
        "--note",
        "a private note, kept out of the log",
        "une note privée, gardée hors du registre",
        default="",
    )
    usage.number("--dispute", "the dispute that this closes", "la contestation que cela clôt")
    usage.option(
        "--orders",
        "the organizer's orders that compensate (default: those that the changes suggest)",
        "les ordres de l'organisateur qui compensent (par défaut : ceux que suggèrent les changements)",
        metavar="FILE",
    )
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
    show_result(args, ruled)
    return DONE
