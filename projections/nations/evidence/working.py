"""The arithmetic behind an event, a step a line."""

from collections.abc import Iterator

from msgspec.structs import asdict

from domain.event import Event
from domain.language import Lang, Message
from domain.nations import events
from domain.nations.model.values import CALM_IN_SAME_ZONE, HERO, TROOPS_PER_TOLL
from domain.nations.rules.marching import toll_for
from projections.nations.wording import TEXT, word


def working(event: Event, lang: Lang) -> list[str]:
    return [step.say(lang) for step in _steps(event, lang)]


def _steps(event: Event, lang: Lang) -> Iterator[Message]:
    match event:
        case events.RoundTied():
            yield from _sides(event.attacker, event.defender, lang)
            yield TEXT("working.tie", score=event.attacker.score)
        case events.RoundFought():
            yield from _sides(event.attacker, event.defender, lang)
            low, high = sorted((event.attacker.score, event.defender.score))
            verdict = "working.citadel_tie" if low == high else "working.higher"
            yield TEXT(verdict, high=high, low=low, winner=event.winner)
            before = (event.attacker if event.loser == event.attacker.nation else event.defender).power
            yield TEXT("working.casualty", **asdict(event), before=before, after=before - 1)
        case events.DisciplineTested(face=face, bonus=bonus, needed=needed) if face:
            yield TEXT(
                "working.same_zone" if needed == CALM_IN_SAME_ZONE else "working.next_door", needed=needed
            )
            added = f" + {bonus} ({word(HERO, lang)}) = {face + bonus}" if bonus else ""
            yield TEXT(
                "working.test", face=face, bonus=added, sign="≥" if event.passed else "<", needed=needed
            )
        case events.TollCharged():
            for group in event.groups:
                yield TEXT("working.toll", troops=group, per=TROOPS_PER_TOLL, toll=toll_for(group))
        case events.PileHarvested(zone=zone):
            right = "working.agreed" if event.accords else "working.alone"
            yield TEXT(right, others=event.accords, owner=event.owner, zone=zone)
            for good, before in event.pile.items():
                taken, name = event.goods.get(good, 0), word(good, lang).capitalize()
                yield TEXT(
                    "working.pile", good=name, zone=zone, before=before, taken=taken, left=before - taken
                )


def _sides(attacker: events.Side, defender: events.Side, lang: Lang) -> Iterator[Message]:
    for side, enemy in ((attacker, defender), (defender, attacker)):
        bonuses = "".join(f" + {each.value} ({word(each.piece, lang)}, {each.rule})" for each in side.bonuses)
        values = asdict(side) | {"enemy_power": enemy.power, "best": max(side.faces), "bonuses": bonuses}
        yield TEXT("working.power", **values)
        yield TEXT("working.score", **values)
        if side.idle_citadel:
            yield TEXT("working.idle_citadel", **values)
