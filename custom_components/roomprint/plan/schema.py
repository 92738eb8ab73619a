"""The plan as it is stored and sent to the browser, and its limits.

Lengths are in metres, with x to the right and y up, in one frame for all floors. Nothing is
measured in an image's pixels, so an image can be replaced or rescaled without moving anything.
"""

from collections.abc import Callable, Iterable
from typing import Any, Final, TypedDict, cast

import probatio as vol
from homeassistant.util import slugify

from ..engine.errors import InputError

NO_FLOOR: Final = ""
IMAGE_ID: Final = r"[0-9a-f]{32}\.(?:png|jpeg|webp|svg)"

# Each limit is several times what a large house needs.
MAX_FLOORS: Final = 32
MAX_ITEMS: Final = 256  # of each kind on a floor, and flights of stairs
MAX_CORNERS: Final = 128
MAX_NAME_LENGTH: Final = 255
MAX_DISTANCE_M: Final = 1000

type Point = list[float]


class Image(TypedDict):
    """Where a picture lies: its centre, its size, and its turn anticlockwise."""

    id: str
    x: float
    y: float
    width_m: float
    height_m: float
    rotation_deg: float


class Room(TypedDict):
    """An outline, and the area that it is linked to, if any."""

    area_id: str | None
    polygon: list[Point]


Door = TypedDict("Door", {"from": Point, "to": Point})


class Node(TypedDict):
    """Where a node is. `z` is its height above the floor, if known."""

    x: float
    y: float
    z: float | None


class Spot(TypedDict):
    """A named circle inside a room."""

    area_id: str
    name: str
    x: float
    y: float
    radius_m: float


class Floor(TypedDict):
    """All that is drawn on one floor.

    `offset` adds up every move of the whole floor to line it up with another. It is already part
    of the coordinates here; it lets points that are stored elsewhere move with the floor.
    """

    elevation_m: float | None
    offset: Point
    image: Image | None
    rooms: list[Room]
    doors: list[Door]
    nodes: dict[str, Node]
    spots: list[Spot]
    sockets: list[Point]


class Landing(TypedDict):
    """One end of a flight of stairs."""

    floor_id: str
    x: float
    y: float


Stairs = TypedDict("Stairs", {"from": Landing, "to": Landing})


class Plan(TypedDict):
    """The whole home. `bounds` comes from an imported site that has no rooms."""

    floors: dict[str, Floor]
    stairs: list[Stairs]
    bounds: list[float] | None


def _number(low: float, high: float) -> Callable[[object], float]:
    def validate(value: object) -> float:
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise vol.Invalid("expected a number")
        if not low <= value <= high:
            raise vol.Invalid(f"expected a number from {low:g} to {high:g}")
        return round(float(value), 3)

    return validate


def _list_of(item: Any, low: int = 0, high: int = MAX_ITEMS) -> vol.All[Any]:
    return vol.All(list, vol.Length(min=low, max=high), [item])


_METRES = _number(-MAX_DISTANCE_M, MAX_DISTANCE_M)
_SIZE = _number(0.01, MAX_DISTANCE_M)
_POINT = _list_of(_METRES, 2, 2)
_FLOOR_ID = vol.All(str, vol.Length(max=MAX_NAME_LENGTH))
_NAME = vol.All(str, vol.Length(min=1, max=MAX_NAME_LENGTH))
_XY: dict[Any, Any] = {vol.Required("x"): _METRES, vol.Required("y"): _METRES}

_IMAGE = {
    **_XY,
    vol.Required("id"): vol.All(str, vol.Match(rf"{IMAGE_ID}\Z")),
    vol.Required("width_m"): _SIZE,
    vol.Required("height_m"): _SIZE,
    vol.Optional("rotation_deg", default=0): _number(-360, 360),
}
_ROOM = {
    vol.Optional("area_id", default=None): vol.Maybe(_NAME),
    vol.Required("polygon"): _list_of(_POINT, 3, MAX_CORNERS),
}
_NODE = {**_XY, vol.Optional("z", default=None): vol.Maybe(_number(0, 20))}
_SPOT = {
    **_XY,
    vol.Required("area_id"): _NAME,
    vol.Required("name"): _NAME,
    vol.Optional("radius_m", default=1): _number(0.1, 20),
}
_DOOR = {vol.Required("from"): _POINT, vol.Required("to"): _POINT}
_FLOOR = vol.Schema(
    {
        vol.Optional("elevation_m", default=None): vol.Maybe(_METRES),
        vol.Optional("offset", default=lambda: [0, 0]): _POINT,
        vol.Optional("image", default=None): vol.Maybe(_IMAGE),
        vol.Optional("rooms", default=list): _list_of(_ROOM),
        vol.Optional("doors", default=list): _list_of(_DOOR),
        vol.Optional("nodes", default=dict): vol.All(
            dict, vol.Length(max=MAX_ITEMS), {_NAME: _NODE}
        ),
        vol.Optional("spots", default=list): _list_of(_SPOT),
        vol.Optional("sockets", default=list): _list_of(_POINT),
    }
)
_LANDING = {**_XY, vol.Required("floor_id"): _FLOOR_ID}
_PLAN = vol.Schema(
    {
        vol.Optional("floors", default=dict): vol.All(
            dict, vol.Length(max=MAX_FLOORS), {_FLOOR_ID: _FLOOR}
        ),
        vol.Optional("stairs", default=list): _list_of(
            {vol.Required("from"): _LANDING, vol.Required("to"): _LANDING}
        ),
        vol.Optional("bounds", default=None): vol.Maybe(_list_of(_METRES, 4, 4)),
    }
)


def parse_plan(data: object) -> Plan:
    """Return a checked copy with every optional key filled in, or raise InputError."""
    try:
        plan = cast("Plan", _PLAN(data))
    except vol.Invalid as err:
        raise InputError(f"The plan is not valid: {err}") from err
    floors = plan["floors"].values()
    _refuse_repeats("area", (room["area_id"] for floor in floors for room in floor["rooms"]))
    _refuse_repeats("node", (node_id for floor in floors for node_id in floor["nodes"]))
    _refuse_repeats(
        "spot",
        (spot_id(spot["area_id"], spot["name"]) for floor in floors for spot in floor["spots"]),
    )
    if any(stairs["from"]["floor_id"] == stairs["to"]["floor_id"] for stairs in plan["stairs"]):
        raise InputError("The plan is not valid: stairs must join two different floors")
    if (box := plan["bounds"]) and (box[0] >= box[2] or box[1] >= box[3]):
        raise InputError("The plan is not valid: bounds must be xmin, ymin, xmax, ymax")
    return plan


def _refuse_repeats(kind: str, ids: Iterable[str | None]) -> None:
    seen: set[str] = set()
    for item in filter(None, ids):
        if item in seen:
            raise InputError(f"The plan is not valid: the {kind} '{item}' is drawn twice")
        seen.add(item)


def empty_floor() -> Floor:
    """Return a floor with nothing drawn."""
    return cast("Floor", _FLOOR({}))


def name_from_id(key: str) -> str:
    """Return a name for an area or a spot, from which the same id is derived again."""
    return key.replace("_", " ").capitalize()


def spot_name(key: str) -> str:
    """Return a name for a spot that is known only by its id."""
    return name_from_id(key.rpartition("/")[2])


def spot_id(area_id: str, name: str) -> str:
    """Return the id that a spot has, whether it is drawn or taught."""
    return f"{area_id}/{slugify(name)}"


def image_ids(plan: Plan) -> set[str]:
    """Return the images that a plan shows."""
    return {floor["image"]["id"] for floor in plan["floors"].values() if floor["image"]}
