from argparse import Namespace

from projections.dry_run import DryRun
from server.cli import DONE
from server.cli.commands.advance import MAX_CYCLES
from server.cli.console import show_progress
from server.cli.shared import location_of, show
from server.cli.usage import Usage
from server.games import refereeing
from server.wording import TEXT
from server.writing.bot_play import Bots


def declare(usage: Usage) -> None:
    usage.game()
    usage.number("--cycles", TEXT("help.simulate.cycles"), least=1, most=MAX_CYCLES)
    usage.json()


def run(args: Namespace) -> int:
    with refereeing(location_of(args)) as referee:
        cycles = args.cycles or referee.history.presenter.demo_cycles
        dry_run = DryRun(referee.history)

        def after_cycle() -> None:
            dry_run.note_cycle()
            played = cycles if referee.game.ended else dry_run.cycles
            show_progress(TEXT.say("cli.simulate.playing", args.lang), played, cycles)

        Bots(referee).play(cycles, after_cycle)
        show(args, dry_run.document(args.lang), dry_run.report())
    return DONE
