"""Between Home Assistant's floor ids and the engine's floor numbers."""

from collections.abc import Mapping

from ..engine.site import STOREY_M
from ..plan.schema import NO_FLOOR

# Keeps a mistyped level within what a site file may hold.
_MAX_LEVEL = 200


class Floors:
    """A unique number for each floor: its level, unless that is missing or taken."""

    def __init__(self, levels: Mapping[str, int | None]) -> None:
        self.numbers: dict[str, int] = {}
        self.elevations_m: dict[int, float] = {}
        self._ids: dict[int, str] = {}
        given = {
            floor_id: max(-_MAX_LEVEL, min(level, _MAX_LEVEL))
            for floor_id, level in levels.items()
            if level is not None
        }
        for floor_id, level in given.items():
            if level not in self._ids:
                self._add(floor_id, level, level)
        for floor_id in levels:
            if floor_id not in self.numbers:
                number = max(self._ids, default=-1) + 1
                level = given.get(floor_id, 0 if floor_id == NO_FLOOR else number)
                self._add(floor_id, number, level)

    def _add(self, floor_id: str, number: int, level: int) -> None:
        self.numbers[floor_id] = number
        self._ids[number] = floor_id
        self.elevations_m[number] = round(level * STOREY_M, 3)

    def number(self, floor_id: str) -> int | None:
        """Return a floor's number, if the home has that floor."""
        return self.numbers.get(floor_id)

    def floor_id(self, number: int | None) -> str:
        """Return the id of a numbered floor, or "" for no floor."""
        return NO_FLOOR if number is None else self._ids.get(number, NO_FLOOR)
