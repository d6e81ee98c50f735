"""The arithmetic of one move, in calm and in the solar wind (IMP-13, IMP-31 to IMP-33)."""

from collections.abc import Sequence
from typing import NamedTuple


class Stretch(NamedTuple):
    """How far one move goes and what it burns in all. `outcome` is "" where the wind plays no part."""

    distance: int
    cost: int
    outcome: str = ""
    surcharge: int = 0


def flight_score(crew: int, force: int) -> int:
    return crew - force


def sunward_surcharge(crew: int, force: int) -> int:
    return max(0, force - flight_score(crew, force))


def outward_surcharge(crew: int, force: int) -> int:
    return max(0, force // 2 - flight_score(crew, force))


def calm_stretch(length: int, speed: int, consumption: int, fuel: int) -> Stretch:
    distance = min(length, speed, fuel // consumption if consumption else speed)
    return Stretch(distance, distance * consumption)


def _carried(climbs: Sequence[int], paid_steps: int, consumption: int) -> Stretch:
    """Go on for `paid_steps`: a sunward one costs double, and every second outward one earns a third."""
    distance = cost = outward = 0
    earned = False
    for climb in climbs:
        if earned and climb > 0:
            earned = False
        elif paid_steps:
            paid_steps -= 1
            cost += consumption * (2 if climb < 0 else 1)
            outward += climb > 0
            earned = climb > 0 and outward % 2 == 0
        else:
            break
        distance += 1
    return Stretch(distance, cost)


def windy_stretch(
    climbs: Sequence[int], speed: int, consumption: int, fuel: int, crew: int, force: int
) -> Stretch:
    """`climbs` has a number for each step of the way: above 0 away from the sun, below 0 towards it.

    A move with any sunward step is a sunward move. If it has `stalled`, its cost is what it needed.
    """
    whole = _carried(climbs, speed, consumption)
    steps = climbs[: whole.distance]
    if any(climb < 0 for climb in steps):
        surcharge = sunward_surcharge(crew, force)
        cost = whole.cost + surcharge
        return Stretch(whole.distance, cost, "sunward" if cost <= fuel else "stalled", surcharge)
    calm = calm_stretch(len(climbs), speed, consumption, fuel)
    if not any(steps):
        return calm
    surcharge = outward_surcharge(crew, force)
    if whole.cost + surcharge <= fuel:
        return Stretch(whole.distance, whole.cost + surcharge, "carried", surcharge)
    part = _carried(
        steps, calm_stretch(speed, speed, consumption, max(0, fuel - surcharge)).distance, consumption
    )
    if surcharge <= fuel and (part.distance > calm.distance or not surcharge):
        return Stretch(part.distance, part.cost + surcharge, "carried", surcharge)
    return Stretch(calm.distance, calm.cost, "as_in_calm", surcharge)
