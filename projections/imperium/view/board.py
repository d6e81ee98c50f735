"""The board as JSON, less what the viewer may not know (IMP-46)."""

from msgspec.structs import asdict

from domain.imperium.model import scores
from domain.imperium.model.sight import visible_to
from domain.imperium.model.space import route_name
from domain.imperium.model.terms import BODY_PIECES, PLANTS, PRODUCERS, VISIBLE_UPGRADES
from domain.imperium.orders.order import form_of
from domain.imperium.scenario import Body
from domain.imperium.state import EVERYONE, Faction, Imperium, Piece, State, Waiting
from domain.viewer import Viewer
from projections.presenter import Json


def board(game: Imperium, viewer: Viewer) -> Json:
    state = game.state
    waiting: dict[str, list[Json]] = {code: [] for code in state.owners if viewer.knows(code)}
    for order in sorted(state.orders.values(), key=lambda w: (w.rank.receipt, w.rank.line, w.rank.part)):
        if order.owner in waiting and (viewer.sees_all or not order.forged):
            waiting[order.owner].append(_order(state, order, viewer))
    pieces = (piece for piece in state.pieces.values() if visible_to(viewer, piece))
    shown = {
        "owners": {code: _owner(faction, waiting.get(code)) for code, faction in state.owners.items()},
        "pieces": {label(piece, viewer): _piece(state, piece, viewer) for piece in pieces},
        "wind": state.wind,
        "prices": {good: {"sell": q.paid, "buy": q.asked} for good, q in state.market.items()},
        "lots": {code: _without_blanks(asdict(lot)) for code, lot in state.lots.items()},
        "comets": {
            name: {
                "at": comet.track[comet.step],
                "speed": comet.speed,
                "track": list(comet.track[comet.step :]),
            }
            for name, comet in state.comets.items()
        },
        "debris": dict(state.debris),
        "map": _map(state),
        "options": _options(state, viewer),
    }
    if viewer.sees_all:
        shown["deposits"] = {place: dict(found) for place, found in state.deposits.items()}
    return shown


def label(piece: Piece, viewer: Viewer) -> str:
    """How a viewer knows a piece."""
    return piece.secret_code if piece.secret_code and viewer.knows(piece.owner) else piece.code


def _without_blanks(table: Json) -> Json:
    return {key: value for key, value in table.items() if value not in ("", None)}


def _options(state: State, viewer: Viewer) -> Json:
    """A list of winds would tell those to come."""
    options = asdict(state.options)
    wind = options.pop("wind")
    return options | ({"wind": list(wind) if isinstance(wind, tuple) else wind} if viewer.sees_all else {})


def _body(body: Body) -> Json:
    keys = ("kind", "main", "atmosphere", "inhabited", "imperial", "sun_distance", "landing_fuel")
    return {key: getattr(body, key) for key in keys} | {
        "size": list(body.size),
        "blocked": list(body.blocked),
    }


def _map(state: State) -> Json:
    chart = state.chart
    return {
        "bodies": {body.name: _body(body) for body in chart.bodies},
        "routes": {route_name(r): {"between": list(r.between), "length": r.length} for r in chart.routes},
        "rails": [list(rail.through) for rail in chart.rails],
        "black_holes": [asdict(hole) for hole in chart.black_holes],
    }


def _owner(faction: Faction, orders: list[Json] | None) -> Json:
    """`orders` is None for a viewer who does not know this owner's secrets."""
    shown: Json = {"name": faction.name, "mechanicus": faction.mechanicus}
    if orders is None:
        return shown
    return shown | {
        "stock": dict(sorted(faction.stock.items())),
        "deposits": {place: dict(found) for place, found in faction.deposits.items()},
        "galleries": sorted(faction.galleries),
        "secrets": dict(faction.secrets),
        "orders": orders,
    }


