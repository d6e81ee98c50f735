from argparse import Namespace
from pathlib import Path

from domain.text import fold
from server.cli import DONE, REFUSED
from server.cli.console import complain, say, say_json
from server.cli.usage import Usage
from server.files import read_bytes
from server.registry import find_presenter
from server.scenarios import MAX_ATTACHMENT_BYTES


def declare(usage: Usage) -> None:
    usage.option("ruleset", "the ruleset that reads them", "le jeu de règles qui les lit", metavar="RULESET")
    usage.option(
        "files", "army lists or catalogues", "listes d'armée ou catalogues", metavar="FILE", nargs="+"
    )
    usage.option(
        "--pick",
        "take only this entry; may be repeated",
        "ne prendre que cette entrée ; peut être répété",
        action="append",
        default=[],
        metavar="NAME",
    )
    usage.json()


def run(args: Namespace) -> int:
    presenter = find_presenter(fold(args.ruleset))
    files = {name: read_bytes(Path(name), MAX_ATTACHMENT_BYTES) for name in args.files}
    imported = presenter.import_files(files, args.pick, args.lang)
    if args.json:
        say_json(imported._asdict())
    else:
        say(imported.toml)
        for problem in imported.problems:
            complain(problem)
    return REFUSED if imported.problems else DONE
