"""Random bits that depend on the seed and on their purpose alone.

So a seed gives the same tiling on every machine, whatever precision the arithmetic needed.
"""

from hashlib import shake_256


def random_bytes(seed: int, purpose: object, length: int) -> bytes:
    """Asking for more gives the same bytes and then further ones."""
    return shake_256(f"{seed:x} {purpose}".encode()).digest(length)
