"""How each event changes the state."""

from domain.common import DiceRolled
from domain.ruleset import Evolvers
from domain.sweep import events as ev
from domain.sweep.model.geometry import OFF_TABLE
from domain.sweep.model.names import name_key
from domain.sweep.state import (
    REMEMBERED_REPORTS,
    Feature,
    Filed,
    Fortification,
    State,
    SweepGame,
    Unit,
)

EVOLVERS: Evolvers[State] = Evolvers()
EVOLVERS.inert(ev.TiebreakThrown, ev.TerritoryJudged)


@EVOLVERS.on(ev.StageOpened)
def _stage_opened(game: SweepGame, event: ev.StageOpened) -> None:
    game.state.stage = event.stage
    game.state.to_play = event.to_play
    game.state.ready.clear()


@EVOLVERS.on(ev.StageConfirmed)
def _stage_confirmed(game: SweepGame, event: ev.StageConfirmed) -> None:
    game.state.ready[event.owner] = game.position
    game.state.to_play = event.to_play


@EVOLVERS.on(ev.TerrainPlaced)
def _terrain_placed(game: SweepGame, event: ev.TerrainPlaced) -> None:
    piece = Feature(name=event.name, points=(event.point,), square=event.square)
    game.state.terrain[name_key(event.name)] = piece
    game.state.ready.clear()


@EVOLVERS.on(ev.RoadLaid)
def _road_laid(game: SweepGame, event: ev.RoadLaid) -> None:
    game.state.roads[name_key(event.name)] = Feature(name=event.name, points=event.points)
    game.state.ready.clear()


@EVOLVERS.on(ev.FortificationPlaced)
def _fortification_placed(game: SweepGame, event: ev.FortificationPlaced) -> None:
    works = game.state.players[event.owner].fortifications
    works.setdefault(name_key(event.name), Fortification(name=event.name)).at = event.at
    game.state.ready.clear()


@EVOLVERS.on(ev.FeatureRemoved)
def _feature_removed(game: SweepGame, event: ev.FeatureRemoved) -> None:
    state, key = game.state, name_key(event.name)
    if event.kind == "fortification":
        works = state.players[event.owner].fortifications
        works[key].at = OFF_TABLE
        if not works[key].listed:
            del works[key]
    else:
        del (state.terrain if event.kind == "terrain" else state.roads)[key]
    state.ready.clear()


@EVOLVERS.on(ev.FirstPlayerNamed)
def _first_player_named(game: SweepGame, event: ev.FirstPlayerNamed) -> None:
    game.state.first_player = game.state.to_play = event.owner


@EVOLVERS.on(ev.ZoneAssigned)
def _zone_assigned(game: SweepGame, event: ev.ZoneAssigned) -> None:
    player = game.state.players[event.owner]
    player.deployment_zone, player.vanguard_zone = event.deployment, event.vanguard


@EVOLVERS.on(ev.RoleAssigned)
def _role_assigned(game: SweepGame, event: ev.RoleAssigned) -> None:
    game.state.formations[event.formation].role = event.role
    game.state.players[event.owner].unassigned -= 1
    game.state.ready.clear()


@EVOLVERS.on(ev.PlanNoted)
def _plan_noted(game: SweepGame, event: ev.PlanNoted) -> None:
    formation = game.state.formations[event.formation]
    formation.note, formation.noted_at = event.note, game.position


@EVOLVERS.on(ev.PlanRevealed)
def _plan_revealed(game: SweepGame, event: ev.PlanRevealed) -> None:
    game.state.formations[event.formation].revealed = True


def _remember(game: SweepGame, owner: str) -> None:
    reports = game.state.reports
    reports[game.event_id] = Filed(owner, game.position)
    if len(reports) > REMEMBERED_REPORTS:
        del reports[next(key for key in reports if key not in game.state.disputes)]


def _file(game: SweepGame, event: ev.Report) -> None:
    """Keep a report. It cancels an `endturn` already sent."""
    _remember(game, event.owner)
    if game.state.stage == "battle":
        game.state.ready.clear()


def _shift(game: SweepGame, moves: tuple[ev.Move, ...]) -> None:
    for move in moves:
        unit = game.state.units[move.unit]
        unit.at, unit.placed_at = move.to, game.position


def _alight(state: State, unit: Unit) -> None:
    if unit.carried_by:
        state.units[unit.carried_by].passengers.remove(unit.code)
        unit.carried_by = ""


@EVOLVERS.on(ev.FormationDeployed)
def _formation_deployed(game: SweepGame, event: ev.FormationDeployed) -> None:
    state, player = game.state, game.state.players[event.owner]
    state.formations[event.formation].role = event.role
    state.to_play = event.to_play
    player.unassigned -= 1
    if event.case:
        player.vanguard_points = event.case.spent
    _shift(game, event.moves)
    _file(game, event)


