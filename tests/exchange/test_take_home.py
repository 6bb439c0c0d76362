"""The log, the recap, the worksheets and the chart, as they are taken home."""

import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from eightbells import Campaign
from eightbells.engine.asks import Event
from eightbells.exchange.take_home import chart, kinds
from eightbells.exchange.take_home.writing import literal
from eightbells.play.screens import TRACKS_DRAWN, picture, previously
from eightbells.views import words
from eightbells.views.drawing.stylesheet import SHEETS, plain_stylesheet
from eightbells.views.seat import GM_SEAT, SHARED_SCREEN, Seat
from tests.playing import at, edit, fast_to_a_whale, launch
from tests.web import secrets
from tests.web.table import MARA, TEO, Table

FORMATS = "html", "markdown", "recap", "sheets", "worksheet", "svg"
MARKDOWN = MarkdownIt().enable(["table", "strikethrough"])


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.ids, self.words = [], [], []
        self.feed(re.sub("<style>.*?</style>", "", html, flags=re.DOTALL))
        self.text = " ".join(" ".join(self.words).split())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.ids += [value for name, value in attributes if name == "id"]

    def handle_data(self, data):
        self.words.append(data)


def read(campaign, format, seat=GM_SEAT):
    text = campaign.export(format, seat)
    return Page(MARKDOWN.render(text) if format in ("markdown", "recap") else text)


def plates(campaign, seat):
    with campaign.file.reading() as world:
        return chart.plates(campaign.file, world, seat)


@pytest.fixture
def sample(tmp_path):
    with launch(tmp_path, sample=True) as campaign:
        yield campaign


@pytest.fixture(scope="module")
def voyage(tmp_path_factory):
    with launch(tmp_path_factory.mktemp("voyage"), sample=True, seed=5) as campaign:
        campaign.do("sail", to="1208", days=3, auto=True)
        campaign.do("note", text="A light under the water.")
        campaign.do("note", text="The kraken follows.", secret=True)
        campaign.do("hunt", whales=1, kind="cow", auto=True)
        # With no guns to fire, some rounds are quiet enough to fold.
        edit(campaign, {"settings.battle_stations": False})
        campaign.do("battle", name="Black Joke", auto=True)
        campaign.do("wound", sailor=TEO, amount="40", auto=True)
        yield campaign


@pytest.mark.parametrize("format", ["html", "markdown"])
def test_the_log_tells_the_story_with_its_figures_and_fates(voyage, format):
    text, lines = read(voyage, format).text, voyage.log(limit=9999)
    told = [line for line in lines if line["kind"] in kinds.WEIGHT]
    assert {"whale.dies", "battle.opens", "death"} <= {line["kind"] for line in told}
    assert all(line["text"] in text for line in told)
    day, barrels = at(voyage, "clock.day"), at(voyage, "stores.barrels")
    assert f"{day} days out" in text and f"{barrels} barrels stowed" in text
    assert "1 whale killed" in text and "1 life lost" in text
    assert re.search(rf"Teo Vance [\w ]+ Killed by [\w ]+, day {day}", text)
    assert "Morning watch 04:00, 8 bells" in text and "unofficial" in text
    dart = next(line for line in lines if line["kind"].startswith("harpoon."))
    assert dart["rolls"][0]["text"] in text
    assert "Weather (d6)" not in text and "The day's issue" not in text
    assert re.search(r"For \d+ rounds more they only manoeuvre", text)


def test_the_dead_of_an_earlier_voyage_stay_on_the_muster_roll(sample):
    sample.do("wound", sailor="Bento Furtado", amount="40", auto=True)
    edit(sample, {"goal.barrels": 0})
    sample.do("place_ship", hex=at(sample, "goal.hex"), auto=True)
    sample.do("new_voyage", auto=True)
    assert "Bento Furtado" not in [hand["name"] for hand in sample.view()["crew"]]
    text = read(sample, "markdown").text
    assert "1 life lost" in text
    assert re.search(r"Bento Furtado Killed by [\w ]+, day 1", text)


@pytest.mark.parametrize("format", ["html", "markdown", "recap"])
def test_secrets_are_marked_for_the_gm_and_absent_for_players(voyage, format):
    assert re.search("GM only.{0,60}The kraken follows", read(voyage, format).text)
    players = read(voyage, format, SHARED_SCREEN).text
    assert "A light under the water" in players
    assert "kraken" not in players and "GM only" not in players


def test_a_characters_edition_has_that_characters_private_lines(sample):
    sample.do("roll", expression="1d6", sailor=TEO, secret=True)
    assert "You and the GM: Teo Vance rolls" in read(sample, "markdown", Seat((TEO,))).text
    assert "Teo Vance rolls" not in read(sample, "markdown", Seat((MARA,))).text


def test_house_rules_are_marked(sample):
    assert "†" not in sample.export("markdown")
    sample.do("wind", force="squall", direction="N", auto=True)
    house = next(line for line in sample.log() if line["house"])
    assert f"{house['text']}†" in read(sample, "markdown").text


