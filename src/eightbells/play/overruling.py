"""Putting a past roll again: rewind to its step, and keep the step's other answers."""

from dataclasses import dataclass

from eightbells.engine.asks import Line, Roll
from eightbells.engine.runner import Reopening
from eightbells.engine.seeded import digest
from eightbells.errors import Illegal, Invalid, Stale
from eightbells.play.requests import Request, play
from eightbells.store.file import CampaignFile
from eightbells.store.journal import THE_GM
from eightbells.world.state import World


@dataclass(frozen=True, slots=True)
class Target:
    entry: int
    roll: Roll
    lines: list[Line]
    """All that its step told."""


def find_target(file: CampaignFile, line_id: int, place: int) -> Target:
    line = file.logbook.line(line_id)
    if line is None:
        raise Stale(f"Line {line_id} is not in the log.")
    if line.entry is None:
        raise Illegal("A free roll changed nothing, so it cannot be overruled. Roll again.")
    if Request.from_saved(file.journal.request(line.entry)).kind == "import":
        raise Illegal("That roll came with an import, so there is no step to rewind to.")
    if not 0 <= place < len(line.event.rolls):
        raise Invalid(f"Line {line_id} has {len(line.event.rolls)} rolls, counted from 0.")
    lines = [
        each for each in file.logbook.of_entry(line.entry) if each.event.step == line.event.step
    ]
    return Target(line.entry, line.event.rolls[place], lines)


def overrule(file: CampaignFile, line_id: int, place: int) -> World:
    """Save the rewound state as one entry, which strikes out the log from that step on."""
    target = find_target(file, line_id, place)
    serial = file.database.count("serial")
    world = _rewound(file, target, serial)
    request = Request("overrule", str(line_id), serial).saved()
    entry = file.journal.add(
        serial, THE_GM, "Overrule", request, file.save(world), target.lines[0].id
    )
    file.logbook.restore(entry)
    return world


def _rewound(file: CampaignFile, target: Target, serial: int) -> World:
    """The state at the target's step, with that one roll open again."""
    world = file.before(target.entry)
    rolls = [roll for line in target.lines for roll in line.event.rolls]
    question_id = digest("overruled", world.settings.seed, serial)[:8].hex()
    reopening = Reopening(
        target.lines[0].event.step,
        target.roll,
        [roll for roll in rolls if roll.key != target.roll.key],
        question_id,
    )
    play(world, Request.from_saved(file.journal.request(target.entry)), reopening)
    if all(question.id != question_id for _, question in world.agenda.questions()):
        raise Illegal("That roll was made under other rules and cannot be reached. Use Undo.")
    return world
