from argparse import Namespace
from pathlib import Path

from domain.language import Phrase
from server.cli import DONE
from server.cli.console import say, say_json
from server.cli.shared import location_of
from server.cli.usage import Usage
from server.stores.copying import take_backup

_COPIED = Phrase(
    "{target} holds {events} events, with the game's secrets and access cards: keep it from the players.",
    "{target} contient {events} événements, avec les secrets et les cartes : à garder loin des joueurs.",
)


def declare(usage: Usage) -> None:
    usage.game()
    usage.option("file", "the new SQLite file", "le nouveau fichier SQLite", metavar="FILE")
    usage.json()


def run(args: Namespace) -> int:
    return tell_copied(args, args.file, take_backup(location_of(args), Path(args.file)))


def tell_copied(args: Namespace, target: str, events: int) -> int:
    if args.json:
        say_json({"game": target, "events": events})
    else:
        say(_COPIED.say(args.lang, target=target, events=events))
    return DONE
