"""Exact odds, against icepool as an independent oracle."""

from fractions import Fraction
from itertools import product
from math import comb

import icepool
import pytest
from icepool import d

from eightbells import dice
from eightbells.errors import Invalid


def shares(oracle):
    return {outcome: Fraction(n, oracle.denominator()) for outcome, n in oracle.items() if n}


ORACLES = {
    "7": lambda: icepool.Die([7]),
    "3d1": lambda: 3 @ d(1),
    "d%": lambda: d(100),
    "2d6+1+1d4": lambda: 2 @ d(6) + 1 + d(4),
    "20d6": lambda: 20 @ d(6),
    "31d2": lambda: 31 @ d(2),
    "1d6+1d6-1d6": lambda: 2 @ d(6) - d(6),
    "5d20-7d12+3": lambda: 5 @ d(20) - 7 @ d(12) + 3,
    "10d6*2+10d6*4": lambda: (10 @ d(6)) * 2 + (10 @ d(6)) * 4,
    "4d6kh3": lambda: d(6).highest(4, 3),
    "2d20kl1": lambda: d(20).lowest(2, 1),
    "10d10kh3": lambda: d(10).highest(10, 3),
    "9d8kl7-3d4kh2": lambda: d(8).lowest(9, 7) - d(4).highest(3, 2),
    "(2D4+1)x50": lambda: (2 @ d(4) + 1) * 50,
    "1d6*10+1d6": lambda: d(6) * 10 + d(6),
    "1d6*1000000000+1d6": lambda: d(6) * 1000000000 + d(6),
    "(1d6-3)*2d4": lambda: (d(6) - 3) * (2 @ d(4)),
    "1d6/2": lambda: d(6) // 2,
    "(2d6-7)/-2": lambda: (2 @ d(6) - 7) // -2,
    "3d10/(1d4)*3": lambda: (3 @ d(10)) // d(4) * 3,
}


@pytest.mark.parametrize("text", ORACLES)
def test_totals_agree_with_icepool(text):
    expression, oracle = dice.parse(text), ORACLES[text]()
    assert expression.mean() == oracle.mean()
    assert list(expression.distribution().items()) == sorted(shares(oracle).items())
    assert expression.mean() == oracle.mean()


def test_a_hundred_d100_are_counted_exactly():
    odds = dice.parse("100d100").distribution()
    assert list(odds) == list(range(100, 10_001))
    assert sum(odds.values()) == 1
    by_inclusion_and_exclusion = sum(
        (-1) ** k * comb(100, k) * comb(5049 - 100 * k, 99) for k in range(50)
    )
    assert odds[5050] == Fraction(by_inclusion_and_exclusion, 100**100)


@pytest.mark.parametrize(
    "text",
    ["1000d1000000", "1000d100", "1000d100kh500", "1d100000*1d100000", "1000d1000000/1000000000"],
)
def test_odds_that_would_take_long_are_refused(text):
    with pytest.raises(Invalid, match="too long"):
        dice.parse(text).distribution()


def test_a_mean_is_refused_only_if_it_needs_costly_counting():
    assert dice.parse("500d1000000*2+1d6/2").mean() == 500_000_500 + Fraction(3, 2)
    with pytest.raises(Invalid, match="too long"):
        dice.parse("1000d1000000kh500").mean()


def oracle_levels(skill, bonus, needs, from_96):
    """Levels as numbers, 0 for a fumble up to 5 for a critical."""

    def roll(units):
        one = (d(10) - 1).map(lambda tens: 10 * tens + units or 100)
        return one.lowest(1 + bonus) if bonus >= 0 else one.highest(1 - bonus)

    def level(number):
        if number >= (96 if from_96 or needs < 50 else 100):
            return 0
        return 5 if number == 1 else 1 + sum(number * part <= skill for part in (1, 2, 5))

    return (d(10) - 1).map(roll).map(level)


@pytest.mark.parametrize("bonus", range(-3, 4))
def test_percentile_levels_agree_with_icepool(bonus):
    difficulties = {"regular": 1, "hard": 2, "extreme": 5}
    for skill, difficulty, from_96 in product([0, 7, 49, 50, 80, 120], difficulties, [False, True]):
        oracle = shares(oracle_levels(skill, bonus, skill // difficulties[difficulty], from_96))
        expected = {level: oracle.get(level, 0) for level in range(6)}
        assert dice.level_odds(skill, bonus, difficulty, from_96) == expected


@pytest.mark.parametrize(
    ("a", "b", "a_bonus", "b_bonus", "from_96"),
    [(50, 50, 0, 0, False), (65, 25, 0, 0, False), (40, 40, 2, -1, False), (0, 120, 1, -2, True)],
)
def test_opposed_rolls_agree_with_icepool(a, b, a_bonus, b_bonus, from_96):
    roll_off = (d(100) - d(100)).reroll([0], depth="inf")

    def winner(a_level, b_level):
        if max(a_level, b_level) < 2:
            return "neither"
        if (a_level, a) == (b_level, b):
            return roll_off.map(lambda gap: "first" if gap < 0 else "second")
        return "first" if (a_level, a) > (b_level, b) else "second"

    oracle = icepool.map(
        winner, oracle_levels(a, a_bonus, a, from_96), oracle_levels(b, b_bonus, b, from_96)
    )
    assert dice.opposed_odds(a, b, a_bonus, b_bonus, from_96) == shares(oracle)


@pytest.mark.parametrize("extra", range(-2, 3))
def test_d20_odds_agree_with_icepool(extra):
    kept = d(20).highest(1 + extra) if extra >= 0 else d(20).lowest(1 - extra)
    for bonus, dc in product([-10, 0, 5, 30], [1, 10, 15, 20, 21]):
        assert dice.d20_odds(bonus, dc, extra) == (kept + bonus).probability(">=", dc)


@pytest.mark.parametrize("x", range(-1, 8))
def test_x_in_six_odds_agree_with_icepool(x):
    throw = [d(6)] * dice.in_six_count(x)
    oracle = icepool.map(lambda *faces: dice.in_six_passes(x, faces), *throw, star=False)
    assert dice.in_six_odds(x) == oracle.probability(True)


@pytest.mark.parametrize("text", ["0/1", "1/1", "7/2", "-7/2", "1000000/1"])
def test_odds_are_always_written_with_a_denominator(text):
    assert dice.ratio(Fraction(text)) == text


def test_odds_of_thousands_of_digits_can_be_written():
    assert dice.ratio(Fraction(1, 10**5000)) == "1/1" + "0" * 5000
