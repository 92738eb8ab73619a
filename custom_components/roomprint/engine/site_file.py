"""Sites as JSON files. docs/formats.md describes them."""

import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from .errors import InputError
from .json_value import JsonValue
from .site import Door, Kind, Landing, Point, Room, Site, Source, Spot, Stairs
from .site_check import checked_site, warn_of_misspelled_keys
from .values import shown

VERSION = 1
MAX_BYTES = 2_000_000
MAX_DEPTH = 32
MAX_SOURCES = 2_000
MAX_ITEMS = 1_000  # rooms, doors, stairs, spots, sockets, or corners of one room

_KINDS: dict[str, Kind] = {"ble": "ble", "wifi": "wifi"}
_Named = TypeVar("_Named", Source, Room, Spot)


def read_site(path: Path | str) -> Site:
    """Read a site file. Raises InputError, or OSError if it can't be opened."""
    return parse_typed_site(read_json(path), str(path))


def parse_typed_site(document: object, name: str) -> Site:
    """Do as `parse_site` does, and look for the slips that a person makes."""
    site = parse_site(document, name)
    warn_of_misspelled_keys(JsonValue(document, name), MAX_SOURCES)
    return checked_site(site, name)


def read_json(path: Path | str) -> Any:
    """Return the document in a site file, with the keys that a Site has no place for."""
    with Path(path).open("rb") as file:
        return parse_json(file.read(MAX_BYTES + 1), str(path))


def parse_json(data: bytes, name: str) -> Any:
    """Return the document in the bytes of a site file, which messages call `name`."""
    if len(data) > MAX_BYTES:
        raise InputError(f"{name} is larger than {MAX_BYTES // 10**6} MB")
    if not data.strip():
        raise InputError(f"{name} is empty")
    try:
        document = json.loads(data, object_pairs_hook=_without_repeats)
        _check_depth(document)
    except json.JSONDecodeError as error:
        near = shown(error.doc[max(error.pos - 20, 0) : error.pos + 20].strip())
        raise InputError(
            f"{name}, line {error.lineno}: not valid JSON near {near}: {error.msg}"
        ) from None
    except UnicodeDecodeError:
        raise InputError(f"{name} is not UTF-8 text. Save it as UTF-8") from None
    except RecursionError:
        raise InputError(f"{name} is nested over {MAX_DEPTH} levels deep") from None
    except ValueError as error:
        raise InputError(f"{name}: {error}") from None
    return document


def parse_site(document: object, name: str = "site") -> Site:
    """Check a site file's document, which messages call `name`, and return its site."""
    top = JsonValue(document, name)
    if top["version"] and top["version"].number() != VERSION:
        raise top["version"].error(f"is not {VERSION}. A newer Roomprint may read it")
    elevations = top["elevations"].optional(JsonValue.members) or []
    return Site(
        name=top["name"].optional(JsonValue.name) or "",
        sources=_distinct(top["sources"].items(MAX_SOURCES), _source),
        rooms=_distinct(top["rooms"].items(MAX_ITEMS), _room),
        doors=tuple(map(_door, top["doors"].items(MAX_ITEMS))),
        stairs=tuple(map(_stairs, top["stairs"].items(MAX_ITEMS))),
        spots=_distinct(top["spots"].items(MAX_ITEMS), _spot),
        elevations_m={floor.floor(): height.metres() for floor, height in elevations},
        bounds=top["bounds"].optional(_bounds),
    )


def parse_sockets(document: object, name: str) -> list[tuple[int, float, float]]:
    """Return the floor, x and y of each socket in a site file's document."""
    sockets = map(_landing, JsonValue(document, name)["sockets"].items(MAX_ITEMS))
    return [(socket.floor, socket.x, socket.y) for socket in sockets]


