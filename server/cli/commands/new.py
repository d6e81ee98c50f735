from argparse import Namespace

from domain.language import Phrase
from replay.signing import fingerprint
from server.cli import DONE
from server.cli.console import say, say_json
from server.cli.shared import location_of
from server.cli.usage import Usage
from server.games import create_game
from server.scenarios import load_scenario
from server.stores import reading

_CREATED = Phrase(
    "Created {game}: {title} ({ruleset}).\nOwners: {owners}\nKey fingerprint: {fingerprint}",
    "{game} est créée : {title} ({ruleset}).\nPropriétaires : {owners}\nEmpreinte de la clé : {fingerprint}",
)


def declare(usage: Usage) -> None:
    usage.game()
    usage.option(
        "scenario",
        "a scenario's path, or the name of a bundled one",
        "un fichier TOML, ou le nom d'un scénario fourni",
        metavar="SCENARIO",
    )
    usage.option(
        "--seed",
        "make the dice repeatable; whoever guesses the seed can foresee them",
        "rendre les dés reproductibles ; qui devine la graine peut les prévoir",
        metavar="S",
    )
    usage.json()


def run(args: Namespace) -> int:
    create_game(location_of(args), load_scenario(args.scenario), args.seed)
    with reading(location_of(args)) as history:
        game = history.game
    owners = [owner.code for owner in game.owners]
    facts = {"title": game.title, "ruleset": game.ruleset, "fingerprint": fingerprint(game.public_key)}
    if args.json:
        say_json({"game": game.name, "owners": owners, **facts})
    else:
        say(_CREATED.say(args.lang, game=args.game, owners=", ".join(owners), **facts))
    return DONE