@EVOLVERS.on(ev.FormationMoved)
def _formation_moved(game: SweepGame, event: ev.FormationMoved) -> None:
    _shift(game, event.moves)
    _file(game, event)


@EVOLVERS.on(ev.UnitEmbarked)
def _unit_embarked(game: SweepGame, event: ev.UnitEmbarked) -> None:
    state, unit = game.state, game.state.units[event.unit]
    _alight(state, unit)
    unit.carried_by = event.transport
    state.units[event.transport].passengers.append(event.unit)
    _shift(game, event.moves)
    _file(game, event)


@EVOLVERS.on(ev.UnitDisembarked)
def _unit_disembarked(game: SweepGame, event: ev.UnitDisembarked) -> None:
    _alight(game.state, game.state.units[event.unit])
    _shift(game, event.moves)
    _file(game, event)


@EVOLVERS.on(ev.UnitsLost)
def _units_lost(game: SweepGame, event: ev.UnitsLost) -> None:
    state = game.state
    for code in event.on_foot:
        _alight(state, state.units[code])
    for loss in event.losses:
        unit = state.units[loss.unit]
        _alight(state, unit)
        unit.alive, unit.at, unit.hurt_at = False, OFF_TABLE, game.position
        unit.fell_in = loss.at.territory
    _file(game, event)


@EVOLVERS.on(ev.DamageReported)
def _damage_reported(game: SweepGame, event: ev.DamageReported) -> None:
    unit = game.state.units[event.unit]
    unit.damage, unit.hurt_at = event.damage, game.position
    _file(game, event)


@EVOLVERS.on(ev.UnitRevived)
def _unit_revived(game: SweepGame, event: ev.UnitRevived) -> None:
    unit = game.state.units[event.unit]
    unit.alive, unit.at = True, event.at
    unit.placed_at = unit.hurt_at = game.position
    _file(game, event)


@EVOLVERS.on(ev.FormationBroken)
def _formation_broken(game: SweepGame, event: ev.FormationBroken) -> None:
    formation = game.state.formations[event.formation]
    formation.broken, formation.morale_at = True, game.position
    _file(game, event)


@EVOLVERS.on(ev.FormationRallied)
def _formation_rallied(game: SweepGame, event: ev.FormationRallied) -> None:
    formation = game.state.formations[event.formation]
    formation.broken, formation.morale_at = False, game.position
    _file(game, event)


@EVOLVERS.on(ev.HoldingReported)
def _holding_reported(game: SweepGame, event: ev.HoldingReported) -> None:
    formation = game.state.formations[event.formation]
    formation.holds, formation.holding_at = event.holds, game.position
    _file(game, event)


@EVOLVERS.on(DiceRolled)
def _dice_rolled(game: SweepGame, event: DiceRolled) -> None:
    _remember(game, event.owner)


@EVOLVERS.on(ev.ThrowLabelled)
def _throw_labelled(game: SweepGame, event: ev.ThrowLabelled) -> None:
    _remember(game, event.owner)


@EVOLVERS.on(ev.ReportDisputed)
def _report_disputed(game: SweepGame, event: ev.ReportDisputed) -> None:
    game.state.disputes[event.report] = Filed(event.owner, game.position, event.text)


@EVOLVERS.on(ev.DisputeWithdrawn)
def _dispute_withdrawn(game: SweepGame, event: ev.DisputeWithdrawn) -> None:
    del game.state.disputes[event.report]


@EVOLVERS.on(ev.ReportUpheld)
def _report_upheld(game: SweepGame, event: ev.ReportUpheld) -> None:
    del game.state.disputes[event.report]


@EVOLVERS.on(ev.ReportCorrected)
def _report_corrected(game: SweepGame, event: ev.ReportCorrected) -> None:
    game.state.disputes.pop(event.report, None)
    if game.state.stage == "battle":
        game.state.ready.clear()


@EVOLVERS.on(ev.TurnConfirmed)
def _turn_confirmed(game: SweepGame, event: ev.TurnConfirmed) -> None:
    game.state.ready[event.owner] = game.position


@EVOLVERS.on(ev.TerritoriesCounted)
def _territories_counted(game: SweepGame, event: ev.TerritoriesCounted) -> None:
    game.state.ready.clear()


@EVOLVERS.on(ev.GameConceded)
def _game_conceded(game: SweepGame, event: ev.GameConceded) -> None:
    game.state.conceded_by = event.owner


@EVOLVERS.on(ev.OutcomeDecided)
def _outcome_decided(game: SweepGame, event: ev.OutcomeDecided) -> None:
    state = game.state
    state.stage, state.to_play, state.won_by = "over", "", event.by
    state.ready.clear()
