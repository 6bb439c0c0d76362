"""Setting off a prepared scene, once, when its trigger holds or the GM says."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from eightbells.engine.agenda import Next
from eightbells.engine.roller import GM
from eightbells.engine.table import Table
from eightbells.rules.core import hold
from eightbells.rules.core.arguments import Arg
from eightbells.rules.core.book import book, other_scene, then
from eightbells.rules.core.endurance import Endurance, cells_apart
from eightbells.rules.core.foundering import ship_lost
from eightbells.rules.core.time import notice
from eightbells.rules.effects.steps import play
from eightbells.world.clock import DAY
from eightbells.world.prepared import PreparedScene, Trigger
from eightbells.world.state import World


def titles(world: World) -> dict[str, str]:
    return {number: each.title for number, each in world.prepared.items()}


def no_scenes(world: World) -> str | None:
    return None if world.prepared else "The notebook has no prepared scenes."


WhichScene = Annotated[str, Arg("Scene", titles)]


def _there(world: World, trigger: Trigger) -> bool:
    """Where she truly is, whatever her people believe."""
    places = filter(None, (world.ship.hex, world.journey.party))
    if not trigger.within:
        return trigger.hex in places
    return any(cells_apart(at, trigger.hex, world.chart.squared) <= trigger.within for at in places)


def _carries(world: World, name: str) -> bool:
    wanted = name.casefold()
    if wanted in world.pack.money.goods:
        return hold.held(world, wanted) > 0
    return any(item.quantity and item.name.casefold() == wanted for item in world.stores.cargo)


def _holds(world: World, trigger: Trigger, since: int) -> bool:
    now = world.clock.seconds
    at_sea = 0 if world.in_port else now - world.notebook.last_in_port
    return (
        now - since >= (trigger.days_after or 0) * DAY
        and (not trigger.hex or _there(world, trigger))
        and (world.date or "") >= trigger.date
        and at_sea >= (trigger.days_at_sea or 0) * DAY
        and world.stores.barrels >= (trigger.barrels or 0)
        and (not trigger.cargo or _carries(world, trigger.cargo))
        and (trigger.stores_below is None or min(Endurance(world).days) < trigger.stores_below)
    )


class _Armed:
    """The scenes that may yet be set off, each with the time from which its days count.

    They are asked for at every turn of the clock, and played scenes pile up over the years.
    """

    def __init__(self) -> None:
        self._last: tuple[dict[str, PreparedScene], list[tuple[str, Trigger, int]]] = {}, []

    def among(self, scenes: dict[str, PreparedScene]) -> list[tuple[str, Trigger, int]]:
        shelf, armed = self._last
        if shelf is scenes:
            return armed
        if shelf != scenes:
            played = {each.title: each.played for each in scenes.values()} | {"": 0}
            armed = [
                (number, scene.trigger, since)
                for number, scene in scenes.items()
                if scene.played is None
                and (since := played.get(scene.trigger.after)) is not None
                and not scene.trigger.by_hand
            ]
        self._last = scenes, armed
        return armed


_armed = _Armed()


def _triggered(world: World) -> Iterator[str]:
    armed = _armed.among(world.prepared)
    return (number for number, trigger, since in armed if _holds(world, trigger, since))


def leads(world: World) -> Iterator[PreparedScene]:
    """The scenes that follow one already played, and wait only for her to reach a known place."""
    for number, trigger, since in _armed.among(world.prepared):
        known = trigger.after and trigger.hex in world.reveals.hexes
        if known and _holds(world, replace(trigger, hex=""), since):
            yield world.prepared[number]


def due(world: World) -> str | None:
    """One at a time, and none during a hunt or a battle or once the ship is lost."""
    number = next(_triggered(world), None)
    if number is None or other_scene(world) or ship_lost(world):
        return None
    steps = (step for activity in world.agenda.activities for step in activity.steps)
    return None if then(curtain) in steps else number


@book.cue(lambda world: bool(world.prepared) and due(world) is not None)
@book.step("notebook.cue")
def cue(table: Table, world: World) -> Next:
    number = due(world)
    return _begin(table, world, number) if number else None


@book.step("notebook.curtain")
def curtain(table: Table, world: World) -> Next:
    """While it is on the agenda, a prepared scene is being played."""
    return then(cue)


def _begin(table: Table, world: World, number: str) -> Next:
    scene = world.prepared[number]
    world.prepared = world.prepared | {number: replace(scene, played=world.clock.seconds)}
    table.tell("prepared.cued", audience=GM, title=scene.title)
    if scene.text:
        table.tell("prepared.text", text=scene.text)
    if scene.note:
        table.tell("note", audience=GM, text=scene.note)
    notice(table, world, "prepared", title=scene.title, text=scene.text, secret=scene.note)
    steps = play(scene.title, scene.effects, scene.options, text=scene.text, aloud=True)
    return [*steps, then(curtain)]


@book.action("play_scene", "Play a prepared scene", objection=no_scenes)
def play_scene(table: Table, world: World, scene: WhichScene) -> Next:
    """Play a scene from the notebook now, whatever its trigger."""
    return _begin(table, world, scene)


@book.follower
def follow_the_triggers(table: Table, world: World) -> Next:
    if world.in_port or world.notebook.last_in_port > world.clock.seconds:
        world.notebook.last_in_port = world.clock.seconds
    return then(cue) if due(world) else None
