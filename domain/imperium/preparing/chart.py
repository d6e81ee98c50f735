"""Bodies, routes, rails and black holes."""

import re
from itertools import pairwise

from msgspec.structs import replace

from domain.imperium.model.geography import Chart, Geography
from domain.imperium.model.names import name_key
from domain.imperium.model.places import parcel_of
from domain.imperium.model.space import route_name
from domain.imperium.model.terms import BODY_PIECES
from domain.imperium.preparing import checks
from domain.imperium.preparing.checks import BODY, OWNER, Names, check_count, check_unset
from domain.imperium.scenario import Body, Rail, Route, Scenario
from domain.language import Phrase
from domain.schema import ScenarioError, numbered

MAX_BODIES = 200
MAX_PARCELS = 100_000
_LIKE_A_PARCEL = re.compile(r"[a-z]{1,2} ?[0-9]{1,3}|[0-9 ]+")
_SMALL_BODIES = Phrase("stations and asteroids", "les stations et les astéroïdes")
_STATIONS = Phrase("stations", "les stations")
_SURFACES = Phrase("planets, moons and asteroids", "les planètes, les lunes et les astéroïdes")
_WORLDS = Phrase("planets and moons", "les planètes et les lunes")


def prepare_chart(scenario: Scenario, owners: Names) -> Chart:
    check_count("bodies", len(scenario.bodies), MAX_BODIES)
    check_count("routes", len(scenario.routes), 5 * MAX_BODIES)
    check_count("black_holes", len(scenario.black_holes), MAX_BODIES)
    names = Names()
    bodies = [
        _body(key, body, names, owners) for key, body in numbered("bodies", _with_main(scenario.bodies))
    ]
    if sum(body.size[0] * body.size[1] for body in bodies) > MAX_PARCELS:
        raise ScenarioError(
            "bodies",
            f"keep to {MAX_PARCELS} parcels in all",
            f"ne dépassez pas {MAX_PARCELS} parcelles en tout",
        )
    routes = _routes(scenario.routes, names)
    bare = Geography(Chart(tuple(replace(body, blocked=(), at="") for body in bodies), routes))
    placed = tuple(_placed(bare, key, body) for key, body in numbered("bodies", bodies))
    geography = Geography(Chart(placed, routes))
    for key, body in numbered("bodies", placed):
        _check_mooring(geography, key, body)
    return Chart(
        placed,
        routes,
        tuple(_rail(geography, key, rail) for key, rail in numbered("rails", scenario.rails)),
        tuple(
            replace(hole, at=checks.point(geography, f"{key}.at", hole.at))
            for key, hole in numbered("black_holes", scenario.black_holes)
        ),
        scenario.options.diagonal_moves,
    )


def _with_main(bodies: tuple[Body, ...]) -> tuple[Body, ...]:
    """A lone body needs no `main = true`."""
    if len(bodies) == 1:
        bodies = (replace(bodies[0], main=True),)
    if [body.kind for body in bodies if body.main] != ["planet"]:
        raise ScenarioError(
            "bodies",
            "mark exactly one body, a planet, with main = true",
            "marquez un seul astre, une planète, de main = true",
        )
    return bodies


def _body(key: str, body: Body, names: Names, owners: Names) -> Body:
    names.add(key, body.name)
    if _LIKE_A_PARCEL.fullmatch(name_key(body.name)) or re.search(r"[/()]", body.name):
        raise ScenarioError(
            f"{key}.name",
            f'"{body.name}" would read as another place: use a name unlike a parcel, with no / or brackets',
            f"« {body.name} » se lirait comme un autre lieu : prenez un nom qui ne ressemble pas à une "
            "parcelle, sans / ni parenthèses",
        )
    if body.kind in BODY_PIECES:
        check_unset(key, body, ("size", "blocked"), _WORLDS)
    else:
        check_unset(key, body, ("level", "at", "owner"), _SMALL_BODIES)
    if body.kind == "station":
        check_unset(key, body, ("landing_fuel",), _SURFACES)
    else:
        check_unset(
            key, body, ("speed", "docking_fee", "repair_bonus", "repair_teams", "team_fee"), _STATIONS
        )
    return replace(
        body,
        owner=body.owner and owners.code(f"{key}.owner", OWNER, body.owner),
        atmosphere=body.atmosphere or body.kind == "station",
        imperial=body.main if body.imperial is None else body.imperial,
    )


def _routes(routes: tuple[Route, ...], bodies: Names) -> tuple[Route, ...]:
    prepared, names = [], Names()
    for key, route in numbered("routes", routes):
        one, other = (bodies.code(f"{key}.between", BODY, end) for end in route.between)
        if one == other:
            raise ScenarioError(
                f"{key}.between", "name two different bodies", "nommez deux astres différents"
            )
        route = replace(route, between=(one, other))
        if route_name(route) in names:
            raise ScenarioError(
                key,
                f"there is already a route {route_name(route)}: keep one",
                f"il y a déjà une route {route_name(route)} : n'en gardez qu'une",
            )
        names.add(key, route_name(route), f"{other}-{one}")
        prepared.append(route)
    return tuple(prepared)


def _placed(bare: Geography, key: str, body: Body) -> Body:
    blocked = [checks.parcel(bare, f"{key}.blocked", square, body.name) for square in body.blocked]
    for square in blocked:
        if bare.body_under(square).name != body.name:
            raise ScenarioError(
                f"{key}.blocked",
                f"{square} is on another body: list it there",
                f"{square} est sur un autre astre : indiquez-la là-bas",
            )
    at = body.at and checks.point(bare, f"{key}.at", body.at)
    return replace(body, blocked=tuple(dict.fromkeys(blocked)), at=at)


def _check_mooring(geography: Geography, key: str, body: Body) -> None:
    on_a_route = any(body.name in route.between for route in geography.space.routes.values())
    if body.at and (on_a_route or (body.at in geography.bodies and geography.bodies[body.at].at)):
        raise ScenarioError(
            f"{key}.at",
            "only a body with no routes has `at`, and it names a planet's orbit or a point of a route",
            "seul un astre sans route a une clé `at`, qui désigne une orbite ou un point d'une route",
        )


def _rail(geography: Geography, key: str, rail: Rail) -> Rail:
    key = f"{key}.through"
    stops = tuple(checks.parcel(geography, key, stop) for stop in rail.through)
    if len(stops) < 2:
        raise ScenarioError(key, "list two parcels or more", "indiquez au moins deux parcelles")
    for start, end in pairwise(stops):
        one, other = parcel_of(start), parcel_of(end)
        straight = (
            one and other and one.body == other.body and (one.row == other.row or one.column == other.column)
        )
        if not straight or len(geography.way(start, end) or ()) != geography.distance(start, end):
            raise ScenarioError(
                key,
                f"no straight, open line joins {start} to {end}: add the parcel where the rail turns",
                f"aucune ligne droite et libre ne relie {start} à {end} : ajoutez la parcelle du virage",
            )
    return Rail(stops)
