"""What a journal entry asked for, kept so that an overruling can play it again."""

from dataclasses import dataclass, field
from typing import Any, Literal, cast

from eightbells.engine.agenda import Activity, Next, Question, Step, as_steps
from eightbells.engine.asks import Event
from eightbells.engine.live import LiveTable, RequestContext, nobody_asked
from eightbells.engine.replies import Reply, Script
from eightbells.engine.roller import GM
from eightbells.engine.runner import PastLimit, Reopening, Runner
from eightbells.engine.table import Table
from eightbells.errors import Stale
from eightbells.rules import book
from eightbells.rules.core.book import ON_DECK
from eightbells.rules.core.following import follow
from eightbells.rules.core.foundering import ended, follow_the_ending
from eightbells.subjects import invariants
from eightbells.validation import adapter
from eightbells.world.clock import LONGEST_ACTION
from eightbells.world.state import World

Auto = bool | Literal["rolls"]
"""True plays to the end. With "rolls" nobody is asked to roll, but a decision still stops play."""


@dataclass(slots=True)
class Request:
    kind: Literal["do", "answer", "drop", "overrule", "import"]
    target: str
    """An action's name, a question's id, or what was imported."""
    serial: int
    arguments: dict[str, Any] = field(default_factory=dict)
    reply: Reply = field(default_factory=Reply)
    script: list[int | str] = field(default_factory=list)
    auto: Auto = False
    joined: bool = False
    """It rode on the tap that made the entry before."""
    lesson: str = ""
    """Of a joined question, unless the same tap has already brought it."""

    def saved(self) -> str:
        return adapter(Request).dump_json(self, exclude_defaults=True).decode()

    @staticmethod
    def from_saved(text: str) -> "Request":
        return cast(Request, adapter(Request).validate_json(text))


@dataclass(slots=True)
class Played:
    run: int
    events: list[Event]
    unused: list[int | str]


def find_question(world: World, id: str) -> tuple[Activity, Question]:
    for activity, question in world.agenda.questions():
        if question.id == id:
            return activity, question
    raise Stale("That question has closed. Look again at what is waiting.")


def _context(world: World, request: Request) -> RequestContext:
    def asked(actor: str, routine: bool) -> bool:
        if actor == GM or (sailor := world.crew.get(actor)) is None:
            return world.settings.gm_rolls != "auto"
        return sailor.rolling != "auto" and not (routine and sailor.routine_auto)

    seed, script = world.settings.seed, Script(request.script)
    asks, unattended = (nobody_asked, False) if request.auto == "rolls" else (asked, request.auto)
    return RequestContext(
        seed, request.serial, asks, unattended, script, lambda: world.clock.seconds
    )


def play_free(world: World, request: Request) -> Played:
    context = _context(world, request)
    context.unattended = True
    table = LiveTable(context, f"free {request.serial}")
    book.actions[request.target].run(table, world, **request.arguments)
    return Played(0, table.events(), list(context.script.items))


def play(world: World, request: Request, reopening: Reopening | None = None) -> Played:
    """Apply the request, then run every activity until it ends or pauses."""
    context = _context(world, request)

    def take(table: Table, step: Step) -> Next:
        if world.clock.seconds > latest:
            raise PastLimit("That would run for more than ten years. Heave to first.")
        return book.take(table, world, step)

    runner = Runner(world.agenda, take, context, ON_DECK, reopening)
    focus: Activity | None = None
    if request.kind == "do":
        action, table = book.actions[request.target], LiveTable(context, str(request.serial))
        # An older file may hold an ending with no record, which must not cancel this order.
        follow_the_ending(table, world)
        steps = as_steps(action.run(table, world, **request.arguments))
        invariants.check(world)
        if steps and action.scene:
            focus, steps = world.agenda.queue(steps, request.serial, action.scene), []
        following = follow(table, world)
        runner.events += table.events()
        if steps or following:
            beside = action.beside and not following
            aside = world.agenda.queue(following + steps, request.serial, None, beside=beside)
            focus = focus or aside
    elif request.kind == "import":
        table = LiveTable(context, str(request.serial))
        table.tell("import", audience=GM, what=request.target)
        if following := follow(table, world):
            focus = world.agenda.queue(following, request.serial, None)
        runner.events += table.events()
    else:
        focus, question = find_question(world, request.target)
        if request.kind == "drop":
            facts = {"step": question.ask.name}
            dropped = Event("dropped", dict(facts), audience=GM, at=world.clock.seconds)
            runner.events.append(dropped)
            focus.finish_step()
        else:
            focus.pause.answers.append(context.answer(focus.instance, question, request.reply))
            focus.pause.questions.remove(question)
            focus.serial = request.serial if question.beat else focus.serial
    latest = world.clock.seconds + LONGEST_ACTION
    runner.run(focus)
    # A voyage cannot be made during a scene, and no follower runs when a scene ends.
    if ended(world) == "made" != world.ending.kind:
        table = LiveTable(context, str(request.serial))
        follow_the_ending(table, world)
        runner.events += table.events()
    return Played(
        focus.serial if focus else request.serial, runner.events, list(context.script.items)
    )
