import pytest

from eightbells.engine.agenda import Activity
from eightbells.engine.live import LiveTable, RequestContext
from eightbells.play.new_world import fit_out
from eightbells.rules.voyage import encounters
from tests.playing import launch
from tests.rules.table import Game

PORPOISES = {"encounter table": "porpoises"}


def test_the_watches_and_their_bells(game):
    def struck(time):
        hour, minute = map(int, time.split(":"))
        game["clock.seconds"] = (24 + hour) * 3600 + minute * 60
        clock = game["clock"]
        return clock["watch"], clock["bells"]

    day = {
        "00:00": ("middle", 8),
        "00:30": ("middle", 1),
        "03:59": ("middle", 7),
        "04:00": ("morning", 8),
        "07:59": ("morning", 7),
        "08:00": ("forenoon", 8),
        "11:59": ("forenoon", 7),
        "12:00": ("afternoon", 8),
        "15:59": ("afternoon", 7),
        "16:00": ("first dog", 8),
        "17:59": ("first dog", 3),
        "18:00": ("last dog", 4),
        "18:30": ("last dog", 5),
        "19:59": ("last dog", 7),
        "20:00": ("first", 8),
        "23:30": ("first", 7),
    }
    assert {time: struck(time) for time in day} == day


@pytest.mark.parametrize(
    ("groups", "bill"),
    [(2, ["SLSLSLS", "LSLSLSL", "SLSLSLS"]), (3, ["SLMSLMS", "LMSLMSL", "MSLMSLM"])],
)
def test_the_dog_watches_rotate_the_groups_from_day_to_day(game, groups, bill):
    game.do("generate_crew", count=20)
    game.do("divide_watches", groups=groups)
    days = game["watch_bill.days"]
    assert ["".join(duty["group"][0] for duty in day["duties"]) for day in days] == bill
    watches = [sailor["watch"] for sailor in game["crew"]]
    sizes = [watches.count(group + 1) for group in range(groups)]
    assert max(sizes) - min(sizes) <= 1 < min(sizes)


@pytest.mark.parametrize(("setting", "rolls"), [("watch", 6), ("hex", 3), ("both", 9)])
def test_encounters_are_rolled_one_in_six_each_watch_each_hex_or_both(game, setting, rolls):
    game["settings.encounter_rolls"] = setting
    assert game.do("sail", heading="N", days=1).asked("encounter") == ["1/6"] * rolls


@pytest.mark.parametrize(("roll", "watch"), [(50, "last dog"), (51, "first dog")])
def test_a_dog_watch_encounter_falls_in_either_half(game, roll, watch):
    game["settings.encounter_rolls"] = "watch"
    rolls = PORPOISES | {"encounter": [2, 6, 1], "last dog watch": roll}
    assert [each["watch"] for each in game.do("wait", rolls, hours=16).told("encounter")] == [watch]


def test_colour_is_logged_without_stopping_the_ship(game):
    played = game.do("sail", PORPOISES | {"encounter": [1]}, heading="N", days=0.5)
    assert (len(played.told("encounter")), game.hours) == (1, 12)


def test_a_scene_stops_the_ship_and_can_be_declined(game):
    rolls = {"encounter": [1], "encounter table": "spout_to_leeward"}
    game.do("sail", rolls, heading="N", days=0.5)
    assert (game.notices, game.hours) == (["encounter"], 8)
    game.do("carry_on")
    assert (game.notices, game.hours) == ([], 12)


@pytest.mark.parametrize(("alert", "hours"), [(False, 10), (True, 4)])
def test_a_wait_stops_for_a_scene_only_when_on_the_alert(game, alert, hours):
    game["settings.encounter_rolls"] = "watch"
    game.do(
        "wait", {"encounter": [1], "encounter table": "spout_to_leeward"}, hours=10, alert=alert
    )
    assert game.hours == hours


def test_each_relic_the_cipher_and_the_kid_come_once(game):
    rows = {
        id: {"roll": [face, face], "name": id, "scene": scene, "relic": id * (scene == "relic")}
        for face, (id, scene) in enumerate(
            [("ashes", "relic"), ("coins", "relic"), *((s, s) for s in ("cipher", "kid", "hunt"))],
            1,
        )
    }
    game["rules.regions.open_sea.encounters"] = {"dice": "1d5", "rows": rows}
    left = list(rows)
    for id in rows:
        played = game.do("encounter", {"encounter table": id})
        assert list(played.asked("encounter table", "odds")[0]) == left
        left = left[1:]
    assert "encounter" in game.do("encounter", {"encounter table": "hunt"}).kinds


def test_the_table_does_not_repeat_a_recent_encounter_but_the_gms_dice_may(tmp_path):
    with launch(tmp_path) as campaign:
        Game(campaign)["settings.effects"] = False
        texts = [Game(campaign).do("encounter").told("encounter")[0]["text"] for _ in range(18)]
        assert len(set(texts)) == 18
        for _ in range(2):
            assert "porpoises" in campaign.do("encounter", dice=[1, 1])["events"][0]["text"]


@pytest.mark.parametrize(("rules", "as_colour"), [("written", True), ("voyage", False)])
def test_during_another_scene_an_offer_is_kept_back_or_is_only_colour(rules, as_colour):
    world = fit_out(sample=True, seed=1, rules=rules, name=None, crew=0)
    world.agenda.activities.append(Activity("hunt", 1, scene=True))
    table = LiveTable(RequestContext(1, 0, lambda actor, routine: False), "1.0")
    for _ in range(200):
        encounters.meet.run(table, world)
    told = {event.facts.get("text") for event in table.events()}
    scenes = [row for row in world.region.encounters.rows.values() if row.scene]
    met = {(bool(row.once), row.text in told) for row in scenes}
    assert met == {(True, False), (False, as_colour)}
    assert world.deck.notices == world.story.spent == []


def test_one_long_wait_draws_what_many_short_ones_do_whatever_the_dice_bring(tmp_path):
    with launch(tmp_path, sample=True) as long, launch(tmp_path, sample=True, seed=2) as short:
        for campaign in long, short:
            Game(campaign)["settings.effects"] = False
        long.do("wait", hours=480, auto=True)
        for hours in (0.5, 7, 16.5) * 20:
            short.do("wait", hours=hours, auto=True)
        assert long.view()["stores"] == short.view()["stores"]
        assert long.view()["stores"]["water_pints"] == 7200 - 20 * 240
