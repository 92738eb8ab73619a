"""Which of Home Assistant's Bluetooth scanners are connected, and which of those are deaf."""

from collections.abc import Container
from dataclasses import dataclass

from homeassistant.components import bluetooth
from homeassistant.core import HomeAssistant, callback

from .hearing import Hearing

_FIRST_SAMPLE_S = 10.0
_SAMPLE_EVERY_S = 60.0
# What is usual is learned only from a node that is known to work.
_HEARING_WITHIN_S = 5.0
# The scanners' clock ticks only every few milliseconds.
_CLOCK_SLACK_S = 0.1


@dataclass(slots=True)
class _Connection:
    scanner: bluetooth.BaseHaScanner
    since: float
    next_sample: float
    silent_s: float = 0.0
    has_heard: bool = False
    deaf: bool = False


class Scanners:
    """Looks at every scanner once a second, which costs nothing for each packet."""

    def __init__(self, hass: HomeAssistant, hearing: dict[str, Hearing]) -> None:
        self._hass = hass
        self._connections: dict[str, _Connection] = {}
        self.hearing = hearing
        self.tracked_addresses: Container[str] = ()
        self.names: dict[str, str] = {}

    @callback
    def async_check(self, now: float) -> dict[str, bool]:
        """Return, for each connected scanner, whether it is deaf."""
        self._connections = {
            scanner.source: self._connection(scanner, now)
            for scanner in bluetooth.async_current_scanners(self._hass)
        }
        self._sample_one(now)
        deaf = {source: each.deaf for source, each in self._connections.items()}
        if all(deaf.values()) and not any(self.hearing[source].crowded for source in deaf):
            return dict.fromkeys(deaf, False)  # an empty house, far from its neighbours
        return deaf

    def _connection(self, scanner: bluetooth.BaseHaScanner, now: float) -> _Connection:
        known = self._connections.get(scanner.source)
        if known is None or known.scanner is not scanner:
            self.hearing.setdefault(scanner.source, Hearing())
            self.names[scanner.source] = scanner.name
            return _Connection(scanner, now, now + _FIRST_SAMPLE_S)
        hearing, silent_s = self.hearing[scanner.source], scanner.time_since_last_detection()
        known.silent_s = min(silent_s, now - known.since)
        # A scanner counts its own start as a detection.
        known.has_heard = known.has_heard or silent_s < now - known.since - _CLOCK_SLACK_S
        deaf = hearing.is_deaf(known.silent_s, has_heard=known.has_heard)
        if known.deaf and not deaf:
            hearing.recovered()
        known.deaf = deaf
        return known

    def _sample_one(self, now: float) -> None:
        """Learn what is usual for one node that is hearing. It reads all that node's addresses."""
        for source, each in self._connections.items():
            if each.next_sample <= now and each.has_heard and each.silent_s < _HEARING_WITHIN_S:
                each.next_sample = now + _SAMPLE_EVERY_S
                self.hearing[source].sample(
                    now - heard
                    for address, heard in each.scanner.discovered_device_timestamps.items()
                    if address not in self.tracked_addresses
                )
                return
