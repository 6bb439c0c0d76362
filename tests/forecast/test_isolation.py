"""A forecast changes nothing, and no run leaks into another."""

import pytest

from eightbells import Refused
from eightbells.forecast.trial import Player
from eightbells.play.arguments import parameters
from eightbells.play.forecasts import trials
from eightbells.rules import book
from tests.forecast.foreseeing import Game, encoded, setting
from tests.playing import launch

KINDS = {"hunt": {}, "voyage": {"days": 20}, "repair": {}, "battle": {}}
WHAT_IFS = [
    ("paint", {"hex": "0703", "terrain": "land", "name": "Nowhere"}),
    ("preset", {"rules": "written"}),
    ("rations", {"water": 50}),
    setting("rules.seacrawl.capsize", "90"),
    setting("crew.Mara.skills.swim", "5"),
]


@pytest.fixture(scope="module")
def crowded():
    """With castaways, the Kid, every relic and some damage aboard."""
    game = Game().do("castaways", count=3, auto=True).do("kid", auto=True)
    for relic in parameters(book.actions["find_relic"])["relic"].options(game.world):
        game.do("find_relic", relic=relic, auto=True)
    return game.do("damage", amount=30, auto=True)


@pytest.mark.parametrize("kind", KINDS)
def test_no_run_leaks_into_the_next(crowded, kind):
    trial = trials.trial(crowded.world, kind, KINDS[kind])
    before, player, runs = encoded(trial.world), Player(trial), 40 if kind == "hunt" else 6
    first = player.play(1, range(runs))
    assert encoded(trial.world) == before
    assert player.play(1, range(runs)) == first
    assert first.outcomes.total() == runs


def test_a_forecast_changes_neither_the_file_nor_the_state_nor_the_next_roll(tmp_path):
    with launch(tmp_path, sample=True) as asked, launch(tmp_path, sample=True) as left:
        with asked.file.reading() as world:
            before = encoded(world), {path: path.read_bytes() for path in tmp_path.iterdir()}
        for kind, given in KINDS.items():
            found = asked.forecast(kind, given, changes=WHAT_IFS, runs=3)
            assert sum(found["outcomes"].values()) == pytest.approx(1)
        with asked.file.reading() as world:
            after = encoded(world), {path: path.read_bytes() for path in tmp_path.iterdir()}
        assert after == before
        assert asked.do("hunt", auto=True) == left.do("hunt", auto=True)


def test_a_seed_gives_the_same_result_for_any_number_of_jobs(tmp_path):
    with launch(tmp_path, sample=True) as campaign:
        alone = campaign.forecast("hunt", runs=40, seed=5)
        assert campaign.forecast("hunt", runs=40, seed=5, jobs=2) == alone
        assert campaign.forecast("hunt", runs=40, seed=6) != alone


@pytest.mark.parametrize(
    ("kind", "options", "says"),
    [
        ("mutiny", {}, "hunt"),
        ("hunt", {"runs": True}, "runs is a whole number"),
        ("hunt", {"jobs": 1.5}, "jobs is a whole number"),
        ("hunt", {"changes": [("storm", {})]}, "cannot be a what-if"),
        ("hunt", {"changes": [("keelhaul", {})]}, "keelhaul"),
    ],
)
def test_nonsense_is_refused(tmp_path, kind, options, says):
    with launch(tmp_path, sample=True) as campaign, pytest.raises(Refused, match=says):
        campaign.forecast(kind, **options)
