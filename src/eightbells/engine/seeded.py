"""Dice that derive from a hash, so that no generator state is ever saved."""

from hashlib import blake2b
from itertools import count

from eightbells.dice import Die


def digest(*parts: object) -> bytes:
    return blake2b("\x1f".join(map(str, parts)).encode(errors="replace"), digest_size=16).digest()


def seeded_die(*parts: object) -> Die:
    key = digest(*parts)
    throws = count()

    def die(sides: int) -> int:
        block = blake2b(next(throws).to_bytes(8), key=key, digest_size=12).digest()
        return int.from_bytes(block) % sides + 1

    return die
