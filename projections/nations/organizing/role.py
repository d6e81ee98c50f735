"""What the organizer should look at."""

from collections.abc import Iterable

from domain.game import Game
from domain.language import Lang
from domain.nations.state import State
from projections.nations.organizing.compensation import compensation
from projections.nations.organizing.drafter import NationsDrafter
from projections.nations.view.descriptions import encounter_line
from projections.nations.wording import TEXT
from projections.roles import Organizing


class NationsOrganizing(Organizing[State]):
    compensation = staticmethod(compensation)

    def alerts(self, game: Game[State], now: int, lang: Lang) -> list[tuple[str, str]]:
        state = game.state
        if state.phase != "running":
            return [("", TEXT.say("advice.not_started", lang))] if state.phase == "waiting" else []
        found = [(first.newcomer, f"{encounter_line(first, lang)}.") for first in state.encounters[:1]]
        for name, zone in state.zones.items():
            idle = (now - zone.battle.idle_from) // 60_000 if zone.battle else 0
            if zone.battle and 0 < state.options.stale_minutes <= idle:
                found.append((zone.battle.attacker, TEXT.say("advice.stale", lang, zone=name, minutes=idle)))
        return found

    def shortages(self, game: Game[State]) -> Iterable[tuple[str, str]]:
        state = game.state
        return [(name, "action") for name in state.nations if not state.usable_coupons(name, "action")]

    def drafter(self) -> type[NationsDrafter]:
        return NationsDrafter