def _order(state: State, waiting: Waiting, viewer: Viewer) -> Json:
    shown: Json = {
        "cycle": waiting.cycle,
        "receipt": waiting.rank.receipt,
        "line": waiting.rank.line,
        "piece": label(state.pieces[waiting.piece], viewer) if waiting.piece else None,
        "form": form_of(waiting.order),
        "text": waiting.text,
        "standing": waiting.standing,
        "begun": bool(waiting.begun),
    }
    if waiting.until is not None:
        shown["until"] = waiting.until
    if viewer.sees_all and (waiting.forged or waiting.dropped or waiting.due != waiting.cycle):
        shown |= {"due": waiting.due, "forged": waiting.forged, "dropped": waiting.dropped}
    return shown


def _piece(state: State, piece: Piece, viewer: Viewer) -> Json:
    private = viewer.knows(piece.owner or None)
    shown: Json = {
        "owner": piece.owner or None,
        "type": piece.kind,
        "at": piece.at or None,
        "status": "destroyed" if piece.gone else piece.status,
    }
    if piece.name:
        shown["name"] = piece.name
    if label(piece, viewer) != piece.code:
        shown["public_code"] = piece.code
    if piece.status == "lost":
        shown["lost"] = True
    if private and piece.concealed and EVERYONE not in piece.shown:
        shown["unseen"] = True
    shown |= {
        "hull": piece.hull,
        "full_hull": scores.full_hull(state, piece),
        "upgrades": {n: count for n, count in piece.upgrades.items() if private or n in VISIBLE_UPGRADES},
    }
    if scores.is_unit(piece):
        shown |= _unit(state, piece) | (_inside_unit(state, piece, viewer) if private else {})
    else:
        shown |= _building(piece) | (_inside_building(state, piece) if private else {})
    if private and piece.repair:
        shown["repairing"] = True
    if viewer.sees_all and piece.secret:
        shown["secret"] = piece.secret
    return shown


def _unit(state: State, unit: Piece) -> Json:
    return {
        "class": scores.score(state, unit, "class"),
        "crew": unit.crew,
        "speed": scores.speed(state, unit),
        "consumption": scores.score(state, unit, "consumption"),
        "weapons": scores.score(state, unit, "weapons"),
        "shield": scores.protection(state, unit),
        "mishaps": list(unit.mishaps),
    }


def _inside_unit(state: State, unit: Piece, viewer: Viewer) -> Json:
    shown: Json = {
        "fuel": unit.fuel,
        "tank": scores.score(state, unit, "fuel"),
        "cargo": scores.aboard(unit),
        "hold": scores.score(state, unit, "hold"),
    }
    patrol = unit.patrol if unit.patrol and (viewer.sees_all or not unit.patrol.source.forged) else None
    optional = {
        "freight": dict(unit.freight),
        "passengers": [label(state.pieces[code], viewer) for code in unit.passengers],
        "aboard": unit.carrier and label(state.pieces[unit.carrier], viewer),
        "cell": unit.cell,
        "mine": unit.mine and label(state.pieces[unit.mine], viewer),
        "supporting": unit.support and label(state.pieces[unit.support.target], viewer),
        "patrol": patrol and {"between": list(patrol.ends), "towards": patrol.goal},
    }
    return shown | {key: value for key, value in optional.items() if value}


def _building(building: Piece) -> Json:
    shown: Json = {"level": building.level}
    if building.kind == "station":
        shown["speed"] = building.speed
    if building.yard:
        shown |= asdict(building.yard)
    return shown


def _inside_building(state: State, building: Piece) -> Json:
    shown: Json = {"defence": scores.protection(state, building)}
    if building.kind in BODY_PIECES:
        return shown
    shown |= {
        "workers": building.workers,
        "guards": building.guards,
        "control": scores.control(building),
        "rioting": scores.is_rioting(building),
    }
    if building.kind in PRODUCERS:
        shown |= {"stored": building.stored, "storage": scores.storage(state, building)}
    if building.kind in (*PRODUCERS, *PLANTS):
        output = scores.output(state, building, scores.working_level(building))
        shown |= {"resource": building.resource or None, "output": output}
    if building.site:
        shown["site"] = building.site
    return shown
