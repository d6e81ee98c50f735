from argparse import Namespace

from projections.game_view import viewer_named
from replay.whatif import what_if
from server.cli import DONE
from server.cli.changes import changes_of, declare_changes
from server.cli.shared import location_of, show
from server.cli.usage import Usage
from server.stores import reading


def declare(usage: Usage) -> None:
    usage.game()
    declare_changes(usage)
    usage.viewer()
    usage.json()


def run(args: Namespace) -> int:
    changes = changes_of(args)
    with reading(location_of(args)) as history:
        outcome = what_if(history, changes, viewer_named(history.game, args.viewer), args.lang)
        show(args, outcome.document, outcome)
    return DONE
