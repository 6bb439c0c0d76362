import pytest

from eightbells.world.clock import HOUR
from tests.playing import at, edit, launch

OCEAN = "1405"


@pytest.fixture
def campaign(tmp_path):
    with launch(tmp_path, sample=True, squares=True) as campaign:
        campaign.do("routine_rolls")
        campaign.do("place_ship", hex=OCEAN)
        edit(campaign, {"settings.encounter_rolls": "hex"})
        campaign.do("weather", pick="clear", auto=True)
        yield campaign


def share_crossed_in_eight_hours(campaign, **order):
    campaign.do("sail", heading="S", days=1 / 3, auto=True, **order)
    with campaign.file.reading() as world:
        return world.journey.spent / (24 * HOUR)


@pytest.mark.parametrize(
    ("force", "direction", "speed"),
    [
        ("strong", "S", 5),
        ("moderate", "SE", 4),
        ("light", "N", 3),
        ("strong", "N", 1),
        ("none", "N", 0),
    ],
)
def test_the_wind_sets_her_pace(campaign, force, direction, speed):
    campaign.do("wind", force=force, direction=direction, auto=True)
    assert share_crossed_in_eight_hours(campaign) == pytest.approx(speed / 9, abs=1e-3)


def test_with_the_rule_off_a_calm_does_not_slow_her(campaign):
    edit(campaign, {"settings.winds_on_squares": False})
    campaign.do("wind", force="none", auto=True)
    assert share_crossed_in_eight_hours(campaign) == pytest.approx(1 / 3)


def test_oars_are_not_offered_once_the_rule_is_switched_off(campaign):
    campaign.do("wind", force="none", auto=True)
    edit(campaign, {"ship.oars": 1})
    campaign.do("sail", heading="S")
    edit(campaign, {"settings.winds_on_squares": False})
    assert at(campaign, "notices.0.kind") == "no way"
    assert "Out oars" not in [step["label"] for step in campaign.view()["next"]]


def test_a_calm_stops_her_and_she_can_be_rowed(campaign):
    campaign.do("wind", force="none", auto=True)
    edit(campaign, {"ship.oars": 1})
    campaign.do("sail", heading="S")
    assert at(campaign, "notices.0.kind") == "no way"
    assert "Out oars" in [step["label"] for step in campaign.view()["next"]]
    assert share_crossed_in_eight_hours(campaign, oars=True) == pytest.approx(1 / 9, abs=1e-3)
