"""Whether the story makes sense. The bot checks it after every request."""

from collections import Counter
from contextlib import contextmanager
from itertools import islice, pairwise
from unittest.mock import patch

from eightbells.engine.live import LiveTable
from eightbells.engine.throws import Choice
from eightbells.rules.core.book import Rulebook

UNAWARE = {"con", "con save", "fortitude", "luck"}
"""What a body rolls without its wits."""
SCENES = "hunt", "battle", "deck_fight", "passage"
SETTINGS = {"variants", "stations", "magazine", "cannot_lower", "cannot_open"}
"""Shown with a scene, and no part of its record: its house rules, and the ship as she is today."""


def fit_to_answer(world, ask):
    sailor = world.crew.get(ask.actor)
    if sailor is None or sailor.able:
        return
    assert not sailor.dead, f"{sailor.name} is dead, and is asked {ask.name!r}"
    if ask.name in ("death save", "fall inboard"):  # The second is Luck, which a d20 sheet lacks.
        return
    roller = None if isinstance(ask.throw, Choice) else getattr(ask.throw, "roller", None)
    assert roller and roller.skill in UNAWARE, (
        f"{sailor.name} is senseless, and is asked {ask.name!r}"
    )


@contextmanager
def watching_steps():
    """Automatic rolls and an hour's sailing leave no trace in the state, so watch each step.

    Yields the scenes that were open at any step.
    """
    take, together, playing = Rulebook.take, LiveTable.together, []
    opened = set()

    def asking(table, asks):
        for ask in asks if playing else ():
            fit_to_answer(playing[-1], ask)
        return together(table, asks)

    def watched(book, table, world, step):
        ship, clock = world.ship, world.clock.seconds
        was = ship.hex, ship.progress
        sunk, unmanned = ship.sunk, bool(world.crew) and not any(world.able())
        wrecks = {each.name: each.pose for each in world.battle.vessels if each.status == "sunk"}
        opened.update(scene for scene in SCENES if getattr(world, scene).open)
        playing.append(world)
        try:
            following = take(book, table, world, step)
        finally:
            playing.pop()
        if world.ship is ship:
            assert not (sunk and ship.sunk) or ship.hex == was[0], f"{step.name} moved a sunk ship"
            assert not unmanned or ship.progress <= was[1], f"nobody steers, yet {step.name} sails"
        for vessel in world.battle.vessels:
            if vessel.status == "sunk":
                assert wrecks.get(vessel.name, vessel.pose) == vessel.pose, "a sunk ship moved"
        assert world.clock.seconds >= clock, f"{step.name} turned the clock back"
        return following

    with patch.object(Rulebook, "take", watched), patch.object(LiveTable, "together", asking):
        yield opened


def only_the_able_act(world):
    for _, question in world.agenda.questions():
        fit_to_answer(world, question.ask)
    for vessel in world.battle.sailing() if world.battle.open else ():
        assert not vessel.pilot or world.able_among([vessel.pilot]), (
            f"{vessel.pilot} cannot steer, and has the helm of {vessel.name}"
        )


def nobody_is_in_two_places(world, view):
    seats = Counter((each.boat, each.seat) for each in world.living() if each.boat and each.seat)
    assert max(seats.values(), default=1) == 1, f"two share a seat: {seats.most_common(1)}"

    lowered = {boat.name for boat in world.ship.boats if boat.lowered}
    afloat = {each.id for each in world.able() if each not in world.aboard()}
    afloat |= {id for id, man in world.hunt.overboard.items() if man.plight != "safe"}
    afloat &= {each.id for each in world.living()} if lowered or world.hunt.open else set()
    posts = Counter(id for gang in view["repairs"]["gangs"] for id in _members(gang))
    assert max(posts.values(), default=1) == 1, f"at work in two gangs: {posts.most_common(1)}"
    aboard = {"at work": set(posts)}
    if world.deck_fight.open:
        aboard["fighting on deck"] = {each.sailor for each in world.deck_fight.fighters}
    if world.battle.open:
        aboard["at the helm"] = {each.pilot for each in world.battle.sailing() if each.own}
    for doing, ids in aboard.items():
        assert not afloat & ids, f"{afloat & ids} are away from the ship, and {doing}"


def _members(gang):
    return [each["id"] for each in (*gang["hands"], gang["leader"]) if each]


def the_log_runs_forward(campaign):
    lines = islice(campaign.file.logbook.latest(quiet=True, audiences=None), 60)
    for after, before in pairwise([line.event for line in lines]):
        # Only the GM may put the clock back.
        set_back = after.kind == "edit" and after.facts["path"].startswith("clock")
        assert set_back or before.at <= after.at, f"the log runs back from {before} to {after}"


def records_stand(before, after, opened, edited):
    """`opened` are the scenes that were open at any step; `edited` is the path of a GM's edit."""
    for scene in set(SCENES) - opened:
        was, now = before[scene], after[scene]
        if not (was["open"] or now["open"] or edited.startswith((scene, "rules"))):
            changed = [key for key in was if was[key] != now.get(key) and key not in SETTINGS]
            assert not changed, f"the finished {scene} changed: {changed}"


def check(campaign, view):
    assert view["questions"] or view["next"], "dead end: nothing is offered"
    with campaign.file.reading() as world:
        only_the_able_act(world)
        nobody_is_in_two_places(world, view)
        the_log_runs_forward(campaign)
    if view["chest"] is not None:
        assert sum(line["amount"] for line in view["ledger"]) == view["chest"], "the books are out"
