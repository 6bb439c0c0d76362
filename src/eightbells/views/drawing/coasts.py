"""Coastlines: ridges between land hexes, plus noise, make heights, traced at sea level."""

from collections.abc import Iterator
from math import ceil, floor, sin, tau
from typing import NamedTuple

from eightbells.views.drawing.geometry import Box, Cell, Point, unit
from eightbells.views.drawing.hex_grid import ACROSS, DOWN, around, centre
from eightbells.views.drawing.land import ISLAND, LAND, PORT, SEA, SHORES, LandMap
from eightbells.views.drawing.noise import noise, smooth_noise

Node = tuple[int, int]
Summit = tuple[Point, float]
"""A high point, and how far from it the land reaches."""

# Samples across and down a hex, by the most shore hexes each may serve: this bounds the work.
_GRAINS = ((700, (6, 8)), (3000, (4, 4)))
_COARSEST = (2, 2)
_MOST_ROUGHENED = 9000
_OCTAVES = ((97, 14), (33, 15))
"""Wavelength and height of each layer of noise."""
_DEEP = 24.0
_FAIRWAY = 6
"""Half the width of a strait. Only the finest grain can draw one."""


class Detail(NamedTuple):
    """How finely a chart's coasts are drawn. It is the same for all its tiles."""

    grain: tuple[int, int]
    rough: bool


class Heightmap(dict[Node, float]):
    """Height above the sea at each node of a grid. Only nodes near a shore are stored.

    It is true within the box. A little way outside, all is sea, so that every shore closes.
    """

    def __init__(self, land: LandMap, grain: tuple[int, int], box: Box) -> None:
        self.land = land
        self.across, self.down = ACROSS / grain[0], DOWN / grain[1]
        self.xs = range(floor(box.left / self.across) - 1, ceil(box.right / self.across) + 2)
        self.ys = range(floor(box.top / self.down) - 1, ceil(box.bottom / self.down) + 2)

    def __missing__(self, node: Node) -> float:
        within = node[0] in self.xs and node[1] in self.ys
        return _DEEP if within and self.inland(self.point(node)) else -_DEEP

    def point(self, node: Node) -> Point:
        return complex(node[0] * self.across, node[1] * self.down)

    def inland(self, point: Point) -> bool:
        left = floor(point.real / ACROSS)
        for column in (left, left + 1):
            cell = column, round(point.imag / DOWN - (0 if column % 2 else 0.5))
            if self.land.letter(cell) == LAND and abs(point - centre(cell)) < 62:
                return True
        return False

    def cone(self, start: Summit, end: Summit) -> Iterator[tuple[Node, float]]:
        """The nodes about a tapering ridge, each with how far inside its foot it lies."""
        (first, first_reach), (last, last_reach) = start, end
        reach = max(first_reach, last_reach) + _DEEP
        length, way = abs(last - first) or 1, unit(last - first) or 1
        xs, ys = sorted((first.real, last.real)), sorted((first.imag, last.imag))
        rows = _among(self.ys, (ys[0] - reach) / self.down, (ys[1] + reach) / self.down)
        for x in _among(self.xs, (xs[0] - reach) / self.across, (xs[1] + reach) / self.across):
            for y in rows:
                offset = (complex(x * self.across, y * self.down) - first) / way
                along = 0 if offset.real < 0 else length if offset.real > length else offset.real
                foot = first_reach + (last_reach - first_reach) * along / length
                if (inside := foot - abs(offset - along)) > -_DEEP:
                    yield (x, y), inside

    def add_ridge(self, start: Summit, end: Summit) -> None:
        for node, height in self.cone(start, end):
            if height > self.get(node, -_DEEP):
                self[node] = height

    def cut_channel(self, start: Summit, end: Summit) -> None:
        for node, depth in self.cone(start, end):
            bank = 9 * abs(smooth_noise(self.point(node), 37))
            self[node] = min(self[node], -depth - bank)

    def add_noise(self) -> None:
        for node in self:
            point = self.point(node)
            self[node] += sum(height * smooth_noise(point, length) for length, height in _OCTAVES)

    def fill_pools(self) -> None:
        """Leave no pools inland."""
        for node, height in self.items():
            if height < 4 and self.inland(self.point(node)):
                self[node] = 4

    def contours(self) -> Iterator[list[Point]]:
        """Each shore, walked with the land on the right hand."""
        walked: set[tuple[Node, Node]] = set()
        for x, y in sorted({*self, *((self.xs[-1], y) for y in self.ys)}):
            for dry, wet in (((x, y), (x + 1, y)), ((x - 1, y), (x, y))):
                if not self[dry] > 0 >= self[wet]:
                    continue
                ring = []
                while (dry, wet) not in walked:
                    walked.add((dry, wet))
                    share = self[dry] / (self[dry] - self[wet])
                    ring.append(self.point(dry) + (self.point(wet) - self.point(dry)) * share)
                    dry, wet = self._step(dry, wet)
                if ring:
                    yield ring

    def _step(self, dry: Node, wet: Node) -> tuple[Node, Node]:
        across, down = dry[1] - wet[1], wet[0] - dry[0]
        past_dry, past_wet = (dry[0] + across, dry[1] + down), (wet[0] + across, wet[1] + down)
        if self[past_dry] <= 0:
            return dry, past_dry
        return (past_wet, wet) if self[past_wet] > 0 else (past_dry, past_wet)


