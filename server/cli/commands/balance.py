from argparse import Namespace

from projections.analysis.balance import balance_document, balance_of
from server.balance import play_seeds
from server.cli import DONE
from server.cli.commands.advance import MAX_CYCLES
from server.cli.console import show_progress
from server.cli.shared import show
from server.cli.usage import Usage
from server.registry import find_presenter
from server.scenarios import load_scenario
from server.wording import TEXT

MAX_SEEDS = 10_000


def declare(usage: Usage) -> None:
    usage.option("scenario", TEXT("help.balance.scenario"), metavar="SCENARIO")
    usage.number("--seeds", TEXT("help.balance.seeds"), least=1, most=MAX_SEEDS, default=20)
    usage.number("--cycles", TEXT("help.balance.cycles"), least=1, most=MAX_CYCLES)
    usage.json()


def run(args: Namespace) -> int:
    scenario = load_scenario(args.scenario)
    presenter = find_presenter(scenario.ruleset.name)
    outcomes = play_seeds(
        scenario,
        args.seeds,
        args.cycles or presenter.demo_cycles,
        lambda done: show_progress(TEXT.say("cli.balance.games", args.lang), done, args.seeds),
    )
    balance = balance_of(scenario.tables["name"], outcomes)
    show(args, balance_document(balance, presenter.score_word, args.lang), balance)
    return DONE
