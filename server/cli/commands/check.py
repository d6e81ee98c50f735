from argparse import Namespace

from replay.answers import answer, check
from server.cli.shared import location_of, read_text
from server.cli.transmissions import declare_transmission, handed_in, show_answer
from server.cli.usage import Usage
from server.stores import REAL_ENVIRONMENT, reading


def declare(usage: Usage) -> None:
    declare_transmission(usage)


def run(args: Namespace) -> int:
    text = read_text(args.file)
    with reading(location_of(args)) as history:
        now = REAL_ENVIRONMENT.now()
        checked = check(history, args.owner, text, now, handed_in=handed_in(args, history.game, now))
        return show_answer(args, answer(history, checked, args.lang))
