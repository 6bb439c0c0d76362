"""The stations' part of a round: their checks, rolled together, and what comes of them."""

from dataclasses import dataclass
from operator import attrgetter
from typing import cast

from eightbells.engine.agenda import Next, Step
from eightbells.engine.asks import EVERYONE, Ask, Facts, Roll
from eightbells.engine.roller import GM
from eightbells.engine.table import Table
from eightbells.rules.core.book import book, then
from eightbells.rules.core.magazine import stow_charges
from eightbells.rules.core.wounds import patch_up
from eightbells.subjects.battle.rules import (
    broadsides,
    casualties,
    commands,
    duelling,
    guns,
    mishaps,
    troubles,
)
from eightbells.subjects.battle.rules.defaults import Defaults
from eightbells.subjects.battle.rules.posts import Post, any_unposted, muster, posts
from eightbells.subjects.battle.rules.vessels import fights_herself, in_action, targets
from eightbells.world.battle import Command, StationOrder, Vessel
from eightbells.world.kinds import Station
from eightbells.world.state import World

AT_ONCE, FIRST, BEFORE_MOVING = "at once", "first", "before moving"
ON_TOUCHING, AFTER_MOVING = "on touching", "after moving"
DUE: dict[str, tuple[Command, ...]] = {
    AT_ONCE: ("read the foe",),
    FIRST: ("rally",),
    BEFORE_MOVING: (
        *("crowd on sail", "plug", "splice", "douse", "cut grapnels", "spot", "hold fire"),
        *("make ready", "return the wounded", "tend"),
    ),
    ON_TOUCHING: ("throw grapnels",),
    AFTER_MOVING: (
        *commands.SHOTS,
        *("throw grapnels", "shoot at hands", "shoot at officers", "light a pot"),
        *("hail", "something else"),
    ),
}
UNSEEN = "rally", "crowd on sail", "plug", "spot", "hold fire", "make ready", "return the wounded"
"""What another ship cannot tell of a stranger."""
_COMMAND = attrgetter("command")
UNNAMED = {"tops": "marksman"}


@dataclass(slots=True)
class OrderInHand:
    post: Post
    order: StationOrder
    foe: Vessel | None

    def facts(self, world: World, vessel: Vessel) -> Facts:
        station, sailor, whom = self.post.station, self.post.sailor, self.order.whom
        patient = world.crew.get(whom) if self.order.command == "tend" else None
        return {
            "name": sailor.name
            if sailor
            else f"the {UNNAMED.get(station, station)} of {vessel.name}",
            "ship": vessel.name,
            "other": self.foe.name if self.foe else "",
            "whom": patient.name if patient else whom,
        }


def fill_in(table: Table, world: World) -> list[Step]:
    """Every station without an order takes its default. Returns what is done before moving."""
    first, second = [], []
    for vessel in world.battle.sailing():
        herself = table.unattended or vessel.in_chase or fights_herself(vessel)
        defaults = Defaults(world, vessel, herself=herself)
        for post in defaults.posts:
            if post.key not in vessel.orders:
                vessel.orders[post.key] = defaults.order(post)
        given = set(map(_COMMAND, vessel.orders.values()))
        if not given.isdisjoint(DUE[FIRST]):
            first.append(then(carry_out, vessel.name, FIRST))
        if not given.isdisjoint(DUE[BEFORE_MOVING]):
            second.append(then(carry_out, vessel.name, BEFORE_MOVING))
    return first + second


def when_due(table: Table, vessel: Vessel, when: str) -> list[Step]:
    """In play no step may be left out, since its place decides its dice."""
    wanted = table.remembered or _due(vessel, when)
    return [then(carry_out, vessel.name, when)] if wanted else []


def _due(vessel: Vessel, when: str) -> list[str]:
    """The posts that have an order to carry out then."""
    keys, now = [], DUE[when]
    for key, order in vessel.orders.items():
        if order.command in now and not order.spent:
            keys.append(key)
    return keys


def any_in_reach(world: World, vessel: Vessel) -> bool:
    """If not, nothing can come of an order that is due after moving."""
    figures = world.pack.gunnery
    ranges = figures.grape_range, figures.musket_range, figures.hail_range
    return bool(targets(world, vessel, "", max(1, guns.longest_range(vessel), *ranges)))


@book.step("stations.carry_out", names=("vessel",))
def carry_out(table: Table, world: World, name: str, when: str) -> Next:
    vessel = in_action(world, name)
    if vessel is None or not (due := _due(vessel, when)):
        return None
    asks, checked, unchecked = [], [], []
    for post in posts(world, vessel, due):
        order = vessel.orders[post.key]
        near = targets(world, vessel, order.target, commands.reach_of(world, order.command))
        doing = OrderInHand(post, order, near[0] if near else None)
        if near and (check := commands.check_for(world, vessel, post, order.command)):
            asks.append(ask := Ask(f"post {order.command}", check, check.roller.id, post.station))
            if table.remembered:
                ask.facts = doing.facts(world, vessel)
            checked.append(doing)
        elif when != ON_TOUCHING:
            unchecked.append(doing)

    steps: list[Step] = []
    # The guns come last, so that what a musket does is told before they are rolled.
    for place, roll in enumerate(table.together(asks)) if asks else ():
        steps += _rolled(table, world, vessel, checked[place], roll)
    for doing in unchecked:
        steps += _unrolled(table, world, vessel, doing)
    return steps


