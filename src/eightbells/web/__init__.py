"""The server: the GM's screens, the players' phones, and the JSON API."""
