from argparse import Namespace

from projections.analysis import analysis_json
from projections.analysis.pieces import piece_document, piece_json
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
        result = analysis_json(view) if args.piece is None else piece_json(view, args.piece)
        if args.json:
            say_json(result)
        else:
            show(args, (analysis_document if args.piece is None else piece_document)(view, result))
    return DONE
