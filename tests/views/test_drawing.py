import re
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from eightbells.packs import built_in
from eightbells.views.drawing.chart import draw_chart
from eightbells.views.drawing.coasts import coastlines, detail_for
from eightbells.views.drawing.ground import draw_ground, draw_tile
from eightbells.views.drawing.hex_grid import ACROSS, CORNERS, around, centre, centre_of, extent
from eightbells.views.drawing.land import read_land
from eightbells.views.drawing.rose import draw_rose
from eightbells.views.picture import Landmark, Marker, Picture, Replay
from eightbells.world.hexes import DIRECTIONS

TERRAIN = ("##c.....", "#cp...i.", "cc......", "....cc.?", "......??")
PLAIN = Picture(TERRAIN, Marker("0403", "SE"), "NE", "Moderate")
BUSY = replace(
    PLAIN,
    landmarks=(Landmark("0302", "Candlewick"), Landmark("0702", "Gull Rock", secret=True)),
    region_names=(Landmark("0305", "The Main"),),
    explored=frozenset({"0302", "0403"}),
    true=Marker("0502", "NE"),
    believed_track=(("0101", "0102"), ("0302", "0402", "0403")),
    true_track=("0402", "0502"),
    route=("0403", "0504", "0604"),
    destination="0604",
    proposals=(Landmark("0205", "Mara"), Landmark("0205", "Teo")),
    storms=("0601",),
    replay=Replay(("0302", "0303"), ("0302", "0402")),
)
HOSTILE = "<script>&\"'\x00\ud800"

terrains = st.integers(1, 5).flatmap(
    lambda width: st.lists(
        st.text(".cip#?", min_size=width, max_size=width), min_size=1, max_size=4
    )
)


def drawn(picture):
    return ElementTree.fromstring(draw_chart(picture))


def parts(svg, kind):
    return [part for part in svg.iter() if set(kind.split()) <= set(part.get("class", "").split())]


def words(element):
    return "".join(element.itertext()).strip()


def figures(value):
    found = [float(figure) for figure in re.findall(r"-?[\d.]+", value)]
    return [complex(*point) for point in zip(found[::2], found[1::2], strict=True)]


def places(svg, kind):
    return [figures(part.get("transform"))[0] for part in parts(svg, kind)]


def course(part):
    steps = figures(part.get("d"))
    return [sum(steps[: count + 1]) for count in range(len(steps))]


def digests(picture):
    return {layer.get("id"): layer.get("data-fixed") for layer in drawn(picture)}


def changed(before, after):
    known = digests(before)
    return {name for name, digest in digests(after).items() if known.get(name) != digest}


def shores_of(terrain):
    land = read_land(tuple(terrain))
    return coastlines(land, detail_for(land), extent(terrain).grown(300))


def ashore(point, shores):
    """By winding number, as a browser fills the path."""
    winding = 0
    for ring in shores:
        for start, end in zip(ring, ring[1:] + ring[:1], strict=True):
            if (start.imag <= point.imag) != (end.imag <= point.imag):
                share = (point.imag - start.imag) / (end.imag - start.imag)
                if start.real + share * (end.real - start.real) > point.real:
                    winding += 1 if end.imag > start.imag else -1
    return winding != 0


def test_even_columns_sit_half_a_hex_lower():
    assert [centre_of(name) for name in ("0101", "0201", "0102")] == [
        90 + 104j,
        180 + 156j,
        90 + 208j,
    ]


def test_the_chart_holds_nothing_that_a_strict_page_would_refuse():
    for markup in (draw_chart(BUSY), draw_rose("N", "Gale")):
        svg = ElementTree.fromstring(markup)
        ids = [part.get("id") for part in svg.iter() if part.get("id")]
        assert len(ids) == len(set(ids))
        assert set(re.findall(r'(?:href="|url\()([^")]*)', markup)) <= {f"#{name}" for name in ids}
        for part in svg.iter():
            assert not part.tag.endswith(("style", "script"))
            assert not [name for name in part.attrib if name.startswith(("style", "on"))]


def test_hostile_names_stay_text():
    mark = (Landmark("0403", HOSTILE),)
    svg = drawn(
        replace(PLAIN, landmarks=mark, region_names=mark, proposals=mark, wind_name=HOSTILE)
    )
    for kind in ("place", "sea-name", "proposal"):
        assert [words(part) for part in parts(svg, kind)] == ["<script>&\"'"]
    assert svg.get("aria-label").count("<script>&\"'") == 4
    assert "<script>" in ElementTree.fromstring(draw_rose("S", HOSTILE)).get("aria-label")


def test_the_same_picture_is_always_drawn_the_same():
    first = draw_chart(BUSY)
    draw_ground.cache_clear()
    draw_tile.cache_clear()
    read_land.cache_clear()
    assert draw_chart(BUSY) == first


def test_the_ground_changes_with_the_terrain_and_with_nothing_else():
    assert changed(PLAIN, BUSY) == {"chart-veil", "chart-names"}
    assert changed(PLAIN, replace(PLAIN, terrain=("##c..i..", *TERRAIN[1:]))) == {"chart-tile-0-0"}


def test_each_mark_stands_on_its_hex():
    svg = drawn(BUSY)
    expected = {
        "ship believed": "0403",
        "ship true": "0502",
        "storm": "0601",
        "destination": "0604",
        "port": "0302",
    }
    for kind, name in expected.items():
        assert places(svg, kind) == [centre_of(name)]


