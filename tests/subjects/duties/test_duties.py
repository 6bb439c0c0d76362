"""Standing duties. Ann is the only player's character, and is sure to pass or to fail."""

import pytest

from eightbells import Campaign, Forbidden, Illegal, Invalid
from eightbells.views.seat import SHARED_SCREEN
from tests.playing import at, edit, launch


@pytest.fixture
def ship(tmp_path):
    with launch(tmp_path) as campaign:
        campaign.do("add_sailor", name="Ann", player=True)
        campaign.do("add_sailor", name="Bo")
        campaign.do("place_ship", hex="0505")
        stores = {"stores.water_pints": 900, "stores.food_pounds": 100}
        edit(campaign, stores | {"settings.encounter_rolls": "hex", "rules.duties.days": 1})
        yield campaign


def turn(ship, duty, passes=True, **more):
    """A day at sea, which here brings the roll. Returns the duty's line."""
    ship.do("duty", sailor="Ann", duty=duty, **more)
    edit(ship, {f"rules.duties.rolls.{duty}.skill": "luck", "crew.ann.luck": 999 * passes})
    events = ship.do("wait", hours=24, auto=True)["events"]
    (line,) = (each for each in events if each["kind"].startswith("duty."))
    assert line["rolls"][0]["passed"] == passes
    return line["text"]


def state(ship, read):
    with ship.file.reading() as world:
        return read(world)


def chance(ship, skill):
    (question,) = ship.do("call_roll", sailor="Ann", skill=skill)["questions"]
    ship.undo()
    return question["target"]


def test_a_week_at_sea_rolls_each_players_duty_once_and_asks_nobody(tmp_path):
    with launch(tmp_path, sample=True) as campaign:
        campaign.do("place_ship", hex="0505")
        edit(campaign, {"settings.encounter_rolls": "hex"})
        bill = [(each["name"], each["duty"]) for each in at(campaign, "duties.bill")]
        assert [duty for _, duty in bill] == ["drill", "lookout", "navigate", "yarn"]
        report = campaign.do("wait", hours=7 * 24)
        told = [each for each in report["events"] if each["kind"].startswith("duty.")]
        assert [(each["rolls"][0]["who"], each["kind"].split(".")[1]) for each in told] == bill
        assert report["questions"] == []
        assert at(campaign, "clock.day") == 8
        assert at(campaign, "duties.days_to_go") == 7


def test_under_written_there_are_none(tmp_path):
    with launch(tmp_path, sample=True, rules="written") as campaign:
        campaign.do("place_ship", hex="0505")
        events = campaign.do("wait", hours=8 * 24, auto=True)["events"]
        assert not [each for each in events if each["kind"].startswith("duty.")]
        assert at(campaign, "duties") is None
        with pytest.raises(Illegal, match="switched off"):
            campaign.do("duty", sailor="Mara", duty="fish")


def test_in_port_the_roll_waits(ship):
    ship.do("paint", hex="0505", terrain="port")
    events = ship.do("wait", hours=24, auto=True)["events"]
    assert not [each for each in events if each["kind"].startswith("duty.")]
    assert at(ship, "duties.days_to_go") == 0


@pytest.mark.parametrize("passes", [True, False])
def test_navigating_finds_a_lost_ship(ship, passes):
    edit(ship, {"ship.believed": "0507"})
    turn(ship, "navigate", passes)
    assert at(ship, "ship.believed") == ("0505" if passes else "0507")


@pytest.mark.parametrize(
    ("duty", "skill", "label"),
    [
        ("navigate", "navigation", "a fresh reckoning"),
        ("lookout", "seamanship", "a sharp lookout"),
        ("drill", "mechanical repair", "drill"),
        ("tend", "first aid", "a ready sick bay"),
        ("yarn", "sanity", "a good yarn"),
    ],
)
def test_a_bonus_die_lasts_until_the_next_roll(ship, duty, skill, label):
    turn(ship, duty)
    assert label in chance(ship, skill)
    assert label not in chance(ship, "swim")
    assert at(ship, "duties.in_force") == [skill.capitalize()]
    turn(ship, duty, passes=False)
    assert label not in chance(ship, skill)


