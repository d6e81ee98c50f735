"""The organizer's bot: it keeps the calendar, settles charges, throws table dice, and plays the town."""

from collections import Counter
from random import Random

from domain.nations.model.values import DAYS, HERO, RAW_GOODS, SOLD_IN_TOWN, is_choice
from projections.nations.bot.nation import choose_payment, paying
from projections.roles import Json

TICKS_A_DAY = 8
LAST_CYCLE = TICKS_A_DAY * len(DAYS)
_SAVINGS = 4
"""What the artisans and merchants leave a nation of each raw good, for soldiers and tolls."""


class OrganizerBot:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._market_cycle = -1

    def orders(self, board: Json) -> str | None:
        phase, cycle = board["phase"], board["open_cycle"]
        if phase != "running":
            return {"waiting": "start", "paused": "resume"}.get(phase)
        if answer := self._awaited(board):
            return answer
        if cycle >= LAST_CYCLE:
            return "end"
        if (day := (cycle - 1) // TICKS_A_DAY) > DAYS.index(board["day"]):
            return f"day {DAYS[day]}"
        if cycle == self._market_cycle:
            return None
        self._market_cycle = cycle
        lines = [line for nation in board["owners"] for line in self._in_town(board, nation)]
        barren = [name for name, zone in board["zones"].items() if not zone["sites"]]
        if barren and self._random.random() < 0.2:
            lines.append(f"site {self._random.choice(barren)} {self._random.choice(RAW_GOODS)} 4")
        return "\n".join(lines) or None

    def _faces(self, count: int) -> str:
        return " ".join(str(self._random.randint(1, 6)) for _ in range(count)) or "-"

    def _awaited(self, board: Json) -> str:
        for first in board["encounters"][:1]:
            stacks = (first["newcomer"], first["zone"]), (first["enemy"], first["enemy_zone"])
            has_classic = {zone: f"{nation}@{zone}" in board["pieces"] for nation, zone in stacks}
            if first["chargers"]:
                lone_heroes = [zone for zone, classic in has_classic.items() if not classic]
                return f"chargeat {next(iter(lone_heroes), first['suggested'])}"
            throws = (self._faces(f"{nation}@{zone}" in board["pieces"]) for nation, zone in stacks)
            return f"discipline {' / '.join(throws)}"
        if board["options"]["dice"] == "table":
            for name, zone in board["zones"].items():
                if zone["battle"]:
                    return f"dice {name} {' / '.join(map(self._faces, zone['battle']['dice']))}"
        return ""

    def _in_town(self, board: Json, nation: str) -> list[str]:
        """One errand: the refined goods of a hero or a tower, or else a merchant's troop."""
        stock = board["owners"][nation]["stock"]
        spare = {good: max(0, count - _SAVINGS * (good in RAW_GOODS)) for good, count in stock.items()}
        if not any(stock[product] for product in board["products"]) and self._random.random() < 0.4:
            piece = "tower" if f"{nation}:{HERO}" in board["pieces"] else HERO
            if products := self._products_for(board, board["costs"][piece], spare):
                return [f"refine {nation} {count} {product}" for product, count in products.items()]
        kind = self._random.choice(SOLD_IN_TOWN[:2])
        pay = choose_payment(spare, board["costs"][kind])
        return [] if pay is None else [f"merchant {nation} 1 {kind}{paying(pay)}"]

    @staticmethod
    def _products_for(board: Json, cost: dict[str, int], spare: dict[str, int]) -> Counter[str]:
        """What to refine to meet a cost; nothing if the raw goods are short."""
        raw_of = board["products"]
        products = Counter({good: count for good, count in cost.items() if good in raw_of})
        filler = max(raw_of, key=lambda product: spare[raw_of[product]])
        products[filler] += sum(count for key, count in cost.items() if is_choice(key))
        needed: Counter[str] = Counter()
        for product, count in products.items():
            needed[raw_of[product]] += count
        return +products if all(spare[raw] >= count for raw, count in needed.items()) else Counter()
