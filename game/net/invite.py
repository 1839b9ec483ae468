"""The line of text that lets one person into a hosted game."""

import re
from base64 import b32decode, b32encode
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Self, TypeAlias

from msgspec import Struct

from game.net.link import NetError

Address: TypeAlias = IPv4Address | IPv6Address

SCHEME = "axefall://"
LOOPBACK = IPv4Address("127.0.0.1")
FINGERPRINT_BYTES, SECRET_BYTES = 24, 16

_FORM = re.compile(SCHEME + r"\[?([0-9a-f.:]+?)]?:([0-9]{1,5})/([a-z2-7]{64})")


class Invite(Struct, frozen=True):
    """Where a game is, how to recognise its host, and the secret that admits a guest."""

    address: Address
    port: int
    fingerprint: bytes
    """The start of the SHA-256 of the host's certificate."""
    secret: bytes

    @classmethod
    def parse(cls, text: str) -> Self:
        """It may come in a chat message or a command line, broken by spaces and line breaks."""
        found = _FORM.search("".join(text.split()).lower())
        if not found or not 0 < int(found[2]) < 2**16:
            raise NetError(
                "that is not a whole invite; one looks like axefall://ADDRESS:PORT/ and 64 characters"
            )
        keys = b32decode(found[3].upper())
        return cls(parse_address(found[1]), int(found[2]), keys[:FINGERPRINT_BYTES], keys[FINGERPRINT_BYTES:])

    @property
    def endpoint(self) -> str:
        return f"[{self.address}]:{self.port}" if self.address.version == 6 else f"{self.address}:{self.port}"

    def __str__(self) -> str:
        return f"{SCHEME}{self.endpoint}/{b32encode(self.fingerprint + self.secret).decode().lower()}"

    def __repr__(self) -> str:
        return f"<Invite to {self.endpoint}>"


def parse_address(text: str) -> Address:
    try:
        return ip_address(text)
    except ValueError:
        raise NetError(f"{text!r:.60} is not an IP address, such as {LOOPBACK}") from None
