"""Blessings and dooms, which reach rolls in every system until the clock ends them."""

from eightbells.engine.roller import Modifier
from eightbells.rules.core.book import Effect, book
from eightbells.world.below import ALLIES, FOES, Spell
from eightbells.world.sailor import Sailor
from eightbells.world.state import World

UNTOUCHED = ("luck", "sanity")


def _friendly(world: World, who: str) -> bool:
    ships = world.battle.sailing() if world.battle.open else []
    our_side = {ship.side for ship in ships if ship.own}
    return who in world.crew or any(ship.name == who and ship.side in our_side for ship in ships)


def spells_on(world: World, who: str) -> list[Spell]:
    """`who` is a sailor's id, or the name of a whale, a ship or a stranger."""
    if not world.relics.spells:
        return []
    side, now = ALLIES if _friendly(world, who) else FOES, world.clock.seconds
    return [spell for spell in world.relics.spells if spell.until > now and spell.on in (who, side)]


@book.modifier
def spells(world: World, sailor: Sailor, skill: str) -> list[Effect]:
    if not world.relics.spells or skill in UNTOUCHED:
        return []
    return [Effect(spell.label, spell.d20) for spell in spells_on(world, sailor.id)]


def foe_modifiers(world: World, name: str, per_point: int = 1) -> list[Modifier]:
    """For a whale, a ship or a stranger. A point is 5 on percentile dice."""
    return [Modifier(spell.label, per_point * spell.d20) for spell in spells_on(world, name)]


def with_damage(world: World, expression: str, who: str) -> str:
    extra = sum(spell.damage for spell in spells_on(world, who))
    return f"{expression}{extra:+}" if extra else expression
