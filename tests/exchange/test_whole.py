"""The whole campaign as JSON, out and in again."""

import json
import shutil
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eightbells import Campaign, Forbidden, Illegal, Invalid, Refused
from eightbells.play.seating import Seating
from tests.playing import fast_to_a_whale, launch


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """Paused in a hunt, with a free roll, a revealed line, an overruling and an undo behind it."""
    with launch(tmp_path_factory.mktemp("whole"), sample=True) as campaign:
        campaign.do("sail", heading="S", days=1, auto=True)
        campaign.do("roll", expression="2d6")
        line = campaign.do("note", text="=Kraken “ahoy”", secret=True)["events"][0]["id"]
        campaign.do("show_line", line=line)
        rolled = campaign.do("call_roll", sailor="Mara", skill="swim", dice=[99])
        campaign.overrule(rolled["events"][0]["id"])
        campaign.answer(total=1)
        fast_to_a_whale(campaign)
        campaign.do("note", text="Taken back.")
        campaign.undo()
        return campaign.path, campaign.export("json").encode()


@pytest.fixture
def original(played, tmp_path):
    with Campaign.open(shutil.copy(played[0], tmp_path / "original.8bells")) as campaign:
        yield campaign


def story(campaign, *names):
    seat = (campaign.seat(*names),) if names else ()
    lines = campaign.log(*seat, limit=10_000, quiet=True)
    return campaign.view(*seat), [(line["text"], line["rolls"], line["secret"]) for line in lines]


def test_a_new_file_made_from_it_is_the_same_campaign_undo_and_all(played, original, tmp_path):
    with Campaign.from_export(tmp_path / "new.8bells", played[1]) as copy:
        assert copy.export("json").encode() == played[1]
        assert copy.redo() == original.redo()
        while original.history()["undo"]:
            assert copy.undo() == original.undo()
            assert story(copy) == story(original)


def test_in_place_of_another_it_shows_and_plays_on_the_same(played, original, tmp_path):
    with launch(tmp_path, seed=9) as other:
        other.do("note", text="Another voyage.")
        other.import_from(played[1])
        assert story(other) == story(original)
        assert story(other, "Mara") == story(original, "Mara")
        for campaign in other, original:
            campaign.answer(auto=True)
            campaign.do("roll", expression="5d100")
        assert story(other) == story(original)


def test_one_undo_brings_back_the_campaign_that_it_replaced(played, tmp_path):
    with launch(tmp_path, crew=3) as other:
        other.do("roll", expression="1d6")
        other.do("wait", hours=4, auto=True)
        before = story(other)
        report = other.import_from(played[1])
        after = story(other)
        other.import_from(played[1])
        assert "undo history stays behind" in " ".join(report["warnings"])
        other.undo()
        assert story(other) == after
        other.undo()
        assert story(other) == before
        other.redo()
        assert story(other) == after


def test_an_imported_roll_cannot_be_overruled(played, tmp_path):
    with launch(tmp_path) as other:
        other.import_from(played[1])
        line = next(line for line in other.log() if line["rolls"])
        with pytest.raises(Illegal, match="came with an import"):
            other.overrule(line["id"])


def test_it_holds_no_token_and_has_no_players_edition(original):
    assert Seating(original).gm_token not in original.export("json")
    with pytest.raises(Forbidden, match="no players' edition"):
        original.export("json", original.seat("Mara"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_reads_alike_when_an_editor_has_saved_it_again(played, original, tmp_path, encoding):
    text = json.dumps(json.loads(played[1]), indent=1, ensure_ascii=False)
    with Campaign.from_export(
        tmp_path / "new", text.replace("\n", "\r\n").encode(encoding)
    ) as copy:
        assert copy.log(limit=1000) == original.log(limit=1000)
        assert copy.view() == original.view()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda whole: whole.update(format=99), "newer Eight Bells"),
        (lambda whole: whole["state"]["ship"].update(hex="9999"), "off the chart"),
        (lambda whole: whole["state"]["ship"].update(damage=-1), "ship.damage"),
        (lambda whole: whole["state"].pop("ship"), "ship"),
        (lambda whole: whole["history"].pop(0), "history lacks"),
        (lambda whole: whole["history"][0].update(changes={"ship": ["{}", None]}), "ship.name"),
        (lambda whole: whole["history"][0].update(request={}), "history.1.request"),
        (lambda whole: whole["log"].append(whole["log"][0]), "share an id"),
    ],
)
def test_a_spoiled_one_is_refused_and_leaves_no_file(played, tmp_path, spoil, cause):
    whole = json.loads(played[1])
    spoil(whole)
    with pytest.raises(Invalid, match=cause):
        Campaign.from_export(tmp_path / "new.8bells", json.dumps(whole).encode())
    assert not list(tmp_path.iterdir())


