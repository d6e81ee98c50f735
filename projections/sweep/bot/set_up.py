"""A player that sets up from its board alone, then hands over to a `Commander` for the battle."""

from collections import Counter
from collections.abc import Callable
from random import Random

from domain.sweep.model.geometry import (
    PIECES_PER_SQUARE,
    SQUARE_CM,
    Point,
    TableSize,
    deployment_zones,
    written,
)
from domain.sweep.model.names import name_key
from projections.roles import Json
from projections.sweep.bot.battle import Commander, living

_TERRAIN = ("ruin", "hill", "wood", "crater", "marsh", "mesa")
_ORBITAL_SPEED = 0


class SweepBot:
    def __init__(self, player: str, random: Random) -> None:
        self._player = player
        self._random = random
        self._commander = Commander(player, random)

    def orders(self, board: Json) -> str | None:
        if board["stage"] == "over":
            return None
        if mine := [report for report, each in board["disputes"].items() if each["by"] == self._player]:
            return f"withdraw {mine[0]}"
        if self._player in board["confirmed"] or board["to_play"] not in (None, self._player):
            return None
        stages: dict[str, Callable[[Json], list[str]]] = {
            "terrain": self._terrain,
            "zones": self._zones,
            "fortifications": self._fortifications,
            "spacecraft": self._spacecraft,
            "assault": self._assault,
            "vanguard": self._vanguard,
            "reserves": self._reserves,
            "main_body": self._main_body,
            "battle": self._commander.orders,
        }
        return "\n".join(stages[board["stage"]](board)) or None

    def _terrain(self, board: Json) -> list[str]:
        if len(board["terrain"]) >= board["terrain_count"]:
            return ["done"]
        table = TableSize(**board["table"])
        filled = Counter(table.square_at(point) for point in board["terrain"].values())
        along, across = table.squares()
        squares = [(x, y) for x in range(along) for y in range(across) if filled[x, y] < PIECES_PER_SQUARE]
        self._random.shuffle(squares)
        point = self._point_in(table, min(squares, key=filled.__getitem__))
        lines = [f"terrain {self._free_name(board, self._random.choice(_TERRAIN))} {written(point)}"]
        if not board["roads"]:
            bends = [
                (table.length * step / 3, table.width * self._random.uniform(0.3, 0.7)) for step in range(4)
            ]
            lines.append(
                f"road {self._free_name(board, 'road')} "
                + " ".join(f"{x // 1:g},{y // 1:g}" for x, y in bends)
            )
        return lines

    def _point_in(self, table: TableSize, square: tuple[int, int]) -> Point:
        x, y = (
            index * SQUARE_CM
            + int(min(SQUARE_CM, size - index * SQUARE_CM) * self._random.uniform(0.15, 0.85))
            for index, size in zip(square, (table.length, table.width), strict=True)
        )
        return x, y

    def _free_name(self, board: Json, stem: str) -> str:
        taken = {name_key(name) for name in (*board["terrain"], *board["roads"])}
        return next(name for number in range(1, len(taken) + 2) if (name := f"{stem}{number}") not in taken)

    def _zones(self, board: Json) -> list[str]:
        if board["first_player"] is None:
            return ["tiebreak"]
        return ["zone " + " ".join(self._random.choice(deployment_zones()))]

    def _fortifications(self, board: Json) -> list[str]:
        me = board["owners"][self._player]
        unplaced = [name for name, work in me["fortifications"].items() if not work["at"]]
        return [f"fortify {name} {self._random.choice(me['vanguard_zone'])}" for name in unplaced] + ["done"]

    def _unassigned(self, board: Json) -> list[str]:
        return [
            name
            for name, formation in board["formations"].items()
            if formation["owner"] == self._player and formation["role"] is None
        ]

    def _self_contained(self, board: Json) -> list[str]:
        """Unassigned formations that neither ride with another nor carry one."""
        pieces = board["pieces"]
        mixed = {
            name
            for unit in pieces.values()
            if "carried_by" in unit and pieces[unit["carried_by"]]["formation"] != unit["formation"]
            for name in (unit["formation"], pieces[unit["carried_by"]]["formation"])
        }
        return [name for name in self._unassigned(board) if name not in mixed]

    def _spacecraft(self, board: Json) -> list[str]:
        """Lists do not say what flies: one that neither moves nor holds ground is assumed to."""
        return [
            f"spacecraft {name} T{self._random.randint(1, 3)}"
            for name in self._self_contained(board)
            if not board["formations"][name]["holds"]
            and all(unit["speed"] == _ORBITAL_SPEED for unit in living(board, name).values())
        ] + ["done"]

    def _assault(self, board: Json) -> list[str]:
        formations, free = board["formations"].values(), self._self_contained(board)
        roles = {formation["role"] for formation in formations if formation["owner"] == self._player}
        if "spacecraft" not in roles or "assault" in roles or len(free) < 2:
            return ["done"]
        slowest = min(free, key=lambda name: max(unit["speed"] for unit in living(board, name).values()))
        return [f"drop {slowest} T2 {self._random.choice(list(board['territories']))}", "done"]

    def _vanguard(self, board: Json) -> list[str]:
        able = [name for name in self._self_contained(board) if board["formations"][name]["may_be_vanguard"]]
        if not able:
            return ["done"]
        return [f"vanguard {self._random.choice(able)} {self._emptiest(board, 'vanguard_zone')}"]

    def _reserves(self, board: Json) -> list[str]:
        free = self._self_contained(board)
        if len(free) > 3 and self._random.random() < 0.5:
            return [f"reserve {self._random.choice(free)}", "done"]
        return ["done"]

    def _main_body(self, board: Json) -> list[str]:
        name, pieces = self._random.choice(self._unassigned(board)), board["pieces"]
        # Parting from other formations first makes any placing legal.
        parting = [
            f"disembark {code}"
            for code, unit in pieces.items()
            if "carried_by" in unit
            and (unit["formation"] == name) != (pieces[unit["carried_by"]]["formation"] == name)
        ]
        return [*parting, f"deploy {name} {self._emptiest(board, 'deployment_zone')}"]

    def _emptiest(self, board: Json, zone: str) -> str:
        territories: list[str] = board["owners"][self._player][zone]
        return min(
            territories, key=lambda name: len(board["territories"][name]["claims"]) + self._random.random()
        )