def _among(nodes: range, low: float, high: float) -> range:
    return range(max(nodes.start, ceil(low)), min(nodes.stop, ceil(high)))


def _summit(land: LandMap, cell: Cell) -> Summit:
    if land.letter(cell) == LAND:
        return centre(cell), 76
    return centre(cell) + 38 * land.landward(cell), 27 + 10 * noise(*cell, 2)


def _raise_ridges(heights: Heightmap, summits: dict[Cell, Summit]) -> None:
    for cell, summit in summits.items():
        heights.add_ridge(summit, summit)
        neighbours = around(cell)
        # The three eastern and southern sides: the other three are some neighbour's.
        for side in (1, 2, 3):
            if other := summits.get(neighbours[side]):
                heights.add_ridge(summit, other)
                if side < 3 and (third := summits.get(neighbours[side + 1])):
                    middle = (summit[0] + other[0] + third[0]) / 3, 48.0
                    heights.add_ridge(middle, middle)


def _open_anchorage(heights: Heightmap, land: LandMap, cell: Cell) -> None:
    """Keep water at the centre of a shore hex, where the ship is drawn, with a way out of it."""
    here, landward = centre(cell), land.landward(cell)
    width = 20 if land.letter(cell) == PORT else 9
    if waters := land.waters(cell):
        seaward = min(waters, key=lambda way: (way / landward).real)
        heights.cut_channel((here, width), (here + seaward / 2, width + 6))
        return
    heights.cut_channel((here, 24), (here, 24))
    # Shut in by other shores: a creek to the most open of them, and a strait if one lies opposite.
    shores = [other for other in around(cell) if land.letter(other) in SHORES]
    if shores:
        mouth = centre(max(shores, key=lambda other: len(land.waters(other))))
        far = max(map(centre, shores), key=lambda point: abs(point - mouth))
        heights.cut_channel((here, 20), (mouth, 20))
        if abs(far - mouth) > 1.5 * DOWN and LAND in map(land.letter, around(cell)):
            heights.cut_channel((here, 20), (far, 20))


def _open_fairways(heights: Heightmap, land: LandMap, cell: Cell) -> None:
    """She can sail from a shore hex to any neighbour but land, so no track may run aground."""
    for side, other in enumerate(around(cell)):
        letter = land.letter(other)
        # A fairway between two shores is cut from one end only.
        if letter != LAND and not (letter in SHORES and side < 3):
            heights.cut_channel((centre(cell), _FAIRWAY), (centre(other), _FAIRWAY))


def _add_cape(heights: Heightmap, land: LandMap, cell: Cell, summit: Summit) -> None:
    """Add a point of land to one side of the anchorage, so that no coast lies straight."""
    if land.waters(cell) and noise(*cell, 14) < 0.62:
        side = 1 if noise(*cell, 15) < 0.5 else -1
        way = land.landward(cell) * 1j ** (side * (1.15 + 0.35 * noise(*cell, 16)))
        tip = centre(cell) + (36 + 18 * noise(*cell, 17)) * way
        root = summit[0] + 36j * side * land.landward(cell)
        heights.add_ridge((root, 30), (tip, 15 + 10 * noise(*cell, 18)))


