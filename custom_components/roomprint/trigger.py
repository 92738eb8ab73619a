"""Triggers: someone entered or left a room or floor, or one became occupied or empty.

They follow real moves in the whereabouts, not entity states, which also change on a restart, a
reload, an outage or the renaming of an area.
"""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any, ClassVar, cast, override

from homeassistant.const import CONF_FOR
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later
from homeassistant.helpers.trigger import (
    Trigger,
    TriggerActionRunner,
    TriggerConfig,
    TriggerNotTriggeredReporter,
)
from homeassistant.helpers.typing import ConfigType

from .presence.rules import rule_schema, targeted_subjects
from .presence.whereabouts import Changes, Level, Move, async_get_whereabouts

_ID_NAMES = {Level.ROOM: "area_id", Level.FLOOR: "floor_id"}


@dataclass(slots=True, eq=False)
class _Wait:
    """A move that has yet to last for the trigger's duration."""

    move: Move
    cancel: CALLBACK_TYPE | None = None
    due: bool = False


class _MoveTrigger(Trigger):
    """Fires once the result of a move has lasted, and never while places are unknown."""

    level: ClassVar[Level]
    inward: ClassVar[bool]
    targeted: ClassVar[bool]

    @override
    @classmethod
    async def async_validate_config(cls, hass: HomeAssistant, config: ConfigType) -> ConfigType:
        schema = rule_schema(cls.level, targeted=cls.targeted, needs_zone=False)
        return cast(ConfigType, schema(config))

    def __init__(self, hass: HomeAssistant, config: TriggerConfig) -> None:
        super().__init__(hass, config)
        options = config.options or {}
        self._key = config.key
        self._target = config.target or {}
        self._zone_ids: list[str] = options.get(self.level, [])
        self._duration: timedelta = options[CONF_FOR]
        self._whereabouts = async_get_whereabouts(hass)

    @abstractmethod
    def _select(self, moves: list[Move], changes: Changes) -> Iterator[Move]:
        """Yield those of the moves in the chosen zones that start this trigger."""

    @abstractmethod
    def _holds(self, move: Move) -> bool:
        """Return whether what the move brought about is still so."""

    @abstractmethod
    def _is_seen(self, move: Move) -> bool:
        """Return whether the nodes that could say otherwise are up."""

    def _zone_id(self, move: Move) -> str:
        return (move.destination if self.inward else move.origin) or ""

    def _started_by(self, changes: Changes) -> Iterator[Move]:
        moves = [
            move
            for move in changes.moves
            if move.level is self.level
            and (zone_id := self._zone_id(move))
            and (not self._zone_ids or zone_id in self._zone_ids)
        ]
        return self._select(moves, changes) if moves else iter(())

    def _variables(self, move: Move) -> dict[str, Any]:
        id_name, zone_id = _ID_NAMES[self.level], self._zone_id(move)
        return {
            id_name: zone_id,
            f"from_{id_name}": move.origin,
            f"to_{id_name}": move.destination,
            "name": move.subject.name,
            "person": move.subject.person,
            "occupants": [each.name for each in self._whereabouts.occupants(self.level, zone_id)],
            "for": self._duration,
        }

    @override
    async def async_attach_runner(
        self,
        run_action: TriggerActionRunner,
        did_not_trigger: TriggerNotTriggeredReporter | None = None,
    ) -> CALLBACK_TYPE:
        waits: list[_Wait] = []

        def drop(wait: _Wait) -> None:
            waits.remove(wait)
            if wait.cancel:
                wait.cancel()

        def review() -> None:
            for wait in tuple(waits):
                if wait not in waits:  # An action that ran just now caused another review.
                    continue
                if not self._holds(wait.move):
                    drop(wait)
                elif wait.due and self._whereabouts.settled and self._is_seen(wait.move):
                    drop(wait)
                    description = f"{self._key} {self._zone_id(wait.move)}"
                    run_action(self._variables(wait.move), description)

        @callback
        def on_time(wait: _Wait, _now: datetime) -> None:
            wait.due = True
            review()

        @callback
        def on_changes(changes: Changes) -> None:
            for move in self._started_by(changes):
                waits.append(wait := _Wait(move, due=not self._duration))
                if self._duration:
                    timer = partial(on_time, wait)
                    wait.cancel = async_call_later(self._hass, self._duration, timer)
            review()

        stop_listening = self._whereabouts.async_listen(on_changes)

        @callback
        def detach() -> None:
            stop_listening()
            for wait in tuple(waits):
                drop(wait)

        return detach


class _SubjectTrigger(_MoveTrigger):
    """A chosen person or device entered or left."""

    targeted = True

    @override
    def _select(self, moves: list[Move], changes: Changes) -> Iterator[Move]:
        subjects = targeted_subjects(self._hass, self._target)
        return (move for move in moves if move.subject in subjects)

    @override
    def _holds(self, move: Move) -> bool:
        place = self._whereabouts.places.get(move.subject.key)
        return place is not None and (place.at(self.level) == self._zone_id(move)) is self.inward

    @override
    def _is_seen(self, move: Move) -> bool:
        return not self._whereabouts.places[move.subject.key].lost


class _OccupancyTrigger(_MoveTrigger):
    """The first occupant entered, or the last one left."""

    targeted = False

    @override
    def _select(self, moves: list[Move], changes: Changes) -> Iterator[Move]:
        by_zone = {self._zone_id(move): move for move in moves if move.subject.occupant}
        return (move for zone, move in by_zone.items() if (self.level, zone) in changes.flipped)

    @override
    def _holds(self, move: Move) -> bool:
        return bool(self._whereabouts.occupants(self.level, self._zone_id(move))) is self.inward

    @override
    def _is_seen(self, move: Move) -> bool:
        return self._whereabouts.is_occupied(self.level, self._zone_id(move)) is not None


def _trigger(kind: type[_MoveTrigger], level: Level, *, inward: bool) -> type[Trigger]:
    return type(kind.__name__, (kind,), {"level": level, "inward": inward})


TRIGGERS = {
    "entered_room": _trigger(_SubjectTrigger, Level.ROOM, inward=True),
    "left_room": _trigger(_SubjectTrigger, Level.ROOM, inward=False),
    "entered_floor": _trigger(_SubjectTrigger, Level.FLOOR, inward=True),
    "left_floor": _trigger(_SubjectTrigger, Level.FLOOR, inward=False),
    "room_occupied": _trigger(_OccupancyTrigger, Level.ROOM, inward=True),
    "room_empty": _trigger(_OccupancyTrigger, Level.ROOM, inward=False),
    "floor_occupied": _trigger(_OccupancyTrigger, Level.FLOOR, inward=True),
    "floor_empty": _trigger(_OccupancyTrigger, Level.FLOOR, inward=False),
}


async def async_get_triggers(hass: HomeAssistant) -> dict[str, type[Trigger]]:
    """Return Roomprint's triggers."""
    return TRIGGERS
