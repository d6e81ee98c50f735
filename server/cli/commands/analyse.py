from argparse import Namespace

from projections.analysis import analyse
from projections.analysis.pieces import piece_document, piece_history
from projections.analysis.summary import analysis_document
from server.cli import DONE
from server.cli.console import say_json
from server.cli.shared import location_of, show, view_of
from server.cli.usage import Usage
from server.stores import reading
from server.wording import TEXT


def declare(usage: Usage) -> None:
    usage.game()
    usage.option("--piece", TEXT("help.analyse.piece"), metavar="CODE")
    usage.viewer()
    usage.json()


def run(args: Namespace) -> int:
    with reading(location_of(args)) as history:
        view = view_of(args, history)
        if args.json:
            say_json(analyse(view) if args.piece is None else piece_history(view, args.piece))
        elif args.piece is None:
            show(args, analysis_document(view, analyse(view)))
        else:
            show(args, piece_document(view, piece_history(view, args.piece)))
    return DONE
