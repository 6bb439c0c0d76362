"""The ship's log, to print or to post."""

from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from eightbells.exchange.take_home import chart, standing, story, summing_up
from eightbells.exchange.take_home.story import Days, Paragraph
from eightbells.exchange.take_home.summing_up import MusterRow
from eightbells.exchange.take_home.writing import CREDITS, edition, literal, page
from eightbells.store.file import CampaignFile
from eightbells.views import voyage
from eightbells.views.drawing.plate import draw_plate
from eightbells.views.drawing.stylesheet import stylesheet
from eightbells.views.seat import Seat
from eightbells.world.state import World


@dataclass(frozen=True, slots=True)
class ShipsLog:
    """All that both formats tell."""

    ship: str
    edition: str
    goal: str
    figures: list[tuple[str, str]]
    days: list[Days]
    ending: str
    muster: list[MusterRow]
    has_house_rules: bool


def _book(file: CampaignFile, world: World, seat: Seat) -> ShipsLog:
    told = story.whole(file, world, seat)
    hands = summing_up.muster(file, world, seat)
    # The first voyage's goal heads the log. A later one opens its own chapter.
    earlier = (entry.facts.get("last_goal", "") for entry in told if entry.kind == "voyage.begins")
    return ShipsLog(
        ship=world.ship.name,
        edition=edition(world, seat),
        goal=next(earlier, voyage.goal(world)["text"]),
        figures=summing_up.figures(world, told, hands),
        days=list(story.days(world, seat, told)),
        ending=" ".join((standing.where(world), *standing.ship_and_stores(world))),
        muster=hands,
        has_house_rules=any(entry.house for entry in told),
    )


def html(file: CampaignFile, world: World, seat: Seat) -> str:
    plates = enumerate(chart.plates(file, world, seat), 1)
    return page(
        "log",
        book=_book(file, world, seat),
        plates=[Markup(draw_plate(plate, figure=number)) for number, plate in plates],
        chart_styles=Markup(stylesheet()),
    )


def markdown(file: CampaignFile, world: World, seat: Seat) -> str:
    return "\n\n".join(filter(None, _blocks(_book(file, world, seat)))) + "\n"


def _blocks(book: ShipsLog) -> Iterator[str]:
    yield f"# The log of the {literal(book.ship)}"
    yield f"*{literal(book.edition)}*"
    yield literal(book.goal)
    yield " · ".join(f"**{number}** {caption}" for number, caption in book.figures)
    for days in book.days:
        yield days.chapter and f"# {days.chapter}"
        yield f"## {days.title}"
        yield days.run and f"*{literal(days.run)}*"
        yield literal(days.summary)
        if days.asides:
            yield "<details><summary>In passing</summary>"
            for entry in days.asides:
                yield from _paragraph(Paragraph("plain", entry.secret, [entry]), "")
            yield "</details>"
        for bell in days.bells:
            yield bell.watch and f"### {bell.watch}"
            for at, paragraph in enumerate(bell.paragraphs):
                yield from _paragraph(paragraph, "" if at else f"*{bell.bells}.* ")
    yield "## Here the log ends"
    yield literal(book.ending)
    if book.muster:
        yield "## The muster roll"
        rows = [("Name", "Station", "Fate"), ("---",) * 3] + [
            (literal(hand.name), literal(hand.role), literal(hand.fate)) for hand in book.muster
        ]
        yield "\n".join(f"| {' | '.join(row)} |" for row in rows)
    yield "---"
    yield "† A house rule was in play." * book.has_house_rules
    yield CREDITS


def _paragraph(paragraph: Paragraph, bells: str) -> Iterator[str]:
    text = " ".join(literal(entry.text) + "†" * entry.house for entry in paragraph.entries)
    if paragraph.style in ("pinned", "grave", "night"):
        text = f"{'★ ' * (paragraph.style == 'pinned')}**{text}**"
    quote, mark = ("> ", f"**{literal(paragraph.secret)}:** ") if paragraph.secret else ("", "")
    yield f"{quote}{bells}{mark}{text}"
    if dice := paragraph.dice:
        yield f"{quote}<sub>{' · '.join(map(literal, dice))}</sub>"
