"""Prepared scenes, their triggers, and the samples' adventures."""

import pytest

from eightbells import Invalid
from eightbells.packs import built_in
from tests.playing import at, edit, launch

SAMPLES = {
    "whaler": {},
    "pirate": {"game": "pirate"},
    "explorer": {"game": "explorer"},
    "squares": {"squares": True},
}


@pytest.fixture
def ship(tmp_path):
    with launch(tmp_path, crew=8, date="1844-05-01", rules="written") as campaign:
        yield campaign


def cued(campaign):
    lines = reversed(campaign.log(limit=2000, search="From the notebook"))
    return [(line["facts"]["title"], line["day"]) for line in lines]


def test_time_sets_a_scene_off_once_and_stops_the_ship(ship):
    ship.do("prepare_scene", title="By date", date="1844-05-03", text="Aloud.", note="Hush.")
    ship.do("prepare_scene", title="Sequel", after="By date", days_after=2)
    ship.do("prepare_scene", title="At sea", days_at_sea=6)
    ship.do("prepare_scene", title="By hand", after="By date")
    ship.do("wait", hours=200, alert=True, auto=True)
    (notice,) = ship.view()["notices"]
    assert (notice["title"], notice["aloud"], notice["secret"]) == ("By date", "Aloud.", "Hush.")
    public = [line["text"] for line in ship.log(ship.seat())]
    assert "Aloud." in public and not any("Hush" in it or "By date" in it for it in public)
    ship.do("wait", hours=200, auto=True)
    assert cued(ship) == [("By date", 3), ("Sequel", 5), ("At sea", 7)]
    ship.undo()
    assert cued(ship) == [("By date", 3)]


def test_a_scenes_title_is_not_taken_for_what_dealt_a_wound(tmp_path):
    with launch(tmp_path, sample=True, game="explorer") as halcyon:
        halcyon.do("play_scene", scene="The board at Last Light", auto=True, dice=[99])
        (wound,) = halcyon.log(search="damage from")
    assert "damage from “The board at Last Light”" in wound["text"]


def test_days_at_sea_count_from_the_last_port(ship):
    ship.do("paint", hex=at(ship, "ship.hex"), terrain="port")
    ship.do("prepare_scene", title="At sea", days_at_sea=2)
    ship.do("wait", hours=96, auto=True)
    ship.do("note", text="Casting off.")
    ship.do("place_ship", hex="1010")
    ship.do("wait", hours=96, auto=True)
    assert cued(ship) == [("At sea", 7)]


def test_a_place_sets_it_off_even_in_passing(tmp_path):
    with launch(tmp_path, sample=True, squares=True) as campaign:
        campaign.do("prepare_scene", title="In passing", hex="0505")
        campaign.do("prepare_scene", title="Elsewhere", hex="3001", within=2)
        campaign.do("place_ship", hex="0305")
        campaign.do("sail", to="0805", auto=True)
        assert at(campaign, "ship.hex") == "0805"
        assert [title for title, _ in cued(campaign)] == ["In passing"]


@pytest.mark.parametrize(
    ("trigger", "short", "enough"),
    [
        ({"barrels": 100}, {"stores.barrels": 99}, {"stores.barrels": 100}),
        ({"stores_below": 2}, {"stores.water_pints": 900}, {"stores.water_pints": 9}),
        (
            {"cargo": "the idol"},
            {"stores.cargo": [{"name": "The Idol", "quantity": 0}]},
            {"stores.cargo.0.quantity": 1},
        ),
    ],
)
def test_the_hold_sets_it_off(ship, trigger, short, enough):
    ship.do("prepare_scene", title="The hold", **trigger)
    edit(ship, short)
    assert not cued(ship)
    edit(ship, enough)
    assert cued(ship) == [("The hold", 1)]


def test_it_waits_for_a_hunt_to_end(campaign):
    campaign.do("hunt", whales=1)
    campaign.do("prepare_scene", title="Now", days_after=0)
    assert not cued(campaign)


