import pytest

from eightbells import Campaign
from tests.subjects.below.rules.mess import Mess


def search(mess, room, result, **rolls):
    return mess.settle({"search where": room, "search": result} | rolls)


def test_the_carrack_is_boarded_from_her_hex(sample):
    sample.do("place_ship", hex="0106")
    report = sample.campaign.do(sample["notices.0.scene"])
    assert "Sjøorm" in report["questions"][0]["title"]
    food = sample["stores.food_pounds"]
    events = sample.campaign.answer(auto=True)["events"]
    assert [event["kind"] for event in events].count("derelict.room") == 4
    assert sample["stores.food_pounds"] > food + 1000


def test_dozens_from_the_headland_cut_the_days_of_water_as_foretold(sample):
    sample.do("place_ship", hex="0206")
    assert sample["notices.0.scene"] == "castaways"
    events = sample.campaign.do("castaways", auto=True)["events"]
    assert "goat path" in events[0]["text"]
    assert 27 <= len(sample["crew"]) - 30 <= 54
    assert sample["stores.water_days"] < 18
    assert sample["stores.food_days"] < 38


@pytest.mark.parametrize(
    ("encounter", "scene", "question"),
    [("silent_barque", "derelict", "search where"), ("open_boat", "castaways", "take them")],
)
def test_an_encounter_opens_the_same_scenes(game, encounter, scene, question):
    game.campaign.do("encounter", pick=encounter)
    assert game["notices.0.scene"] == scene
    report = game.campaign.do(scene, dice=[3, 3] * (scene == "castaways"))
    assert (report["questions"][0]["name"], game.notices) == (question, [])


@pytest.mark.parametrize(
    ("sea", "encounter", "name"),
    [
        ("whaling_ground", "burnt_whaler", "The burnt whaler"),
        ("ice_sea", "frozen_ship", "The frozen ship"),
    ],
)
def test_the_derelict_that_is_searched_is_the_one_that_was_sighted(tmp_path, sea, encounter, name):
    with Campaign.create(tmp_path / "wreck.8bells", sample=True, seed=1) as campaign:
        campaign.do("paint_hexes", hexes=campaign.view()["ship"]["hex"], region=sea)
        campaign.do("encounter", pick=encounter)
        step = campaign.view()["next"][0]
        report = campaign.do(step["action"], step["arguments"])
        assert f"{name}: where next?" in [each["title"] for each in report["questions"]]


@pytest.mark.parametrize(("share", "heads"), [("all", 30), ("half", 15), ("none", 0)])
def test_every_mouth_taken_off_is_fed(mess, share, heads):
    mess.order("castaways", {"take them": share}, count=30)
    assert len(mess.crew) == 4 + heads
    before = mess.order("wait").world.stores.food_pounds
    assert before - mess.order("wait", hours=24).world.stores.food_pounds >= 6 + heads


@pytest.mark.parametrize(
    ("result", "found", "minutes"), [("regular", 240, 30), ("failure", 240, 60), ("fumble", 0, 60)]
)
def test_a_failed_search_is_slow_and_risky_and_only_a_fumble_finds_nothing(
    mess, result, found, minutes
):
    rolls = {"what is found": 1} if found else {}
    search(mess.order("derelict"), "The deck", result, **rolls)
    assert mess.world.stores.water_pints == 2000 + found
    assert mess.world.clock.seconds == 4 * 3600 + 60 * minutes
    assert bool(mess.throws("hazard")) is (result != "regular")


def test_an_instrument_that_she_has_already_is_kept_as_a_spare(mess):
    mess.world.ship.instruments = ["sextant"]
    search(mess.order("derelict"), "The cabin", "regular", **{"what is found": 4})
    assert [cargo.name for cargo in mess.world.stores.cargo] == ["A sextant (spare)"]


def test_a_green_party_seldom_leaves_a_room_empty_handed():
    rooms = empty = 0
    for seed in range(30):
        mess = Mess(seed)
        for sailor in mess.crew.values():
            sailor.grade = "green"
        mess.order("derelict")
        while mess.questions:
            mess.on()
        rooms += len(mess.told("derelict.room"))
        empty += len(mess.told("derelict.nothing"))
    assert empty < rooms / 8


@pytest.mark.parametrize("ration", [100, 50])
def test_the_notice_of_more_mouths_gives_the_days_that_the_stores_do(sample, ration):
    sample.do("rations", water=ration, food=ration)
    report = sample.campaign.do("castaways", count=40)
    while report["questions"]:
        report = sample.campaign.answer(report["questions"][0]["id"])
    water, food = int(sample["stores.water_days"]), int(sample["stores.food_days"])
    (text,) = (each["text"] for each in sample["notices"] if each["kind"] == "more mouths")
    assert f"water for {water} days and food for {food}." in text
