"""Rumours, sequels, gams, and the whales and ships that are met again."""

from collections import Counter

import pytest

from eightbells.engine.agenda import Step
from eightbells.engine.live import LiveTable, RequestContext, nobody_asked
from eightbells.rules import book
from eightbells.views.next_step.proposal import offered
from eightbells.views.seat import Seat
from tests.play.test_games import order, set_up
from tests.playing import at, edit, kinds, launch


@pytest.fixture
def ship(tmp_path):
    with launch(tmp_path, crew=14) as campaign:
        edit(campaign, {"rules.watches.encounter_in_six": 0, "settings.review_effects": "never"})
        yield campaign


def lore(ship):
    with ship.file.reading() as world:
        return world.lore


def sail_north(ship):
    ship.do("weather", pick="clear")
    ship.do("wind", force="moderate", direction="N")
    ship.do("navigate", auto=True)
    ship.do("find")
    return ship.do("sail", to="2014", auto=True)


def texts(report):
    return " ".join(line["text"] for line in report["events"])


@pytest.mark.parametrize(
    ("finds", "told"), [("sweet_spring", "The story was true"), (None, "“Well”")]
)
def test_a_rumour_marks_the_chart_until_she_goes_to_see(ship, finds, told):
    ship.do("rumour", hex="2014", name="Well", finds=finds)
    assert ">Well<" in ship.export("svg", Seat())
    assert not [line for line in ship.log(Seat()) if line["kind"].startswith("rumour.")]
    assert told in texts(sail_north(ship))
    assert ">Well<" not in ship.export("svg", Seat())


def test_some_news_is_false_and_all_of_it_points_at_open_water_nearby(ship):
    truth = Counter()
    for _ in range(16):
        told = kinds(ship.do("gam", auto=True))
        truth.update(kind for kind in told if kind.startswith("rumour."))
        column, row = divmod(int(lore(ship).rumours[-1].hex), 100)
        assert 1 <= max(abs(column - 20), abs(row - 15)) <= 6
    assert truth["rumour.true"] > truth["rumour.false"] > 0
    assert len(lore(ship).gams) == 14
    assert "gam.again" in told


def test_a_solved_cipher_marks_the_hex_that_it_spells(ship):
    ship.do("encounter", pick="sampler")
    assert not lore(ship).rumours
    solved = ship.do("show_cipher", cipher="The sampler", what="solution")
    digits = ["nought", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
    assert " ".join(digits[int(each)] for each in lore(ship).rumours[0].hex) in texts(solved)


@pytest.mark.parametrize(("percent", "kind"), [(0, "rumour.false"), (100, "rumour.true")])
def test_only_the_gm_is_told_whether_a_cipher_is_true(ship, percent, kind):
    edit(ship, {"rules.encounters.cipher_percent": percent})
    ship.do("encounter", pick="sampler")
    assert kind in kinds(ship.do("show_cipher", cipher="The sampler", what="solution"))
    assert kind not in [line["kind"] for line in ship.log(Seat())]


def test_a_kindness_comes_back(ship):
    ship.do("encounter", pick="fever_ship", auto=True)
    assert "send you a pig" in texts(ship.do("wait", hours=19 * 24, auto=True))
    assert not lore(ship).sequels


def test_the_whale_that_is_described_is_met_and_one_that_escapes_is_met_again(ship):
    ship.do("paint", hex="2015", region="whaling_ground")
    ship.do("encounter", pick="crooked_jaw")
    ship.do("hunt", at(ship, "next.0.arguments"))
    (whale,) = at(ship, "hunt.whales")
    assert (whale["name"], whale["barrels"]) == ("the crook-jawed bull", 90)
    edit(ship, {"hunt.whales.0.hp": whale["hp"] - 20})
    ship.do("recall", auto=True)
    while questions := at(ship, "questions"):
        ship.answer(questions[0]["id"], auto=True)
    assert "It is the crook-jawed bull" in texts(ship.do("encounter", pick="old_iron"))
    ship.do("hunt", at(ship, "next.0.arguments"))
    (again,) = at(ship, "hunt.whales")
    assert (again["barrels"], again["hp"]) == (90, whale["hp"] - 20)


def test_a_ship_that_was_spared_is_grateful_and_a_flag_that_was_robbed_is_not(ship):
    ship.do("prize", hull="brig", name="Amity", flag="France")
    ship.do("release_prize")
    assert "It is the Amity" in texts(ship.do("encounter", pick="spared_ship", auto=True))
    assert not lore(ship).spared
    ship.do("prize", hull="brig", flag="Spain")
    ship.do("burn_prize")
    assert kinds(ship.do("gam", ship="san_telmo")) == ["gam.shunned"]
    assert "flag of Spain" in texts(ship.do("encounter", pick="avenger", auto=True))


def test_sixty_days_in_one_sea_seldom_repeat_an_encounter(ship):
    edit(ship, {"rules.watches.encounter_in_six": 1, "stores.water_pints": 10**5})
    edit(ship, {"stores.food_pounds": 10**4, "settings.weather_damages_ship": False})
    events = ship.do("wait", hours=60 * 24, auto=True)["events"]
    met = [line["text"] for line in events if line["kind"] in ("encounter", "gam")]
    assert len(met) > 45
    assert len(set(met)) >= 0.9 * len(met)


def test_a_row_that_never_gives_way_keeps_its_share_of_a_long_voyage():
    """The open sea has whales in one row of 36."""
    world = set_up(game="whaler")
    order(world, "paint", hex=world.ship.hex, terrain="sea", region="open_sea")
    table, whales = LiveTable(RequestContext(1, 0, nobody_asked), "meeting"), 0
    for _ in range(3600):
        world.deck.notices.clear()
        book.take(table, world, Step("voyage.encounter"))
        whales += offered(world, "hunt")
    assert 70 < whales < 130


def test_a_rumour_with_no_water_to_point_at_says_so(ship):
    for name in "2014", "2016", "1914", "1915", "1916", "2114", "2115", "2116":
        ship.do("paint", hex=name, terrain="land")
    assert "rumour.nowhere" in kinds(ship.do("gam", auto=True))
