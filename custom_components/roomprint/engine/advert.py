"""The identities in Bluetooth adverts, as radios send them and as people type them."""

import base64
import binascii
import re
import uuid
from collections.abc import Mapping

APPLE_ID = 0x004C

_IBEACON_TYPE = 0x02
# Type, length, UUID, major and minor. Some beacons leave out the power byte that should follow.
_IBEACON_BYTES = 22
_IRK_BYTES = 16
_IBEACON_TEXT = re.compile(
    r"((?:[0-9a-f]-?){31}[0-9a-f])[-_:,\s]+([0-9]{1,5})[-_:,\s]+([0-9]{1,5})"
)


def ibeacon_key(manufacturer_data: Mapping[int, bytes]) -> bytes | None:
    """Return the 20 bytes of UUID, major and minor, if the advert is an iBeacon."""
    data = manufacturer_data.get(APPLE_ID)
    if data is None or len(data) < _IBEACON_BYTES or data[0] != _IBEACON_TYPE:
        return None
    return data[2:_IBEACON_BYTES]


def format_ibeacon(key: bytes) -> str:
    """Return an iBeacon's id as the Companion app writes it: `uuid_major_minor`."""
    major, minor = int.from_bytes(key[16:18]), int.from_bytes(key[18:])
    return f"{uuid.UUID(bytes=key[:16])}_{major}_{minor}"


def parse_ibeacon(text: str) -> bytes | None:
    """Return the key of an iBeacon id in any of its usual spellings."""
    if not (match := _IBEACON_TEXT.fullmatch(text.strip().lower().removeprefix("ibeacon:"))):
        return None
    major, minor = int(match[2]), int(match[3])
    if max(major, minor) > 0xFFFF:
        return None
    return uuid.UUID(match[1]).bytes + major.to_bytes(2) + minor.to_bytes(2)


def parse_address(text: str) -> str | None:
    """Return a Bluetooth or Wi-Fi address as `AA:BB:CC:DD:EE:FF`."""
    digits = re.sub(r"[\s:.-]", "", text)
    if not re.fullmatch(r"[0-9a-fA-F]{12}", digits):
        return None
    return bytes.fromhex(digits).hex(":").upper()


def parse_irk(text: str) -> bytes | None:
    """Return an identity resolving key in the byte order that its spelling suggests.

    Apple's Keychain gives base64 with the bytes reversed. Other tools differ, so only traffic can
    confirm the order.
    """
    compact = re.sub(r"^irk:", "", re.sub(r"\s", "", text), flags=re.IGNORECASE)
    digits = re.sub(r"0[xX]|[:,]", "", compact)
    if re.fullmatch(r"[0-9a-fA-F]{32}", digits):
        return bytes.fromhex(digits)
    try:
        key = base64.b64decode(compact.rstrip("=").encode() + b"==", validate=True)
    except (binascii.Error, UnicodeEncodeError):
        return None
    return key[::-1] if len(key) == _IRK_BYTES else None
