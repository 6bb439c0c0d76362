"""The Table, steps, agendas, questions and events. Nothing here knows of the sea."""
