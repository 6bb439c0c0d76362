"""The JSON API for the table itself: which campaign is open, and who sits where."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field

from eightbells.errors import Forbidden, Invalid
from eightbells.play.campaign import Campaign
from eightbells.store import backups, folder
from eightbells.views.seat import View
from eightbells.web import identity
from eightbells.web.api import Body, Whole
from eightbells.web.harbour import Harbour
from eightbells.web.identity import GM_COOKIE, GM_ONLY, PLAYER_COOKIE, OurHarbour, Retry, any_seat

router = APIRouter(prefix="/api", tags=["table"])


class NewCampaign(Body):
    sample: bool = False
    squares: bool = False
    name: Annotated[str, Field(max_length=80)] = ""
    crew: Whole = 0
    rules: Literal["voyage", "written"] = "voyage"
    hunt: Literal["full", "gentle"] | None = None
    battle: bool = False
    archipelago: bool = False


class SavedCampaign(Body):
    file: str


class Restoring(Body):
    id: str


class Joining(Body):
    code: Annotated[str, Field(max_length=100)] = ""
    sailors: list[str] = Field(default_factory=list, max_length=100)


def opened(harbour: Harbour, response: Response) -> View:
    identity.remember(response, GM_COOKIE, harbour.gm_token)
    return {"file": harbour.berthed.campaign.path.name, "gm_token": harbour.gm_token}


@router.post("/campaigns", dependencies=GM_ONLY)
def start(harbour: OurHarbour, body: NewCampaign, response: Response, retry: Retry = None) -> View:
    """Start a campaign in the data folder, and open it. With `hunt`, her boats are down."""
    if body.hunt and not body.sample:
        raise Invalid("Only the sample ship can start with a hunt. Set sample too.", field="hunt")
    if body.battle and (body.hunt or not body.sample):
        raise Invalid("To start with a battle, set sample and leave out hunt.", field="battle")

    def create() -> Campaign:
        kind = "whale hunt" if body.hunt else "sample voyage" if body.sample else "voyage"
        path = folder.free_path(body.name or ("sea battle" if body.battle else kind))
        campaign = Campaign.create(
            path,
            sample=body.sample,
            squares=body.squares,
            rules=body.rules,
            name=body.name,
            crew=body.crew,
        )
        if body.archipelago:
            campaign.do("archipelago")
        if body.hunt:
            campaign.do("hunt", tutorial=body.hunt == "gentle")
        if body.battle:
            campaign.do("battle")
        return campaign

    harbour.start(create, retry)
    return opened(harbour, response)


@router.post("/campaigns/open", dependencies=GM_ONLY)
def resume(harbour: OurHarbour, body: SavedCampaign, response: Response) -> View:
    """Open one of the campaigns in the data folder."""
    for path in folder.saved_campaigns():
        if path.name == body.file:
            harbour.start(partial(Campaign.open, path))
            return opened(harbour, response)
    raise Invalid("There is no such campaign in the data folder.", field="file")


@router.get("/backups", dependencies=GM_ONLY)
def list_backups() -> list[View]:
    """Every campaign's backups, the latest first."""
    return [
        {"id": each.id, "campaign": each.campaign, "made": each.made.isoformat(), "day": each.day}
        for shelf in backups.shelves()
        for each in shelf
    ]


@router.post("/backups/restore", dependencies=GM_ONLY)
def restore(harbour: OurHarbour, body: Restoring, response: Response, retry: Retry = None) -> View:
    """Copy a backup into the data folder as a new campaign, and open it."""
    found = [each for shelf in backups.shelves() for each in shelf if each.id == body.id]
    if not found:
        raise Invalid("That backup is no longer there. Reload the page.", field="id")
    harbour.start(lambda: Campaign.open(backups.restore(found[0])), retry)
    return opened(harbour, response)


@router.get("/seats", dependencies=GM_ONLY)
def seats(harbour: OurHarbour) -> View:
    """Who is seated and connected, and how others can join."""
    code = harbour.berthed.seating.join_code
    return {"seats": harbour.seats(), "code": code, "join_urls": harbour.join_urls()}


@router.post("/invite", dependencies=GM_ONLY)
async def invite(harbour: OurHarbour) -> View:
    """Start listening on this computer's network addresses."""
    if harbour.open_to_network:
        await harbour.open_to_network()
    return {"addresses": harbour.addresses}


@router.post("/join-code", dependencies=GM_ONLY)
def renew_code(harbour: OurHarbour) -> View:
    """Replace the join code. Players keep their seats."""
    harbour.berthed.seating.renew_code()
    return seats(harbour)


@router.post("/seats/{sailor}/free", dependencies=GM_ONLY)
def free(harbour: OurHarbour, sailor: str) -> View:
    harbour.berthed.seating.free(sailor)
    return seats(harbour)


def held(harbour: Harbour, request: Request) -> tuple[str, ...]:
    """The characters that this browser plays already."""
    seat = harbour.seat_of(identity.player_token(request) or "")
    return seat.sailors if seat else ()


def admit(harbour: Harbour, request: Request, code: str) -> None:
    """A seated player needs no code."""
    if not code and held(harbour, request):
        return
    if not harbour.check_code(code, request.client.host if request.client else ""):
        raise Forbidden("That is not the join code. Ask the GM to show it again.", field="code")


@router.post("/join")
def join(harbour: OurHarbour, request: Request, body: Joining, response: Response) -> View:
    """Take characters with the join code. With none, become a shared screen."""
    admit(harbour, request, body.code)
    token = harbour.berthed.seating.join(body.sailors, identity.player_token(request))
    identity.remember(response, PLAYER_COOKIE, token)
    return {"token": token}


@router.post("/leave", dependencies=[Depends(any_seat)])
def leave(harbour: OurHarbour, request: Request, response: Response) -> View:
    """Give up this token's seats."""
    harbour.berthed.seating.leave(identity.player_token(request) or "")
    response.set_cookie(PLAYER_COOKIE, "", max_age=0)
    return {}
