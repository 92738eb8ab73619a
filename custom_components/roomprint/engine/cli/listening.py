"""This computer's radios, each passing on what it hears until it is cancelled."""

import asyncio
import logging
from collections.abc import Callable

from bleak import BleakScanner
from bleak.backends.device import BLEDevice
from bleak.backends.scanner import AdvertisementData
from bleak.exc import BleakError

from ..advert import format_ibeacon, ibeacon_key
from ..errors import InputError
from ..recording import RSSI_MAX_DBM, RSSI_MIN_DBM
from ..scans import NODE_BEACON_UUID
from ..site import Kind
from .access_points import find_tool

Hear = Callable[[Kind, str, float], None]

_LOGGER = logging.getLogger(__name__)
# A scan takes the radio off its channel, so the network gets a turn in between.
WIFI_PAUSE_S = 2.0
# A busy radio refuses a scan now and then.
_WIFI_TRIES = 5


async def listen_to_beacons(hear: Hear) -> None:
    """Pass on iBeacons, and nothing of other devices. Raises InputError without Bluetooth."""
    nodes: dict[str, str] = {}

    def on_advert(device: BLEDevice, advert: AdvertisementData) -> None:
        key = ibeacon_key(advert.manufacturer_data)
        beacon = format_ibeacon(key) if key else None
        if beacon and beacon.startswith(NODE_BEACON_UUID):
            nodes[device.address] = beacon
        # Half of the time a node sends a plain advert in place of its iBeacon.
        beacon = beacon or nodes.get(device.address)
        if beacon and RSSI_MIN_DBM < advert.rssi < RSSI_MAX_DBM:
            hear("ble", beacon, advert.rssi)

    try:
        # Without DuplicateData, BlueZ reports only adverts that differ from the last.
        async with BleakScanner(on_advert, bluez={"filters": {"DuplicateData": True}}):
            await asyncio.Event().wait()
    except (BleakError, OSError) as error:
        raise InputError(f"Bluetooth is not available ({error})") from None


async def listen_to_access_points(hear: Hear) -> None:
    """Pass on each scan. Raises InputError if several in a row fail."""
    tool = await asyncio.to_thread(find_tool)
    previous: dict[str, float] = {}
    failures = 0
    while True:
        try:
            signals = await asyncio.to_thread(tool.scan)
        except InputError as error:
            failures += 1
            if failures == _WIFI_TRIES:
                raise
            _LOGGER.debug("%s", error)
        else:
            # Between its own scans, the system repeats the last one.
            for bssid, dbm in signals.items() if signals != previous else ():
                hear("wifi", bssid, dbm)
            previous, failures = signals, 0
        await asyncio.sleep(WIFI_PAUSE_S)
