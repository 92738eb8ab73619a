"""Between the plan, which knows floors by id, and the engine's site, which numbers them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from ..engine.geometry import inside
from ..engine.site import Door, Landing, Point, Room, Site, Source, Spot, Stairs
from . import schema
from .schema import Floor, Plan, empty_floor, parse_plan, spot_id


def plan_to_site(plan: Plan, levels: Mapping[str, int]) -> Site:
    """Return what is drawn, given the engine's number for each floor id.

    Floors without a number and outlines without an area are left out. A source's room is the one
    that it is drawn in, and elevations are only those that the user gave.
    """
    floors = [(levels[key], floor) for key, floor in plan["floors"].items() if key in levels]
    bounds = plan["bounds"]
    return Site(
        sources=tuple(source for level, floor in floors for source in _sources(floor, level)),
        rooms=tuple(
            Room(room["area_id"], level, _outline(room))
            for level, floor in floors
            for room in floor["rooms"]
            if room["area_id"]
        ),
        doors=tuple(
            Door(level, _point(door["from"]), _point(door["to"]))
            for level, floor in floors
            for door in floor["doors"]
        ),
        stairs=tuple(
            Stairs(_landing(stairs["from"], levels), _landing(stairs["to"], levels))
            for stairs in plan["stairs"]
            if stairs["from"]["floor_id"] in levels and stairs["to"]["floor_id"] in levels
        ),
        spots=tuple(_spot(spot) for _, floor in floors for spot in floor["spots"]),
        elevations_m={
            level: floor["elevation_m"]
            for level, floor in floors
            if floor["elevation_m"] is not None
        },
        bounds=(bounds[0], bounds[1], bounds[2], bounds[3]) if bounds else None,
    )


def site_to_plan(site: Site, floor_ids: Mapping[int | None, str], current: Plan) -> Plan:
    """Return a site's geometry as a plan that keeps the images and sockets of the current one.

    The site's rooms must already be named by area id and its sources by node id. `floor_ids` maps
    each of its levels, and None for what has no level. Raises InputError past the plan's limits.
    """
    floors: dict[str, Any] = {
        key: empty_floor()
        | {"image": old["image"], "sockets": old["sockets"], "offset": old["offset"]}
        for key, old in current["floors"].items()
    }

    def floor(level: int | None) -> Any:
        return floors.setdefault(floor_ids[level], empty_floor())

    for level, elevation_m in site.elevations_m.items():
        if level in floor_ids:
            floor(level)["elevation_m"] = elevation_m
    for room in site.rooms:
        if room.polygon:
            polygon = [list(corner) for corner in room.polygon]
            floor(room.floor)["rooms"].append({"area_id": room.id, "polygon": polygon})
    for door in site.doors:
        floor(door.floor)["doors"].append({"from": list(door.start), "to": list(door.end)})
    for source in site.sources:
        if source.x is not None and source.y is not None:
            floor(source.floor)["nodes"][source.id] = {"x": source.x, "y": source.y, "z": source.z}
    room_levels = {room.id: room.floor for room in site.rooms}
    for spot in site.spots:
        if spot.centre:
            floor(room_levels.get(spot.room))["spots"].append(_drawn_spot(spot, spot.centre))
    stairs = [
        {"from": _drawn_landing(each.start, floor_ids), "to": _drawn_landing(each.end, floor_ids)}
        for each in site.stairs
    ]
    bounds = list(site.bounds) if site.bounds else None
    return parse_plan({"floors": floors, "stairs": stairs, "bounds": bounds})


def floor_offset(plan: Plan, floor_id: str) -> Point:
    """Return how far a floor has been moved, in all, to line it up with the others."""
    floor = plan["floors"].get(floor_id)
    return _point(floor["offset"]) if floor else (0.0, 0.0)


def spot_names(plan: Plan) -> dict[str, str]:
    """Return the name of each drawn spot, by its id."""
    return {
        spot_id(spot["area_id"], spot["name"]): spot["name"]
        for floor in plan["floors"].values()
        for spot in floor["spots"]
    }


def area_at(floor: Floor, x: float, y: float) -> str | None:
    """Return the area that is drawn around a point."""
    return _areas_at(floor, [(x, y)])[0]


def contains(room: schema.Room, x: float, y: float) -> bool:
    """Tell whether a point is inside a room's outline."""
    return bool(inside(np.array([[x, y]]), _outline(room))[0])


def _areas_at(floor: Floor, points: Sequence[Point]) -> list[str | None]:
    areas: list[str | None] = [None] * len(points)
    array = np.array(points, dtype=float).reshape(-1, 2)
    for room in floor["rooms"]:
        for index in np.flatnonzero(inside(array, _outline(room))):
            areas[index] = areas[index] or room["area_id"]
    return areas


def _outline(room: schema.Room) -> tuple[Point, ...]:
    return tuple(map(_point, room["polygon"]))


def _point(point: schema.Point) -> Point:
    return (point[0], point[1])


def _sources(floor: Floor, level: int) -> Iterator[Source]:
    areas = _areas_at(floor, [(node["x"], node["y"]) for node in floor["nodes"].values()])
    for (node_id, node), area_id in zip(floor["nodes"].items(), areas, strict=True):
        yield Source(node_id, x=node["x"], y=node["y"], z=node["z"], floor=level, room=area_id)


def _landing(landing: schema.Landing, levels: Mapping[str, int]) -> Landing:
    return Landing(levels[landing["floor_id"]], landing["x"], landing["y"])


def _spot(spot: schema.Spot) -> Spot:
    area_id = spot["area_id"]
    return Spot(spot_id(area_id, spot["name"]), area_id, (spot["x"], spot["y"]), spot["radius_m"])


def _drawn_landing(landing: Landing, floor_ids: Mapping[int | None, str]) -> schema.Landing:
    return {"floor_id": floor_ids[landing.floor], "x": landing.x, "y": landing.y}


def _drawn_spot(spot: Spot, centre: Point) -> schema.Spot:
    name = schema.spot_name(spot.id)
    x, y = centre
    return {"area_id": spot.room, "name": name, "x": x, "y": y, "radius_m": spot.radius_m}
