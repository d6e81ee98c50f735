import os
import re
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from domain.event import ORGANIZER
from domain.language import Phrase, UserError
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

_SERVING = Phrase("Serving at {address}", "Serveur ouvert sur {address}")
_BEHIND = Phrase(
    "The proxy reaches it at http://{host}:{port}", "Le relais le joint sur http://{host}:{port}"
)
_GAME = Phrase("{name}: watch at {link}", "{name} : à suivre sur {link}")
_ORGANIZE = Phrase("  organize (keep it secret): {link}", "  organiser (à garder secret) : {link}")
_HOST = Phrase(
    "To create and organize games (keep it secret): {link}",
    "Pour créer et organiser des parties (à garder secret) : {link}",
)
_PASSING_TOKEN = Phrase(
    "the host's link will change at the next start ({cause})",
    "le lien de l'hôte changera au prochain démarrage ({cause})",
)
_GAMES_LISTED = 20


def declare(usage: Usage) -> None:
    usage.game(nargs="*")
    declare_address(usage)
    usage.option(
        "--folder",
        "where games created in a browser are kept, and served from (default: games)",
        "où garder, et reprendre, les parties créées dans un navigateur (par défaut : games)",
        type=Path,
        default=Path("games"),
        metavar="FOLDER",
    )
    usage.option(
        "--backup",
        "copy each game to this existing folder after each cycle",
        "copier chaque partie dans ce dossier existant après chaque cycle",
        type=Path,
        metavar="FOLDER",
    )
    usage.option(
        "--public-url",
        "the address that people use, behind a proxy",
        "l'adresse que l'on utilise, derrière un relais",
        default="",
        metavar="URL",
    )
    usage.flag(
        "--log-json", "log each request as a line of JSON", "consigner chaque requête en une ligne de JSON"
    )


def run(args: Namespace) -> int:
    settings = Settings(
        games=[Location(game, args.store) for game in args.game],
        folder=args.folder,
        store=args.store,
        host=args.host,
        public_url=_public_url(args.public_url),
        backups=args.backup,
    )
    settings = with_address(settings, args)
    chosen_token = _chosen_host_token()
    settings = replace(settings, host_token=chosen_token or _lasting_token(settings))

    async def tell(game_server: GameServer) -> None:
        reach = await reach_of(game_server)
        base, lang = reach.base, args.lang
        lines = [_SERVING.say(lang, address=base)]
        if settings.public_url:
            lines.append(_BEHIND.say(lang, host=settings.host, port=game_server.port))
        # A service is given its token, and its output goes to a log, where no token belongs.
        for name, game in list(game_server.games.items())[:_GAMES_LISTED]:
            its_base = reach.of_game.get(name, base)
            lines.append(_GAME.say(lang, name=name, link=link(its_base, name)))
            if not chosen_token:
                token = game.cards.token_of(game.cards.standard[ORGANIZER])
                lines.append(_ORGANIZE.say(lang, link=link(its_base, name, "organizer", token)))
        if not chosen_token:
            lines.append(_HOST.say(lang, link=f"{base}/#token={settings.host_token}"))
        announce(args, lines, reach)

    start_logging(args.log_json)
    run_server(settings, ports_to_try(args), tell)
    return DONE


def _public_url(typed: str) -> str:
    url = typed.strip().rstrip("/")
    if url and not re.fullmatch(r"https?://([\w.-]+|\[[0-9a-f:]+])(:\d+)?", url, re.IGNORECASE):
        raise UserError(
            "--public-url takes an address with no path, such as https://games.example.org",
            "--public-url attend une adresse sans chemin, comme https://parties.example.org",
        )
    return url


def _lasting_token(settings: Settings) -> str:
    try:
        return lasting_host_token(settings.folder)
    except UserError as error:
        WARN.get()(_PASSING_TOKEN.filled(cause=error.phrase))
        return settings.host_token


def _chosen_host_token() -> str:
    token = os.environ.get("WARGAME_HOST_TOKEN", "")
    if token and not re.fullmatch(r"[A-Za-z0-9_-]{20,200}", token):
        raise UserError(
            "WARGAME_HOST_TOKEN takes 20 to 200 letters, digits or dashes",
            "WARGAME_HOST_TOKEN attend de 20 à 200 lettres, chiffres ou tirets",
        )
    return token