def test_dull_days_are_folded(tmp_path):
    with launch(tmp_path, crew=6) as campaign:
        campaign.do("wait", hours=24 * 6, auto=True)
        for line in campaign.log(limit=999):
            if not kinds.routine(line["kind"]) and not line["secret"]:
                campaign.do("show_line", line=line["id"], shown=False)
        text = campaign.export("markdown", SHARED_SCREEN)
    assert re.findall("## Day.*", text) == ["## Days 2 to 6", "## Day 7"]
    assert "*At hex 2015*\n\nWeather: " in text


def test_every_kind_that_the_story_names_is_one_that_can_be_told():
    named = {
        *kinds.WEIGHT,
        *kinds.RUN,
        *kinds.PLACINGS,
        *kinds.ASIDES,
        *kinds.OPEN_PARAGRAPHS,
        *(kind for each in kinds.ROUNDS for kind in each.dull),
        *kinds.FROM_A_TABLE,
    }
    assert {kind for kind in named if f"event.{kind}" not in words.built_in_phrases()} == set()


@pytest.mark.parametrize("format", FORMATS)
def test_an_export_is_the_same_after_reopening(voyage, format):
    with Campaign.open(voyage.path) as again:
        assert again.export(format) == voyage.export(format)


@pytest.mark.parametrize("format", FORMATS)
def test_users_words_stay_text(sample, format):
    name = "<script>*a*|[b](c)</svg>&lt;`d`"
    edit(sample, {"ship.name": name, f"crew.{MARA}.name": name, "goal.text": name})
    sample.do("paint", hex="0603", name="<script>")
    sample.do("note", text=f"{name}\n\n# Heading\n<img src=x>")
    page = read(sample, format)
    assert name in page.text
    assert not {"script", "a", "img", "code", "link"} & set(page.tags)
    assert not re.search(r'(src|href)="[^#]|url\([^#]|@import', sample.export(format))


@pytest.mark.parametrize(
    "text", ["1. one", "2) two", "- a", "+ b", "# c #", "> d", "---", "===", "~~e~~", "f\\", "_g_"]
)
def test_markdown_reads_as_the_words_given(text):
    page = Page(MARKDOWN.render(literal(text)))
    assert (page.tags, page.text) == (["p"], text)


def test_the_chart_holds_legs_that_the_screen_has_dropped(sample):
    legs = "1005 1006", *["1205 1206"] * TRACKS_DRAWN
    with sample.file.writing():
        sample.file.logbook.write([Event("track", {"hexes": leg}) for leg in legs], None)
    assert ("1005", "1006") not in picture(sample, SHARED_SCREEN).believed_track
    assert ("1005", "1006") in plates(sample, SHARED_SCREEN)[0].picture.believed_track


def test_the_gms_chart_keeps_both_tracks_after_she_is_found(sample):
    secrets.lost(sample)
    ship = sample.view()["ship"]
    sample.do("find")
    drawn = plates(sample, GM_SEAT)[0].picture
    assert drawn.believed_track[-1][-1] == ship["believed"]
    assert drawn.strayings[-1][-1] == ship["hex"]
    assert 'class="track true"' in sample.export("svg")
    assert 'class="track true"' not in sample.export("svg", SHARED_SCREEN)


@pytest.mark.parametrize("squares", [False, True])
def test_the_svg_stands_alone(tmp_path, squares):
    with launch(tmp_path, sample=True, squares=squares) as campaign:
        root = ElementTree.fromstring(campaign.export("svg", SHARED_SCREEN))
        assert root.findtext("{*}title") == f"The track of the {at(campaign, 'ship.name')}"
    assert root.findtext("{*}style") == plain_stylesheet()
    assert [svg.get("class").split()[0] for svg in root.findall("{*}svg")] == ["rose", "chart"]


def test_the_plain_stylesheet_needs_nothing_of_a_browser():
    styles = plain_stylesheet()
    assert not re.search(r"[(<&]|--|#[0-9a-f]{8}", styles)
    assert ".chart .sea { fill: #d6e3dc; }" in styles
    assert ".chart .shoal.depth-3 { stroke: #aecdc8; }" in styles


def test_a_local_map_has_a_plate_and_ids_of_its_own(tmp_path):
    with launch(tmp_path, sample=True, squares=True) as campaign:
        campaign.do("place_ship", hex="3106/0606")
        page = read(campaign, "html")
        assert len(plates(campaign, GM_SEAT)) == 2
    assert len(page.ids) == len(set(page.ids)) > 10


def test_the_recap_is_of_the_last_night_with_anything_in_it(sample):
    def told():
        recap = previously(sample, GM_SEAT)
        return [event["text"] for event in recap["events"]], recap["earlier_night"]

    assert told() == ([], False)
    sample.do("note", text="First.")
    sample.do("game_night")
    sample.do("note", text="Second.")
    assert told() == (["Second."], False)
    sample.do("game_night")
    sample.do("note", text="Preparing.", secret=True)
    sample.do("game_night")
    assert told() == (["Second."], True)
    sample.do("note", text="Third.")
    assert told() == (["Third."], False)


