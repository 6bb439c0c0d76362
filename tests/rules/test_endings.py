"""How a voyage ends, and each way to go on."""

import pytest

from eightbells import Campaign, Illegal
from eightbells.engine.live import LiveTable, RequestContext, nobody_asked
from eightbells.rules.core.foundering import end_voyage
from eightbells.world.ending import Ending
from tests.playing import asked, at, edit, kinds, launch
from tests.random_play import openings

CANDLEWICK, MERIDIAN, GROUND = "0702", "2213", "1608"


@pytest.fixture
def petrel(tmp_path):
    with launch(tmp_path, sample=True) as campaign:
        yield campaign


def change(campaign, how):
    """Alter the saved state with no rule looking on, as an earlier version would have."""
    with campaign.file.writing() as world:
        how(world)
        campaign.file.save(world)


def kill(campaign, count=30, how="dead"):
    def fell(world):
        for sailor in list(world.crew.values())[-count:]:
            setattr(sailor, how, True)

    change(campaign, fell)
    return campaign.do("heave_to")


def make_the_goal(campaign):
    campaign.do("place_ship", hex="2212")
    edit(campaign, {"stores.barrels": 300})
    return campaign.do("sail", to=MERIDIAN, auto=True)


def wreck(campaign, hex=GROUND):
    campaign.do("place_ship", hex=hex)
    return campaign.do("damage", amount=1000, cause="a whale", auto=True)


def ways(campaign):
    return [way["action"] for way in at(campaign, "epilogue.ways")]


def press_enter(campaign):
    step = at(campaign, "next.0")
    campaign.do(step["action"], step["arguments"], auto=True)
    return step["action"]


def test_a_voyage_under_way_has_no_ending_and_no_new_voyage(petrel):
    assert (at(petrel, "ending"), at(petrel, "epilogue")) == (None, None)
    for action in "new_voyage", "new_ship", "take_to_boats", "pick_up", "retake", "signal_for_help":
        with pytest.raises(Illegal):
            petrel.do(action)


def test_making_the_goal_ends_the_voyage_and_a_new_one_begins(petrel):
    kill(petrel, 2)
    assert {"arrived.goal", "ending.made"} <= set(kinds(make_the_goal(petrel)))
    told = at(petrel, "epilogue", petrel.seat("Mara"))
    assert at(petrel, "ending") == "made"
    assert told["text"] == "The Petrel has brought 300 barrels of oil to Port Meridian (hex 2213)."
    assert (len(told["living"]), len(told["dead"])) == (28, 2)

    assert [press_enter(petrel), press_enter(petrel)] == ["settle", "develop"]
    assert press_enter(petrel) == "new_voyage"
    view = petrel.view()
    assert (view["ending"], view["stores"]["barrels"], view["goal"]["barrels"]) == (None, 0, 300)
    assert view["goal"]["hex"] not in (None, MERIDIAN)
    assert view["stores"]["water_pints"] == 7200
    assert [sailor["dead"] for sailor in view["crew"]] == [False] * 30
    petrel.undo()
    assert at(petrel, "ending") == "made"


def test_a_made_voyage_outlasts_its_oil_but_not_a_new_course_or_goal(petrel):
    make_the_goal(petrel)
    edit(petrel, {"stores.barrels": 0})
    petrel.do("wait", hours=8, auto=True)
    assert (at(petrel, "ending"), at(petrel, "epilogue.barrels")) == ("made", 300)
    edit(petrel, {"goal.barrels": 400})
    assert at(petrel, "ending") is None
    petrel.undo()
    petrel.do("sail", to=GROUND, days=0.1, auto=True)
    assert at(petrel, "ending") is None


def test_she_is_not_made_short_of_oil(petrel):
    edit(petrel, {"stores.barrels": 299})
    petrel.do("place_ship", hex=MERIDIAN)
    assert at(petrel, "ending") is None


def test_the_gm_may_name_the_new_goal_but_not_an_impossible_one(petrel):
    make_the_goal(petrel)
    for goal in {"to": "2401"}, {"to": MERIDIAN, "barrels": 0}:
        with pytest.raises(Illegal):
            petrel.do("new_voyage", goal)
    assert at(petrel, "stores.barrels") == 300
    petrel.do("new_voyage", to="0402", barrels=0, text="Home.")
    assert at(petrel, "goal") == {
        "text": "Home.",
        "barrels": 0,
        "hex": "0402",
        "ground": None,
        "calls": [],
        "new": True,
    }


