"""What `serve` and `demo` share: where they listen, and how they say so."""

import asyncio
import sys
from argparse import Namespace
from dataclasses import replace
from typing import NamedTuple

from domain.language import Phrase
from server.cli.console import say
from server.cli.usage import Usage
from server.web.addresses import Address, addresses, base_for_cards, chosen, host_named, is_loopback
from server.web.game_server import GameServer
from server.web.settings import Settings

DEFAULT_PORT = 8000

_LOCAL_ONLY = Phrase(
    "Only this machine can connect. For phones on the same network, add --host 0.0.0.0",
    "Seule cette machine peut se connecter. Pour les téléphones du même réseau, ajoutez --host 0.0.0.0",
)
_CHOOSE = Phrase(
    "This machine's addresses: {addresses}. Choose the cards' with --address, or on the organizer's page.",
    "Adresses de cette machine : {addresses}. Choisissez celle des cartes avec --address, "
    "ou sur la page de l'organisateur.",
)
_LOST = Phrase(
    "The server is not at {address}, the address chosen for the cards: those that bear it will not open.",
    "Le serveur n'est pas sur {address}, l'adresse choisie pour les cartes : "
    "celles qui la portent ne s'ouvriront pas.",
)
_TO_STOP = Phrase("Ctrl-C stops the server.", "Ctrl-C arrête le serveur.")


def declare_address(usage: Usage) -> None:
    usage.option(
        "--host",
        "the address to listen on; 0.0.0.0 opens to the local network (default: this machine alone)",
        "l'adresse d'écoute ; 0.0.0.0 ouvre au réseau local (par défaut : cette machine seule)",
        default="127.0.0.1",
        metavar="H",
    )
    usage.option(
        "--address",
        "which of this machine's addresses, or interfaces, the cards bear; it is remembered",
        "l'adresse, ou l'interface, de cette machine que portent les cartes ; ce choix est retenu",
        default="",
        metavar="A",
    )
    usage.number(
        "--port",
        f"0 takes any that is free (default: {DEFAULT_PORT}, or else any)",
        f"0 en prend un libre (par défaut : {DEFAULT_PORT}, sinon un autre)",
        most=65_535,
        metavar="P",
    )


def ports_to_try(args: Namespace) -> list[int]:
    return [DEFAULT_PORT, 0] if args.port is None else [args.port]


def with_address(settings: Settings, args: Namespace) -> Settings:
    return replace(settings, address=host_named(settings, args.address)) if args.address else settings


class Reach(NamedTuple):
    """Where the server is reached. `base` and `of_game` are what links begin with."""

    base: str
    of_game: dict[str, str]
    addresses: list[Address]
    lost: set[str]


async def reach_of(game_server: GameServer) -> Reach:
    settings, port, games = game_server.settings, game_server.port, list(game_server.games.values())

    def look() -> Reach:
        known = [] if settings.public_url else addresses(settings)
        choices = {game.name: chosen(game.store) for game in games}
        bases = {choice: base_for_cards(settings, "", port, choice) for choice in set(choices.values())}
        first = settings.address or next(filter(None, choices.values()), "")
        return Reach(
            base_for_cards(settings, "", port, first),
            {name: bases[choice] for name, choice in choices.items()},
            known,
            bases.keys() - {"", *(address.host for address in known)} if known else set(),
        )

    return await asyncio.to_thread(look)


def announce(args: Namespace, lines: list[str], reach: Reach) -> None:
    notes = [_LOST.say(args.lang, address=address) for address in sorted(reach.lost)]
    if len(reach.addresses) > 1:
        notes.append(_CHOOSE.say(args.lang, addresses=", ".join(map(str, reach.addresses))))
    elif is_loopback(reach.base):
        notes.append(_LOCAL_ONLY.say(args.lang))
    say("\n".join([*lines, *notes, _TO_STOP.say(args.lang)]))
    sys.stdout.flush()
