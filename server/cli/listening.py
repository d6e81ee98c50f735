"""What `serve` and `demo` share: where they listen, and how they say so."""

import asyncio
import sys
from argparse import Namespace
from dataclasses import replace
from typing import NamedTuple

from server.cli.console import say
from server.cli.usage import Usage
from server.web.addresses import Address, addresses, base_for_cards, chosen, host_named, is_loopback
from server.web.game_server import GameServer
from server.web.settings import Settings
from server.wording import TEXT

DEFAULT_PORT = 8000


def declare_address(usage: Usage) -> None:
    usage.option("--host", TEXT("help.listening.host"), default="127.0.0.1", metavar="H")
    usage.option("--address", TEXT("help.listening.address"), default="", metavar="A")
    usage.number("--port", TEXT("help.listening.port", default_port=DEFAULT_PORT), most=65_535, metavar="P")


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
    notes = [TEXT.say("cli.listening.lost", args.lang, address=address) for address in sorted(reach.lost)]
    if len(reach.addresses) > 1:
        notes.append(
            TEXT.say("cli.listening.choose", args.lang, addresses=", ".join(map(str, reach.addresses)))
        )
    elif is_loopback(reach.base):
        notes.append(TEXT.say("cli.listening.local_only", args.lang))
    say("\n".join([*lines, *notes, TEXT.say("cli.listening.to_stop", args.lang)]))
    sys.stdout.flush()
