"""Each kind of effect, the choice before it, and the GM's word on it."""

import pytest

from eightbells.errors import Invalid
from tests.playing import at, edit, kinds, launch

ROW = "rules.regions.open_sea.encounters.rows.porpoises"


@pytest.fixture
def ship(tmp_path):
    with launch(tmp_path, crew=6) as campaign:
        edit(campaign, {"stores.water_pints": 400, "stores.food_pounds": 100})
        yield campaign


def meet(ship, *effects, options=(), **how):
    edit(ship, {f"{ROW}.effects": list(effects), f"{ROW}.options": list(options)})
    return ship.do("encounter", pick="porpoises", **how)


def world_of(ship, read):
    with ship.file.reading() as world:
        return read(world)


@pytest.mark.parametrize(
    ("effect", "read", "change"),
    [
        ({"kind": "water", "amount": "-1"}, lambda w: w.stores.water_pints, -48),
        ({"kind": "water", "amount": "-30"}, lambda w: w.stores.water_pints, -100),
        ({"kind": "food", "amount": "2"}, lambda w: w.stores.food_pounds, 18),
        ({"kind": "coin", "amount": "-5"}, lambda w: w.accounts.chest, -40),
        ({"kind": "cargo", "amount": "3", "what": "oil"}, lambda w: w.stores.barrels, 3),
        ({"kind": "cargo", "name": "A stuffed auk"}, lambda w: len(w.stores.cargo), 1),
        ({"kind": "damage", "amount": "2"}, lambda w: w.ship.damage, 2),
        ({"kind": "morale", "amount": "-4"}, lambda w: w.morale.points, -4),
        ({"kind": "hand", "amount": "2"}, lambda w: len(w.crew), 2),
        ({"kind": "hand lost"}, lambda w: len(w.crew), -1),
        ({"kind": "instrument", "what": "sunstone"}, lambda w: len(w.ship.instruments), 1),
        ({"kind": "reveal", "amount": "2", "what": "0505"}, lambda w: len(w.reveals.hexes), 7),
        ({"kind": "wound", "who": "all"}, lambda w: sum(w.sheet(s).hp for s in w.living()), -6),
    ],
)
@pytest.mark.slow
def test_an_effect_lands_and_undoes(ship, effect, read, change):
    before = world_of(ship, read)
    assert kinds(meet(ship, effect, auto=True))[-1] != "encounter"
    assert world_of(ship, read) == before + change
    ship.undo()
    assert world_of(ship, read) == before


def test_damage_that_names_its_part_breaks_no_other(ship):
    meet(ship, {"kind": "damage", "amount": "4", "name": "Three auger holes"}, auto=True)
    assert world_of(ship, lambda w: [part.name for part in w.ship.broken]) == ["Three auger holes"]


def test_lost_hours_keep_her_where_she_is(ship):
    meet(ship, {"kind": "time", "amount": "12"})
    edit(ship, {"rules.watches.encounter_in_six": 0})
    ship.do("sail", heading="N", days=0.5, auto=True)
    assert world_of(ship, lambda w: (w.ship.hex, w.ship.progress)) == ("2015", 0)


def test_a_fix_finds_a_lost_ship(ship):
    edit(ship, {"ship.believed": "2014"})
    assert "found.told" in kinds(meet(ship, {"kind": "fix"}))
    assert at(ship, "ship.believed") == at(ship, "ship.hex")


def test_harm_waits_for_the_gm_who_may_change_it_or_strike_it_out(ship):
    (question,) = meet(ship, {"kind": "damage", "amount": "9"}, {"kind": "hand lost"})["questions"]
    assert question["effects"][0]["text"] == "9 damage to the ship"
    assert at(ship, "ship.damage") == 0
    ship.do("amend_effect", question=question["id"], number=1, amount=3)
    ship.do("amend_effect", question=question["id"], number=2, refuse=True)
    with pytest.raises(Invalid, match="from 1 to 1"):
        ship.do("amend_effect", question=question["id"], number=2, refuse=True)
    ship.answer(question["id"])
    assert (at(ship, "ship.damage"), len(at(ship, "crew"))) == (3, 6)


def test_the_gm_may_see_everything_first_and_refuse_it(ship):
    edit(ship, {"settings.review_effects": "always"})
    (question,) = meet(ship, {"kind": "water"})["questions"]
    assert kinds(ship.answer(question["id"], pick="refuse")) == ["effect.refused"]
    assert at(ship, "stores.water_pints") == 400


OPTIONS = [
    {"name": "Buy the lot", "effects": [{"kind": "coin", "amount": "-900000"}]},
    {"name": "Leave them be"},
    {
        "name": "Strike one",
        "check": "harpoon",
        "effects": [{"kind": "food", "amount": "2"}],
        "fail_text": "It tears free.",
        "fail_effects": [{"kind": "water", "amount": "-1"}],
    },
]


@pytest.mark.parametrize(("die", "stores"), [(1, (400, 118)), (95, (352, 100))])
def test_a_choice_shows_its_odds_and_follows_its_check(ship, die, stores):
    (question,) = meet(ship, options=OPTIONS)["questions"]
    assert [each["value"] for each in question["options"]] == ["Leave them be", "Strike one"]
    assert "%: +2 days of food. Failing: −1 day of water." in question["options"][1]["hint"]
    ship.undo()
    ship.do("encounter", pick="porpoises", dice=["Strike one", die])
    assert (at(ship, "stores.water_pints"), at(ship, "stores.food_pounds")) == stores


def test_with_the_switch_off_a_text_is_only_a_text(ship):
    edit(ship, {"settings.effects": False})
    report = meet(ship, {"kind": "water"}, options=OPTIONS)
    assert (kinds(report), report["questions"]) == (["encounter"], [])


def test_what_names_nothing_is_passed_over_with_a_word_to_the_gm(ship):
    assert "effect.void" in kinds(meet(ship, {"kind": "reveal", "what": "Atlantis"}))


def test_effects_and_options_are_added_without_toml(ship):
    edit(ship, {f"{ROW}.effects": [], f"{ROW}.options": []})
    ship.do("add_entry", path=f"{ROW}.options", name="Strike one")
    ship.do("add_entry", path=f"{ROW}.options.0.effects", name="food")
    edit(ship, {f"{ROW}.options.0.effects.0.amount": "2"})
    with pytest.raises(Invalid):
        edit(ship, {f"{ROW}.options.0.effects.0.amount": "plenty"})
    ship.do("encounter", pick="porpoises")
    assert at(ship, "stores.food_pounds") == 118


def test_a_hint_names_who_would_be_hurt_and_what_would_be_found(ship):
    found = [{"kind": "cargo", "name": "An auk"}, {"kind": "reveal", "what": "0505"}]
    climb = {"name": "Climb", "check": "climb", "effects": found}
    options = [{"name": "Stay"}, climb | {"fail_effects": [{"kind": "wound", "amount": "2"}]}]
    (question,) = meet(ship, options=options)["questions"]
    hint = question["options"][1]["hint"]
    climber = hint.partition(",")[0]
    assert hint.endswith(
        f"“An auk” for the hold, hex 0505 charted. Failing: a wound of 2 to {climber}."
    )
