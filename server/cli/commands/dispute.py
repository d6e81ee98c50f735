from argparse import Namespace

from msgspec import Struct
from msgspec.structs import asdict

from domain.language import UserError
from projections.document import Document, Item, Items
from projections.narration import VERDICTS, sender_word
from replay.disputes import ShownDispute, disputes_known
from server.cli import DONE
from server.cli.shared import location_of, show, tell, view_of
from server.cli.usage import Usage
from server.games import refereeing
from server.stores import reading
from server.wording import TEXT
from server.writing.outcomes import Filed
from server.writing.rulings import file_dispute


class Disputes(Struct):
    disputes: list[ShownDispute]


def declare(usage: Usage) -> None:
    usage.game()
    usage.option("owner", TEXT("help.dispute.owner"), metavar="OWNER", nargs="?")
    usage.option("text", TEXT("help.dispute.text"), metavar="TEXT", nargs="?")
    usage.option("--event", TEXT("help.dispute.event"), metavar="ID", default="")
    usage.viewer()
    usage.json()


def run(args: Namespace) -> int:
    return _list(args) if args.owner is None else _file(args)


def _file(args: Namespace) -> int:
    if args.text is None:
        raise UserError(TEXT("cli.dispute.no_complaint"))
    with refereeing(location_of(args)) as referee:
        number = file_dispute(referee, args.owner, args.text, args.event)
    tell(args, Filed(number), TEXT("cli.dispute.filed", number=number))
    return DONE


def _list(args: Namespace) -> int:
    with reading(location_of(args)) as history:
        disputes = disputes_known(view_of(args, history))
    items = [item for dispute in disputes for item in _items(args, dispute)]
    title = TEXT.say("cli.dispute.count", args.lang, count=len(disputes))
    show(args, Document(title, [Items(items)]), Disputes(disputes))
    return DONE


def _items(args: Namespace, dispute: ShownDispute) -> list[Item]:
    owner, outcome = sender_word(dispute.owner, args.lang), TEXT("cli.dispute.open")
    complaint = TEXT.say(
        "cli.dispute.dispute", args.lang, number=dispute.number, owner=owner, text=dispute.text
    )
    if ruling := dispute.ruling:
        outcome = TEXT("cli.dispute.ruled", **asdict(ruling) | {"verdict": VERDICTS[ruling.verdict]})
    return [Item(complaint, dispute.event or ""), Item(outcome.say(args.lang), depth=1)]
