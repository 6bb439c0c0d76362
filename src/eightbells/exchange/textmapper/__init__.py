"""Charts in Text Mapper's language."""

from eightbells.exchange.textmapper.reading import read
from eightbells.exchange.textmapper.writing import SIGNATURE, write

__all__ = ["SIGNATURE", "read", "write"]