@pytest.mark.parametrize("options", [{}, {"sample": True, "squares": True}])
def test_a_new_voyage_finds_somewhere_to_go_on_any_chart(tmp_path, options):
    campaign = launch(tmp_path, **options)
    goal = at(campaign, "goal.hex") or "2016"
    edit(campaign, {"goal.hex": goal})
    campaign.do("place_ship", hex=goal)
    assert [press_enter(campaign), press_enter(campaign)] == ["settle", "new_voyage"]
    assert at(campaign, "ending") is None
    assert at(campaign, "goal.hex") not in (None, goal)
    assert "course.to" in kinds(campaign.do("sail", to=at(campaign, "goal.hex"), days=1, auto=True))


def test_a_dead_crew_is_lost_and_never_makes_the_voyage(petrel):
    edit(petrel, {"stores.barrels": 300})
    assert kinds(kill(petrel)) == ["ending.all_hands_lost"]
    with pytest.raises(Illegal, match="Nobody is left alive"):
        petrel.do("sail", to=MERIDIAN, auto=True)
    petrel.do("place_ship", hex=MERIDIAN)
    assert (at(petrel, "ending"), ways(petrel)) == ("all hands lost", ["new_ship", "new_voyage"])


def test_the_last_death_stops_the_clock_and_raising_one_gives_the_voyage_back(tmp_path):
    campaign = launch(tmp_path, crew=3)
    edit(campaign, {"stores.water_pints": 0})
    while not at(campaign, "ending"):
        report = campaign.do("wait", hours=2400, auto=True)
    assert kinds(report).count("ending.all_hands_lost") == 1
    assert at(campaign, "clock.day") < 6
    assert "ending.taken_back" in kinds(campaign.do("heal", sailor=at(campaign, "crew.0.id")))
    assert at(campaign, "ending") is None
    assert "ended" not in [notice["kind"] for notice in at(campaign, "notices")]


def test_a_ship_with_no_crew_at_all_still_sails(tmp_path):
    campaign = launch(tmp_path)
    campaign.do("sail", to="2016", auto=True)
    assert at(campaign, "ending") is None
    assert "arrived" in [line["kind"] for line in campaign.log()]


def test_a_senseless_crew_is_waited_for(petrel):
    kill(petrel, how="unconscious")
    assert at(petrel, "ending") is None
    with pytest.raises(Illegal, match="Nobody is fit"):
        petrel.do("sail", to=GROUND)
    assert press_enter(petrel) == "wait"
    assert "course.to" in kinds(petrel.do("sail", to=GROUND, days=0.1, auto=True))


def test_too_few_sign_on_hands_in_port(petrel):
    petrel.do("place_ship", hex=CANDLEWICK)
    kill(petrel, 26)
    with pytest.raises(Illegal, match="It takes 5 hands to work her, and only 4 are fit"):
        petrel.do("sail", to=GROUND)
    assert press_enter(petrel) == "generate_crew"
    assert sum(sailor["able"] for sailor in at(petrel, "crew")) == 30


@pytest.mark.parametrize("dead", [0, 1])
def test_a_crew_that_was_paid_off_is_made_up_to_the_least_for_her_hull(tmp_path, dead):
    with launch(tmp_path, game="explorer", hull="brig") as brig:
        for sailor in at(brig, "crew")[3:]:
            brig.do("remove_sailor", sailor=sailor["id"])
        for sailor in at(brig, "crew")[:dead]:
            edit(brig, {f"crew.{sailor['id']}.dead": True})
        assert press_enter(brig) == "generate_crew"
        assert sum(sailor["able"] for sailor in at(brig, "crew")) == 6


def test_too_few_at_sea_signal_until_hands_are_lent(petrel):
    petrel.do("place_ship", hex=GROUND)
    kill(petrel, 26)
    edit(petrel, {"rules.endings.sail_percent": 100})
    assert press_enter(petrel) == "signal_for_help"
    assert (at(petrel, "clock.day"), sum(s["able"] for s in at(petrel, "crew"))) == (2, 9)
    assert "course.to" in kinds(petrel.do("sail", to=MERIDIAN, days=0.1, auto=True))


