"""Encounters that belong to no one sea's table, and ships to gam with."""

from dataclasses import dataclass
from typing import Literal

from eightbells.world.kinds import Game, Name, Percent, Small, Text
from eightbells.world.pack.effects import Choices, Effects

When = Literal["any", "day", "night", "oil", "whale", "spared", "robbed", "rumour", "later"]
"""The last two are never drawn. Any rumour may lead to a `rumour`; a `later` must be named."""


@dataclass(frozen=True, slots=True)
class Roving:
    name: Name
    text: Text = ""
    note: Text = ""
    """Told to the GM alone."""
    when: When = "any"
    seas: tuple[str, ...] = ()
    games: tuple[Game, ...] = ()
    """With none named, it comes in all."""
    effects: Effects = ()
    options: Choices = ()


@dataclass(frozen=True, slots=True)
class Consort:
    name: Name
    master: Name
    trade: Name
    flag: Name
    text: Text = ""
    options: Choices = ()


@dataclass(frozen=True, slots=True)
class GamFigures:
    effects: Effects = ()
    options: Choices = ()


@dataclass(frozen=True, slots=True)
class WiderSea:
    share: Percent
    """How often a sea's row that `gives_way` does so, besides when it would be a repeat."""
    gam_percent: Percent
    memory_percent: Percent
    cipher_percent: Percent
    rumour_hexes: tuple[Small, Small]
    rows: dict[str, Roving]
    gam: GamFigures
    ships: dict[str, Consort]
