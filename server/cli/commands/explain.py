from argparse import Namespace

from replay.explain import Question, explain
from server.cli import DONE
from server.cli.shared import location_of, show, view_of
from server.cli.usage import Usage
from server.stores import reading


def declare(usage: Usage) -> None:
    usage.game()
    usage.option(
        "--event", "an event's id, from `log`", "l'identifiant d'un événement, donné par `log`", metavar="ID"
    )
    usage.option("--piece", "a piece's code or name", "le code ou le nom d'une pièce", metavar="CODE")
    usage.option("--place", "a place, as the board writes it", "un lieu, tel que l'écrit le plateau")
    usage.number("--receipt", "a transmission's number", "le numéro d'une transmission")
    usage.number("--line", "one line of that transmission", "une ligne de cette transmission")
    usage.option("--good", "a good, in either language", "un bien, dans l'une des deux langues")
    usage.option("--owner", "whose good", "le propriétaire de ce bien")
    usage.cycle()
    usage.viewer()
    usage.json()


def run(args: Namespace) -> int:
    question = Question(**{field: getattr(args, field) for field in Question._fields})
    with reading(location_of(args)) as history:
        show(args, explain(history, view_of(args, history), question))
    return DONE
