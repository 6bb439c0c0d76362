import pytest

from tests.playing import at

SIGHT, RECKONING = "celestial navigation", "ship navigation"


def chances(game, rolls=None):
    """Of each sight, and of each reckoning."""
    played = game.do("navigate", rolls)
    return played.asked(SIGHT), played.asked(RECKONING)


def test_a_good_sight_adds_one_to_the_reckoning(game):
    assert chances(game, {SIGHT: 3}) == (["1/2"], ["2/3"])
    assert chances(game, {SIGHT: 4}) == (["1/2"], ["1/2"])


def test_weather_comes_off_both_rolls(game):
    def under(sky):
        game.do("weather", pick=sky)
        return chances(game, {SIGHT: "fail"})

    assert under("cloudy") == (["1/3"], ["1/2"])
    assert under("fog") == (["1/3"], ["1/3"])
    assert under("rain") == (["1/6"], ["1/3"])


def test_at_six_only_a_double_six_fails(game):
    game["crew.ann.sixths.navigation"] = 6
    assert "celestial.fail" in game.do("navigate", {SIGHT: (6, 6)}).kinds
    assert "celestial.pass" in game.do("navigate", {SIGHT: (6, 5)}).kinds


def test_at_nothing_only_a_double_one_passes(game):
    game["crew.ann.sixths.navigation"] = 2
    game.do("weather", pick="rain")
    assert "celestial.pass" in game.do("navigate", {SIGHT: (1, 1)}).kinds
    assert "celestial.fail" in game.do("navigate", {SIGHT: (1, 2)}).kinds


@pytest.mark.parametrize("officer", ["captain", "quartermaster"])
def test_the_captain_or_quartermaster_takes_sights_and_the_master_reckons(game, officer):
    game["crew.ann.role"] = officer
    game.sign_on("Bo", "sailing master")
    assert [each["who"] for each in game.do("navigate").questions] == ["Ann", "Bo"]


def test_the_astrolabe_adds_one_and_the_sextant_two_but_not_together(game):
    for aboard, chance in (
        (["astrolabe"], "2/3"),
        (["sextant"], "5/6"),
        (["astrolabe", "sextant"], "5/6"),
    ):
        game.ship(*aboard)
        assert chances(game, {SIGHT: "fail"}) == ([chance], ["1/2"])


def test_the_sunstone_gives_a_reroll_only_by_day_under_a_clear_sky(game):
    game.ship("sunstone")
    assert len(chances(game, {SIGHT: "fail"})[0]) == 2
    game.do("weather", pick="cloudy")
    assert len(chances(game, {SIGHT: "fail"})[0]) == 1
    game.do("weather", pick="clear")
    game.do("wait", hours=18)
    assert len(chances(game, {SIGHT: "fail"})[0]) == 1


def test_the_almanac_gives_a_reroll_by_night_too_unless_it_is_outdated(game):
    game.do("wait", hours=18)
    game.ship("almanac")
    assert chances(game, {SIGHT: ["fail", "pass"]}) == (["1/2", "1/2"], ["2/3"])
    game.ship("outdated_almanac")
    assert chances(game, {SIGHT: "fail"}) == (["1/2"], ["1/2"])


def test_there_is_one_reroll_a_check_and_only_on_a_failure(game):
    game.ship("sunstone", "almanac")
    assert len(chances(game, {SIGHT: "fail"})[0]) == 2
    assert len(chances(game, {SIGHT: "pass"})[0]) == 1


def test_the_compass_cancels_weather_and_rerolls_for_the_reckoning_only(game):
    game.ship("compass")
    game.do("weather", pick="rain")
    assert chances(game, {SIGHT: "fail", RECKONING: "fail"}) == (["1/6"], ["1/2", "1/2"])


def test_the_chronometer_adds_one_on_a_day_when_it_is_tended(game):
    game.ship("chronometer")
    assert chances(game, {"chronometer": "pass"}) == (["1/2"], ["5/6"])
    assert "chronometer" not in game.do("navigate").names
    game.do("wait", hours=24)
    assert chances(game, {"chronometer": "fail"}) == (["1/2"], ["2/3"])


