from argparse import Namespace
from pathlib import Path

from msgspec import Struct

from server.cli import DONE
from server.cli.shared import tell
from server.cli.usage import Usage
from server.export.verifier import verifier_html
from server.files import new_file
from server.wording import TEXT


class Written(Struct):
    path: str


def declare(usage: Usage) -> None:
    usage.option("path", TEXT("help.verifier.path"), metavar="PATH")
    usage.json()


def run(args: Namespace) -> int:
    path = Path(args.path)
    with new_file(path) as file:
        file.write_text(verifier_html(), encoding="utf-8")
    tell(args, Written(str(path)), TEXT("cli.export.written", path=path), TEXT("cli.export.open", page=path))
    return DONE
