"""The Kid, whose story moves on as the days pass and as the hero answers it."""

from dataclasses import replace
from typing import Annotated

from eightbells.engine.agenda import Next
from eightbells.engine.asks import EVERYONE, Ask, Facts, Roll
from eightbells.engine.roller import GM
from eightbells.engine.table import Table
from eightbells.engine.throws import Choice
from eightbells.errors import Illegal
from eightbells.rules.core.arguments import Arg, LivingSailor, nobody_alive
from eightbells.rules.core.book import Tick, book, then
from eightbells.rules.core.crew import free_name, sign_on, taken_names
from eightbells.rules.core.foundering import sunk
from eightbells.rules.core.rollers import best_at, d20, percentile
from eightbells.rules.core.time import each_dawn, notice, take_up
from eightbells.rules.core.whereabouts import away
from eightbells.rules.core.wounds import wound
from eightbells.world.below import Gender, Kid, KidStage
from eightbells.world.kinds import Name
from eightbells.world.sailor import NamedAttack
from eightbells.world.spelling import one_line
from eightbells.world.state import World

PRONOUNS = {"boy": ("him", "his"), "girl": ("her", "her"), "child": ("them", "their")}
CABIN_ROLES = {"boy": "cabin boy", "girl": "cabin girl", "child": "cabin hand"}
MOST_HEROES = 8


def _facts(world: World) -> Facts:
    kid = world.kid
    sailor, hero = world.crew.get(kid.sailor or ""), world.crew.get(kid.hero or "")
    them, their = PRONOUNS[kid.gender]
    names = {
        "name": sailor.name if sailor else kid.name,
        "hero": hero.name if hero else "the best of you",
    }
    return {"child": kid.gender, "them": them, "their": their, **names}


def _tell(
    table: Table, world: World, kind: str, *rolls: Roll, secret: bool = False, template: str = ""
) -> None:
    facts = _facts(world) | ({"template": template} if template else {})
    table.tell(kind, *rolls, audience=GM if secret else EVERYONE, house=False, quiet=False, **facts)


def _reach(world: World, stage: KidStage) -> None:
    world.kid.stage, world.kid.since = stage, world.clock.day


def _blatant(world: World) -> bool:
    return world.kid.copied > len(world.pack.kid.imitation)


def _met(world: World) -> str | None:
    if world.kid.stage in ("unmet", "gone"):
        return nobody_alive(world) or sunk(world)
    return "The Kid is already met."


@book.action("kid", "The Kid turns up", objection=_met, beside=True)
def meet_the_kid(
    table: Table,
    world: World,
    name: Annotated[Name, Arg("Name")] = "Zaccharias",
    gender: Annotated[Gender, Arg("A")] = "boy",
) -> Next:
    """A child with a wooden cutlass begs to join, and will not take no for an answer."""
    world.kid = Kid("asks", one_line(name) or Kid().name, gender, since=world.clock.day)
    take_up(world, "kid")
    _tell(table, world, "kid.asks")
    return then(answer_the_plea)


@book.step("below.kid_asks")
def answer_the_plea(table: Table, world: World) -> Next:
    """The clock may run while it waits, and a child who gets no answer stows away."""
    if world.kid.stage != "asks":
        return None
    choice = Choice(("refused", "welcomed"), "refused", grave=True)
    if table.choose("kid asks", GM, choice, **_facts(world)).outcome == "welcomed":
        _sign_on(world)
        _tell(table, world, "kid.welcomed")
    else:
        _reach(world, "stowed")
        _tell(table, world, "kid.refused")
        _tell(table, world, "kid.stows_away", secret=True)
    return None


def cabin_role(world: World) -> str:
    """The cabin boy's berth under the name that fits. The pack gains that name if it lacks it."""
    crew, role = world.pack.crew, CABIN_ROLES[world.kid.gender]
    if role not in crew.roles:
        roles = crew.roles | {role: crew.role(CABIN_ROLES["boy"])}
        world.pack = replace(world.pack, crew=replace(crew, roles=roles))
    return role


