from argparse import Namespace
from pathlib import Path

from domain.language import Phrase
from projections.game_view import viewer_named
from server.cli import DONE
from server.cli.console import say, say_json
from server.cli.shared import location_of
from server.cli.usage import Usage
from server.export import FORMATS, export
from server.stores import reading

_WRITTEN = Phrase("Wrote {path}.", "Export écrit : {path}")
_OPEN = Phrase("Open {page} in a browser.", "Ouvrez {page} dans un navigateur.")
_SECRET = Phrase(
    "The game has not ended, and this holds every owner's secrets: keep it from the players.",
    "La partie n'est pas finie, et cet export contient les secrets de tous : à garder loin des joueurs.",
)


def declare(usage: Usage) -> None:
    usage.game()
    usage.option(
        "path",
        "a new folder; for sqlite and archive, a new file",
        "un nouveau dossier ; pour sqlite et archive, un nouveau fichier",
        metavar="PATH",
    )
    usage.option(
        "--format",
        "tables, the archive that `audit` verifies, or a site that needs no server (default: csv)",
        "des tables, l'archive que vérifie `audit`, ou un site sans serveur (par défaut : csv)",
        choices=FORMATS,
        type=str.lower,
        default="csv",
    )
    usage.viewer()
    usage.json()


def run(args: Namespace) -> int:
    path = Path(args.path)
    with reading(location_of(args)) as history:
        viewer = viewer_named(history.game, args.viewer)
        export(history, viewer, args.lang, args.format, path)
        holds_secrets = viewer.sees_all and not history.game.ended
    if args.json:
        say_json({"path": str(path), "format": args.format, "holds_secrets": holds_secrets})
        return DONE
    say(_WRITTEN.say(args.lang, path=path))
    if args.format == "site":
        say(_OPEN.say(args.lang, page=path / "index.html"))
    if holds_secrets:
        say(_SECRET.say(args.lang))
    return DONE
