from argparse import Namespace
from pathlib import Path

from domain.language import Phrase
from domain.text import fold
from server.cli import DONE, REFUSED
from server.cli.console import complain, say, say_json
from server.cli.usage import Usage
from server.files import new_file, read_bytes
from server.registry import find_presenter
from server.scenarios import MAX_ATTACHMENT_BYTES

_WRITTEN = Phrase("Wrote {path}.", "Fichier écrit : {path}")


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
    usage.option(
        "--output",
        "write to this new file, in UTF-8; a shell's `>` may spoil accents",
        "écrire dans ce nouveau fichier, en UTF-8 ; le `>` d'un terminal peut abîmer les accents",
        type=Path,
        metavar="FILE",
    )
    usage.json()


def run(args: Namespace) -> int:
    presenter = find_presenter(fold(args.ruleset))
    files = {name: read_bytes(Path(name), MAX_ATTACHMENT_BYTES) for name in args.files}
    imported = presenter.import_files(files, args.pick, args.lang)
    if args.output:
        with new_file(args.output) as partial:
            partial.write_bytes(f"{imported.toml}\n".encode())
    if args.json:
        say_json(imported._asdict())
    else:
        say(_WRITTEN.say(args.lang, path=args.output) if args.output else imported.toml)
        for problem in imported.problems:
            complain(problem)
    return REFUSED if imported.problems else DONE
