"""Conditions: someone is in a room or on a floor, or one is occupied or empty.

During an outage none of them passes: a room that cannot be seen is neither occupied nor empty.
"""

from abc import abstractmethod
from collections.abc import Callable
from typing import ClassVar, Unpack, cast, override

import probatio as vol
from homeassistant.const import CONF_FOR
from homeassistant.core import CALLBACK_TYPE, HomeAssistant
from homeassistant.helpers.condition import (
    ATTR_BEHAVIOR,
    BEHAVIOR_ALL,
    BEHAVIOR_ANY,
    Condition,
    ConditionCheckParams,
    ConditionConfig,
)
from homeassistant.helpers.typing import ConfigType

from .presence.rules import rule_schema, targeted_subjects
from .presence.whereabouts import Level, async_get_whereabouts

_BEHAVIOR = {
    vol.Required(ATTR_BEHAVIOR, default=BEHAVIOR_ANY): vol.In([BEHAVIOR_ANY, BEHAVIOR_ALL])
}


class _PlaceCondition(Condition):
    """Passes if any, or all, of its subjects or zones have matched for long enough."""

    level: ClassVar[Level]
    targeted: ClassVar[bool]

    @override
    @classmethod
    async def async_validate_config(cls, hass: HomeAssistant, config: ConfigType) -> ConfigType:
        schema = rule_schema(cls.level, targeted=cls.targeted, needs_zone=True, extra=_BEHAVIOR)
        return cast(ConfigType, schema(config))

    def __init__(self, hass: HomeAssistant, config: ConditionConfig) -> None:
        super().__init__(hass, config)
        options = config.options or {}
        self._target = config.target or {}
        self._zone_ids: list[str] = options[self.level]
        self._duration_s: float = options[CONF_FOR].total_seconds()
        self._combine = all if options[ATTR_BEHAVIOR] == BEHAVIOR_ALL else any
        self._whereabouts = async_get_whereabouts(hass)

    @abstractmethod
    def _matches(self) -> list[bool]:
        """Return whether each subject or zone matches."""

    @override
    def _async_check(self, **kwargs: Unpack[ConditionCheckParams]) -> bool:
        matches = self._matches() if self._whereabouts.available else []
        return bool(matches) and self._combine(matches)

    @override
    async def _async_track_changes(self, action: Callable[[], None]) -> CALLBACK_TYPE:
        return self._whereabouts.async_listen(lambda _changes: action())


class _SubjectCondition(_PlaceCondition):
    """A chosen person or device is in one of the zones."""

    targeted = True

    @override
    def _matches(self) -> list[bool]:
        return [
            (place := self._whereabouts.places.get(subject.key)) is not None
            and not place.lost
            and place.at(self.level) in self._zone_ids
            and self._whereabouts.stay_s(subject.key, self.level) >= self._duration_s
            for subject in targeted_subjects(self._hass, self._target)
        ]


class _OccupancyCondition(_PlaceCondition):
    """A zone has occupants, or has none."""

    targeted = False
    occupied: ClassVar[bool]

    @override
    def _matches(self) -> list[bool]:
        return [
            self._whereabouts.is_occupied(self.level, zone_id) is self.occupied
            and self._whereabouts.unchanged_s(self.level, zone_id) >= self._duration_s
            for zone_id in self._zone_ids
        ]


def _condition(kind: type[_PlaceCondition], level: Level, **settings: bool) -> type[Condition]:
    return type(kind.__name__, (kind,), {"level": level, **settings})


CONDITIONS = {
    "is_in_room": _condition(_SubjectCondition, Level.ROOM),
    "is_on_floor": _condition(_SubjectCondition, Level.FLOOR),
    "room_is_occupied": _condition(_OccupancyCondition, Level.ROOM, occupied=True),
    "room_is_empty": _condition(_OccupancyCondition, Level.ROOM, occupied=False),
    "floor_is_occupied": _condition(_OccupancyCondition, Level.FLOOR, occupied=True),
    "floor_is_empty": _condition(_OccupancyCondition, Level.FLOOR, occupied=False),
}


async def async_get_conditions(hass: HomeAssistant) -> dict[str, type[Condition]]:
    """Return Roomprint's conditions."""
    return CONDITIONS
