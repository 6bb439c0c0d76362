"""A watch ashore: jobs are chosen, the time passes, each rolls, and the danger may strike."""

from typing import cast

from eightbells.engine.agenda import Next, Step
from eightbells.engine.asks import EVERYONE, Ask, Facts
from eightbells.engine.roller import GM
from eightbells.engine.table import Table
from eightbells.engine.throws import Choice
from eightbells.rules.core.book import book, then
from eightbells.rules.core.time import spend, withdraw
from eightbells.rules.effects.steps import play
from eightbells.rules.voyage.reckoning import explore, visit
from eightbells.subjects.landing.rules import sites
from eightbells.subjects.landing.rules.party import ashore, at_work, check, gangs, odds, usual_jobs
from eightbells.world.clock import HOUR, WATCH
from eightbells.world.landing import ShoreParty
from eightbells.world.pack.landfalls import Discovery, Job, Part
from eightbells.world.sailor import Sailor
from eightbells.world.state import World

CAUSES: dict[Job, str] = {
    "explore": "A view from the height",
    "parley": "A parley",
    "water": "A watering party",
    "forage": "A foraging party",
}


@book.step("landing.march")
def march(table: Table, world: World, hours: int) -> Next:
    if not hours or ashore(world) is None:
        return None
    table.tell("landing.march", house=True, seconds=hours * HOUR)
    return spend(world, hours * HOUR)


@book.step("landing.arrive")
def arrive(table: Table, world: World) -> Next:
    if (party := at_work(world)) is None:
        return None
    at = party.hex
    explore(world, [at])
    visit(table, world, at)
    withdraw(world, "place")
    finds = sites.find_at(world, at, "gain"), sites.find_at(world, at, "danger")
    unread = [it.sign for it in finds if it and it.sign not in world.chart.place(at).text]
    if unread and sites.last_visit(world, at) is None:
        table.tell("landing.signs", text=" ".join(unread))
    sites.note_visit(world, at)
    return then(begin_watch)


@book.step("landing.watch")
def begin_watch(table: Table, world: World) -> Next:
    if (party := at_work(world)) is None:
        return None
    if not sites.jobs_at(world, party.hex):
        table.tell("landing.spent", house=True)
        return None
    party.watches, party.jobs = party.watches + 1, {}
    table.tell("landing.watch", house=True, count=party.watches)
    return [then(choose_jobs), then(pass_the_watch), then(work), then(stay_or_go)]


def _job_ask(world: World, gang: list[Sailor], jobs: list[Job], usual: Job) -> Ask:
    facts: Facts = {job: f"{float(odds(world, gang, job)):.0%}" for job in jobs}
    played = gang[0].player
    facts["name"] = gang[0].name if played else "the hands"
    choice = Choice(tuple(jobs), usual, grave=not played)
    return Ask("job ashore", choice, gang[0].id if played else GM, facts=facts)


def _is_asked(table: Table, leader: Sailor) -> bool:
    """A sailor who rolls automatically is left out, or the GM's card would list each default."""
    if table.unattended or not leader.player:
        return True
    return table.attends(leader.id) or table.has_put("job ashore", leader.id)


@book.step("landing.choose")
def choose_jobs(table: Table, world: World) -> Next:
    party = at_work(world)
    if party is None or not (jobs := sites.jobs_at(world, party.hex)):
        return None
    everyone = gangs(world, party)
    chosen = usual_jobs(world, everyone, jobs)
    asks = {
        at: _job_ask(world, gang, jobs, chosen[at])
        for at, gang in enumerate(everyone)
        if len(jobs) > 1 and _is_asked(table, gang[0])
    }
    for at, pick in zip(asks, table.together(list(asks.values())), strict=True):
        chosen[at] = cast("Job", pick.outcome)
    party.jobs = {it.id: job for gang, job in zip(everyone, chosen, strict=True) for it in gang}
    return None


