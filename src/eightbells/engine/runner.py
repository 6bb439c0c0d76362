"""Takes steps off the agenda until every activity has ended or paused."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from eightbells.engine.agenda import Activity, Agenda, Next, Pause, Question, Step
from eightbells.engine.asks import Event, Roll
from eightbells.engine.live import LiveTable, Paused, Sitting
from eightbells.engine.replies import Script
from eightbells.engine.table import Table


@dataclass(slots=True)
class Reopening:
    """One past roll to put again, with the other answers of its step."""

    instance: str
    roll: Roll
    others: list[Roll]
    question_id: str
    reached: bool = False


@dataclass(slots=True)
class Runner:
    agenda: Agenda
    take: Callable[[Table, Step], Next]
    now: Callable[[], int]
    sitting: Sitting
    reopening: Reopening | None = None
    events: list[Event] = field(default_factory=list)

    def run(self, focus: Activity | None) -> None:
        """Given dice and unattended play reach only `focus`, the activity the request is about."""
        aside = replace(self.sitting, unattended=False, script=Script())
        moved = True
        # One activity's progress can settle another's question, so go round until none moves.
        while moved:
            moved = False
            for activity in reversed(self.agenda.running()):
                sitting = self.sitting if activity is focus else aside
                while activity.steps and self._step(activity, sitting):
                    moved = True
                if self.reopening and self.reopening.reached:
                    return
                if not activity.steps:
                    self.agenda.activities.remove(activity)
                    moved = True

    def _step(self, activity: Activity, sitting: Sitting) -> bool:
        reopening = self.reopening
        if reopening and reopening.instance == activity.instance:
            self._reopen(activity, reopening)
            sitting = replace(sitting, unattended=False, script=Script())
        table = LiveTable(sitting, activity.instance, activity.pause)
        try:
            following = self.take(table, activity.steps[0])
        except Paused as paused:
            activity.pause = paused.pause
            return False
        self.events += table.events(self.now())
        activity.finish_step(following)
        return True

    def _reopen(self, activity: Activity, reopening: Reopening) -> None:
        roll = reopening.roll
        question = Question(reopening.question_id, roll.key, roll.ask, held=True)
        activity.pause = Pause([question], spare=reopening.others)
        reopening.reached = True
