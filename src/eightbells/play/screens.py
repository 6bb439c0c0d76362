"""Views that only the pages need. They are not part of the public API."""

from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from itertools import islice, takewhile
from pathlib import Path
from typing import NamedTuple, TypedDict
from weakref import WeakKeyDictionary

from pydantic_core import to_json

from eightbells.engine.asks import EVERYONE, Event
from eightbells.errors import FileTrouble, Illegal, Refused
from eightbells.exchange.take_home.recap import MomentView, RecapView, recap, retold_voyage
from eightbells.packs import Tree
from eightbells.play.campaign import Campaign
from eightbells.rules.core.foundering import ended
from eightbells.rules.voyage.orders import route_to
from eightbells.rules.voyage.reckoning import TRACK
from eightbells.store import folder
from eightbells.subjects import CampaignView, whole
from eightbells.validation import to_plain
from eightbells.views import chart, crew, log, manual, own_map, squares, voyage, words
from eightbells.views.picture import Picture, SquarePicture
from eightbells.views.seat import GM_SEAT, SHARED_SCREEN, Seat

TRACKS_DRAWN = 60
LINES_WATCHED = 40
LINES_SIFTED = 2000


class PublicCrew(NamedTuple):
    """The crew as every player sees them. With many hands it is most of a phone's view."""

    revision: int
    sailors: dict[str, crew.SailorView]
    digest: str
    views: dict[Seat, CampaignView]
    """Those built on it so far. A phone's is needed for its stamp, and then for its page."""


_public_crews: WeakKeyDictionary[Campaign, PublicCrew] = WeakKeyDictionary()


def _public_crew(campaign: Campaign) -> PublicCrew:
    with campaign.file.reading() as world:
        revision, known = campaign.file.revision(), _public_crews.get(campaign)
        if known is None or known.revision != revision:
            seen = {id: whole.sailor(world, SHARED_SCREEN, each) for id, each in world.crew.items()}
            known = _public_crews[campaign] = PublicCrew(revision, seen, _digest(seen), {})
        return known


def _digest(seen: object) -> str:
    return sha256(to_json(seen)).hexdigest()[:20]


def view(campaign: Campaign, seat: Seat) -> CampaignView:
    """`Campaign.view` for reading only: its parts are shared between the phones."""
    with campaign.file.reading() as world:
        if seat.gm:
            return whole.view(world, seat)
        public = _public_crew(campaign)
        if seat not in public.views:
            public.views[seat] = whole.view(world, seat, public.sailors)
        return public.views[seat].copy()


def picture(campaign: Campaign, seat: Seat, picked: str = "") -> Picture | SquarePicture:
    with campaign.file.reading() as world:
        drawn = chart.picture(world, seat, campaign.file.logbook.tracks(TRACKS_DRAWN), picked)
        if isinstance(drawn, SquarePicture) and drawn.sheet:
            return drawn
        return replace(drawn, own_map=own_map.layer(world, seat))


def previously(campaign: Campaign, seat: Seat) -> RecapView:
    with campaign.file.reading() as world:
        return recap(campaign.file, world, seat)


def moments(campaign: Campaign, seat: Seat) -> list[MomentView]:
    """The most important days of a voyage that has ended, oldest first."""
    with campaign.file.reading() as world:
        if not ended(world):
            return []
        audiences, also = log.readable(world, seat)
        lines = campaign.file.logbook.latest(quiet=False, audiences=audiences, also=also)
        since = takewhile(lambda line: line.event.at >= world.ending.began, lines)
        this_voyage = takewhile(lambda line: line.event.kind != "voyage.begins", since)
        return retold_voyage(world, seat, list(islice(this_voyage, LINES_SIFTED)))


def fingerprint(campaign: Campaign, seat: Seat) -> str:
    """A hash of what a player can see and of nothing else, so it changes only when that does."""
    with campaign.file.reading() as world:
        # A reveal can reach further back than the lines that are watched.
        overruled = [
            (line.event.at, line.event.kind)
            for id, shown in sorted(world.reveals.lines.items())
            if (line := campaign.file.logbook.line(int(id))) and _alters(line.event, shown)
        ]
        mine = view(campaign, seat)
        seen = (
            mine | {"crew": [sailor for sailor in mine["crew"] if sailor["id"] in seat.sailors]},
            _public_crew(campaign).digest,
            campaign.actions(seat),
            campaign.log(seat, limit=LINES_WATCHED, quiet=True),
            overruled,
            list(
                log.lines(
                    world, seat, filter(None, map(campaign.file.logbook.line, world.story.pins))
                )
            ),
            repr(picture(campaign, seat)),
        )
    return _digest(seen)


def _alters(event: Event, shown: bool) -> bool:
    """Whether showing or hiding this line makes any difference to the players."""
    return event.kind != TRACK and shown != (event.audience == EVERYONE)


def hex_card(campaign: Campaign, seat: Seat, text: str) -> chart.HexCardView:
    with campaign.file.reading() as world:
        name = world.chart.find(text, by_name=False) if seat.gm else world.find_for_players(text)
        card = chart.hex_card(world, seat, name)
        if seat.gm and world.chart.squared:
            card = {**card, **squares.ways(world, name)}
        elif seat.gm:
            try:
                card["route"] = [world.ship.believed, *route_to(world, name)]
            except Illegal as objection:
                card["objection"] = str(objection)
        return card


def typed(campaign: Campaign, sailor: str) -> list[str] | None:
    """None if there is no such sailor."""
    with campaign.file.reading() as world:
        return crew.typed(world.crew[sailor]) if sailor in world.crew else None


def pack(campaign: Campaign) -> Tree:
    with campaign.file.reading() as world:
        return dict(to_plain(world.pack))


def rules(campaign: Campaign) -> list[manual.TopicView]:
    with campaign.file.reading() as world:
        return manual.topics(world)


def ship_name(campaign: Campaign) -> str | None:
    """None if the file is damaged, as the Start page must open to restore a backup."""
    with suppress(FileTrouble), campaign.file.reading() as world:
        return world.ship.name
    return None


class SavedCampaignView(TypedDict, total=False):
    """A file that will not open has only `file` and `trouble`."""

    file: str
    trouble: str
    ship: str
    clock: voyage.ClockView
    ending: str | None
    hands: int
    where: str


def saved_card(path: Path) -> SavedCampaignView:
    try:
        with Campaign.open(path) as campaign, campaign.file.reading() as world:
            return {
                "file": folder.label(path),
                "ship": world.ship.name,
                "clock": voyage.clock(world),
                "ending": ended(world),
                "hands": len(list(world.living())),
                "where": words.hex_label(world, GM_SEAT, world.ship.believed),
            }
    except Refused as refusal:
        return {"file": folder.label(path), "trouble": str(refusal)}
