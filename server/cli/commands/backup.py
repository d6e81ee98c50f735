from argparse import Namespace

from domain.language import Phrase
from server.cli import DONE
from server.cli.console import say, say_json
from server.cli.shared import location_of
from server.cli.usage import Usage
from server.stores import Location
from server.stores.copying import copy_game

_COPIED = Phrase(
    "{target} holds {events} events, with the game's secrets and access cards: keep it from the players.",
    "{target} contient {events} événements, avec les secrets et les cartes : à garder loin des joueurs.",
)


def declare(usage: Usage) -> None:
    usage.game()
    usage.option("file", "the new SQLite file", "le nouveau fichier SQLite", metavar="FILE")
    usage.json()


def run(args: Namespace) -> int:
    return copy_and_tell(args, location_of(args), Location(args.file))


def copy_and_tell(args: Namespace, source: Location, target: Location) -> int:
    events = copy_game(source, target)
    if args.json:
        say_json({"game": target.game, "events": events})
    else:
        say(_COPIED.say(args.lang, target=target.game, events=events))
    return DONE
