from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from eightbells import Invalid
from eightbells.engine.asks import Ask
from eightbells.engine.replies import Reply, Script, resolve
from eightbells.engine.roller import Modifier, Roller
from eightbells.engine.seeded import seeded_die
from eightbells.engine.throws import D20, Amount, Chance, Choice, InSix, Lookup, Percentile, Span

D6, TWENTY, TENS, UNITS = range(1, 7), range(1, 21), range(0, 100, 10), range(10)
GAPPED = Lookup("2d6", (Span("low", "Low", 2, 5), Span("high", "High", 9, 12)))


def roller(value, dice=0):
    return Roller("ada", "Ada", "swim", value, (Modifier("luck", dice=dice),))


THROWS = [
    (Percentile(roller(45)), [TENS, UNITS]),
    (Percentile(roller(80, 1), "hard"), [TENS, TENS, UNITS]),
    (Percentile(roller(60, -1), fumble_from_96=True), [TENS, TENS, UNITS]),
    (D20(roller(3), 15), [TWENTY]),
    (D20(roller(-2, 1), 10), [TWENTY, TWENTY]),
    (D20(roller(0, -1), 10), [TWENTY, TWENTY]),
    (InSix(roller(0)), [D6, D6]),
    (InSix(roller(3)), [D6]),
    (InSix(roller(6)), [D6, D6]),
    (Amount("(2d6+1)x10"), [D6, D6]),
    (Chance(30), [range(1, 101)]),
    (Chance(1, 6), [D6]),
    (GAPPED, [D6, D6]),
]
each_throw = pytest.mark.parametrize(("throw", "dice"), THROWS)


def answer(throw, **reply):
    return resolve(Ask("test", throw), Reply(**reply), seeded_die(1), "key")


def every_roll(throw, dice):
    ways = (faces for faces in product(*dice) if throw is not GAPPED or not 6 <= sum(faces) <= 8)
    return [answer(throw, faces=faces) for faces in ways]


@each_throw
def test_the_odds_are_the_share_of_all_faces(throw, dice):
    counts = Counter(roll.outcome for roll in every_roll(throw, dice))
    counted = {outcome: Fraction(count, counts.total()) for outcome, count in counts.items()}
    assert {outcome: odds for outcome, odds in throw.odds().items() if odds} == counted


@each_throw
def test_a_total_is_judged_as_its_faces_are_and_no_other_total_is_taken(throw, dice):
    verdicts = {roll.total: (roll.outcome, roll.passed) for roll in every_roll(throw, dice)}
    for total in range(-5, 140):
        if total in verdicts:
            roll = answer(throw, total=total)
            assert (roll.outcome, roll.passed, roll.how) == (*verdicts[total], "typed")
        else:
            with pytest.raises(Invalid):
                answer(throw, total=total)


@each_throw
def test_a_pick_comes_with_dice_that_would_have_given_it(throw, dice):
    for outcome in (outcome for outcome, odds in throw.odds().items() if odds):
        picked = answer(throw, pick=outcome)
        assert answer(throw, faces=picked.faces).outcome == picked.outcome == outcome
        assert picked.how == "picked"


@each_throw
def test_impossible_faces_and_picks_are_refused(throw, dice):
    for reply in ({"faces": (101,) * len(dice)}, {"faces": (1,) * 9}, {"pick": "kraken"}):
        with pytest.raises(Invalid):
            answer(throw, **reply)


def test_even_the_rarest_total_is_picked_with_its_dice():
    assert answer(Amount("12d6"), pick="72").faces == (6,) * 12


def test_a_choice_takes_its_default_or_an_option_and_never_dice():
    choice = Choice(("cut", "hold"), "hold")
    assert (answer(choice).outcome, answer(choice, pick="cut").outcome) == ("hold", "cut")
    for reply in ({"pick": "swim"}, {"total": 1}, {"faces": (1,)}):
        with pytest.raises(Invalid):
            answer(choice, **reply)


@pytest.mark.parametrize(
    ("throw", "items", "reply", "left"),
    [
        (Amount("2d6"), [3, 4, 5], Reply(faces=(3, 4)), [5]),
        (Percentile(roller(50)), [30, 5], Reply(faces=(30,)), [5]),
        (Percentile(roller(50)), [0, 1], Reply(faces=(0, 1)), []),
        (Percentile(roller(50, 1)), [0, 30, 0], Reply(faces=(0, 30, 0)), []),
        (GAPPED, [3, 4, 6, 6], Reply(faces=(6, 6)), []),
        (GAPPED, ["low", 1], Reply(pick="low"), [1]),
        (Choice(("cut",), "cut"), [4], None, [4]),
        (Amount("1d6"), [], None, []),
    ],
)
def test_a_script_gives_each_ask_what_it_needs(throw, items, reply, left):
    script = Script(items)
    assert (script.reply(Ask("test", throw)), list(script.items)) == (reply, left)


@pytest.mark.parametrize("items", [[3], [3, "7"], [3, 9]])
def test_a_script_that_does_not_fit_names_the_roll(items):
    with pytest.raises(Invalid, match="wind"):
        Script(items).reply(Ask("wind", Amount("2d6")))
