from argparse import Namespace

from domain.text import fold
from projections.rulebook import house_rules, rules_found, rules_json, rules_listed, rulesets_listed
from server.cli import DONE
from server.cli.console import say_json
from server.cli.shared import location_of, show
from server.cli.usage import Usage
from server.registry import find_presenter, registered
from server.stores import reading


def declare(usage: Usage) -> None:
    usage.option(
        "words",
        "a rule's id, a ruleset, or words to look for",
        "un numéro de règle, un jeu, ou des mots à chercher",
        metavar="ID",
        nargs="*",
    )
    usage.option("--ruleset", "look in this ruleset only", "ne chercher que dans ce jeu", metavar="R")
    usage.option(
        "--game",
        "print this game's house rules",
        "afficher les règles maison de cette partie",
        metavar="GAME",
    )
    usage.store()
    usage.json()


def run(args: Namespace) -> int:
    query, names = " ".join(args.words), list(registered())
    if args.game:
        with reading(location_of(args)) as history:
            if not query:
                show(args, house_rules(history, args.lang))
                return DONE
            names = [history.game.ruleset]
    elif args.ruleset:
        names = [fold(args.ruleset)]
    elif fold(query) in names:
        names, query = [fold(query)], ""
    presenters = [find_presenter(name) for name in names]
    found = rules_found(presenters, query)
    if args.json:
        say_json(rules_json(found, args.lang))
    elif query or len(presenters) == 1:
        show(args, rules_listed(found, args.lang))
    else:
        show(args, rulesets_listed(presenters, args.lang))
    return DONE
