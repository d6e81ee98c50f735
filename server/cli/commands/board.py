from argparse import Namespace
from typing import Any

from domain.game import Game
from domain.language import Phrase
from projections.lens import Lens
from server.cli import DONE
from server.cli.console import say, say_json, width
from server.cli.shared import lens_of, location_of
from server.cli.usage import Usage
from server.stores import reading

_NOW = Phrase("{title}: {cycle} {number} is open", "{title} : le {cycle} {number} est ouvert")
_THEN = Phrase("{title}: at the close of {cycle} {number}", "{title} : à la clôture du {cycle} {number}")
_SET_UP = Phrase("{title}: the set-up", "{title} : la mise en place")


def declare(usage: Usage) -> None:
    usage.game()
    usage.cycle()
    usage.viewer()
    usage.json()


def run(args: Namespace) -> int:
    with reading(location_of(args)) as history:
        lens = lens_of(args, history)
        game = lens.game_at(args.cycle)
        if args.json:
            say_json(lens.board(game))
            return DONE
        is_open = args.cycle is None and not game.ended
        heading = _NOW if is_open else _THEN if game.closed else _SET_UP
        number = game.cycle if is_open else game.closed
        say(heading.say(args.lang, title=game.title, cycle=lens.presenter.cycle_word, number=number))
        say(board_text(lens, game))
    return DONE


def board_text(lens: Lens, game: Game[Any], with_tables: bool = True) -> str:
    from projections.plain_text import grid_text
    from server.cli.text_map import TextMap

    scene = lens.scene(game)
    status = list(scene.status)
    if game.result:
        from projections.narration import result_in_words

        status.append(result_in_words(game.result, lens.lang))
    tables = lens.presenter.tables(game, lens.viewer, lens.lang) if with_tables else []
    parts = ["\n".join(status), TextMap(game.owners, lens.lang, width()).draw(scene), *map(grid_text, tables)]
    return "\n\n".join(filter(None, parts))
