"""The printed sheet: sea, land, grid and border. Dear to draw, so it is drawn once a terrain."""

from collections.abc import Callable
from functools import lru_cache

from eightbells.views.drawing import glyphs
from eightbells.views.drawing.coasts import coastlines
from eightbells.views.drawing.noise import chance
from eightbells.views.drawing.sheet import (
    ACROSS,
    DOWN,
    Box,
    Cell,
    Point,
    centre,
    extent,
    outlines,
    with_margin,
)
from eightbells.views.drawing.survey import COAST, LAND, PORT, Survey, survey
from eightbells.views.drawing.svg import fixed, line, pair, path, placed, rings, text
from eightbells.world.hexes import column_and_row

BORDER = 44
HILL_FIGURES = f'<g id="chart-hill">{glyphs.HILL}</g><g id="chart-tuft">{glyphs.TUFT}</g>'
_TILE = (8, 6)
"""Columns and rows after which the hills and the waves repeat."""
_RIPPLES = (58, 39, 24, 13)
_STRETCH = 120


def pattern(name: str, width: int, height: int, content: str) -> str:
    return (
        f'<pattern id="chart-{name}" width="{width}" height="{height}"'
        f' patternUnits="userSpaceOnUse">{content}</pattern>'
    )


def scatter(
    name: str, draw: Callable[[Cell], str], middle: Callable[[Cell], Point] = centre
) -> str:
    """A pattern that keeps step with the hexes, so that no figure is cut at a hex's side."""
    columns, rows = _TILE
    content = "".join(
        placed(name, middle((column, row)), figure)
        for column in range(columns + 1)
        for row in range(rows + 1)
        if (figure := draw((column % columns, row % rows)))
    )
    tile = middle(_TILE) - middle((0, 0))
    return pattern(name, int(tile.real), int(tile.imag), content)


def _use(name: str, point: Point, scale: float = 1) -> str:
    return f'<use href="#chart-{name}" transform="translate({pair(point)}) scale({scale:.2f})"/>'


def hills(cell: Cell) -> str:
    figures = []
    for index, spot in enumerate((6 - 12j, -20 + 4j, 17 + 12j, -2 + 29j)):
        spot += complex(14 * chance(*cell, 20 + index) - 7, 8 * chance(*cell, 30 + index) - 4)
        size = chance(*cell, 40 + index)
        if size > 0.4:
            figures.append(_use("hill", spot, 0.5 + 0.85 * size))
        elif size > 0.22:
            figures.append(_use("tuft", spot))
    return "".join(figures)


def _waves(cell: Cell) -> str:
    spot = complex(40 * chance(*cell, 51) - 20, 30 * chance(*cell, 52) - 4)
    return placed("swell", spot, glyphs.WAVE) if chance(*cell, 50) < 0.22 else ""


@lru_cache(maxsize=1)
def _patterns() -> str:
    grid = "M0 0H30L60 52H120L150 0H180M0 104H30L60 52M120 52l30 52h30"
    return (
        HILL_FIGURES
        + pattern("grid", 2 * ACROSS, DOWN, path("grid-line", grid))
        + scatter("hills", hills)
        + scatter("waves", _waves)
    )


def filled(name: str, data: str) -> str:
    return f'<path class="{name}" fill="url(#chart-{name})" d="{data}"/>' if data else ""


def _stretches(name: str, shores: list[list[Point]]) -> str:
    """Shores cut into short paths, so that a browser strokes only those in view."""
    paths = "".join(
        f'<path d="{line([*ring, ring[0]][start : start + _STRETCH + 1])}"/>'
        for ring in shores
        for start in range(0, len(ring), _STRETCH)
    )
    return f'<g id="chart-{name}">{paths}</g>'


def _stroke(name: str, kind: str, width: float) -> str:
    return f'<use href="#chart-{name}" class="{kind}" stroke-width="{width:g}"/>'


