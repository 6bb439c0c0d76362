import pytest

from eightbells import Campaign, Refused
from eightbells.rules.core.rollers import d20, in_six, percentile
from eightbells.rules.core.spells import foe_modifiers
from eightbells.subjects.battle.rules.helm import pilot_check
from eightbells.subjects.hunt.rules.crews import whale_roll
from tests.playing import asked, at, fast_to_a_whale
from tests.subjects.battle.rules.sea import FOE, US, Sea


def doom(mess, face=18, **whom):
    mess.order("find_relic", relic="madonna", sailor="ann")
    return mess.order("invoke", {"pray against": face}, sailor="ann", relic="madonna", **whom)


def pray(table):
    table.order("find_relic", relic="ashes", sailor="ann")
    return table.order("invoke", sailor="ann", relic="ashes")


def shifts(mess, id="bob", skill="climb"):
    """On percentile dice, a d20 and x-in-6."""
    who = mess.world, mess.crew[id], skill
    rollers = (check.roller for check in (percentile(*who), d20(*who, 10), in_six(*who)))
    return tuple(roller.total - roller.value for roller in rollers)


@pytest.mark.parametrize(("face", "doomed"), [(18, ["bob"]), (17, []), (14, []), (13, ["ann"])])
def test_eighteen_dooms_the_foe_and_thirteen_the_supplicant(mess, face, doomed):
    assert [spell.on for spell in doom(mess, face, foe="bob").world.relics.spells] == doomed


def test_doom_reaches_every_system_for_24_hours_to_the_second(mess):
    doom(mess, foe="bob").world.clock.seconds += 24 * 3600 - 1
    assert (shifts(mess), shifts(mess, "cat")) == ((-10, -2, -1), (0, 0, 0))
    mess.world.clock.seconds += 1
    assert shifts(mess) == (0, 0, 0)


def test_a_doom_leaves_with_its_sailor(mess):
    doom(mess, foe="bob").order("remove_sailor", sailor="bob")
    assert mess.world.relics.spells == []


def test_a_doomed_harpooneer_darts_worse_until_the_day_is_out(sample):
    campaign = sample.campaign

    def dart(total):
        report = campaign.do("hunt", whales=1, kind="cow", boats="waist")
        while (question := report["questions"][-1])["name"] != "dart":
            pick = "regular" if question["name"] == "keep quiet" else None
            report = campaign.answer(question["id"], pick=pick)
        then = asked(campaign.answer(question["id"], total=total))
        while campaign.view()["hunt"] and campaign.view()["hunt"]["open"]:
            campaign.undo()
        return question["chance"], "damage" in then

    sample["settings.encounter_rolls"] = "hex"
    sample["crew.teo-vance.skills.harpoon"] = 60
    before = dart(55)
    campaign.do("find_relic", relic="madonna", sailor="Mara")
    campaign.do("invoke", sailor="Mara", relic="madonna", foe="Teo", dice=["pass"])
    doomed = dart(55)
    campaign.do("wait", hours=24, auto=True)
    assert (before[0], doomed[0]) == ("3/5", "1/2")
    assert (before[1], doomed[1]) == (True, False)
    assert dart(55) == before


def test_one_foe_is_prayed_against_once_a_day_however_spelled(mess):
    doom(mess, 15, stranger="Black Jack")
    doom(mess, 15, foe="bob")
    for name in "black jack", "Bob":
        with pytest.raises(Refused, match="today already"):
            doom(mess, stranger=name)
    mess.world.clock.seconds = 24 * 3600
    assert doom(mess, stranger="Bob").world.relics.spells[0].on == "bob"


def test_prayer_lasts_five_rounds(mess):
    pray(mess).world.clock.seconds += 29
    assert (shifts(mess), shifts(mess, skill="luck")) == ((5, 1, 0), (0, 0, 0))
    mess.world.clock.seconds += 1
    assert shifts(mess) == (0, 0, 0)


def test_the_ashes_wake_at_midnight_whoever_holds_them(mess):
    pray(mess).order("pass_relic", sailor="ann", relic="ashes", to="bob")
    mess.world.clock.seconds = 24 * 3600 - 1
    with pytest.raises(Refused, match="midnight"):
        mess.order("invoke", sailor="bob", relic="ashes")
    mess.world.clock.seconds += 1
    assert shifts(mess.order("invoke", sailor="bob", relic="ashes")) == (5, 1, 0)


