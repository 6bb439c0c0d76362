"""Whose turn is next. Every whale, boat and swimmer has a time, and the earliest goes."""

from collections.abc import Iterator
from dataclasses import dataclass

from eightbells.engine.agenda import Next, Step
from eightbells.engine.roller import GM
from eightbells.engine.table import Table
from eightbells.engine.throws import Choice
from eightbells.rules.core.book import StepRule, book, then
from eightbells.rules.core.time import spend
from eightbells.rules.hunt import after, approach, crews, flight, harpoon, overboard, rounds, tasks
from eightbells.rules.hunt.muster import muster
from eightbells.world.clock import ROUND
from eightbells.world.hunt import HuntBoat, Phase, Swimmer, Task, Whale
from eightbells.world.state import World

PHASES: dict[Phase, StepRule[[str]]] = {
    "approach": approach.approach,
    "chase": approach.chase,
    "dart": harpoon.dart,
    "react": flight.react,
    "run": flight.run,
    "surface": flight.surface,
    "rounds": rounds.combat_round,
}
TASKS: dict[Task, StepRule[[str]]] = {
    "choosing": tasks.choose_whale,
    "pulling": tasks.come_up,
    "mending": tasks.patch,
    "rescuing": tasks.rejoin,
}


@dataclass(slots=True)
class Turn:
    whose: Swimmer | HuntBoat | Whale
    step: Step
    boats: list[str]


def _turns(world: World) -> Iterator[Turn]:
    """Of two that fall together, a swimmer's comes first and a whale's last.

    A boat does not row off while she has a man in the water within sight and reach.
    """
    hunt = world.hunt
    near = (each for each in hunt.overboard.values() if each.seen and each.picked_up_at is None)
    waiting = {swimmer.boat for swimmer in near if swimmer.plight != "safe"}
    for id, swimmer in hunt.overboard.items():
        if swimmer.plight != "safe":
            yield Turn(swimmer, then(overboard.in_the_water, id), [swimmer.boat])
    for boat in hunt.boats:
        if boat.task in TASKS and not (boat.task == "choosing" and boat.name in waiting):
            yield Turn(boat, then(TASKS[boat.task], boat.name), [boat.name])
    for whale in hunt.whales:
        if whale.phase in PHASES:
            boats = [boat.name for boat in hunt.engaged(whale)]
            if whale.phase != "chase" or waiting.isdisjoint(boats):
                yield Turn(whale, then(PHASES[whale.phase], whale.name), boats)


def _played(world: World, turn: Turn) -> bool:
    return any(crews.played(world, boat) for boat in turn.boats)


def _runs_ahead(world: World, turn: Turn) -> bool:
    return world.hunt.play_out and not _played(world, turn)


def _beat(world: World, turn: Turn, turns: list[Turn]) -> str | None:
    """What the GM is told is coming, if the table should wait for a word first.

    Boats that nobody plays get no beats while a player's boat is still hunting.
    """
    whale = turn.whose
    if not isinstance(whale, Whale) or not world.settings.hunt_beats or _runs_ahead(world, turn):
        return None
    if not _played(world, turn) and any(_played(world, other) for other in turns):
        return None
    if whale.phase != "rounds":
        return None if whale.phase == "dart" and _played(world, turn) else whale.phase
    return "attack" if whale.fighting and not whale.attack and not whale.stunned else None


@book.step("hunt.advance")
def advance(table: Table, world: World) -> Next:
    hunt = world.hunt
    if not hunt.open:
        return None
    if steps := muster(table, world):
        return [*steps, then(advance)]
    turns = list(_turns(world))
    if not turns:
        return then(after.bring_in)
    turn = min(turns, key=lambda each: (not _runs_ahead(world, each), each.whose.due))
    if not table.unattended and not hunt.cleared and (beat := _beat(world, turn, turns)):
        hunt.now = world.clock.seconds
        return [then(wait_for_the_gm, beat, str(turn.step.args[0])), then(advance)]
    if turn.whose.due > world.clock.seconds and not _runs_ahead(world, turn):
        rowing = world.able_among(hunt.hands)
        return [*spend(world, turn.whose.due - world.clock.seconds, rowing), then(advance)]
    hunt.now, hunt.cleared = max(turn.whose.due, world.clock.seconds), False
    # A turn that sets no later time of its own has taken a round.
    turn.whose.due = hunt.now + ROUND
    return [turn.step, then(advance)]


@book.step("hunt.beat")
def wait_for_the_gm(table: Table, world: World, coming: str, whale: str) -> Next:
    """The moment for narration and for the GM's buttons. They may make it lapse."""
    hunt, turns = world.hunt, list(_turns(world))
    subject = hunt.whale(whale)
    still = any(turn.whose is subject and _beat(world, turn, turns) == coming for turn in turns)
    if still and subject and subject.hp and hunt.engaged(subject):
        table.choose(
            f"beat {coming}", GM, Choice(("on",), "on", grave=True, beat=True), whale=whale
        )
        hunt.cleared = True
    return None
