"""The arguments and options that the campaign commands share."""

from typing import TYPE_CHECKING

import click

from eightbells.views.seat import GM_SEAT, Seat

if TYPE_CHECKING:
    from eightbells import Campaign

file_argument = click.argument("file", type=click.Path(readable=False))
as_option = click.option("--as", "name", metavar="NAME", help="See only what this character may.")


def seat_of(campaign: "Campaign", name: str | None) -> Seat:
    return GM_SEAT if name is None else campaign.seat(name)
