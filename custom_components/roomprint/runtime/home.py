"""The home as the engine needs it, put together from areas, floors, nodes and the plan."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import floor_registry as fr

from ..engine.fix import Fix
from ..engine.site import Room, Site, Source, Spot
from ..listeners import Signal
from ..plan.geometry import plan_to_site, spot_names
from ..plan.schema import NO_FLOOR
from ..plan.store import PlanStore
from ..surveys.library import Library
from .floors import Floors
from .location import AWAY, Location, Presence
from .nodes import Node, Nodes


class Home:
    """The current site. Its rooms are named by area id, and its sources by node id."""

    def __init__(
        self, hass: HomeAssistant, nodes: Nodes, plan: PlanStore, surveys: Library
    ) -> None:
        self._hass = hass
        self._nodes = nodes
        self._surveys = surveys
        self.plan = plan
        self.site = Site()
        self.floors = Floors({})
        self.area_floors: dict[str, str | None] = {}
        self.spot_names: dict[str, str] = {}
        self.changed: Signal[()] = Signal()

    @callback
    def async_start(self, entry: ConfigEntry) -> None:
        """Build the site, and keep it current until the entry unloads."""
        bus = self._hass.bus
        entry.async_on_unload(bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, self._rebuild))
        entry.async_on_unload(bus.async_listen(fr.EVENT_FLOOR_REGISTRY_UPDATED, self._rebuild))
        entry.async_on_unload(self.plan.async_add_listener(self._rebuild))
        entry.async_on_unload(self._nodes.changed.listen(self._rebuild))
        entry.async_on_unload(self._surveys.changed.listen(self._rebuild))
        self._rebuild()

    def locate(self, fix: Fix | None) -> Location:
        """Return a fix in Home Assistant's terms. A room is on the floor that its area is on."""
        if fix is None:
            return AWAY
        area_id = fix.room if fix.room in self.area_floors else None
        floor_id = (area_id and self.area_floors[area_id]) or self.floors.floor_id(fix.floor)
        return Location(
            Presence.HOME,
            area_id,
            floor_id or None,
            fix.x,
            fix.y,
            fix.confidence,
            fix.radius_m,
            fix.spot if fix.spot in self.spot_names else None,
            fix.moving,
        )

    def room_floor_id(self, area_id: str) -> str | None:
        """Return the floor that a room is on, or None for a stairway or an unknown area."""
        room = next((room for room in self.site.rooms if room.id == area_id), None)
        return None if room is None or room.floor is None else self.floors.floor_id(room.floor)

    @callback
    def _rebuild(self, *_: Any) -> None:
        areas = ar.async_get(self._hass).async_list_areas()
        self.area_floors = {area.id: area.floor_id for area in areas}
        self.floors = Floors(self._levels())
        drawn = plan_to_site(self.plan.plan, self.floors.numbers)
        rooms = self._rooms(drawn)
        placed = {source.id: source for source in drawn.sources}
        spots = self._spots(drawn)
        self.site = replace(
            drawn,
            rooms=tuple(rooms.values()),
            sources=tuple(
                _source(node, placed, rooms) for _, node in sorted(self._nodes.all.items())
            ),
            spots=tuple(spots),
            elevations_m={**self.floors.elevations_m, **drawn.elevations_m},
        )
        self.changed.send()

    def _levels(self) -> dict[str, int | None]:
        floors = fr.async_get(self._hass).async_list_floors()
        levels = {floor.floor_id: floor.level for floor in floors}
        unassigned = self.plan.plan["floors"].get(NO_FLOOR)
        if not any(self.area_floors.values()) or (
            unassigned and (unassigned["rooms"] or unassigned["nodes"])
        ):
            levels[NO_FLOOR] = None
        return levels

    def _rooms(self, drawn: Site) -> dict[str, Room]:
        # Where other areas have floors, one without may be a stairway: it is on none.
        no_floor = None if any(self.area_floors.values()) else self.floors.number(NO_FLOOR)
        outlines = {room.id: room for room in drawn.rooms}
        return {
            area_id: outlines.get(area_id)
            or Room(area_id, self.floors.number(floor_id) if floor_id else no_floor)
            for area_id, floor_id in sorted(self.area_floors.items())
        }

    def _spots(self, drawn: Site) -> list[Spot]:
        taught = {
            spot_id: name
            for survey in self._surveys.all.values()
            for spot_id, name in survey.spots.items()
        }
        spots = {spot_id: Spot(spot_id, spot_id.partition("/")[0]) for spot_id in taught}
        spots |= {spot.id: spot for spot in drawn.spots}
        current = [spot for _, spot in sorted(spots.items()) if spot.room in self.area_floors]
        names = taught | spot_names(self.plan.plan)
        self.spot_names = {spot.id: names[spot.id] for spot in current}
        return current


def _source(node: Node, placed: Mapping[str, Source], rooms: Mapping[str, Room]) -> Source:
    room = rooms.get(node.area_id or "")
    if drawn := placed.get(node.id) or placed.get(node.beside or ""):
        room = rooms.get(drawn.room or "", room)
        return replace(drawn, id=node.id, kind=node.kind, room=room.id if room else None)
    if room is None:
        return Source(node.id, node.kind)
    return Source(node.id, node.kind, floor=room.floor, room=room.id)
