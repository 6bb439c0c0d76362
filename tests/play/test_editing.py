import pytest

from eightbells import Campaign, Illegal, Invalid
from eightbells.store.validation import to_plain
from tests.playing import at, edit
from tests.random_play.bot import leaves


def stored(campaign):
    with campaign.file.reading() as world:
        names = ("clock", "ship", "weather", "wind", "stores", "goal", "settings", "chart", "deck")
        parts = {name: to_plain(getattr(world, name)) for name in names}
        return dict(leaves(parts | {"crew": [to_plain(each) for each in world.crew.values()]}))


def others(value):
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int | float):
        return [value + 1, value - 1]
    return [f"{value}x"] if isinstance(value, str) else []


def test_each_value_in_the_view_is_set_alone_or_refused_as_derived(sample):
    view = sample.view()
    view["crew"], view["watch_bill"]["days"] = view["crew"][:1], []
    view["chart"]["places"] = dict(list(view["chart"]["places"].items())[:1])
    for name in ("terrain", "seas", "explored"):
        view["chart"][name] = view["chart"][name][:1]
    for name in ("skills", "bonuses", "sixths"):
        view["crew"][0][name] = {"swim": view["crew"][0][name]["swim"]}
    was, changed = stored(sample), []
    for path, value in leaves(view):
        for wanted in (*others(value), value):
            try:
                sample.do("set", path=path, value=wanted)
            except Invalid as refusal:
                if wanted is value and path != "crew.0.id":
                    assert refusal.field == "path", path
                    assert "not a stored value" in str(refusal), path
                    assert path not in was
                continue
            now = stored(sample)
            assert now[path] == wanted
            moved = {key for key in now.keys() & was.keys() if now[key] != was[key]}
            assert moved <= {path}
            assert all(path.startswith(key) for key in now.keys() ^ was.keys())
            changed += [path] * (wanted != value)
            sample.undo()
            break
    assert {"clock.seconds", "ship.damage", "crew.0.hp", "crew.0.skills.swim"} <= set(changed)


@pytest.mark.parametrize(
    ("path", "typed", "value"),
    [
        ("ship.name", "1851", "1851"),
        ("ship.damage", " 12 ", 12),
        ("ship.veer", "−1", -1),
        ("ship.hex", "1010", "1010"),
        ("ship.sunk", "true", True),
        ("crew.ada.skills.swim", "65%", 65),
        ("crew.ada.skills.scrimshaw", "40", 40),
    ],
)
def test_typed_text_is_read_as_the_value_it_replaces(campaign, path, typed, value):
    edit(campaign, {path: typed})
    assert at(campaign, path) == value


def test_an_edit_is_logged_for_the_gm_alone(campaign):
    edit(campaign, {"ship.name": "Mark 2.0"})
    assert "Mark 2.0" in campaign.log()[0]["text"]
    assert "edit" not in [line["kind"] for line in campaign.log(campaign.seat("Ada"))]


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("ship.damage", -1, "greater than or equal to 0"),
        ("ship.damage", True, "number"),
        ("ship.damage", "lots", "ship.damage"),
        ("stores.water_pints", "NaN", "ordinary number"),
        ("ship.name", '"\\ud800"' * 20, "80"),
        ("ship.instruments", '["\\ud800"]', "not text"),
        ("ship.hex", "9999", "9999"),
        ("wind.force", "gale", "strong"),
        ("rules.presets", {}, "must keep"),
        ("rules.presets.written", {"krakens": True}, "no switch"),
        ("ship.keel", 1, "damage"),
        ("crew.nobody.hp", 1, "Ada"),
        ("crew.ada.name", "ben", "already"),
    ],
)
def test_a_bad_edit_is_refused_with_its_cause(campaign, path, value, cause):
    before = campaign.view()
    with pytest.raises(Invalid, match=cause):
        campaign.do("set", path=path, value=value)
    assert campaign.view() == before


def test_play_cannot_carry_a_number_to_where_the_file_would_not_open(campaign):
    edit(campaign, {"clock.seconds": 10**12})
    with pytest.raises(Illegal, match="limit"):
        campaign.do("wait", hours=1, auto=True)
    with Campaign.open(campaign.path) as reopened:
        assert at(reopened, "clock.seconds") == 10**12


def test_a_clock_set_back_under_an_order_cannot_make_it_run_past_the_limit(campaign, monkeypatch):
    monkeypatch.setattr("eightbells.play.requests.LONGEST_ACTION", 86_400)
    edit(campaign, {"clock.seconds": 1000 * 86_400, "settings.gm_rolls": "click"})
    assert campaign.do("wait", hours=24)["questions"]
    edit(campaign, {"clock.seconds": 0})
    with pytest.raises(Illegal, match="ten years"):
        campaign.answer(campaign.view()["questions"][0]["id"], auto=True)
