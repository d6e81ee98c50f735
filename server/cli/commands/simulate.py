from argparse import Namespace

from domain.language import Phrase
from projections.dry_run import DryRun
from server.cli import DONE
from server.cli.commands.advance import MAX_CYCLES
from server.cli.console import say_json, show_progress
from server.cli.shared import location_of, show
from server.cli.usage import Usage
from server.games import refereeing
from server.writing.bot_play import Bots

_PLAYING = Phrase("Playing", "Partie en cours")


def declare(usage: Usage) -> None:
    usage.game()
    usage.number(
        "--cycles",
        "how many to play, unless the game ends first (default: as many as the demo)",
        "combien en jouer, sauf fin de partie (par défaut : autant que la démonstration)",
        least=1,
        most=MAX_CYCLES,
    )
    usage.json()


def run(args: Namespace) -> int:
    with refereeing(location_of(args)) as referee:
        cycles = args.cycles or referee.history.presenter.demo_cycles
        dry_run = DryRun(referee.history)

        def after_cycle() -> None:
            dry_run.note_cycle()
            show_progress(_PLAYING.say(args.lang), cycles if referee.game.ended else dry_run.cycles, cycles)

        Bots(referee).play(cycles, after_cycle)
        if args.json:
            say_json(dry_run.json())
        else:
            show(args, dry_run.document(args.lang))
    return DONE
