"""The GM's screens."""

from typing import Annotated

import segno
from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from eightbells.errors import Invalid
from eightbells.play import screens
from eightbells.store import folder
from eightbells.views import manual
from eightbells.views.seat import GM_SEAT
from eightbells.web import rendering
from eightbells.web.identity import GM_ONLY, OpenCampaign, OurHarbour
from eightbells.web.rendering import render, screen

router = APIRouter(dependencies=GM_ONLY, include_in_schema=False)
Page = Annotated[int, Query(ge=0, le=10**6)]


@router.get("/start")
def start(request: Request, harbour: OurHarbour) -> HTMLResponse:
    current = harbour.berthed.campaign.view()["ship"]["name"] if harbour.is_open else None
    saved = [screens.saved_card(path) for path in folder.saved_campaigns()]
    return render(
        request, "gm/start.html", saved=saved, current=current, folder=folder.data_folder()
    )


@router.get("/chart")
def chart(
    request: Request, campaign: OpenCampaign, hex: str = "", paint: bool = False
) -> HTMLResponse:
    with campaign.file.reading():
        drawn = rendering.chart(campaign, GM_SEAT, hex)
        return screen(request, "gm/chart.html", GM_SEAT, chart=drawn, painting=paint)


@router.get("/ship")
def ship(request: Request) -> HTMLResponse:
    return screen(request, "gm/ship.html", GM_SEAT)


@router.get("/crew")
def crew(
    request: Request, campaign: OpenCampaign, sailor: str = "", page: Page = 0
) -> HTMLResponse:
    with campaign.file.reading():
        typed = screens.typed(campaign, sailor)
        if typed is None:
            return screen(request, "gm/crew.html", GM_SEAT, page=page)
        return screen(request, "gm/sheet.html", GM_SEAT, id=sailor, typed=typed)


@router.get("/stores")
def stores(request: Request) -> HTMLResponse:
    return screen(request, "gm/stores.html", GM_SEAT)


@router.get("/hunt")
def hunt(request: Request) -> HTMLResponse:
    return screen(request, "gm/hunt.html", GM_SEAT)


@router.get("/log")
def log(
    request: Request, campaign: OpenCampaign, search: str = "", quiet: bool = False, page: Page = 0
) -> HTMLResponse:
    with campaign.file.reading():
        lines = rendering.log_page(campaign, GM_SEAT, search, quiet, page)
        recap = None if search or page else screens.previously(campaign, GM_SEAT)
        return screen(request, "gm/log.html", GM_SEAT, log=lines, recap=recap)


@router.get("/rules")
def rules(request: Request, campaign: OpenCampaign, figures: str = "") -> HTMLResponse:
    if not figures:
        return screen(request, "gm/rules.html", GM_SEAT, topics=screens.rules(campaign))
    sections = manual.sections(screens.pack(campaign))
    name = next((name for name in sections if f"{name}.".startswith(f"{figures}.")), None)
    if name is None:
        raise Invalid(f"The rules have no figures called {figures[:40]!r}.")
    blocks = list(manual.figures(sections[name], f"rules.{name}"))
    return screen(
        request, "gm/figures.html", GM_SEAT, section=name, sections=sections, blocks=blocks
    )


@router.get("/dialogs/invite")
def invite(request: Request, harbour: OurHarbour) -> HTMLResponse:
    urls = harbour.join_urls()
    codes = [
        (url, Markup(segno.make(url).svg_inline(omitsize=True, light="#fff", title=url)))
        for url in urls
    ]
    return render(
        request,
        "dialogs/invite.html",
        codes=codes,
        code=harbour.berthed.seating.join_code,
        listening=bool(harbour.addresses),
        seats=harbour.seats(),
    )


@router.get("/dialogs/overrule")
def overrule(request: Request, campaign: OpenCampaign, line: int, roll: int = 0) -> HTMLResponse:
    preview = campaign.overruling(line, roll)
    return render(request, "dialogs/overrule.html", line=line, place=roll, preview=preview)
