from argparse import Namespace
from collections.abc import Iterable

from domain.event import Entry
from projections.provenance import with_provenance
from server.cli import DONE
from server.cli.console import say, say_json
from server.cli.shared import location_of, view_of
from server.cli.usage import Usage
from server.stores import reading
from server.wording import TEXT


def declare(usage: Usage) -> None:
    usage.game()
    usage.cycle()
    usage.viewer()
    usage.flag("--brief", TEXT("help.log.brief"))
    usage.flag("--all-branches", TEXT("help.log.all_branches"))
    usage.json()


def run(args: Namespace) -> int:
    with reading(location_of(args)) as history:
        entries: Iterable[Entry]
        if args.all_branches:
            entries = filter(lambda entry: args.cycle in (None, entry.cycle), history.all_entries())
        else:
            entries = history.entries() if args.cycle is None else history.entries_of(args.cycle)
        for event in view_of(args, history).events(entries):
            if args.brief and event["minor"]:
                continue
            if args.json:
                say_json(event)
            else:
                rule = f" ({event['rule']})" if event["rule"] else ""
                message = with_provenance(event["message"], event.get("provenance", ""), args.lang)
                message = " ".join(message.split())
                replaced = "~ " if event.get("replaced") else ""
                say(f"{event['cycle']:>3} {event['id']} {replaced}{message}{rule}")
    return DONE
