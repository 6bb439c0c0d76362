"""Bonus and penalty dice added to a roll that is already waiting."""

from typing import Annotated

from annotated_types import Interval

from eightbells.engine.agenda import Activity, Next, Question
from eightbells.engine.roller import Modifier
from eightbells.engine.table import Table
from eightbells.engine.throws import D20, Percentile
from eightbells.errors import Invalid
from eightbells.rules.core.arguments import Arg
from eightbells.rules.core.book import book
from eightbells.world.state import World


def boostable(world: World) -> dict[str, tuple[Activity, Question]]:
    return {
        question.id: (activity, question)
        for activity, question in world.agenda.questions()
        if isinstance(question.ask.throw, Percentile | D20)
    }


def boost(world: World, question_id: str, modifier: Modifier) -> None:
    activity, question = boostable(world)[question_id]
    activity.pause.boosts.setdefault(question.key, []).append(modifier)


def _questions(world: World) -> dict[str, str]:
    return {
        id: f"{world.crew[ask.actor].name if ask.actor in world.crew else 'GM'}: {ask.name}"
        for id, (_, question) in boostable(world).items()
        if (ask := question.ask)
    }


@book.action(
    "extra_die",
    "Add a bonus or penalty die",
    objection=lambda w: None if boostable(w) else "No percentile or d20 roll is waiting.",
)
def extra_die(
    table: Table,
    world: World,
    question: Annotated[str, Arg("Roll", _questions)],
    bonus: Annotated[int, Interval(ge=-2, le=2), Arg("Bonus dice (negative for penalty)")] = 1,
) -> Next:
    """Change the odds of a roll that is waiting."""
    if not bonus:
        raise Invalid("Give at least one bonus or penalty die.", field="bonus")
    boost(world, question, Modifier("the GM", dice=bonus))
    return None
