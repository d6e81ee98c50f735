"""What `serve` and `demo` share: where they listen, and how they say so."""

import asyncio
import sys
from argparse import Namespace

from domain.language import Phrase
from server.cli.console import say
from server.cli.usage import Usage
from server.web.game_server import GameServer
from server.web.links import bases, is_loopback

DEFAULT_PORT = 8000

_LOCAL_ONLY = Phrase(
    "Only this machine can connect. For phones on the same network, add --host 0.0.0.0",
    "Seule cette machine peut se connecter. Pour les téléphones du même réseau, ajoutez --host 0.0.0.0",
)
_ALSO = Phrase("Also at: {others}", "Autres adresses : {others}")
_TO_STOP = Phrase("Ctrl-C stops the server.", "Ctrl-C arrête le serveur.")


def declare_address(usage: Usage) -> None:
    usage.option(
        "--host",
        "the address to listen on; 0.0.0.0 opens to the local network (default: this machine alone)",
        "l'adresse d'écoute ; 0.0.0.0 ouvre au réseau local (par défaut : cette machine seule)",
        default="127.0.0.1",
        metavar="H",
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


async def addresses_of(game_server: GameServer) -> list[str]:
    return await asyncio.to_thread(bases, game_server.settings, game_server.port)


def announce(args: Namespace, lines: list[str], addresses: list[str]) -> None:
    if is_loopback(addresses[0]):
        lines = [*lines, _LOCAL_ONLY.say(args.lang)]
    if others := ", ".join(addresses[1:]):
        lines = [*lines, _ALSO.say(args.lang, others=others)]
    say("\n".join([*lines, _TO_STOP.say(args.lang)]))
    sys.stdout.flush()
