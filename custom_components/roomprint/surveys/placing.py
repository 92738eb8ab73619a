"""Where a stored survey lies in the home as it is today."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ..engine.relabel import FloorMove
from ..plan.geometry import floor_offset
from ..plan.schema import NO_FLOOR
from .library import Library
from .survey import Survey, SurveyFloor

if TYPE_CHECKING:
    from ..engine.training_job import SurveyFile
    from ..runtime.home import Home

_SHOWN = (
    *("id", "kind", "name", "created", "device_name", "area_id", "floor_id", "x", "y"),
    *("spot", "spot_name", "duration_s", "packets"),
)


def survey_floor(floor_id: str, home: Home) -> SurveyFloor:
    """Return a floor as a survey that is made now records it."""
    return SurveyFloor(floor_id, floor_offset(home.plan.plan, floor_id))


def survey_file(survey: Survey, library: Library, home: Home) -> SurveyFile:
    """Return what reads a survey's packets in today's names and coordinates."""
    return {
        "path": str(library.packets_path(survey.id)),
        "sources": survey.renamed,
        "floors": [_move(floor, survey, home) for floor in survey.floors],
    }


def as_of_today(survey: Survey, home: Home) -> Survey:
    """Return a description whose point or path has moved with the plan."""
    if len(survey.floors) != 1:
        return survey
    floor, dx, dy = _move(survey.floors[0], survey, home)
    floor_id = home.room_floor_id(survey.area_id or "")
    return replace(
        survey,
        floors=(survey_floor(home.floors.floor_id(floor) if floor_id is None else floor_id, home),),
        x=None if survey.x is None else round(survey.x + dx, 3),
        y=None if survey.y is None else round(survey.y + dy, 3),
        path=tuple((round(x + dx, 3), round(y + dy, 3)) for x, y in survey.path),
    )


def describe(survey: Survey, home: Home) -> dict[str, Any]:
    """Return a survey for people and the panel, with today's floor and coordinates."""
    survey = as_of_today(survey, home)
    return {name: getattr(survey, name) for name in _SHOWN} | {
        "area_ids": list(survey.area_ids),
        "path": [list(corner) for corner in survey.path],
        "sources": list(survey.sources),
    }


def _move(floor: SurveyFloor, survey: Survey, home: Home) -> FloorMove:
    floor_id = floor.floor_id
    if floor_id not in home.plan.plan["floors"] or home.floors.number(floor_id) is None:
        floor_id = _heir(floor_id, survey, home)
    x, y = floor_offset(home.plan.plan, floor_id)
    return FloorMove(home.floors.number(floor_id), x - floor.offset[0], y - floor.offset[1])


def _heir(floor_id: str, survey: Survey, home: Home) -> str:
    """Return the floor that took over the plan of one that has none: that of its rooms."""
    heirs = {home.room_floor_id(area_id) for area_id in survey.area_ids} - {None}
    if len(survey.floors) == len(heirs) == 1:
        return heirs.pop() or NO_FLOOR
    if home.floors.number(floor_id) is not None:
        return floor_id
    return home.floors.floor_id(0) if floor_id == NO_FLOOR else NO_FLOOR
