"""The encrypted framing of the ESPHome API, from the node's side."""

import asyncio
import base64

from cryptography.exceptions import InvalidTag
from noise.connection import NoiseConnection  # type: ignore[import-untyped]

from .link import Link

_MARK = b"\x01"


class NoiseLink(Link):
    """A connection that only a client with the node's key can read."""

    async def shake_hands(self, key: str, name: str) -> None:
        """Agree on the session's keys. Raises ConnectionError if the client lacks the node's."""
        self._noise = NoiseConnection.from_name(b"Noise_NNpsk0_25519_ChaChaPoly_SHA256")
        self._noise.set_as_responder()
        self._noise.set_psks(base64.b64decode(key))
        self._noise.set_prologue(b"NoiseAPIInit\0\0")
        self._noise.start_handshake()
        await self._read_packet()
        self.writer.write(_packet(b"\x01" + name.encode() + b"\0"))
        try:
            self._noise.read_message((await self._read_packet())[1:])
        except InvalidTag:
            raise self._refuse("Handshake MAC failure") from None
        self.writer.write(_packet(b"\0" + self._noise.write_message()))

    async def read_frame(self) -> tuple[int, bytes]:
        """Return the next message's type number and payload."""
        plain = self._noise.decrypt(await self._read_packet())
        return int.from_bytes(plain[:2]), plain[4:]

    def frame(self, number: int, payload: bytes) -> bytes:
        """Return a message as it goes on the wire."""
        return _packet(self._noise.encrypt(number.to_bytes(2) + len(payload).to_bytes(2) + payload))

    async def _read_packet(self) -> bytes:
        if await self.reader.readexactly(1) != _MARK:
            raise self._refuse("Bad indicator byte")
        return await self.reader.readexactly(int.from_bytes(await self.reader.readexactly(2)))

    def _refuse(self, reason: str) -> ConnectionError:
        self.writer.write(_packet(b"\x01" + reason.encode()))
        return ConnectionError(reason)


async def accept_encrypted(
    reader: asyncio.StreamReader, writer: asyncio.StreamWriter, key: str, name: str
) -> Link:
    """Return the link to a new client, after the handshake."""
    link = NoiseLink(reader, writer)
    await link.shake_hands(key, name)
    return link


def _packet(body: bytes) -> bytes:
    return _MARK + len(body).to_bytes(2) + body