def _sign_on(world: World) -> None:
    figures = world.pack.kid
    name = free_name(world.kid.name, taken_names(world.crew.values()))
    sailor = sign_on(world, name, cabin_role(world), "green")
    sailor.small, sailor.max_hp, sailor.reales = True, figures.hp, 0
    sailor.scores, sailor.bonuses = dict(figures.scores), dict(figures.bonuses)
    if "d20" in (figures.system, sailor.system):
        sailor.system, sailor.class_level, sailor.about = "d20", figures.class_level, figures.about
        sword = NamedAttack(world.sheet(sailor).bonus("brawl"), figures.weapon)
        sailor.attacks = {"wooden cutlass": sword}
    world.kid.sailor = sailor.id
    _reach(world, "found")


@book.follower
def follow_the_kid(table: Table, world: World) -> Next:
    """The story ends with the child, and that of one still to be found ends with the ship."""
    kid = world.kid
    if kid.stage in ("unmet", "gone"):
        return None
    gone = world.alive(kid.sailor) is None if kid.sailor else world.ship.sunk
    if gone:
        _reach(world, "gone")
    elif kid.hero and kid.hero not in world.crew:
        kid.hero = None
    return None


def _story_moves(world: World) -> bool:
    return world.kid.stage not in ("unmet", "gone") and each_dawn(world) and not world.ship.sunk


@book.tick(Tick.STORY, _story_moves)
@book.step("below.kid_day")
def a_day_passes(table: Table, world: World) -> Next:
    kid, figures = world.kid, world.pack.kid
    between = figures.encouraged_days if kid.encouraged else figures.discouraged_days
    if kid.sailor and world.alive(kid.sailor) is None:
        _reach(world, "gone")
        return None
    wait = {
        "found": figures.hero_days,
        "hero": figures.imitates_days,
        "imitates": between if _blatant(world) else figures.imitates_days,
        "risks": between,
    }
    if kid.stage == "stowed":
        return then(search_the_hold)
    return then(move_on) if world.clock.day - kid.since >= wait.get(kid.stage, 1) else None


@book.step("below.kid_hides")
def search_the_hold(table: Table, world: World) -> Next:
    """The GM rolls, since the players do not know that there is anyone to find."""
    if world.kid.stage != "stowed":
        return None
    rolls = []
    seeker = best_at(
        world, "spot hidden", (sailor for sailor in world.aboard() if not sailor.player)
    )
    hiding = world.clock.day - world.kid.since < world.pack.kid.hides_days
    if seeker and hiding:
        check = percentile(world, seeker, "spot hidden", difficulty="hard")
        rolls.append(table.ask(Ask("stowaway", check, secret=True)))
    if hiding and not any(roll.passed for roll in rolls):
        _tell(table, world, "kid.hidden", *rolls, secret=True)
        return None
    return then(move_on)


@book.step("below.kid_moves_on")
def move_on(table: Table, world: World) -> Next:
    kid = world.kid
    if kid.stage in ("asks", "stowed"):
        _sign_on(world)
        _tell(table, world, "kid.found")
        notice(table, world, "stowaway", **_facts(world))
        return None
    sailor = world.alive(kid.sailor or "")
    if sailor is None:
        _reach(world, "gone")
        return None
    if not sailor.able or away(world, sailor):
        return None
    if world.alive(kid.hero or "") is None:
        return then(pick_a_hero)
    return then(take_a_risk if kid.stage == "risks" or _blatant(world) else imitate)


@book.step("below.kid_hero")
def pick_a_hero(table: Table, world: World) -> Next:
    others = [sailor for sailor in world.living() if sailor.id != world.kid.sailor]
    idols = [sailor for sailor in others if sailor.player] or others
    idols = sorted(idols, key=lambda sailor: -world.sheet(sailor).percent("app"))[:MOST_HEROES]
    if not idols:
        return None
    names = tuple(sailor.name for sailor in idols)
    chosen = table.choose(
        "kid's hero", GM, Choice(names, names[0], grave=True), **_facts(world)
    ).outcome
    world.kid.hero, world.kid.encouraged = idols[names.index(chosen)].id, False
    world.kid.copied = 0
    _reach(world, "hero")
    _tell(table, world, "kid.hero")
    return None


