import pytest

from tests.rules.table import LEAVE_OPEN


def test_the_weather_table(game):
    def sky(face):
        game.do("weather", {"weather": face})
        weather = game["weather"]
        return weather["kind"], weather["celestial"], weather["ship"]

    assert {face: sky(face) for face in range(1, 6)} == {
        1: ("clear", 0, 0),
        2: ("clear", 0, 0),
        3: ("cloudy", -1, 0),
        4: ("fog", -1, -1),
        5: ("rain", -2, -1),
    }


def test_a_six_is_special_weather_from_the_seas_own_table(game):
    played = game.do("weather", {"weather": 6, "special weather": "cloudburst"})
    assert game["weather.name"] == "Cloudburst"
    assert played.kinds == ["weather.special"]


def test_the_wind_table(game):
    def force(total):
        game.do("wind", {"wind": (total // 2, total - total // 2)})
        return game["wind.force"]

    forces = ["none"] + ["light"] * 2 + ["moderate"] * 4 + ["strong"] * 3
    assert [force(total) for total in range(2, 12)] == forces


def test_the_direction_table_says_where_the_wind_blows_to(game):
    def direction(face):
        game.do("wind", {"wind direction": face})
        return game["wind.direction"] + game["wind.arrow"]

    assert [direction(face) for face in range(1, 7)] == ["N↑", "NE↗", "SE↘", "S↓", "SW↙", "NW↖"]


@pytest.mark.parametrize(
    ("force", "as_written", "with_reaching"),
    [
        ("none", [0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0]),
        ("light", [3, 3, 3, 3, 3, 3], [3, 3, 3, 3, 3, 3]),
        ("moderate", [4, 2, 2, 2, 2, 2], [4, 3, 2, 2, 2, 3]),
        ("strong", [5, 1, 1, 1, 1, 1], [5, 3, 1, 1, 1, 3]),
        ("squall", [5, 1, 1, 1, 1, 1], [5, 3, 1, 1, 1, 3]),
    ],
)
def test_hexes_a_day_steering_north_in_each_wind(game, force, as_written, with_reaching):
    def pace(direction):
        game.blow(force, direction)
        return game["ship.pace"]

    for reaching, paces in (False, as_written), (True, with_reaching):
        game["settings.reaching"] = reaching
        assert [pace(way) for way in ("N", "NE", "SE", "S", "SW", "NW")] == paces


@pytest.mark.parametrize(
    ("force", "roll", "becomes"),
    [
        ("light", 50, "moderate"),
        ("light", 51, "light"),
        ("moderate", 25, "strong"),
        ("moderate", 26, "moderate"),
        ("strong", 26, "strong"),
    ],
)
def test_the_wind_may_strengthen_in_a_new_hex(game, force, roll, becomes):
    game.blow(force)
    played = game.sail_a_hex({"wind strengthens": roll})
    assert game["wind.force"] == becomes
    assert played.asked("wind shifts") == ([] if force == "strong" else ["1/2"])


@pytest.mark.parametrize(
    ("face", "direction"), [(1, "SW"), (2, "SW"), (3, "NW"), (4, "NW"), (5, "S"), (6, "S")]
)
def test_the_shift_table_turns_a_wind_blowing_southwest(game, face, direction):
    game.blow("light", "SW")
    game.sail_a_hex({"wind shifts": 50, "wind shift": face})
    assert game["wind.direction"] == direction


def test_a_breeze_can_shift_and_strengthen_at_once(game):
    game.blow("moderate")
    played = game.sail_a_hex({"wind shifts": 50, "wind shift": 3, "wind strengthens": 1})
    assert (game["wind.force"], game["wind.direction"]) == ("strong", "NE")
    assert "a strong wind" in played.told("wind.freshens_and_shifts")[0]["text"]


def test_a_squall_lasts_one_hex_allows_no_navigation_and_cannot_capsize(game):
    game.blow("strong")
    onset = game.sail_a_hex({"wind strengthens": 25, "squall direction": 2})
    assert (game["wind.force"], game["wind.direction"]) == ("squall", "NE")
    assert onset.asked("getting lost") == ["5/6"]

    through = game.do("sail", heading="NE", days=1 / 5)
    assert through.names == ["getting lost", "weather", "encounter"]
    assert (game["ship.hex"], game["wind.force"]) == ("2114", "strong")


def test_the_order_of_a_days_rolls_and_of_a_new_hexs(game):
    assert game.do("sail", heading="N", days=1 / 3).names == [
        *("weather", "wind", "wind direction", "celestial navigation", "ship navigation"),
        *("weather", "wind shifts", "wind strengthens", "encounter"),
    ]


def test_the_daily_rolls_come_again_at_four_in_the_morning(game):
    game.do("sail", heading="N", days=0.1)
    game.do("wait", {"weather": LEAVE_OPEN}, hours=30)
    assert (game["clock.day"], game["clock.time"]) == (2, "04:00")


def test_picked_weather_and_wind_stand_for_the_days_rolls(game):
    game.do("weather", pick="fog")
    game.blow("light")
    assert game.do("sail", heading="N", days=0.1).names == [
        "celestial navigation",
        "ship navigation",
    ]


def test_the_days_weather_is_always_told_and_a_hexs_only_when_it_changes(game):
    played = game.do("sail", heading="N", days=1 / 3)
    assert [event["quiet"] for event in played.told("weather.clear")] == [False, True]


def test_special_weather_rolled_by_the_table_does_not_come_straight_back(game):
    game["settings.gm_rolls"] = "auto"
    texts = [game.campaign.do("weather", dice=[6])["events"][0]["text"] for _ in range(18)]
    assert all(text not in texts[max(0, at - 5) : at] for at, text in enumerate(texts))


def test_a_hex_entered_on_the_stroke_of_the_daily_rolls_has_no_weather_of_its_own(game):
    played = game.do("sail", heading="N", days=1)
    assert game["ship.hex"] == "2012"
    assert (played.names.count("weather"), played.names.count("wind shifts")) == (4, 2)