def test_prayer_and_doom_reach_blows_on_deck_and_a_strangers_saves(mess):
    doom(pray(mess.order("deck_fight", strangers=1)), foe="Boarder")
    mess.order("deck_attack", {"deck attack": 20, "damage": 1}, fighter="Ann", target="Boarder")
    mess.order("deck_attack", {"deck attack": 20, "damage": 2}, fighter="Boarder", target="Ann")
    mess.crew["ann"].carry("stink_pot", 1)
    mess.order("light_pot", fighter="Ann", pot="stink_pot", among=["Boarder"]).on()
    assert [throw.roller.total for throw in mess.throws("deck attack")] == [1, 2 - 1 - 2]
    assert [throw.dice for throw in mess.throws("damage")] == ["1d6+1", "1d6-1"]
    assert mess.throws("stink")[0].roller.total == 2 - 3


def test_prayer_and_doom_reach_a_whale(sample):
    campaign = sample.campaign
    fast_to_a_whale(campaign)
    for relic in "ashes", "madonna":
        campaign.do("find_relic", relic=relic, sailor="Mara")
    campaign.do("invoke", sailor="Mara", relic="ashes")
    whale = sample["hunt.whales.0.name"]
    campaign.do("invoke", sailor="Mara", relic="madonna", foe=whale, dice=["pass"])
    with campaign.file.reading() as world:
        assert whale_roll(world, world.hunt.whales[0], "bite", 60).roller.total == 45


def test_prayer_hinders_an_enemy_ship_and_helps_a_consort():
    sea = Sea()
    sea.order("add_ship", hull="brigantine", name="Consort", side=sea.us.side)
    pray(sea)
    shifted = [foe_modifiers(sea.world, name)[0].amount for name in (US, "Consort", FOE)]
    assert shifted == [1, 1, -1]
    assert pilot_check(sea.world, sea.foe, 10, wind=False).roller.total == -1


def test_a_doomed_ship_is_slower_off_the_mark():
    plain, doomed = Sea().begin(), Sea()
    doomed.order("find_relic", relic="madonna", sailor="ann")
    doomed.order("invoke", {"pray against": "pass"}, sailor="ann", relic="madonna", foe=FOE).begin()
    before, after = (int(sea.checks("initiative")[1].dice[4:]) for sea in (plain, doomed))
    assert after == before - 2


def test_the_coins_carry_their_curse_through_a_passage_pot(mess):
    mess.order("find_relic", relic="coins", sailor="ann")
    assert mess.crew["ann"].reales == 40 + 300 * 8
    throws = {"opening throw": [(1, 1), (6, 6)], "set the point": 4}
    mess.order(
        "passage", throws | {"passage": [(4, 4), (1, 1)] * 3 + [(4, 4)]}, players=["ann", "bob"]
    )
    assert [mess.crew[id].cursed_reales for id in ("ann", "bob")] == [2392, 8]
    assert {event.audience for event in mess.told("vice")} == {"gm"}


def test_a_known_vice_keeps_the_purse_shut_on_a_failed_save(mess):
    mess.order("find_relic", relic="coins", sailor="ann").order("reveal_curse")
    for face, purse in (14, 40), (15, 45):
        mess.order("pay", {"part with money": face}, sailor="ann", reales=5, to="bob")
        assert mess.crew["bob"].reales == purse


def test_a_gms_own_charm_works_while_it_is_carried(mess):
    mess.order("new_relic", name="Monkey's Fist", amount=2, only=["climb"])
    mess.order("find_relic", relic="monkey_s_fist", sailor="bob")
    assert (shifts(mess), shifts(mess, skill="swim")) == ((10, 2, 1), (0, 0, 0))
    mess.order("pass_relic", sailor="bob", relic="monkey_s_fist", overboard=True)
    assert shifts(mess) == (0, 0, 0)


def test_a_gms_own_relic_is_kept_in_the_file(game):
    game.do("new_relic", name="Bell", power="blessing", amount=3, minutes=2)
    game.do("find_relic", relic="bell")
    with Campaign.open(game.campaign.path) as reopened:
        reopened.do("invoke", sailor="ann", relic="bell")
        spell = at(reopened, "relics.in_force.0")
    assert (spell["d20"], spell["seconds_left"]) == (3, 120)


def test_prayer_reaches_the_gunnery_of_both_ships():
    sea = pray(Sea().begin())
    for ship, target in (US, FOE), (FOE, US):
        sea.order("attack", {"to hit": 20}, ship=ship, target=target, bonus=5, damage="1d4")
    ours, theirs = sea.checks("to hit")
    assert (ours.roller.total, theirs.roller.total) == (6, 4)
    assert [throw.dice for throw in sea.checks("damage")] == ["1d4+1", "1d4-1"]
