"""Whales, ships and fighters go by name, so a new name must reach all that holds the old."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from eightbells.errors import Invalid
from eightbells.world.state import World


class Named(Protocol):
    @property
    def name(self) -> str: ...


def renamed(was: Sequence[Named], now: Sequence[Named], plural: str) -> dict[str, str]:
    """The new names by the old."""
    old, new = [each.name for each in was], [each.name for each in now]
    if new != old and len(set(new)) < len(new):
        raise Invalid(f"Two {plural} cannot share a name.", field="value")
    pairs = zip(old, new, strict=True) if len(old) == len(new) else ()
    return {before: after for before, after in pairs if before not in new}


def follow_name(world: World, old: str, new: str, steps: str | tuple[str, ...]) -> None:
    """Into any spell, and into the queued steps whose names start with `steps`."""
    for spell in world.relics.spells:
        spell.on = new if spell.on == old else spell.on
    for activity in world.agenda.activities:
        for at, step in enumerate(activity.steps):
            if step.name.startswith(steps):
                args = tuple(new if arg == old else arg for arg in step.args)
                activity.steps[at] = replace(step, args=args)
