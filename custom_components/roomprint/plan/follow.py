"""Keep the plan in step with the floors that Home Assistant gives its areas."""

from collections.abc import Collection, Mapping
from copy import deepcopy

from .geometry import contains
from .schema import NO_FLOOR, Floor, Plan, Room, empty_floor, parse_plan


def follow_areas(plan: Plan, area_floors: Mapping[str, str], floor_ids: Collection[str]) -> Plan:
    """Return the plan with each room on its area's floor.

    A room takes its nodes, sockets and spots along, and the last to leave a floor takes the rest.
    An area without a floor, such as a stairway, stays where it is drawn. What was on a deleted
    floor goes to "no floor" if that is free. Raises InputError if a floor would pass its limits.
    """
    drawn, plan = plan, deepcopy(plan)
    floors = plan["floors"]
    for old_id, old in list(floors.items()):
        new_id = NO_FLOOR if old_id not in floor_ids and NO_FLOOR not in floors else old_id
        for room in list(old["rooms"]):
            area_floor = area_floors.get(room["area_id"] or "", old_id)
            if area_floor != old_id:
                new_id = area_floor
                _move_room(room, old, floors.setdefault(new_id, empty_floor()))
        if new_id == NO_FLOOR != old_id or (new_id != old_id and not old["rooms"]):
            _move_rest(plan, old_id, new_id)
    return drawn if plan == drawn else parse_plan(plan)


def _move_room(room: Room, old: Floor, new: Floor) -> None:
    area_id = room["area_id"]
    old["rooms"].remove(room)
    new["rooms"].append(room)
    for node_id, node in list(old["nodes"].items()):
        if contains(room, node["x"], node["y"]):
            new["nodes"][node_id] = old["nodes"].pop(node_id)
    new["sockets"] += [point for point in old["sockets"] if contains(room, *point)]
    old["sockets"] = [point for point in old["sockets"] if not contains(room, *point)]
    new["spots"] += [spot for spot in old["spots"] if spot["area_id"] == area_id]
    old["spots"] = [spot for spot in old["spots"] if spot["area_id"] != area_id]


def _move_rest(plan: Plan, old_id: str, new_id: str) -> None:
    """Merge a floor into another, unless that one has a drawing of its own."""
    new = plan["floors"].setdefault(new_id, empty_floor())
    ends = [(stairs["from"], stairs["to"]) for stairs in plan["stairs"]]
    joined = any({a["floor_id"], b["floor_id"]} == {old_id, new_id} for a, b in ends)
    if new["image"] or new["doors"] or joined:
        return
    old = plan["floors"].pop(old_id)
    new["image"], new["doors"] = old["image"], old["doors"]
    new["rooms"] += old["rooms"]
    new["nodes"] |= old["nodes"]
    new["sockets"] += old["sockets"]
    new["spots"] += old["spots"]
    if not any(new["offset"]):
        new["offset"] = old["offset"]
    if new["elevation_m"] is None:
        new["elevation_m"] = old["elevation_m"]
    for landing in (landing for pair in ends for landing in pair):
        if landing["floor_id"] == old_id:
            landing["floor_id"] = new_id
