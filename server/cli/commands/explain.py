from argparse import Namespace

from replay.explain import Question, explain
from replay.explain.to_parties import explain_to_parties
from server.cli import DONE
from server.cli.shared import location_of, show, view_of
from server.cli.usage import Usage
from server.stores import reading
from server.wording import TEXT


def declare(usage: Usage) -> None:
    usage.game()
    usage.option("--event", TEXT("help.explain.event"), metavar="ID")
    usage.option("--piece", TEXT("help.explain.piece"), metavar="CODE")
    usage.option("--place", TEXT("help.explain.place"))
    usage.number("--receipt", TEXT("help.explain.receipt"))
    usage.number("--line", TEXT("help.explain.line"))
    usage.option("--good", TEXT("help.explain.good"))
    usage.option("--owner", TEXT("help.explain.owner"))
    usage.number("--dispute", TEXT("help.explain.dispute"))
    usage.cycle()
    usage.viewer()
    usage.flag("--for-parties", TEXT("help.explain.for_parties"))
    usage.json()


def run(args: Namespace) -> int:
    question = Question(**{field: getattr(args, field) for field in Question._fields})
    with reading(location_of(args)) as history:
        answer = explain_to_parties if args.for_parties else explain
        show(args, answer(history, view_of(args, history), question))
    return DONE