def test_a_lookout_charts_the_sea_round_where_they_believe_her_to_be(ship):
    edit(ship, {"ship.believed": "1010"})
    before = state(ship, lambda world: set(world.reveals.hexes))
    assert "adds 19 hexes" in turn(ship, "lookout")
    assert {"1008", "1012"} < state(ship, lambda world: set(world.reveals.hexes)) - before
    assert "adds" not in turn(ship, "lookout")


def test_fishing_feeds_them(ship):
    turn(ship, "fish", passes=False)
    left = at(ship, "stores.food_pounds")
    assert "30 lb of fish" in turn(ship, "fish")
    assert at(ship, "stores.food_pounds") == pytest.approx(left - (100 - left) + 30, abs=0.1)
    assert state(ship, lambda world: world.stores.fresh_pounds) >= 9


def test_drill_seasons_the_greenest(ship):
    ship.do("add_sailor", name="Cy")
    edit(ship, {"crew.cy.grade": "green", "rules.duties.drilled_hands": 1})
    assert turn(ship, "drill").endswith("The better for it: Cy.")
    assert state(ship, lambda world: [each.seasoning for each in world.living()]) == [0, 0, 1]


def test_tending_heals_more_than_rest_does(ship):
    edit(ship, {"crew.bo.hp": 2})
    assert "Mending: Bo." in turn(ship, "tend")
    assert at(ship, "crew.bo.hp") == 2 + 1 + 3


def test_a_yarn_raises_morale(ship):
    turn(ship, "yarn")
    assert state(ship, lambda world: world.morale.causes["yarn"]) > 2


def test_two_lessons_raise_a_skill_up_to_what_study_can_teach(ship):
    edit(ship, {"crew.ann.skills.carpentry": 62})
    assert "1 of 2" in turn(ship, "study", skill="carpentry")
    told = [turn(ship, "study") for _ in range(4)]
    assert "rises by 5" in told[0]
    assert "rises by 3" in told[2]
    assert "all the Carpentry" in told[3]
    assert state(ship, lambda world: world.crew["ann"].skills["carpentry"]) == 70


def test_study_raises_a_d20_bonus_by_one(ship):
    edit(ship, {"crew.ann.system": "d20", "crew.ann.bonuses.navigation": 2})
    edit(ship, {"rules.duties.lessons": 1, "crew.ann.bonuses.int": 30})
    ship.do("duty", sailor="Ann", duty="study")
    ship.do("wait", hours=24, auto=True)
    assert state(ship, lambda world: world.crew["ann"].bonuses["navigation"]) == 3


def test_study_raises_the_line_that_a_d20_sheet_rolls(ship):
    edit(ship, {"crew.ann.system": "d20", "crew.ann.bonuses.athletics": 2})
    edit(ship, {"rules.duties.lessons": 1, "crew.ann.bonuses.int": 30})
    ship.do("duty", sailor="Ann", duty="study", skill="swim")
    ship.do("wait", hours=24, auto=True)
    assert state(ship, lambda world: world.crew["ann"].bonuses) == {"athletics": 3, "int": 30}


def test_a_player_chooses_only_their_own_and_sees_only_their_own_odds(tmp_path):
    with launch(tmp_path, sample=True) as campaign:
        nell = campaign.seat("Nell")
        campaign.do("duty", sailor="Nell", duty="fish", seat=nell)
        with pytest.raises(Forbidden):
            campaign.do("duty", sailor="Mara", duty="fish", seat=nell)
        with pytest.raises(Invalid, match="Only one who studies"):
            campaign.do("duty", sailor="Nell", duty="fish", skill="swim")
        *others, hers = at(campaign, "duties.bill", nell)
        assert (hers["duty"], hers["options"][2]["percent"]) == ("fish", "65%")
        assert not any(each["options"] for each in others)
        assert not any(each["options"] for each in campaign.view(SHARED_SCREEN)["duties"]["bill"])
        path = campaign.path
    with Campaign.open(path) as campaign:
        assert at(campaign, "duties.bill.3.label") == "Fish"
        campaign.do("duty", sailor="Nell")
        assert at(campaign, "duties.bill.3.label") == "Yarn"
