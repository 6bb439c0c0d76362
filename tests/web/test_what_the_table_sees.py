"""Choices, goals, pay and the voyage's last page, as the screens word them."""

import re
from html import unescape

import pytest

from eightbells.play import screens
from eightbells.views.seat import GM_SEAT
from tests.playing import edit, launch
from tests.web.table import Table

FIRST_SCENE = "A letter in the chronometer box"
OPTIONS = "Look over the paper", "Read it to all hands"


@pytest.fixture
def halcyon(tmp_path):
    with launch(tmp_path, sample=True, game="explorer") as campaign:
        table = Table(campaign)
        with table.client:
            yield table


def words(table, path, after=""):
    html = table.get(table.gm, path).raise_for_status().text
    start = html.index(after)
    part = html[start : html.index("</section>", start)] if after else html
    return " ".join(unescape(re.sub("<[^>]*>", " ", part)).split())


def come_home(campaign):
    goal = campaign.view()["goal"]
    for hex in (*(call["hex"] for call in goal["calls"]), goal["hex"]):
        campaign.do("place_ship", hex=hex, auto=True)


@pytest.mark.parametrize("seat", ["kit-rennick", ""])
@pytest.mark.parametrize("settled_by", ["answer", "drop"])
def test_players_see_a_choice_until_it_is_settled(halcyon, seat, settled_by):
    (question,) = halcyon.campaign.do("play_scene", scene=FIRST_SCENE)["questions"]
    card = words(halcyon, f"/aboard?as={seat}", 'id="open-choice"')
    assert "there is a letter under it" in card and f"to be? {' '.join(OPTIONS)} Talk" in card
    assert not any(secret in card for secret in (FIRST_SCENE, "Marrable knows", "morale"))
    getattr(halcyon.campaign, settled_by)(question["id"])
    assert "Talk it over" not in words(halcyon, f"/aboard?as={seat}")


def test_a_check_with_nothing_at_stake_gives_its_odds_alone(halcyon):
    (question,) = halcyon.campaign.do("play_scene", scene=FIRST_SCENE)["questions"]
    assert question["options"][0]["hint"] == "Dr Anselm Voss, Spot Hidden 70%"


def test_a_ship_at_anchor_lies_at_the_place(halcyon):
    assert "She lies at Greyhithe" in words(halcyon, "/aboard?as=")


def test_a_place_loses_its_capital_article_within_a_sentence(halcyon):
    campaign = halcyon.campaign
    here = campaign.view()["ship"]["hex"]
    campaign.do("paint", hex=here, name="The Roads")
    assert "She lies at the Roads" in words(halcyon, "/aboard?as=")
    campaign.do("place_ship", hex=campaign.view()["goal"]["calls"][0]["hex"])
    campaign.do("propose_course", sailor="Voss", to=here)
    assert f"proposes the Roads (hex {here})" in words(halcyon, "/aboard/chart?as=")


def test_the_last_page_retells_the_adventure_and_each_landfall_once(halcyon):
    campaign = halcyon.campaign
    campaign.do("play_scene", scene=FIRST_SCENE, auto=True)
    come_home(campaign)
    told = " ".join(moment["text"] for moment in screens.moments(campaign, GM_SEAT))
    assert told.startswith("When the chronometer is lifted for its first winding, there is a")
    assert told.count("Farthing Island") == 1 and "Marrable knows" not in told
    assert re.search(r"We (came to|reached) Greyhithe\.$", told)
    assert "letter under it" in " ".join(screens.previously(campaign, GM_SEAT)["story"])


def test_a_wage_says_how_much_of_it_is_bounty(halcyon):
    come_home(halcyon.campaign)
    cut = words(halcyon, "/aboard?as=kit-rennick", 'id="cut-kit-rennick"')
    assert "$20 $40 a month, for 0 days. With a bounty of $20" in cut


def test_every_voyage_shows_its_goal_on_its_first_day(halcyon):
    campaign = halcyon.campaign
    edit(campaign, {"clock.seconds": 400_000})
    assert "Three islands stand" not in words(halcyon, "/chart", 'id="situation"')
    come_home(campaign)
    campaign.do("new_voyage", text="To the south again.", auto=True)
    for path in "/chart", "/aboard?as=kit-rennick":
        assert "To the south again." in words(halcyon, path, 'id="situation"')


@pytest.mark.parametrize(
    ("store", "text"), [("water", "8 pints of water"), ("food", "8 lb of food")]
)
def test_a_store_that_is_not_taken_on_is_not_named(halcyon, store, text):
    assert (
        halcyon.campaign.do("restock", **{store: 8})["events"][0]["text"] == f"She takes on {text}."
    )


def test_a_phone_has_what_was_read_aloud_until_the_ship_sails_on(halcyon):
    campaign, deck = halcyon.campaign, "/aboard?as=kit-rennick"
    campaign.do("place_ship", hex="1411", auto=True)
    assert "The boats find no bottom" in words(halcyon, deck, 'id="situation"')
    edit(campaign, {"clock.seconds": 30_000})
    assert "The boats find no bottom" not in words(halcyon, deck, 'id="situation"')


def test_a_quiet_week_asks_for_no_roll_but_stops_for_the_story(halcyon):
    campaign = halcyon.campaign
    edit(campaign, {"rules.watches.encounter_in_six": 0})
    campaign.do("play_scene", scene=FIRST_SCENE, auto=True)
    assert "sail?auto=rolls" in halcyon.get(halcyon.gm, "/chart").text
    week = halcyon.post(halcyon.gm, "/api/actions/sail?auto=rolls", {"to": "0705", "days": 7})
    (question,) = week.raise_for_status().json()["questions"]
    assert question["title"] == "The board at Last Light"
    assert "ship.pass" in [event["kind"] for event in week.json()["events"]]


def test_every_way_of_sailing_from_port_says_which_scene_she_leaves(halcyon):
    html = halcyon.get(halcyon.gm, "/port").text
    sailing = re.findall(r'data-post="/api/actions/(?:sail|put_to_sea)[^>]*>', html)
    assert len(sailing) > 2 and all('data-then="/chart#from=/port"' in each for each in sailing)


def test_the_gm_has_a_scenes_note_while_its_choice_is_open(halcyon):
    (question,) = halcyon.campaign.do("play_scene", scene=FIRST_SCENE)["questions"]
    assert "Marrable knows" in words(halcyon, "/chart", f'id="question-{question["id"]}"')


def test_in_port_a_phone_leads_with_the_way_ashore(table):
    table.campaign.do("place_ship", hex="1109", auto=True)
    deck = words(table, "/aboard?as=nell-okoro")
    assert deck.index("Go ashore in Harrow Haven") < deck.index("Aboard Petrel")


@pytest.mark.parametrize("steering", [True, False])
def test_a_storm_lies_ahead_only_of_a_ship_with_a_course(table, steering):
    campaign = table.campaign
    if steering:
        campaign.do("sail", heading="SE", days=0.01, auto=True)
    edit(campaign, {"ship.heading": "SE"})
    campaign.do("storm", bearing="SE")
    assert ("dead ahead" in words(table, "/chart", 'id="situation"')) == steering


@pytest.mark.parametrize(
    ("sky", "named"), [("fog", ", fog "), ("st_elmos_fire", ", St Elmo's fire ")]
)
def test_a_modifier_keeps_the_capitals_of_a_proper_name(table, sky, named):
    table.campaign.do("place_ship", hex="1409", auto=True)
    table.campaign.do("weather", pick=sky)
    events = table.campaign.do("navigate", auto=True)["events"]
    assert any(named in roll["text"] for event in events for roll in event["rolls"])
