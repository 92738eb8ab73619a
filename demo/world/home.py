"""The house with its nodes and phones, running in real time."""

import asyncio
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NoReturn
from uuid import UUID

from ..nodes.proxy import Advert, Proxy
from .house import HOUSE
from .identities import FixedAddress, IBeacon, Identity, PrivateAddress
from .radio import Radio
from .space import Place, place_of
from .walker import Walker

TICK_S = 0.1
_BEACON_INTERVAL_S = 1.0
_BEACON_GAIN_DB = 4.0
_NODE_UUID = UUID("6e0de5b1-7c1a-4d0e-9f3b-52a7c4d1e8f0")
_ANDROID_UUID = UUID("3f8a1c52-9d47-4b6e-a1f0-7c2e5b9d4a13")


@dataclass
class Phone:
    """A device that someone carries. `gain_db` compares it with the one that surveyed."""

    name: str
    identity: Identity
    walker: Walker
    interval_s: float
    gain_db: float = 0.0


class Home:
    """Carries each packet to the nodes that hear it. `on_tick` callbacks get the time."""

    def __init__(self, *, seed: int = 0, make_node: Callable[[str], Proxy] = Proxy) -> None:
        rng = random.Random(seed)
        self.site = HOUSE
        self.radio = Radio(HOUSE, rng)
        self.nodes = {
            source.id: make_node(source.id.replace("_", " ").capitalize())
            for source in HOUSE.sources
        }
        self.places = {source.id: place_of(HOUSE, source) for source in HOUSE.sources}
        self.phones = _phones(rng)
        self.on_tick: list[Callable[[float], None]] = []
        self._time_s = 0.0

    async def run(self) -> NoReturn:
        """Keep time until cancelled."""
        loop = asyncio.get_running_loop()
        start = loop.time() - self._time_s
        while True:
            await asyncio.sleep(start + self._time_s + TICK_S - loop.time())
            self._tick()

    def due(self, interval_s: float) -> bool:
        """Whether something that happens at that interval falls in this tick."""
        return self._time_s // interval_s != (self._time_s - TICK_S) // interval_s

    def hear(self, sender: Place, gain_db: float = 0.0) -> Iterator[tuple[str, int]]:
        """Yield the sources that hear one packet, each with its RSSI."""
        for source, receiver in self.places.items():
            if receiver is not sender and (rssi := self.radio.packet(sender, receiver, gain_db)):
                yield source, rssi

    def _tick(self) -> None:
        self._time_s += TICK_S
        for phone in self.phones.values():
            phone.walker.step(TICK_S)
            if phone.walker.place and self.due(phone.interval_s):
                self._send(phone.identity.advert(self._time_s), phone.walker.place, phone.gain_db)
        if self.due(_BEACON_INTERVAL_S):
            for minor, (source, node) in enumerate(self.nodes.items()):
                if node.links:
                    beacon = Advert(
                        node.bluetooth_mac, IBeacon(_NODE_UUID, 1, minor).advert(0).data, 0
                    )
                    self._send(beacon, self.places[source], _BEACON_GAIN_DB)
        for callback in self.on_tick:
            callback(self._time_s)

    def _send(self, advert: Advert, sender: Place, gain_db: float) -> None:
        for source, rssi in self.hear(sender, gain_db):
            self.nodes[source].hear(advert, rssi)


def _phones(rng: random.Random) -> dict[str, Phone]:
    iphone = PrivateAddress(bytes.fromhex("8c3e51a7d94b20f6e1a85c7394d0b62f"))
    android = IBeacon(_ANDROID_UUID, 100, 1)
    spare = FixedAddress(0xC4_7C_8D_6A_21_5E, "Spare phone")
    return {
        "iphone": Phone("iPhone", iphone, Walker(HOUSE, "living_room", rng), 0.27),
        "android": Phone("Android", android, Walker(HOUSE, "office", rng), 0.5, -4.0),
        "spare": Phone("Spare phone", spare, Walker(HOUSE, "studio", rng), 0.4, 2.0),
    }
