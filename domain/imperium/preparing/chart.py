"""Bodies, routes, rails and black holes."""

import re
from functools import partial
from itertools import pairwise

from msgspec.structs import replace

from domain.authoring.gathering import carrying_on, each, error_count, or_else, report, stop_after_errors
from domain.imperium.model.geography import Chart, Geography
from domain.imperium.model.names import name_key
from domain.imperium.model.places import parcel_of
from domain.imperium.model.space import route_name
from domain.imperium.model.terms import BODY_PIECES
from domain.imperium.preparing import checks
from domain.imperium.preparing.checks import BODY, OWNER, Names, check_count, check_unset
from domain.imperium.preparing.ranges import Ranges, corners
from domain.imperium.scenario import Body, Rail, Route, Scenario
from domain.imperium.wording import TEXT
from domain.schema import ScenarioError, numbered

MAX_BODIES = 200
MAX_PARCELS = 100_000
_LIKE_A_PARCEL = re.compile(r"[a-z]{1,2} ?[0-9]{1,3}|[0-9 ]+")


def prepare_chart(scenario: Scenario, owners: Names) -> Chart:
    check_count("bodies", len(scenario.bodies), MAX_BODIES)
    check_count("routes", len(scenario.routes), 5 * MAX_BODIES)
    check_count("black_holes", len(scenario.black_holes), MAX_BODIES)
    names, errors_before = Names(), error_count()
    for key, body in numbered("bodies", scenario.bodies):
        _check_name(key, body, names)
    stop_after_errors(errors_before)
    bodies = [_body(key, body, owners) for key, body in numbered("bodies", _with_main(scenario.bodies))]
    if sum(body.size[0] * body.size[1] for body in bodies) > MAX_PARCELS:
        raise ScenarioError("bodies", TEXT("scenario.too_many_parcels", most=MAX_PARCELS))
    routes = _routes(scenario.routes, names)
    bare = Geography(Chart(tuple(replace(body, blocked=(), at="") for body in bodies), routes))
    ranges = Ranges(bare)
    placed = tuple(_placed(bare, ranges, key, body) for key, body in numbered("bodies", bodies))
    geography = Geography(Chart(placed, routes))
    for key, body in numbered("bodies", placed):
        _check_mooring(geography, key, body)
    return Chart(
        placed,
        routes,
        each(partial(_rail, geography), numbered("rails", scenario.rails)),
        each(
            lambda key, hole: replace(hole, at=checks.point(geography, f"{key}.at", hole.at)),
            numbered("black_holes", scenario.black_holes),
        ),
        scenario.options.diagonal_moves,
    )


def _with_main(bodies: tuple[Body, ...]) -> tuple[Body, ...]:
    """A lone body needs no `main = true`."""
    if len(bodies) == 1:
        bodies = (replace(bodies[0], main=True),)
    if [body.kind for body in bodies if body.main] != ["planet"]:
        raise ScenarioError("bodies", TEXT("scenario.one_main_body"))
    return bodies


def _check_name(key: str, body: Body, names: Names) -> None:
    names.add(key, body.name)
    if _LIKE_A_PARCEL.fullmatch(name_key(body.name)) or re.search(r"[/()]", body.name):
        report(ScenarioError(f"{key}.name", TEXT("scenario.name_like_a_place", name=body.name)))


def _body(key: str, body: Body, owners: Names) -> Body:
    if body.kind in BODY_PIECES:
        check_unset(key, body, ("size", "blocked"), "worlds")
    else:
        check_unset(key, body, ("level", "at", "owner"), "small_bodies")
    if body.kind == "station":
        check_unset(key, body, ("landing_fuel",), "surfaces")
    else:
        check_unset(
            key, body, ("speed", "docking_fee", "repair_bonus", "repair_teams", "team_fee"), "stations"
        )
    return replace(
        body,
        owner=body.owner and or_else("", owners.code, f"{key}.owner", OWNER, body.owner),
        atmosphere=body.atmosphere or body.kind == "station",
        imperial=body.main if body.imperial is None else body.imperial,
    )


def _routes(routes: tuple[Route, ...], bodies: Names) -> tuple[Route, ...]:
    names = Names()

    def checked(key: str, route: Route) -> Route:
        one, other = (bodies.code(f"{key}.between", BODY, end) for end in route.between)
        if one == other:
            raise ScenarioError(f"{key}.between", TEXT("scenario.same_ends"))
        route = replace(route, between=(one, other))
        if route_name(route) in names:
            raise ScenarioError(key, TEXT("scenario.route_twice", route=route_name(route)))
        names.add(key, route_name(route), f"{other}-{one}")
        return route

    return each(checked, numbered("routes", routes))


def _placed(bare: Geography, ranges: Ranges, key: str, body: Body) -> Body:
    blocked = []
    for written in body.blocked:
        with carrying_on():
            for place in ranges.places(f"{key}.blocked", written, body.name):
                square = checks.parcel(bare, f"{key}.blocked", place, body.name)
                if bare.body_under(square).name != body.name:
                    raise ScenarioError(f"{key}.blocked", TEXT("scenario.blocked_elsewhere", square=square))
                blocked.append(square)
    at = body.at and or_else("", checks.point, bare, f"{key}.at", body.at)
    return replace(body, blocked=tuple(dict.fromkeys(blocked)), at=at)


def _check_mooring(geography: Geography, key: str, body: Body) -> None:
    on_a_route = any(body.name in route.between for route in geography.space.routes.values())
    if body.at and (on_a_route or (body.at in geography.bodies and geography.bodies[body.at].at)):
        report(ScenarioError(f"{key}.at", TEXT("scenario.bad_mooring")))


def _rail(geography: Geography, key: str, rail: Rail) -> Rail:
    key = f"{key}.through"
    stops = tuple(checks.parcel(geography, key, end) for stop in rail.through for end in corners(stop))
    if len(stops) < 2:
        raise ScenarioError(key, TEXT("scenario.short_rail"))
    for start, end in pairwise(stops):
        one, other = parcel_of(start), parcel_of(end)
        straight = (
            one and other and one.body == other.body and (one.row == other.row or one.column == other.column)
        )
        if not straight or len(geography.way(start, end) or ()) != geography.distance(start, end):
            raise ScenarioError(key, TEXT("scenario.bent_rail", start=start, end=end))
    return Rail(stops)
