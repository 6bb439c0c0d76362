"""The kinds of roll and choice. Each knows its dice, how to judge them, and its exact odds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from eightbells import dice
from eightbells.dice import Die, Difficulty, Level
from eightbells.dice.d20 import PERCENT_A_POINT, d20_level, d20_level_odds, d20_mark, kept_d20
from eightbells.dice.in_six import in_six_count, in_six_judged
from eightbells.dice.percentile import kept_percentile, throw_percentile
from eightbells.engine.roller import Roller
from eightbells.errors import Invalid

Faces = tuple[int, ...]
Odds = dict[str, Fraction]
COUNTED_SIDES = 500


class Thrown(NamedTuple):
    faces: Faces
    total: int
    outcome: str
    passed: bool


Fall = tuple[Faces, int, str, bool]
"""The fields of a `Thrown`. A forecast makes millions, and a plain tuple costs a tenth as much."""


@lru_cache(maxsize=1024)
def _grades(skill: int, difficulty: Difficulty, from_96: bool) -> list[tuple[str, bool]]:
    """The outcome of each roll from 1 to 100, and whether it passes."""
    grades = [(level.word, dice.passes(level, difficulty)) for level in Level]
    return [grades[dice.level_of(roll, skill, difficulty, from_96)] for roll in range(1, 101)]


def _either(chance: Fraction, yes: str = "pass", no: str = "fail") -> Odds:
    return {yes: chance, no: 1 - chance}


def _best_first(levels: Mapping[Level, Fraction]) -> Odds:
    return {level.word: levels[level] for level in sorted(levels, reverse=True)}


def _within(total: int, low: int, high: int, what: str) -> int:
    if not low <= total <= high:
        raise Invalid(f"{what} cannot give {total}. Give a number from {low} to {high}.")
    return total


@dataclass(slots=True)
class Percentile:
    roller: Roller
    difficulty: Difficulty = "regular"
    fumble_from_96: bool = False
    kind: Literal["percentile"] = "percentile"

    @property
    def rating(self) -> int:
        """The skill as a percentage, which breaks a tie."""
        return self.roller.total

    @property
    def count(self) -> int:
        return 2 + abs(self.roller.dice)

    def throw(self, die: Die) -> Fall:
        roller = self.roller
        bonus, skill = (roller.dice, roller.total) if roller.modifiers else (0, roller.value)
        faces = throw_percentile(die, bonus)
        total = kept_percentile(faces, bonus)
        outcome, passed = _grades(skill, self.difficulty, self.fumble_from_96)[total - 1]
        return faces, total, outcome, passed

    def read(self, faces: Sequence[int]) -> Thrown:
        return self.judge(dice.read_percentile(faces, self.roller.dice), tuple(faces))

    def judge(self, total: int, faces: Faces = ()) -> Thrown:
        _within(total, 1, 100, "A percentile roll")
        graded = _grades(self.roller.total, self.difficulty, self.fumble_from_96)[total - 1]
        return Thrown(faces, total, *graded)

    def odds(self) -> Odds:
        roller = self.roller
        levels = dice.level_odds(roller.total, roller.dice, self.difficulty, self.fumble_from_96)
        return _best_first(levels)

    def passes(self, outcome: str) -> bool:
        return dice.passes(dice.Level[outcome.upper()], self.difficulty)


@lru_cache(maxsize=1024)
def unmodified(
    id: str, name: str, skill: str, value: int, difficulty: Difficulty, from_96: bool
) -> Percentile:
    """Most rolls have no modifier, and finding one again is quicker than building it."""
    return Percentile(Roller(id, name, skill, value), difficulty, from_96)


@dataclass(slots=True)
class D20:
    roller: Roller
    dc: int
    attack: bool = False
    """`dc` is an AC. Neither it nor the odds may be shown to a player."""
    naturals: bool = False
    """A natural 1 always fails, and a natural 20 always passes."""
    kind: Literal["d20"] = "d20"
    difficulty: Difficulty | None = None
    """Given when it stands for a percentile roll. Its outcomes are then the levels of success."""

    @property
    def rating(self) -> int:
        return PERCENT_A_POINT * (21 + self.roller.total - self.dc)

    @property
    def needed(self) -> int:
        """The lowest total that passes."""
        return self._needed(self.roller.total)

    def _needed(self, bonus: int) -> int:
        dc = self.dc
        if self.difficulty:
            return d20_mark(bonus, dc, self.difficulty)
        if not self.naturals or bonus + 2 <= dc <= bonus + 20:
            return dc
        return max(bonus + 2, min(bonus + 20, dc))

    @property
    def count(self) -> int:
        return dice.d20_count(self.roller.dice)

    def throw(self, die: Die) -> Fall:
        bonus = self.roller.total
        if extra := self.roller.dice:
            faces = tuple(map(die, (20,) * dice.d20_count(extra)))
            return self._fall(kept_d20(faces, extra) + bonus, bonus, faces)
        face = die(20)
        return self._fall(face + bonus, bonus, (face,))

    def read(self, faces: Sequence[int]) -> Thrown:
        kept = dice.read_d20(faces, self.roller.dice if len(faces) > 1 else 0)
        return self.judge(kept + self.roller.total, tuple(faces))

    def judge(self, total: int, faces: Faces = ()) -> Thrown:
        bonus = self.roller.total
        return self.verdict(_within(total, 1 + bonus, 20 + bonus, f"d20{bonus:+}"), faces)

    def verdict(self, total: int, faces: Faces) -> Thrown:
        return Thrown(*self._fall(total, self.roller.total, faces))

    def _fall(self, total: int, bonus: int, faces: Faces) -> Fall:
        passed = total >= self._needed(bonus)
        if self.difficulty:
            return faces, total, d20_level(total - bonus, bonus, self.dc).word, passed
        return faces, total, "pass" if passed else "fail", passed

    def odds(self) -> Odds:
        if self.difficulty:
            return _best_first(d20_level_odds(self.roller.total, self.dc, self.roller.dice))
        return _either(dice.d20_odds(self.roller.total, self.needed, self.roller.dice))

    def passes(self, outcome: str) -> bool:
        if self.difficulty:
            return dice.passes(Level[outcome.upper()], self.difficulty)
        return outcome == "pass"


@dataclass(slots=True)
class InSix:
    """An x-in-6 skill, which is never certain either way."""

    roller: Roller
    kind: Literal["in_six"] = "in_six"

    @property
    def count(self) -> int:
        return in_six_count(self.roller.total)

    def throw(self, die: Die) -> Fall:
        x = self.roller.total
        faces = tuple(map(die, (6,) * in_six_count(x)))
        passed = in_six_judged(x, faces)
        return faces, sum(faces), "pass" if passed else "fail", passed

    def read(self, faces: Sequence[int]) -> Thrown:
        rolled = dice.parse(f"{self.count}d6").read(faces)
        return self.judge(rolled.total, rolled.faces)

    def judge(self, total: int, faces: Faces = ()) -> Thrown:
        _within(total, self.count, 6 * self.count, f"{self.count}d6")
        # Only doubles matter on two dice, and an even split keeps a double a double.
        halves = (total,) if self.count == 1 else (total // 2, total - total // 2)
        passed = dice.in_six_passes(self.roller.total, halves)
        return Thrown(faces, total, "pass" if passed else "fail", passed)

    def odds(self) -> Odds:
        return _either(dice.in_six_odds(self.roller.total))

    def passes(self, outcome: str) -> bool:
        return outcome == "pass"


@dataclass(slots=True)
class Amount:
    """Dice rolled for their total."""

    dice: str
    by_faces: bool = False
    """What each die shows matters, so a total will not do."""
    kind: Literal["amount"] = "amount"

    @property
    def count(self) -> int:
        return len(dice.parse(self.dice).sides)

    def throw(self, die: Die) -> Fall:
        faces, total = dice.parse(self.dice).throw(die)
        return faces, total, str(total), True

    def read(self, faces: Sequence[int]) -> Thrown:
        rolled = dice.parse(self.dice).read(faces)
        return self.judge(rolled.total, rolled.faces)

    def judge(self, total: int, faces: Faces = ()) -> Thrown:
        if self.by_faces and not faces:
            raise Invalid("Each die counts here. Type what each one shows, like 3,5.")
        expression = dice.parse(self.dice)
        _within(total, expression.minimum, expression.maximum, self.dice)
        if not faces and not self._can_give(total):
            raise Invalid(f"{self.dice} cannot give {total}. Add up the dice again.")
        return Thrown(faces, total, str(total), True)

    def _can_give(self, total: int) -> bool:
        """2d4×10 skips totals. Dice too many to count out quickly are taken on trust."""
        expression = dice.parse(self.dice)
        if sum(expression.sides) > COUNTED_SIDES:
            return True
        try:
            return total in expression.distribution()
        except Invalid:
            return True

    def odds(self) -> Odds:
        return {str(total): odds for total, odds in dice.parse(self.dice).distribution().items()}

    def passes(self, outcome: str) -> bool:
        return True


@dataclass(slots=True)
class Chance:
    """A flat chance that something happens: `at_most` or less on one die."""

    at_most: int
    sides: int = 100
    kind: Literal["chance"] = "chance"

    @property
    def count(self) -> int:
        return 1

    def throw(self, die: Die) -> Fall:
        face = die(self.sides)
        return self._verdict(face, (face,))

    def read(self, faces: Sequence[int]) -> Thrown:
        if self.sides == 100 and len(faces) > 1:
            return self.judge(dice.read_percentile(faces, 0), tuple(faces))
        rolled = dice.parse(f"1d{self.sides}").read(faces)
        return self.judge(rolled.total, rolled.faces)

    def judge(self, total: int, faces: Faces = ()) -> Thrown:
        return Thrown(*self._verdict(_within(total, 1, self.sides, f"A d{self.sides}"), faces))

    def _verdict(self, total: int, faces: Faces) -> Fall:
        happens = total <= self.at_most
        return faces, total, "yes" if happens else "no", happens

    def odds(self) -> Odds:
        chance = Fraction(max(0, min(self.at_most, self.sides)), self.sides)
        return _either(chance, "yes", "no")

    def passes(self, outcome: str) -> bool:
        return outcome == "yes"


@dataclass(frozen=True, slots=True)
class Span:
    """The totals that select one row of a table."""

    id: str
    label: str
    low: int
    high: int


class NoRow(Invalid):
    """The dice landed on no row, and must be rolled again."""


@dataclass(slots=True)
class Lookup:
    dice: str
    rows: tuple[Span, ...] = ()
    kind: Literal["lookup"] = "lookup"

    @property
    def count(self) -> int:
        return Amount(self.dice).count

    def throw(self, die: Die) -> Fall:
        expression = dice.parse(self.dice)
        for _ in range(1000):
            faces, total = expression.throw(die)
            if (row := self._row_at(total)) is not None:
                return faces, total, row, True
        raise Invalid(f"{self.dice} keeps missing every row of this table. Mend its ranges.")

    def read(self, faces: Sequence[int]) -> Thrown:
        return self._row(Amount(self.dice).read(faces))

    def judge(self, total: int, faces: Faces = ()) -> Thrown:
        return self._row(Amount(self.dice).judge(total, faces))

    def _row_at(self, total: int) -> str | None:
        for row in self.rows:
            if row.low <= total <= row.high:
                return row.id
        return None

    def _row(self, rolled: Thrown) -> Thrown:
        if (row := self._row_at(rolled.total)) is not None:
            return rolled._replace(outcome=row)
        raise NoRow(f"{rolled.total} gives nothing on this table now. Roll again.")

    def odds(self) -> Odds:
        totals = dice.parse(self.dice).distribution().items()
        shares = {
            row.id: sum((odds for at, odds in totals if row.low <= at <= row.high), Fraction())
            for row in self.rows
        }
        whole = sum(shares.values()) or 1
        return {row: share / whole for row, share in shares.items()}

    def passes(self, outcome: str) -> bool:
        return True


@dataclass(slots=True)
class Choice:
    """A decision. With no options it takes free text."""

    options: tuple[str, ...]
    default: str
    grave: bool = False
    """Put even to someone who rolls automatically."""
    beat: bool = False
    """A pause in a long scene. What follows it is undone apart from what went before."""
    kind: Literal["choice"] = "choice"

    def throw(self, die: Die) -> Fall:
        """Left to the table, it takes its default."""
        return (), 0, self.default, True

    def choose(self, option: str) -> Thrown:
        if self.options and option not in self.options:
            raise Invalid(f"{option!r} is not on offer. Choose {' or '.join(self.options)}.")
        return Thrown((), 0, option, True)


Check = Percentile | D20
"""What a rule gets when it asks a sailor for a roll with levels of success."""
DiceThrow = Percentile | D20 | InSix | Amount | Chance | Lookup
Throw = DiceThrow | Choice


def is_attack(throw: Throw) -> bool:
    return isinstance(throw, D20) and throw.attack


def chance_to_pass(throw: DiceThrow) -> Fraction:
    return sum((share for each, share in throw.odds().items() if throw.passes(each)), Fraction())
