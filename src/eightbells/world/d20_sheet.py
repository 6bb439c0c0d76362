"""A d20 character's numbers. A rule that wants a percentage gets one converted from them."""

import re
from dataclasses import dataclass, replace

from eightbells.dice.d20 import PERCENT_A_POINT
from eightbells.dice.notation import parse
from eightbells.errors import Invalid
from eightbells.world.kinds import Characteristic
from eightbells.world.pack.crew import CrewFigures
from eightbells.world.sailor import NamedAttack, Sailor
from eightbells.world.sheet import (
    ABILITIES,
    ABILITY_SAVES,
    DRAWS_ON,
    Sheet,
    percent_from_bonus,
)
from eightbells.world.spelling import ascii_minus

SKILLS: dict[str, Characteristic] = {
    "athletics": "str",
    **dict.fromkeys(("acrobatics", "sleight of hand", "stealth"), "dex"),
    **dict.fromkeys(("arcana", "history", "investigation", "nature", "religion"), "int"),
    **dict.fromkeys(("animal handling", "insight", "medicine", "perception", "survival"), "pow"),
    **dict.fromkeys(("deception", "intimidation", "performance", "persuasion"), "app"),
}
"""The eighteen of the SRD."""
STAND_INS = {
    "blacksmith": "smith's tools",
    "carpentry": "carpenter's tools",
    "climb": "athletics",
    "dodge": "dex save",
    "first aid": "medicine",
    "leadership": "persuasion",
    "listen": "perception",
    "local knowledge": "history",
    "mechanical repair": "carpenter's tools",
    "navigation": "navigator's tools",
    "persuade": "persuasion",
    "pilot": "water vehicles",
    "seamanship": "water vehicles",
    "spot hidden": "perception",
    "swim": "athletics",
    "tinkering": "tinker's tools",
    "fortitude": "con save",
    "reflex": "dex save",
    "will": "wis save",
}
"""What is rolled for a skill of the ship's rules, on a sheet that lists it and not that skill."""
OWN_WORDS = {
    "pow": "wis",
    "app": "cha",
    "edu": "int",
    "siz": "con",
    "sanity": "wis save",
    "luck": "flat check",
}
"""What is rolled in place of something that a d20 sheet has not got."""
TOOLS: dict[str, Characteristic] = dict.fromkeys(
    (name for name in STAND_INS.values() if name.endswith(("tools", "vehicles"))), "int"
)
SKILL_DC, ABILITY_DC = 15, 10
"""The DCs at which a bonus passes as often as the percentage that it converts to."""


def regular_dc(name: str) -> int:
    return ABILITY_DC if name in DRAWS_ON or name in OWN_WORDS else SKILL_DC


def nearest_bonus(percent: int) -> int:
    """Against `SKILL_DC`."""
    return round(percent / PERCENT_A_POINT) + SKILL_DC - 21


