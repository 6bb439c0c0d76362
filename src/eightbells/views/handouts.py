"""The handouts that one seat holds, and the pictures that it may be sent."""

from collections.abc import Iterable
from typing import NotRequired, TypedDict

from eightbells.views import words
from eightbells.views.seat import Seat
from eightbells.world.notebook import Handout
from eightbells.world.state import World


class HandoutView(TypedDict):
    title: str
    text: str
    picture: str | None
    public: bool
    shown: bool
    # For the GM. A page's number would tell a player how many others there are.
    id: NotRequired[str]
    to: NotRequired[list[str]]


def _holds(seat: Seat, page: Handout) -> bool:
    return page.public or any(seat.gm or id in seat.sailors for id in page.holders)


def _names(world: World, ids: Iterable[str]) -> list[str]:
    return [world.crew[id].name for id in ids if id in world.crew]


def handout(world: World, seat: Seat, number: str, page: Handout) -> HandoutView:
    view: HandoutView = {
        "title": page.title,
        "text": page.text,
        "picture": page.picture or None,
        "public": page.public,
        "shown": number == world.notebook.shown,
    }
    if seat.gm:
        view["id"] = number
        view["to"] = _names(world, page.holders) if page.holders else []
    return view


def handouts(world: World, seat: Seat) -> list[HandoutView]:
    """For the GM, all that have been given to anyone."""
    pages = world.handouts.items()
    return [handout(world, seat, at, it) for at, it in pages if it.public or _holds(seat, it)]


def mentioning(held: list[HandoutView], search: str) -> list[HandoutView]:
    """The newest first."""
    return [it for it in reversed(held) if words.mentions(search, it["title"], it["text"])]


def may_see(world: World, seat: Seat, picture: str) -> bool:
    pages = world.handouts.values()
    return seat.gm or any(page.picture == picture and _holds(seat, page) for page in pages)


def pictures_in_use(world: World) -> set[str]:
    names = {page.picture for page in world.handouts.values()}
    names |= {page.picture for page in world.notes.values()}
    if underlay := world.chart.underlay:
        names.add(underlay.picture)
    return names - {""}
