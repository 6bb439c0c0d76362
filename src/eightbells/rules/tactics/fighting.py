"""The action phase: attacks, grappling, striking colours, and whatever else a crew thinks of."""

from dataclasses import replace
from typing import Annotated

from annotated_types import Interval, Len

from eightbells import dice
from eightbells.engine.agenda import Next
from eightbells.engine.asks import Ask, Facts, Roll
from eightbells.engine.roller import GM, Roller
from eightbells.engine.table import Table
from eightbells.engine.throws import D20, Amount, Choice
from eightbells.errors import Illegal, Invalid
from eightbells.rules.core.arguments import Arg
from eightbells.rules.core.book import book, then
from eightbells.rules.core.rollers import attack_effects
from eightbells.rules.core.spells import foe_modifiers, with_damage
from eightbells.rules.damage.harm import hurt
from eightbells.rules.tactics import grid, helm
from eightbells.rules.tactics.vessels import (
    SailingShip,
    in_action,
    named,
    no_battle,
    sailing_ships,
    sails_herself,
)
from eightbells.world.battle import Vessel
from eightbells.world.hull import Weapon
from eightbells.world.kinds import Name
from eightbells.world.state import World

GRAPPLE, STRIKE, OTHER, NOTHING = "grapple", "strike our colours", "something else", "nothing"


def damage_of(world: World, vessel: Vessel) -> tuple[int, int]:
    """Her damage, and the hit points that she has in all."""
    return (world.ship.damage, world.ship.hull) if vessel.own else (vessel.damage, vessel.max_hp)


@book.step("tactics.losses")
def count_losses(table: Table, world: World) -> Next:
    for vessel in world.battle.vessels:
        sunk = world.ship.sunk if vessel.own else vessel.damage >= vessel.max_hp
        if sunk and vessel.status != "sunk":
            vessel.status, vessel.pace, vessel.plot = "sunk", "stopped", None
            table.tell("ship.goes_down", quiet=vessel.own, ship=vessel.name)
    return None


def _by_range(world: World, vessel: Vessel) -> list[tuple[int, Vessel]]:
    ranges = ((grid.range_between(vessel, foe), foe) for foe in world.battle.foes(vessel))
    return sorted(ranges, key=lambda pair: pair[0])


def _decide(
    table: Table,
    world: World,
    vessel: Vessel,
    name: str,
    options: list[str],
    tactic: str,
    **facts: str,
) -> str:
    if sails_herself(table, vessel):
        return tactic
    pilot = helm.pilot_of(world, vessel)
    choice = Choice(tuple(options), options[0], grave=True)
    return table.choose(name, pilot.id if pilot else GM, choice, ship=vessel.name, **facts).outcome


@book.step("tactics.lay_alongside")
def lay_alongside(table: Table, world: World, name: str) -> Next:
    """A ship that ends her move against a foe may grapple before the foe can sail on."""
    vessel = in_action(world, name)
    if vessel is None:
        return None
    touching = (foe for gap, foe in _by_range(world, vessel) if gap <= 1)
    near = [foe for foe in touching if foe.initiative > vessel.initiative]
    if not near:
        return None
    tactic = GRAPPLE if vessel.aim == "pursue" else NOTHING
    chosen = _decide(
        table, world, vessel, "alongside", [GRAPPLE, NOTHING], tactic, other=near[0].name
    )
    return then(grapple, name, near[0].name) if chosen == GRAPPLE else None


@book.step("tactics.act")
def act(table: Table, world: World, name: str) -> Next:
    """A ship with nothing in reach is passed over; her other actions are open at any time."""
    vessel = in_action(world, name)
    if vessel is None:
        return None
    damage, hull = damage_of(world, vessel)
    if (
        vessel.sails_herself
        and not vessel.own
        and 100 * damage >= world.pack.tactics.strikes_at_percent * hull
    ):
        return _strike(table, vessel)
    deeds: dict[str, Next] = {}
    for gap, foe in _by_range(world, vessel)[:4]:
        if gap <= 1:
            deeds[f"{GRAPPLE} {foe.name}"] = then(grapple, name, foe.name)
        for weapon in (weapon for weapon in world.weapons(vessel) if gap <= weapon.range):
            figures = weapon.name, weapon.bonus, weapon.damage, weapon.small_arms
            deeds[f"fire {weapon.name} at {foe.name}"] = then(attack, name, foe.name, *figures)
    if not deeds:
        return None
    willing = (deed for deed in deeds if vessel.aim == "pursue" or not deed.startswith(GRAPPLE))
    chosen = _decide(
        table,
        world,
        vessel,
        "ship's action",
        [*deeds, OTHER, STRIKE, NOTHING],
        next(willing, NOTHING),
    )
    if chosen == OTHER:
        pilot = helm.pilot_of(world, vessel)
        words = table.choose(
            "free action", pilot.id if pilot else GM, Choice((), "", grave=True), ship=name
        )
        table.tell("ship.acts", ship=name, text=words.outcome)
    return _strike(table, vessel) if chosen == STRIKE else deeds.get(chosen)


