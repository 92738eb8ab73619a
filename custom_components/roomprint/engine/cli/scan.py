"""Listen to beacons and access points; write a recording, or post to Home Assistant."""

import argparse
import asyncio
import contextlib
import logging
import math
import os
import signal
import socket
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import numpy as np

from ..errors import InputError
from ..frames import average
from ..recording import Reading, Recording, Truth
from ..recording_file import write_recording
from ..scans import Scan, scanned_id
from ..site import Kind
from ..values import check_floor, check_metres, parse_name, parse_number
from . import listening
from .console import counted
from .posting import Poster
from .scan_site import add_to_site, check_site

_LOGGER = logging.getLogger(__name__)
_URL_VARIABLE = "ROOMPRINT_WEBHOOK"
POST_EVERY_S = 1.0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the options."""
    add = parser.add_argument
    add("--out", type=Path, metavar="RECORDING.csv", help="write a new recording")
    add(
        "--post",
        metavar="URL",
        help=f"post to a device's scan address; without --out, the default is ${_URL_VARIABLE}",
    )
    add("--seconds", type=_typed(_duration), help="stop after this long (default: at Ctrl-C)")
    add("--only", choices=("ble", "wifi"), help="use one radio")
    add = parser.add_argument_group("for a recording").add_argument
    add("--site", type=Path, metavar="SITE.json", help="add what was heard to this site file")
    add("--device", type=_typed(parse_name), help="this computer's name (default: its host name)")
    add("--room", type=_typed(parse_name), help="the room that it is in, for a survey")
    add("--floor", type=_typed(lambda text: check_floor(parse_number(text))), help="its floor")
    for axis in "xy":
        metres = _typed(lambda text: check_metres(parse_number(text, "m")))
        add(f"--{axis}", type=metres, help=f"its {axis}, in metres")


def run(args: argparse.Namespace) -> None:
    """Listen until the time is up or the user stops it."""
    url = args.post or (None if args.out else os.environ.get(_URL_VARIABLE))
    _check(args, url)
    session = _Session(args.device or socket.gethostname(), keep=bool(args.out))
    poster = Poster(url) if url else None
    # A service manager's stop saves the recording, as Ctrl-C does.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(session.run(args.only, poster, args.seconds))
    finally:
        signal.signal(signal.SIGTERM, before)
        if session.readings:
            _save(session.readings, args)
    if args.out and not session.readings:
        raise InputError("heard no iBeacon and no access point, so nothing was written")


class _Session:
    def __init__(self, device: str, *, keep: bool) -> None:
        self.readings: list[Reading] = []
        self._device, self._keep = device, keep
        self._unposted: dict[Kind, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        # A clock that is set meanwhile, as a Raspberry Pi's is, must not tear the recording.
        self._epoch = time.time() - time.monotonic()

    async def run(self, only: Kind | None, poster: Poster | None, seconds: float | None) -> None:
        if poster:
            await asyncio.to_thread(poster.post, Scan())
        print(f"Listening{'' if seconds else '; Ctrl-C stops'}.", file=sys.stderr)
        tasks = [asyncio.create_task(self._listen(only)), asyncio.create_task(self._post(poster))]
        try:
            done, _ = await asyncio.wait(tasks, timeout=seconds, return_when="FIRST_COMPLETED")
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        for task in done:
            task.result()

    async def _listen(self, only: Kind | None) -> None:
        radios = {"ble": listening.listen_to_beacons, "wifi": listening.listen_to_access_points}
        working: set[str] = {only} if only else set(radios)

        async def listen(kind: str) -> None:
            try:
                await radios[kind](self._hear)
            except InputError as error:
                working.remove(kind)
                if not working:
                    raise
                _LOGGER.warning("%s. Going on with the other radio", error)

        await asyncio.gather(*map(listen, sorted(working)))

    def _hear(self, kind: Kind, radio: str, dbm: float) -> None:
        self._unposted[kind][radio].append(dbm)
        if self._keep:
            now = round(self._epoch + time.monotonic(), 3)
            self.readings.append(Reading(now, self._device, scanned_id(kind, radio), dbm))

    async def _post(self, poster: Poster | None) -> None:
        while True:
            await asyncio.sleep(POST_EVERY_S)
            scan = Scan(
                _means(self._unposted.pop("ble", {})), _means(self._unposted.pop("wifi", {}))
            )
            if poster and (scan.ble or scan.wifi):
                await asyncio.to_thread(poster.post, scan)


def _means(packets: dict[str, list[float]]) -> dict[str, float]:
    return {
        radio: round(average(np.zeros(len(dbm), int), np.array(dbm), None, 1)[0].item(), 1)
        for radio, dbm in packets.items()
    }


def _check(args: argparse.Namespace, url: str | None) -> None:
    """Refuse now what would otherwise fail only after the listening."""
    if not (args.out or url):
        raise InputError("give --out to write a recording, or --post to post to Home Assistant")
    if (args.x is None) != (args.y is None):
        raise InputError("--x and --y go together")
    if not args.out:
        for option in ("site", "device", "room", "floor", "x"):
            if getattr(args, option) is not None:
                raise InputError(f"--{option} is for a recording, so it needs --out")
        return
    if args.out.is_file():
        raise InputError(f"{args.out} exists already. A recording is never overwritten")
    for path in filter(None, (args.out, args.site)):
        if path.is_dir() or not os.access(path.parent, os.W_OK):
            raise InputError(f"{path} can't be written")
    if args.site:
        if args.site.resolve() == args.out.resolve():
            raise InputError("--out and --site name the same file")
        check_site(args.site)


def _save(readings: list[Reading], args: argparse.Namespace) -> None:
    truth = Truth(args.room, args.floor, args.x, args.y)
    recording = Recording.of((reading, truth) for reading in readings)
    write_recording(args.out, recording)
    sources = recording.source.names
    print(f"{args.out}: {counted(len(recording), 'reading')} of {counted(len(sources), 'source')}")
    if args.site:
        add_to_site(args.site, sources, truth)


def _duration(text: str) -> float:
    if not 0 < (seconds := parse_number(text, "s")) < math.inf:
        raise ValueError("must be above 0")
    return seconds


def _typed(parse: Callable[[str], object]) -> Callable[[str], object]:
    def checked(text: str) -> object:
        try:
            return parse(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(f"{text!r} {error}") from None

    return checked
