from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from domain.text import fold
from server.cli import DONE
from server.cli.listening import announce, declare_address, ports_to_try, reach_of, with_address
from server.cli.usage import Usage
from server.games import create_game
from server.registry import find_presenter, registered
from server.scenarios import bundled_path, load_file
from server.stores import Location
from server.web.demo import play_slowly
from server.web.game_server import GameServer
from server.web.links import link
from server.web.logs import start_logging
from server.web.process import run_server
from server.web.settings import Settings
from server.wording import TEXT

NAME = "demo"


def declare(usage: Usage) -> None:
    usage.option("--ruleset", TEXT("help.demo.ruleset"), metavar="R")
    declare_address(usage)
    usage.number("--pace", TEXT("help.demo.pace"), most=60_000, default=800)


def run(args: Namespace) -> int:
    presenter = find_presenter(fold(args.ruleset) if args.ruleset else next(iter(registered())))
    # The bots set the pace, not a calendar.
    scenario = load_file(bundled_path(presenter, presenter.scenarios[0]))._replace(calendar=None)

    async def play(game_server: GameServer) -> None:
        game, reach = game_server.games[NAME], await reach_of(game_server)
        token = game.cards.organizer_token
        lines = [
            TEXT.say("cli.demo.watch", args.lang, title=game.referee.game.title, link=link(reach.base, NAME)),
            TEXT.say("cli.demo.organize", args.lang, link=link(reach.base, NAME, "organizer", token)),
        ]
        announce(args, lines, reach)
        game_server.spawn(play_slowly(game, args.pace / 1000))

    start_logging(as_json=False)
    with TemporaryDirectory(prefix="wargame-demo-") as folder:
        create_game(Location(str(Path(folder) / f"{NAME}.db")), scenario)
        settings = with_address(Settings(folder=Path(folder), host=args.host), args)
        run_server(settings, ports_to_try(args), play)
    return DONE
