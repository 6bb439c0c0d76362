"""The table of real play: it answers what it can, and pauses for the rest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from eightbells.dice import Die
from eightbells.engine.agenda import Pause, Question
from eightbells.engine.asks import EVERYONE, Ask, Event, Fact, Roll
from eightbells.engine.replies import Reply, Script, resolve
from eightbells.engine.roller import GM
from eightbells.engine.seeded import digest, seeded_die
from eightbells.engine.table import Table
from eightbells.engine.throws import D20, Choice, Lookup, Percentile

BARE_ROLLS = "rolls"
"""The event that holds whatever a step rolled and did not tell."""


class Paused(Exception):
    def __init__(self, pause: Pause) -> None:
        self.pause = pause


def nobody_asked(actor: str, routine: bool) -> bool:
    return False


@dataclass(slots=True)
class RequestContext:
    """How one request is being played."""

    seed: int
    serial: int
    """The latest serial given out. It keeps a question's id from ever coming twice."""
    asked: Callable[[str, bool], bool]
    """Whether an actor is asked for a roll, given whether the roll is routine."""
    unattended: bool = False
    script: Script = field(default_factory=Script)
    now: Callable[[], int] = int
    """The clock, which gives each event its time."""

    def question_id(self, instance: str, key: str) -> str:
        return digest("question", self.seed, self.serial, instance, key)[:8].hex()

    def answer(self, instance: str, question: Question, reply: Reply) -> Roll:
        # A reopened roll must not come up the same for the same reason.
        salt = question.id if question.held else ""
        die = seeded_die(self.seed, instance, question.key + salt)
        return resolve(question.ask, reply, die, question.key)


class LiveTable(Table):
    """Serves one run of one step, or one action's own changes."""

    def __init__(self, context: RequestContext, instance: str, pause: Pause | None = None) -> None:
        pause = pause or Pause()
        self.unattended = context.unattended
        self._context = context
        self._instance = instance
        self._given = {roll.key: roll for roll in (*pause.spare, *pause.answers)}
        self._open = {question.key: question for question in pause.questions}
        self._pause = pause
        self._boosts = pause.boosts
        self._occurrences: dict[str, int] = {}
        self._answers: list[Roll] = []
        self.answers = self._answers
        self._events: list[Event] = []
        self._began = context.now()
        self._die: Die | None = None

    def together(self, asks: Sequence[Ask]) -> list[Roll]:
        rolls, waiting = [], []
        for ask in asks:
            key = self._key(ask)
            ask = self._boosted(key, ask)
            roll = self._earlier(key, ask) or self._now(key, ask)
            if roll is not None:
                rolls.append(roll)
            elif key in self._open:
                waiting.append(Question(self._open[key].id, key, ask, self._open[key].held))
            else:
                waiting.append(Question(self._context.question_id(self._instance, key), key, ask))
        self._answers += rolls
        if waiting:
            raise Paused(Pause(waiting, self._answers, list(self._given.values()), self._boosts))
        return rolls

    def _key(self, ask: Ask) -> str:
        key = f"{ask.name}|{ask.actor}|{ask.subject}"
        self._occurrences[key] = count = self._occurrences.get(key, 0) + 1
        return f"{key}|{count}"

    def _boosted(self, key: str, ask: Ask) -> Ask:
        throw = ask.throw
        if key not in self._boosts or not isinstance(throw, Percentile | D20):
            return ask
        roller = replace(throw.roller, modifiers=(*throw.roller.modifiers, *self._boosts[key]))
        return replace(ask, throw=replace(throw, roller=roller))

    def _earlier(self, key: str, ask: Ask) -> Roll | None:
        """The answer already given, if it still fits."""
        roll, throw = self._given.pop(key, None), ask.throw
        if roll and roll.ask.throw.kind == "amount" and isinstance(throw, D20) and throw.attack:
            # Older saves hold a player's attack as a plain sum, which has yet to be judged.
            return Roll(ask, *throw.verdict(roll.total, roll.faces), roll.how, key)
        if roll is None or roll.ask.throw.kind != throw.kind:
            return None
        if isinstance(throw, Lookup) and all(row.id != roll.outcome for row in throw.rows):
            return None
        if isinstance(throw, Choice) and throw.options and roll.outcome not in throw.options:
            return None
        return roll

    def _now(self, key: str, ask: Ask) -> Roll | None:
        held = key in self._open and self._open[key].held
        reply = self._context.script.reply(ask)
        if reply is None and not self.unattended and (held or self._waits(ask)):
            return None
        die = seeded_die(self._context.seed, self._instance, key)
        return resolve(ask, reply or Reply(), die, key, "auto")

    def _waits(self, ask: Ask) -> bool:
        if isinstance(ask.throw, Choice):
            return ask.throw.grave or (ask.actor != GM and self.attends(ask.actor))
        return (
            bool(ask.throw.count)
            and not ask.unasked
            and self._context.asked(ask.actor, ask.routine)
        )

    def attends(self, actor: str) -> bool:
        return not self.unattended and self._context.asked(actor, False)

    def has_put(self, name: str, actor: str | None = None) -> bool:
        pause = self._pause
        put: list[Question | Roll] = [*pause.questions, *pause.answers, *pause.spare]
        return any(each.ask.name == name and actor in (None, each.ask.actor) for each in put)

    def draw(self, sides: int) -> int:
        self._die = self._die or seeded_die(self._context.seed, self._instance, "off the record")
        return self._die(sides)

    def tell(
        self,
        kind: str,
        /,
        *rolls: Roll,
        audience: str = EVERYONE,
        house: bool = False,
        quiet: bool = False,
        **facts: Fact,
    ) -> None:
        at = self._context.now()
        self._events.append(Event(kind, facts, rolls, audience, house, quiet, at=at))

    def count_told(self) -> int:
        return len(self._events)

    def events(self) -> list[Event]:
        """All that was told, once the step has run to its end. No roll goes unrecorded."""
        if not (self._events or self._answers):
            return []
        told = {roll.key for event in self._events for roll in event.rolls}
        events = list(self._events)
        if bare := tuple(roll for roll in self._answers if roll.key not in told and _notable(roll)):
            events.insert(0, Event(BARE_ROLLS, rolls=bare, audience=GM, quiet=True, at=self._began))
        for event in events:
            # What a player was asked to roll belongs in the story, whatever came of it.
            asked = any(roll.how != "auto" and roll.ask.actor != GM for roll in event.rolls)
            event.quiet &= event.kind == BARE_ROLLS or not asked
            event.step = self._instance
        return events


def _notable(roll: Roll) -> bool:
    """Neither a beat nor a fixed amount could have gone another way."""
    throw = roll.ask.throw
    return not throw.beat if isinstance(throw, Choice) else bool(throw.count)
