"""The sea chart as SVG. Colours and type are in styles/; pan and zoom are in chart.js."""

from eightbells.views.drawing.chart import draw_chart
from eightbells.views.drawing.rose import draw_rose

__all__ = ["draw_chart", "draw_rose"]
