"""An import's plan and surveys, restated in this home's ids."""

import posixpath
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..engine.recording import Labels, Recording
from ..engine.relabel import FloorMove, on_room_floors, renamed, with_floors, with_sources
from ..plan.geometry import floor_offset, site_to_plan
from ..plan.schema import MAX_NAME_LENGTH, Plan, empty_floor, parse_plan, spot_id, spot_name
from ..surveys.survey import Survey, SurveyFloor
from .bundle import Bundle
from .matching import Matches


def is_drawn(plan: Plan) -> bool:
    """Tell whether a plan has anything on it."""
    blank = empty_floor()
    return bool(plan["bounds"]) or any(floor != blank for floor in plan["floors"].values())


def translate_plan(bundle: Bundle, matches: Matches, current: Plan) -> Plan | None:
    """Return the plan that an import brings, if it brings one. Raises InputError."""
    if bundle.plan:
        return _exported_plan(bundle.plan.plan, bundle, matches)
    site, areas = bundle.site, matches.areas
    site = replace(
        site,
        rooms=tuple(replace(room, id=areas[room.id]) for room in site.rooms if room.id in areas),
        sources=tuple(
            replace(each, id=matches.nodes.get(each.id, each.id)) for each in site.sources
        ),
        spots=tuple(replace(spot, room=areas[spot.room]) for spot in site.spots),
    )
    floors = {room.floor: matches.floors[None] for room in site.rooms} | matches.floors
    drawn = is_drawn(site_to_plan(replace(site, elevations_m={}), floors, parse_plan({})))
    return site_to_plan(site, floors, current) if drawn else None


def _exported_plan(plan: Plan, bundle: Bundle, matches: Matches) -> Plan | None:
    floor_ids = {
        floor_id: matches.floors.get(number, floor_id)
        for number, (floor_id, _) in bundle.index.floors.items()
    }

    def in_area(thing: Any) -> Any:
        return {**thing, "area_id": matches.areas.get(thing["area_id"], thing["area_id"])}

    def on_floor(landing: Any) -> Any:
        return {**landing, "floor_id": floor_ids.get(landing["floor_id"], landing["floor_id"])}

    floors = {
        floor_ids.get(floor_id, floor_id): {
            **floor,
            "rooms": [in_area(room) for room in floor["rooms"]],
            "spots": [in_area(spot) for spot in floor["spots"]],
            "nodes": {matches.nodes.get(key, key): node for key, node in floor["nodes"].items()},
        }
        for floor_id, floor in plan["floors"].items()
    }
    stairs = [{end: on_floor(landing) for end, landing in each.items()} for each in plan["stairs"]]
    plan = parse_plan({**plan, "floors": floors, "stairs": stairs})
    return plan if is_drawn(plan) else None


def translate_surveys(
    bundle: Bundle, matches: Matches, plan: Plan
) -> Iterator[tuple[Survey, Recording]]:
    """Yield each survey as the library stores it, in the frame of `plan`. Blocks."""
    for name in bundle.surveys:
        recording = bundle.recording(name)
        described = bundle.index.surveys.get(name) or _description(name)
        floor_ids, recording = _with_floor_ids(on_room_floors(recording, bundle.site), matches)
        recording = replace(recording, room=renamed(recording.room, matches.areas))
        spots, labels = _spots(recording, described)
        area_id = described.area_id
        yield (
            replace(
                described,
                area_id=matches.areas.get(area_id or "", area_id),
                floors=tuple(SurveyFloor(key, floor_offset(plan, key)) for key in floor_ids),
                spots=spots,
                renamed={},
            ),
            with_sources(replace(recording, spot=labels), matches.nodes),
        )


def _description(file_name: str) -> Survey:
    name = posixpath.basename(file_name)[:MAX_NAME_LENGTH]
    created = dt_util.utcnow().isoformat(timespec="seconds")
    return Survey(id=ulid_now(), kind="imported", name=name, created=created)


def _with_floor_ids(recording: Recording, matches: Matches) -> tuple[list[str], Recording]:
    """Return the ids of a recording's floors, and the recording with its floors as indexes."""
    levels = [int(level) for level in np.unique(recording.floor) if not np.isnan(level)]
    wanted: dict[int | None, str | None] = {level: matches.floors.get(level) for level in levels}
    if (np.isnan(recording.floor) & ~np.isnan(recording.x)).any():
        wanted[None] = matches.floors[None]
    floor_ids = sorted({key for key in wanted.values() if key is not None})
    moves = {
        level: FloorMove(None if key is None else floor_ids.index(key))
        for level, key in wanted.items()
    }
    return floor_ids, with_floors(recording, moves)


def _spots(recording: Recording, described: Survey) -> tuple[dict[str, str], Labels]:
    """Name each spot after the area that its rows are in."""
    if not recording.spot.names:
        return {}, recording.spot
    pairs = list(zip(recording.room.values(), recording.spot.values(), strict=True))
    ids, names = {}, {}
    for room, spot in dict.fromkeys(pairs):
        if room and spot:
            name = described.spots.get(spot) or spot_name(spot)
            ids[room, spot] = key = spot_id(room, name)
            names[key] = name
    return names, Labels.of(ids.get((room or "", spot or "")) for room, spot in pairs)
