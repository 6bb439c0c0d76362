from random import Random

from eightbells.play.fitting_out import fit_out
from eightbells.play.requests import Request, play
from eightbells.rules.tactics import captains
from eightbells.world.battle import FACINGS, PACES, Pose

CHANGES = {
    "aim": ["pursue", "flee", "hold off"],
    "pace": PACES,
    "mph": [2, 2.5, 3],
    "oars": [False, True],
    "best_point": ["running", "beam reach"],
    "carry": [0, 0.5],
    "length": [1, 2],
    "complication": [False, True],
    "pilot_bonus": [-5, 9],
    "initiative": [[3, 0], [17, 0]],
    "pose": [Pose(x, 3, facing) for x in (4, 7) for facing in FACINGS],
}


def test_a_kept_plan_is_the_one_that_would_be_worked_out_afresh():
    world = fit_out(sample=False, seed=1, rules="voyage", name=None, crew=0)
    play(world, Request("do", "battle", 1))
    chance, (ours, theirs) = Random(1), world.battle.vessels
    for _ in range(150):
        name = chance.choice(list(CHANGES))
        changed = theirs if name == "pose" else chance.choice((ours, theirs))
        setattr(changed, name, chance.choice(CHANGES[name]))
        if chance.random() < 0.2:
            world.battle.wind = chance.choice(FACINGS)
            world.settings.wind_caps_pace = chance.random() < 0.5
        assert captains.plan(world, theirs) == captains.work_out(world, theirs)
