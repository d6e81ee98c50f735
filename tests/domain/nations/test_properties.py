"""What holds whatever is sent."""

from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from domain.common import GoodsMoved
from domain.nations import events
from domain.nations.model.values import HERO
from tests.domain.nations.support import OTHER_OPTIONS, crowded, random_order


def check_position(state):
    for zone in state.zones.values():
        assert all(stack and min(stack.values()) > 0 for stack in zone.stacks.values())
        assert all(count > 0 for count in zone.pile.values())
        assert not zone.battle or set(zone.battle.sides) <= set(zone.stacks)
        assert not zone.work or zone.work.kind == "citadel" or zone.work.owner in zone.stacks
        assert not zone.work or zone.kind == "land"
        assert all(accord.giver in zone.stacks for accord in zone.accords)
    for name, nation in state.nations.items():
        lots = (nation.goods, nation.reserve, *nation.coupons.values())
        assert all(count > 0 for lot in lots for count in lot.values())
        assert sum(zone.stacks.get(name, {}).get(HERO, 0) for zone in state.zones.values()) <= 1
        assert sum(zone.work_of(name) == "citadel" for zone in state.zones.values()) <= 1


def check_balances(table):
    troops, goods, traded = Counter(), Counter(), Counter()
    for event in (entry.event for entry in table.entries()):
        match event:
            case events.TroopsPlaced():
                troops[event.owner] += sum(event.troops.values())
            case events.TroopsRemoved():
                troops[event.owner] -= sum(event.troops.values())
            case events.RoundFought():
                troops[event.loser] -= 1
            case GoodsMoved():
                assert event.amount > 0
                goods[event.good] += event.amount * (bool(event.taker) - bool(event.giver))
                if event.why in ("harvested", "given", "traded", "refined"):
                    traded[event.why] += event.amount * (bool(event.taker) - bool(event.giver))
    board = table.board()
    assert troops == Counter({name: nation["troops"] for name, nation in board["owners"].items()})
    lots = [nation["stock"] for nation in board["owners"].values()] + [
        z["pile"] for z in board["zones"].values()
    ]
    assert goods == sum(map(Counter, lots), Counter())
    assert set(traded.values()) == {0}


@pytest.mark.parametrize("seed", range(6))
def test_troops_and_goods_balance_and_a_refused_line_changes_nothing(seed):
    random = Random(seed)
    options = {name: value for name, value in OTHER_OPTIONS.items() if random.random() < seed / 5}
    table, verdicts = crowded(seed, **options), Counter()
    for _ in range(400):
        sender, line = random_order(table, random)
        before, position = deepcopy(table.game.state), table.game.position
        (answer,) = table.send(sender, line, lang=random.choice(("en", "fr")))["lines"]
        verdicts[answer["status"]] += 1
        if answer["status"] == "refused":
            assert table.game.state == before, line
            assert table.game.position == position + 2, "only the transmission and its refusal are logged"
            assert answer["rule"].startswith("NAT-")
        check_position(table.game.state)
    assert min(verdicts["accepted"], verdicts["refused"]) > 100
    check_balances(table)
    assert table.audit().findings == []
    assert table.rebuilt() == table.game


def test_any_garbled_line_gets_one_answer():
    random, table = Random(0), crowded(0)
    noise = f"> , + - / . ' ( ٣ ½ ß İ \x00 🙂 {{0}} 0 1.5 pay as because {'9' * 900}".split()
    for _ in range(1500):
        sender, line = random_order(table, random)
        words = line.split()
        words[random.randrange(len(words))] = random.choice((*noise, *words, "z"))
        if words == [">"]:  # A blank line of a quoted mail is no order.
            continue
        (answer,) = table.send(sender, " ".join(words), lang=random.choice(("en", "fr")))["lines"]
        assert answer["message"]
    check_position(table.game.state)
