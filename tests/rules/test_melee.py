"""A fight between two crews: its odds, its deeds and its bill."""

import re
from collections import Counter
from itertools import product
from math import sqrt

import pytest

from eightbells import Illegal, Invalid, Seat
from eightbells.engine.agenda import as_steps
from eightbells.forecast.copying import WorldCopier
from eightbells.forecast.table import ForecastTable
from eightbells.play.new_world import fit_out
from eightbells.rules import book
from eightbells.rules.melee import begin, party_of, prospect, strangers
from eightbells.rules.melee.odds import Scales
from eightbells.world.melee import DEEDS, Melee
from tests.playing import asked, at, edit, kinds, launch

RUNS = 250


def pirates():
    return fit_out(sample=True, game="pirate", seed=1, rules="voyage", name=None, crew=0)


def boarding(world, count=20, grade="able", ready=True):
    theirs = strangers(world, "her people", count, grade, ready=ready, leader="her captain")
    theirs.has_flag = True
    return party_of(world, "our people", world.aboard()), theirs


def boarded(world):
    ours = party_of(world, "our people", world.aboard(), ready=True)
    return strangers(world, "her people", 45, "able", leader="her captain"), ours


def mutiny(world):
    hands = world.aboard()
    rebels = party_of(world, "the mutineers", hands[::2], leader="their ringleader")
    return rebels, party_of(world, "the loyal hands", hands[1::2], ready=True)


def played(world, table, steps):
    stack = steps[::-1]
    while stack:
        stack += reversed(as_steps(book.take(table, world, stack.pop())))
    return world.melee


@pytest.mark.parametrize("sides", [boarding, boarded, mutiny])
@pytest.mark.slow
def test_the_odds_and_likely_losses_agree_with_played_fights(sides):
    start = pirates()
    ahead, copier, seen = prospect(start, Melee(*sides(start))), WorldCopier(start), Counter()
    assert 0.15 < ahead.attackers_win < 0.85
    for run in range(RUNS):
        world = copier.copy()
        fight = played(world, ForecastTable(str(run)), begin(world, *sides(world), "a cutlass"))
        assert 3 <= fight.exchange <= 5
        seen.update(
            won=fight.winner == "attackers", first=fight.attackers.lost, second=fight.defenders.lost
        )
    error = sqrt(ahead.attackers_win * (1 - ahead.attackers_win) / RUNS)
    assert seen["won"] / RUNS == pytest.approx(ahead.attackers_win, abs=3 * error)
    assert seen["first"] / RUNS == pytest.approx(ahead.attackers_lose_hands, rel=0.1)
    assert seen["second"] / RUNS == pytest.approx(ahead.defenders_lose_hands, rel=0.1)


def test_without_losses_or_deeds_the_odds_are_those_of_three_wins_in_five(tmp_path):
    with launch(tmp_path, crew=6) as campaign:
        edit(campaign, {"rules.melee.most_lost": 0})
        with campaign.file.reading() as world:
            sides = strangers(world, "A", 30, "able"), strangers(world, "B", 20, "able")
            assert prospect(world, Melee(*sides)) == pytest.approx((0.68256, 0, 0))


def test_every_deed_is_somebodys_best_in_some_ordinary_position():
    world, best, cheapest = pirates(), set(), set()
    for ready, leader_down, wins in product((False, True), (False, True), (0, 2)):
        fight = Melee(*boarding(world, 24, ready=ready))
        fight.attackers.wins = fight.defenders.wins = wins
        fight.defenders.leader_down = leader_down
        scales = Scales(world, fight)
        for hero in scales.checks:
            ahead = {deed: scales.prospect({hero: deed}) for deed in DEEDS}
            best.add(max(DEEDS, key=lambda deed: ahead[deed].attackers_win))
            cheapest.add(min(DEEDS, key=lambda deed: ahead[deed].attackers_lose_hands))
    assert best >= set(DEEDS) - {"shield"} and "shield" in cheapest


@pytest.fixture
def magpie(tmp_path):
    with launch(tmp_path, sample=True, game="pirate") as campaign:
        yield campaign


def answer(campaign, name, actor=None, **reply):
    question = next(
        each
        for each in campaign.view()["questions"]
        if each["name"] == name and actor in (None, each["actor"])
    )
    return campaign.answer(question["id"], **reply)


