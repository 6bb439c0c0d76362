"""Plain state: the ship, her people, the chart, the clock, and the rules pack's schema."""
