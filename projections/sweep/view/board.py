"""The board. Only the secret plans depend on who is looking."""

from collections.abc import Iterable

from domain.sweep.events import FormationScore, Presence
from domain.sweep.rules.set_up.vanguard import may_be_vanguard, vanguard_base
from domain.sweep.rules.victory.occupation import count_territories, held
from domain.sweep.rules.victory.scoring import formation_scores, victory_points
from domain.sweep.state import Player, State, SweepGame, Unit
from domain.viewer import Viewer
from projections.sweep.view import shown
from projections.sweep.view.tables import visible_note


def board(game: SweepGame, viewer: Viewer) -> shown.SweepBoard:
    state = game.state
    counts, scores = count_territories(state), formation_scores(state)
    occupied, points = held(state, counts), victory_points(state, scores)
    return shown.SweepBoard(
        stage=state.stage,
        turn=None if state.setting_up else game.cycle,
        first_player=state.first_player or None,
        to_play=state.to_play or None,
        confirmed=list(state.ready),
        decided_by=state.won_by or None,
        table={"length": state.table.length, "width": state.table.width},
        terrain_count=state.options.terrain_count,
        terrain={piece.name: list(piece.points[0]) for piece in state.terrain.values()},
        roads={road.name: [list(point) for point in road.points] for road in state.roads.values()},
        owners={
            name: _player(state, each, occupied[name], points[name]) for name, each in state.players.items()
        },
        formations={score.formation: _formation(state, score, viewer) for score in scores},
        pieces={code: _unit(state, unit) for code, unit in state.units.items()},
        territories={
            count.territory: shown.SweepTerritory(
                count.occupied_by, _presences(count.claims), _presences(count.contests)
            )
            for count in counts
        },
        disputes={key: shown.SweepDispute(each.owner, each.text) for key, each in state.disputes.items()},
    )


def _player(state: State, player: Player, occupies: int, points: float) -> shown.SweepPlayer:
    return shown.SweepPlayer(
        stock={},
        strategy=player.strategy,
        army_points=player.army_points,
        deployment_zone=list(player.deployment_zone),
        vanguard_zone=list(player.vanguard_zone),
        vanguard_points=player.vanguard_points,
        vanguard_limit=vanguard_base(state, player.id) // 3,
        fortifications={
            work.name: shown.SweepFortification(
                work.points, work.at.territory or None, list(work.at.point or ())
            )
            for work in player.fortifications.values()
        },
        occupies=occupies,
        victory_points=points,
    )


def _formation(state: State, score: FormationScore, viewer: Viewer) -> shown.SweepFormation:
    formation = state.formations[score.formation]
    alive, note = bool(state.living(formation)), visible_note(formation, viewer)
    return shown.SweepFormation(
        owner=formation.owner,
        points=formation.points,
        role=formation.role,
        status="active" if alive else "destroyed",
        broken=alive and formation.broken,
        holds=alive and formation.holds,
        units=list(formation.units.values()),
        weight=score.weight,
        losses=score.losses,
        yields=score.points,
        may_be_vanguard=may_be_vanguard(state, formation) if state.stage == "vanguard" else None,
        note=note or None,
        revealed=formation.revealed if note else None,
    )


def _unit(state: State, unit: Unit) -> shown.SweepUnit:
    return shown.SweepUnit(
        owner=state.owner_of(unit.code),
        type="war_engine" if unit.dc else "unit",
        status="active" if unit.alive else "destroyed",
        formation=unit.formation,
        speed=unit.speed,
        at=unit.at.territory or None,
        point=list(unit.at.point or ()),
        dc=unit.dc,
        damage=(unit.damage if unit.alive else unit.dc) if unit.dc else None,
        carried_by=unit.carried_by or None,
        scout=unit.scout,
        supreme_commander=unit.supreme_commander,
        indirect_fire=unit.indirect_fire,
    )


def _presences(presences: Iterable[Presence]) -> list[shown.SweepPresence]:
    return [shown.SweepPresence(each.formation, each.owner, each.weight, each.out_of) for each in presences]
