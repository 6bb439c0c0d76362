import pytest

from eightbells import Refused
from tests.rules.damage.crewing import break_off_a_watch, craftsmen, gangs, seamen, state, wreck
from tests.rules.table import LEAVE_OPEN, fails, passes

EDGES = {
    75: [(1, 10), (11, 25), (26, 40), (41, 50), (51, 74)],
    150: [(1, 20), (21, 50), (51, 80), (81, 100), (101, 149)],
    40: [(1, 5), (6, 13), (14, 21), (22, 26), (27, 39)],
}
BANDS = ["light", "moderate", "heavy", "severe", "critical"]


@pytest.mark.parametrize("hull", EDGES)
def test_both_edges_of_every_band(game, hull):
    game["ship.hull"] = hull
    assert state(game) == (0, "sound")
    for rating, dice, edges in zip(BANDS, [0, 1, 2, 2, 2], EDGES[hull], strict=True):
        for edge in edges:
            game.do("damage", amount=edge - game["ship.damage"])
            assert (state(game), game["ship.penalty_dice"]) == ((edge, rating), dice)
            assert game["ship.can_sail"] == (rating not in ("severe", "critical"))


def test_new_damage_never_betters_her_rating(game):
    wreck(game, 5, "heavy")
    assert game.do("damage", amount=10).names == []
    assert state(game) == (15, "heavy")


def test_ordinary_weapons_do_her_no_harm(game):
    game.do("damage", amount=30, small_arms=True)
    assert state(game) == (0, "sound")


@pytest.mark.parametrize(("verdict", "after"), [("sinks", (75, True)), ("spared", (74, False))])
def test_she_sinks_at_75_if_the_gm_confirms_it(game, verdict, after):
    game.do("damage", {"foundering": verdict}, amount=75)
    assert (game["ship.damage"], game["ship.sunk"]) == after


def test_she_floats_while_the_gm_decides(game):
    game.do("damage", {"foundering": LEAVE_OPEN}, amount=200)
    assert not game["ship.sunk"]


@pytest.mark.parametrize("amount", [-5, 0, 2.5, 10**9, "much"])
@pytest.mark.parametrize("target", [{}, {"boat": "waist"}])
def test_negative_or_absurd_damage_is_refused(game, target, amount):
    before = game.campaign.view()
    with pytest.raises(Refused) as refusal:
        game.do("damage_boat" if target else "damage", amount=amount, **target)
    assert refusal.value.field == "amount"
    assert game.campaign.view() == before


def test_a_rudderless_ship_is_severe_with_no_damage(game):
    craftsmen(game)
    game.do("lose_rudder")
    game.do("repair", {"specialized repair": fails}, watches=1)
    assert state(game) == (0, "severe")
    with pytest.raises(Refused, match="no rudder"):
        game.do("sail", heading="N")
    game.do("repair", until="sail")
    assert (state(game), game["ship.rudder_lost"]) == ((0, "heavy"), False)


@pytest.mark.parametrize(("amount", "chances"), [(25, []), (26, ["1/4"]), (41, ["1/2"]), (51, [])])
def test_masts_are_rolled_once_and_for_the_final_band(game, amount, chances):
    assert game.do("damage", amount=amount).asked("mast falls") == chances
    assert bool(game["ship.fallen"]) == (amount == 51)


def test_a_mast_already_down_is_not_rolled_again(game):
    game.do("damage", {"mast falls": 25, "which mast": 2}, amount=26)
    assert game.do("damage", amount=1).names == []
    played = game.do("damage", {"mast falls": 50, "how much mast": 2}, amount=14)
    assert list(played.asked("which mast", "odds")[0]) == ["fore", "mizzen"]
    game.do("damage", amount=10)
    assert game["ship.masts"] == {"fore": "topmast", "main": "topgallant", "mizzen": "gone"}


def test_a_dragging_mast_stops_her_until_twenty_strength_rolls_pass(game):
    hands = seamen(game, 4)
    game.do("mast", mast="main")
    with pytest.raises(Refused, match="dragging"):
        game.do("sail", heading="N")
    played = game.do("cut_away", hands=hands)
    assert played.names == ["cut away"] * 20
    assert len(played.told("wreck.cutting")) == 4
    assert game["ship.can_sail"]


def test_a_failed_cut_needs_a_dodge_or_costs_1d6(game):
    (hand,) = seamen(game, 1)
    game.do("mast", mast="main")
    rolls = {"cut away": [fails, fails], "dodge the wreck": [passes, fails], "harm": 4}
    played = game.do("cut_away", rolls, hands=[hand])
    assert played.asked("harm", "dice") == ["1d6"]
    assert game[f"crew.{hand}.hp"] == game[f"crew.{hand}.max_hp"] - 4


@pytest.mark.parametrize(("climb", "climbs"), [(True, 2), (False, 0)])
def test_a_topmast_may_need_a_climb_first(game, climb, climbs):
    game.do("mast", mast="fore", fall="topmast")
    played = game.do("cut_away", {"climb to the wreck": [fails] * climb}, climb=climb)
    assert played.names == ["climb to the wreck"] * climbs + ["cut away"] * 20


