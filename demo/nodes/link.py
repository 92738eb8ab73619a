"""The framing of the ESPHome API."""

import asyncio

from aioesphomeapi.core import MESSAGE_TYPE_TO_PROTO

from .messages import Message

_NUMBERS = {kind: number for number, kind in MESSAGE_TYPE_TO_PROTO.items()}


class Link:
    """A connection in plain text. Another framing overrides `read_frame` and `frame`."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader = reader
        self.writer = writer
        self.wants_states = False

    async def read(self) -> Message:
        """Return the client's next message."""
        number, payload = await self.read_frame()
        return MESSAGE_TYPE_TO_PROTO[number].FromString(payload)

    def send(self, *messages: Message) -> None:
        """Send messages in one write."""
        if not self.writer.is_closing():
            frames = [self.frame(_NUMBERS[type(m)], m.SerializeToString()) for m in messages]
            self.writer.write(b"".join(frames))

    async def read_frame(self) -> tuple[int, bytes]:
        """Return the next message's type number and payload."""
        if await self.reader.readexactly(1) != b"\0":
            raise ConnectionError("The client expects encryption")
        length = await self._read_varint()
        return await self._read_varint(), await self.reader.readexactly(length)

    def frame(self, number: int, payload: bytes) -> bytes:
        """Return a message as it goes on the wire."""
        return b"\0" + _varint(len(payload)) + _varint(number) + payload

    async def _read_varint(self) -> int:
        (byte,) = await self.reader.readexactly(1)
        return byte if byte < 0x80 else byte & 0x7F | await self._read_varint() << 7


def _varint(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _varint(value >> 7)
