"""Folding events into a game. Nothing here judges or rolls."""

from collections.abc import Callable
from copy import deepcopy
from functools import cache, partial
from typing import Any

import msgspec

from domain import commands, common
from domain.chance import extend_digest
from domain.draws import Draw, Restore, draw_digest, seal_statement
from domain.event import PUBLIC, Entry, Event
from domain.game import Dispute, Game, S
from domain.ruleset import Evolvers, Ruleset

CLOSING_TIMES_KEPT = 48

CORE: Evolvers[Any] = Evolvers()
CORE.inert(
    commands.GameCreated,
    commands.BranchOpened,
    commands.ScenarioAmended,
    common.GameAnnounced,
    common.AmendmentAnnounced,
    common.AmendmentDisclosed,
    common.OwnerJoined,
    common.CheckpointSigned,
    common.LineAccepted,
    common.LineRefused,
    common.FacesUnused,
    common.GoodsMoved,
)


@CORE.on(commands.TransmissionReceived)
def _received(game: Game[Any], event: commands.TransmissionReceived) -> None:
    game.time = event.time
    game.receipts = max(game.receipts, event.number)
    game.last_heard[event.sender] = game.cycle
    game.digest = extend_digest(game.digest, event.salt, event.sender, event.text)
    if event.line_keys:
        game.line_keys[event.number] = event.line_keys


@CORE.on(commands.AdvanceRequested)
def _advance_requested(game: Game[Any], event: commands.AdvanceRequested) -> None:
    game.time = event.time
    game.digest = extend_digest(game.digest, event.salt)
    game.deadline = None if game.ended else event.next_deadline
    game.orders_stay_closed = False


@CORE.on(commands.ClockSet)
def _clock_set(game: Game[Any], event: commands.ClockSet) -> None:
    game.time = event.time
    if not game.ended:  # A rewrite that ends the game sooner still replays the settings that followed.
        game.clock = event.state
        game.deadline = event.deadline
        game.orders_stay_closed = event.closed


@CORE.on(commands.DisputeFiled)
def _dispute_filed(game: Game[Any], event: commands.DisputeFiled) -> None:
    game.time = event.time
    game.disputes_filed = event.number
    game.open_disputes[event.number] = Dispute(event.owner, event.text, event.event, event.time)


@CORE.on(commands.RulingMade)
def _ruling_made(game: Game[Any], event: commands.RulingMade) -> None:
    game.time = event.time
    game.rulings = event.number
    if event.dispute is not None:
        game.open_disputes.pop(event.dispute, None)


# A rewrite's copies of the next four keep them on its branch for readers, and change nothing.


@CORE.on(commands.WitnessJoined)
def _witness_joined(game: Game[Any], event: commands.WitnessJoined) -> None:
    if not event.replayed:
        game.witnessing.seats[event.seat.owner] = event.seat


@CORE.on(commands.DrawSealed)
def _draw_sealed(game: Game[Any], event: commands.DrawSealed) -> None:
    if not event.replayed:
        game.witnessing.draws, game.witnessing.sealed = event.number, event


@CORE.on(commands.DrawResolved)
def _draw_resolved(game: Game[Any], event: commands.DrawResolved) -> None:
    witnessing, seal = game.witnessing, game.witnessing.sealed
    if seal and not event.replayed:
        digest = draw_digest(seal_statement(game.name, seal), event.shares)
        draw = Draw(seal.number, seal.of_cycle, digest, game.position + 1)
        witnessing.sealed, witnessing.draw = None, None if event.abandoned else draw


@CORE.on(commands.GameRestored)
def _restored(game: Game[Any], event: commands.GameRestored) -> None:
    if event.replayed:
        return
    game.receipts = event.receipts
    game.witnessing.seats, game.witnessing.sealed = {}, None
    game.witnessing.restores.append(Restore(event.epoch, event.of_cycle, event.commitment))
    if event.commitment:
        game.commitment = game.digest = event.commitment


@CORE.on(common.DiceRolled)
def _rolled(game: Game[Any], event: common.DiceRolled) -> None:
    if event.first == 0:
        stem = event.key.rpartition("/")[0]
        game.throws[stem] = game.throws.get(stem, 0) + 1


