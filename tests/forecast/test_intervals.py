"""The statistics, against published values."""

from collections import Counter

import pytest

from eightbells.forecast import statistics
from eightbells.forecast.report import in_bins


@pytest.mark.parametrize(
    ("count", "runs", "interval"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611))],
)
def test_wilson_intervals(count, runs, interval):
    assert statistics.wilson(count, runs) == pytest.approx(interval, abs=1e-4)
    low, high = interval
    assert statistics.wilson(runs - count, runs) == pytest.approx((1 - high, 1 - low), abs=1e-4)


def test_quantiles_and_means_of_one_to_a_hundred():
    bins = Counter(range(1, 101))
    assert [statistics.quantile(bins, share) for share in (0, 0.5, 0.95, 1)] == [1, 50, 95, 100]
    assert statistics.quantile_interval(bins, 0.95) == (91, 100)
    assert statistics.mean_and_error(bins) == pytest.approx((50.5, 2.90115), abs=1e-5)
    assert statistics.mean_and_error(Counter([7])) == (7, 0)


@pytest.mark.parametrize(
    ("first", "second", "differs"),
    [((56, 70), (48, 80), True), ((50, 100), (60, 100), False), ((0, 10), (0, 20), False)],
)
def test_two_shares_differ_only_beyond_the_noise(first, second, differs):
    assert statistics.differs(first, second) == statistics.differs(second, first) == differs


@pytest.mark.parametrize("values", [[3], range(15), [n / 2 for n in range(90)], range(7, 9000, 13)])
def test_a_histograms_bins_hold_every_run(values):
    bins = in_bins({"histogram": [[value, 1] for value in values], "runs": len(values)})
    assert len(bins) <= 14
    assert sum(bins.values()) == pytest.approx(1)
