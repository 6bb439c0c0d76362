import pytest

from eightbells.errors import Illegal
from tests.playing import launch
from tests.rules.table import Game

HOUR, DAY = 3600, 86400
WATER = {
    -20: [4, 6, 8],
    49: [4, 6, 8],
    50: [6, 8, 10],
    79: [6, 8, 10],
    80: [8, 10, 12],
    99: [8, 10, 12],
    100: [10, 12, 14],
}
FOOD = {
    29: [2, 2.5, 3],
    30: [1.5, 2, 2.5],
    49: [1.5, 2, 2.5],
    50: [1, 1.5, 2],
    110: [1, 1.5, 2],
}


def used(game):
    stores = game["stores"]
    return pytest.approx((1000 - stores["water_pints"], 1000 - stores["food_pounds"]), abs=1e-3)


@pytest.mark.parametrize(("store", "table"), [("water", WATER), ("food", FOOD)])
def test_the_table_of_needs_at_both_edges_of_each_band(game, store, table):
    needs = {degrees: [] for degrees in table}
    for activity in "low", "medium", "high":
        game["crew.ann.activity"] = activity
        for degrees in table:
            game["weather.temperature"] = degrees
            needs[degrees].append(game[f"stores.{store}_need"])
    assert needs == table


def test_passengers_are_at_low_activity_and_the_small_need_half(game):
    game.sign_on("Bo", "passenger")
    game.sign_on("Kid", small=True)
    game.do("wait", hours=24)
    assert used(game) == (8 + 6 + 4, 1.5 + 1 + 0.75)


def test_rowing_is_high_activity_for_the_watch_on_deck(game):
    game.sign_on("Bo", watch=1)
    game.sign_on("Cy", watch=2)
    game.do("sail", heading="N", oars=True, days=1)
    assert used(game) == (8 + 8 + 10, 1.5 + 1.5 + 2)


def test_temperature_belongs_to_the_sea(game):
    game.do("paint", hex="2014", region="ice_sea")
    game.do("sail", to="2014")
    assert game["weather.temperature"] < 50
    assert game["stores.water_need"] == 6


def test_one_long_wait_equals_many_short_ones(new_game):
    def after(waits):
        game = new_game()
        game.do("rations", water=50, food=70)
        game.do("wound", sailor="ann", amount=4)
        for hours in waits:
            game.do("wait", hours=hours)
        return [game[part] for part in ("clock", "stores", "crew")]

    assert after([50]) == after([0.25, 3.75, 1, 7, 13.5, 0.5, 11, 13])


def test_a_day_of_rest_for_thirty_sailors_passes_one_day(tmp_path):
    with launch(tmp_path, crew=30) as campaign:
        game = Game(campaign)
        game["settings.gm_rolls"] = "click"
        for number in range(30):
            game[f"crew.{number}.hp"] = 3
        days_left = game["stores.water_days"]
        game.do("wait", hours=24)
        assert (game.hours, game["stores.water_days"]) == (24, days_left - 1)
        assert {sailor["hp"] for sailor in game["crew"]} == {4}


def test_two_days_on_half_rations_are_one_without_and_a_full_day_takes_off_half(game):
    game.do("rations", food=50)
    game.do("wait", hours=48)
    assert (game["crew.ann.hunger"], game["crew.ann.thirst"]) == (DAY, 0)
    assert used(game) == (16, 1.5)
    game.do("rations", food=100)
    game.do("wait", hours=24)
    assert game["crew.ann.hunger"] == DAY / 2


def test_the_gm_is_warned_as_the_water_runs_low_and_out(game):
    game["stores.water_pints"] = 28
    game.do("wait", hours=200, alert=True)
    assert (game.notices, game["stores.water_days"]) == (["low water"], 3)
    game.do("wait", hours=72)
    assert game.notices == ["no water"]
    game.do("restock", water=100)
    assert game.notices == []


def difficulties(played, want):
    return [int(target.split("DC ")[1]) for target in played.asked(want, "target")]


def test_thirst_calls_for_hourly_checks_after_a_day_plus_constitution_hours(game):
    game["crew.ann.scores.con"] = 12
    game["stores.water_pints"] = 0
    assert "thirst" not in game.do("wait", hours=36).names
    assert difficulties(game.do("wait", hours=4), "thirst") == [10, 11, 12, 13]


def test_thirst_counts_hours_of_want_and_not_of_the_clock(game):
    game["crew.ann.scores.con"] = 12
    game["crew.ann.thirst"] = 36 * HOUR
    game.do("rations", water=75)
    assert difficulties(game.do("wait", hours=8), "thirst") == [10, 11]


def test_hunger_calls_for_daily_checks_after_three_days(game):
    game["stores.food_pounds"] = 0
    assert "hunger" not in game.do("wait", hours=92).names
    assert difficulties(game.do("wait", hours=28), "hunger") == [10, 11]


