"""A bot that runs one faction."""

from random import Random

from msgspec import convert

from projections.imperium.bot import chores, commerce, flight, growth, war
from projections.imperium.bot.plan import Plan
from projections.imperium.view.shown import ImperiumBoard
from projections.roles import Json


class House:
    """It remembers only its temperament and where it has searched, so it can start in mid-game."""

    def __init__(self, owner: str, random: Random) -> None:
        self._owner = owner
        self._random = random
        self._war_from = random.randint(2, 12)
        self._ally: str | None = None
        self._searched: set[str] = set()
        self._sent_for = 0

    def orders(self, board: Json) -> str | None:
        cycle = board["open_cycle"]
        if cycle is None or cycle == self._sent_for:
            return None
        self._sent_for = cycle
        view = convert(board, ImperiumBoard)
        plan = Plan(view, self._owner, cycle)
        if self._ally is None:
            rivals = [owner for owner in view.owners if owner != self._owner]
            self._ally = self._random.choice(rivals) if len(rivals) > 1 else ""
        self._draw_up(plan, self._ally)
        return "\n".join(["DEBUT", *plan.lines, "FIN-TRANSMISSION"]) if plan.lines else None

    def _draw_up(self, plan: Plan, ally: str) -> None:
        """Lines run in this order, so income comes before spending."""
        random, at_war = self._random, plan.cycle >= self._war_from
        has_traded = any(not order.piece and not order.standing for order in plan.me.orders)
        chores.refine(plan)
        if not has_traded:
            commerce.sell(plan)
            commerce.buy(plan, random)
            growth.repair(plan)
            growth.found(plan)
            growth.staff(plan)
            growth.develop(plan, random)
            growth.improve(plan, random)
            commerce.court(plan, ally, random)
        growth.keep_patrols(plan, random)
        chores.haul(plan)
        growth.shift_drill(plan)
        chores.drill(plan)
        growth.prospect(plan, self._searched, random)
        war.campaign(plan, ally, at_war)
        war.scout(plan, ally, at_war, random)
        flight.survey(plan, random)
        flight.cruise(plan, ally, at_war, random)
