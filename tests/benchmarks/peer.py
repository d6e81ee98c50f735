"""The peer, `diplomacy`, on its own random games. Its rules differ from any here."""

import sys
import time
from functools import cache
from pathlib import Path
from random import Random

from tests.benchmarks.measuring import seconds

PHASES = 90


def _diplomacy():
    sys.path.append(str(Path(sys.prefix) / "peer"))
    from diplomacy import Game
    from diplomacy.utils import export

    return Game, export


@cache
def _random_game():
    """Each phase's orders by power, chosen beforehand so that choosing is not timed; and the saved game."""
    game_class, export = _diplomacy()
    game, random, phases = game_class(), Random(1), []
    while len(phases) < PHASES and not game.is_game_done:
        possible = game.get_all_possible_orders()
        orders = {
            power: [
                random.choice(sorted(possible[at]))
                for at in game.get_orderable_locations(power)
                if possible[at]
            ]
            for power in game.powers
        }
        phases.append(orders)
        _play(game, orders)
    return phases, export.to_saved_game_format(game)


def _play(game, orders):
    for power, lines in orders.items():
        game.set_orders(power, lines)
    game.process()


def _order_count():
    return sum(len(lines) for orders in _random_game()[0] for lines in orders.values())


def orders_a_second():
    phases, game = _random_game()[0], _diplomacy()[0]()
    start = time.perf_counter()
    for orders in phases:
        _play(game, orders)
    return _order_count() / (time.perf_counter() - start)


def checked_orders_a_second():
    saved, export = _random_game()[1], _diplomacy()[1]

    def check():
        assert export.is_valid_saved_game(saved)

    return _order_count() / seconds(check)
