"""From a text's data to the world: choose, check, roll the amounts, show the GM, and land."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from textwrap import shorten

from eightbells import dice
from eightbells.engine.agenda import Next, Step
from eightbells.engine.roller import GM
from eightbells.engine.table import Table
from eightbells.engine.throws import Check, Choice
from eightbells.rules.core import hold
from eightbells.rules.core.book import book, then
from eightbells.rules.core.rollers import best_at, percentile
from eightbells.rules.core.time import on_deck
from eightbells.rules.effects.packing import effect_from, option_from, packed
from eightbells.rules.effects.register import SUPPLIERS, in_play
from eightbells.world.coinage import currency
from eightbells.world.kinds import LONGEST_NAME
from eightbells.world.pack.effects import USES, Consequence, Option, sign_and_dice
from eightbells.world.sailor import Sailor
from eightbells.world.spelling import in_a_row
from eightbells.world.state import World
from eightbells.world.voyage import Notice

CHOICE, REVIEW = "what to do", "what follows"
"""The names of the two asks."""
GROUPS = "players", "all"


def play(
    cause: str,
    effects: Iterable[Consequence] = (),
    options: Sequence[Option] = (),
    *,
    text: str = "",
    party: Iterable[str] = (),
    chooser: str = GM,
    aloud: bool = False,
) -> list[Step]:
    """The steps that land the effects, and then put the choice. The caller has told the text.

    `cause` is a title, such as "A weeping cask". `text` is shown again beside the choice. Only
    the sailors of a `party` roll, and are hurt; without one, it is all who are aboard.
    With `aloud`, the players are first told what the options are.
    """
    among, lot = " ".join(party), [packed(each) for each in effects]
    steps = [then(settle, cause, among, "", *lot)] if lot else []
    if aloud and len(options) > 1:
        steps.append(then(announce, *map(packed, options)))
    if options:
        steps.append(then(choose, cause, among, chooser, text, *map(packed, options)))
    return steps


def present(world: World, party: str) -> list[Sailor]:
    return world.able_among(party.split()) if party else world.aboard()


def roller(world: World, option: Option, party: str) -> tuple[Sailor, Check] | None:
    """A player's character rolls if one is at least half as good as the best hand."""
    skill, hands = option.check.lower(), present(world, party)
    best = best_at(world, skill, hands) if skill else None
    if best is None:
        return None
    hero = best_at(world, skill, (each for each in hands if each.player)) or best
    if 2 * world.sheet(hero).percent(skill) >= world.sheet(best).percent(skill):
        best = hero
    return best, percentile(world, best, skill, difficulty=option.difficulty)


def _can_pay(world: World, effect: Consequence) -> bool:
    sign, amount = sign_and_dice(effect.amount)
    if sign > 0 or not in_play(world, effect):
        return True
    most = dice.parse(amount).maximum
    if effect.kind == "coin":
        return most * currency(world).coins_in_one <= world.accounts.chest
    if effect.kind == "cargo" and effect.what in world.pack.money.goods:
        return most <= hold.held(world, effect.what)
    return True


def on_offer(world: World, options: Iterable[str]) -> dict[str, Option]:
    """By name, those whose price in coin or goods she can pay."""
    return {
        option.name: option
        for option in map(option_from, options)
        if all(_can_pay(world, each) for each in option.effects)
    }


@book.step("effects.announce")
def announce(table: Table, world: World, *options: str) -> Next:
    names = [f"“{name}”" for name in on_offer(world, options)]
    if len(names) > 1 and not table.unattended:
        table.tell("effect.options", options=in_a_row(names, "or"))
    return None


@book.step("effects.choose")
def choose(
    table: Table, world: World, cause: str, party: str, chooser: str, text: str, *options: str
) -> Next:
    offered = on_offer(world, options)
    if world.ship.sunk or not offered or not present(world, party):
        return None
    name = next(iter(offered))
    if len(offered) > 1:
        actor = chooser if world.able_among([chooser]) else GM
        choice = Choice(tuple(offered), name, grave=True)
        pick = table.choose(CHOICE, actor, choice, cause=cause, text=text)
        name = pick.outcome
        table.tell("effect.chosen", pick, house=True, cause=cause, option=name)
        if card := _card(world, cause):
            card.facts["text"] = ""  # It was read aloud beside the choice.
    return then(attempt, cause, party, packed(offered[name]))