@book.step("below.kid_imitates")
def imitate(table: Table, world: World) -> Next:
    """A small sign at a time. The hero must answer it only once it is blatant."""
    kid, signs = world.kid, world.pack.kid.imitation
    if kid.copied < len(signs):
        _reach(world, "imitates")
        _tell(table, world, "kid.copies", template=signs[kid.copied])
        kid.copied += 1
        return None
    if not world.able_among([kid.hero or ""]):
        return None
    choice = Choice(("encourage", "discourage"), "encourage")
    answer = table.choose("kid imitates", kid.hero or GM, choice, **_facts(world))
    kid.encouraged, kid.copied = answer.outcome == "encourage", len(signs) + 1
    _reach(world, "imitates")
    _tell(table, world, "kid.imitates")
    _tell(table, world, "kid.encouraged" if kid.encouraged else "kid.discouraged")
    return None


@book.step("below.kid_risk")
def take_a_risk(table: Table, world: World) -> Next:
    """A success teaches something, and every few of them add a hit point."""
    kid, figures, sailor = world.kid, world.pack.kid, world.alive(world.kid.sailor or "")
    if sailor is None or not sailor.able:
        return None
    which = table.look_up("kid's risk", figures.risks.lookup())
    risk = figures.risks.rows[which.outcome]
    roll = table.test("kid dares", d20(world, sailor, risk.skill, risk.dc))
    harm = None if roll.passed else table.roll("harm to the kid", risk.damage)

    _reach(world, "risks")
    _tell(table, world, "kid.dares", which, template=risk.text or risk.name)
    if harm:
        _tell(table, world, "kid.falls", roll, harm)
        notice(table, world, "kid hurt", **_facts(world))
        return then(wound, sailor.id, harm.total, "showing off")
    kid.feats += 1
    sheet = world.sheet(sailor)
    sailor.bonuses[risk.skill] = min(
        sheet.bonus(risk.skill) + 1, max(risk.dc, sheet.bonus(risk.skill))
    )
    grows = kid.feats % figures.feats_a_hit_point == 0 and sheet.max_hp < 3 * figures.hp
    sailor.max_hp = sheet.max_hp + grows
    _tell(table, world, "kid.grows" if grows else "kid.manages", roll)
    return None


def tags_along(table: Table, world: World, hands: list[str]) -> list[str]:
    """An encouraged child who has begun to take risks follows the hero into a fight."""
    kid = world.kid
    if kid.stage != "risks" or not kid.encouraged or kid.hero not in hands or kid.sailor in hands:
        return []
    followers = [each.id for each in world.able_among([kid.sailor or ""]) if not away(world, each)]
    if followers:
        _tell(table, world, "kid.joins")
    return followers


def _no_story(world: World) -> str | None:
    absent = world.kid.stage in ("unmet", "asks", "gone")
    return "The Kid is not aboard." if absent else sunk(world)


@book.action("kid_next", "Move the Kid's story on", objection=_no_story, beside=True)
def kid_next(table: Table, world: World) -> Next:
    """Bring the next stage now, without waiting for the days to pass."""
    return then(move_on)


def _no_hero(world: World) -> str | None:
    has_hero = world.alive(world.kid.hero or "") and world.kid.stage != "gone"
    return None if has_hero else "The Kid has no hero."


@book.action("encourage_kid", "Encourage the Kid, or not", objection=_no_hero, players=True)
def encourage_kid(
    table: Table,
    world: World,
    sailor: LivingSailor,
    encourage: Annotated[bool, Arg("Encourage")] = True,
) -> Next:
    """An encouraged child takes risks more often, and so both grows and gets hurt sooner."""
    if sailor != world.kid.hero:
        raise Illegal(
            f"It is not {world.crew[sailor].name} whom the Kid looks up to.", field="sailor"
        )
    if not world.crew[sailor].able:
        raise Illegal(f"{world.crew[sailor].name} is senseless.", field="sailor")
    world.kid.encouraged = encourage
    _tell(table, world, "kid.encouraged" if encourage else "kid.discouraged")
    return None