def _strike(table: Table, vessel: Vessel) -> Next:
    vessel.status, vessel.pace, vessel.plot = "struck", "stopped", None
    table.tell("ship.strikes", ship=vessel.name)
    return None


@book.step("tactics.grapple")
def grapple(table: Table, world: World, name: str, other: str) -> Next:
    """A ship that is stopped cannot sheer off."""
    vessel, foe = in_action(world, name), in_action(world, other)
    if vessel is None or foe is None or grid.range_between(vessel, foe) > 1:
        return None
    rolls = []
    if helm.present_pace(world, foe) != "stopped":
        check = helm.pilot_check(world, vessel, world.pack.tactics.grapple_dc, wind=False)
        rolls.append(table.test("grapple", check, other=other))
    if rolls and not rolls[0].passed:
        table.tell("grapple.slips", *rolls, ship=name, other=other)
        return None
    for each in vessel, foe:
        each.status, each.pace, each.plot = "alongside", "stopped", None
    table.tell("grapple.holds", *rolls, ship=name, other=other)
    return None


def _to_hit(
    table: Table, world: World, vessel: Vessel, foe: Vessel, weapon: str, bonus: int
) -> tuple[Roll, bool]:
    """A player rolls for a total, since a DC would give away the foe's AC."""
    facts: Facts = {"weapon": weapon, "other": foe.name}
    if pilot := helm.pilot_of(world, vessel):
        bonus += sum(effect.d20 for effect in attack_effects(world, pilot))
        roll = table.ask(Ask("to hit", Amount(f"1d20{bonus:+}"), pilot.id, facts=facts))
        return roll, roll.total >= foe.ac
    roll = table.ask(
        Ask(
            "to hit",
            D20(
                Roller(
                    GM,
                    vessel.name,
                    weapon,
                    bonus,
                    tuple(foe_modifiers(world, vessel.name)),
                ),
                foe.ac,
            ),
            facts=facts,
        )
    )
    return roll, roll.passed


@book.step("tactics.attack")
def attack(
    table: Table,
    world: World,
    name: str,
    other: str,
    weapon: str,
    bonus: int,
    damage: str,
    small: bool,
) -> Next:
    """A hit under the damage threshold does nothing."""
    vessel, foe = in_action(world, name), in_action(world, other)
    if vessel is None or foe is None:
        return None
    shot, hits = _to_hit(table, world, vessel, foe, weapon, bonus)
    if not hits:
        table.tell("attack.misses", shot, ship=name, other=other, weapon=weapon)
        return None
    damage = with_damage(world, damage, vessel.pilot or name)
    blow = table.roll("damage", damage, by=shot.ask.actor)

    hull = world.pack.tactics.hulls.get(foe.hull)
    if blow.total < max(1, foe.threshold) or (small and hull and hull.shrugs_off_small_arms):
        table.tell("attack.harmless", shot, blow, ship=name, other=other, weapon=weapon)
        return None
    world.battle.quiet_since = world.battle.round
    table.tell("attack.hits", shot, blow, ship=name, other=other, weapon=weapon, amount=blow.total)
    if foe.own:
        return [*hurt(table, world, blow.total, f"{name}'s {weapon}"), then(count_losses)]
    foe.damage = min(foe.max_hp, foe.damage + blow.total)
    return then(count_losses)


def _two_ships(world: World) -> str | None:
    return no_battle(world) or (
        None if len(sailing_ships(world)) > 1 else "There is no ship left to fight."
    )


def _pair(world: World, ship: str, target: str) -> tuple[Vessel, Vessel]:
    if ship == target:
        raise Invalid("A ship cannot do that to herself.", field="target")
    return named(world, ship), named(world, target)


