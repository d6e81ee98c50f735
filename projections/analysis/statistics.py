"""Distributions, tests and confidence intervals for the analysis."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import atan, cos, erfc, exp, fsum, lgamma, log, pi, sin, sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

CONFIDENCE = 0.95
_EXACT_LIMIT = 3_000_000
"""Multiplications spent on one exact distribution. Past it, the normal approximation is used."""

Chances = Mapping[int, Fraction]


class Tails(NamedTuple):
    at_most: float
    at_least: float
    exact: bool


def mean_of(chances: Chances) -> Fraction:
    return sum((value * chance for value, chance in chances.items()), Fraction())


def variance_of(chances: Chances) -> Fraction:
    mean = mean_of(chances)
    return sum((value**2 * chance for value, chance in chances.items()), Fraction()) - mean**2


def tails_of_sum(throws: Sequence[Chances], total: int) -> Tails:
    """The chances that independent throws add up to no more, and to no less, than `total`."""
    width = sum(max(chances) - min(chances) for chances in throws)
    if width * sum(map(len, throws)) // 2 > _EXACT_LIMIT:
        bell = NormalDist(float(sum(map(mean_of, throws))), sqrt(sum(map(variance_of, throws))))
        return Tails(bell.cdf(total + 0.5), 1 - bell.cdf(total - 0.5), exact=False)
    sums = [1.0]
    for chances in throws:
        sums = _convolved(sums, chances)
    index = total - sum(map(min, throws))
    return Tails(min(fsum(sums[: max(index + 1, 0)]), 1), min(fsum(sums[max(index, 0) :]), 1), exact=True)


def _convolved(sums: list[float], chances: Chances) -> list[float]:
    least = min(chances)
    result = [0.0] * (len(sums) + max(chances) - least)
    for value, chance in chances.items():
        span, weight = slice(value - least, value - least + len(sums)), float(chance)
        result[span] = [so_far + weight * share for so_far, share in zip(result[span], sums, strict=True)]
    return result


def chi_square(counts: Sequence[int]) -> float:
    """Pearson's distance from equal counts."""
    expected = sum(counts) / len(counts)
    return fsum((count - expected) ** 2 / expected for count in counts)


def chi_square_tail(distance: float, freedom: int) -> float:
    """The chance of at least this distance. With whole degrees of freedom it is a finite series."""
    if distance <= 0:
        return 1.0
    half, is_odd = distance / 2, freedom % 2
    powers = (index + is_odd / 2 for index in range(freedom // 2))
    series = fsum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(series + is_odd * erfc(sqrt(half)), 1.0)


def mean_margin(values: Sequence[float]) -> float | None:
    """Half of Student's confidence interval for the mean; one value gives none."""
    if len(values) < 2:
        return None
    low, high = 0.0, 100.0
    while high - low > 1e-9:
        middle = (low + high) / 2
        low, high = (middle, high) if _within(middle, len(values) - 1) < CONFIDENCE else (low, middle)
    return high * stdev(values, fmean(values)) / sqrt(len(values))


def _within(bound: float, freedom: int) -> float:
    """The chance that Student's t lies within a bound, either way."""
    angle, is_odd = atan(bound / sqrt(freedom)), freedom % 2
    term, series = cos(angle) if is_odd else 1.0, 0.0
    for power in range(is_odd, freedom - 1, 2):
        series += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return 2 / pi * (angle + sin(angle) * series) if is_odd else sin(angle) * series


def share_interval(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's confidence interval, which stays accurate for shares near 0 and 1."""
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    centre = (successes + z**2 / 2) / (trials + z**2)
    margin = z * sqrt(successes * (trials - successes) / trials + z**2 / 4) / (trials + z**2)
    return centre - margin if successes else 0.0, centre + margin if successes < trials else 1.0