@book.step("landing.pass")
def pass_the_watch(table: Table, world: World) -> Next:
    party = at_work(world)
    return spend(world, WATCH, world.able_among(party.jobs)) if party else None


@book.step("landing.work")
def work(table: Table, world: World) -> Next:
    if (party := at_work(world)) is None:
        return None
    tasks = [(it, party.jobs[it[0].id]) for it in gangs(world, party) if it[0].id in party.jobs]
    checks = [(check(world, gang, job), job) for gang, job in tasks]
    rolls = table.together([Ask(f"ashore {job}", it, it.roller.id) for it, job in checks])
    steps = []
    for (throw, job), roll in zip(checks, rolls, strict=True):
        how = "done" if roll.passed else "failed"
        table.tell(f"landing.{job}.{how}", roll, house=True, name=throw.roller.name)
        steps += [then(reward, throw.roller.id, job)] * roll.passed
    return [*steps, then(risk, len(rolls) - len(steps))]


def _meet(
    table: Table, world: World, party: ShoreParty, part: Part, find: Discovery, who: str
) -> list[Step]:
    """A player's character decides about what they have found. For a hand, the GM does."""
    sailor = world.crew[who]
    facts: Facts = {"name": sailor.name, "title": find.name, "text": find.text, "hex": party.hex}
    table.tell(f"landing.{part}", audience=EVERYONE, house=True, quiet=False, **facts)
    chooser = who if sailor.player else GM
    return play(
        find.name, find.effects, find.options, text=find.text, party=party.sailors, chooser=chooser
    )


@book.step("landing.reward")
def reward(table: Table, world: World, sailor: str, job: Job) -> Next:
    """A success finds what the job can find, or else brings its usual load."""
    party = ashore(world)
    if party is None or world.alive(sailor) is None:
        return None
    at = party.hex
    if (part := sites.hidden_from(world, at, job)) and (find := sites.find_at(world, at, part)):
        world.landings.found.append(sites.mark(world, at, part))
        return _meet(table, world, party, part, find, sailor)
    if not sites.loads_left(world, at, job):
        table.tell("landing.no_more", house=True, name=world.crew[sailor].name)
        return None
    record = sites.note_visit(world, at)
    record.loads[job] = record.loads.get(job, 0) + 1
    table.tell(f"landing.{job}.load", house=True, name=world.crew[sailor].name)
    return play(CAUSES[job], world.pack.landings.jobs[job].effects, party=party.sailors)


def danger_ahead(world: World, party: ShoreParty) -> Discovery | None:
    """It strikes once in a landing."""
    return None if party.met_danger else sites.find_at(world, party.hex, "danger")


@book.step("landing.risk")
def risk(table: Table, world: World, failures: int) -> Next:
    party, figures = at_work(world), world.pack.landings
    if party is None or (danger := danger_ahead(world, party)) is None:
        return None
    percent = min(100, figures.danger + failures * figures.danger_per_failure)
    if not table.chance("danger ashore", percent, secret=True).passed:
        return None
    able = world.able_among(party.sailors)
    exposed = [it for it in able if party.jobs.get(it.id) == danger.by] or able
    first = [it for it in exposed if it.player] or exposed
    party.met_danger = True
    return _meet(table, world, party, "danger", danger, table.pick(first).id)


@book.step("landing.stay")
def stay_or_go(table: Table, world: World) -> Next:
    if (party := at_work(world)) is None:
        return None
    if sites.jobs_at(world, party.hex):
        usual = "stay" if party.watches < party.planned else "return"
        choice = Choice(("stay", "return"), usual, grave=True, beat=True)
        if table.choose("stay ashore", GM, choice, count=party.watches).outcome == "return":
            return None
    return then(begin_watch)


@book.step("landing.return")
def come_off(table: Table, world: World) -> Next:
    if party := ashore(world):
        table.tell("landing.returns", house=True, hex=party.hex)
    world.landings.party = None
    return None
