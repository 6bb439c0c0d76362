"""The interface through which a rule gets all its rolls and choices."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TypeVar

from eightbells import dice
from eightbells.engine.asks import EVERYONE, Ask, Fact, Opposed, Roll
from eightbells.engine.roller import GM, Roller
from eightbells.engine.throws import (
    D20,
    Amount,
    Chance,
    Check,
    Choice,
    InSix,
    Lookup,
    Percentile,
)

T = TypeVar("T")


class Table(ABC):
    """A rule asks and tells. It never knows who answers, or whether anyone listens.

    Each `Ask` is made without keywords, which would double its cost in a forecast.
    """

    unattended = False
    """Nobody is watching, so play takes every default and stops for nothing."""
    remembered = True
    """What happens is kept to be read. A forecast's runs are only counted."""
    answers: Sequence[Roll] = ()
    """All that the step has been answered so far. A forecast keeps none."""

    @abstractmethod
    def together(self, asks: Sequence[Ask]) -> list[Roll]:
        """Put several asks at once."""

    @abstractmethod
    def attends(self, actor: str) -> bool:
        """Whether a person is making this actor's choices."""

    @abstractmethod
    def draw(self, sides: int) -> int:
        """A die off the record, for making things up: a name, a stranger's strength."""

    @abstractmethod
    def tell(
        self,
        kind: str,
        /,
        *rolls: Roll,
        audience: str = EVERYONE,
        house: bool = False,
        quiet: bool = False,
        **facts: Fact,
    ) -> None:
        """Record what happened, with the dice behind it."""

    @abstractmethod
    def count_told(self) -> int:
        """How many events it has been told."""

    def pick(self, among: Sequence[T]) -> T:
        """By a `draw`."""
        return among[self.draw(len(among)) - 1]

    def pick_some(self, among: Iterable[T], count: int) -> list[T]:
        """No one twice, and all of them if there are too few."""
        left = list(among)
        return [left.pop(self.draw(len(left)) - 1) for _ in range(min(count, len(left)))]

    def draw_for_show(self, sides: int) -> int:
        """A `draw` on which no outcome hangs."""
        return self.draw(sides)

    def has_put(self, name: str, actor: str | None = None) -> bool:
        """Whether an earlier run of this step put that ask, to that actor if one is given.

        An overruled step runs again with people at the table, and must reach the same roll.
        """
        return False

    def ask(self, ask: Ask) -> Roll:
        return self.together((ask,))[0]

    def test(
        self, name: str, throw: Percentile | D20 | InSix, *, routine: bool = False, **facts: Fact
    ) -> Roll:
        """A character's own roll, in any system."""
        return self.ask(Ask(name, throw, throw.roller.id, "", False, routine, facts))

    def roll(self, name: str, expression: str, *, by: str = GM, secret: bool = False) -> Roll:
        return self.ask(Ask(name, Amount(expression), by, "", secret))

    def chance(self, name: str, at_most: int, sides: int = 100, *, secret: bool = False) -> Roll:
        return self.ask(Ask(name, Chance(at_most, sides), GM, "", secret))

    def look_up(self, name: str, lookup: Lookup, *, secret: bool = False) -> Roll:
        return self.ask(Ask(name, lookup, GM, "", secret))

    def choose(self, name: str, actor: str, choice: Choice, /, **facts: Fact) -> Roll:
        return self.ask(Ask(name, choice, actor, "", False, False, facts))

    def opposed(self, name: str, first: Check, second: Check) -> Opposed:
        """The better level wins, then the higher value, then the lower of two fresh dice."""
        sides: tuple[Roller, Roller] = first.roller, second.roller
        one, other = self.together(
            (Ask(name, first, sides[0].id, "first"), Ask(name, second, sides[1].id, "second"))
        )
        rolls = [one, other]
        winner = dice.opposed_winner(one.level, _value(one), other.level, _value(other))
        while winner == "roll-off":
            rolls += self.roll_off((first, second))
            if rolls[-2].total != rolls[-1].total:
                winner = "first" if rolls[-2].total < rolls[-1].total else "second"
        return Opposed(one, other, winner, tuple(rolls))

    def roll_off(self, checks: Sequence[Check]) -> list[Roll]:
        """A d100 each, or a d20 each if any of them rolled one."""
        die = Amount("1d20" if any(isinstance(check, D20) for check in checks) else "1d100")
        return self.together([Ask("roll-off", die, check.roller.id) for check in checks])


def _value(roll: Roll) -> int:
    """The skill as it was when rolled, whatever has been edited since."""
    assert isinstance(roll.ask.throw, Check)
    return roll.ask.throw.rating
