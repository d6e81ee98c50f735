"""Orbits and the routes between them (IMP-2)."""

from collections.abc import Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise

from domain.imperium.scenario import Body, Route


def route_name(route: Route) -> str:
    return "-".join(route.between)


def point_on(route: Route, step: int) -> str:
    """The canonical point `step` UDS from the route's first body. Its two ends are orbits."""
    if step in (0, route.length):
        return route.between[step > 0]
    return f"{route_name(route)}/{step}"


class Space:
    def __init__(self, bodies: Sequence[Body], routes: Sequence[Route]) -> None:
        self._sun_distance = {body.name: body.sun_distance for body in bodies}
        self.routes = {route_name(route): route for route in routes}
        self._links: dict[str, dict[str, Route]] = {body.name: {} for body in bodies}
        for route in routes:
            one, other = route.between
            self._links[one][other] = self._links[other][one] = route
        self._trees: dict[str, dict[str, tuple[int, str]]] = {}
        self._best = lru_cache(maxsize=8192)(self._find_best)
        self._shared = lru_cache(maxsize=8192)(self._find_shared)

    def route(self, one: str, other: str) -> Route | None:
        return self._links.get(one, {}).get(other)

    def point(self, start: str, end: str, step: int) -> str | None:
        """The canonical point `step` UDS from `start` on its route to `end`, if there is one."""
        route = self.route(start, end)
        if route is None or not 0 <= step <= route.length:
            return None
        return point_on(route, step if route.between[0] == start else route.length - step)

    def locate(self, point: str) -> tuple[Route, int] | None:
        """The route of a point and its distance from the first body; None for an orbit."""
        name, slash, step = point.rpartition("/")
        return (self.routes[name], int(step)) if slash else None

    def distance(self, start: str, goal: str) -> int | None:
        """Along the routes; None if none joins the two."""
        best = self._best(start, goal)
        return best[0] if best else None

    def way(self, start: str, goal: str) -> tuple[str, ...] | None:
        """The points after `start` on a shortest way."""
        best = self._best(start, goal)
        if best is None:
            return None
        _, leave_by, enter_by = best
        stops = [start]
        if leave_by:
            tree = self._tree(enter_by)
            stops.append(leave_by)
            while stops[-1] != enter_by:
                stops.append(tree[stops[-1]][1])
        return tuple(point for leg in pairwise([*stops, goal]) for point in self.along(*leg) or ())

    def along(self, start: str, end: str) -> list[str] | None:
        """The points after `start` up to `end`, if one route holds both."""
        if start == end:
            return []
        shared = self._shared(start, end)
        if shared is None:
            return None
        route, first, last = shared
        step = 1 if last > first else -1
        return [point_on(route, number) for number in range(first + step, last + step, step)]

    def course(self, start: str, end: str) -> tuple[str, str]:
        """The body behind and the body ahead, for a step between neighbouring points."""
        shared = self._shared(start, end)
        assert shared is not None
        route, first, last = shared
        one, other = route.between
        return (one, other) if last > first else (other, one)

    def climb(self, start: str, end: str) -> int:
        """Above 0 for a step away from the sun, below 0 for one towards it."""
        behind, ahead = self.course(start, end)
        return self._sun_distance[ahead] - self._sun_distance[behind]

    def _find_shared(self, start: str, end: str) -> tuple[Route, int, int] | None:
        on_route = self.locate(start) or self.locate(end)
        route = on_route[0] if on_route else self.route(start, end)
        if route is None:
            return None
        first, last = self._step_on(route, start), self._step_on(route, end)
        return None if first is None or last is None else (route, first, last)

    def _step_on(self, route: Route, point: str) -> int | None:
        if located := self.locate(point):
            return located[1] if located[0] is route else None
        return route.length * route.between.index(point) if point in route.between else None

    def _exits(self, point: str) -> list[tuple[str, int]]:
        if located := self.locate(point):
            route, step = located
            return [(route.between[0], step), (route.between[1], route.length - step)]
        return [(point, 0)]

    def _find_best(self, start: str, goal: str) -> tuple[int, str, str] | None:
        """The length, and the first and last orbits passed: none if the way keeps to one route."""
        ways = [
            (near + tree[leave_by][0] + far, leave_by, enter_by)
            for enter_by, far in self._exits(goal)
            for tree in [self._tree(enter_by)]
            for leave_by, near in self._exits(start)
            if leave_by in tree
        ]
        if shared := self._shared(start, goal):
            ways.append((abs(shared[2] - shared[1]), "", ""))
        return min(ways, default=None)

    def _tree(self, goal: str) -> dict[str, tuple[int, str]]:
        """From each orbit that leads to `goal`: the distance, and the next orbit."""
        if goal not in self._trees:
            tree: dict[str, tuple[int, str]] = {}
            frontier = [(0, goal, goal)]
            while frontier:
                length, body, onward = heappop(frontier)
                if body not in tree:
                    tree[body] = (length, onward)
                    for other, route in self._links[body].items():
                        heappush(frontier, (length + route.length, other, body))
            self._trees[goal] = tree
        return self._trees[goal]
