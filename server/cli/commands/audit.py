from argparse import Namespace
from contextlib import closing
from pathlib import Path

from replay.audit import audit
from replay.audit_report import audit_document, audit_report
from replay.evidence import read_evidence
from replay.signing import MAX_RECEIPT_FILE_BYTES
from server.cli import DONE, REFUSED
from server.cli.shared import location_of, show
from server.cli.usage import Usage
from server.files import read_bytes
from server.registry import find_presenter
from server.stores import open_log
from server.wording import TEXT


def declare(usage: Usage) -> None:
    usage.game()
    usage.option("--receipt", TEXT("help.audit.receipt"), action="append", default=[], metavar="FILE")
    usage.json()


def run(args: Namespace) -> int:
    files = [read_evidence(name, read_bytes(Path(name), MAX_RECEIPT_FILE_BYTES)) for name in args.receipt]
    with closing(open_log(location_of(args))) as log:
        result = audit(log, find_presenter, files=files)
    show(args, audit_document(result, args.lang), audit_report(result, args.lang))
    return DONE if result.ok else REFUSED
