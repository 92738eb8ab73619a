"""An ESPHome device, as far as Home Assistant can tell."""

import asyncio
import contextlib
import hashlib
from collections.abc import Iterable
from typing import Any

from ..hass.config import HOST
from .entities import Entity
from .link import Link
from .messages import Message, pb

_API_VERSION = {"api_version_major": 1, "api_version_minor": 14}
_ESPHOME_VERSION = "2026.10.0"


def mac_text(address: int) -> str:
    """Return a 48-bit address as `AA:BB:CC:DD:EE:FF`."""
    return address.to_bytes(6).hex(":").upper()


class Device:
    """Serves the API on a loopback port. Its address follows from its name.

    Subclasses extend `info` and `handle`, and override `accept` to speak another framing.
    """

    noise_psk: str | None = None

    def __init__(self, title: str, entities: Iterable[Entity] = ()) -> None:
        self.title = title
        self.name = title.lower().replace(" ", "-").replace("_", "-")
        digest = hashlib.sha256(title.encode()).digest()
        self.mac = int.from_bytes(b"\x02" + digest[:5]) & ~3
        self.entities = {entity.key: entity for entity in entities}
        self.port = 0
        self.links: set[Link] = set()
        self._server: asyncio.Server | None = None

    async def start(self) -> None:
        """Power on, on the same port as before."""
        self._server = await asyncio.start_server(self._serve, HOST, self.port)
        self.port = self._server.sockets[0].getsockname()[1]

    async def stop(self) -> None:
        """Power off."""
        if self._server:
            self._server.close()
            self._server.abort_clients()
            await self._server.wait_closed()

    def publish(self, entity: Entity) -> None:
        """Send an entity's state to every client that subscribed to states."""
        for link in self.links:
            if link.wants_states:
                link.send(entity.state())

    def info(self) -> dict[str, Any]:
        """Return the fields of its DeviceInfoResponse."""
        return {
            "name": self.name,
            "friendly_name": self.title,
            "mac_address": mac_text(self.mac),
            "esphome_version": _ESPHOME_VERSION,
            "manufacturer": "Roomprint demo",
            "model": "Simulated",
        }

    async def accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> Link:
        """Return the link to a new client, after any handshake."""
        return Link(reader, writer)

    def handle(self, link: Link, message: Message) -> None:
        """Answer a message. As on a real device, one that it does not know is ignored."""
        match message:
            case pb.HelloRequest():
                link.send(pb.HelloResponse(**_API_VERSION, name=self.name))
            case pb.DeviceInfoRequest():
                link.send(pb.DeviceInfoResponse(**self.info()))
            case pb.ListEntitiesRequest():
                listings = [entity.listing() for entity in self.entities.values()]
                link.send(*listings, pb.ListEntitiesDoneResponse())
            case pb.SubscribeStatesRequest():
                link.wants_states = True
                link.send(*(entity.state() for entity in self.entities.values()))
            case pb.PingRequest():
                link.send(pb.PingResponse())
            case pb.DisconnectRequest():
                link.send(pb.DisconnectResponse())
                link.writer.close()
            case _ if entity := self.entities.get(getattr(message, "key", 0)):
                entity.obey(message)
                self.publish(entity)

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.closing(writer), contextlib.suppress(EOFError, ConnectionError):
            link = await self.accept(reader, writer)
            self.links.add(link)
            try:
                while True:
                    self.handle(link, await link.read())
            finally:
                self.links.remove(link)
