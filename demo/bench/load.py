"""The packets of a busy home, given alike to each Home Assistant that listens."""

import asyncio
import random
import time
from collections.abc import Mapping
from typing import NamedTuple, NoReturn
from uuid import UUID

from ..nodes.proxy import Advert, Proxy
from ..world.identities import FixedAddress, IBeacon, Identity, PrivateAddress, manufacturer_data
from ..world.space import somewhere_in
from .homes import ADVERT_INTERVAL_S, NODES_PER_DEVICE, NODES_PER_STRANGER, Size, noisy

STAY_S = 30
_TICKS_PER_S = 20
_STRANGER_ROTATION_S = 60
# No integration claims it, so Home Assistant discovers nothing.
_UNASSIGNED_COMPANY = b"\xf0\xfe"


class Jump(NamedTuple):
    """A device's arrival in a room."""

    epoch_s: float
    device: int
    room: str


class Load:
    """Tracked devices that jump from room to room, unless `still`, among strangers that stay."""

    def __init__(self, size: Size, *, still: bool = False) -> None:
        self.size = size
        self.listeners: list[Mapping[str, Proxy]] = []
        self.jumps: list[Jump] = []
        self._still = still
        self._rng = rng = random.Random(1)
        self.identities = [_identity(number, rng) for number in range(size.devices)]
        self.rooms = [rng.choice(size.site.rooms).id for _ in self.identities]
        self._means = [self._heard_in(room, NODES_PER_DEVICE) for room in self.rooms]
        self._stranger_means = [
            self._heard_in(rng.choice(size.site.rooms).id, NODES_PER_STRANGER)
            for _ in range(size.strangers)
        ]
        self._strangers = [self._stranger(number) for number in range(size.strangers)]

    async def run(self) -> NoReturn:
        """Send packets until cancelled."""
        start, tick = time.monotonic(), 0
        while True:
            tick += 1
            await asyncio.sleep(start + tick / _TICKS_PER_S - time.monotonic())
            self._devices_speak(tick)
            self._strangers_speak(tick)

    def _devices_speak(self, tick: int) -> None:
        stay = STAY_S * _TICKS_PER_S
        for number, identity in enumerate(self.identities):
            # Spread over the stay, and so over the second between two updates as well.
            if (
                not self._still
                and tick % stay == number * (stay + 7) // len(self.identities) % stay
            ):
                self._jump(number)
            if (tick + number) % round(ADVERT_INTERVAL_S * _TICKS_PER_S) == 0:
                self._send(identity.advert(tick / _TICKS_PER_S), self._means[number])

    def _strangers_speak(self, tick: int) -> None:
        second, slot = divmod(tick, _TICKS_PER_S)
        for number in range(slot, len(self._strangers), _TICKS_PER_S):
            if number % 2 and (second + number // 2) % _STRANGER_ROTATION_S == 0:
                self._strangers[number] = self._stranger(number)
            self._send(self._strangers[number], self._stranger_means[number])

    def _jump(self, number: int) -> None:
        others = [room.id for room in self.size.site.rooms if room.id != self.rooms[number]]
        self.rooms[number] = room = self._rng.choice(others)
        self._means[number] = self._heard_in(room, NODES_PER_DEVICE)
        self.jumps.append(Jump(time.time(), number, room))

    def _send(self, advert: Advert, means: list[tuple[str, float]]) -> None:
        for source, rssi in noisy(means, self._rng):
            for nodes in self.listeners:
                nodes[source].hear(advert, rssi)

    def _heard_in(self, room: str, count: int) -> list[tuple[str, float]]:
        return self.size.nearest(somewhere_in(self.size.site, room, self._rng), count)

    def _stranger(self, number: int) -> Advert:
        """Every other one is someone else's iPhone, whose address has to be tried on each key."""
        if number % 2:
            return PrivateAddress(self._rng.randbytes(16)).advert(0)
        payload = manufacturer_data(_UNASSIGNED_COMPANY + self._rng.randbytes(8))
        return Advert(self._rng.getrandbits(46) | 3 << 46, payload)


def _identity(number: int, rng: random.Random) -> Identity:
    kinds: tuple[Identity, ...] = (
        PrivateAddress(rng.randbytes(16)),
        IBeacon(UUID(bytes=rng.randbytes(16)), 100, number),
        FixedAddress(rng.getrandbits(46) | 3 << 46, f"Tag {number}"),
    )
    return kinds[number % len(kinds)]
