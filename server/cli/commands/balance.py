from argparse import Namespace

from domain.language import Phrase
from projections.analysis.balance import balance_document, balance_json
from server.balance import play_seeds
from server.cli import DONE
from server.cli.commands.advance import MAX_CYCLES
from server.cli.console import say_json, show_progress
from server.cli.shared import show
from server.cli.usage import Usage
from server.registry import find_presenter
from server.scenarios import load_scenario

MAX_SEEDS = 10_000
_GAMES = Phrase("Games", "Parties")


def declare(usage: Usage) -> None:
    usage.option(
        "scenario",
        "a scenario's path, or the name of a bundled one",
        "un fichier TOML, ou le nom d'un scénario fourni",
        metavar="SCENARIO",
    )
    usage.number(
        "--seeds",
        "how many games to play, with seeds 1 to N (default: 20)",
        "combien de parties jouer, avec les graines 1 à N (par défaut : 20)",
        least=1,
        most=MAX_SEEDS,
        default=20,
    )
    usage.number(
        "--cycles",
        "how many to play in each, unless it ends first (default: as many as the demo)",
        "combien en jouer par partie, sauf fin anticipée (par défaut : autant que la démonstration)",
        least=1,
        most=MAX_CYCLES,
    )
    usage.json()


def run(args: Namespace) -> int:
    scenario = load_scenario(args.scenario)
    presenter = find_presenter(scenario.ruleset.name)
    outcomes = play_seeds(
        scenario,
        args.seeds,
        args.cycles or presenter.demo_cycles,
        lambda done: show_progress(_GAMES.say(args.lang), done, args.seeds),
    )
    balance = balance_json(scenario.tables["name"], outcomes)
    if args.json:
        say_json(balance)
    else:
        show(args, balance_document(balance, presenter.score_word, args.lang))
    return DONE
