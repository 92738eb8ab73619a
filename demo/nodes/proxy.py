"""An ESPHome Bluetooth proxy."""

import asyncio
from collections.abc import Iterable
from typing import Any, NamedTuple

from aioesphomeapi import BluetoothProxyFeature

from .device import Device, mac_text
from .entities import Entity
from .link import Link
from .messages import Message, pb

# How a real proxy batches its adverts.
_BATCH_SIZE = 16
_BATCH_S = 0.2

_FEATURES = (
    BluetoothProxyFeature.PASSIVE_SCAN
    | BluetoothProxyFeature.RAW_ADVERTISEMENTS
    | BluetoothProxyFeature.FEATURE_STATE_AND_MODE
)


class Advert(NamedTuple):
    """One Bluetooth advertisement. `address_type` is 0 for public and 1 for random."""

    address: int
    data: bytes
    address_type: int = 1


class Proxy(Device):
    """Passes on what it hears to one client: the newest to subscribe."""

    def __init__(self, title: str, entities: Iterable[Entity] = ()) -> None:
        super().__init__(title, entities)
        # An ESP32's Bluetooth address is its Wi-Fi address plus two.
        self.bluetooth_mac = self.mac + 2
        self.source = mac_text(self.bluetooth_mac)
        self.subscriber: Link | None = None
        self._batch = pb.BluetoothLERawAdvertisementsResponse()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def subscribed(self) -> bool:
        """Whether a client is taking its adverts."""
        return self.subscriber in self.links

    def hear(self, advert: Advert, rssi: int) -> None:
        """Take in an advert off the air."""
        self._batch.advertisements.add(
            address=advert.address, address_type=advert.address_type, data=advert.data, rssi=rssi
        )
        if len(self._batch.advertisements) >= _BATCH_SIZE:
            self._flush()
        elif not self._timer:
            self._timer = asyncio.get_running_loop().call_later(_BATCH_S, self._flush)

    def info(self) -> dict[str, Any]:
        """Return the fields of its DeviceInfoResponse."""
        return super().info() | {
            "bluetooth_mac_address": self.source,
            "bluetooth_proxy_feature_flags": _FEATURES,
        }

    def handle(self, link: Link, message: Message) -> None:
        """Answer a message."""
        match message:
            case pb.SubscribeBluetoothLEAdvertisementsRequest():
                self.subscriber = link
                link.send(_scanning(pb.BLUETOOTH_SCANNER_MODE_PASSIVE))
            case pb.BluetoothScannerSetModeRequest():
                link.send(_scanning(message.mode))
            case _:
                super().handle(link, message)

    def _flush(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if self.subscriber:
            self.subscriber.send(self._batch)
        self._batch.Clear()


def _scanning(mode: int) -> Message:
    return pb.BluetoothScannerStateResponse(state=pb.BLUETOOTH_SCANNER_STATE_RUNNING, mode=mode)
