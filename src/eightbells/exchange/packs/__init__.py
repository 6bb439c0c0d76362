"""Rules packs: TOML that changes figures, tables, phrases and switches by id."""

from eightbells.exchange.packs.json_schema import schema
from eightbells.exchange.packs.reading import read, recognises
from eightbells.exchange.packs.writing import write

__all__ = ["read", "recognises", "schema", "write"]
