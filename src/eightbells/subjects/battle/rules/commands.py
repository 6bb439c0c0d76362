"""What each station may order, and the check that it takes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import get_args

from eightbells.engine.roller import GM, Modifier, Roller
from eightbells.engine.throws import D20
from eightbells.rules.core.attacks import to_hit
from eightbells.rules.core.magazine import powder_aboard
from eightbells.rules.core.rollers import d20_roller
from eightbells.subjects.battle.rules import guns, helm
from eightbells.subjects.battle.rules.posts import Post, company, gunnery, posts
from eightbells.world.battle import Arc, Battery, Command, Shot, StationOrder, Vessel
from eightbells.world.kinds import Station
from eightbells.world.sailor import Sailor
from eightbells.world.state import World

SHOTS: tuple[Shot, ...] = get_args(Shot)
SIDES: tuple[tuple[Arc, ...], ...] = ("port", "bow"), ("starboard", "stern")
OF_THE_STATION: dict[Station, tuple[Command, ...]] = {
    "captain": ("rally", "read the foe", "hail", "board"),
    "gunner": (*SHOTS, "hold fire"),
    "bosun": ("crowd on sail", "plug", "splice", "douse", "throw grapnels", "cut grapnels"),
    "surgeon": ("tend", "return the wounded", "make ready"),
    "tops": ("shoot at hands", "shoot at officers", "spot", "crowd on sail"),
}
OF_ANY_STATION: tuple[Command, ...] = "light a pot", "something else", "stand by"


def name_of(order: StationOrder) -> str:
    """As it is typed."""
    return f"{order.command} {order.whom}".strip()


def batteries_of(world: World, vessel: Vessel, post: Post) -> list[tuple[Arc, Battery]]:
    """A lone gunner lays them all. Of two, the first has the port side and the bow."""
    posted = [id for id, at in vessel.posts.items() if at == "gunner"] if vessel.posts else []
    gunners = [each.id for each in world.able_among(posted)] if len(posted) > 1 else []
    if len(gunners) < 2:
        return guns.mounted(vessel)
    mine = SIDES[gunners.index(post.key) % 2]
    return [(arc, battery) for arc, battery in guns.mounted(vessel) if arc in mine]


def lying_wounded(world: World, vessel: Vessel) -> list[Sailor]:
    """Those whom the surgeon could send back to their posts, players first."""
    down = [each for each in world.crew.values() if each.unconscious and not each.dying]
    if not down:
        return []
    found = (it for it in company(world, vessel, down) if world.sheet(it).hp and not it.nonlethal)
    return sorted(found, key=lambda sailor: not sailor.player)


def untended(world: World, vessel: Vessel) -> list[Sailor]:
    """The hurt who hold a station or are players' characters, the worst first."""
    hurt = [
        each
        for each in world.crew.values()
        if each.hp is not None and not (each.tended or each.dying)
        if each.player or each.id in vessel.posts or each.id == vessel.pilot
    ]
    return sorted(company(world, vessel, hurt), key=lambda sailor: sailor.hp or 0) if hurt else []


def any_to_return(world: World, vessel: Vessel) -> bool:
    return bool(lying_wounded(world, vessel) or vessel.wounded)


def on_offer(world: World, vessel: Vessel, post: Post) -> list[StationOrder]:
    """It follows from what her own people can see."""
    return [
        StationOrder(command, whom)
        for command in (*OF_THE_STATION.get(post.station, ()), *OF_ANY_STATION)
        for whom in _uses(world, vessel, post, command)
    ]


def _uses(world: World, vessel: Vessel, post: Post, command: Command) -> Sequence[str]:
    """Whom the order may be for. One that is for nobody has one blank, while it is of any use."""
    if command == "rally":
        return to_rally(vessel, posts(world, vessel))
    if command == "tend":
        return [sailor.id for sailor in untended(world, vessel)]
    return ("",) if command not in USEFUL or USEFUL[command](world, vessel, post) else ()


def to_rally(vessel: Vessel, manned: list[Post]) -> list[Station]:
    found: list[Station] = [] if "helm" in vessel.rallied else ["helm"]
    for post in manned:
        if post.station != "captain" and post.station not in (*found, *vessel.rallied):
            found.append(post.station)
    return found


def loaded(world: World, vessel: Vessel, post: Post) -> list[Battery]:
    mine = batteries_of(world, vessel, post) if guns.armed(world, vessel) else ()
    return [battery for _, battery in mine if not battery.loading]


def any_to_hold(batteries: list[Battery]) -> bool:
    return any(not battery.held for battery in batteries)


def _can_make_sail(world: World, vessel: Vessel, post: Post) -> bool:
    """A player in the tops lends a hand if there are no guns to spot for."""
    if post.station == "tops" and (
        guns.any_battery(vessel) or not (post.sailor and post.sailor.player)
    ):
        return False
    return not helm.helpless(world, vessel)


USEFUL: dict[Command, Callable[[World, Vessel, Post], object]] = {
    **dict.fromkeys(SHOTS, loaded),
    "hold fire": lambda world, it, post: any_to_hold(loaded(world, it, post)),
    "read the foe": lambda world, it, _: not (world.settings.open_orders or it.grappled),
    "board": lambda world, it, _: it.grappled,
    "crowd on sail": _can_make_sail,
    "plug": lambda world, it, _: it.leaks,
    "splice": lambda world, it, _: it.rigging,
    "douse": lambda world, it, _: it.fire,
    "throw grapnels": lambda world, it, _: not it.grappled,
    "cut grapnels": lambda world, it, _: it.grappled,
    "return the wounded": lambda world, it, _: any_to_return(world, it),
    "make ready": lambda world, it, _: it.dressings < world.pack.gunnery.most_dressings,
    "spot": lambda world, it, _: not it.spotted and guns.armed(world, it),
    "light a pot": lambda world, it, _: (
        not it.own or powder_aboard(world) >= world.pack.gunnery.pot_powder
    ),
}
"""The rest are always on offer."""


def reach_of(world: World, command: Command) -> int | None:
    """For an order, other than the guns', that needs a foe within so many squares."""
    figures = world.pack.gunnery
    if command in ("shoot at hands", "shoot at officers"):
        return figures.musket_range
    touching = command in ("throw grapnels", "light a pot")
    return figures.hail_range if command == "hail" else 1 if touching else None


def check_for(world: World, vessel: Vessel, post: Post, command: Command) -> D20 | None:
    figures = world.pack.gunnery
    if command not in figures.checks:
        return None
    check, more = figures.checks[command], helm.rally(vessel, post.station)
    if post.sailor:
        roller = d20_roller(world, post.sailor, check.skill, more)
        if check.skill == "gunnery":
            roller = replace(roller, value=gunnery(world, post.sailor))
    else:
        roller = Roller(GM, vessel.name, check.skill, figures.training[vessel.quality], (*more,))
    return D20(roller, check.dc, naturals=True)


def shot_at(world: World, vessel: Vessel, post: Post, battery: Battery, gap: int, ac: int) -> D20:
    figures, more = world.pack.gunnery, helm.rally(vessel, "gunner")
    for label, amount, applies in (
        ("long range", figures.long_shot, gap > battery.short),
        ("held fire", figures.held, battery.held),
        ("spotted", figures.spotted, vessel.spotted),
    ):
        more += [Modifier(label, amount)] * applies
    bonus = gunnery(world, post.sailor) if post.sailor else figures.training[vessel.quality]
    return to_hit(world, post.sailor or vessel.name, "gunnery", bonus, ac, *more, naturals=True)
