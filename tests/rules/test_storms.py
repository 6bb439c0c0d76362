import pytest

from eightbells.world.hexes import DIRECTIONS
from tests.rules.table import LEAVE_OPEN

TWELVE = (6, 6)
SINKING = {"capsize": 20, "sinking": 40}


def storm_ahead(game):
    game.blow("light", "SE")
    game.do("storm", bearing="N")


def test_a_twelve_puts_a_storm_next_door_and_the_wind_is_rolled_again(game):
    played = game.do("wind", {"wind": [TWELVE, TWELVE, (3, 3)], "storm bearing": [2, 4]})
    assert game["wind.storms_sighted"] == ["NE", "S"]
    assert game["wind.force"] == "moderate"
    assert "weather" not in played.names


def test_there_are_six_storms_at_most(game):
    played = game.do("wind", {"wind": [TWELVE] * 6, "storm bearing": [1, 2, 3, 4, 5, 6]})
    assert ["storm" in odds for odds in played.asked("wind", "odds")] == [True] * 6 + [False]


def test_a_storm_and_its_notice_last_until_the_next_daily_roll(game):
    storm_ahead(game)
    game.do("wait", hours=23)
    assert game["wind.storms_sighted"] == ["N"]
    game.do("storm", bearing="S")
    game.do("wait", hours=1)
    assert game["wind.storms_sighted"] == []
    game.do("wait", {"wind": [TWELVE], "storm bearing": 1}, hours=48)
    assert game.notices == []


def test_a_storm_ahead_stops_the_ship_once(game):
    game.do("sail", {"wind": [TWELVE], "storm bearing": "N"}, heading="N", days=0.5)
    assert (game.notices, game.hours) == (["storm"], 0)
    assert "storm.ridden" in game.do("carry_on", {"thrown": "N"}).kinds


def test_a_storm_strikes_on_entry_throws_her_a_hex_and_ends_the_days_sailing(game):
    storm_ahead(game)
    played = game.do("sail", {"capsize": 21, "thrown": 3}, heading="N", days=1)
    assert (played.asked("capsize"), played.asked("getting lost")) == (["1/5"], ["5/6"])
    game.do("carry_on")
    assert (game["ship.hex"], game.hours) == ("2115", 24)


def test_loose_cargo_goes_only_in_a_capsize(game):
    game.do("cargo", name="Hens", lashed=False)
    game.do("cargo", name="Staves")
    game.do("storm", {"capsize": 21, "thrown": 1})
    assert len(game["stores.cargo"]) == 2
    game.do("storm", {"capsize": 20, "sinking": 41, "thrown": 1})
    assert [item["name"] for item in game["stores.cargo"]] == ["Staves"]
    assert not game["ship.sunk"]


def test_she_does_not_sink_until_the_gm_confirms_it(game):
    game.do("storm", SINKING | {"foundering": LEAVE_OPEN})
    assert not game["ship.sunk"]
    game.campaign.answer(pick="sinks")
    assert game["ship.sunk"]
    assert "sail" not in [action["name"] for action in game.campaign.actions()]


def test_the_gm_may_spare_her(game):
    game.do("storm", SINKING | {"foundering": "spared", "thrown": 4})
    assert (game["ship.sunk"], game["ship.hex"]) == (False, "2016")


def test_unattended_play_confirms_a_sinking(game):
    game.campaign.do("storm", dice=["yes", "yes"], auto=True)
    assert game["ship.sunk"]


def test_the_log_ends_with_the_ship(game):
    storm_ahead(game)
    played = game.do("sail", SINKING | {"foundering": "sinks"}, heading="N")
    assert played.kinds[-1] == "ship.sinks"


def test_a_storm_cannot_throw_her_onto_land(game):
    game.do("paint", hex="2014", terrain="land")
    game.do("storm", {"thrown": "N"})
    assert game["ship.hex"] == "2015"


def test_a_drifting_storm_moves_downwind_and_strikes_if_it_reaches_her(game):
    game.blow("light", "NW")
    game.do("storm", bearing="NE")
    played = game.sail_a_hex({"thrown": "N"})
    assert played.told("storm.overtakes")[0]["house"]


def test_as_written_a_storm_stays_where_it_is(game):
    game.do("preset", rules="written")
    game.blow("light", "NW")
    game.do("storm", bearing="NE")
    game.sail_a_hex()
    assert game["wind.storms_sighted"] == ["SE"]


def test_a_storm_does_not_drift_in_a_calm(game):
    game["ship.oars"] = 3
    game.blow("none", "NW")
    game.do("storm", bearing="NE")
    game.sail_a_hex(oars=True)
    assert game["wind.storms_sighted"] == ["SE"]


def test_a_plotted_route_goes_round_a_storm(game):
    storm_ahead(game)
    played = game.do("sail", to="2013")
    assert (game["ship.hex"], played.asked("capsize")) == ("2013", [])


def test_a_storm_met_as_the_day_turns_does_not_cost_the_new_day(game):
    game["ship.speed"] = 1
    storm_ahead(game)
    game.do("sail", {"thrown": "N"}, heading="N", days=1.5)
    game.do("carry_on")
    assert game["ship.progress"] > 0


@pytest.mark.parametrize("wind", DIRECTIONS)
@pytest.mark.parametrize("bearing", ["N", "NE", "NW"])
def test_going_round_allows_for_the_drift(game, bearing, wind):
    game.blow("light", wind)
    game.do("storm", bearing=bearing)
    played = game.do("sail", to="2012")
    assert (game["ship.hex"], played.asked("capsize")) == ("2012", [])


def test_with_no_way_round_she_waits_unless_ordered_through(game):
    storm_ahead(game)
    played = game.do("sail", to="2014", days=0.5)
    assert (played.kinds.count("storm.waited_out"), game["ship.progress"]) == (1, 0)
    held = game.do("sail", {"thrown": "N"}, through_storms=True)
    assert "storm.ridden" in held.kinds


def test_having_waited_out_a_storm_she_sails_on(game):
    storm_ahead(game)
    played = game.do("sail", to="2014")
    assert (game["ship.hex"], game.hours, played.asked("capsize")) == ("2014", 32, [])
