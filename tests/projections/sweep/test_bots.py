import pytest

from replay.audit import audit
from server.registry import find_presenter
from server.writing.bot_play import Bots
from tests.domain.sweep.battles import in_battle
from tests.support.forgery import forged
from tests.support.games import Table


def test_the_bundled_armies_are_worth_3000_points():
    assert [owner["army_points"] for owner in Table.new("ash-plains").board()["owners"].values()] == [
        3000,
        3000,
    ]


@pytest.mark.parametrize("seed", range(20))
def test_bots_play_to_the_end_and_a_forged_count_is_found(seed):
    table = Table.new("ash-plains", seed=seed).simulate(4)
    entries = table.entries()
    assert table.game.ended
    assert [entry.event for entry in entries if entry.event.topic == "line.refused"] == []
    assert table.audit().findings == []
    count = [entry for entry in entries if entry.event.topic == "territories.counted"][seed % 3]
    findings = audit(forged(table, count.position, held=(("red", 12), ("blue", 0))), find_presenter).findings
    assert count.position in [finding.position for finding in findings]


def test_new_bots_take_over_in_mid_game():
    table = in_battle()
    table.order("red", "kill mech.apc", "embark foot.f1 titan.t", "move tanks off", "endturn")
    report = next(entry.id for entry in table.entries() if entry.event.topic == "units.lost")
    table.order("blue", f"dispute {report}")
    for _ in range(4):
        Bots(table.referee).play(1)
    assert table.game.ended
    assert not [entry for entry in table.entries() if entry.event.topic == "line.refused"]
