"""Plotting a course around land."""

from collections.abc import Collection
from heapq import heappop, heappush

from eightbells.world import hexes
from eightbells.world.chart import Chart
from eightbells.world.hexes import Axial, Direction

# Each change of course costs two rolls, so of two equal routes the straighter wins.
HEX, BEND, STORM = 100, 1, 1000


def plot(
    chart: Chart, start: str, goal: str, heading: Direction, storms: Collection[Axial] = ()
) -> list[str] | None:
    """The hexes after `start` on the shortest way to `goal`; None if there is no way by sea.

    `storms` are offsets from `start`, to be avoided where there is room.
    """
    origin, target = hexes.axial(start), hexes.axial(goal)
    stormy = {hexes.plus(origin, offset) for offset in storms}
    came_from: dict[tuple[Axial, Direction], tuple[Axial, Direction] | None] = {}
    cheapest: dict[Axial, int] = {}
    frontier: list[tuple[int, int, Axial, Direction, tuple[Axial, Direction] | None]] = [
        (0, 0, origin, heading, None)
    ]
    while frontier:
        _, saved, place, facing, before = heappop(frontier)
        cost = -saved
        if (place, facing) in came_from or cost > cheapest.setdefault(place, cost):
            continue
        came_from[place, facing] = before
        if place == target:
            return _walk_back(came_from, (place, facing))
        for way, step in hexes.STEP.items():
            ahead = hexes.plus(place, step)
            if ahead not in cheapest and chart.sailable(chart.at(ahead)):
                total = cost + HEX + BEND * (way != facing) + STORM * (ahead in stormy)
                guess = total + HEX * hexes.distance(ahead, target)
                heappush(frontier, (guess, -total, ahead, way, (place, facing)))
    return None


def _walk_back(
    came_from: dict[tuple[Axial, Direction], tuple[Axial, Direction] | None],
    last: tuple[Axial, Direction],
) -> list[str]:
    route = []
    while (before := came_from[last]) is not None:
        route.append(hexes.hex_name(*hexes.from_axial(last[0])))
        last = before
    return route[::-1]


def heading_to(start: str, neighbour: str) -> Direction | None:
    return hexes.bearing(hexes.minus(hexes.axial(neighbour), hexes.axial(start)))
