"""Check that a silent or slow extra source does not make tracking worse than Bluetooth alone.

    python -m benchmarks.extra_sources

In the demo's simulated house, a phone makes the same walks with the same Bluetooth packets in every
case. The extra sources worked during the survey; afterwards they behave as each case says. Exits
with 1 if a case with Bluetooth is worse than Bluetooth alone by more than the margins.
"""

import random
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from custom_components.roomprint.engine.fix import Fix
from custom_components.roomprint.engine.model import Model
from custom_components.roomprint.engine.recording import Reading, Recording, Truth
from custom_components.roomprint.engine.scans import weight_at
from custom_components.roomprint.engine.scoring import Tally
from custom_components.roomprint.engine.site import Source
from custom_components.roomprint.engine.tracker import Tracker
from custom_components.roomprint.engine.training import train
from demo.world.house import HOUSE
from demo.world.radio import Radio
from demo.world.space import Place, place_of, room_at
from demo.world.walker import Walker

WALKS = 4
WALK_S = 1200
SURVEY_S = 60
# Smaller differences are of no account to a user.
ROOM_MARGIN = 1.0
FALSE_MARGIN = 3.0
ERROR_MARGIN_M = 0.05

PHONE = "phone"
BLE_PACKETS_PER_S = 2
PHONE_GAIN_DB = -4.0  # it is not the one that surveyed

type Packets = list[list[tuple[str, float]]]  # by second


@dataclass(frozen=True)
class Family:
    """Sources of one kind, where they really are, and how much louder than a phone's Bluetooth."""

    sources: dict[Source, Place]
    gain_db: float


NODES = Family({source: place_of(HOUSE, source) for source in HOUSE.sources}, 0)
PROXIES = Family(
    {
        replace(source, id=f"wifi-proxy:{source.id}", kind="wifi"): place
        for source, place in NODES.sources.items()
    },
    15,
)
_ELSEWHERE = [Place(x, y, 1.5 + 2.8 * n, n) for n in (0, 1) for x, y in ((-4, 2), (5, 3), (13, 9))]
ACCESS_POINTS = Family({Source(f"wifi:{i}", "wifi"): at for i, at in enumerate(_ELSEWHERE)}, 20)
BEACONS = Family({Source(f"beacon:{i}"): at for i, at in enumerate(_ELSEWHERE)}, 8)
ROUTER = Family({Source("entity:router", "wifi"): _ELSEWHERE[1]}, 15)


@dataclass(frozen=True)
class Case:
    """When a family's readings come, how old they are, and how old Roomprint takes them to be."""

    name: str
    family: Family
    due: Callable[[int], bool]
    age_s: int = 0
    stated_age_s: int = 0
    hearing: slice = slice(None)
    taught: bool = True
    bluetooth: bool = True


CASES = [
    Case("Wi-Fi proxies, every second", PROXIES, lambda t: True),
    Case("Wi-Fi proxies, every second, untaught", PROXIES, lambda t: True, taught=False),
    Case("Wi-Fi proxies, silent", PROXIES, lambda t: False),
    Case("Wi-Fi proxies, 5 s in each minute", PROXIES, lambda t: t % 60 < 5),
    Case("Wi-Fi proxies, 2 in 3 on another channel", PROXIES, lambda t: True, 0, 0, slice(1, 9, 3)),
    Case("Access points, silent", ACCESS_POINTS, lambda t: False),
    Case("Access points, every 30 s, 10 s old", ACCESS_POINTS, lambda t: t % 30 == 0, 10, 10),
    Case("Beacons, silent", BEACONS, lambda t: False),
    Case("Beacons, every 5 s, 8 s old", BEACONS, lambda t: t % 5 == 0, 8, 3),
    Case("Router, silent", ROUTER, lambda t: False),
    Case("Router, every 30 s, 30 s old", ROUTER, lambda t: t % 30 == 0, 30, 3),
    Case("No Bluetooth: Wi-Fi proxies", PROXIES, lambda t: True, bluetooth=False),
    Case(
        "No Bluetooth: access points every 4 s",
        ACCESS_POINTS,
        lambda t: t % 4 == 0,
        bluetooth=False,
    ),
]


def walk(walker: Walker, seconds: int) -> list[Place]:
    """Return where a walker is at each second."""
    places = []
    for _ in range(seconds):
        for _ in range(5):
            walker.step(0.2)
        assert walker.place
        places.append(walker.place)
    return places