@pytest.mark.parametrize(("batters", "damage"), [(False, 0), (True, 3)])
def test_wreckage_batters_her_by_the_round_if_the_gm_likes(game, batters, damage):
    game["settings.wreckage_batters"] = batters
    game.do("mast", mast="main")
    game.do("cut_away", hands=seamen(game, 5))
    assert game["ship.damage"] == damage


def test_four_hands_pump_and_do_no_repairs_until_she_is_below_severe(game):
    craftsmen(game)
    seamen(game, 6)
    wreck(game, 41, "severe")
    pumpers = gangs(game)["pumps"]
    played = game.do("repair", watches=1)
    assert (len(pumpers), "pump" in played.names) == (4, False)
    assert not set(pumpers) & set(played.asked("general repair", "actor"))
    assert (state(game), "pumps" in gangs(game)) == ((39, "heavy"), False)


def test_each_failure_and_empty_place_at_the_pumps_lets_in_water(game):
    game["settings.pump_rolls"] = True
    game.do("gang", name="pumps", hands=seamen(game, 3))
    game["crew.hand0.characteristics.con"] = 90
    wreck(game, 41, "severe")
    played = game.do("wait", {"pump": [passes, passes, fails]}, hours=4)
    assert played.asked("pump")[0] == "9/10"
    assert game["ship.damage"] == 43


def test_the_pumps_go_on_after_a_watch_of_repairs_is_broken_off(game):
    game["settings.pump_rolls"] = True
    wreck(game, 41, "severe")
    break_off_a_watch(game)
    game.do("wait", hours=8)
    assert game["ship.damage"] == 49


@pytest.mark.parametrize(("seamanship", "damage"), [(fails, 9), (passes, 4)])
def test_a_squall_deals_1d10_halved_by_seamanship(game, seamanship, damage):
    game["settings.weather_damages_ship"] = True
    game.blow("strong")
    rolls = {"wind strengthens": "yes", "squall direction": 1, "weather damage": 9}
    played = game.sail_a_hex(rolls | {"weather it": seamanship})
    assert (played.asked("weather damage", "dice"), game["ship.damage"]) == (["1d10"], damage)


@pytest.mark.parametrize(("seamanship", "damage"), [(fails, 24), (passes, 12)])
def test_a_storm_deals_3d10_halved_by_seamanship(game, seamanship, damage):
    game["settings.weather_damages_ship"] = True
    game.do("storm", {"weather damage": (7, 8, 9), "weather it": seamanship, "thrown": 1})
    assert game["ship.damage"] == damage


CAPSIZE = {"capsize": "yes", "sinking": "no", "thrown": 1}


def test_a_capsize_leaves_her_at_least_critical(game):
    game["settings.weather_damages_ship"] = True
    game.do("storm", CAPSIZE | {"weather damage": (1, 1, 1), "weather it": passes})
    assert state(game) == (51, "critical")


def test_weather_does_no_damage_under_the_written_rules(game):
    game["settings.weather_damages_ship"] = True
    game.campaign.do("preset", rules="written")
    game.blow("strong")
    game.sail_a_hex({"wind strengthens": "yes", "squall direction": 1})
    game.do("storm", CAPSIZE)
    assert state(game) == (0, "sound")


@pytest.mark.parametrize("skill", ["seamanship", "pilot", "climb"])
@pytest.mark.parametrize(
    ("system", "chances"),
    [
        ("percentile", ["1/2", "1/4", "1/8"]),
        ("d20", ["1/2", "1/4", "1/8"]),
        ("x-in-6", ["1/2", "1/3", "1/6"]),
    ],
)
def test_penalty_dice_reach_seamanship_and_pilot_in_every_system(game, skill, system, chances):
    game[f"crew.ann.skills.{skill}"] = 50
    dc = {"dc": 15} if system == "d20" else {}
    found = []
    for rating in BANDS[:3]:
        game["ship.rating"] = rating
        report = game.campaign.do("call_roll", sailor="ann", skill=skill, system=system, **dc)
        (question,) = report["questions"]
        found.append(question["chance"])
        game.campaign.drop(question["id"])
    assert found == (["1/2"] * 3 if skill == "climb" else chances)


def test_wreckage_batters_her_through_a_wait_which_stops_as_she_worsens(game):
    game["settings.wreckage_batters"] = True
    wreck(game, 11, "moderate")
    game.do("mast", mast="main")
    assert "1 damage a round" in game["ship.troubles.0.mend"]
    game.do("wait", hours=30 / 3600)
    assert state(game) == (16, "moderate")
    game.do("wait", hours=4)
    assert (state(game), game.notices) == ((26, "heavy"), ["damaged"])
    assert game.hours == pytest.approx(15 * 6 / 3600)


def test_a_ship_spared_from_her_wreckage_is_not_sunk_again_by_the_same_wait(game):
    game["settings.wreckage_batters"] = True
    wreck(game, 74, "critical")
    game.do("mast", mast="main")
    assert game.do("wait", {"foundering": "spared"}, hours=4).names == ["foundering"]


def test_wreckage_that_nobody_is_cutting_is_told_of_by_the_minute_and_as_she_worsens(game):
    game["settings.wreckage_batters"] = True
    wreck(game, 11, "moderate")
    game.do("mast", mast="main")
    blows = [event for event in game.do("wait", hours=4).events if "total" in event["facts"]]
    assert [event["facts"]["total"] for event in blows if not event["quiet"]] == [21, 26]
    assert len(blows) == 15
