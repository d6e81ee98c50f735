import os
import re
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from domain.language import UserError
from server.cli import DONE
from server.cli.listening import announce, declare_address, ports_to_try, reach_of, with_address
from server.cli.usage import Usage
from server.files import WARN
from server.host_token import lasting_host_token
from server.stores import Location
from server.web.game_server import GameServer
from server.web.links import link
from server.web.logs import start_logging
from server.web.process import run_server
from server.web.settings import Settings
from server.wording import TEXT
from server.writing.witnesses import WITNESS_SECONDS

_GAMES_LISTED = 20
_MOST_WITNESS_SECONDS = 30


def declare(usage: Usage) -> None:
    usage.game(nargs="*")
    declare_address(usage)
    usage.option("--folder", TEXT("help.serve.folder"), type=Path, default=Path("games"), metavar="FOLDER")
    usage.option("--backup", TEXT("help.serve.backup"), type=Path, metavar="FOLDER")
    usage.option("--public-url", TEXT("help.serve.public_url"), default="", metavar="URL")
    usage.option(
        "--witness-seconds",
        TEXT("help.serve.witness_seconds"),
        type=float,
        default=WITNESS_SECONDS,
        metavar="S",
    )
    usage.flag("--log-json", TEXT("help.serve.log_json"))


def run(args: Namespace) -> int:
    if not 0 < args.witness_seconds <= _MOST_WITNESS_SECONDS:
        raise UserError(TEXT("cli.serve.bad_witness_seconds", most=_MOST_WITNESS_SECONDS))
    settings = Settings(
        games=[Location(game, args.store) for game in args.game],
        folder=args.folder,
        store=args.store,
        host=args.host,
        public_url=_public_url(args.public_url),
        backups=args.backup,
        witness_seconds=args.witness_seconds,
    )
    settings = with_address(settings, args)
    chosen_token = _chosen_host_token()
    settings = replace(settings, host_token=chosen_token or _lasting_token(settings))

    async def tell(game_server: GameServer) -> None:
        reach = await reach_of(game_server)
        base, lang = reach.base, args.lang
        lines = [TEXT.say("cli.serve.serving", lang, address=base)]
        if settings.public_url:
            lines.append(TEXT.say("cli.serve.behind", lang, host=settings.host, port=game_server.port))
        # A service is given its token, and its output goes to a log, where no token belongs.
        for name, game in list(game_server.games.items())[:_GAMES_LISTED]:
            its_base = reach.of_game.get(name, base)
            lines.append(TEXT.say("cli.serve.game", lang, name=name, link=link(its_base, name)))
            if not chosen_token:
                token = game.cards.organizer_token
                lines.append(
                    TEXT.say("cli.serve.organize", lang, link=link(its_base, name, "organizer", token))
                )
        if not chosen_token:
            lines.append(TEXT.say("cli.serve.host", lang, link=f"{base}/#token={settings.host_token}"))
        announce(args, lines, reach)

    start_logging(args.log_json)
    run_server(settings, ports_to_try(args), tell)
    return DONE


def _public_url(typed: str) -> str:
    url = typed.strip().rstrip("/")
    if url and not re.fullmatch(r"https?://([\w.-]+|\[[0-9a-f:]+])(:\d+)?", url, re.IGNORECASE):
        raise UserError(TEXT("cli.serve.bad_public_url"))
    return url


def _lasting_token(settings: Settings) -> str:
    try:
        return lasting_host_token(settings.folder)
    except UserError as error:
        WARN.get()(TEXT("cli.serve.passing_token", cause=error.phrase))
        return settings.host_token


def _chosen_host_token() -> str:
    token = os.environ.get("WARGAME_HOST_TOKEN", "")
    if token and not re.fullmatch(r"[A-Za-z0-9_-]{20,200}", token):
        raise UserError(TEXT("cli.serve.bad_host_token"))
    return token
