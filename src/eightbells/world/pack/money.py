"""Currencies and goods. Every price in the pack is in small coins."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval, Len

from eightbells.errors import Invalid
from eightbells.world.kinds import Game, Name, Positive, Rated

OIL = "oil"
"""The good that is kept as `stores.barrels`."""


@dataclass(frozen=True, slots=True)
class Currency:
    name: Name
    plural: Name
    coin: Name
    coins: Name
    coins_in_one: Positive
    sign: Annotated[str, Len(0, 3)] = ""
    """With one, a sum is written like $27, in place of the name."""


@dataclass(frozen=True, slots=True)
class Good:
    name: Name
    unit: Name = "cask"
    bulk: Annotated[float, Interval(ge=0, le=1000)] = 0.25
    """In tons."""
    worth: Annotated[int, Interval(ge=1, le=1_000_000)] = 100
    kind: Literal["trade", "catch", "plunder"] = "trade"
    """A market buys every kind, and sells only trade goods."""


@dataclass(frozen=True, slots=True)
class Money:
    hundred_pints_of_water: Rated
    hundred_pounds_of_food: Rated
    hundred_pounds_of_fresh_food: Rated
    games: dict[Game, str]
    """The currency of each."""
    currencies: dict[str, Currency]
    goods: dict[str, Good]

    def __post_init__(self) -> None:
        for game, currency in self.games.items():
            if currency not in self.currencies:
                raise Invalid(
                    f"The {game}'s currency is {currency[:60]!r}. "
                    f"The currencies are {', '.join(self.currencies)}."
                )
        if OIL not in self.goods:
            raise Invalid("Oil must stay among the goods, since whales are tried out into it.")
        names = [good.name.casefold() for good in self.goods.values()]
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise Invalid(f"Two goods are called {twice}. The hold could not tell them apart.")