def roughened(ring: list[Point]) -> list[Point]:
    """Add crags between the points, more along some stretches than others."""
    rough = []
    for start, end in zip(ring, [*ring[1:], ring[0]], strict=True):
        x, y = round(start.real), round(start.imag)
        cragginess = 0.6 + 0.5 * smooth_noise(start, 150)
        stride = end - start
        sideways = 1j * unit(stride) * min(abs(stride), 26) * cragginess
        rough.append(start)
        if abs(stride) > 6:
            rough.append(start + stride * 0.35 + sideways * (noise(x, y, 3) - 0.5) * 0.7)
            rough.append(start + stride * 0.7 + sideways * (noise(x, y, 4) - 0.5) * 0.7)
    return rough


def _islets(land: LandMap, cell: Cell) -> Iterator[list[Point]]:
    """A lobed island bent about the hex's centre, and a rock or two off its ends."""
    way = land.landward(cell) * (1 if len(land.waters(cell)) == 6 else 0.72)
    length, breadth = 0.5 + 0.45 * noise(*cell, 5), 15 + 6 * noise(*cell, 6)
    shapes = [(0.0, length, breadth, 22)]
    for end in (-1, 1):
        if (size := noise(*cell, 8 + end)) > 0.3:
            shapes.append((end * (length + 0.5), 0.05 + 0.08 * size, 2 + 4 * size, 7))
    for bearing, half_length, half_breadth, corners in shapes:
        ring = []
        for corner in range(corners):
            angle = tau * corner / corners
            lobes = sum(sin(n * angle + tau * noise(*cell, 10 + n)) * 0.36 / n for n in (2, 3, 5))
            spot = (1 + lobes) * complex(1j ** (4 * corner / corners))
            along = 34 * (bearing + spot.imag * half_length)
            out = 33 + spot.real * half_breadth - along**2 / 130
            ring.append(centre(cell) + way * complex(out, along))
        yield ring


def _shore_cells(land: LandMap) -> list[Cell]:
    return [
        cell
        for cell, letter in land.letters.items()
        if letter in SHORES
        or (letter == LAND and any(land.letter(other) != LAND for other in around(cell)))
    ]


def detail_for(land: LandMap) -> Detail:
    """The more shores there are, the coarser the grid."""
    shores = len(_shore_cells(land))
    grain = next((grain for most, grain in _GRAINS if shores <= most), _COARSEST)
    return Detail(grain, shores + len(land.charted(ISLAND)) <= _MOST_ROUGHENED)


def coastlines(land: LandMap, detail: Detail, box: Box) -> list[list[Point]]:
    """Every shore as a ring, true within the box."""
    near = box.grown(3 * DOWN)
    summits = {cell: _summit(land, cell) for cell in _shore_cells(land) if near.holds(centre(cell))}
    islands = [cell for cell in land.charted(ISLAND) if near.holds(centre(cell))]
    heights = Heightmap(land, detail.grain, box)
    _raise_ridges(heights, summits)
    coasts = [cell for cell in summits if land.letter(cell) in SHORES]
    for cell in coasts:
        _add_cape(heights, land, cell, summits[cell])
    heights.add_noise()
    for cell in land.charted(PORT):
        town = centre(cell) + 42 * land.landward(cell), 20.0
        heights.add_ridge(town, town)
    for cell in coasts:
        _open_anchorage(heights, land, cell)
        if detail.grain == _GRAINS[0][1]:
            _open_fairways(heights, land, cell)
    for cell in islands:
        if len(land.waters(cell)) < 6:
            heights.cut_channel((centre(cell), 52), (centre(cell), 52))
    # Land painted straight against the sea may swell as far as that hex's centre.
    for cell in {other for each in summits if land.letter(each) == LAND for other in around(each)}:
        if land.letter(cell) == SEA:
            heights.cut_channel((centre(cell), 9), (centre(cell), 9))
    heights.fill_pools()
    shores = [*heights.contours(), *(ring for cell in islands for ring in _islets(land, cell))]
    return [roughened(ring) for ring in shores] if detail.rough else shores
