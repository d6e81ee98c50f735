"""The bot: a line at a time, since any line may open a prompt."""

from collections.abc import Iterator
from random import Random

from domain.fleet.model.geometry import (
    CM,
    DEGREE,
    Point,
    ahead,
    bearing,
    distance,
    hundredths,
    turn_between,
    written,
)
from domain.fleet.scenario import point_at
from projections.fleet.bot import gunner, helm, pilot
from projections.fleet.bot.chart import Chart, Token, bears, meets, nearest_first
from projections.presenter import Json

_ONCE_A_UNIT = ("order", "teleport", "disengage")
_USUAL_BOOST, _LONGEST_BOOST = 14 * CM, 24 * CM


class Admiral:
    """It never repeats a line within a step, so that a refusal cannot hold up the game."""

    def __init__(self, owner: str, random: Random) -> None:
        self._owner, self._random = owner, random
        self._moment: tuple[object, ...] = ()
        self._sent: set[str] = set()

    def orders(self, board: Json) -> str | None:
        if self._owner not in board["waiting_for"]:
            return None
        if board["prompt"]:
            return self._answer(board, board["prompt"])
        moment = board["turn"], board["active"], board["step"]
        if moment != self._moment:
            self._moment, self._sent = moment, set()
        for line in self._lines(Chart(board, self._owner)):
            key = " ".join(line.split()[:2]) if line.startswith(_ONCE_A_UNIT) else line
            if key not in self._sent:
                self._sent.add(key)
                return line
        return None

    def _lines(self, chart: Chart) -> Iterator[str]:
        match chart.board["step"]:
            case "deployment":
                yield from _deployment(chart)
                return
            case "orders":
                yield from _special_orders(chart)
            case "movement" | "second_move":
                yield from helm.moves(chart, self._random)
            case "shooting":
                yield from gunner.shots(chart, self._random)
            case "ordnance":
                yield from pilot.flights(chart)
            case "end":
                yield from gunner.teleports(chart)
        yield "next"

    def _answer(self, board: Json, prompt: Json) -> str:
        random = self._random
        if prompt["purpose"] == "scatter":
            return f"dice {'hit' if random.randrange(3) == 0 else random.randrange(360)}"
        if prompt["kind"] == "dice":
            return "dice " + " ".join(str(random.randint(1, 6)) for _ in range(prompt["count"]))
        if prompt["kind"] == "brace" and not self._fears(board, prompt):
            return "pass"
        return str(prompt["answers"][0])

    def _fears(self, board: Json, prompt: Json) -> bool:
        """Bracing costs half of next turn's fire, so it is kept for real danger."""
        attacker = board["pieces"].get(prompt["against"], {})
        ship = board["pieces"].get(prompt["unit"])
        squadrons = sum(attacker["craft"].values()) if attacker.get("type") == "craft" else 0
        if attacker.get("strength", 0) >= 4 or squadrons >= 3:
            return True
        if ship is None:
            return self._random.random() < 0.3
        return not ship.get("shields_up") and ship["hits"] <= ship["starting_hits"] * 3 / 4


def _deployment(chart: Chart) -> Iterator[str]:
    """In rows about the middle of its zone, or else of its own long edge."""
    board = chart.board
    southern = next(iter(board["owners"])) == chart.owner
    zone = [point_at(corner) for corner in board["owners"][chart.owner]["zone"]]
    depth = min(15 * CM, chart.corner.y // 4)
    low, high = zone or (
        Point(0, 0 if southern else chart.corner.y - depth),
        Point(chart.corner.x, depth if southern else chart.corner.y),
    )
    middle = Point((low.x + high.x) // 2, (low.y + high.y) // 2)
    heading = round(bearing(middle, chart.centre) / DEGREE) % 360
    step = max(7 * CM, distance(low, high) // 40)
    places = [Point(x, y) for x in range(low.x, high.x + 1, step) for y in range(low.y, high.y + 1, step)]
    for name, piece in board["pieces"].items():
        if piece["owner"] == chart.owner and piece["presence"] == "undeployed":
            mates = [ship.at for ship in chart.fleet if ship.unit == piece["squadron"]]
            anchor = mates[-1] if mates else middle
            free = [at for at in places if all(distance(at, ship.at) >= step for ship in chart.fleet)]
            free = [at for at in free if not mates or distance(at, anchor) <= 15 * CM]
            at = min(free, key=lambda at: distance(at, anchor), default=anchor)
            yield f"deploy {name} {written(at)} {heading}"


def _special_orders(chart: Chart) -> Iterator[str]:
    """The surest leaders go first, since one failure ends the step."""
    for ship in chart.fleet:
        if ship.data["spectral"] or ship.data["standby"]:
            yield f"use {ship.id} {'daemon' if ship.data['spectral'] else 'standby'}"
    for ship in sorted(chart.fleet, key=lambda ship: -(ship.data["leadership"] or 0)):
        allowed = ship.data["may_order"] if chart.enemies else []
        wishes = (wish for wish in _wishes(chart, ship) if wish.split()[0] in allowed)
        if allowed and (wish := next(wishes, None)):
            yield f"order {ship.unit} {wish}"


def _wishes(chart: Chart, ship: Token) -> Iterator[str]:
    data, prey = ship.data, nearest_first(chart.enemies, ship.at)[0]
    speed, reach = hundredths(data["speed"]), distance(ship.at, prey.at)
    off_bow = abs(turn_between(ship.heading, bearing(ship.at, prey.at))) / DEGREE
    hazards = chart.features("asteroids", "rift", "minefield")

    def is_clear(length: int) -> bool:
        end = ahead(ship.at, ship.heading, length)
        return chart.margin(end) > 0 and not meets((ship.at, end), ship.radius, hazards)

    if not is_clear(speed // 2 + 15 * CM) and not data["sails"]:
        yield "retros"
    if (victim := _ram_victim(chart, ship)) and is_clear(speed + _LONGEST_BOOST + 5 * CM):
        yield f"ahead ram {victim.id}"
    if not data["out_of_ordnance"] and any(w.get("loaded") is False for w in data["weapons"].values()):
        yield "reload"
    further = ahead(ship.at, ship.heading, speed // 2)
    will_bear = any(bears(gun, further, ship.heading, prey.at) for gun in ship.weapons("battery", "lance"))
    if will_bear and is_clear(2 * speed + 20 * CM) and not data["sails"]:
        yield "lock"
    if off_bow > 110 and reach > 30 * CM:
        yield "heading"
    if off_bow < 25 and reach > 70 * CM and not ship.weapons("nova") and is_clear(speed + 40 * CM):
        yield "ahead"


def _ram_victim(chart: Chart, ship: Token) -> Token | None:
    """An enemy that lies on its course, for a sound capital ship with an armoured prow."""
    data = ship.data
    if data["type"] == "escort" or data["armour"]["front"] < 6 or data["crippled"]:
        return None
    run = ship.at, ahead(ship.at, ship.heading, hundredths(data["speed"]) + _USUAL_BOOST)
    enemies = nearest_first(chart.enemies, ship.at)
    return next((enemy for enemy in enemies if meets(run, ship.radius, [enemy.base])), None)
