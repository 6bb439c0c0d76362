import pytest

from eightbells.errors import Illegal
from tests.rules.table import LEAVE_OPEN


def wound(game, amount, rolls=None):
    """Ann has 11 hit points."""
    return game.do("wound", rolls, sailor="ann", amount=amount)


def conditions(game):
    return game["crew.ann.conditions"]


def test_half_her_hit_points_rounded_up_is_a_major_wound(game):
    assert wound(game, 5).names == conditions(game) == []
    game.do("heal", sailor="ann")
    wound(game, 6, {"stay conscious": 55})
    assert conditions(game) == ["major wound"]
    game.do("heal", sailor="ann")
    wound(game, 6, {"stay conscious": 56})
    assert conditions(game) == ["unconscious", "major wound"]


def test_at_no_hit_points_without_a_major_wound_she_is_only_unconscious(game):
    for _ in range(3):
        wound(game, 5)
    assert (game["crew.ann.hp"], conditions(game)) == (0, ["unconscious"])


def test_the_dying_roll_con_each_round_or_die(game):
    wound(game, 11, {"cling to life": [55, 55, 56], "death": "dies"})
    assert conditions(game) == ["dead"]


def test_first_aid_ends_dying(game):
    game.sign_on("Bo", "surgeon")
    wound(game, 11, {"first aid": [71, 70], "cling to life": [1]})
    assert (game["crew.ann.hp"], conditions(game)) == (1, ["unconscious", "major wound"])
    game.do("wait")
    assert conditions(game) == ["major wound"]


def test_a_blow_above_her_hit_points_kills_once_the_gm_confirms_it(game):
    wound(game, 12, {"death": LEAVE_OPEN})
    assert not game["crew.ann.dead"]
    game.campaign.answer(pick="dies")
    assert game["crew.ann.dead"]


def test_the_gm_may_spare_her(game):
    wound(game, 12, {"death": "spared"})
    assert (game["crew.ann.hp"], game["crew.ann.dead"]) == (1, False)


def test_the_death_of_a_hand_who_is_nobodys_character_needs_no_confirming(game):
    game["crew.ann.player"] = False
    assert wound(game, 12).names == []
    assert game["crew.ann.dead"]


def test_first_aid_heals_a_point_once_for_each_wound(game):
    wound(game, 3)
    game.do("first_aid", {"first aid": 30}, sailor="ann")
    assert game["crew.ann.hp"] == 9
    with pytest.raises(Illegal, match="since the last wound"):
        game.do("first_aid", sailor="ann")
    wound(game, 1)
    game.do("first_aid", {"first aid": 31}, sailor="ann")
    assert game["crew.ann.hp"] == 8


def test_rest_heals_a_point_a_day_and_a_major_wound_clears_at_half(game):
    wound(game, 7, {"stay conscious": 1})
    game.do("wait", hours=24)
    assert (game["crew.ann.hp"], conditions(game)) == (5, ["major wound"])
    game.do("wait", hours=24)
    assert (game["crew.ann.hp"], conditions(game)) == (6, [])
