"""What must hold after any orders at all."""

from collections import Counter
from random import Random

import pytest

from domain.common import GoodsMoved, LineAccepted, LineRefused
from domain.imperium.events.orders import OrderAdvanced, OrderIgnored, PatrolAdvanced
from domain.imperium.events.travel import DrillAdvanced, UnitMoved
from domain.imperium.model import scores
from domain.imperium.model.terms import BODY_PIECES
from domain.imperium.rules.economy.goods import contents, holdings
from projections.imperium.presenter import PRESENTER
from tests.domain.imperium import brawl
from tests.domain.imperium.codes import GOODS_WHY, HOLDERS
from tests.support.games import Table

OPTIONS = [{}, {"rank": "rounds", "diagonal_moves": True}, {"wind": 0, "secret_codes": True}, {"wind": 1}]


def post(ledger, events):
    """Add to the ledger, where no account is ever overdrawn."""
    for event in events:
        if isinstance(event, GoodsMoved):
            assert event.amount > 0 and event.why in GOODS_WHY
            for holder, change in ((event.giver, -event.amount), (event.taker, event.amount)):
                if holder:
                    ledger[holder, event.good] += change
                    assert ledger[holder, event.good] >= 0 and holder.kind in HOLDERS, event


def check_balance(ledger, state):
    by_owner = Counter()
    for (holder, good), amount in ledger.items():
        by_owner[holder.owner, good] += amount
    assert +by_owner == Counter(holdings(state))


def check_limits(state):
    for piece in state.pieces.values():
        assert all(amount > 0 for _, _, amount in contents(piece)), piece
        assert 0 <= piece.hull <= scores.full_hull(state, piece), piece
        assert not (piece.status == "destroyed" and contents(piece)), piece
        if scores.is_unit(piece):
            assert piece.fuel <= scores.score(state, piece, "fuel") and scores.room(state, piece) >= 0, piece
            assert 0 <= piece.crew + piece.hurt_crew <= scores.score(state, piece, "crew"), piece
            assert piece.gone or (piece.status == "wreck") == (piece.hull == 0), piece
        else:
            assert piece.stored <= scores.storage(state, piece), piece


def check_indexes(state):
    placed = [piece for piece in state.pieces.values() if piece.at and not piece.gone and not piece.carrier]
    units = {(piece.at, piece.code) for piece in placed if scores.is_unit(piece) and not piece.cell}
    assert sorted(units) == sorted((at, code) for at, codes in state.units_at.items() for code in codes)
    buildings = [piece for piece in placed if not scores.is_unit(piece) and piece.kind not in BODY_PIECES]
    assert sorted(state.buildings_at.items()) == sorted((piece.at, piece.code) for piece in buildings)
    queues = [holder.orders for holder in (*state.pieces.values(), *state.owners.values())]
    assert sorted(key for queue in queues for key in queue) == sorted(state.orders)


def check_efforts(events, state):
    actions = Counter(
        e.piece
        for e in events
        if isinstance(e, PatrolAdvanced) or (isinstance(e, OrderAdvanced) and e.actions)
    )
    moves = Counter(event.piece for event in events if isinstance(event, UnitMoved | DrillAdvanced))
    assert max(actions.values(), default=0) <= 3, actions
    for code, count in moves.items():
        assert count <= (1 if state.pieces[code].kind == "troop" else 3), code


def check_reasons(events):
    for event in events:
        if isinstance(event, LineRefused | OrderIgnored):
            assert PRESENTER.refusal(event.reason, event.details, "en") != event.reason


def mangled(random, line):
    pieces = [
        *line.split(),
        "(",
        ")",
        "->",
        "=>",
        "\0",
        "é",
        "9" * 5000,
        "-1",
        "+",
        ":",
        '"',
        "@",
        "/",
        "\u202e",
    ]
    words = line.split()
    for _ in range(random.randint(1, 3)):
        words[random.randrange(len(words))] = random.choice(["", random.choice(pieces)])
    return " ".join(words)


@pytest.mark.parametrize("seed", range(4))
def test_any_text_gets_an_answer_for_each_line(seed):
    random, table = Random(seed), Table.new(brawl.scenario(), seed)
    for _ in range(60):
        sender, board = random.choice([*brawl.OWNERS, "organizer"]), table.board()
        lines = (
            brawl.story(random, board, 9) if sender == "organizer" else brawl.orders(random, board, sender)
        )
        line = "1 " + mangled(random, random.choice(lines).removeprefix("1 "))
        text = random.choice([table.presenter.frame([line])] * 4 + [line, ""])
        answers = [entry.event for entry in table.referee.transmit(sender, text).entries]
        assert sum(isinstance(event, LineAccepted | LineRefused) for event in answers) == 1, text
    table.advance()
    assert table.audit().findings == []


def test_the_state_does_not_grow_with_the_cycles():
    table, sizes = Table.new(brawl.scenario(wind=0)), []
    table.order("RED", "1+ RED transporter (A1) -> (B1) -> (A1)", "1+ VENDRE 1 or")
    for cycle in range(1, 41):
        table.order("BLUE", f"{cycle} BLUE troop X (A2)")
        table.advance()
        state = table.game.state
        sizes.append((len(state.orders), len(state.sent), len(state.efforts)))
    assert sizes[-1] == sizes[2] == (2, 2, 0)