def paths(tree, way=()):
    yield way
    if isinstance(tree, dict | list):
        for key in tree if isinstance(tree, dict) else range(min(3, len(tree))):
            if key != "pack":
                yield from paths(tree[key], (*way, key))


ODD = st.sampled_from([None, -1, 0, 10**30, 0.5, True, "", "x", "\ud800", [], {}, [[]], {"a": 1}])


def test_any_one_value_changed_gives_a_campaign_that_shows_or_a_refusal(played, tmp_path):
    ways = [way for way in paths(json.loads(played[1])) if way and "crew/" not in str(way[:2])]
    with launch(tmp_path) as campaign:

        @settings(max_examples=40, derandomize=True, deadline=None)
        @given(st.sampled_from(ways), ODD)
        def attempt(way, value):
            whole = holder = json.loads(played[1])
            for key in way[:-1]:
                holder = holder[key]
            holder[way[-1]] = value
            before = campaign.view()
            try:
                campaign.import_from(json.dumps(whole).encode())
            except Refused:
                pass
            else:
                assert json.dumps([campaign.view(), campaign.log()])
                campaign.undo()
            assert campaign.view() == before

        attempt()


@pytest.mark.parametrize("above", [b"```json\n", b"// Our voyage\n"])
def test_text_above_the_json_is_named_as_the_cause(played, original, above):
    with pytest.raises(Invalid, match="JSON with other text before it"):
        original.import_from(above + played[1])


def test_json_that_holds_a_crews_headings_is_still_json(original):
    with pytest.raises(Invalid, match="JSON with other text before it"):
        original.import_from(b'Ours:\n{"columns":["id","name","role","grade","watch","boat"]}')


def test_keys_that_we_do_not_know_are_reported(played, original):
    def unknown(root):
        report = original.import_from(json.dumps(root).encode(), dry_run=True)
        return [line for line in report["left_out"] if line.startswith("Keys")]

    root = json.loads(played[1])
    assert unknown(root) == []
    root["state"]["ship"]["boats"][1]["paint"] = "white"
    root["remarks"] = "checked"
    assert unknown(root) == ["Keys that we do not know: state.ship.boats.1.paint, remarks."]


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
@pytest.mark.slow
def test_each_byte_of_log_and_history_takes_less_than_one_more_of_memory(played, tmp_path, mark):
    """`scripts/benchmark files` measures a whole process."""

    def peak(copies):
        whole = json.loads(played[1])
        for key in "log", "history":
            rows = whole[key][-10:] * copies
            whole[key] += [row | {"id": id} for id, row in enumerate(rows, 10_000)]
        data = mark + json.dumps(whole, ensure_ascii=False).encode()
        tracemalloc.start()
        try:
            Campaign.from_export(tmp_path / str(copies), data).close()
            return len(data), tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    _, (small, less), (large, more) = peak(0), peak(1), peak(15)
    assert more - less < large - small


def test_one_that_is_cut_short_is_named_so(played, original):
    with pytest.raises(Invalid, match="cut short"):
        original.import_from(played[1][:-500])


def test_it_may_be_fenced_or_saved_in_windows_1252(played, original):
    text = played[1].decode()
    for data in f"```json\n{text}```".encode(), text.encode("cp1252", "replace"):
        original.import_from(data)
        assert original.log(search="Kraken")[0]["text"] == "=Kraken “ahoy”"
