"""A Bluetooth proxy that also has Roomprint's Wi-Fi proxy package."""

import asyncio
import math
import statistics
import zlib
from collections import defaultdict

from .entities import TextSensor
from .link import Link
from .messages import Message, pb
from .noise import accept_encrypted
from .proxy import Proxy

_ACTION = "roomprint_follow"
_ACTION_KEY = zlib.crc32(_ACTION.encode())


class WifiProxy(Proxy):
    """Reports on the addresses that it is told to follow. It encrypts if it has a `noise_psk`."""

    def __init__(self, title: str, noise_psk: str | None = None) -> None:
        self.report = TextSensor("Roomprint Wi-Fi report", disabled_by_default=True)
        super().__init__(title, [self.report])
        self.noise_psk = noise_psk
        self.followed: list[str] = []
        self._tag = 0
        self._amplitudes: defaultdict[int, list[float]] = defaultdict(list)

    def hear_frame(self, address: str, rssi: int) -> None:
        """Take in a Wi-Fi frame that `AA:BB:CC:DD:EE:FF` sent."""
        if address in self.followed:
            self._amplitudes[self.followed.index(address)].append(10 ** (rssi / 20))

    def send_report(self) -> None:
        """Report what was heard since the last time, as the firmware does each second."""
        entries = [
            f"{index}:{round(-20 * math.log10(statistics.fmean(amplitudes)))}"
            for index, amplitudes in self._amplitudes.items()
        ]
        self._amplitudes.clear()
        if entries:
            self.report.text = " ".join(["1", str(self._tag), *entries])
            self.publish(self.report)

    async def stop(self) -> None:
        """Power off, and forget the list."""
        await super().stop()
        self.followed = []

    async def accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> Link:
        """Return the link to a new client, after any handshake."""
        if self.noise_psk:
            return await accept_encrypted(reader, writer, self.noise_psk, self.name)
        return await super().accept(reader, writer)

    def handle(self, link: Link, message: Message) -> None:
        """Answer a message."""
        if isinstance(message, pb.ExecuteServiceRequest) and message.key == _ACTION_KEY:
            self._follow(message.args[0].int_, bytes.fromhex(message.args[1].string_))
            return
        if isinstance(message, pb.ListEntitiesRequest):
            action = pb.ListEntitiesServicesResponse(name=_ACTION, key=_ACTION_KEY)
            action.args.add(name="tag", type=pb.SERVICE_ARG_TYPE_INT)
            action.args.add(name="addresses", type=pb.SERVICE_ARG_TYPE_STRING)
            link.send(action)
        super().handle(link, message)

    def _follow(self, tag: int, addresses: bytes) -> None:
        if tag != self._tag:
            self._amplitudes.clear()
        self._tag = tag
        self.followed = [addresses[i : i + 6].hex(":").upper() for i in range(0, len(addresses), 6)]
