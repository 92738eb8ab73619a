"""Where the next nodes should go, in Home Assistant's terms."""

from typing import Any

from ..engine.placement import ErrorMap, Socket, place
from ..engine.site import Site
from ..runtime.floors import Floors
from .schema import Plan


def advise(site: Site, plan: Plan, floors: Floors, count: int) -> dict[str, Any]:
    """Return places for more nodes, at the plan's sockets if it has any. Blocks for seconds."""
    sockets = [
        Socket(number, x, y)
        for floor_id, floor in plan["floors"].items()
        if (number := floors.number(floor_id)) is not None
        for x, y in floor["sockets"]
    ]
    placement = place(site, count, sockets=sockets)
    return {
        "nodes": [
            {"floor_id": floors.floor_id(new.floor), "area_id": new.room, "x": new.x, "y": new.y}
            for new in placement.sources
        ],
        "cell_m": placement.cell_m,
        "before": _by_floor(placement.before, floors),
        "after": _by_floor(placement.after, floors),
    }


def _by_floor(errors: ErrorMap, floors: Floors) -> dict[str, Any]:
    cells: dict[str, list[list[float]]] = {}
    for number, *cell in errors.cells:
        cells.setdefault(floors.floor_id(number), []).append([round(each, 3) for each in cell])
    return {"mean_m": errors.mean_m, "cells": cells}
