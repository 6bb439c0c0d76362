"""A parsed dice expression, and one roll of it."""

from collections.abc import Sequence
from fractions import Fraction

from eightbells.dice import odds
from eightbells.dice.faces import Die, read_faces
from eightbells.dice.percentile import read_percentile
from eightbells.dice.terms import Pool, Term
from eightbells.dice.typed import quoted


class Expression:
    """Dice and arithmetic, as made by `parse`. Instances are shared: never change one."""

    __slots__ = ("_mean", "_pools", "_term", "maximum", "minimum", "sides")

    def __init__(self, term: Term, pools: list[Pool]) -> None:
        self._term = term
        self._pools = pools
        self._mean: Fraction | None = None
        sides: list[int] = []
        for pool in pools:
            sides += [pool.sides] * pool.count
        self.sides: tuple[int, ...] = tuple(sides)
        """The sides of each die, in rolling order."""
        self.minimum: int = term.low
        self.maximum: int = term.high

    def roll(self, die: Die) -> "Rolled":
        """Roll every die, left to right."""
        faces = tuple(map(die, self.sides))
        return Rolled(self, faces, self._term.value(faces))

    def read(self, faces: Sequence[int]) -> "Rolled":
        """Take the faces of real dice. A lone d100 may come as a tens die and a units die."""
        if self.sides == (100,) and len(faces) == 2:
            faces = [read_percentile(faces, 0)]
        checked = read_faces(faces, self.sides, quoted(str(self)))
        return Rolled(self, checked, self._term.value(checked))

    def distribution(self) -> dict[int, Fraction]:
        """The exact odds of each total, lowest first. Refused if that would take long."""
        # Keeping the mean spares whoever wants both a second count.
        shares, self._mean = odds.distribution_and_mean(self._term)
        return shares

    def mean(self) -> Fraction:
        """The exact mean. Only keeping and dividing can make it too costly, and so refused."""
        return odds.mean(self._term) if self._mean is None else self._mean

    def __str__(self) -> str:
        return str(self._term)

    def __repr__(self) -> str:
        return f"parse({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Expression) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))


class Rolled:
    """One roll of an expression: every face in the order rolled, and the total."""

    __slots__ = ("expression", "faces", "total")

    def __init__(self, expression: Expression, faces: tuple[int, ...], total: int) -> None:
        self.expression = expression
        self.faces = faces
        self.total = total

    @property
    def sides(self) -> tuple[int, ...]:
        """The sides of the die behind each face."""
        return self.expression.sides

    @property
    def dropped(self) -> tuple[int, ...]:
        """The indexes in `faces` of the dice that `kh` or `kl` left out."""
        pools = self.expression._pools
        return tuple(sorted(place for pool in pools for place in pool.dropped(self.faces)))

    def __repr__(self) -> str:
        return f"Rolled({self.expression!r}, faces={self.faces}, total={self.total})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Rolled):
            return NotImplemented
        return (self.faces, self.expression) == (other.faces, other.expression)

    def __hash__(self) -> int:
        return hash((self.faces, self.expression))
