import asyncio
import re
import signal
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from domain.language import Phrase, UserError, capitalised
from replay.witness import FAILURES
from server.cli import DONE, REFUSED
from server.cli.console import say
from server.cli.usage import Usage
from server.witness_client import WitnessClient
from server.witness_file import WitnessFile
from server.wording import TEXT


def declare(usage: Usage) -> None:
    usage.option("url", TEXT("help.witness.url"), metavar="URL")
    usage.option("--token", TEXT("help.witness.token"), required=True, metavar="T")
    usage.option("--keep", TEXT("help.witness.keep"), type=Path, required=True, metavar="FILE")
    usage.option("--owner", TEXT("help.witness.owner"), default="", metavar="OWNER")


def run(args: Namespace) -> int:
    if not (args.token.isascii() and args.token.isprintable()) or not re.match("https?://", args.url):
        raise UserError(TEXT("witness.no_game_there", url=args.url))

    def tell(phrase: Phrase) -> None:
        say(capitalised(phrase.say(args.lang)))
        sys.stdout.flush()

    client = WitnessClient(args.url, args.token, args.owner, WitnessFile(args.keep), args.lang, tell)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        asyncio.run(client.run())
    return REFUSED if any(note.what in FAILURES for note in client.notes) else DONE
