"""Random numbers that depend only on seed, owner, purpose and how many were drawn before."""

from hashlib import blake2b

_MANTISSA_BITS = 53


def seeded_random(seed: int, owner: int, purpose: str, count: int) -> float:
    """A number from 0 up to, but not including, 1."""
    digest = blake2b(f"{seed}/{owner}/{count}/{purpose}".encode(), digest_size=8).digest()
    return (int.from_bytes(digest) >> (64 - _MANTISSA_BITS)) / (1 << _MANTISSA_BITS)
