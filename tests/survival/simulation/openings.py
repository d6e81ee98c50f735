"""The games that simulations start from."""

from functools import cache
from itertools import islice

from server.registry import find_presenter
from server.writing.bot_play import Bots
from tests.support.games import Table
from tests.support.played import RULESETS

_OPENING_COMMANDS, _OPENING_EVENTS = 110, 800


@cache
def _opening(ruleset):
    """A game that bots have begun, and where each command ends: a short run could not reach the fighting."""
    table = Table.new(find_presenter(ruleset).scenarios[0])
    bots, ends = Bots(table.referee), []
    commands = (sender for _ in range(table.presenter.demo_cycles) for sender in bots.play_cycle())
    for _ in islice(commands, _OPENING_COMMANDS):
        ends.append(table.game.position)
        if table.game.ended or table.game.position > _OPENING_EVENTS:
            break
    return table, ends


def starting_log(seed, random):
    ruleset = RULESETS[seed % len(RULESETS)]
    if random.random() < 0.3:
        return Table.new(random.choice(find_presenter(ruleset).scenarios), seed).log
    table, ends = _opening(ruleset)
    return table.as_it_was(random.choice(ends)).log
