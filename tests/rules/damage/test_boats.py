import pytest

from eightbells import Refused
from tests.rules.damage.crewing import seamen
from tests.rules.table import fails, passes


def waist(game, part):
    return next(boat for boat in game["ship.boats"] if boat["name"] == "waist")[part]


def lower(game, damage):
    for hand in seamen(game, 2):
        game[f"crew.{hand}.boat"] = "waist"
    game.do("lower_boat", boat="waist")
    game.do("damage_boat", boat="waist", amount=damage)


def test_both_edges_of_every_band(game):
    bands = {"light": (1, 5), "moderate": (6, 10), "heavy": (11, 15), "stove": (16, 19)}
    for rating, edges in (bands | {"sunk": (20,)}).items():
        for edge in edges:
            game.do("damage_boat", boat="waist", amount=edge - waist(game, "damage"))
            assert (waist(game, "rating"), waist(game, "seaworthy")) == (rating, edge <= 15)


def test_small_arms_do_one_point(game):
    game.do("damage_boat", boat="waist", amount=12, small_arms=True)
    assert waist(game, "damage") == 1


@pytest.mark.parametrize(("damage", "chance"), [(5, "1/2"), (6, "1/4"), (11, "1/8")])
def test_her_damage_and_not_the_ships_hinders_pilot(game, damage, chance):
    lower(game, damage)
    game["crew.hand0.skills.pilot"], game["ship.rating"] = 50, "heavy"
    report = game.campaign.do("call_roll", sailor="hand0", skill="pilot")
    assert report["questions"][0]["chance"] == chance


def test_each_hand_mends_a_point_a_quarter_hour(game):
    lower(game, 9)
    game.do("repair_boat", {"mend the boat": [passes, fails]}, boat="waist", quarters=3)
    assert (waist(game, "damage"), waist(game, "rating"), game.hours) == (4, "light", 0.75)


def test_a_stove_boat_stays_at_10_until_she_is_aboard(game):
    lower(game, 17)
    game.do("repair_boat", boat="waist")
    assert (waist(game, "damage"), waist(game, "rating"), game.hours) == (10, "moderate", 1)
    game.do("lower_boat", boat="waist", lowered=False)
    game.do("repair_boat", boat="waist")
    assert (waist(game, "damage"), waist(game, "patched"), waist(game, "broken")) == (0, False, [])


def test_the_leak_comes_after_repairs_and_stops_at_15(game):
    game["settings.stove_boats_leak"] = True
    lower(game, 18)
    played = game.do("repair_boat", {"leak": 1}, boat="waist", quarters=2)
    assert played.names == ["mend the boat"] * 2 + ["leak"] + ["mend the boat"] * 2
    assert waist(game, "damage") == 15


def test_the_crew_of_a_boat_that_the_leak_sinks_can_be_picked_up(game):
    game["settings.stove_boats_leak"] = True
    lower(game, 19)
    game.do("repair_boat", {"leak": 6}, boat="waist")
    assert (waist(game, "rating"), game.hours) == ("sunk", 0.25)
    with pytest.raises(Refused, match="has sunk"):
        game.do("lower_boat", boat="waist")
    game.do("lower_boat", boat="waist", lowered=False)
    game.do("damage", amount=3)
    assert len(game.do("repair", watches=1).asked("general repair")) == 3


def test_an_empty_boat_cannot_mend_herself(game):
    game.do("lower_boat", boat="waist")
    game.do("damage_boat", boat="waist", amount=3)
    with pytest.raises(Refused, match="Hoist her in"):
        game.do("repair_boat", boat="waist")


def test_a_stove_boat_fills_through_a_wait_until_she_is_hoisted_in(game):
    game["settings.stove_boats_leak"] = True
    lower(game, 16)
    assert game.do("wait", {"leak": 1}, hours=0.6).names == ["leak"] * 2
    assert (waist(game, "damage"), game.hours) == (18, pytest.approx(0.6))
    game.do("lower_boat", boat="waist", lowered=False)
    assert game.do("wait", hours=1).names == []


def test_a_stove_boat_fills_while_another_is_mended(game):
    game["settings.stove_boats_leak"] = True
    lower(game, 16)
    game.do("damage_boat", boat="larboard", amount=5)
    game.do("repair_boat", {"leak": 2}, boat="larboard", quarters=1)
    assert waist(game, "damage") == 18


def test_a_boat_stove_by_an_edit_keeps_her_floor(game):
    lower(game, 1)
    game["ship.boats.1.damage"] = 17
    game.do("repair_boat", boat="waist")
    assert waist(game, "damage") == 10


def test_one_broken_part_is_struck_off_one_boat(game):
    for boat, amount in ("waist", 3), ("waist", 4), ("larboard", 3):
        game.do("damage_boat", boat=boat, amount=amount)
    light, moderate = waist(game, "broken")
    with pytest.raises(Refused, match="not broken on the larboard boat"):
        game.do("mend_boat_part", boat="larboard", part=moderate["name"])
    game.do("mend_boat_part", boat="waist", part=light["name"])
    assert (waist(game, "broken"), waist(game, "damage")) == ([moderate], 7)
    assert game["ship.boats.0.broken"] == [light]
