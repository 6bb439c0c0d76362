"""The ship in profile as SVG, showing what is down. Colours are in ship.css."""

from eightbells.views.profile.picture import draw_profile
from eightbells.views.profile.state import Profile

__all__ = ["Profile", "draw_profile"]