def test_tracks_join_their_hexes_and_a_break_stays_a_break():
    svg = drawn(BUSY)
    expected = {
        "track believed": BUSY.believed_track,
        "track true": [BUSY.true_track],
        "route": [BUSY.route],
        "replayed reckoned": [BUSY.replay.believed],
        "replayed sailed": [BUSY.replay.true],
    }
    for kind, runs in expected.items():
        assert [course(part) for part in parts(svg, kind)] == [
            [centre_of(name) for name in run] for run in runs
        ]


def test_a_ship_under_way_lies_between_hexes_with_her_track_behind_her():
    svg = drawn(replace(BUSY, believed=Marker("0403", "SE", 0.5)))
    halfway = (centre_of("0403") + centre_of("0504")) / 2
    assert places(svg, "ship believed") == [halfway]
    assert course(parts(svg, "track believed")[-1])[-1] == halfway
    assert course(parts(svg, "route")[0])[0] == halfway


def test_what_colour_tells_is_also_told_in_words():
    svg = drawn(BUSY)
    assert {words(part) for part in parts(svg, "caption")} == {
        "they believe",
        "truly here",
        "as we reckoned",
        "as she sailed",
    }
    assert [words(part) for part in parts(svg, "secret")] == ["Gull Rock (GM only)"]
    assert "truly at 0502, heading northeast" in svg.get("aria-label")


def test_no_caption_covers_a_storm():
    here = Marker("0403", "S", 0)
    lost = replace(BUSY, believed=here, true=replace(here, heading="SW"), replay=None)
    svg = drawn(replace(lost, storms=("0404",)))
    assert min(abs(spot - centre_of("0404")) for spot in places(svg, "caption")) > 100


def test_a_ship_that_is_not_lost_has_no_double():
    assert len(parts(drawn(PLAIN), "ship")) == 1
    assert not re.search("true|truly|believe\\b", draw_chart(PLAIN))


def test_a_name_steps_aside_for_a_ship_that_lies_there():
    port = replace(PLAIN, landmarks=(Landmark("0302", "Candlewick"),))
    (empty,) = places(drawn(port), "name")
    (visited,) = places(drawn(replace(port, believed=Marker("0302", "S"))), "name")
    assert abs(empty - centre_of("0302")) < 60 < abs(visited - centre_of("0302"))


def test_two_proposals_for_one_hex_can_both_be_read():
    first, second = places(drawn(BUSY), "proposal")
    assert first == centre_of("0205")
    assert abs(first - second) >= 20


@pytest.mark.parametrize(("wind", "turn"), list(zip(DIRECTIONS, range(0, 360, 60), strict=True)))
def test_the_arrow_flies_with_the_wind(wind, turn):
    (arrow,) = parts(ElementTree.fromstring(draw_rose(wind, "Fresh")), "wind")
    assert arrow.get("transform") == f"rotate({turn})"


def test_a_calm_has_no_arrow():
    rose = ElementTree.fromstring(draw_rose(None, "Calm"))
    assert not parts(rose, "wind")
    assert rose.get("aria-label") == "Wind: Calm"


@settings(derandomize=True, deadline=None, max_examples=30)
@given(terrains)
@example(["i??#", "c#p.", "i##i", "i..?"])
def test_land_hexes_are_dry_and_a_ship_floats_in_every_other(terrain):
    drawn(replace(PLAIN, terrain=tuple(terrain)))
    shores = shores_of(terrain)
    for row, letters in enumerate(terrain, 1):
        for column, letter in enumerate(letters, 1):
            middle = centre((column, row))
            if letter == "#":
                assert all(ashore(middle + 0.8 * corner, shores) for corner in (0, *CORNERS))
            elif letter != "?":
                assert not ashore(middle, shores)


@pytest.mark.parametrize(
    "terrain",
    [(".....", ".ccc.", "....."), ("...", ".c.", ".c.", ".c.", "..."), ("...", ".i.", "...")],
)
def test_a_peninsula_or_an_island_shows_land_in_each_of_its_hexes(terrain):
    land = read_land(terrain)
    shores = shores_of(terrain)
    for cell in land.letters:
        assert any(ashore(centre(cell) + 0.6 * corner, shores) for corner in CORNERS)


def test_painting_one_hex_moves_no_distant_coast():
    before = shores_of(("......", ".c#c..", "......"))
    after = shores_of(("........", ".c#c....", ".......i"))
    assert before
    assert all(ring in after for ring in before)


@pytest.mark.parametrize("letter", ".?")
def test_open_sea_and_blank_paper_cost_nothing_by_the_hex(letter):
    small, large = (drawn(replace(PLAIN, terrain=(letter * side,) * side)) for side in (8, 80))
    assert len(list(large.iter())) - len(parts(large, "graduation")) == len(
        list(small.iter())
    ) - len(parts(small, "graduation"))


def test_no_track_along_the_samples_coasts_runs_over_land():
    terrain = built_in("sample")["chart"]["terrain"]
    land, edges = read_land(tuple(terrain)), defaultdict(list)
    for ring in shores_of(terrain):
        for start, end in pairwise([*ring, ring[0]]):
            edges[round(start.real / ACROSS)].append((start, end))

    def parts_them(a, b, p, q):
        return ((b - a).conjugate() * (p - a)).imag * ((b - a).conjugate() * (q - a)).imag < 0

    legs = [
        (cell, other)
        for cell in land.charted("c") + land.charted("p")
        for other in around(cell)
        if land.letter(other) in ".cp" and extent(terrain).holds(centre(other))
    ]
    aground = [
        (cell, other)
        for cell, other in legs
        for edge in edges[cell[0]] + edges[other[0]]
        if parts_them(centre(cell), centre(other), *edge)
        and parts_them(*edge, centre(cell), centre(other))
    ]
    assert ((11, 5), (12, 4)) in legs
    assert aground == []