def _tell(
    table: Table, world: World, vessel: Vessel, doing: OrderInHand, kind: str, *rolls: Roll
) -> None:
    """Only a player's failures are part of the story."""
    sailor, command = doing.post.sailor, doing.order.command
    unseen = sailor is None and not vessel.own and command in UNSEEN
    minor = command in UNSEEN or not all(roll.passed for roll in rolls)
    table.tell(
        f"post.{kind.replace(' ', '_')}",
        *rolls,
        audience=GM if unseen else EVERYONE,
        house=True,
        quiet=minor and not (sailor and sailor.player),
        **doing.facts(world, vessel),
    )


def _unrolled(table: Table, world: World, vessel: Vessel, doing: OrderInHand) -> list[Step]:
    post, order = doing.post, doing.order
    order.spent = True
    if order.command in commands.SHOTS and (
        shots := broadsides.open_fire(world, vessel, post, order)
    ):
        return shots
    if order.command == "something else":
        name = doing.facts(world, vessel)["name"]
        table.tell("post.something_else", house=True, name=name, text=order.text)
    elif order.given and post.sailor and table.remembered:
        missed = "nothing bears" if order.command in commands.SHOTS else "out of reach"
        _tell(table, world, vessel, doing, missed)
    return []


def _rolled(
    table: Table, world: World, vessel: Vessel, doing: OrderInHand, roll: Roll
) -> list[Step]:
    order = doing.order
    order.spent = True
    if order.command == "light a pot" and vessel.own:
        stow_charges(world, powder=-world.pack.gunnery.pot_powder)
    if table.remembered:
        _tell(table, world, vessel, doing, order.command + ".fails" * (not roll.passed), roll)
    steps = mishaps.after_roll(world, vessel, doing.post.station, roll)
    if not roll.passed or doing.foe is None:
        return steps
    if order.command == "read the foe" or commands.reach_of(world, order.command):
        return _against(table, world, vessel, order.command, doing.foe)
    return _aboard(world, vessel, doing.post, order)


def _against(
    table: Table, world: World, vessel: Vessel, command: Command, foe: Vessel
) -> list[Step]:
    cause = f"{vessel.name}'s musketry"
    match command:
        case "read the foe":
            vessel.has_read = foe.name
            if foe.plot is None and foe.sails_herself:
                foe.plot = duelling.plan(world, foe)
        case "hail":
            foe.hailed = True
        case "throw grapnels":
            world.battle.lash(vessel, foe)
            world.battle.quiet_since = world.battle.round
        case "light a pot":
            troubles.kindle(foe)
        case "shoot at hands":
            return [then(casualties.fell, foe.name, 1, cause)]
        case "shoot at officers":
            return casualties.fell_an_officer(table, world, foe, cause)
    return []


def _aboard(world: World, vessel: Vessel, post: Post, order: StationOrder) -> list[Step]:
    figures = world.pack.gunnery
    match order.command:
        case "rally":
            vessel.rallied.append(cast(Station, order.whom))
        case "hold fire":
            for _, battery in commands.batteries_of(world, vessel, post):
                battery.held |= not battery.loading
        case "crowd on sail":
            vessel.crowding = True
        case "plug":
            vessel.leaks = 0
        case "splice":
            vessel.rigging = max(0, vessel.rigging - figures.spliced)
        case "douse":
            vessel.fire = max(0, vessel.fire - 1)
        case "cut grapnels":
            world.battle.cast_off(vessel)
        case "spot":
            vessel.spotted = True
        case "make ready":
            vessel.dressings = min(figures.most_dressings, vessel.dressings + 1)
        case "return the wounded":
            _return_the_wounded(world, vessel)
        case "tend":
            return [then(tend, order.whom)]
    return []


def _return_the_wounded(world: World, vessel: Vessel) -> None:
    most = world.pack.gunnery.returned
    named = commands.lying_wounded(world, vessel)[:most]
    for sailor in named:
        patch_up(world, sailor, 0)
    others = min(vessel.wounded, most - len(named))
    vessel.wounded, vessel.hands = vessel.wounded - others, vessel.hands + others


@book.step("stations.tend")
def tend(table: Table, world: World, sailor_id: str) -> Next:
    patient = world.alive(sailor_id)
    if patient is None or patient.dying:
        return None
    healed = table.roll("tending", world.pack.gunnery.tended)
    patient.tended = True
    patch_up(world, patient, max(1, healed.total))
    table.tell("post.tended", healed, house=True, name=patient.name, hp=world.sheet(patient).hp)
    return None


def clear_the_round(world: World) -> None:
    for vessel in world.battle.sailing():
        vessel.orders, vessel.has_read, vessel.crowding = {}, "", False
        for battery in vessel.batteries.values():
            battery.loading -= battery.loading > 0
        if any_unposted(world, vessel):
            muster(world, vessel)
