"""Match rotating Bluetooth addresses to identity resolving keys, many at a time.

The last three bytes of such an address are the end of the AES cipher text of its first three.
ECB mode has no state, so one encryptor serves for good and takes a whole batch in one call.
"""

from collections.abc import Iterable, Iterator

import numpy as np
from bluetooth_data_tools import get_cipher_for_irk

_ADDRESS_LENGTH = 17


def is_resolvable(address: str) -> bool:
    """Tell whether an address is of the kind that a key resolves: its first bits are 01."""
    return "4" <= address < "8" and len(address) == _ADDRESS_LENGTH


class Resolver[T]:
    """Finds the owners of addresses, and remembers no address."""

    def __init__(self, keys: Iterable[tuple[bytes, T]]) -> None:
        self._keys = [(get_cipher_for_irk(key).encryptor().update, owner) for key, owner in keys]

    def __bool__(self) -> bool:
        return bool(self._keys)

    def owner(self, address: str) -> T | None:
        """Return the owner of one address."""
        if not is_resolvable(address):
            return None
        raw = bytes.fromhex(address.replace(":", ""))
        block, expected = bytes(13) + raw[:3], raw[3:]
        for encrypt, owner in self._keys:
            if encrypt(block).endswith(expected):
                return owner
        return None

    def owners(self, addresses: Iterable[str]) -> Iterator[tuple[str, T]]:
        """Yield each address that has an owner, with that owner."""
        private = list(filter(is_resolvable, addresses))
        raw = np.frombuffer(bytes.fromhex("".join(private).replace(":", "")), np.uint8)
        blocks, expected = np.zeros((2, len(private), 16), np.uint8)
        blocks[:, 13:], expected[:, 13:] = raw.reshape(-1, 2, 3).transpose(1, 0, 2)
        plain, hashes = blocks.tobytes(), expected.view(">u4")[:, 3]
        for encrypt, owner in self._keys:
            ends = np.frombuffer(encrypt(plain), ">u4")[3::4] & 0xFFFFFF
            for row in np.flatnonzero(ends == hashes):
                yield private[row], owner
