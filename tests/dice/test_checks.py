"""Percentile, d20 and x-in-6 rolls, as the rulebooks give them."""

from collections import Counter
from itertools import product

import pytest

from eightbells import dice
from eightbells.dice import Level
from eightbells.errors import Invalid


@pytest.mark.parametrize(
    ("faces", "bonus", "roll"),
    [
        ([0, 30, 0], 1, 30),
        ([0, 30, 0], -1, 100),
        ([0, 1], 0, 1),
        ([0, 0], 0, 100),
        ([10, 0], 0, 10),
        ([0, 30, 5], 1, 5),
        ([0, 30, 5], -1, 35),
        ([70, 20, 90, 4], 2, 24),
        ([70, 20, 90, 4], -2, 94),
        ([42], 0, 42),
        ([100], 2, 100),
    ],
)
def test_tens_dice_share_one_units_die(faces, bonus, roll):
    assert dice.read_percentile(faces, bonus) == roll


@pytest.mark.parametrize(
    ("faces", "bonus", "cause"),
    [
        ([], 0, "one number from 1 to 100"),
        ([0], 0, "one number from 1 to 100"),
        ([101], 0, "one number from 1 to 100"),
        ([30, 4], 1, "2 tens dice"),
        ([30, 40, 4], 0, "the tens die"),
        ([3, 4], 0, "tens die cannot show 3"),
        ([100, 4], 0, "tens die cannot show 100"),
        ([30, 10], 0, "units die cannot show 10"),
    ],
)
def test_impossible_percentile_faces_are_refused(faces, bonus, cause):
    with pytest.raises(Invalid, match=cause):
        dice.read_percentile(faces, bonus)


@pytest.mark.parametrize("bonus", [-2, -1, 0, 1, 2])
def test_every_possible_throw_adds_up_to_the_stated_odds(bonus):
    throws = list(product(range(1, 11), repeat=2 + abs(bonus)))
    script = (face for throw in throws for face in throw)
    thrown = [dice.throw_percentile(lambda sides: next(script), bonus) for _ in throws]
    levels = Counter(dice.level_of(dice.read_percentile(faces, bonus), 47) for faces in thrown)
    odds = dice.level_odds(47, bonus)
    assert levels == {level: share * len(throws) for level, share in odds.items()}


@pytest.mark.parametrize(
    ("roll", "skill", "difficulty", "word", "passed"),
    [
        (1, 77, "regular", "critical", True),
        (1, 0, "extreme", "critical", True),
        (2, 0, "regular", "failure", False),
        (15, 77, "extreme", "extreme", True),
        (16, 77, "extreme", "hard", False),
        (38, 77, "hard", "hard", True),
        (39, 77, "hard", "regular", False),
        (77, 77, "regular", "regular", True),
        (78, 77, "regular", "failure", False),
        (95, 49, "regular", "failure", False),
        (96, 49, "regular", "fumble", False),
        (99, 50, "regular", "failure", False),
        (96, 80, "regular", "failure", False),
        (96, 80, "hard", "fumble", False),
        (96, 99, "hard", "fumble", False),
        (99, 120, "regular", "regular", True),
        (100, 120, "regular", "fumble", False),
    ],
)
def test_levels_of_success(roll, skill, difficulty, word, passed):
    level = dice.level_of(roll, skill, difficulty)
    assert (level.word, dice.passes(level, difficulty)) == (word, passed)


def test_hard_needs_half_and_extreme_a_fifth_rounded_down():
    assert [dice.needed(77, word) for word in ("regular", "hard", "extreme")] == [77, 38, 15]


def test_as_written_96_always_fumbles():
    assert dice.level_of(96, 120, fumble_from_96=True) == Level.FUMBLE
    assert dice.level_of(95, 120, fumble_from_96=True) == Level.REGULAR


@pytest.mark.parametrize(
    ("first", "second", "winner"),
    [
        ((Level.HARD, 20), (Level.REGULAR, 90), "first"),
        ((Level.FAILURE, 90), (Level.REGULAR, 20), "second"),
        ((Level.HARD, 51), (Level.HARD, 50), "first"),
        ((Level.CRITICAL, 50), (Level.CRITICAL, 51), "second"),
        ((Level.HARD, 50), (Level.HARD, 50), "roll-off"),
        ((Level.FAILURE, 90), (Level.FUMBLE, 20), "neither"),
    ],
)
def test_opposed_rolls_go_to_the_better_level_then_the_higher_skill(first, second, winner):
    assert dice.opposed_winner(*first, *second) == winner


@pytest.mark.parametrize(
    ("faces", "extra", "kept"), [([7], 0, 7), ([7, 15], 1, 15), ([7, 15, 3], -2, 3)]
)
def test_extra_d20s_keep_the_best_or_the_worst(faces, extra, kept):
    assert dice.d20_count(extra) == len(faces)
    assert dice.read_d20(faces, extra) == kept


@pytest.mark.parametrize(("faces", "extra"), [([21], 0), ([0], 0), ([7], 1), ([7, 8], 0), ([], 0)])
def test_impossible_d20_faces_are_refused(faces, extra):
    with pytest.raises(Invalid):
        dice.read_d20(faces, extra)


@pytest.mark.parametrize(
    ("x", "faces", "passed"),
    [
        (2, [2], True),
        (2, [3], False),
        (5, [6], False),
        (6, [6, 5], True),
        (9, [6, 6], False),
        (0, [1, 2], False),
        (-3, [1, 1], True),
    ],
)
def test_x_in_six_is_never_certain_nor_hopeless(x, faces, passed):
    assert dice.in_six_count(x) == len(faces)
    assert dice.in_six_passes(x, faces) is passed


@pytest.mark.parametrize(("x", "faces"), [(3, [7]), (3, [0]), (3, [1, 1]), (6, [1]), (0, [1])])
def test_impossible_x_in_six_faces_are_refused(x, faces):
    with pytest.raises(Invalid):
        dice.in_six_passes(x, faces)
