"""Where a sailor is, so that nobody is in two places."""

from eightbells.world.sailor import Sailor
from eightbells.world.state import World


def away(world: World, sailor: Sailor) -> bool:
    """In a lowered boat, or in the water."""
    if sailor.boat and (boat := world.ship.boat(sailor.boat)) and boat.lowered:
        return True
    swimmer = world.hunt.overboard.get(sailor.id)
    return swimmer is not None and swimmer.plight != "safe"


def anyone_away(world: World) -> bool:
    """If not, nobody need be asked after."""
    return bool(world.hunt.overboard or [boat for boat in world.ship.boats if boat.lowered])