@CORE.on(common.CycleOpened)
def _opened(game: Game[Any], event: common.CycleOpened) -> None:
    game.cycle = event.number
    game.commitment = game.digest = event.commitment
    game.throws = {}


@CORE.on(common.CycleClosed)
def _closed(game: Game[Any], event: common.CycleClosed) -> None:
    game.closed = event.number
    game.closed_at[event.number] = game.time
    game.closed_at.pop(event.number - CLOSING_TIMES_KEPT, None)


@CORE.on(common.GameEnded)
def _ended(game: Game[Any], event: common.GameEnded) -> None:
    game.result = event.result
    game.clock = "stopped"
    game.deadline, game.orders_stay_closed = None, False
    game.told_at_reset = dict(game.told)


@CORE.on(common.ResultCorrected)
def _result_corrected(game: Game[Any], event: common.ResultCorrected) -> None:
    game.result = event.result


@CORE.on(common.HistoryRewritten)
def _rewritten(game: Game[Any], event: common.HistoryRewritten) -> None:
    game.told_at_reset = dict(game.told)


@CORE.on(common.OwnerRetired)
def _retired(game: Game[Any], event: common.OwnerRetired) -> None:
    game.retired += (event.owner,)


def _amended(ruleset: Ruleset[S, Any], game: Game[S], event: commands.ScenarioAmended) -> None:
    from domain.amending.rules import apply_amendment  # noqa: PLC0415 - `board` loads no rule.

    apply_amendment(ruleset, game, event)


def event_types(ruleset: Ruleset[Any, Any]) -> list[type[Event]]:
    return list(CORE.by_type | ruleset.evolvers.by_type)


@cache
def evolver_for(ruleset: Ruleset[S, Any]) -> Callable[[Game[S], Entry], None]:
    """`evolve` for one ruleset. Where it has its own evolver for a shared event, the core's runs first."""
    table = dict(CORE.by_type)
    table[commands.ScenarioAmended] = partial(_amended, ruleset)
    for kind, apply in ruleset.evolvers.by_type.items():
        shared = table.get(kind)
        table[kind] = _both(shared, apply) if shared and apply else shared or apply

    def evolve(game: Game[S], entry: Entry) -> None:
        event = entry.event
        game.position = entry.position
        game.event_id = entry.id
        audience = event.audience if game.result is None else PUBLIC
        told = game.told
        told[audience] = told.get(audience, 0) + 1
        apply = table[type(event)]
        if apply is not None:
            apply(game, event)

    return evolve


def _both(
    first: Callable[[Game[S], Any], None], second: Callable[[Game[S], Any], None]
) -> Callable[[Game[S], Any], None]:
    def apply(game: Game[S], event: Event) -> None:
        first(game, event)
        second(game, event)

    return apply


def scenario_of(ruleset: Ruleset[Any, Any], created: commands.GameCreated) -> Any:
    return msgspec.convert(created.scenario, ruleset.scenario_type)


def blank_game(ruleset: Ruleset[S, Any], created: commands.GameCreated) -> Game[S]:
    """The game to which the first event applies."""
    scenario = scenario_of(ruleset, created)
    return Game(
        name=created.name,
        title=created.scenario.get("name") or created.name,
        ruleset=created.ruleset,
        revision=created.revision,
        owners=ruleset.owners(scenario),
        public_key=created.public_key,
        calendar=created.calendar,
        state=ruleset.new_state(scenario),
        time=created.time,
        digest=created.salt_commitment,
    )


def graft(at_fork: Game[S], present: Game[S]) -> Game[S]:
    """The game to which `branch.opened` applies: the past, with the counters that never run backward."""
    at_fork.abandoned.append((at_fork.position + 1, present.position))
    at_fork.position = present.position
    at_fork.receipts = present.receipts
    at_fork.told = dict(present.told)
    for restore in present.witnessing.restores[len(at_fork.witnessing.restores) :]:
        if restore.cycle == at_fork.cycle and restore.commitment:
            at_fork.commitment = restore.commitment
    at_fork.witnessing = deepcopy(present.witnessing)
    return at_fork
