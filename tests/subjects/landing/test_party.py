"""A landing, from the offer to the boat's return."""

import pytest

from eightbells.errors import Illegal
from eightbells.play.results import results
from tests.playing import asked, at, edit, kinds, launch

ALONE = {"party": ["Mara"], "auto": True}


@pytest.fixture
def ship(tmp_path):
    with launch(tmp_path, sample=True) as campaign:
        edit(campaign, {"settings.encounter_rolls": "hex", "rules.landings.danger": 0})
        campaign.do("place_ship", hex="Post Office Island")
        yield campaign


def seconds(ship):
    with ship.file.reading() as world:
        return world.clock.seconds


def test_it_is_offered_once_and_never_first(ship):
    offered = [each["action"] for each in at(ship, "next")]
    assert "go_ashore" in offered[1:]
    began = seconds(ship)
    report = ship.do("go_ashore", auto=True)
    assert not report["questions"]
    assert kinds(report).count("landing.watch") == 2
    assert seconds(ship) - began == 8 * 3600
    assert at(ship, "landing.party") is None
    assert "go_ashore" not in [each["action"] for each in at(ship, "next")]


def test_a_phone_shows_what_was_found_beside_the_roll_that_found_it(ship):
    ship.do("go_ashore", party=["Mara"])
    ship.answer(pick="explore")
    while "ashore explore" not in asked(ship.view()):
        ship.answer(at(ship, "questions")[0]["id"])
    report = ship.answer(total=2, seat=ship.seat("Mara"))
    (found,) = [it for it in report["events"] if it["kind"] in ("landing.gain", "landing.secret")]
    assert found["text"] in results(ship, ship.seat("Mara"), {})["own_roll"]["results"]


def test_a_phone_puts_its_last_roll_away_at_the_next_choice(ship):
    mara = ship.seat("Mara")
    ship.do("call_roll", sailor="Mara", skill="swim")
    ship.answer(total=2, seat=mara)
    ship.do("go_ashore", party=["Mara", "Teo"])
    assert results(ship, mara, {})["own_roll"]
    ship.answer(ship.view(mara)["questions"][0]["id"], seat=mara)
    assert results(ship, mara, {})["own_roll"] is None


def test_each_player_chooses_a_job_by_its_odds_and_rolls_it(ship):
    edit(ship, {"crew.Mara.skills.survival": 45})
    ship.do("go_ashore", party=["Mara", "Teo", "Bento"])
    mara = ship.seat("Mara")
    (question,) = ship.view(mara)["questions"]
    hints = {each["value"]: each["hint"] for each in question["options"]}
    assert list(hints) == ["explore", "water", "forage"]
    assert hints["forage"].startswith("45%")
    assert len({each["default"] for each in at(ship, "questions")}) == 3
    ship.answer(question["id"], pick="forage", seat=mara)
    while "ashore forage" not in asked(ship.view()):
        ship.answer(at(ship, "questions")[0]["id"])
    assert ship.view(mara)["questions"][0]["percent"] == "45%"


def test_the_job_of_a_sailor_who_rolls_automatically_can_be_overruled(ship):
    edit(ship, {"crew.Mara.rolls": "auto"})
    ship.do("go_ashore", **ALONE)
    *_, first = (it for it in ship.log(limit=999, quiet=True) if it["kind"] == "rolls")
    assert asked(ship.overrule(first["id"], 0)) == ["job ashore"]
    assert any(kind.startswith("landing.forage") for kind in kinds(ship.answer(pick="forage")))


def test_a_secret_is_found_once(ship):
    explore = {"watches": 1, "dice": ["explore", "regular"], **ALONE}
    assert "landing.secret" in kinds(ship.do("go_ashore", **explore))
    assert "landing.secret" not in kinds(ship.do("go_ashore", **explore))


def test_a_place_is_used_up_and_recovers(ship):
    edit(ship, {"rules.landings.jobs.water.loads": 1, "rules.landings.recovers_in_days": 2})
    edit(ship, {"stores.water_pints": 2000})
    ship.do("go_ashore", watches=1, dice=["water", "regular"], **ALONE)
    assert at(ship, "stores.water_pints") > 2000
    assert "water" not in at(ship, "landing.sites")[0]["jobs"]
    ship.do("wait", hours=48, auto=True)
    assert "water" in at(ship, "landing.sites")[0]["jobs"]


@pytest.mark.parametrize(("job", "strikes"), [("regular", False), ("failure", True)])
def test_a_failed_job_brings_the_danger_nearer(ship, job, strikes):
    report = ship.do("go_ashore", watches=1, dice=["water", job, 10], **ALONE)
    assert ("landing.danger" in kinds(report)) == strikes


def test_the_danger_strikes_once_in_a_landing(ship):
    edit(ship, {"rules.landings.danger": 100})
    assert kinds(ship.do("go_ashore", watches=3, **ALONE)).count("landing.danger") == 1


def test_the_danger_is_met_by_whoever_is_at_its_job(ship):
    ship.do("stock_place", hex="Post Office Island", danger="crocodile")
    picks = ["forage", "water", "failure", "failure", 1]
    report = ship.do("go_ashore", party=["Mara", "Bento"], watches=1, dice=picks, auto=True)
    assert report["events"][kinds(report).index("landing.danger")]["text"].startswith("Bento")


def test_a_recall_ends_it_at_once(ship):
    began = seconds(ship)
    ship.do("go_ashore")
    report = ship.do("recall_party")
    assert kinds(report) == ["landing.recalled", "landing.returns"]
    assert (report["questions"], seconds(ship)) == ([], began)


def test_it_needs_a_shore_in_reach_and_the_switch(ship):
    with pytest.raises(Illegal, match="It can reach Post Office Island"):
        ship.do("go_ashore", hex="Bear Island")
    ship.do("place_ship", hex="0403")
    with pytest.raises(Illegal, match="no shore here"):
        ship.do("go_ashore")
    ship.do("preset", rules="written")
    with pytest.raises(Illegal, match="switched off"):
        ship.do("go_ashore")


def test_a_nameless_island_is_given_a_landfall_when_they_land(ship):
    ship.do("paint", hex="0403", terrain="island")
    ship.do("place_ship", hex="0403")
    report = ship.do("go_ashore", auto=True)
    place = at(ship, "chart.places")["0403"]
    assert all(place[key] for key in ("text", "note", "gain", "danger", "secret"))
    assert any(place["text"] in each["text"] for each in report["events"])


def test_on_squares_a_party_marches_to_a_place_inland(tmp_path):
    with launch(tmp_path, sample=True, squares=True) as ship:
        ship.do("place_ship", hex="3106/1209")
        began = seconds(ship)
        report = ship.do("go_ashore", hex="The Cairn", watches=1, auto=True)
        assert kinds(report).count("landing.march") == 2
        assert seconds(ship) - began == (2 + 4 + 2) * 3600
        assert "ballast stones" in at(ship, "chart.places", ship.seat())["3106/1211"]["text"]


def test_a_chart_keeps_what_lies_ashore_through_text_mapper(ship):
    places, text = at(ship, "chart.places"), ship.export("textmapper")
    ship.do("blank_chart")
    ship.import_from(text.encode(), format="textmapper")
    assert at(ship, "chart.places") == places


def test_the_gm_sees_who_has_taken_which_job(ship):
    ship.do("go_ashore", party=["Mara", "Teo", "Bento"])
    ship.answer(pick="forage", seat=ship.seat("Mara"))
    so_far = [(each["who"], each["text"]) for each in at(ship, "questions")[0]["so_far"]]
    assert ("Mara Quill", "A job ashore: Forage") in so_far
