"""The JSON API for play. Each route is one call on `Campaign`."""

import json
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BaseModel, BeforeValidator, ConfigDict
from starlette.concurrency import run_in_threadpool

from eightbells.errors import Invalid
from eightbells.play import screens
from eightbells.play.requests import Auto
from eightbells.views.drawing.chart import draw_chart
from eightbells.web.identity import GM_ONLY, AnySeat, OpenCampaign, Retry
from eightbells.world.spelling import bare_number

Json = Mapping[str, object]
"""A route's reply. FastAPI would drop any key that a TypedDict does not declare."""
router = APIRouter(prefix="/api", tags=["play"])
ANY_OBJECT = {"requestBody": {"content": {"application/json": {"schema": {"type": "object"}}}}}


def _as_number(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("it should be a number, not true or false")
    return bare_number(value) if isinstance(value, str) else value


Whole = Annotated[int, BeforeValidator(_as_number)]
"""Forms send numbers as text, so strict validation would be too strict."""


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Answer(Body):
    """At most one. With none, the table rolls, or takes the default choice."""

    dice: str | list[Whole] | None = None
    total: Whole | None = None
    pick: str | None = None


async def _arguments(request: Request) -> dict[str, Any]:
    try:
        arguments = json.loads(await request.body() or "{}")
    except (ValueError, RecursionError):
        arguments = None
    if not isinstance(arguments, dict):
        raise Invalid('Send the arguments as one JSON object, like {"hours": 4}.')
    return arguments


@router.get("/view")
def view(seat: AnySeat, campaign: OpenCampaign) -> Json:
    """What this seat may see."""
    return campaign.view(seat)


@router.get("/actions")
def actions(seat: AnySeat, campaign: OpenCampaign) -> Sequence[Json]:
    """The actions that this seat may take now, with their arguments."""
    return campaign.actions(seat)


# These two are coroutines, or FastAPI would wait for a second thread to check each reply.
@router.post("/actions/{name}", openapi_extra=ANY_OBJECT)
async def act(
    seat: AnySeat,
    campaign: OpenCampaign,
    name: str,
    arguments: Annotated[dict[str, Any], Depends(_arguments)],
    auto: Auto = False,
    dice: str = "",
    retry: Retry = None,
) -> Json:
    """Take an action. `dice` gives faces for its rolls, and `auto` plays it to its end."""
    do = partial(campaign.do, name, arguments, dice=dice, auto=auto, seat=seat, retry=retry)
    return await run_in_threadpool(do)


@router.post("/questions/{question}/answer")
async def answer(
    seat: AnySeat,
    campaign: OpenCampaign,
    question: str,
    body: Answer | None = None,
    auto: bool = False,
    onward: bool = False,
    retry: Retry = None,
) -> Json:
    """`onward` also answers the questions after it, while they hold no decision."""
    body = body or Answer()
    return await run_in_threadpool(
        campaign.answer,
        question,
        dice=body.dice,
        total=body.total,
        pick=body.pick,
        auto=auto,
        onward=onward,
        seat=seat,
        retry=retry,
    )


@router.post("/questions/{question}/drop", dependencies=GM_ONLY)
def drop(campaign: OpenCampaign, question: str, retry: Retry = None) -> Json:
    """Skip the step that is asking."""
    return campaign.drop(question, retry=retry)


@router.get("/log")
def log(
    seat: AnySeat,
    campaign: OpenCampaign,
    limit: Annotated[int, Query(ge=0, le=1000)] = 50,
    skip: Annotated[int, Query(ge=0, le=10**9)] = 0,
    search: str = "",
    quiet: bool = False,
) -> Sequence[Json]:
    """The latest lines, last first."""
    return campaign.log(seat, limit=limit, skip=skip, search=search, quiet=quiet)


@router.get("/chart.svg", response_class=Response)
def chart(seat: AnySeat, campaign: OpenCampaign) -> Response:
    """The chart as this seat knows it. Its colours are in /static/chart.css."""
    drawing = draw_chart(screens.picture(campaign, seat))
    sheets = "chart", "chart-voyage"
    styled = "".join(f'<?xml-stylesheet href="/static/{name}.css"?>' for name in sheets) + drawing
    return Response(styled, media_type="image/svg+xml")


@router.get("/history", dependencies=GM_ONLY)
def history(campaign: OpenCampaign) -> Json:
    """What undo and redo would act on."""
    return campaign.history()


@router.post("/undo", dependencies=GM_ONLY)
def undo(campaign: OpenCampaign, one: bool = False, retry: Retry = None) -> Json:
    """Take back the last action, or with `one` the last answer."""
    return campaign.undo(one=one, retry=retry)


@router.post("/redo", dependencies=GM_ONLY)
def redo(campaign: OpenCampaign, retry: Retry = None) -> Json:
    return campaign.redo(retry=retry)


@router.get("/log/{line}/overrule", dependencies=GM_ONLY)
def overruling(campaign: OpenCampaign, line: int, roll: int = 0) -> Json:
    """What overruling this roll would take away, and what it would keep."""
    return campaign.overruling(line, roll)


@router.post("/log/{line}/overrule", dependencies=GM_ONLY)
def overrule(campaign: OpenCampaign, line: int, roll: int = 0, retry: Retry = None) -> Json:
    """Rewind to this roll and ask it again."""
    return campaign.overrule(line, roll, retry=retry)
