"""What an edit must carry with it in a hunt, where whales and boats go by name."""

from eightbells.errors import Invalid
from eightbells.play.editing.renaming import follow_name, renamed
from eightbells.world.hunt import Hunt
from eightbells.world.ship import Ship
from eightbells.world.state import World


def follow_hunt(world: World, was: Hunt) -> None:
    hunt = world.hunt
    if hunt.open != was.open:
        raise Invalid(
            "Lower for whales to begin a hunt, or recall the boats to end it.", field="path"
        )
    names = renamed(was.whales, hunt.whales, "whales")
    if hunt.open and [boat.name for boat in was.boats] != [boat.name for boat in hunt.boats]:
        raise _boat_is_down()
    for old, new in names.items():
        _rename(world, old, new)


def follow_ship(world: World, was: Ship) -> None:
    gone = {boat.name for boat in was.boats} - {boat.name for boat in world.ship.boats}
    if world.hunt.open and any(boat.name in gone for boat in world.hunt.boats):
        raise _boat_is_down()


def _boat_is_down() -> Invalid:
    return Invalid(
        "A boat that is down cannot be renamed or removed. Recall her first.", field="path"
    )


def _rename(world: World, old: str, new: str) -> None:
    if any(new == boat.name for boat in world.hunt.boats):
        raise Invalid("A whale cannot share a boat's name.", field="value")
    for boat in world.hunt.boats:
        boat.whale = new if boat.whale == old else boat.whale
        boat.given_up = [new if name == old else name for name in boat.given_up]
        if old in boat.chases:
            boat.chases[new] = boat.chases.pop(old)
    follow_name(world, old, new, "hunt.")
