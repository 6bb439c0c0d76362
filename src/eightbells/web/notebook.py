"""The GM's notebook, a player's handouts and whispers, and the pictures."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse
from starlette.requests import ClientDisconnect

from eightbells import imaging
from eightbells.errors import Invalid
from eightbells.play import pictures, whispers
from eightbells.views import notebook
from eightbells.views.handouts import pictures_in_use
from eightbells.views.seat import GM_SEAT
from eightbells.web.api import Json
from eightbells.web.files import ANY_FILE
from eightbells.web.guards import refusal
from eightbells.web.identity import GM_ONLY, AnySeat, OpenCampaign, PlayerSeat
from eightbells.web.rendering import Page, phone, screen

router = APIRouter(tags=["notebook"])
PARTS = {
    "scenes": "Scenes",
    "handouts": "Handouts",
    "notes": "People and places",
    "whispers": "Whispers",
    "map": "Your own map",
}
NEVER_CHANGES = {"Cache-Control": "private, max-age=86400", "Vary": "Cookie, Authorization"}


@router.get("/notebook", dependencies=GM_ONLY, include_in_schema=False)
def gm_notebook(
    request: Request,
    campaign: OpenCampaign,
    part: notebook.Shelf | Literal["whispers", "map"] = "scenes",
    id: str = "",
    search: str = "",
    page: Page | None = None,
) -> HTMLResponse:
    with campaign.file.reading() as world:
        rows, said, chosen = [], [], ""
        if search or part == "whispers":
            said = whispers.latest(campaign, GM_SEAT, search)
            rows = list(notebook.found(world, search)) if search else []
        elif part != "map":
            chosen = notebook.opened(world, part, id)
            rows = notebook.rows(world, part, chosen)
        sizes = campaign.file.pictures.sizes()
        return screen(
            request,
            "notebook/screen.html",
            GM_SEAT,
            parts=PARTS,
            part="" if search else part,
            search=search,
            listed=notebook.paged(rows, page),
            said=said,
            scene=notebook.scene(world, chosen * (part == "scenes")),
            handout=notebook.handout_page(world, chosen * (part == "handouts")),
            note=notebook.note(world, chosen * (part == "notes")),
            own_map=notebook.own_map(world),
            effect_forms=notebook.effect_forms(world),
            megabytes=round(sum(sizes.values()) / 1e6, 1),
            unused=len(sizes.keys() - pictures_in_use(world)),
        )


@router.get("/aboard/handouts", include_in_schema=False)
def held(request: Request, seat: PlayerSeat, search: str = "") -> HTMLResponse:
    return phone(request, "notebook/held.html", seat, search=search)


@router.get("/aboard/whispers", include_in_schema=False)
def whispered(request: Request, seat: PlayerSeat, campaign: OpenCampaign) -> HTMLResponse:
    with campaign.file.reading():
        said = whispers.latest(campaign, seat)
        return phone(request, "notebook/whispered.html", seat, said=said)


async def _picture(request: Request) -> bytes:
    """A little too much is read to its end, so that the client sees the reason."""
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > 2 * imaging.LARGEST_PICTURE:
                raise imaging.too_heavy("The picture")
    except ClientDisconnect:
        raise Invalid("The picture did not all arrive. Send it again.") from None
    return bytes(body)


@router.post("/api/picture", dependencies=GM_ONLY, openapi_extra=ANY_FILE)
def add_picture(campaign: OpenCampaign, data: Annotated[bytes, Depends(_picture)]) -> Json:
    """Keep the picture that is the request's body. Its name goes in an action's `picture`."""
    return {"picture": campaign.add_picture(data)}


@router.post("/api/pictures/throw-out", dependencies=GM_ONLY)
def throw_out(campaign: OpenCampaign) -> Json:
    """Delete the pictures that nothing uses now. Undo does not bring them back."""
    return {"removed": pictures.throw_out_unused(campaign.file)}


def _sent(data: bytes | None, kind: str) -> Response:
    """One that is secret is answered just as one that does not exist."""
    if data is None:
        return refusal(404, "There is no such picture.")
    return Response(data, media_type=f"image/{kind}", headers=NEVER_CHANGES)


@router.get("/api/pictures/{picture}", response_class=Response)
def picture(seat: AnySeat, campaign: OpenCampaign, picture: str) -> Response:
    """A picture that this seat holds."""
    return _sent(campaign.picture(picture, seat), picture.rpartition(".")[2])


@router.get("/api/pictures/map/{column}/{row}", response_class=Response)
def map_tile(seat: AnySeat, campaign: OpenCampaign, column: int, row: int) -> Response:
    """The explored part of one tile of the GM's own map."""
    return _sent(pictures.map_tile(campaign.file, column, row), "jpeg")
