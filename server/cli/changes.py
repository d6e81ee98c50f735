"""The changes that `whatif` tries and `rule` applies."""

from argparse import Namespace

from domain.commands import Admit, Change, Drop, Replace, SetDie, Swap
from domain.language import UserError
from server.cli.shared import read_text
from server.cli.usage import Usage, faces_in, whole_number

_REPEATABLE = {"action": "append", "default": []}


def declare_changes(usage: Usage) -> None:
    usage.option(
        "--replace",
        "give a transmission another text",
        "donner un autre texte à une transmission",
        nargs=2,
        metavar=("RECEIPT", "FILE"),
        **_REPEATABLE,
    )
    usage.option(
        "--drop", "leave a transmission out", "retirer une transmission", metavar="RECEIPT", **_REPEATABLE
    )
    usage.option(
        "--admit",
        "take a late transmission as in time",
        "admettre une transmission arrivée en retard",
        metavar="RECEIPT",
        **_REPEATABLE,
    )
    usage.option(
        "--swap",
        "exchange the ranks of two transmissions",
        "échanger les rangs de deux transmissions",
        nargs=2,
        metavar="RECEIPT",
        **_REPEATABLE,
    )
    usage.option(
        "--set-die",
        "set a throw, named by its key or event id",
        "fixer un jet, désigné par sa clé ou son identifiant",
        nargs=2,
        metavar=("THROW", "2,4,5"),
        **_REPEATABLE,
    )


def changes_of(args: Namespace) -> list[Change]:
    if [file for _, file in args.replace].count("-") > 1:
        raise UserError(
            "standard input gives one text: put the others in files",
            "l'entrée standard ne donne qu'un texte : mettez les autres dans des fichiers",
        )
    return [
        *(Replace(whole_number(receipt), read_text(file)) for receipt, file in args.replace),
        *(Drop(whole_number(receipt)) for receipt in args.drop),
        *(Admit(whole_number(receipt)) for receipt in args.admit),
        *(Swap(whole_number(one), whole_number(other)) for one, other in args.swap),
        *(SetDie(throw, faces_in(faces)) for throw, faces in args.set_die),
    ]