def test_the_getting_lost_table_uses_the_highest_row_that_applies(game):
    def risk(sight, reckoning):
        return game.do("navigate", {SIGHT: sight, RECKONING: reckoning}).asked("getting lost")

    game["crew.ann.sixths.navigation"] = 2
    assert risk("pass", "pass") == []
    assert risk("fail", "pass") == ["1/6"]
    assert risk("pass", "fail") == ["1/3"]
    assert risk("fail", "fail") == ["1/2"]
    game["crew.ann.sixths.navigation"] = 1
    assert risk("pass", "pass") == risk("fail", "fail") == ["2/3"]
    assert game.do("wind", force="squall").asked("getting lost") == ["5/6"]


def test_the_veer_table(game):
    def truly(face):
        game.do("find")
        game.do("navigate", {SIGHT: "fail", "getting lost": 1, "veer": face})
        return game["ship.true_heading"]

    assert [truly(face) for face in range(1, 7)] == ["N", "N", "NE", "SE", "NW", "SW"]


def astray(game, veer=1):
    """The day's rolls are made, and then she is lost."""
    game.do("weather", pick="clear")
    game.blow("moderate")
    game.do("navigate")
    game.do("lose", veer=veer)


def test_the_veer_is_secret_and_the_pace_does_not_betray_it(game):
    astray(game, 2)
    game.do("sail", heading="N", days=1 / 4)
    player = game.campaign.seat("Ann")
    assert (game["ship.hex"], at(game.campaign, "ship.hex", player)) == ("2116", "2014")
    assert not [line for line in game.campaign.log(player, quiet=True) if "lost" in line["kind"]]


def test_the_veer_applies_to_every_heading_and_a_change_of_course_does_not_end_it(game):
    astray(game)
    played = game.do("sail", heading="S", days=0.01)
    assert played.names == [SIGHT, RECKONING]
    assert game["ship.true_heading"] == "SW"


def test_a_change_of_course_repeats_the_rolls_at_most_once_a_hex(game):
    game.do("sail", heading="N", days=0.01)
    assert game.do("sail", heading="N", days=0.01).names == []
    turned = game.do("sail", {SIGHT: "fail"}, heading="NE", days=0.01)
    assert turned.names == [SIGHT, RECKONING, "getting lost"]
    assert SIGHT not in game.do("sail", heading="SE", days=1 / 3).names
    assert SIGHT in game.do("sail", heading="S", days=0.01).names


def test_she_is_found_when_both_of_a_later_days_rolls_pass(game):
    astray(game)
    game.sail_a_hex()
    for reckoning, lost in ("fail", True), ("pass", False):
        game.do("wait", hours=24)
        game.do("sail", {RECKONING: reckoning}, heading="N", days=0.01)
        assert game["ship.lost"] is lost
    assert game["ship.believed"] == "2115"


@pytest.mark.parametrize("terrain", ["coast", "island", "port"])
def test_she_is_found_on_making_a_landfall(game, terrain):
    game.do("paint", hex="2115", terrain=terrain)
    astray(game)
    game.sail_a_hex()
    assert (game["ship.lost"], game["ship.believed"]) == (False, "2115")


def test_she_is_found_on_being_stopped_by_land(game):
    game.do("paint", hex="2115", terrain="land")
    astray(game)
    game.do("sail", heading="N", days=0.01)
    assert (game["ship.lost"], game["ship.hex"]) == (False, "2015")


@pytest.mark.parametrize("order", ["fix", "new heading"])
def test_missing_her_landfall_she_lies_to_until_given_a_fix_or_a_new_heading(game, order):
    game.do("paint", hex="2014", terrain="island")
    astray(game)
    game.do("sail", to="2014")
    assert game.notices == ["casting about"]
    if order == "fix":
        game.do("find")
        game.do("sail", days=0.1)
    else:
        game.do("sail", heading="N", days=0.1)
    assert game["ship.progress"] > 0