@book.action("attack", "Attack", objection=_two_ships)
def order_attack(
    table: Table,
    world: World,
    ship: SailingShip,
    target: Annotated[str, Arg("Target", sailing_ships)],
    weapon: Annotated[Name, Arg("Weapon")] = "guns",
    bonus: Annotated[int | None, Interval(ge=-100, le=100), Arg("Attack bonus")] = None,
    damage: Annotated[
        str | None, Len(0, 80), Arg("Damage dice (blank for a saved weapon's)")
    ] = None,
    small_arms: Annotated[bool, Arg("Hand weapons or small arms")] = False,
    save: Annotated[bool, Arg("Save it on the ship as a weapon")] = False,
) -> Next:
    """Roll an attack with your own figures, at any range, or with a weapon that she carries."""
    vessel, foe = _pair(world, ship, target)
    saved = next((w for w in world.weapons(vessel) if w.name.casefold() == weapon.casefold()), None)
    if damage:
        reach = max(world.pack.tactics.stand_off_range, min(999, grid.range_between(vessel, foe)))
        saved = _weapon(weapon, bonus or 0, damage, reach, small_arms)
    elif saved is None:
        raise Invalid(f"{ship} has no {weapon}. Give its damage dice, like 3d10.", field="damage")
    bonus = saved.bonus if bonus is None else bonus
    saved = replace(saved, bonus=bonus, small_arms=saved.small_arms or small_arms)
    if save:
        _mount(world, vessel, saved)
    return then(attack, ship, target, saved.name, bonus, saved.damage, saved.small_arms)


def _weapon(name: str, bonus: int, damage: str, reach: int, small_arms: bool) -> Weapon:
    try:
        return Weapon(name, bonus, str(dice.parse(damage)), reach, small_arms)
    except Invalid as error:
        raise Invalid(str(error), field="damage") from None


def _mount(world: World, vessel: Vessel, weapon: Weapon) -> None:
    weapons = world.weapons(vessel)
    weapons[:] = [*(w for w in weapons if w.name.casefold() != weapon.name.casefold()), weapon]


@book.action("weapon", "Mount or remove a weapon", objection=no_battle)
def mount_weapon(
    table: Table,
    world: World,
    ship: SailingShip,
    name: Annotated[Name, Arg("Name")],
    damage: Annotated[str, Len(0, 80), Arg("Damage dice (blank removes it)")] = "",
    bonus: Annotated[int, Interval(ge=-100, le=100), Arg("Attack bonus")] = 0,
    range: Annotated[int, Interval(ge=1, le=999), Arg("Range in squares")] = 8,
    small_arms: Annotated[bool, Arg("Hand weapons or small arms")] = False,
) -> Next:
    """She is offered it whenever a foe is in range. Our own ship keeps hers after the battle."""
    vessel = named(world, ship)
    if damage:
        _mount(world, vessel, _weapon(name, bonus, damage, range, small_arms))
        return None
    kept = [weapon for weapon in world.weapons(vessel) if weapon.name.casefold() != name.casefold()]
    if len(kept) == len(world.weapons(vessel)):
        raise Invalid(f"{ship} has no {name}. Give damage dice to mount it.", field="damage")
    world.weapons(vessel)[:] = kept
    return None


@book.action("grapple", "Grapple", objection=_two_ships)
def order_grapple(
    table: Table,
    world: World,
    ship: SailingShip,
    target: Annotated[str, Arg("Target", sailing_ships)],
) -> Next:
    """Lash two ships that touch together. Both leave the battle, alongside."""
    if (gap := grid.range_between(*_pair(world, ship, target))) > 1:
        raise Illegal(f"They are {gap} squares apart, and must touch.", field="target")
    return then(grapple, ship, target)


def _no_ship(world: World) -> str | None:
    return no_battle(world) or (None if sailing_ships(world) else "No ship is still sailing.")


@book.action("strike_colours", "Strike colours", objection=_no_ship)
def strike_colours(table: Table, world: World, ship: SailingShip) -> Next:
    """She surrenders."""
    return _strike(table, named(world, ship))


@book.action("ship_action", "Another action", objection=_no_ship)
def ship_action(
    table: Table,
    world: World,
    ship: SailingShip,
    text: Annotated[str, Len(1, 500), Arg("What she does")],
) -> Next:
    """Put anything else that a ship does in the log."""
    table.tell("ship.acts", ship=ship, text=text)
    return None
