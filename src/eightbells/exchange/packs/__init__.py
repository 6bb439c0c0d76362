"""Rules packs: TOML that changes figures, tables, phrases and switches by id."""

from eightbells.exchange.packs.json_schema import schema
from eightbells.exchange.packs.reading import read
from eightbells.exchange.packs.writing import SIGNATURE, write

__all__ = ["SIGNATURE", "read", "schema", "write"]
