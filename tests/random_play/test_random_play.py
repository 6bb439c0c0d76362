"""EIGHTBELLS_MOVES sets the length of each run, and EIGHTBELLS_SEED which runs they are."""

import os
from functools import cache

import pytest

from eightbells.engine.agenda import Step
from eightbells.engine.throws import Choice
from eightbells.errors import Illegal
from eightbells.rules import book
from eightbells.rules.core.book import Action
from eightbells.store.logbook import Logbook
from tests.playing import edit, fast_to_a_whale, launch, plotting
from tests.random_play import hints
from tests.random_play.bot import Bot

MOVES = int(os.environ.get("EIGHTBELLS_MOVES", "150"))
SEED = int(os.environ.get("EIGHTBELLS_SEED", "1"))
CAMPAIGNS = {
    "sample-voyage": {"sample": True, "rules": "voyage"},
    "sample-written": {"sample": True, "rules": "written"},
    "blank-voyage": {"rules": "voyage", "crew": 5},
    "blank-written": {"rules": "written"},
    "squares-voyage": {"sample": True, "squares": True, "rules": "voyage"},
    "hunt-voyage": {"sample": True, "rules": "voyage"},
    "battle-voyage": {"sample": True, "rules": "voyage"},
    "hunt-written": {"sample": True, "rules": "written"},
}


def hunt_on_a_paused_voyage(campaign):
    assert campaign.do("sail", heading="S", days=1)["questions"]
    fast_to_a_whale(campaign)
    with campaign.file.reading() as world:
        assert [activity.name for activity in world.agenda.activities] == ["voyage", "hunt"]


def rare_chances(campaign):
    edit(campaign, {"stores.blubber": 2, "crew.Bento.raving_until": 10**6})
    edit(campaign, {"crew.Wick.grade": "green", "crew.Jem.dead": True})
    campaign.do("award_swagger", boat="waist")
    campaign.do("call_roll", sailor="Mara", skill="leadership")


def harmed(campaign):
    campaign.do("damage", amount=30, auto=True)
    campaign.do("damage_boat", boat="waist", amount=7, auto=True)
    campaign.do("wound", sailor="Bento", amount=2, auto=True)


def rare_chances_in_a_hunt(campaign):
    fast_to_a_whale(campaign)
    campaign.do("overboard", sailor="Sione")
    rare_chances(campaign)


def yardarm_to_yardarm(campaign):
    plotting(campaign)
    campaign.do("place_vessel", ship="Foe", x=1, y=0)
    campaign.do("weapon", ship="Foe", name="guns", damage="2d10", bonus=5)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    @cache
    def play(name):
        campaign = launch(tmp_path_factory.mktemp("bot"), seed=SEED, **CAMPAIGNS[name])
        opening = {"hunt": hunt_on_a_paused_voyage, "battle": yardarm_to_yardarm}.get(
            name.split("-")[0]
        )
        bot = Bot(campaign, f"{SEED} {name}", opening)
        bot.play(MOVES)
        return bot

    return play


@pytest.mark.parametrize("name", CAMPAIGNS)
def test_random_play_breaks_no_invariant(played, name):
    assert played(name).taken


def test_every_action_in_the_book_gets_taken(played, tmp_path, monkeypatch):
    """What the runs happen to miss gets further runs, in which it is favoured."""
    taken = {action for name in CAMPAIGNS for action in played(name).taken}
    for opening in rare_chances, rare_chances_in_a_hunt, harmed, yardarm_to_yardarm:
        bot = Bot(launch(tmp_path, seed=SEED, sample=True), SEED, opening)
        bot.try_each(book.actions.keys() - taken)
        taken |= bot.taken.keys()
    bot = Bot(launch(tmp_path, seed=SEED, sample=True, squares=True), SEED)
    bot.try_each({"walk", "local_map", "remove_local_map"} - taken)
    taken |= bot.taken.keys()
    for run in range(6):
        if missed := book.actions.keys() - taken:
            monkeypatch.setattr(hints, "WEIGHTS", hints.WEIGHTS | dict.fromkeys(missed, 40))
            bot = Bot(launch(tmp_path, seed=SEED, crew=5), f"{SEED} extra {run}")
            bot.play(MOVES)
            taken |= bot.taken.keys()
            monkeypatch.undo()
    missed = sorted(book.actions.keys() - taken)
    assert not missed, f"give these a line in hints.py: {missed}"


def changes_and_then_asks(table, world):
    world.ship.damage += 1
    table.choose("bad", "gm", Choice(("aye",), "aye", grave=True))


def tells_what_has_no_phrase(table, world):
    table.tell("bad.unheard_of")


def leaves_out_a_fact(table, world):
    table.tell("note")


def crashes(table, world):
    raise KeyError("no such sailor")


def refuses_every_answer(table, world):
    table.choose("bad", "gm", Choice(("aye",), "aye", grave=True))
    raise Illegal("No.")


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        (changes_and_then_asks, "and then paused"),
        (tells_what_has_no_phrase, "has no phrase"),
        (leaves_out_a_fact, "a placeholder is left"),
        (crashes, "no such sailor"),
        (refuses_every_answer, "dead end"),
    ],
)
def test_the_bot_catches_a_bad_step(tmp_path, monkeypatch, step, complaint):
    action = Action("bad", "Bad", lambda table, world: Step("bad"), None, None, False, False)
    monkeypatch.setitem(book.actions, "bad", action)
    monkeypatch.setitem(hints.WEIGHTS, "bad", 1000)
    monkeypatch.setitem(book.steps, "bad", step)
    with pytest.raises((AssertionError, KeyError), match=complaint):
        Bot(launch(tmp_path), 1).play(100)


def test_the_bot_catches_an_undo_that_leaves_its_lines(tmp_path, monkeypatch):
    monkeypatch.setattr(Logbook, "take_back", lambda self, entry: None)
    with pytest.raises(AssertionError, match=r"\['log'\]"):
        Bot(launch(tmp_path), 1).play(20)
