import pytest

from eightbells import Campaign, Illegal, Invalid
from tests.playing import asked, at, edit, fast_to_a_whale


def to_the_next_beat(campaign):
    report = campaign.answer(campaign.view()["questions"][0]["id"])
    while not report["questions"][0]["beat"]:
        report = campaign.answer(report["questions"][0]["id"])
    return report


def test_undo_goes_back_one_beat_at_a_time_and_redo_comes_forward_again(sample):
    views = [sample.view()]
    sample.do("hunt", whales=1, kind="bull", boats="waist")
    for _ in range(3):
        views.append(sample.view())
        to_the_next_beat(sample)
    last = sample.view()
    for view in reversed(views):
        sample.undo()
        assert sample.view() == view
    for view in (*views[1:], last):
        sample.redo()
        assert sample.view() == view


def test_undo_is_named_for_the_beat(sample):
    title = fast_to_a_whale(sample)["questions"][0]["title"]
    to_the_next_beat(sample)
    assert sample.undo()["undone"]["action"] == title


def test_without_beats_undo_takes_back_the_whole_hunt(sample):
    edit(sample, {"settings.hunt_beats": False})
    before, report = sample.view(), sample.do("hunt", whales=1, boats="waist")
    for _ in range(3):
        assert not report["questions"][0]["beat"]
        report = sample.answer(report["questions"][0]["id"])
    sample.undo()
    assert sample.view() == before


def test_a_roll_from_two_beats_ago_can_be_overruled_and_the_overruling_undone(sample):
    fast_to_a_whale(sample)
    to_the_next_beat(sample)
    to_the_next_beat(sample)
    later = sample.view()
    line = next(line for line in sample.log() if line["kind"] == "harpoon.hard")
    assert asked(sample.overrule(line["id"])) == ["dart"]
    boat, whale = (sample.view()["hunt"][part][0] for part in ("boats", "whales"))
    assert (boat["irons"], boat["fast"], whale["hp"]) == (5, [], whale["max_hp"])
    sample.undo()
    assert sample.view() == later


def test_a_beat_leaves_no_line_in_the_log(sample):
    sample.do("hunt", whales=1, boats="waist")
    sample.answer()
    rolls = [roll["name"] for line in sample.log(quiet=True) for roll in line["rolls"]]
    assert not [name for name in rolls if name.lower().startswith("beat")]


@pytest.fixture
def swim(campaign):
    """The id of Ada's waiting roll, at even odds."""
    edit(campaign, {"crew.ada.skills.swim": 50})
    return campaign.do("call_roll", sailor="Ada", skill="swim")["questions"][0]["id"]


def chance(campaign):
    return at(campaign, "questions.0.chance")


@pytest.mark.parametrize(
    ("dice", "odds"), [([1], "3/4"), ([-1], "1/4"), ([1, -1], "1/2"), ([2, 2], "7/8")]
)
def test_extra_dice_change_a_waiting_roll_and_cancel_and_stop_at_two(campaign, swim, dice, odds):
    for bonus in dice:
        campaign.do("extra_die", question=swim, bonus=bonus)
    assert (at(campaign, "questions.0.id"), chance(campaign)) == (swim, odds)


def test_an_extra_die_is_saved_undone_and_spent_with_its_roll(campaign, swim):
    campaign.do("extra_die", question=swim)
    with Campaign.open(campaign.path) as reopened:
        assert chance(reopened) == "3/4"
    campaign.undo()
    assert chance(campaign) == "1/2"
    campaign.redo()
    assert campaign.answer(swim, dice=[90, 30, 4])["events"][0]["rolls"][0]["total"] == 34
    campaign.do("call_roll", sailor="Ada", skill="swim")
    assert chance(campaign) == "1/2"


def test_an_overruled_roll_keeps_its_extra_die(campaign, swim):
    campaign.do("extra_die", question=swim)
    campaign.overrule(campaign.answer(swim, total=20)["events"][0]["id"])
    assert chance(campaign) == "3/4"


def test_no_die_and_no_roll_are_refused(campaign, swim):
    with pytest.raises(Invalid, match="at least one"):
        campaign.do("extra_die", question=swim, bonus=0)
    campaign.answer(swim, total=20)
    with pytest.raises(Illegal, match="is waiting"):
        campaign.do("extra_die", question=swim)
