from argparse import Namespace

from domain.language import Phrase
from projections.document import Block, Document, Heading, Item, Items, Verbatim
from projections.game_view import GameView
from projections.narration import sender_word
from projections.presenter import Json
from replay.steps import games_around, steps_json, steps_of
from server.cli import DONE
from server.cli.commands.board import board_text
from server.cli.console import say_json
from server.cli.shared import location_of, show, view_of
from server.cli.usage import Usage
from server.stores import reading

_TITLE = Phrase("{title}: {cycle} {number}, step by step", "{title} : {cycle} {number}, étape par étape")
_STEP = Phrase("Step {number}", "Étape {number}")
_ORDER = Phrase(
    ": {sender}, receipt {receipt}, line {line}: {text}", " : {sender}, reçu {receipt}, ligne {line} : {text}"
)
_SIDES = (Phrase("Before", "Avant"), Phrase("After", "Après"))


def declare(usage: Usage) -> None:
    usage.game()
    usage.cycle()
    usage.number(
        "--step", "one step, with the board before and after", "une étape, avec le plateau avant et après"
    )
    usage.viewer()
    usage.json()


def run(args: Namespace) -> int:
    with reading(location_of(args)) as history:
        view = view_of(args, history)
        cycle = history.game.closed or history.game.cycle if args.cycle is None else args.cycle
        replayed = steps_json(view, cycle, args.step)
        if args.json:
            say_json(replayed)
            return DONE
        steps = [step for step in replayed["steps"] if args.step in (None, step["number"])]
        blocks = [block for step in steps for block in _step_blocks(view, step)]
        if args.step:
            for side, game in zip(
                _SIDES, games_around(view, steps_of(view, cycle)[args.step - 1]), strict=True
            ):
                blocks += [Heading(side.say(args.lang)), Verbatim(board_text(view, game, with_tables=False))]
        title = _TITLE.say(args.lang, title=history.game.title, cycle=view.presenter.cycle_word, number=cycle)
        show(args, Document(title, blocks))
    return DONE


def _step_blocks(view: GameView, step: Json) -> list[Block]:
    typed = step["order"]
    order = (
        _ORDER.say(view.lang, **typed | {"sender": sender_word(typed["sender"], view.lang)}) if typed else ""
    )
    told = [Item(event["message"], event["id"]) for event in step["events"] if not event["minor"]]
    changes = [Item(change["message"], depth=1) for change in step["changes"]]
    return [Heading(_STEP.say(view.lang, number=step["number"]) + order.rstrip()), Items(told + changes)]
