"""A rewrite is worked out while the game goes on, then catches up."""

import asyncio
from itertools import islice

import pytest

from domain.commands import Drop, TransmissionReceived
from replay import transaction
from replay.log import MemoryLog
from replay.prepared_branch import prepare_branch
from server.registry import find_presenter
from server.web.call import GameCall
from server.writing.bot_play import Bots
from server.writing.referee import Referee
from server.writing.requests import MakeRuling
from server.writing.rulings import rule
from tests.support.games import FakeEnvironment, Table
from tests.support.played import RULESETS
from tests.support.serving import hill, new_game, served, tokens_of

NONCE = bytes(16)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_prepared_branch_lands_as_if_decided_last_and_only_newer_commands_are_decided(ruleset, monkeypatch):
    table = Table.new(find_presenter(ruleset).scenarios[0])
    bots = Bots(table.referee)
    play = (sender for _ in range(50) for sender in bots.play_cycle())
    assert len(list(islice(play, 14))) == 14
    request = MakeRuling("rewrite", "misread", (Drop(3),))
    prepared = prepare_branch(table.history, request.changes, NONCE)
    assert len(list(islice(play, 3))) == 3
    with_prepared, without = table.copy(), table.copy()
    without.referee.submit(request, prepared=prepared._replace(events=[]))
    decided, decide = [], transaction.decide
    with monkeypatch.context() as patch:
        patch.setattr(transaction, "decide", lambda *given: decided.append(given[2]) or decide(*given))
        with_prepared.referee.submit(request, prepared=prepared)
    assert with_prepared.log.records == without.log.records
    assert sum(command.replayed for command in decided) == 3
    assert with_prepared.audit().ok


def test_a_prepared_branch_that_another_rewrite_has_outdated_is_decided_again():
    table = Table.new(hill()).simulate(4)
    request = MakeRuling("rewrite", "misread", (Drop(1),))
    prepared = prepare_branch(table.history, request.changes, NONCE)
    rule(table.referee, "rewrite", "sent twice", changes=[Drop(2)])
    table.referee.submit(request, prepared=prepared)
    assert table.audit().ok


def test_a_rewrite_from_another_process_lands_on_a_game_that_never_rests():
    table = Table.new(hill()).simulate(2)

    class Waiting(Exception):
        pass

    def wait(seconds):
        raise Waiting

    server = Referee(table.log, find_presenter, table.clock.environment._replace(sleep=wait))

    class Overtaken(MemoryLog):
        """The same store. Unless the server waits, it takes an order just before each attempt lands."""

        def append(self, commit):
            try:
                if commit.records:
                    server.transmit("red", "climb")
            except Waiting:
                pass
            super().append(commit)

    shared = Overtaken()
    vars(shared).update(vars(table.log))
    terminal = Referee(shared, find_presenter, FakeEnvironment("terminal").environment)
    assert rule(terminal, "rewrite", "misread", changes=[Drop(1)]).number == 1
    assert server.transmit("blue", "climb").receipt
    assert table.audit().ok


async def test_orders_get_receipts_while_a_rewrite_is_worked_out(tmp_path, monkeypatch):
    war = new_game(tmp_path, hill())
    tokens, is_prepared, go_on, apart = tokens_of(war), asyncio.Event(), asyncio.Event(), GameCall.apart

    async def held_back(*given):
        result = await apart(*given)
        is_prepared.set()
        await go_on.wait()
        return result

    monkeypatch.setattr(GameCall, "apart", held_back)
    async with served(war) as client:
        await client.post("transmissions", tokens["red"], "climb")
        body = {"verdict": "rewrite", "reason": "misread", "changes": [{"type": "drop", "receipt": 1}]}
        ruling = asyncio.create_task(client.post("rulings", tokens["organizer"], body))
        await is_prepared.wait()
        assert (await client.post("transmissions", tokens["blue"], "climb")).ok["receipt"]["number"] == 2
        go_on.set()
        assert (await ruling).ok["number"] == 1
        history = client.game_server.games["war"].referee.history
        kept = [entry.event for entry in history.entries(kinds=[TransmissionReceived])]
    assert [(sent.number, sent.replayed) for sent in kept] == [(2, True)]
