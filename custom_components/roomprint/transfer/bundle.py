"""The files of an import, read and checked, still in their own names."""

import posixpath
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..engine.errors import InputError
from ..engine.recording import Recording
from ..engine.recording_file import parse_recording
from ..engine.site import Room, Site
from ..engine.site_check import checked_labels
from ..engine.site_file import parse_json, parse_site
from ..plan.archive import PlanImport, check_plan_import
from .archive import check_size, unpack
from .index import INDEX_FILE, SITE_FILE, Index, parse_index

# About 120 MB while it is read, and ten hours of teaching a home with 14 nodes in earshot.
MAX_ROWS = 2_000_000


@dataclass(frozen=True, slots=True)
class Bundle:
    """A site and its surveys. An export also has an index and a plan."""

    site: Site
    surveys: dict[str, Recording]
    index: Index
    plan: PlanImport | None

    @property
    def rooms(self) -> set[str]:
        """Return the rooms that something is taught or drawn of."""
        return {
            *(room for survey in self.surveys.values() for room in survey.room.names),
            *(room.id for room in self.site.rooms if room.polygon),
            *(spot.room for spot in self.site.spots),
        }

    @property
    def levels(self) -> set[int | None]:
        """Return the floors that something is placed on other than by its room."""
        site = self.site
        levels = {room.floor for room in site.rooms if room.polygon}
        levels |= {source.floor for source in site.sources if source.x is not None}
        levels |= {door.floor for door in site.doors}
        levels |= {end.floor for stairs in site.stairs for end in (stairs.start, stairs.end)}
        for survey in self.surveys.values():
            floors = survey.floor[(survey.room.codes < 0) | ~np.isnan(survey.x)]
            levels |= {int(floor) for floor in np.unique(floors) if not np.isnan(floor)}
        return levels


def is_survey(name: str) -> bool:
    """Tell a survey by its name. A recording whose name begins with "test" is kept for scoring."""
    base = posixpath.basename(name).lower()
    return base.endswith((".csv", ".csv.gz")) and not base.startswith(("test", "."))


def read_bundle(files: Mapping[str, bytes]) -> Bundle:
    """Read one archive, or a site file and recordings. Raises InputError. Blocks."""
    check_size("The import", sum(map(len, files.values())), len(files))
    if archives := [name for name in files if name.lower().endswith(".zip")]:
        if len(files) > 1:
            raise InputError(f"{archives[0]} must be imported by itself")
        files = unpack(files[archives[0]], archives[0])
    surveys = _read_surveys(files)
    if SITE_FILE in files:
        site = parse_site(parse_json(files[SITE_FILE], SITE_FILE), SITE_FILE)
    elif surveys:
        rooms = {room for survey in surveys.values() for room in survey.room.names}
        site = Site(rooms=tuple(map(Room, sorted(rooms))))
    else:
        raise InputError(f"There is no {SITE_FILE} and no survey in a .csv or .csv.gz file")
    return Bundle(
        site,
        {name: checked_labels(survey, site, name) for name, survey in surveys.items()},
        parse_index(files[INDEX_FILE]) if INDEX_FILE in files else Index(),
        check_plan_import(files),
    )


def _read_surveys(files: Mapping[str, bytes]) -> dict[str, Recording]:
    surveys, rows = {}, 0
    for name in sorted(filter(is_survey, files)):
        surveys[name] = parse_recording(files[name], name, max_lines=MAX_ROWS - rows)
        if not len(surveys[name]):
            raise InputError(f"{name} has no readings")
        rows += len(surveys[name])
    return surveys