def draw_shores(shores: list[list[Point]]) -> str:
    if not shores:
        return ""
    # Wide strokes are slow to paint and hide the crags anyway, so they follow fewer points.
    smooth = [ring[::3] if len(ring) > 12 else ring for ring in shores]
    # Water-lining: a wide stroke of ink, all but its edge covered by a stroke of sea.
    ripples = "".join(
        _stroke("offing", f"ripple depth-{depth}", width)
        + _stroke("offing", f"shoal depth-{depth}", width - 1.8)
        for depth, width in enumerate(_RIPPLES)
    )
    return (
        f"<defs>{_stretches('shore', shores)}{_stretches('offing', smooth)}"
        f'<path id="chart-land" d="{rings(shores)}"/>'
        '<clipPath id="chart-ashore"><use href="#chart-land"/></clipPath></defs>'
        f'<g class="water-lining">{ripples}</g>'
        '<use href="#chart-land" class="land-shadow" x="1.2" y="1.6"/>'
        '<use href="#chart-land" class="land"/>'
        '<g clip-path="url(#chart-ashore)">'
        + _stroke("offing", "tint", 26)
        + _stroke("shore", "beach", 9)
        + "</g>"
        + _stroke("shore", "coastline", 1.4)
    )


def _features(land: Survey) -> str:
    """Hills inland, the odd one on a headland, and a town and anchor at every port."""
    inland = filled("hills", rings(outlines(set(land.charted(LAND)))))
    knolls = "".join(
        _use("hill", centre(cell) + 40 * land.landward(cell), 0.7)
        for cell in land.charted(COAST)
        if chance(*cell, 60) < 0.45 and len(land.waters(cell)) in range(1, 5)
    )
    ports = "".join(
        placed("port", centre(cell), glyphs.ANCHOR + placed("town", shore, glyphs.TOWN))
        for cell in land.charted(PORT)
        for shore in [40 * land.landward(cell)]
    )
    return inland + knolls + ports


def draw_blank(data: str) -> str:
    if not data:
        return ""
    fades = "".join(
        f'<use href="#chart-blank" class="fade" stroke-width="{width}"/>'
        for width in range(4, 44, 5)
    )
    return (
        f'<defs><path id="chart-blank" d="{data}"/></defs>'
        f'{fades}<use href="#chart-blank" class="blank"/>'
    )


def border(inner: Box, columns: int, rows: int, across: int = ACROSS) -> str:
    """The margin, with a graduated band and each column's and row's number."""
    band = inner.grown(8)
    bars = [
        Box(left, top, min(left + across, inner.right), top + 8)
        for left in range(across // 2, int(inner.right), 2 * across)
        for top in (band.top, inner.bottom)
    ] + [
        Box(left, top, left + 8, min(top + DOWN, inner.bottom))
        for top in range(DOWN // 2, int(inner.bottom), 2 * DOWN)
        for left in (band.left, inner.right)
    ]
    figures = [
        text("graduation", complex(column * across, y), f"{column:02}")
        for column in range(1, columns + 1)
        for y in (inner.top - 15, inner.bottom + 25)
    ] + [
        text("graduation", complex(x, row * DOWN + 5), f"{row:02}")
        for row in range(1, rows + 1)
        for x in (inner.left - 21, inner.right + 21)
    ]
    return (
        path("margin", inner.grown(4 * DOWN).outline() + inner.outline())
        + path("neatline", inner.outline() + band.outline())
        + path("neatline heavy", inner.grown(BORDER - 9).outline())
        + path("bars", "".join(bar.outline() for bar in bars))
        + "".join(figures)
    )


@lru_cache(maxsize=8)
def draw_ground(terrain: tuple[str, ...]) -> str:
    land, sheet = survey(terrain), extent(terrain)
    return fixed(
        "chart-ground",
        f'<defs>{_patterns()}<clipPath id="chart-sheet"><path d="{sheet.outline()}"/></clipPath>'
        "</defs>"
        + path("sea", sheet.outline())
        + filled("waves", sheet.outline())
        + draw_shores(coastlines(land))
        + _features(land)
        + draw_blank(rings(outlines(land.blank)))
        + filled("grid", sheet.outline())
        + border(sheet, len(terrain[0]), len(terrain)),
    )


@lru_cache(maxsize=4)
def draw_veil(terrain: tuple[str, ...], unexplored: frozenset[str]) -> str:
    """The GM's shading over what the players have not seen; it changes as the ground does not."""
    data = ""
    if unexplored:
        hidden = {column_and_row(name) for name in unexplored}
        data = rings(
            outlines({cell for cell, nearest in with_margin(terrain) if nearest in hidden})
        )
    veil = f'<path class="veil" clip-path="url(#chart-sheet)" d="{data}"/>' if data else ""
    return fixed("chart-veil", veil)
