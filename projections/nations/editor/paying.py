"""Ways to pay the part of a cost whose goods the payer chooses (NAT-45)."""

from collections import Counter
from collections.abc import Mapping

from domain.nations.model.values import ANY_RAW, OR, RAW_GOODS, Lot, is_choice
from domain.nations.rules.payments import fits
from domain.nations.state import State


def ways_to_pay(state: State, nation: str, cost: Mapping[str, int]) -> list[Lot]:
    """The most plentiful goods first. If the nation cannot pay, one way all the same, to be refused."""
    chosen = {key: amount for key, amount in cost.items() if is_choice(key)}
    held = state.nations[nation].goods
    spare = Counter({good: held.get(good, 0) - cost.get(good, 0) for good in (*RAW_GOODS, *state.raw_of)})
    if list(chosen) == [ANY_RAW]:
        due, is_trusted = chosen[ANY_RAW], state.options.goods == "cards"
        raw = (
            good for good, left in spare.most_common() if good in RAW_GOODS and (is_trusted or left >= due)
        )
        if ways := [{good: due} for good in raw]:
            return ways
    return [_mixed(spare, chosen)]


def _mixed(spare: Counter[str], chosen: Lot) -> Lot:
    """The narrowest choices are served first, so that a wider one does not take their goods."""
    paid: Counter[str] = Counter()
    for key in sorted(chosen, key=lambda key: OR not in key):
        due = chosen[key]
        fitting = [good for good, _ in spare.most_common() if fits(good, key)]
        for good in fitting:
            taken = due if good == fitting[-1] else min(due, max(spare[good], 0))
            paid[good] += taken
            spare[good] -= taken
            due -= taken
    return dict(+paid)