def packets(family: Family, path: Sequence[Place], gain_db: float, seed: str) -> Packets:
    """Return what a family's sources hear along a path."""
    radio = Radio(HOUSE, random.Random(seed))
    per_second = BLE_PACKETS_PER_S if family is NODES else 1
    return [
        [
            (source.id, rssi)
            for source, place in family.sources.items()
            for _ in range(per_second)
            if (rssi := radio.packet(here, place, family.gain_db + gain_db))
        ]
        for here in path
    ]


def survey(families: Sequence[Family]) -> list[Recording]:
    """Return a minute in each room, labelled with the room only."""
    recordings = []
    for number, room in enumerate(HOUSE.rooms):
        walker = Walker(HOUSE, room.id, random.Random(room.id))
        path: list[Place] = []
        while len(path) < SURVEY_S:
            walker.send_to(room.id)
            path += walk(walker, 4)
        recordings.append(
            Recording.of(
                (Reading(number * 100 + second, "surveyor", *packet), Truth(room.id, room.floor))
                for index, family in enumerate(families)
                for second, heard in enumerate(packets(family, path, 0, f"{room.id}{index}"))
                for packet in heard
            )
        )
    return recordings


def track(
    model: Model, ble: Packets, extra: Packets, case: Case | None
) -> Iterator[tuple[int, str, Fix]]:
    """Track a walk as the integration does."""
    tracker = Tracker(model)
    tracker.add_device(PHONE)
    hearing = {source.id for source in list(case.family.sources)[case.hearing]} if case else ()
    for second, heard in enumerate(ble):
        for source, rssi in heard if not case or case.bluetooth else ():
            tracker.observe(PHONE, source, rssi)
        if case and case.due(second) and second >= case.age_s:
            for source, rssi in extra[second - case.age_s]:
                if source in hearing:
                    tracker.observe(PHONE, source, rssi, weight_at(case.stated_age_s))
        if fix := tracker.step(second)[PHONE]:
            yield second, PHONE, fix


class Trial:
    """The walks, and the models trained so far."""

    def __init__(self) -> None:
        walkers = [Walker(HOUSE, "hall", random.Random(n), wandering=True) for n in range(WALKS)]
        self._paths = [walk(walker, WALK_S) for walker in walkers]
        self._ble = [packets(NODES, p, PHONE_GAIN_DB, f"ble{n}") for n, p in enumerate(self._paths)]
        self._models: dict[object, Model] = {}

    def figures(self, case: Case | None) -> dict[str, float]:
        """Score a case, or Bluetooth alone."""
        model, tally = self._model(case), Tally()
        for n, (path, ble) in enumerate(zip(self._paths, self._ble, strict=True)):
            extra = packets(case.family, path, 0, f"extra{n}") if case else []
            truth = Recording.of(
                (Reading(t, PHONE, "", -60), Truth(room_at(HOUSE, at), at.floor, at.x, at.y))
                for t, at in enumerate(path)
            )
            tally.add(truth, list(track(model, ble, extra, case)))
        return tally.figures()

    def _model(self, case: Case | None) -> Model:
        key = case and (id(case.family), case.taught)
        if key not in self._models:
            sources = (*NODES.sources, *(case.family.sources if case else ()))
            taught = [NODES, case.family] if case and case.taught else [NODES]
            self._models[key] = train(replace(HOUSE, sources=sources), survey(taught))
        return self._models[key]


def main() -> int:
    """Print each case's figures, and return the exit status."""
    trial, missed = Trial(), False
    alone = trial.figures(None)
    print("| Simulated | Room % | False changes an hour | Mean error |\n|---|---|---|---|")
    for case in (None, *CASES):
        found = trial.figures(case) if case else alone
        worse = bool(case and case.bluetooth) and (
            found["room"] < alone["room"] - ROOM_MARGIN
            or found["false_per_hour"] > alone["false_per_hour"] + FALSE_MARGIN
            or found["mean_m"] > alone["mean_m"] + ERROR_MARGIN_M
        )
        missed |= worse
        cells = f"{found['room']:.1f} | {found['false_per_hour']:.1f} | {found['mean_m']:.2f} m"
        name = case.name if case else "Bluetooth alone"
        print(f"| {name} | {cells} |{' WORSE' if worse else ''}", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
