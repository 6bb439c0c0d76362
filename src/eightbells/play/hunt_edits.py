"""What an edit must carry with it in a hunt, where whales and boats go by name."""

from dataclasses import replace

from eightbells.errors import Invalid
from eightbells.world.hunt import Hunt
from eightbells.world.state import World


def follow_edit(world: World, was: Hunt, boats_were: list[str]) -> None:
    hunt = world.hunt
    if hunt.open != was.open:
        raise Invalid(
            "Lower for whales to begin a hunt, or recall the boats to end it.", field="path"
        )
    names = [whale.name for whale in hunt.whales]
    if len(set(names)) < len(names):
        raise Invalid("Two whales cannot share a name.", field="value")
    down, afloat = [boat.name for boat in was.boats], [boat.name for boat in world.ship.boats]
    gone = set(down) & set(boats_were) - set(afloat)
    if hunt.open and (gone or down != [boat.name for boat in hunt.boats]):
        raise Invalid(
            "A boat that is down cannot be renamed or removed. Recall her first.", field="path"
        )
    if len(names) == len(was.whales):
        for old, new in zip((whale.name for whale in was.whales), names, strict=True):
            if old not in names:
                _rename(world, old, new)


def _rename(world: World, old: str, new: str) -> None:
    if any(new == boat.name for boat in world.hunt.boats):
        raise Invalid("A whale cannot share a boat's name.", field="value")
    for boat in world.hunt.boats:
        boat.whale = new if boat.whale == old else boat.whale
        boat.given_up = [new if name == old else name for name in boat.given_up]
        if old in boat.chases:
            boat.chases[new] = boat.chases.pop(old)
    for activity in world.agenda.activities:
        for at, step in enumerate(activity.steps):
            if step.name.startswith("hunt."):
                args = tuple(new if arg == old else arg for arg in step.args)
                activity.steps[at] = replace(step, args=args)