def dump_site(site: Site) -> dict[str, Any]:
    """Return the document that `parse_site` reads back as this site."""
    return _given(
        version=VERSION,
        name=site.name,
        sources=[dump_source(source) for source in site.sources],
        rooms=[
            _given(id=room.id, floor=room.floor, polygon=[list(p) for p in room.polygon] or None)
            for room in site.rooms
        ],
        doors=[{"floor": d.floor, "from": list(d.start), "to": list(d.end)} for d in site.doors],
        stairs=[{"from": _dump_landing(s.start), "to": _dump_landing(s.end)} for s in site.stairs],
        spots=[
            _given(id=s.id, room=s.room, centre=s.centre and list(s.centre), radius=s.radius_m)
            for s in site.spots
        ],
        elevations={str(floor): height for floor, height in site.elevations_m.items()},
        bounds=site.bounds and list(site.bounds),
    )


def dump_source(s: Source) -> dict[str, Any]:
    """Return an item of a site file's `sources`."""
    return _given(id=s.id, kind=s.kind, x=s.x, y=s.y, z=s.z, floor=s.floor, room=s.room)


def _dump_landing(landing: Landing) -> dict[str, float]:
    return {"floor": landing.floor, "x": landing.x, "y": landing.y}


def _given(**members: object) -> dict[str, Any]:
    return {key: value for key, value in members.items() if value is not None}


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"an object has the key {shown(key)} twice")
    return members


def _check_depth(document: object) -> None:
    level = [document]
    for _ in range(MAX_DEPTH + 1):
        nests = [
            v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list)
        ]
        if not nests:
            return
        level = [value for nest in nests for value in nest]
    raise RecursionError


def _distinct(items: list[JsonValue], read: Callable[[JsonValue], _Named]) -> tuple[_Named, ...]:
    found: dict[str, _Named] = {}
    for item in items:
        thing = read(item)
        if found.setdefault(thing.id, thing) is not thing:
            raise item["id"].error("is used twice")
    return tuple(found.values())


def _source(item: JsonValue) -> Source:
    kind = (item["kind"].optional(JsonValue.name) or "ble").lower().replace("-", "")
    if kind not in _KINDS:
        raise item["kind"].error("must be ble or wifi")
    placed = bool(item["x"] or item["y"])
    return Source(
        id=item["id"].name(),
        kind=_KINDS[kind],
        x=item["x"].metres() if placed else None,
        y=item["y"].metres() if placed else None,
        z=item["z"].optional(JsonValue.metres),
        floor=item["floor"].optional(JsonValue.floor),
        room=item["room"].optional(JsonValue.name),
    )


def _room(item: JsonValue) -> Room:
    corners = tuple(map(_point, item["polygon"].items(MAX_ITEMS)))
    if corners and len(set(corners)) < 3:
        raise item["polygon"].error("needs at least three corners")
    return Room(item["id"].name(), item["floor"].optional(JsonValue.floor), corners)


def _door(item: JsonValue) -> Door:
    return Door(item["floor"].floor(), _point(item["from"]), _point(item["to"]))


def _stairs(item: JsonValue) -> Stairs:
    return Stairs(_landing(item["from"]), _landing(item["to"]))


def _landing(item: JsonValue) -> Landing:
    return Landing(item["floor"].floor(), item["x"].metres(), item["y"].metres())


def _spot(item: JsonValue) -> Spot:
    names = item["id"].name(), item["room"].name()
    centre = (item["centre"] or item["center"]).optional(_point)
    if not item["radius"]:
        return Spot(*names, centre)
    if item["radius"].metres() <= 0:
        raise item["radius"].error("must be above 0")
    return Spot(*names, centre, item["radius"].metres())


def _point(item: JsonValue) -> Point:
    x, y = item.coordinates("x", "y")
    return x, y


def _bounds(item: JsonValue) -> tuple[float, float, float, float]:
    left, bottom, right, top = item.coordinates("xmin", "ymin", "xmax", "ymax")
    if left >= right or bottom >= top:
        raise item.error("must be [xmin, ymin, xmax, ymax], with each minimum below its maximum")
    return left, bottom, right, top
