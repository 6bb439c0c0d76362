"""Where an edit of the battle belongs, and what it carries with it."""

from eightbells.errors import Invalid
from eightbells.play.editing.renaming import follow_name, renamed
from eightbells.world.battle import Battle
from eightbells.world.state import World

KEPT_WITH_OUR_SHIP = {"damage": "damage", "max_hp": "hull", "weapons": "weapons"}


def home_of(world: World, path: list[str]) -> list[str]:
    """The path that holds a value which the view shows under `battle`."""
    ours = [str(place) for place, vessel in enumerate(world.battle.vessels) if vessel.own]
    match path:
        case ["battle", "open"]:
            raise Invalid("Beat to quarters to open a battle, or end the battle.", field="path")
        case ["battle", "vessels", at, name, *rest] if at in ours and name in KEPT_WITH_OUR_SHIP:
            return ["ship", KEPT_WITH_OUR_SHIP[name], *rest]
    return path


def follow_battle(world: World, was: Battle) -> None:
    battle = world.battle
    for old, new in renamed(was.vessels, battle.vessels, "ships").items():
        battle.moving = new if battle.moving == old else battle.moving
        follow_name(world, old, new, "tactics.")
