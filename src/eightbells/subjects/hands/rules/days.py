"""What each day does to morale, and what morale does to the hands' rolls."""

from typing import Annotated

from eightbells.engine.agenda import Next
from eightbells.engine.table import Table
from eightbells.errors import Invalid
from eightbells.rules.core.arguments import Arg, nobody_alive
from eightbells.rules.core.book import Effect, Tick, book, then
from eightbells.rules.core.foundering import ship_lost
from eightbells.rules.core.morale import (
    add_cause,
    move_morale,
    move_morale_for,
    tell_temper,
    temper,
)
from eightbells.rules.core.time import each_dawn, each_watch, under_way
from eightbells.rules.damage.ratings import leaking
from eightbells.subjects.hands.rules import demands, ladder, scurvy, seasoning, traits
from eightbells.subjects.hands.rules.people import has_trait
from eightbells.world.clock import WATCHES_A_DAY
from eightbells.world.kinds import Name, Shift
from eightbells.world.sailor import Sailor
from eightbells.world.spelling import one_line
from eightbells.world.state import World

FORGOTTEN = 0.15
"""A cause that has faded below this many points is dropped."""
DICE = {"mutinous": -1, "hearty": 1}


def no_morale(world: World) -> str | None:
    if not world.settings.morale:
        return "Morale is switched off. Turn it on under Rules."
    return nobody_alive(world)


def _has_a_ship(world: World) -> bool:
    return not ship_lost(world) and any(world.living())


def _a_new_day(world: World) -> bool:
    on = world.settings
    return (on.morale or on.scurvy or on.seasoning) and each_dawn(world)


@book.tick(Tick.STORY, _a_new_day)
@book.step("hands.day")
def day(table: Table, world: World) -> Next:
    if not _has_a_ship(world):
        return None
    fresh = scurvy.serve_fresh_food(table, world)
    if world.settings.morale:
        _weigh_the_day(table, world, fresh)
    if world.settings.seasoning:
        traits.now_and_then(table, world)
        seasoning.promote(table, world)
    following = scurvy.run_its_course(table, world, fresh) if world.settings.scurvy else []
    if world.settings.morale:
        demands.hold_to_account(table, world)
        following += [then(ladder.climb)] * ladder.comes_to_a_head(table, world)
    return following


def _weigh_the_day(table: Table, world: World, fresh: bool) -> None:
    morale, figures = world.morale, world.pack.hands
    was = morale.points, temper(world)
    kept = 1 - figures.fade_percent / 100
    morale.causes, morale.others = _faded(morale.causes, kept), _faded(morale.others, kept)
    morale.luckless_days = 0 if world.by_a_shore else morale.luckless_days + 1
    able = list(world.able())
    today = {
        "rations": demands.shortfall(world) / 10,
        "no_luck": morale.luckless_days > figures.luckless_days,
        "scurvy": any(sailor.scurvy for sailor in world.living()),
        "fresh_food": fresh,
        "cook": world.stores.food_pounds > 0
        and any(each.role == "cook" and each.grade != "green" for each in able),
        "music": any(has_trait(world, each, figures.traits.musicians) for each in able),
    }
    for cause, times in today.items():
        add_cause(world, cause, times)
    tell_temper(table, world, *was)


def _faded(causes: dict[str, float], kept: float) -> dict[str, float]:
    faded = {cause: round(points * kept, 2) for cause, points in causes.items()}
    return {cause: points for cause, points in faded.items() if abs(points) >= FORGOTTEN}


def _toiling(world: World) -> bool:
    course = world.reckoning.course
    return leaking(world) or bool(course and course.oars and under_way(world))


def _a_watch_to_count(world: World) -> bool:
    if not (world.settings.morale and each_watch(world)):
        return False
    return _toiling(world) or bool(world.morale.luckless_days and world.by_a_shore)


@book.tick(Tick.WATCH, _a_watch_to_count)
@book.step("hands.watch")
def watch(table: Table, world: World) -> Next:
    """Toil, and a shore that she passes, may both be over by dawn."""
    was = world.morale.points, temper(world)
    if world.by_a_shore:
        world.morale.luckless_days = 0
    if _toiling(world) and _has_a_ship(world):
        add_cause(world, "toil", 1 / WATCHES_A_DAY)
    tell_temper(table, world, *was)
    return None


@book.modifier
def spirit(world: World, sailor: Sailor, skill: str) -> list[Effect]:
    """A player's character has a mind of their own, and no mood helps a body to bear want."""
    if sailor.player or not world.settings.morale or (level := temper(world)) not in DICE:
        return []
    if skill in world.pack.hands.unmoved or world.sheet(sailor).ability(skill) == "con":
        return []
    return [Effect(level, dice=DICE[level])]


@book.action("morale", "Raise or lower morale", objection=no_morale)
def sway(
    table: Table,
    world: World,
    points: Annotated[Shift, Arg("Points (a level is 30)")],
    why: Annotated[Name, Arg("Why, as the players will see it")],
) -> Next:
    """Add a cause of your own. It fades as the others do."""
    if not points:
        raise Invalid(
            "Give some points: more than 0 to raise it, less to lower it.", field="points"
        )
    if not (why := one_line(why)):
        raise Invalid("Say why, in a few words.", field="why")
    table.tell("hands.raised" if points > 0 else "hands.lowered", why=why.rstrip("."))
    move_morale_for(table, world, why, points)
    return None


def _usual_causes(world: World) -> dict[str, str]:
    return {id: cause.name for id, cause in world.pack.morale.causes.items()}


@book.action("morale_cause", "Count a usual cause of morale", objection=no_morale)
def count_cause(
    table: Table, world: World, cause: Annotated[str, Arg("Cause", _usual_causes)]
) -> Next:
    """For something that was played by other rules, such as a prize or a night ashore."""
    figures = world.pack.morale.causes[cause]
    table.tell("hands.raised" if figures.points > 0 else "hands.lowered", why=figures.name)
    move_morale(table, world, cause)
    return None


def _nothing_to_stir(world: World) -> str | None:
    if not _has_a_ship(world):
        return no_morale(world) or "The voyage is over."
    return no_morale(world) or ladder.cannot_climb(world)


@book.action("stir_trouble", "Bring trouble to a head", objection=_nothing_to_stir)
def stir_trouble(table: Table, world: World) -> Next:
    """Climb to the next rung now: grumbling, a deputation, desertion, and then mutiny."""
    return then(ladder.climb)