def test_its_effects_are_written_by_actions_and_follow_a_renamed_handout(campaign):
    campaign.do("write_handout", title="Draft")
    campaign.do("prepare_scene", title="Bottle")
    campaign.do("scene_option", scene="Bottle", name="Dive", check="swim")
    for failing, who in (False, "Mara Quill"), (True, "Teo Vance"):
        effect = {"kind": "handout", "what": "Draft", "who": who}
        campaign.do("scene_effect", scene="Bottle", option=1, failing=failing, **effect)
    campaign.do("write_handout", title="Message", handout="Draft")
    for pick, holder in ("regular", "Mara Quill"), ("failure", "Teo Vance"):
        campaign.do("play_scene", scene="Bottle", dice=[pick], auto=True)
        assert [(it["title"], it["to"]) for it in at(campaign, "handouts")] == [
            ("Message", [holder])
        ]
        campaign.undo()
    with pytest.raises(Invalid, match="No handout has that title"):
        campaign.do("scene_effect", scene="Bottle", kind="handout", what="Draft")


def test_the_next_scene_waits_until_the_last_is_settled(campaign):
    campaign.do("play_scene", scene="Clean water in the well")
    campaign.do("note", text="They argue.")
    assert len(cued(campaign)) == 1
    campaign.answer(auto=True)
    assert [title for title, _ in cued(campaign)] == ["Clean water in the well", "The borer"]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_samples_adventure_plays_from_its_beginning_to_its_end(tmp_path, name):
    scenes = built_in(f"adventures/{name}")["scenes"]
    with launch(tmp_path, sample=True, **SAMPLES[name]) as campaign:
        campaign.do("wait", hours=5, auto=True)
        assert not cued(campaign)
        campaign.do("play_scene", scene=scenes[0]["title"], auto=True)
        for scene in scenes[1:]:
            trigger = scene["trigger"]
            for _ in range(40):
                if scene["title"] in dict(cued(campaign)):
                    break
                if "hex" in trigger:
                    campaign.do("restock", auto=True)
                    campaign.do("sail", to=trigger["hex"], auto=True)
                else:
                    campaign.do("wait", hours=12, auto=True)
        assert [title for title, _ in cued(campaign)] == [each["title"] for each in scenes]
        assert len(campaign.view(campaign.seat())["handouts"]) == 2


@pytest.mark.parametrize("name", SAMPLES)
def test_every_option_of_an_adventure_tells_its_text_and_names_only_what_is_there(tmp_path, name):
    with launch(tmp_path, sample=True, **SAMPLES[name]) as campaign:
        edit(campaign, {"settings.gm_rolls": "click"})
        edit(campaign, {f"crew.{each['id']}.rolls": "click" for each in at(campaign, "crew")})
        for scene in built_in(f"adventures/{name}")["scenes"]:
            for option in scene["options"]:
                ways = {"text": "extreme", "fail_text": "failure"}
                for text in ways if "check" in option else ["text"]:
                    picks = {"what to do": option["name"], "attempt": ways[text]}
                    told = campaign.do("play_scene", scene=scene["title"])
                    lines = told["events"]
                    while told["questions"]:
                        asked = told["questions"][0]
                        told = campaign.answer(asked["id"], pick=picks.pop(asked["name"], None))
                        lines += told["events"]
                    assert option[text] in [line["text"] for line in lines]
                    assert "effect.void" not in [line["kind"] for line in lines]
                    while campaign.undo()["undone"]["action"] != "Play a prepared scene":
                        pass


def test_a_ship_that_a_scene_names_is_fought_and_taken_as_it_names_her(tmp_path):
    with launch(tmp_path, sample=True, game="pirate") as ship:
        ship.do("play_scene", scene="A flag of truce")
        ship.answer(pick="Cut the cable and fight")
        step = at(ship, "next.0")
        assert (step["label"], step["arguments"]["chase"]) == ("Begin a battle", True)
        ship.do("battle", step["arguments"])
        ship.do("strike_colours", ship="Clemencia")
        while at(ship, "battle.open"):
            ship.answer(at(ship, "questions.0.id"))
        (prize,) = at(ship, "prizes.alongside")
        assert (prize["flag"], prize["master"]) == ("Spain", "Lieutenant Ferrol")


def test_once_the_choice_is_made_the_card_and_the_recap_tell_what_came_of_it(tmp_path):
    with launch(tmp_path, sample=True, game="explorer") as ship:
        (question,) = ship.do("play_scene", scene="A letter in the chronometer box")["questions"]
        ship.answer(question["id"], pick="Read it to all hands")
        (notice,) = ship.view()["notices"]
        assert notice["aloud"].startswith("Half of them had a friend")
        recap = ship.export("recap")
        assert "there is a letter under it. Half of them had a friend" in recap
