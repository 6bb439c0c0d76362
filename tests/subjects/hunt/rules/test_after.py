"""From the flurry to oil in the hold, and the hunt's place in the campaign."""

import pytest

from tests.subjects.hunt.rules.whaling import WHALE, text

HOUR = 3600


def kill(hunt, until="try out", **rolls):
    hunt["whale.hp"] = 1
    return hunt.play({"lance": "regular"} | rolls, until=until)


def test_a_tow_makes_three_quarters_of_a_knot_from_where_the_runs_ended(alongside):
    alongside.do("wind", force="none")
    began = alongside.now
    assert alongside["whale.miles"] == pytest.approx(1 + 21 / 60 * 6)
    assert "tow.alone" in kill(alongside).kinds
    assert (alongside.now - began) / HOUR == pytest.approx(3.1 / 1.15078 / 0.75, abs=0.03)


def test_a_ship_that_can_sail_closes_on_the_tow(alongside):
    alongside.do("wind", force="moderate", direction="N")
    began = alongside.now
    assert "tow.met" in kill(alongside).kinds
    assert alongside.now - began < 2 * HOUR


def test_a_short_tow_is_not_told_as_no_distance(alongside):
    alongside["whale.miles"] = 0.03
    tows = [each for each in kill(alongside).events if each["kind"].startswith("tow.")]
    assert [each["facts"]["miles"] for each in tows] == [0.1]


def test_boats_out_after_dark_lie_by_the_carcass_until_dawn(alongside):
    alongside.do("wind", force="none")
    alongside["whale.miles"] = 10
    assert "tow.night" in kill(alongside).kinds
    dawn = 24 + alongside["pack.seacrawl.daylight"][0]
    assert dawn < alongside.now / HOUR < dawn + 1


def test_a_waifed_whale_waits_while_the_boat_takes_another(alongside):
    alongside.do("add_whale", name="the cow", con=220, siz=400)
    kill(alongside, "keep quiet", claim="waif", **{"which whale": "the cow"})
    assert (alongside["whale.waifed"], alongside["boat.irons"]) == (True, 3)
    alongside["hunt.whales.1.hp"] = 1
    alongside.play(until="try out")
    assert alongside["stores.blubber"] == 67 + 40


def test_trying_out_takes_an_hour_a_barrel_hove_to_and_the_crew_eat_meanwhile(alongside):
    alongside["whale.barrels"] = 30
    kill(alongside)
    began, where, water = alongside.now, alongside["ship.hex"], alongside["stores.water_pints"]
    alongside.play({"try out": "now"}, until="the end")
    assert (alongside["stores.barrels"], alongside["stores.blubber"]) == (30, 0)
    assert (alongside.now - began, alongside["ship.hex"]) == (30 * HOUR, where)
    assert alongside["stores.water_pints"] < water


def test_blubber_keeps_for_later_and_boats_restock_aboard(alongside):
    alongside["whale.barrels"] = 2
    kill(alongside, "the end")
    assert (alongside["stores.barrels"], alongside["ship.boats.0.lowered"]) == (0, False)
    alongside.do("try_out")
    alongside.play(until="the end")
    alongside.lower()
    assert (alongside["stores.barrels"], alongside["boat.irons"]) == (2, 5)


def test_a_dead_mans_seat_stays_empty_until_it_is_filled(alongside):
    alongside.do("wound", {"death": "dies"}, sailor="ward", amount=20)
    assert "They did not come back: Ward." in text(kill(alongside, "the end"))
    alongside.do("add_sailor", name="Newcome")
    assert alongside["crew.newcome.seat"] is None
    alongside.do("fill_seats")
    assert (alongside["crew.newcome.boat"], alongside["crew.newcome.seat"]) == ("larboard", "after")


def test_the_recall_cuts_every_line_and_ends_the_hunt(running):
    recalled = running.do("recall")
    assert "hunt.clean" in recalled.kinds + running.play(until="the end").kinds
    assert (running["hunt.open"], running["whale.phase"]) == (False, "escaped")


def test_playing_out_the_other_boats_leaves_the_players_and_the_clock_where_they_were(aboard):
    aboard["settings.boats_keep_company"] = False
    aboard.lower("larboard", "waist", whales=(WHALE, "the cow"))
    aboard.play(until="keep quiet")
    began = aboard.now
    aboard["settings.gm_rolls"] = "auto"
    aboard.do("send_boat", boat="waist")
    aboard.do("send_boat", boat="waist", whale="the cow")
    aboard.do("play_out")
    aboard.play(until="dart")
    assert aboard["hunt.whales.1.phase"] in ("dead", "escaped")
    assert aboard.now - began == 6


def test_without_effects_an_encounter_with_a_scene_is_only_colour_during_a_hunt(running):
    rows = running["region"].encounters.rows
    whales = next(id for id, row in rows.items() if row.scene == "hunt")
    running["settings.encounter_rolls"], running["settings.effects"] = "watch", False
    running["whale.hp"], running["whale.max_hp"] = 1000, 1000
    played = running.play({"encounter": "yes", "encounter table": whales}, until="dragging")
    assert "encounter" in played.kinds
    assert running.seen("notices") == []


@pytest.mark.parametrize(("company", "quarry"), [(True, WHALE), (False, "the cow")])
def test_an_unplayed_boat_keeps_company_only_by_the_house_rule(aboard, company, quarry):
    aboard["settings.boats_keep_company"] = company
    aboard.lower("larboard", "waist", whales=(WHALE, "the cow"))
    pulls = aboard.play(until="beat approach").events
    assert [aboard["boat.whale"], aboard["waist.whale"]] == [WHALE, quarry]
    assert [each["house"] for each in pulls if each["kind"] == "boat.pulls"] == [False, company]
