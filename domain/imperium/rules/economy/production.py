"""Riots and the production tick (IMP-23, IMP-24), and the ration (IMP-26)."""

from domain.event import PUBLIC, Steps, audience_of
from domain.imperium.events.economy import OutputMissed, OutputYielded, ProductionTicked, RiotFlared
from domain.imperium.events.pieces import of_piece
from domain.imperium.model import scores
from domain.imperium.model.reasons import causes
from domain.imperium.model.terms import FUEL, PRODUCERS
from domain.imperium.rules.economy.goods import shift, stock, within
from domain.imperium.state import Imperium, Piece, State

_RULES = {"riot": "IMP-24", "sabotage": "IMP-20", "no_workers": "IMP-23", "exhausted": "IMP-23"}


def riot_and_produce(game: Imperium) -> Steps[None]:
    state = game.state
    buildings = [state.pieces[code] for code in sorted(state.buildings_at.values())]
    riots = {}
    for building in filter(scores.is_rioting, buildings):
        riots[building.code] = yield RiotFlared(
            **of_piece(building),
            population=scores.population(building),
            control=scores.control(building),
            rule="IMP-24",
            also=causes(building.marks.get("staff", 0), building.marks.get("store", 0)),
            audience=audience_of(building.owner),
        )
    tick = yield ProductionTicked(number=game.cycle, rule="IMP-23", audience=PUBLIC)
    for building in buildings:
        if building.kind in PRODUCERS:
            yield from _produce(state, building, riots.get(building.code, 0), tick)
    for owner in sorted(state.owners):
        yield from shift(FUEL, state.options.ration, None, stock(owner), "ration", "IMP-26", tick)


def _produce(state: State, building: Piece, riot: int, tick: int) -> Steps[None]:
    good, level = building.resource, scores.working_level(building)
    # A mine that the scenario or the organizer set on no deposit has nothing to drain.
    deposit = state.deposits.get(building.at, {}).get(good)
    sabotage = state.effort(building.code).sabotaged
    stoppages = {"riot": riot, "sabotage": sabotage, "no_workers": not level, "exhausted": deposit == 0}
    audience = audience_of(building.owner)
    if why := next((why for why, applies in stoppages.items() if applies), ""):
        yield OutputMissed(
            **of_piece(building),
            good=good,
            amount=scores.output(state, building, building.level),
            why=why,
            rule=_RULES[why],
            cause=tick,
            also=causes(riot or sabotage),
            audience=audience,
        )
        return
    amount = scores.output(state, building, level)
    if deposit is not None:
        amount = min(amount, deposit)
    storage = scores.storage(state, building)
    lost = max(0, building.stored + amount - storage)
    position = yield OutputYielded(
        **of_piece(building),
        at=building.at,
        good=good,
        level=building.level,
        working_level=level,
        amount=amount,
        lost=lost,
        storage=storage,
        deposit=None if deposit is None else deposit - amount,
        rule="IMP-23",
        cause=tick,
        audience=audience,
    )
    store = within(building, "store")
    yield from shift(good, amount, None, store, "produced", "IMP-23", position)
    yield from shift(good, lost, store, None, "lost", "IMP-23", position)