def _card(world: World, cause: str) -> Notice | None:
    """The notice of a prepared scene, which the GM is shown once it has been played."""
    scenes = (each for each in world.deck.notices if each.kind == "prepared")
    return next((each for each in scenes if each.facts["title"] == cause), None)


@book.step("effects.attempt")
def attempt(table: Table, world: World, cause: str, party: str, chosen: str) -> Next:
    option = option_from(chosen)
    passed, actor = not option.check, ""
    if found := roller(world, option, party):
        sailor, check = found
        roll = table.test("attempt", check, option=option.name)
        passed, actor = roll.passed, sailor.id
        kind = "effect.passed" if passed else "effect.failed"
        table.tell(kind, roll, house=True, name=sailor.name)
    text, effects = (
        (option.text, option.effects) if passed else (option.fail_text, option.fail_effects)
    )
    if text:
        table.tell("effect.text", text=text)
        if card := _card(world, cause):
            card.facts["text"] = f"{card.facts['text']} {text}".lstrip()
    why = f"{cause}: “{option.name}”{'' if passed else ' failed'}"
    lot = (packed(_explained(each, why)) for each in effects)
    return then(settle, cause, party, actor, *lot) if effects else None


def _explained(effect: Consequence, why: str) -> Consequence:
    """Morale moves for what was done. By its title alone, "Short measure" would seem to please."""
    if effect.kind != "morale" or effect.name:
        return effect
    return replace(effect, name=shorten(why, LONGEST_NAME, placeholder="…"))


def _whom(table: Table, world: World, effect: Consequence, party: str, actor: str) -> str:
    """One sailor's id, or a group. A name or role that is not here falls on any hand."""
    who, hands = effect.who.strip().casefold(), present(world, party)
    if who in GROUPS or (not who and effect.kind == "handout"):
        return who
    named = (each for each in world.living() if who in (each.id, each.name.casefold()))
    if sailor := next(named, None):
        return sailor.id
    if effect.kind == "hand lost":
        hands = [it for it in hands if not (it.player or world.sheet(it).role.officer)]
    if of_role := [each for each in hands if each.role == who]:
        hands = of_role
    elif effect.kind == "heal":
        hands = [each for each in world.living() if each.hp is not None]
    elif actor and not who and effect.kind != "hand lost":
        return actor
    elif not party:
        hands = on_deck(world) or hands
    return table.pick(hands).id if hands else ""


def targets(world: World, effect: Consequence) -> list[Sailor]:
    """Whom a settled effect falls on."""
    if effect.who in GROUPS:
        return [each for each in world.living() if each.player or effect.who == "all"]
    return [sailor] if (sailor := world.alive(effect.who)) else []


@book.step("effects.settle")
def settle(table: Table, world: World, cause: str, party: str, actor: str, *effects: str) -> Next:
    """Roll each amount and pick each sailor, so that the GM is shown just what will happen."""
    settled = []
    for effect in (each for each in map(effect_from, effects) if in_play(world, each)):
        sign, amount = sign_and_dice(effect.amount)
        span = dice.parse(amount)
        total = table.roll("how much", amount).total if span.sides else span.maximum
        effect = replace(effect, amount=str(sign * max(0, total)))
        if "who" not in USES[effect.kind]:
            settled.append(effect)
        elif (who := _whom(table, world, effect, party, actor)) in GROUPS and party:
            group = (it for it in targets(world, replace(effect, who=who)))
            settled += [replace(effect, who=it.id) for it in group if it.id in party.split()]
        elif who or effect.kind == "handout":
            settled.append(replace(effect, who=who))
    return then(review, cause, *map(packed, settled)) if settled else None


@book.step("effects.review")
def review(table: Table, world: World, cause: str, *effects: str) -> Next:
    """`amend_effect` rewrites this step's arguments while it waits."""
    if world.ship.sunk or not effects:
        return None
    wish = world.settings.review_effects
    harm = any(SUPPLIERS[effect_from(each).kind].harms for each in effects)
    waits = wish == "always" or (wish == "harm" and harm)
    word = table.choose(REVIEW, GM, Choice(("land", "refuse"), "land", grave=waits), cause=cause)
    if word.outcome == "refuse":
        table.tell("effect.refused", word, audience=GM, cause=cause)
        return None
    return [then(land, cause, each) for each in effects]


@book.step("effects.land")
def land(table: Table, world: World, cause: str, settled: str) -> Next:
    effect = effect_from(settled)
    if world.ship.sunk or not in_play(world, effect):
        return None
    return SUPPLIERS[effect.kind].land(table, world, effect, int(effect.amount), cause)
