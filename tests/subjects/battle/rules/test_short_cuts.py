"""What a battle's forecast leaves out changes nothing."""

import pytest

from eightbells.engine.agenda import as_steps
from eightbells.forecast.copying import copy_of
from eightbells.forecast.table import ForecastTable
from eightbells.play.new_world import fit_out
from eightbells.rules import book
from eightbells.subjects.battle.rules import commands
from eightbells.subjects.battle.rules.defaults import Defaults
from eightbells.subjects.battle.rules.posts import muster
from tests.subjects.battle.rules.quarters import pirates


class Remembering(ForecastTable):
    remembered = True


def fight(world, table):
    """Yields the name of each step before it is taken."""
    stack = as_steps(book.actions["battle"].run(table, world, roll_wind=True))[::-1]
    while stack:
        step = stack.pop()
        yield step.name
        stack += as_steps(book.take(table, world, step))[::-1]


@pytest.fixture(scope="module", params=["written", "voyage", "pirates"])
def start(request):
    if request.param == "pirates":
        return pirates()
    return fit_out(sample=True, seed=1, rules=request.param, name=None, crew=0)


def test_a_battle_ends_as_it_would_with_every_step_taken_and_told(start):
    for seed in "abcdef":
        ends = []
        for table in ForecastTable(seed), Remembering(seed):
            list(fight(world := copy_of(start), table))
            for vessel in world.battle.vessels:
                vessel.wake, vessel.orders = [], {}
            ends.append((world.battle, world.ship, world.crew, world.stores, table.dice_rolled))
        assert ends[0] == ends[1]


def test_no_round_begins_with_a_muster_left_undone(start):
    for seed in "abcdef":
        for step in fight(world := copy_of(start), ForecastTable(seed)):
            mustering = step == "tactics.reveal" and world.settings.battle_stations
            for vessel in world.battle.sailing() if mustering else ():
                were = vessel.posts
                muster(world, vessel)
                assert vessel.posts == were


def test_a_default_order_is_always_on_offer(start):
    for seed in "abc":
        for step in fight(world := copy_of(start), ForecastTable(seed)):
            for vessel in world.battle.sailing() if step == "tactics.reveal" else ():
                defaults = Defaults(world, vessel, herself=True)
                for post in defaults.posts:
                    offered = map(commands.name_of, commands.on_offer(world, vessel, post))
                    assert commands.name_of(defaults.order(post)) in offered
