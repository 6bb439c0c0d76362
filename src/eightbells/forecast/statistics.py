"""Intervals, means and quantiles of what a tally counts."""

from collections import Counter
from math import sqrt
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)
"""Every interval is a 95% one."""


def wilson(count: int, runs: int) -> tuple[float, float]:
    """It keeps a width even when something has never happened."""
    share, pull = count / runs, Z * Z / runs
    middle = (share + pull / 2) / (1 + pull)
    half = Z * sqrt(share * (1 - share) / runs + pull / (4 * runs)) / (1 + pull)
    return (middle - half if count else 0.0), (middle + half if count < runs else 1.0)


def mean_and_error(bins: Counter[float]) -> tuple[float, float]:
    total, ordered = bins.total(), sorted(bins.items())
    mean = sum(value * count for value, count in ordered) / total
    spread = sum((value - mean) ** 2 * count for value, count in ordered)
    return mean, sqrt(spread / max(1, total - 1) / total)


def quantile(bins: Counter[float], share: float) -> float:
    """The least value that at least that share of runs do not exceed."""
    left = share * bins.total()
    for value, count in sorted(bins.items()):
        if (left := left - count) <= 1e-9:
            return value
    return max(bins)


def quantile_interval(bins: Counter[float], share: float) -> tuple[float, float]:
    half = Z * sqrt(share * (1 - share) / bins.total())
    return quantile(bins, share - half), quantile(bins, share + half)


def differs(first: tuple[int, int], second: tuple[int, int]) -> bool:
    """Whether two shares, each a count and its runs, are further apart than noise (Newcombe)."""
    low, high = sorted((first, second), key=lambda pair: pair[0] / pair[1])
    lesser, greater = low[0] / low[1], high[0] / high[1]
    margin = sqrt((wilson(*low)[1] - lesser) ** 2 + (greater - wilson(*high)[0]) ** 2)
    return greater - lesser > margin
