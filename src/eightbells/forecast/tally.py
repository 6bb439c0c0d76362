"""What many runs came to. It stays small however many there are, and merges in any order."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)
"""Every interval is a 95% one."""


@dataclass(slots=True)
class Result:
    outcome: str
    happened: dict[str, bool]
    measures: dict[str, float]
    """Rounded, so that they fall into a bounded number of bins. One may be left out."""


@dataclass(slots=True)
class Tally:
    runs: int = 0
    dice_rolled: int = 0
    outcomes: Counter[str] = field(default_factory=Counter)
    happened: Counter[str] = field(default_factory=Counter)
    measures: defaultdict[str, Counter[float]] = field(default_factory=lambda: defaultdict(Counter))

    def add(self, result: Result, dice_rolled: int) -> None:
        self.runs += 1
        self.dice_rolled += dice_rolled
        self.outcomes[result.outcome] += 1
        self.happened.update(result.happened)
        for name, value in result.measures.items():
            self.measures[name][value] += 1

    def merge(self, other: "Tally") -> None:
        self.runs += other.runs
        self.dice_rolled += other.dice_rolled
        self.outcomes.update(other.outcomes)
        self.happened.update(other.happened)
        for name, bins in other.measures.items():
            self.measures[name].update(bins)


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
