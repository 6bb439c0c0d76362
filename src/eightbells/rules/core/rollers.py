"""A sailor's roll in any system, with every modifier that applies."""

from collections.abc import Iterable
from dataclasses import replace

from eightbells.dice import Difficulty, Level
from eightbells.dice.d20 import PERCENT_A_POINT
from eightbells.engine.asks import Ask, Fact, Facts, Roll
from eightbells.engine.roller import GM, Modifier, Roller
from eightbells.engine.table import Table
from eightbells.engine.throws import D20, Check, Choice, InSix, Percentile, unmodified
from eightbells.rules.core import luck
from eightbells.rules.core.book import Effect, book
from eightbells.world.d20_sheet import SKILL_DC, D20Sheet, nearest_bonus, regular_dc
from eightbells.world.sailor import Sailor
from eightbells.world.state import World


def _effects(world: World, sailor: Sailor, skill: str) -> list[Effect]:
    effects: list[Effect] = []
    for source in book.modifiers:
        if found := source(world, sailor, skill):
            effects += found
    return effects


def d20_roller(world: World, sailor: Sailor, skill: str, more: Iterable[Modifier]) -> Roller:
    """On a d20 sheet an extra die is advantage, which does not stack."""
    sheet, found = world.sheet(sailor), _effects(world, sailor, skill)
    effects = [Modifier(e.label, e.d20, e.dice) for e in found] if found else []
    if not isinstance(sheet, D20Sheet):
        return Roller(sailor.id, sailor.name, skill, sheet.bonus(skill), (*effects, *more))
    if edge := sheet.edge(skill):
        effects.append(Modifier("", dice=edge))
    line, modifiers = sheet.rolled_as(skill), (*effects, *more)
    return Roller(sailor.id, sailor.name, line, sheet.bonus(skill), modifiers, most_dice=1)


def _in_points(modifiers: Iterable[Modifier], each: float) -> list[Modifier]:
    """`each` is what one of their units is worth on a d20."""
    return [replace(it, amount=round(it.amount * each)) for it in modifiers]


def percentile(
    world: World, sailor: Sailor, skill: str, *more: Modifier, difficulty: Difficulty = "regular"
) -> Check:
    """A roll with levels of success. A d20 sheet makes it on a d20."""
    if sailor.system == "d20":
        roller = d20_roller(world, sailor, skill, _in_points(more, 1 / PERCENT_A_POINT))
        return D20(roller, regular_dc(skill), difficulty=difficulty)
    if effects := _effects(world, sailor, skill):
        more = (*(Modifier(e.label, PERCENT_A_POINT * e.d20, e.dice) for e in effects), *more)
    value, from_96 = world.sheet(sailor).percent(skill), world.settings.fumble_from_96
    if not more:
        return unmodified(sailor.id, sailor.name, skill, value, difficulty, from_96)
    return Percentile(Roller(sailor.id, sailor.name, skill, value, more), difficulty, from_96)


def on_behalf(world: World, sailor: Sailor, what: str, percent: int, *more: Modifier) -> Check:
    """A roll that a sailor makes on a number that is not on their sheet."""
    if sailor.system == "d20":
        points = tuple(_in_points(more, 1 / PERCENT_A_POINT))
        roller = Roller(sailor.id, sailor.name, what, nearest_bonus(percent), points, most_dice=1)
        return D20(roller, SKILL_DC, difficulty="regular")
    roller = Roller(sailor.id, sailor.name, what, percent, more)
    return Percentile(roller, "regular", world.settings.fumble_from_96)


def d20(world: World, sailor: Sailor, skill: str, dc: int, *more: Modifier) -> D20:
    return D20(d20_roller(world, sailor, skill, more), dc)


def in_six(world: World, sailor: Sailor, skill: str, *more: Modifier) -> InSix | D20:
    """Each full ±2 on a d20 is one in six, and so is each bonus or penalty die.

    A d20 sheet makes it on a d20, and is no more certain either way.
    """
    if sailor.system == "d20":
        roller = d20_roller(world, sailor, skill, _in_points(more, 20 / 6))
        return D20(roller, regular_dc(skill), naturals=True)
    effects = _effects(world, sailor, skill)
    converted: tuple[Modifier, ...] = ()
    if effects and (amount := int(sum(e.d20 for e in effects) / 2) + sum(e.dice for e in effects)):
        converted = (Modifier(", ".join(effect.label for effect in effects), amount),)
    value = world.sheet(sailor).sixths(skill)
    return InSix(Roller(sailor.id, sailor.name, skill, value, (*converted, *more)))


def all_roll(
    table: Table, world: World, name: str, skill: str, sailors: list[Sailor], /, **facts: Fact
) -> dict[str, Roll]:
    """One percentile roll from each of them at once, by sailor."""
    if not sailors:
        return {}
    asks = [Ask(name, percentile(world, each, skill), each.id, facts=facts) for each in sailors]
    return {roll.ask.actor: roll for roll in table.together(asks)}


def best_at(world: World, skill: str, among: Iterable[Sailor]) -> Sailor | None:
    percents = world.percents(skill, sailors := list(among))
    return sailors[percents.index(max(percents))] if sailors else None


def pushable(
    table: Table, world: World, name: str, check: Check, /, **facts: Fact
) -> tuple[Roll, ...]:
    """Roll, and let a player who failed try once more against a stake that the GM names.

    They may spend Luck instead. A d20 sheet does neither, nor does a senseless sailor.
    The last roll returned is the one that stands. A push leaves its stake among that ask's facts.
    """
    first = table.test(name, check, routine=False, **facts)
    actor = check.roller.id
    if first.passed or first.level is Level.FUMBLE or isinstance(check, D20):
        return (first,)
    if actor in world.crew and not world.crew[actor].able:
        return (first,)
    pushes = check.roller.skill not in world.pack.crew.never_pushed
    cost = luck.price(world, first)
    if not (pushes or cost):
        return (first,)
    offer = Choice(("accept", *["push"] * pushes, *[luck.SPEND] * bool(cost)), "accept")
    terms: Facts = {"name": check.roller.name}
    if cost:
        terms |= {"cost": cost, "luck": world.sheet(world.crew[actor]).percent("luck")}
    chosen = table.choose("push" if pushes else "spend luck", actor, offer, **terms).outcome
    if chosen != "push":
        return (luck.bought(first, cost) if cost and chosen == luck.SPEND else first,)
    asked = {"name": check.roller.name, "skill": check.roller.skill}
    stake = table.choose("stake", GM, Choice((), "", grave=True), **asked).outcome
    dare = Choice(("push", "accept"), "push")
    if table.choose("dare", actor, dare, name=check.roller.name, stake=stake).outcome == "accept":
        return (first,)
    return first, table.ask(Ask(name, check, actor, "pushed", facts=facts | {"stake": stake}))


def tell_failed_push(table: Table, sailor: Sailor, rolls: tuple[Roll, ...]) -> None:
    if len(rolls) > 1 and not rolls[-1].passed:
        table.tell("push.failed", name=sailor.name, stake=rolls[-1].ask.facts["stake"])