def test_the_recap_is_short_and_the_gms_differs_only_by_its_secrets(voyage):
    recap = previously(voyage, GM_SEAT)
    assert recap.pop("secrets") and recap == previously(voyage, SHARED_SCREEN)
    assert [death["name"] for death in recap["deaths"]] == ["Teo Vance"]
    assert "barrels of oil" in " ".join(recap["story"]) and len(recap["events"]) <= 10
    assert at(voyage, "ship.believed") in recap["where"]


def test_a_game_night_can_begin_in_the_middle_of_a_hunt(sample):
    fast_to_a_whale(sample)
    asked = sample.view()["questions"]
    sample.do("game_night")
    assert sample.view()["questions"] == asked
    assert "the hunt is not over" in sample.export("recap")


def test_the_log_screen_shows_the_recap_and_serves_the_drawings_styles(voyage):
    table = Table(voyage)
    with table.client:
        html = table.get(table.gm, "/log").text
        assert "we lost Teo Vance" in html and "/api/actions/game_night" in html
        assert all(table.get(None, f"/static/{name}.css").is_success for name in SHEETS)


def test_a_worksheet_is_filled_from_the_campaign(sample):
    sample.do("damage_boat", boat="waist", amount="3", auto=True)
    edit(sample, {f"crew.{MARA}.skills.leadership": 97})
    sheets = sample.export("worksheet").split('<section class="leaf">')[1:]
    names = {hand["id"]: hand["name"] for hand in at(sample, "crew")}
    for sheet, boat in zip(sheets, at(sample, "boat_crews"), strict=True):
        text = Page(sheet).text
        assert f"Boat Strength {boat['strength']} " in text
        assert all(names[seat["sailor"]] in text for seat in boat["seats"])
        assert sheet.count("box crossed") == 3 * (boat["name"] == "waist")
    edit(sample, {"settings.hide_skills": True})
    assert "<td>97</td>" in sample.export("worksheet", Seat((MARA,)))
    assert "<td>97</td>" not in sample.export("worksheet", Seat((TEO,)))


@pytest.mark.parametrize("format", FORMATS)
def test_a_campaign_with_no_crew_and_no_story_exports(tmp_path, format):
    with launch(tmp_path, name="Empty") as campaign:
        text = read(campaign, format).text
    assert "Empty" in text and "None" not in text


def test_a_sailor_renamed_after_dying_keeps_the_cause_of_death(sample):
    sample.do("wound", sailor=TEO, amount="40", auto=True)
    place = [sailor["name"] for sailor in at(sample, "crew")].index("Teo Vance")
    edit(sample, {f"crew.{place}.name": "Poor Teo"})
    for seat in GM_SEAT, SHARED_SCREEN:
        assert "Poor Teo harpooneer Killed by" in read(sample, "markdown", seat).text


def test_with_no_game_night_the_recap_is_of_the_latest_open_lines(sample, monkeypatch):
    monkeypatch.setattr("eightbells.exchange.take_home.recap.RECENT_LINES", 2)
    for text in "First.", "Second.", "Third.":
        sample.do("note", text=text)
        sample.do("note", text="Unheard.", secret=True)
    recap = previously(sample, SHARED_SCREEN)
    assert [event["text"] for event in recap["events"]] == ["Second.", "Third."]
    assert recap["recent_only"]
    sample.do("game_night")
    for text, events, cut in ("A.", 1, False), ("B.", 2, True), ("C.", 2, True):
        sample.do("note", text=text)
        recap = previously(sample, SHARED_SCREEN)
        assert (len(recap["events"]), recap["recent_only"]) == (events, cut)


def test_the_svg_has_the_local_maps_and_players_only_those_entered(tmp_path):
    def charts(seat):
        root = ElementTree.fromstring(campaign.export("svg", seat))
        ids = [each.get("id") for each in root.iter() if each.get("id")]
        assert len(ids) == len(set(ids))
        return sum(each.get("class") == "plate" for each in root.iter())

    with launch(tmp_path, sample=True, squares=True) as campaign:
        assert charts(GM_SEAT) == 1 + len(at(campaign, "chart.local_maps")) > 1
        assert charts(SHARED_SCREEN) == 1
        campaign.do("place_ship", hex="3106/0606")
        assert charts(SHARED_SCREEN) == 2


def test_a_new_chart_is_taken_home_without_the_track_of_the_old(tmp_path):
    with launch(tmp_path, sample=True) as campaign:
        campaign.do("sail", to="0606", auto=True)
        campaign.do("blank_chart")
        with campaign.file.reading() as world:
            (plate,) = chart.plates(campaign.file, world, GM_SEAT)
        assert plate.picture.believed_track == ()
        assert "</svg>" in campaign.export("html")