def test_too_few_take_to_the_boats_while_there_is_water_to_take(petrel):
    petrel.do("place_ship", hex=GROUND)
    kill(petrel, 26)
    edit(petrel, {"stores.water_pints": 200})
    assert press_enter(petrel) == "take_to_boats"
    assert at(petrel, "epilogue.living")


def test_too_few_may_abandon_her(petrel):
    petrel.do("place_ship", hex=CANDLEWICK)
    kill(petrel, 27)
    petrel.do("take_to_boats", auto=True)
    assert at(petrel, "epilogue.text").endswith("lost to want of hands.")
    assert (
        at(petrel, "epilogue.fate") == "Her people, 3 alive, came ashore at Candlewick (hex 0702)."
    )


def test_sinking_unattended_is_an_ending_with_ways_on(petrel):
    assert kinds(wreck(petrel))[-1] == "ship.sinks"
    view = petrel.view()
    assert (view["ending"], view["notices"][0]["kind"]) == ("sunk", "sunk")
    assert view["epilogue"]["text"].endswith("(hex 1608), lost to a whale.")
    assert ways(petrel) == ["take_to_boats", "pick_up", "new_ship", "new_voyage"]
    assert [press_enter(petrel), press_enter(petrel)] == ["take_to_boats", "new_ship"]
    assert at(petrel, "ending") is None


def calm_passage(campaign, **figures):
    figures = {"sail_percent": 0, "rain_percent": 0, "heavy_sea_percent": 0} | figures
    edit(campaign, {f"rules.endings.{name}": value for name, value in figures.items()})


def test_the_boats_carry_what_they_can_and_drink_it_on_the_way_to_land(petrel):
    calm_passage(petrel)
    wreck(petrel)
    assert asked(petrel.do("take_to_boats")) == ["open boat"]
    stores, boats = at(petrel, "stores"), at(petrel, "epilogue.boats")
    assert (stores["water_pints"], stores["food_pounds"], boats["rafts"]) == (1200, 450, 0)
    assert "to_go" not in at(petrel, "epilogue.boats", petrel.seat("Mara"))
    assert asked(petrel.answer()) == ["boat reckoning"]
    petrel.answer(dice=[99])
    assert at(petrel, "epilogue.boats.to_go") == boats["to_go"] - 18
    assert at(petrel, "stores.water_pints") == pytest.approx(1200 - stores["water_issue"])
    assert kinds(petrel.answer(auto=True))[-1] == "boats.landfall"
    assert (at(petrel, "ending"), at(petrel, "ship.hex")) == ("sunk", GROUND)
    assert ways(petrel) == ["new_ship", "new_voyage"]


def test_without_boats_they_go_on_rafts(petrel):
    edit(petrel, {f"ship.boats.{place}.damage": 99 for place in range(3)})
    wreck(petrel)
    assert kinds(petrel.do("take_to_boats")) == ["boats.away_on_rafts"]
    assert (at(petrel, "epilogue.boats.rafts"), at(petrel, "stores.water_pints")) == (2, 600)


def test_a_heavy_sea_spoils_stores_and_may_drown_someone(tmp_path):
    campaign = launch(tmp_path, crew=10)
    calm_passage(campaign, heavy_sea_percent=100)
    wreck(campaign)
    edit(campaign, {"rules.endings.longest_days": 1})
    # Navigation, rain, the sea, Pilot, Swim.
    report = campaign.do("take_to_boats", dice=[50, 50, 50, 100, 100], auto=True)
    assert {"boats.swamped", "boats.swept_away", "death", "boats.saved"} <= set(kinds(report))
    assert len(at(campaign, "epilogue.dead")) == 1


@pytest.mark.parametrize(
    ("sail", "ending", "last"),
    [(100, "sunk", "boats.saved"), (0, "all hands lost", "ending.all_hands_lost")],
)
def test_with_no_land_the_boats_find_a_sail_or_death(tmp_path, sail, ending, last):
    campaign = launch(tmp_path, crew=20)
    calm_passage(campaign, sail_percent=sail)
    wreck(campaign)
    assert last in kinds(campaign.do("take_to_boats", auto=True))
    assert (at(campaign, "ending"), at(campaign, "questions")) == (ending, [])


def test_they_may_be_picked_up_in_mid_passage(petrel):
    wreck(petrel)
    petrel.do("take_to_boats")
    report = petrel.do("pick_up")
    assert (kinds(report), asked(report)) == (["boats.rescued"], [])
    assert "Picked up at sea" in petrel.export("markdown")


