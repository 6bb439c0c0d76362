"""What a text does, as data: its effects, and the options of a choice."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Literal

from annotated_types import Len, Predicate

from eightbells import dice
from eightbells.dice import Difficulty
from eightbells.errors import Invalid
from eightbells.world.battle import Temper
from eightbells.world.kinds import LONGEST_NAME, Name, Text
from eightbells.world.spelling import ascii_minus

EffectKind = Literal[
    "water",
    "food",
    "fresh food",
    "cargo",
    "coin",
    "damage",
    "repair",
    "wound",
    "heal",
    "sanity",
    "morale",
    "time",
    "fix",
    "astray",
    "reveal",
    "instrument",
    "hand",
    "hand lost",
    "scene",
    "handout",
    "rumour",
    "sequel",
    "gam",
    "cipher",
]
USES: dict[EffectKind, tuple[str, ...]] = {
    "water": ("amount",),
    "food": ("amount",),
    "fresh food": ("amount",),
    "cargo": ("amount", "what", "name"),
    "coin": ("amount",),
    "damage": ("amount", "name"),
    "repair": ("amount",),
    "wound": ("amount", "who"),
    "heal": ("amount", "who"),
    "sanity": ("amount", "who"),
    "morale": ("amount", "name"),
    "time": ("amount",),
    "fix": (),
    "astray": (),
    "reveal": ("amount", "what"),
    "instrument": ("amount", "what"),
    "hand": ("amount", "what", "name"),
    "hand lost": ("who",),
    "scene": ("amount", "what", "which", "name", "flag", "master", "temper"),
    "handout": ("what", "who"),
    "rumour": ("amount", "what", "which", "name"),
    "sequel": ("amount", "what"),
    "gam": ("what",),
    "cipher": ("name",),
}
"""The fields that each kind reads. The manual says what they mean."""
NAMES_AN_ENTRY_OF: dict[EffectKind, str] = {
    "cargo": "money.goods",
    "instrument": "seacrawl.instruments",
    "hand": "crew.roles",
    "rumour": "encounters.rows",
    "sequel": "encounters.rows",
    "gam": "encounters.ships",
}
"""Where in the pack its `what` is found."""
MOST_EFFECTS, MOST_OPTIONS, LARGEST_AMOUNT = 20, 4, 1_000_000


def sign_and_dice(amount: str) -> tuple[int, str]:
    """A leading minus applies to the whole: "-1d3+1" loses from 2 to 4."""
    text = ascii_minus(amount).strip()
    return -1 if text.startswith("-") else 1, text.lstrip("+-").strip() or "1"


@lru_cache(maxsize=1024)
def _signed_dice(amount: str) -> bool:
    expression = dice.parse(sign_and_dice(amount)[1])
    if not expression.bounded or expression.maximum > LARGEST_AMOUNT:
        raise Invalid(f"An amount is a number or dice, like 2 or -1d3, up to {LARGEST_AMOUNT:,}.")
    return True


SignedDice = Annotated[str, Len(0, LONGEST_NAME), Predicate(_signed_dice)]
Word = Annotated[str, Len(0, LONGEST_NAME)]


@dataclass(frozen=True, slots=True)
class Consequence:
    kind: EffectKind
    amount: SignedDice = "1"
    what: Word = ""
    """A good, a hex, a role, an instrument, a scene, a handout or an encounter."""
    which: Word = ""
    """A scene's kind of whale, hull, derelict, castaways or relic."""
    name: Word = ""
    who: Word = ""
    """Blank for whoever made the check, or else any hand; "players"; "all"; a role; or a name."""
    flag: Word = ""
    master: Word = ""
    temper: Literal["", Temper] = ""
    """These three are of the ship in a battle. With no temper, she has her hull's."""


Effects = Annotated[tuple[Consequence, ...], Len(0, MOST_EFFECTS)]


@dataclass(frozen=True, slots=True)
class Option:
    name: Name
    check: Word = ""
    """A skill, which the best hand rolls. Without one the option always succeeds."""
    difficulty: Difficulty = "regular"
    text: Text = ""
    effects: Effects = ()
    fail_text: Text = ""
    fail_effects: Effects = ()


Choices = Annotated[tuple[Option, ...], Len(0, MOST_OPTIONS)]
"""The first that she can afford is the default. One alone is a check with no choice."""
