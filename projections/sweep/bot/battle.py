"""A bot in battle. No fight takes place, so it makes one up with its own dice and reports the outcome."""

from collections import Counter
from random import Random

from domain.sweep.model.geometry import neighbours, steps_between
from projections.roles import Json

_HIT = 5
_RALLY = 3
_FAST_CM = 30


def living(board: Json, formation: str) -> dict[str, Json]:
    units = ((code, board["pieces"][code]) for code in board["formations"][formation]["units"])
    return {code: unit for code, unit in units if unit["status"] == "active"}


def _throw(faces: list[int], formation: str) -> str:
    label = formation if formation[0].isalpha() else ""  # A leading number would be read as one more face.
    return f"dice {len(faces)}d6 {' '.join(map(str, faces))} {label}"


class Commander:
    """Activates one formation a transmission, each once a turn, then ends the turn."""

    def __init__(self, player: str, random: Random) -> None:
        self._player = player
        self._random = random
        self._turn = 0
        self._idle: list[str] = []

    def orders(self, board: Json) -> list[str]:
        lines = []
        if board["turn"] != self._turn:
            self._turn = board["turn"]
            self._idle = [name for name, each in board["formations"].items() if each["owner"] == self._player]
            self._random.shuffle(self._idle)
            lines.append("roll 1d6 initiative")
        while self._idle:
            if activation := self._activate(board, self._idle.pop()):
                return lines + activation
        return lines if board["disputes"] else [*lines, "endturn"]

    def _activate(self, board: Json, name: str) -> list[str]:
        formation, units = board["formations"][name], living(board, name)
        if not units:
            return []
        places = Counter(unit["at"] for unit in units.values() if unit["at"])
        if not places:
            return self._arrive(board, name, units)
        here = places.most_common(1)[0][0]
        if formation["broken"]:
            face = self._random.randint(1, 6)
            return [_throw([face], name), *([f"rally {name}"] if face >= _RALLY else [])]
        lines = self._suffer(board, name, units, here)
        movers = [unit for unit in units.values() if "carried_by" not in unit]
        if movers:
            reach = 2 if min(unit["speed"] for unit in movers) >= _FAST_CM else 1
            goal = self._best(
                board, name, [each for each in board["territories"] if steps_between(here, each) <= reach]
            )
            if set(places) != {goal}:
                lines.insert(0, f"move {name} {goal}")
        return lines

    def _arrive(self, board: Json, name: str, units: dict[str, Json]) -> list[str]:
        formation = board["formations"][name]
        if board["turn"] < 2:
            return []
        lines = [f"reveal {name}"] if formation.get("revealed") is False else []
        if formation["role"] == "spacecraft" or all("carried_by" in unit for unit in units.values()):
            return lines
        planned = [word for word in formation.get("note", "").split() if word in board["territories"]]
        choices = planned or board["owners"][self._player]["deployment_zone"]
        return [*lines, f"move {name} {self._best(board, name, choices)}"]

    def _best(self, board: Json, name: str, choices: list[str]) -> str:
        """Free ground first, then ground to take from the enemy; friends are best left to hold their own."""

        def worth(territory: str) -> float:
            claims = [
                claim for claim in board["territories"][territory]["claims"] if claim["formation"] != name
            ]
            friends = sum(claim["owner"] == self._player for claim in claims)
            return len(neighbours(territory)) / 4 - 1.5 * friends - 0.2 * len(claims) + self._random.random()

        return max(choices, key=worth)

    def _suffer(self, board: Json, name: str, units: dict[str, Json], here: str) -> list[str]:
        threat = sum(
            unit.get("dc", 1) * (3 if unit["at"] == here else 1)
            for unit in board["pieces"].values()
            if unit["owner"] != self._player and unit["at"] and steps_between(here, unit["at"]) <= 1
        )
        faces = [self._random.randint(1, 6) for _ in range(min(threat // 4, 10))]
        if not faces:
            return []
        lines = [_throw(faces, name)]
        hits = sum(face >= _HIT for face in faces)
        left, dead = hits, []
        for code, unit in reversed(units.items()):
            strength = unit.get("dc", 1) - unit.get("damage", 0)
            if left >= strength:
                dead.append(code)
            elif left > 0:
                lines.append(f"damage {code} {unit['damage'] + left}")
            left -= strength
        if dead:
            lines.append("kill " + " ".join(dead))
        if 0 < -left <= hits:
            lines.append(f"broken {name}")
        return lines
