"""The ways in which a device makes itself known over Bluetooth."""

import hashlib
import struct
from dataclasses import dataclass
from typing import Protocol
from uuid import UUID

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

from ..nodes.device import mac_text
from ..nodes.proxy import Advert

_FLAGS = bytes.fromhex("020106")
_APPLE = bytes.fromhex("4c00")
_NEARBY_INFO = bytes.fromhex("1005031c7a41d2")
_ROTATION_S = 900.0


class Identity(Protocol):
    """What a device sends, and what its owner would type to have it tracked."""

    @property
    def text(self) -> str:
        """The key, id or address."""

    def advert(self, time_s: float) -> Advert:
        """Return its advert at a time."""


@dataclass(frozen=True)
class PrivateAddress:
    """An iPhone: a new address every so often, which only its key resolves."""

    irk: bytes
    rotation_s: float = _ROTATION_S

    @property
    def text(self) -> str:
        """The key in hex."""
        return self.irk.hex()

    def advert(self, time_s: float) -> Advert:
        """Return its advert at a time."""
        prand = (_turn(self.text, time_s, self.rotation_s) & 0x3FFFFF | 0x400000).to_bytes(3)
        digest = Cipher(algorithms.AES(self.irk), modes.ECB()).encryptor().update(bytes(13) + prand)
        return Advert(int.from_bytes(prand + digest[-3:]), manufacturer_data(_APPLE + _NEARBY_INFO))


@dataclass(frozen=True)
class IBeacon:
    """Android's Companion app: one iBeacon id, sent from changing addresses."""

    uuid: UUID
    major: int
    minor: int
    rotation_s: float = _ROTATION_S

    @property
    def text(self) -> str:
        """The id as the Companion app shows it."""
        return f"{self.uuid}_{self.major}_{self.minor}"

    def advert(self, time_s: float) -> Advert:
        """Return its advert at a time."""
        address = _turn(self.text, time_s, self.rotation_s) & (1 << 46) - 1 | 1 << 46
        frame = b"\x02\x15" + self.uuid.bytes + struct.pack(">HHb", self.major, self.minor, -59)
        return Advert(address, manufacturer_data(_APPLE + frame))


@dataclass(frozen=True)
class FixedAddress:
    """A device that keeps its address and says its name."""

    address: int
    name: str

    @property
    def text(self) -> str:
        """The address."""
        return mac_text(self.address)

    def advert(self, time_s: float) -> Advert:
        """Return its advert, which is always the same."""
        return Advert(self.address, _FLAGS + _field(0x09, self.name.encode()[:26]))


def manufacturer_data(data: bytes) -> bytes:
    """Return an advert's payload, given a company's id and its data."""
    return _FLAGS + _field(0xFF, data)


def _field(kind: int, data: bytes) -> bytes:
    return bytes([len(data) + 1, kind]) + data


def _turn(seed: str, time_s: float, rotation_s: float) -> int:
    """Return random bits that change at each rotation."""
    return int.from_bytes(hashlib.sha256(f"{seed}{time_s // rotation_s}".encode()).digest()[:6])
