"""Import and export. A reader changes a copy of the state, and says what it made of the file."""
