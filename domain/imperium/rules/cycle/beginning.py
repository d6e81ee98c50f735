"""The events of the set-up."""

from domain.dice import Dice
from domain.event import Steps, audience_of
from domain.imperium.events.pieces import DepositFound, PieceCreated
from domain.imperium.model.terms import BODY_PIECES, STRUCTURE_PER_LEVEL
from domain.imperium.rules.economy.goods import shift, stock
from domain.imperium.rules.pieces.creation import create_building, create_unit
from domain.imperium.rules.travel.hazards import announce_next_cycle
from domain.imperium.scenario import Body, Scenario
from domain.imperium.state import Imperium, State, Yard


def set_up(game: Imperium, scenario: Scenario, dice: Dice) -> Steps[None]:
    yield from place_pieces(game.state, scenario, "starting")
    for deposit in scenario.deposits:
        for code in deposit.known_to:
            yield DepositFound(
                owner=code,
                at=str(deposit.at),
                resource=deposit.resource,
                amount=deposit.amount,
                rule="IMP-16",
                audience=(code,),
            )
    yield from announce_next_cycle(game, dice)


def place_pieces(state: State, scenario: Scenario, why: str) -> Steps[None]:
    """Stocks and pieces. `why` is the ledger's word for their goods."""
    secret = scenario.options.secret_codes
    for owner in scenario.owners:
        for good, amount in sorted(owner.stock.items()):
            yield from shift(good, amount, None, stock(owner.code), why, "IMP-21")
    for body in scenario.bodies:
        if body.kind in BODY_PIECES:
            yield _body_piece(body)
    for building in scenario.buildings:
        yield from create_building(state, building, why, "IMP-22", secret)
    for unit in scenario.units:
        yield from create_unit(state, unit, why, "IMP-12", secret)


def _body_piece(body: Body) -> PieceCreated:
    yard = Yard(False, body.docking_fee, body.repair_bonus, body.repair_teams, body.team_fee)
    return PieceCreated(
        owner=body.owner,
        piece=body.name,
        kind=body.kind,
        at=body.at or body.name,
        hull=body.level * STRUCTURE_PER_LEVEL,
        level=body.level,
        speed=body.speed,
        yard=yard if body.kind == "station" else None,
        rule="IMP-35",
        audience=audience_of(body.owner),
    )
