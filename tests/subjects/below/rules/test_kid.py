import pytest

from eightbells import Invalid
from eightbells.subjects.below.rules.fighters import armour
from tests.subjects.below.rules.mess import Mess


def aboard(mess, answer="welcomed", **given):
    return mess.order("kid", {"kid asks": answer}, **given)


def daring(mess, answer="encourage"):
    aboard(mess).order("kid_next", {"kid's hero": "Bob"}).order("kid_next").order("kid_next")
    return mess.order("kid_next", {"kid imitates": answer})


def climb(mess, passes=True, **rolls):
    mess.crew["zaccharias"].rolls = "click"
    return mess.order("kid_next", {"kid's risk": 1, "kid dares": 20 if passes else 1} | rolls)


def days_of_the_story(mess, days, *kinds):
    told = []
    for day in range(1, days + 1):
        mess.events.clear()
        mess.order("wait", hours=24)
        told += [(day, event.kind.removeprefix("kid.")) for event in mess.told(*kinds)]
    return told


def test_the_printed_statistics(mess):
    sheet = aboard(mess).world.sheet(mess.crew["zaccharias"])
    scores = [sheet.score(name) for name in ("str", "dex", "con", "int", "pow", "app")]
    names = "fortitude", "reflex", "will", "initiative", "climb", "jump", "swim", "brawl"
    assert (scores, sheet.max_hp, sheet.sailor.small) == ([7, 15, 12, 8, 14, 13], 5, True)
    assert [sheet.bonus(name) for name in names] == [1, 2, 2, 2, 7, 2, 2, -2]
    fighter = mess.order("deck_fight", hands=["zaccharias"]).world.deck_fight.fighters[0]
    assert (armour(mess.world, fighter), fighter.damage) == (12, "1d4-2")


def test_the_gm_picks_the_name_and_gender_and_every_line_follows(game):
    campaign = game.campaign
    events = campaign.do("kid", name="Pip", gender="girl", dice=["welcomed"])["events"]
    for _ in range(6):
        events += campaign.do("kid_next", auto=True)["events"]
    text = " ".join(event["text"] for event in events)
    assert "girl named Pip" in text
    assert "her feet" in text
    assert [word for word in ("$", "Zaccharias", " his ") if word in text] == []


def test_refused_he_stows_away_and_eats_half_a_share_unseen(mess):
    honest = Mess().order("wait", hours=24).world.stores
    stores = aboard(mess, "refused").order("wait", hours=24).world.stores
    assert (mess.world.kid.stage, len(mess.crew)) == ("stowed", 4)
    assert honest.water_pints - stores.water_pints == pytest.approx(6 / 2)
    assert honest.food_pounds - stores.food_pounds == pytest.approx(1 / 2)
    assert mess.told("kid.stows_away")[0].audience == "gm"


def test_a_stowaway_whom_nobody_finds_comes_out_after_three_days(mess):
    assert days_of_the_story(aboard(mess, "refused"), 4, "kid.found") == [(3, "found")]


def test_a_sharp_eyed_hand_finds_him_sooner(mess):
    aboard(mess.order("add_sailor", name="Cook"), "refused")
    assert mess.order("wait", {"stowaway": "hard"}, hours=24).world.kid.stage == "found"


def test_the_imitation_begins_subtly_and_grows_blatant_before_any_risk(mess):
    story = days_of_the_story(aboard(mess), 12, "kid.hero", "kid.copies", "kid.imit", "kid.dares")
    assert story == [(2, "hero"), (4, "copies"), (6, "copies"), (8, "imitates"), (11, "dares")]
    assert [ask.actor for ask in mess.asked if ask.name == "kid imitates"] == [mess.world.kid.hero]


@pytest.mark.parametrize(("answer", "days"), [("encourage", [3, 6, 9]), ("discourage", [8])])
def test_encouragement_brings_the_risks_sooner(mess, answer, days):
    daring(mess, answer).crew["zaccharias"].bonuses |= dict.fromkeys(
        ("climb", "jump", "swim", "reflex", "brawl"), 20
    )
    assert [day for day, _ in days_of_the_story(mess, 9, "kid.dares")] == days


def test_three_feats_add_a_hit_point_and_a_fall_hurts(mess):
    kid = daring(mess).crew["zaccharias"]
    assert [climb(mess).crew[kid.id].max_hp for _ in range(3)] == [5, 5, 6]
    assert kid.bonuses["climb"] == 10
    assert climb(mess, False, **{"harm to the kid": 2}).crew[kid.id].hp == 4


@pytest.mark.parametrize(("answer", "ours"), [("encourage", 2), ("discourage", 1)])
def test_encouraged_he_follows_his_hero_into_a_fight(mess, answer, ours):
    climb(daring(mess, answer)).order("deck_fight", hands=["bob"], strangers=0)
    assert len(mess.world.deck_fight.fighters) == ours


def test_a_lost_hero_is_replaced_and_a_lost_child_ends_the_story(mess):
    daring(mess).order("remove_sailor", sailor="bob").order("kid_next", {"kid's hero": "Cat"})
    assert (mess.world.kid.hero, mess.world.kid.copied) == ("cat", 0)
    mess.crew["zaccharias"].dead = True
    assert mess.order("wait", hours=24).world.kid.stage == "gone"


def test_a_plea_left_unanswered_lapses_once_the_child_is_found_aboard(mess):
    mess.do("kid", {})
    assert [question.ask.name for question in mess.questions] == ["kid asks"]
    mess.world.settings.gm_rolls = "auto"
    mess.do("wait", {"hours": 24})
    assert (mess.world.kid.stage, mess.questions) == ("found", [])
    assert [id for id in mess.crew if id.startswith("zaccharias")] == ["zaccharias"]


@pytest.mark.parametrize("spaces", [" ", "\t"])
def test_a_name_of_spaces_is_refused_as_an_edit_and_left_to_the_default_on_meeting(game, spaces):
    campaign = game.campaign
    with pytest.raises(Invalid, match="cannot be blank"):
        campaign.do("set", path="kid.name", value=spaces)
    campaign.do("kid", name=spaces, dice=["welcomed"])
    assert campaign.view()["crew"][-1]["name"] == "Zaccharias"


@pytest.mark.parametrize(
    ("aboard", "saved", "signed"),
    [("Pip", " ", "Nameless"), ("Pip", "Pip ", "Pip 2"), ("Pip ", "Pip", "Pip 2")],
)
def test_he_signs_on_under_a_name_that_lets_play_go_on(game, aboard, saved, signed):
    campaign = game.campaign
    campaign.do("kid", dice=["refused"])
    with campaign.file.writing() as world:
        next(iter(world.crew.values())).name, world.kid.name = aboard, saved
        campaign.file.save(world)
    campaign.do("kid_next", auto=True)
    campaign.do("heave_to")
    assert campaign.view()["crew"][-1]["name"] == signed
