"""Eight Bells: the game master's table for tabletop campaigns at sea."""