def test_each_player_chooses_a_deed_with_its_odds_and_feels_the_wound_afterwards(magpie):
    assert asked(magpie.do("melee")) == ["melee"]
    assert asked(answer(magpie, "melee")) == ["deed"] * 4
    (mine,) = magpie.view(Seat(sailors=("ysabel-roque",)))["questions"]
    hints = {each["value"]: each["hint"] for each in mine["options"]}
    assert hints["rush"].startswith("60%, else 1d6 damage. We win ")
    assert "flag" not in hints
    for _ in range(4):
        answer(magpie, "deed", pick="rush")
    assert at(magpie, "questions.0.percent") == "60%"
    answer(magpie, "deed rush", "ysabel-roque", dice=[1])
    for _ in range(3):
        report = answer(magpie, "deed rush", dice=[20])
    (hurt,) = [each["facts"]["amount"] for each in report["events"] if "fails" in each["kind"]]
    assert at(magpie, "crew.ysabel-roque.hp") == 28
    assert f"when it ends: {hurt} so far" in report["questions"][0]["detail"]
    report = magpie.do("fight_it_out")
    assert {"melee.attackers_win", "melee.defenders_win"} & set(kinds(report))
    assert at(magpie, "crew.ysabel-roque.hp") <= 28 - hurt
    told = [each["text"] for each in report["events"]]
    assert f"Ysabel Roque takes {hurt} damage from a blow in the fight." in told


@pytest.mark.parametrize("count", [12, 30, 45])
def test_the_deed_that_is_advised_shows_the_best_odds(magpie, count):
    magpie.do("melee", count=count)
    for question in answer(magpie, "melee")["questions"]:
        odds = {
            each["value"]: int(re.search(r"We win (\d+)%", each["hint"])[1])
            for each in question["options"]
        }
        assert odds[question["default"]] == max(odds.values())


def test_nobody_is_advised_to_rush_a_foe_who_is_beaten_anyway(magpie):
    magpie.do("melee", count=3, quality="green")
    questions = answer(magpie, "melee")["questions"]
    assert len(questions) == 4
    assert "rush" not in {each["default"] for each in questions}


def test_a_shield_turns_a_shipmates_blow(magpie):
    magpie.do("melee")
    answer(magpie, "melee")
    answer(magpie, "deed", "mother-adjoa", pick="shield")
    for _ in range(3):
        answer(magpie, "deed", pick="rush")
    answer(magpie, "deed shield", dice=[20])
    for face in 1, 20, 20:
        report = answer(magpie, "deed rush", dice=[face])
    assert "deed.turned" in kinds(report) and "deed.rush.fails" not in kinds(report)


def test_a_fight_at_another_table_costs_only_those_whom_the_gm_enters(magpie):
    magpie.do("melee", count=12)
    answer(magpie, "melee", pick="elsewhere")
    with pytest.raises(Invalid, match="Only 12"):
        magpie.do("who_fell", strangers=13)
    magpie.do("who_fell", wounded=["Nan Sparrow"], killed=["Pip Garland"], strangers=7)
    (line,) = answer(magpie, "melee result", pick="defenders")["events"][-1:]
    assert (
        line["text"] == "The strangers are beaten, with 7 fallen. The Magpie's people have lost 2."
    )
    crew = magpie.view()["crew"]
    assert [each["name"] for each in crew if each["dead"]] == ["Pip Garland"]
    hurt = [each["name"] for each in crew if not each["dead"] and each["hp"] < each["max_hp"]]
    assert hurt == ["Nan Sparrow"]


def test_a_side_that_loses_nobody_is_said_to_lose_none(magpie):
    magpie.do("melee", count=12)
    answer(magpie, "melee", pick="elsewhere")
    magpie.do("who_fell", strangers=7)
    line = answer(magpie, "melee result", pick="defenders")["events"][-1]
    assert line["text"].endswith("with 7 fallen. The Magpie's people have lost none.")


def test_no_time_passes_until_the_fight_is_settled(magpie):
    magpie.do("melee", count=5)
    for action, given in ("sail", {"to": "0903"}), ("wait", {}), ("battle", {}):
        with pytest.raises(Illegal, match="Two crews are fighting"):
            magpie.do(action, **given)
    assert magpie.forecast("voyage", {"to": "0903", "days": 1}, runs=1)["runs"] == 1
    answer(magpie, "melee", auto=True)
    assert "wait" in kinds(magpie.do("wait"))
