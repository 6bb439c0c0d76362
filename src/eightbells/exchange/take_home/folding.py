"""Which days of the log are quiet, and the one line that stands for a run of them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, groupby

from eightbells import almanac
from eightbells.engine.asks import Line
from eightbells.exchange.take_home import kinds
from eightbells.store.file import CampaignFile
from eightbells.views import log, words
from eightbells.views.seat import Seat
from eightbells.world.clock import Clock
from eightbells.world.spelling import in_a_row
from eightbells.world.state import World

QuietDay = list[Line]
"""Its lines, last first."""


def day_of(line: Line) -> int:
    return Clock(line.event.at).day


def folded(file: CampaignFile, world: World, seat: Seat) -> Iterator[Line | QuietDay]:
    """The log, last first. Only what the seat may read counts, or a fold would betray a secret.

    Today is never folded. Of the lines that came to nothing, only the ship's run is kept.
    """
    audiences, also = log.readable(world, seat)
    pins = set(world.story.pins)
    found = (
        line
        for line in file.logbook.latest(quiet=True, audiences=audiences, also=also)
        if (not line.event.quiet or line.event.kind in kinds.RUN or line.id in also)
        and log.may_read(world, seat, line)
    )
    for day, lines in groupby(found, day_of):
        so_far: QuietDay = []
        for line in lines:
            so_far.append(line)
            if day == world.clock.day or line.id in pins or kinds.remarkable(line.event):
                yield from chain(so_far, lines)  # noqa: B031  (the rest of the same pass)
                break
        else:
            yield so_far


def place_by(file: CampaignFile, world: World, seat: Seat, last: Line) -> str | None:
    """Where they believed her to be as of that line. None if she had yet to leave her start."""

    def moves(before: int | None) -> Iterator[Line]:
        found = file.logbook.of_kinds(kinds.PLACINGS, before=before)
        return (line for line in found if log.may_read(world, seat, line))

    if move := next(moves(last.id + 1), None):
        return str(move.event.facts["hex"])
    return None if any(moves(None)) else world.ship.believed


def title(world: World, first: int, last: int) -> str:
    days = f"Day {first:,}" if first == last else f"Days {first:,} to {last:,}"
    date = world.calendar.date(first)
    return f"{days}, {'from ' * (first != last)}{almanac.in_words(date)}" if date else days


def run(world: World, seat: Seat, told: Iterable[str], place: str | None) -> str:
    """How far she went and where to, given the kinds of a stretch of lines."""
    if place is None:
        return "Where the voyage began"
    steps, there = sum(kind in kinds.RUN for kind in told), words.hex_label(world, seat, place)
    if not steps:
        return f"At {there}"
    if world.chart.squared:
        return f"{words.counted(steps, 'square')}, to {there}"
    return f"{words.counted(steps * world.hex_miles, 'mile')}, to {there}"


def weather(world: World, told: Iterable[str]) -> str:
    """Such as "Weather: mostly clear, at times fog. Wind: light." Empty if none is told."""
    seen, seacrawl = Counter(told), world.pack.seacrawl
    skies = {f"weather.{id}": row.name.lower() for id, row in seacrawl.weather.rows.items()}
    skies["weather.special"] = "strange"
    winds = {f"wind.{id}": each.name.lower() for id, each in seacrawl.forces.items()}
    winds.pop("wind.squall", None)
    sky, wind = (
        [named[k] for k, _ in seen.most_common() if k in named] for named in (skies, winds)
    )
    if sky[1:]:
        sky = [f"mostly {sky[0]}", f"at times {in_a_row(sky[1:4], 'or')}"]
    if wind[1:]:
        wind = [f"mostly {wind[0]}"]
    if squalls := seen["wind.squall"]:
        wind.append("with " * bool(wind) + ("a squall" if squalls == 1 else f"{squalls} squalls"))
    said = {"Weather": sky, "Wind": wind}
    return " ".join(f"{what}: {', '.join(each)}." for what, each in said.items() if each)