def test_a_failed_check_is_nonlethal_damage_and_fatigue_which_last_until_fed(game):
    game["crew.ann.hunger"] = 4 * DAY - HOUR
    game.do("rations", food=0)
    played = game.do("wait", {"hunger": 9, "harm": 5}, hours=20)
    ann = game["crew.ann"]
    assert played.asked("harm", "dice") == ["1d6"]
    assert (ann["nonlethal"], ann["fatigued"], ann["hp"]) == (5, True, ann["max_hp"])
    game.do("rations", food=100)
    game.do("wait", hours=8)
    assert (game["crew.ann.nonlethal"], game["crew.ann.fatigued"]) == (0, False)


def test_once_nonlethal_damage_equals_hit_points_more_is_lethal_and_kills_at_none(game):
    game["crew.ann.max_hp"] = 10
    game["crew.ann.thirst"] = 40 * HOUR
    game.do("rations", water=0)
    game.do("wait", {"thirst": 1, "harm": [6, 6, 1, 1]})
    assert (game["crew.ann.nonlethal"], game["crew.ann.hp"]) == (10, 6)
    game.do("wait", {"thirst": 1, "harm": 6, "death": "dies"})
    assert (game["crew.ann.dead"], game["stores.water_need"]) == (True, 0)


def test_a_whole_day_of_hunger_takes_two_off_a_save_against_cold(game):
    game["crew.ann.hunger"] = DAY - 1
    assert game.do("cold", dc=11).asked("cold") == ["1/2"]
    game["crew.ann.hunger"] = DAY
    assert game.do("cold", dc=11).asked("cold") == ["2/5"]


@pytest.mark.parametrize(("total", "fed"), [(9, 0), (10, 1), (11, 1), (12, 2), (20, 6)])
def test_foraging_at_sea_feeds_one_at_ten_and_another_for_each_two_over(game, total, fed):
    game["crew.ann.bonuses.survival"] = 0
    game.do("forage", {"forage": total}, sailor="ann")
    assert used(game) == (0, -1.5 * fed)


def test_foraging_by_a_shore_finds_water_too_and_is_done_once_a_day(game):
    game["crew.ann.bonuses.survival"] = 2
    game.do("paint", hex="2015", terrain="island")
    game.do("forage", {"forage": 10}, sailor="ann")
    assert used(game) == (-16, -3)
    with pytest.raises(Illegal, match="already foraged"):
        game.do("forage", sailor="ann")


def test_restocking_adds_what_is_given_or_fills_her_up(sample):
    sample["stores.water_pints"] = 100
    sample.do("restock", water=50)
    assert sample["stores.water_pints"] == 150
    sample.do("restock")
    assert (sample["stores.water_pints"], sample["stores.food_pounds"]) == (7200, 2700)


def test_the_story_tells_when_want_first_weakens_a_hand_and_not_each_hour_after(game):
    game["crew.ann.player"] = False
    game["crew.ann.bonuses.con"] = -30
    game["crew.ann.thirst"] = 40 * HOUR
    game.do("rations", water=0)
    played = game.do("wait", {"harm": 1})
    assert [each["quiet"] for each in played.told("want.weakens")] == [False, True, True, True]


def test_want_is_set_outright_and_the_checks_go_on_from_there(game):
    game.do("rations", water=0)
    limit = game["crew.0.bears.thirst"]
    assert game.do("want", water=limit / HOUR + 2).names == []
    assert (game["crew.0.thirst"], game["crew.0.hunger"]) == (limit + 2 * HOUR, 0)
    assert game.do("wait", hours=4).asked("thirst", "target")[0].endswith("DC 12")


def test_all_hands_forage_at_once_but_nobody_twice_in_a_day(game):
    for name in "Ann", "Bo", "Cy", "Di":
        if name != "Ann":
            game.sign_on(name)
        game[f"crew.{name.lower()}.bonuses.survival"] = 0
    game.do("forage", {"forage": 1}, sailor="Ann")
    played = game.do("forage_all", {"forage": [9, 10, 14]})
    assert played.asked("forage", "actor") == ["bo", "cy", "di"]
    assert used(game) == (0, -(1 + 3) * 1.5)
    with pytest.raises(Illegal, match="All have foraged"):
        game.do("forage_all")


def test_a_wait_stops_at_the_first_harm_from_thirst_and_again_at_the_first_collapse(game):
    game.do("rations", water=0)
    game.do("want", water=game["crew.0.bears.thirst"] / HOUR - 3)
    game.do("wait", {"thirst": "fail", "harm": 1}, hours=48, alert=True)
    assert (game.notices, game.hours) == (["thirst"], 4)
    game.do("carry_on", {"thirst": "fail", "harm": 3})
    assert (game.notices, game.hours) == (["collapse"], 8)
    assert "Issue full rations" in [step["label"] for step in game["next"]]
