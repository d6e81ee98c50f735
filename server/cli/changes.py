"""The changes that `whatif` tries and `rule` applies."""

from argparse import Namespace

from domain.commands import Admit, Change, Drop, Reinstate, Replace, SetDie, Swap
from domain.language import UserError
from server.cli.shared import read_text
from server.cli.usage import Usage, faces_in, whole_number
from server.wording import TEXT

_REPEATABLE = {"action": "append", "default": []}


def declare_changes(usage: Usage) -> None:
    usage.option(
        "--replace", TEXT("help.changes.replace"), nargs=2, metavar=("RECEIPT", "FILE"), **_REPEATABLE
    )
    usage.option("--drop", TEXT("help.changes.drop"), metavar="RECEIPT", **_REPEATABLE)
    usage.option("--reinstate", TEXT("help.changes.reinstate"), metavar="RECEIPT", **_REPEATABLE)
    usage.option("--admit", TEXT("help.changes.admit"), metavar="RECEIPT", **_REPEATABLE)
    usage.option("--swap", TEXT("help.changes.swap"), nargs=2, metavar="RECEIPT", **_REPEATABLE)
    usage.option(
        "--set-die", TEXT("help.changes.set_die"), nargs=2, metavar=("THROW", "2,4,5"), **_REPEATABLE
    )


def changes_of(args: Namespace) -> list[Change]:
    if [file for _, file in args.replace].count("-") > 1:
        raise UserError(TEXT("cli.one_standard_input"))
    return [
        *(Replace(whole_number(receipt), read_text(file)) for receipt, file in args.replace),
        *(Drop(whole_number(receipt)) for receipt in args.drop),
        *(Reinstate(whole_number(receipt)) for receipt in args.reinstate),
        *(Admit(whole_number(receipt)) for receipt in args.admit),
        *(Swap(whole_number(one), whole_number(other)) for one, other in args.swap),
        *(SetDie(throw, faces_in(faces)) for throw, faces in args.set_die),
    ]
