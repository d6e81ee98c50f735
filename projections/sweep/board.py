"""The board as JSON. Only the secret plans depend on who is looking."""

from domain.sweep.events import FormationScore, Presence, TerritoryCount
from domain.sweep.geometry import Place
from domain.sweep.occupation import count_territories, held
from domain.sweep.scoring import formation_scores, victory_points
from domain.sweep.state import Formation, Player, State, SweepGame, Unit
from domain.sweep.vanguard import may_be_vanguard, vanguard_base
from domain.viewer import Viewer
from projections.presenter import Json


def board(game: SweepGame, viewer: Viewer) -> Json:
    state = game.state
    counts, scores = count_territories(state), formation_scores(state)
    occupied, points = held(state, counts), victory_points(state, scores)
    return {
        "stage": state.stage,
        "turn": game.cycle if state.stage in ("battle", "over") else None,
        "first_player": state.first_player or None,
        "to_play": state.to_play or None,
        "confirmed": list(state.ready),
        "decided_by": state.won_by or None,
        "table": {"length": state.table.length, "width": state.table.width},
        "terrain_count": state.options.terrain_count,
        "terrain": {piece.name: list(piece.points[0]) for piece in state.terrain.values()},
        "roads": {road.name: [list(point) for point in road.points] for road in state.roads.values()},
        "owners": {
            name: _player(state, player) | {"occupies": occupied[name], "victory_points": points[name]}
            for name, player in state.players.items()
        },
        "formations": {score.formation: _formation(state, score, viewer) for score in scores},
        "pieces": {code: _unit(state, unit) for code, unit in state.units.items()},
        "territories": {count.territory: _territory(count) for count in counts},
        "disputes": {
            report: {"by": each.owner, "text": each.text} for report, each in state.disputes.items()
        },
    }


def visible_note(formation: Formation, viewer: Viewer) -> str:
    return formation.note if formation.revealed or viewer.knows(formation.owner) else ""


def _place(at: Place) -> Json:
    return {"at": at.territory or None} | ({"point": list(at.point)} if at.point else {})


def _player(state: State, player: Player) -> Json:
    return {
        "stock": {},
        "strategy": player.strategy,
        "army_points": player.army_points,
        "deployment_zone": list(player.deployment_zone),
        "vanguard_zone": list(player.vanguard_zone),
        "vanguard_points": player.vanguard_points,
        "vanguard_limit": vanguard_base(state, player.id) // 3,
        "fortifications": {
            work.name: {"points": work.points} | _place(work.at) for work in player.fortifications.values()
        },
    }


def _formation(state: State, score: FormationScore, viewer: Viewer) -> Json:
    formation = state.formations[score.formation]
    alive = bool(state.living(formation))
    shown: Json = {
        "owner": formation.owner,
        "points": formation.points,
        "role": formation.role,
        "status": "active" if alive else "destroyed",
        "broken": alive and formation.broken,
        "holds": alive and formation.holds,
        "units": list(formation.units.values()),
        "weight": score.weight,
        "losses": score.losses,
        "yields": score.points,
    }
    if state.stage == "vanguard":
        shown["may_be_vanguard"] = may_be_vanguard(state, formation)
    if note := visible_note(formation, viewer):
        shown |= {"note": note, "revealed": formation.revealed}
    return shown


def _unit(state: State, unit: Unit) -> Json:
    shown: Json = {
        "owner": state.owner_of(unit.code),
        "type": "war_engine" if unit.dc else "unit",
        "status": "active" if unit.alive else "destroyed",
        "formation": unit.formation,
        "speed": unit.speed,
        **_place(unit.at),
    }
    if unit.dc:
        shown |= {"dc": unit.dc, "damage": unit.damage if unit.alive else unit.dc}
    optional = {
        "carried_by": unit.carried_by,
        "scout": unit.scout,
        "supreme_commander": unit.supreme_commander,
        "indirect_fire": unit.indirect_fire,
    }
    return shown | {key: value for key, value in optional.items() if value}


def _presence(presence: Presence) -> Json:
    return {
        "formation": presence.formation,
        "owner": presence.owner,
        "weight": presence.weight,
        "out_of": presence.out_of,
    }


def _territory(count: TerritoryCount) -> Json:
    return {
        "occupied_by": count.occupied_by,
        "claims": list(map(_presence, count.claims)),
        "contests": list(map(_presence, count.contests)),
    }
