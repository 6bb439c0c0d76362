"""What the GM is offered when she is hurt, or a storm is near."""

import pytest

from eightbells import Campaign
from eightbells.cli import action_line
from eightbells.play.screens import picture
from eightbells.views.damage import profile
from eightbells.views.seat import GM_SEAT
from tests.playing import launch


@pytest.fixture
def petrel(tmp_path):
    with Campaign.create(tmp_path / "petrel.8bells", sample=True, seed=1) as campaign:
        campaign.do("sail", to="0909", days=0.01, auto=True)
        yield campaign


def offered(campaign):
    return [step["label"] for step in campaign.view()["next"]]


@pytest.mark.parametrize(
    ("rating", "labels"),
    [
        ("moderate", ["Sail on"]),
        ("heavy", ["Sail on", "Heave to and repair"]),
        ("severe", ["Repair until she can sail"]),
    ],
)
def test_repairs_are_offered_from_heavy_and_come_first_from_severe(petrel, rating, labels):
    petrel.do("set", path="ship.rating", value=rating)
    assert offered(petrel) == labels


def test_a_ship_that_is_lying_to_mends_heavy_damage_first(tmp_path):
    with launch(tmp_path, sample=True) as petrel:
        petrel.do("place_ship", hex="The Tallow Ground")
        assert offered(petrel)[0] == "Wait for whales"
        petrel.do("set", path="ship.rating", value="heavy")
        assert offered(petrel)[:2] == ["Heave to and repair", "Wait for whales"]


@pytest.mark.parametrize(("bearing", "first"), [("SE", "Go round it"), ("NW", "Sail on")])
def test_only_a_storm_on_the_route_is_gone_round(petrel, bearing, first):
    petrel.do("storm", bearing=bearing)
    assert offered(petrel)[0] == first


@pytest.mark.parametrize(("damage", "flooding"), [(0, 0.25), (75, 1), (500, 1)])
def test_a_leaking_ship_can_be_drawn_whatever_her_damage(petrel, damage, flooding):
    petrel.do("set", path="ship.rating", value="critical")
    petrel.do("set", path="ship.damage", value=damage)
    assert profile(petrel.view()["ship"]).flooding == flooding


def test_many_hands_are_typed_with_commas(petrel):
    gang = next(action for action in petrel.actions() if action["name"] == "gang")
    given = action_line.arguments(gang, "gang 1 Teo Vance, Isak Mara")
    assert given == {"name": "gang 1", "hands": "Teo Vance, Isak", "leader": "Mara"}
    petrel.do("gang", given)
    first = petrel.view()["repairs"]["gangs"][0]
    assert [hand["name"] for hand in first["hands"]] == ["Teo Vance", "Isak Thorne"]


@pytest.mark.parametrize(
    ("scene", "action"),
    [
        ("derelict", "derelict"),
        ("castaways", "castaways"),
        ("relic", "find_relic"),
        ("cipher", "cipher_interlude"),
        ("kid", "kid"),
    ],
)
def test_an_encounters_scene_is_offered_first_and_once(petrel, scene, action):
    if scene == "kid":  # The first sea has no such encounter.
        petrel.do("set", path="ship.hex", value="0909")
    encounter = next(each for each in petrel.actions() if each["name"] == "encounter")
    argument = encounter["arguments"][0]
    row = next(each for each in argument["options"] if each["label"].endswith(f"({scene})"))
    petrel.do("encounter", {argument["name"]: row["value"]})
    first = petrel.view()["next"][0]
    assert first["action"] == action
    named = {"kid": "the Kid", "castaways": "castaways"}.get(scene, f"a {scene}")
    assert petrel.view()["notices"][0]["scene_name"] == named
    petrel.do(action, first["arguments"], auto=True)
    assert action not in [step["action"] for step in petrel.view()["next"]]


def test_a_storm_that_will_drift_onto_the_route_is_gone_round(petrel):
    petrel.do("wind", force="light", direction="NE")
    petrel.do("storm", bearing="S")
    assert offered(petrel)[:2] == ["Go round it", "Hold our course"]
    assert "bringing it down" in petrel.view()["notices"][0]["text"]


def test_a_ship_beside_a_storm_is_drawn_in_her_own_hex(petrel):
    petrel.do("set", path="ship.progress", value=80_000)
    assert picture(petrel, GM_SEAT).believed.progress > 0.9
    petrel.do("storm", bearing="SE")
    assert picture(petrel, GM_SEAT).believed.progress == 0


def test_the_goal_leads_to_the_whaling_ground_and_with_a_full_hold_to_port(tmp_path):
    with launch(tmp_path, sample=True) as petrel:
        assert offered(petrel) == ["Sail for the Tallow Ground", "Sail for Port Meridian"]
        petrel.do("place_ship", hex="1608")
        assert offered(petrel) == ["Wait for whales", "Sail for Port Meridian"]
        petrel.do("set", path="stores.barrels", value=300)
        assert offered(petrel) == ["Sail for Port Meridian"]


def test_a_new_chart_drops_the_goal_that_lay_on_the_old_one(petrel):
    petrel.do("blank_chart")
    assert petrel.view()["goal"] == {
        "text": "",
        "barrels": 300,
        "hex": None,
        "ground": None,
        "calls": [],
        "new": True,
    }


def test_short_of_water_she_is_offered_the_nearest_known_port(tmp_path):
    with launch(tmp_path, sample=True) as petrel:
        petrel.do("place_ship", hex="1608")
        petrel.do("set", path="stores.water_pints", value=1000)
        assert offered(petrel)[:2] == ["Put in for stores at Harrow Haven", "Wait for whales"]


def test_a_rumour_is_not_followed_to_a_square_that_cannot_be_reached(tmp_path):
    with launch(tmp_path, sample=True, squares=True) as ship:
        ship.do("paint", hex="0101", terrain="sea")  # A lake.
        ship.do("sail", to="5306", days=0.1, auto=True)
        for square, offered in ("0805", True), ("0101", False):
            ship.do("rumour", hex=square, name="Well")
            labels = [step["label"] for step in ship.view()["next"]]
            assert ("Follow “Well”" in labels) == offered


def test_a_goal_is_offered_on_the_square_map_only_while_there_is_a_way_to_it(tmp_path):
    with launch(tmp_path, sample=True, squares=True) as ship:
        ship.do("paint", hex="0101", terrain="sea")  # A lake.
        ship.do("set", path="goal.hex", value="0101")
        assert "Sail for square 0101" not in offered(ship)
        ship.do("paint", hex="0101", terrain="land")
        assert "Sail for square 0101" in offered(ship)
        ship.do("sail", to="0101", days=0.1, auto=True)