@dataclass(slots=True)
class D20Sheet(Sheet):
    """A typed bonus beats ability and proficiency, which beat what role and grade would give."""

    @property
    def _percentile(self) -> Sheet:
        return Sheet(self.figures, self.sailor)

    def score(self, name: Characteristic) -> int:
        if name in self.sailor.scores:
            return self.sailor.scores[name]
        return round(self._percentile.characteristic(name) / PERCENT_A_POINT)

    def characteristic(self, name: Characteristic) -> int:
        return PERCENT_A_POINT * self.score(name)

    def modifier(self, name: Characteristic) -> int:
        return (self.score(name) - 10) // 2

    def lists(self, name: str) -> bool:
        sailor = self.sailor
        return any(
            name in table
            for table in (sailor.bonuses, sailor.proficient, sailor.skills, sailor.sixths)
        )

    @property
    def _written_up(self) -> bool:
        """A character with a class or a proficiency, whose SRD skills owe nothing to the role."""
        return bool(self.sailor.class_level or any(self.sailor.proficient.values()))

    def rolled_as(self, name: str) -> str:
        if self.lists(name):
            return name
        if name not in STAND_INS:
            return OWN_WORDS.get(name, name)
        stand_in = STAND_INS[name]
        in_the_srd = stand_in in SKILLS or stand_in in ABILITY_SAVES
        stands = self.lists(stand_in) or name in DRAWS_ON or (in_the_srd and self._written_up)
        return stand_in if stands else name

    def improve(self, skill: str, percent: int) -> None:
        self.sailor.bonuses[self.rolled_as(skill)] = self.bonus(skill) + percent // PERCENT_A_POINT

    def ability(self, name: str) -> Characteristic | None:
        drawn = SKILLS.get(name) or TOOLS.get(name) or self._percentile.ability(name)
        return "int" if drawn == "edu" else drawn

    def bonus(self, name: str) -> int:
        sailor, name = self.sailor, self.rolled_as(name)
        if name in sailor.bonuses:
            return sailor.bonuses[name]
        for weapon, attack in sailor.attacks.items():
            if weapon.lower() == name.lower():
                return attack.bonus
        if name in sailor.skills or name in sailor.sixths:
            return nearest_bonus(self._percentile.percent(name))
        ability = self.ability(name)
        untrained = self.modifier(ability) if ability else 0
        if name in self.figures.skills and name not in sailor.proficient:
            by_role = nearest_bonus(self._trained(name))
            if not self._written_up:
                return by_role
            return untrained if name in SKILLS else max(untrained, by_role)
        return untrained + int(sailor.proficient.get(name, 0) * sailor.proficiency)

    def percent(self, name: str) -> int:
        if ability := DRAWS_ON.get(name):
            return self.characteristic(ability)
        if name in OWN_WORDS:
            return self._percentile.percent(name)
        return percent_from_bonus(self.bonus(name))

    def edge(self, name: str) -> int:
        """1 for standing advantage on this roll, and -1 for disadvantage."""
        standing = self.sailor.advantage
        found = standing.get(name) or standing.get(self.rolled_as(name))
        return {"advantage": 1, "disadvantage": -1, None: 0}[found]

    @property
    def max_hp(self) -> int:
        return self._percentile.max_hp

    @property
    def damage_bonus(self) -> str:
        return str(self.modifier("str"))

    @property
    def skill_names(self) -> list[str]:
        listed = {*self._percentile.skill_names, *self.sailor.proficient, *SKILLS}
        return sorted(listed - set(DRAWS_ON))


def read_attack(text: str) -> NamedAttack:
    """From the way that `NamedAttack` is written."""
    found = re.fullmatch(r"\s*([-+]?[0-9]{1,2})(?: to hit)?[,;/\s]+(\S.*)", ascii_minus(text))
    if not found:
        raise Invalid("Give an attack's bonus and then its damage, like +5, 1d8+3.", field="value")
    return NamedAttack(int(found[1]), str(parse(found[2])))


def carry_skills_over(figures: CrewFigures, sailor: Sailor) -> None:
    """After a change of system. What only a d20 sheet works out is typed on a percentile one."""
    bare = replace(sailor, skills={})
    d20, percentile = D20Sheet(figures, bare), Sheet(figures, bare)
    worked_out = {
        name: d20.percent(name)
        for name in figures.skills
        if d20.bonus(name) != nearest_bonus(percentile.percent(name))
    }
    if sailor.system == "percentile":
        sailor.skills = worked_out | sailor.skills
    else:
        sailor.skills = {k: v for k, v in sailor.skills.items() if worked_out.get(k) != v}


def make_d20(figures: CrewFigures, sailor: Sailor) -> None:
    """Rewrite a sheet in d20 terms. What role and grade gave still follows them."""
    sailor.max_hp = Sheet(figures, sailor).max_hp
    sheet = D20Sheet(figures, sailor)
    sailor.scores = {name: min(100, sheet.score(name)) for name in ABILITIES.values()}
    typed = (*sailor.skills, *sailor.sixths)
    sailor.bonuses |= {name: min(100, sheet.bonus(name)) for name in typed}
    sailor.characteristics, sailor.skills, sailor.sixths, sailor.ticks = {}, {}, {}, []
    sailor.luck = sailor.sanity = None
    sailor.system, sailor.major_wound = "d20", False
