from argparse import Namespace

from domain.language import Phrase, UserError
from projections.document import Document, Item, Items
from projections.narration import VERDICTS, sender_word
from projections.presenter import Json
from replay.disputes import disputes_json
from server.cli import DONE
from server.cli.console import say, say_json
from server.cli.shared import location_of, show, view_of
from server.cli.usage import Usage
from server.games import refereeing
from server.stores import reading
from server.writing.rulings import file_dispute

_FILED = Phrase("Dispute {number} is filed.", "La contestation {number} est déposée.")
_COUNT = Phrase("Disputes: {count}", "Contestations : {count}")
_DISPUTE = Phrase("{number}. {owner}: {text}", "{number}. {owner} : {text}")
_OPEN = Phrase("Open.", "Ouverte.")
_RULED = Phrase("Ruling {number}, {verdict}: {reason}", "Décision {number}, {verdict} : {reason}")


def declare(usage: Usage) -> None:
    usage.game()
    usage.option(
        "owner",
        "who files it; leave out to list",
        "qui la dépose ; omettre pour lister",
        metavar="OWNER",
        nargs="?",
    )
    usage.option("text", "the complaint", "la réclamation", metavar="TEXT", nargs="?")
    usage.option("--event", "the event disputed", "l'événement contesté", metavar="ID", default="")
    usage.viewer()
    usage.json()


def run(args: Namespace) -> int:
    return _list(args) if args.owner is None else _file(args)


def _file(args: Namespace) -> int:
    if args.text is None:
        raise UserError("add the complaint, in quotes", "ajoutez la réclamation, entre guillemets")
    with refereeing(location_of(args)) as referee:
        number = file_dispute(referee, args.owner, args.text, args.event)
    if args.json:
        say_json({"number": number})
    else:
        say(_FILED.say(args.lang, number=number))
    return DONE


def _list(args: Namespace) -> int:
    with reading(location_of(args)) as history:
        disputes = disputes_json(view_of(args, history))
    if args.json:
        say_json({"disputes": disputes})
    else:
        items = [item for dispute in disputes for item in _items(args, dispute)]
        show(args, Document(_COUNT.say(args.lang, count=len(disputes)), [Items(items)]))
    return DONE


def _items(args: Namespace, dispute: Json) -> list[Item]:
    ruling = dispute["ruling"]
    outcome = _RULED.filled(**ruling | {"verdict": VERDICTS[ruling["verdict"]]}) if ruling else _OPEN
    owner = sender_word(dispute["owner"], args.lang)
    return [
        Item(_DISPUTE.say(args.lang, **dispute | {"owner": owner}), dispute["event"] or ""),
        Item(outcome.say(args.lang), depth=1),
    ]
