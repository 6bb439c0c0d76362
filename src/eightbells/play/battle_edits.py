"""Where an edit of the battle belongs."""

from eightbells.errors import Invalid
from eightbells.world.state import World

KEPT_WITH_OUR_SHIP = {"damage": "damage", "max_hp": "hull", "weapons": "weapons"}


def home_of(world: World, parts: list[str]) -> tuple[str, list[str]]:
    """The record and path that hold a value which the view shows under `battle`."""
    ours = [str(place) for place, vessel in enumerate(world.battle.vessels) if vessel.own]
    match parts:
        case ["open"]:
            raise Invalid("Beat to quarters to open a battle, or end the battle.", field="path")
        case ["vessels", place, name, *rest] if place in ours and name in KEPT_WITH_OUR_SHIP:
            return "ship", [KEPT_WITH_OUR_SHIP[name], *rest]
    return "battle", parts
