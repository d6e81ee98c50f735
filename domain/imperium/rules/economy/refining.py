"""Refining, training, and the queue for energy (IMP-26, IMP-27)."""

from collections.abc import Iterable

from domain.event import Steps, caused_by
from domain.imperium.events.economy import EnergyDrawn, EnergyPooled, GoodsRefined
from domain.imperium.events.pieces import of_piece
from domain.imperium.model import scores
from domain.imperium.model.reasons import Hindrance, causes
from domain.imperium.model.terms import FUEL, REFINED
from domain.imperium.orders.order import Energy, Produce
from domain.imperium.rules.cycle.queue import advanced, ignored
from domain.imperium.rules.economy.goods import in_stock, shift, shortage, stock
from domain.imperium.rules.turn import DONE, Outcome, Turn, check_ready
from domain.imperium.state import Piece, State, Waiting

QUEUE_SHOWN = 20


def pool_energy(state: State, due: Iterable[Waiting]) -> Steps[None]:
    """Before any order resolves, all the Promethium handed over becomes one pool."""
    handed, positions = 0, []
    for waiting in due:
        if type(waiting.order) is not Energy:
            continue
        owner, amount = waiting.owner, waiting.order.amount
        if in_stock(state, owner, FUEL) < amount:
            yield ignored(waiting, shortage(state, owner, FUEL, amount, "IMP-27"))
            continue
        yield from caused_by(waiting.position, shift(FUEL, amount, stock(owner), None, "energy", "IMP-27"))
        positions.append((yield advanced(waiting)))
        handed += amount
    free = state.options.free_energy
    energy = free + handed * state.options.energy_per_promethium
    yield EnergyPooled(free=free, promethium=handed, energy=energy, rule="IMP-27", also=tuple(positions))


def check_working(state: State, building: Piece) -> None:
    if scores.is_rioting(building):
        raise Hindrance(
            "riot",
            "IMP-24",
            building.marks.get("staff", 0),
            piece=building.code,
            population=scores.population(building),
            control=scores.control(building),
        )
    if sabotaged := state.effort(building.code).sabotaged:
        raise Hindrance("sabotaged", "IMP-20", sabotaged, piece=building.code)


def produce(turn: Turn, order: Produce) -> Steps[Outcome]:
    state, plant, owner = turn.state, turn.piece, turn.piece.owner
    check_ready(turn, order.at)
    camp = plant.kind == "camp"
    resource, good = ("slaves", plant.resource) if camp else (plant.resource, REFINED[plant.resource])
    if order.good != good and not (camp and order.good == resource):
        root = plant.marks.get("resource", 0)
        raise Hindrance("wrong_good", "IMP-26", root, piece=plant.code, asked=order.good, makes=good)
    check_working(state, plant)
    output = scores.output(state, plant, plant.level)
    spare, held = output - state.effort(plant.code).made, in_stock(state, owner, resource)
    if spare <= 0:
        raise Hindrance("output_spent", "IMP-26", plant.marks.get("made", 0), piece=plant.code, output=output)
    if not held:
        raise shortage(state, owner, resource, order.amount, "IMP-26")
    used = wanted = min(order.amount, spare, held)
    limit, root = "", 0
    if wanted < order.amount:
        limit, root = ("output", 0) if wanted == spare else ("resource", state.owners[owner].marks[resource])
    if not camp:
        used = min(wanted, state.energy)
        drawn = yield _draw(turn, wanted, used)
        if not used:
            failure = Hindrance("no_energy", "IMP-27", drawn, piece=plant.code, wanted=wanted)
            return Outcome(stopped=failure, free=True)
        limit = "energy" if used < wanted else limit
    made = used * (state.options.promethium_yield if good == FUEL else 1)
    position = yield GoodsRefined(
        owner=owner,
        piece=plant.code,
        resource=resource,
        good=good,
        asked=order.amount,
        used=used,
        made=made,
        limit=limit,
        rule="IMP-27" if limit == "energy" else "IMP-26",
        also=causes(root, 0 if camp else drawn),
        audience=(owner,),
    )
    why = "trained" if camp else "refined"
    yield from shift(resource, used, stock(owner), None, why, "IMP-26", position)
    yield from shift(good, made, None, stock(owner), why, "IMP-26", position)
    return DONE


def _draw(turn: Turn, wanted: int, granted: int) -> EnergyDrawn:
    """Each draw cites the one before, back to the pool: that chain is the queue."""
    state = turn.state
    return EnergyDrawn(
        **of_piece(turn.piece),
        rank=turn.rank,
        wanted=wanted,
        granted=granted,
        left=state.energy - granted,
        ahead=tuple(state.draws[-QUEUE_SHOWN:]) if granted < wanted else (),
        rule="IMP-27",
        also=causes(state.marks.get("energy", 0)),
    )
