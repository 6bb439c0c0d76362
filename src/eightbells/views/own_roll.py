"""What a phone keeps in view: the player's latest rolls, and how the last scene ended."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypedDict

from eightbells.engine.asks import Line, Roll
from eightbells.engine.live import BARE_ROLLS
from eightbells.engine.throws import Choice
from eightbells.views import log
from eightbells.views.fallen import FallenView, fallen, key
from eightbells.views.seat import Seat
from eightbells.world.state import World

MOST_RESULTS, MOST_CLOSING_LINES = 3, 5


class OwnRollView(TypedDict):
    key: str
    earlier: list[FallenView]
    """The other rolls of the same tap or step, oldest first."""
    last: FallenView
    results: list[str]
    """The log's lines on what came of them. Empty while their step still waits for someone."""


class SceneEndView(TypedDict):
    key: str
    title: str
    lines: list[str]


def _thrown_by(seat: Seat, roll: Roll) -> bool:
    return seat.answers(roll.ask) and not isinstance(roll.ask.throw, Choice)


def waiting(world: World, seat: Seat) -> list[Roll]:
    """The player's rolls in a step that has yet to tell what came of them."""
    for activity in reversed(world.agenda.running()):
        answers = activity.pause.answers
        if mine := [roll for roll in answers if _thrown_by(seat, roll) and roll.how != "auto"]:
            return mine
    return []


def has_moved_on(world: World, seat: Seat, since: Iterable[Line]) -> bool:
    """Whether the player has made a choice in these lines, or in a step that still waits."""
    answers = [roll for line in since for roll in line.event.rolls]
    answers += [roll for each in world.agenda.running() for roll in each.pause.answers]
    mine = (roll for roll in answers if seat.answers(roll.ask) and roll.how != "auto")
    return any(isinstance(roll.ask.throw, Choice) for roll in mine)


def rolled_in(world: World, seat: Seat, line: Line) -> list[Roll]:
    """A roll made automatically does not count, unless it was a free roll that they may see."""
    free = line.event.kind.startswith("free.") and any(log.lines(world, seat, [line]))
    rolls = line.event.rolls
    return [roll for roll in rolls if _thrown_by(seat, roll) and (free or roll.how != "auto")]


def latest(
    world: World, seat: Seat, lines: Sequence[Line], pending: Sequence[Roll]
) -> OwnRollView | None:
    """`lines` are those of the player's last tap, oldest first."""
    rolls: list[Roll] = []
    steps: set[str] = set()
    names = {world.crew[id].name for id in seat.sailors if id in world.crew}
    results: list[Line] = []
    for line in lines:
        if mine := rolled_in(world, seat, line):
            rolls += [roll for roll in mine if not (roll.key and roll in rolls)]
            steps.add(line.event.step)
        event = line.event
        about_them = event.step in steps or (steps and event.facts.get("name") in names)
        follows = about_them and not (event.rolls or event.quiet)
        if (mine or follows) and event.kind != BARE_ROLLS:
            results.append(line)
    shown = [fallen(world, seat, roll) for roll in (*rolls, *pending)]
    if not shown:
        return None
    told = list(log.lines(world, seat, results))
    # One tap makes all the development rolls, and the last few need not be those that paid.
    gains = [line for line in told if line["kind"] == "develop.gains"]
    texts = [line["text"] for line in gains or told[-MOST_RESULTS:]]
    when = world.clock.seconds if pending else lines[0].event.at
    return {
        "key": key(when, shown, texts),
        "earlier": shown[:-1],
        "last": shown[-1],
        "results": texts,
    }


def scene_end(
    world: World, seat: Seat, lines: Sequence[Line], titles: Mapping[str, str]
) -> SceneEndView | None:
    """`lines` are the log's, last first. `titles` are by the kind of event that ends a scene.

    A kind with an empty title begins a scene, and the end of the one before is then old news.
    """
    for place, line in enumerate(lines):
        if line.event.kind in titles and any(log.lines(world, seat, [line])):
            if not titles[line.event.kind]:
                return None
            closing = [each for each in lines[place::-1] if each.event.step == line.event.step]
            texts = [each["text"] for each in log.lines(world, seat, closing) if not each["quiet"]]
            return {
                "key": key(line.event.at, texts),
                "title": titles[line.event.kind],
                "lines": texts[:MOST_CLOSING_LINES],
            }
    return None