def test_raising_her_gives_back_the_voyage_and_her_stores(petrel):
    wreck(petrel)
    petrel.do("take_to_boats")
    edit(petrel, {"ship.sunk": False})
    view = petrel.view()
    assert (view["ending"], view["questions"], view["stores"]["water_pints"]) == (None, [], 7200)


def test_a_new_ship_keeps_the_goal_and_the_living(petrel):
    edit(petrel, {"stores.barrels": 100, "crew.Mara.dead": True})
    wreck(petrel)
    petrel.do("new_ship", name="Fulmar")
    view = petrel.view()
    ship, chart = view["ship"], view["chart"]
    assert (ship["name"], ship["sunk"], ship["damage"]) == ("Fulmar", False, 0)
    assert chart["terrain"][int(ship["hex"][2:]) - 1][int(ship["hex"][:2]) - 1] == "p"
    assert (view["stores"]["barrels"], view["goal"]["hex"]) == (0, MERIDIAN)
    assert sum(sailor["able"] for sailor in view["crew"]) == 30
    wreck(petrel)
    assert (at(petrel, "epilogue.voyage"), at(petrel, "epilogue.dead")) == (2, [])


@pytest.mark.parametrize("kind", ["taken", "mutiny"])
def test_a_seized_ship_does_not_sail_until_she_is_taken_back(petrel, kind):
    table = LiveTable(RequestContext(1, 0, nobody_asked), "seizing")
    change(petrel, lambda world: end_voyage(table, world, kind, "the Kestrel"))
    assert at(petrel, "ending") == kind
    assert "the Kestrel" in at(petrel, "epilogue.text")
    with pytest.raises(Illegal, match="in other hands"):
        petrel.do("sail", to=GROUND)
    petrel.do("retake")
    assert "course.to" in kinds(petrel.do("sail", to=GROUND, days=0.1, auto=True))


@pytest.mark.parametrize(
    ("befall", "ending", "way"),
    [(make_the_goal, "made", "settle"), (wreck, "sunk", "take_to_boats")],
)
def test_a_campaign_saved_before_endings_were_kept_has_its_ending(petrel, befall, ending, way):
    befall(petrel)
    change(petrel, lambda world: setattr(world, "ending", Ending()))
    with Campaign.open(petrel.path) as reopened:
        assert at(reopened, "ending") == ending
        assert press_enter(reopened) == way


def test_prisoners_turned_adrift_leave_the_prize_and_her_troubles_behind(petrel):
    petrel.do("place_ship", hex=GROUND)
    openings.taken(petrel)
    assert at(petrel, "epilogue.text").startswith("She surrendered to Foe")
    assert "A prisoner" in petrel.export("markdown")
    edit(petrel, {"rules.watches.encounter_in_six": 6})
    told = kinds(petrel.do("take_to_boats", auto=True))
    assert "boats.run" in told or "boats.stray" in told
    assert "encounter" not in told
    assert (at(petrel, "ending"), ways(petrel)) == ("taken", ["new_ship", "new_voyage"])


def test_the_log_to_take_home_tells_the_ending_and_counts_oil_landed(petrel):
    make_the_goal(petrel)
    assert "The voyage is complete. The Petrel has brought 300 barrels" in petrel.export("markdown")
    petrel.do("new_voyage")
    assert "**300** barrels stowed" in petrel.export("markdown")


def test_the_places_reached_are_in_the_ending_and_the_recap(tmp_path):
    with launch(tmp_path, sample=True, game="explorer") as ship:
        for place in "Orme's Landfall", "The Bell", "Farthing Island", "Greyhithe":
            ship.do("place_ship", hex=place, auto=True)
        assert at(ship, "epilogue")["text"] == (
            "The Halcyon has been to Orme's Landfall, the Bell and Farthing Island, "
            "and has come safe to Greyhithe (hex 0402)."
        )
        story = ship.export("recap")
        assert "we reached the Bell, as our orders asked" in story
        assert "Farthing Island, and had only to get home" in story


def test_a_voyage_that_is_made_as_a_scene_ends_is_told_at_once(tmp_path):
    with launch(tmp_path, sample=True) as petrel:
        petrel.do("place_ship", hex="1608")
        edit(petrel, {"goal.hex": "1608", "goal.barrels": 2, "stores.blubber": 2})
        assert "ending.made" in kinds(petrel.do("try_out", auto=True))
