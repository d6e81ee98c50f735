from argparse import Namespace

from msgspec.structs import asdict

from projections.document import Block, Document, Heading, Item, Items, Verbatim
from projections.game_view import GameView
from projections.narration import sender_word
from replay.steps import ShownStep, games_around, steps_of, steps_shown
from server.cli import DONE
from server.cli.commands.board import board_text
from server.cli.console import say_json
from server.cli.shared import location_of, show, view_of
from server.cli.usage import Usage
from server.stores import reading
from server.wording import TEXT

_SIDES = (TEXT("cli.replay.sides.before"), TEXT("cli.replay.sides.after"))


def declare(usage: Usage) -> None:
    usage.game()
    usage.cycle()
    usage.number("--step", TEXT("help.replay.step"))
    usage.viewer()
    usage.json()


def run(args: Namespace) -> int:
    with reading(location_of(args)) as history:
        view = view_of(args, history)
        cycle = history.game.closed or history.game.cycle if args.cycle is None else args.cycle
        replayed = steps_shown(view, cycle, args.step)
        if args.json:
            say_json(replayed)
            return DONE
        steps = [step for step in replayed.steps if args.step in (None, step.number)]
        blocks = [block for step in steps for block in _step_blocks(view, step)]
        if args.step:
            games = games_around(view, steps_of(view, cycle)[args.step - 1])
            for side, game in zip(_SIDES, games, strict=True):
                blocks += [Heading(side.say(args.lang)), Verbatim(board_text(view, game, with_tables=False))]
        title = TEXT(
            "cli.replay.title", title=history.game.title, cycle=view.presenter.cycle_word, number=cycle
        )
        show(args, Document(title.say(args.lang), blocks))
    return DONE


def _step_blocks(view: GameView, step: ShownStep) -> list[Block]:
    heading = TEXT.say("cli.replay.step", view.lang, number=step.number)
    if typed := step.order:
        sender = sender_word(typed.sender, view.lang)
        heading += TEXT.say("cli.replay.order", view.lang, **asdict(typed) | {"sender": sender}).rstrip()
    told = [Item(event["message"], event["id"]) for event in step.events if not event["minor"]]
    changes = [Item(change.message, depth=1) for change in step.changes]
    return [Heading(heading), Items(told + changes)]
