"""A transmission full of questions must not keep the game busy."""

import pytest

from tests.support.games import Table


@pytest.mark.parametrize(
    ("scenario", "question", "answered"),
    [
        ("six-crowns", "status", 100),
        ("ash-plains", "status", 100),
        ("line-of-battle", "show", 100),
        ("ash-plains", "why SWP-20", 5),
    ],
)
def test_questions_past_the_limit_are_told_to_come_again(scenario, question, answered):
    table = Table.new(scenario)
    *_, last, extra = table.order(table.game.owners[0].code, *[question] * (answered + 1))["lines"]
    assert not last["warnings"]
    assert len(last["message"]) > len(extra["message"])
    assert extra["warnings"] == ["Too many questions in one transmission: ask this one again."]
