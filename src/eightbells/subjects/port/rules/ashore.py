"""One sailor's run ashore, paid for from their own purse."""

from typing import Annotated

from eightbells.engine.agenda import Next
from eightbells.engine.asks import Roll
from eightbells.engine.table import Table
from eightbells.engine.throws import Check
from eightbells.errors import Illegal
from eightbells.rules.core.arguments import AbleSailor, Arg, nobody_able, pack_skills
from eightbells.rules.core.book import book, then
from eightbells.rules.core.morale import move_morale
from eightbells.rules.core.rollers import percentile
from eightbells.subjects.port.rules.harbour import not_in_port
from eightbells.subjects.port.rules.rumours import hear_rumour
from eightbells.world.coinage import money
from eightbells.world.pack.port import Pastime
from eightbells.world.sailor import Sailor
from eightbells.world.state import World

MOST_SANITY = 99


def _pastimes(world: World) -> dict[str, str]:
    return {id: each.name for id, each in world.pack.ports.ashore.pastimes.items()}


def teachable(world: World, sailor: Sailor) -> list[str]:
    """Their best first, since that is most likely their trade."""
    sheet, most = world.sheet(sailor), world.pack.ports.ashore.most_percent
    skills = (skill for skill in world.pack.crew.skills if sheet.percent(skill) < most)
    return sorted(skills, key=lambda skill: -sheet.percent(skill))


def check_for(world: World, sailor: Sailor, pastime: Pastime) -> Check | None:
    skill = world.pack.ports.ashore.pastimes[pastime].skill
    return percentile(world, sailor, skill) if skill else None


def hindrance(world: World, sailor: Sailor, pastime: Pastime) -> str | None:
    cost = world.pack.ports.ashore.pastimes[pastime].cost
    if world.ports.ashore.get(sailor.id) == world.clock.day:
        return f"{sailor.name} has been ashore today."
    if pastime == "doctor" and sailor.hp is None and not (sailor.major_wound or sailor.nonlethal):
        return f"{sailor.name} is not hurt."
    if pastime == "lesson" and not teachable(world, sailor):
        return f"Nobody here can teach {sailor.name} anything."
    if sailor.reales < cost:
        has = money(world, sailor.reales) if sailor.reales else "nothing"
        return f"That costs {money(world, cost)}, and {sailor.name} has {has}."
    return None


def _no_shore(world: World) -> str | None:
    return not_in_port(world) or nobody_able(world)


@book.action("run_ashore", "A run ashore", objection=_no_shore, players=True, beside=True)
def run_ashore(
    table: Table,
    world: World,
    sailor: AbleSailor,
    pastime: Annotated[Pastime, Arg("To", _pastimes)] = "news",
    skill: Annotated[str | None, Arg("The skill, for a lesson", pack_skills)] = None,
) -> Next:
    """Once a day in port, from the sailor's own purse."""
    hand = world.crew[sailor]
    if objection := hindrance(world, hand, pastime):
        raise Illegal(objection, field="pastime")
    if pastime == "lesson":
        skill = skill or teachable(world, hand)[0]
        if skill not in teachable(world, hand):
            raise Illegal(f"Nobody here knows more {skill} than {hand.name}.", field="skill")
    return then(outing, sailor, pastime, skill or "")


@book.step("port.outing")
def outing(table: Table, world: World, sailor_id: str, pastime: Pastime, skill: str) -> Next:
    sailor, figures = world.alive(sailor_id), world.pack.ports.ashore
    if sailor is None or not sailor.able or not_in_port(world) or hindrance(world, sailor, pastime):
        return None
    check = check_for(world, sailor, pastime)
    rolls = [table.test(f"ashore for {pastime}", check)] if check else []
    passed, cost = all(roll.passed for roll in rolls), figures.pastimes[pastime].cost
    if pastime == "tavern" and passed and sailor.system != "d20":
        rolls.append(table.roll("sanity regained", figures.sanity, by=sailor.id))
        _steady(world, sailor, rolls[-1])
    sailor.reales -= cost
    world.ports.ashore[sailor.id] = world.clock.day
    if pastime == "news" and passed and hear_rumour(table, world, sailor.name, *rolls):
        return None
    if pastime == "tavern" and not passed:
        robbed = min(sailor.reales, cost)
        sailor.reales, cost = sailor.reales - robbed, cost + robbed
    kind = f"port.{pastime}.{'passed' if passed else 'failed'}"
    table.tell(kind, *rolls, name=sailor.name, coins=cost, skill=skill)
    if passed:
        _profit(table, world, sailor, pastime, skill)
    return None


def _steady(world: World, sailor: Sailor, regained: Roll) -> None:
    """Never past where their Sanity began."""
    sheet = world.sheet(sailor)
    now, most = sheet.percent("sanity"), min(MOST_SANITY, sheet.characteristic("pow"))
    if now < most:
        sailor.sanity = min(most, now + max(0, regained.total))


def _profit(table: Table, world: World, sailor: Sailor, pastime: Pastime, skill: str) -> None:
    if pastime == "tavern":
        move_morale(table, world, "yarn")
    elif pastime == "doctor":
        sailor.hp, sailor.nonlethal, sailor.major_wound = None, 0, False
    elif pastime == "lesson":
        world.sheet(sailor).improve(skill, world.pack.ports.ashore.lesson_percent)
