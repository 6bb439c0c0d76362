"""A sailor's numbers in every system. The sheet is converted, never the procedure."""

from dataclasses import dataclass
from typing import get_args

from eightbells.dice.d20 import PERCENT_A_POINT
from eightbells.world.kinds import Activity, Characteristic
from eightbells.world.pack.crew import CrewFigures, Role
from eightbells.world.sailor import Sailor

CHARACTERISTICS: dict[str, Characteristic] = {name: name for name in get_args(Characteristic)}
SAVES: dict[str, Characteristic] = {
    "fortitude": "con",
    "reflex": "dex",
    "will": "pow",
    "initiative": "dex",
}
ABILITIES: dict[str, Characteristic] = {
    "str": "str",
    "dex": "dex",
    "con": "con",
    "int": "int",
    "wis": "pow",
    "cha": "app",
}
"""The six of a d20 sheet, and the characteristic under which each is kept."""
ABILITY_SAVES = {f"{name} save": kept for name, kept in ABILITIES.items()}
DRAWS_ON = CHARACTERISTICS | SAVES | ABILITIES | ABILITY_SAVES
"""Every roll that is made on a characteristic, and not on a skill."""
PERSONAL = frozenset((*DRAWS_ON, "luck", "sanity", "dodge"))
"""The rolls that differ between two hands of one role and grade, though neither lists them."""


def percent_from_bonus(bonus: int) -> int:
    return max(5, min(95, 30 + PERCENT_A_POINT * bonus))


def bonus_from_percent(percent: int) -> int:
    return (max(5, min(95, percent)) - 30) // PERCENT_A_POINT


def sixths_from_percent(percent: int) -> int:
    return max(1, min(5, (percent * 6 + 50) // 100))


@dataclass(slots=True)
class Sheet:
    """A typed number beats a converted one, which beats what role and grade would give."""

    figures: CrewFigures
    sailor: Sailor

    @property
    def role(self) -> Role:
        return self.figures.role(self.sailor.role)

    @property
    def activity(self) -> Activity:
        return self.sailor.activity or self.role.activity

    def characteristic(self, name: Characteristic) -> int:
        sailor = self.sailor
        if name in sailor.characteristics:
            return sailor.characteristics[name]
        if name in sailor.scores:
            return PERCENT_A_POINT * sailor.scores[name]
        return self.role.characteristics.get(name, self.figures.average)

    def score(self, name: Characteristic) -> int:
        return self.sailor.scores.get(name, self.characteristic(name) // PERCENT_A_POINT)

    def percent(self, name: str) -> int:
        """Of a skill, a characteristic, a save, Luck or Sanity."""
        sailor = self.sailor
        if name in sailor.skills:
            return sailor.skills[name]
        if name in DRAWS_ON:
            return self.characteristic(DRAWS_ON[name])
        if name == "luck":
            return self.figures.average if sailor.luck is None else sailor.luck
        if name == "sanity":
            return self.characteristic("pow") if sailor.sanity is None else sailor.sanity
        if name in sailor.bonuses:
            return percent_from_bonus(sailor.bonuses[name])
        if name in sailor.sixths:
            return sailor.sixths[name] * 100 // 6
        return self._trained(name)

    def _trained(self, name: str) -> int:
        sailor, figures = self.sailor, self.figures
        if name != "dodge" and sailor.role in figures.roles:
            return figures.usual(name)[sailor.role][sailor.grade]
        least = self.characteristic("dex") // 2 if name == "dodge" else 0
        return figures.trained(sailor.role, sailor.grade, name, least)

    def bonus(self, name: str) -> int:
        """On a d20."""
        if name in self.sailor.bonuses:
            return self.sailor.bonuses[name]
        if ability := DRAWS_ON.get(name):
            return (self.score(ability) - 10) // 2
        return bonus_from_percent(self.percent(name))

    def sixths(self, name: str) -> int:
        if name in self.sailor.sixths:
            return self.sailor.sixths[name]
        return sixths_from_percent(self.percent(name))

    def rolled_as(self, name: str) -> str:
        """The line of the sheet that a roll is made on."""
        return name

    def improve(self, skill: str, percent: int) -> None:
        self.sailor.skills[skill] = self.percent(skill) + percent
        if skill in self.sailor.bonuses:
            self.sailor.bonuses[skill] += percent // PERCENT_A_POINT

    def ability(self, name: str) -> Characteristic | None:
        """The characteristic that a roll draws on."""
        skill = self.figures.skills.get(name)
        return skill.ability if skill else DRAWS_ON.get(name)

    @property
    def skill_names(self) -> list[str]:
        sailor = self.sailor
        typed = {*sailor.skills, *sailor.bonuses, *sailor.sixths} - {*SAVES, *CHARACTERISTICS}
        return sorted({*self.figures.skills, *typed})

    @property
    def ac(self) -> int:
        return 10 + self.bonus("dex") if self.sailor.ac is None else self.sailor.ac

    @property
    def max_hp(self) -> int:
        derived = (self.characteristic("con") + self.characteristic("siz")) // 10
        return self.sailor.max_hp or max(1, derived)

    @property
    def hp(self) -> int:
        return self.max_hp if self.sailor.hp is None else min(self.sailor.hp, self.max_hp)

    def set_hp(self, hp: int) -> None:
        self.sailor.hp = None if hp >= self.max_hp else max(0, hp)

    @property
    def damage_bonus(self) -> str:
        build = self.characteristic("str") + self.characteristic("siz")
        bands = self.figures.damage_bonus
        for band in bands:
            if build <= band.up_to:
                return band.dice
        further = -((bands[-1].up_to - build) // self.figures.further_d6_every)
        count, _, sides = bands[-1].dice.partition("d")
        if sides == "6" and count.isdecimal():
            return f"{int(count) + further}d6"
        return f"{bands[-1].dice}+{further}d6"
