"""The files of an import, read and checked, still in their own names."""

import io
import posixpath
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from ..engine.errors import InputError
from ..engine.recording import Recording
from ..engine.recording_file import parse_recording
from ..engine.site import Room, Site
from ..engine.site_check import checked_labels
from ..engine.site_file import parse_json, parse_site
from ..engine.table import Table
from ..plan.archive import PLAN_FILE, PlanImport, check_plan_import
from .archive import check_size, unpack
from .index import INDEX_FILE, SITE_FILE, Index, parse_index

# Of one survey, which takes about 200 bytes a line while it is imported. They go one at a time.
MAX_SURVEY_LINES = 2_000_000
# About as many as fit in the largest archive: four days of teaching with 14 nodes in earshot.
MAX_LINES = 20_000_000
# Of the index and of the plan. The event loop waits while JSON is parsed, even in another thread.
MAX_DOCUMENT_BYTES = 10_000_000
MAX_BRACKETS = 200_000


@dataclass(frozen=True, slots=True)
class PackedSurvey:
    """A survey's file, which has been checked, and what it names."""

    data: bytes
    rooms: tuple[str, ...]
    sources: tuple[str, ...]
    levels: frozenset[int]


@dataclass(frozen=True, slots=True)
class Bundle:
    """A site and its surveys. An export also has an index and a plan."""

    site: Site
    surveys: dict[str, PackedSurvey]
    index: Index
    plan: PlanImport | None

    def recording(self, name: str) -> Recording:
        """Read a survey's packets. Blocks."""
        return checked_labels(parse_recording(self.surveys[name].data, name), self.site, name)

    @property
    def sources(self) -> set[str]:
        """Return the sources that a survey has heard."""
        return {source for survey in self.surveys.values() for source in survey.sources}

    @property
    def rooms(self) -> set[str]:
        """Return the rooms that something is taught or drawn of."""
        return {
            *(room for survey in self.surveys.values() for room in survey.rooms),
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
        return levels.union(*(survey.levels for survey in self.surveys.values()))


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
    for name in files.keys() & {INDEX_FILE, PLAN_FILE}:
        _check_document(files[name], name)
    packed = {name: files[name] for name in sorted(filter(is_survey, files))}
    _check_lines(packed)
    site = None
    if SITE_FILE in files:
        site = parse_site(parse_json(files[SITE_FILE], SITE_FILE), SITE_FILE)
    elif not packed:
        raise InputError(f"There is no {SITE_FILE} and no survey in a .csv or .csv.gz file")
    surveys = {name: _check_survey(data, name, site) for name, data in packed.items()}
    return Bundle(
        site or _site_of(room for survey in surveys.values() for room in survey.rooms),
        surveys,
        parse_index(files[INDEX_FILE]) if INDEX_FILE in files else Index(),
        check_plan_import(files),
    )


def _check_document(data: bytes, name: str) -> None:
    if len(data) > MAX_DOCUMENT_BYTES:
        raise InputError(f"{name} is larger than {MAX_DOCUMENT_BYTES // 10**6} MB")
    if data.count(b"[") + data.count(b"{") > MAX_BRACKETS:
        raise InputError(f"{name} has over {MAX_BRACKETS:,} lists and objects")


def _check_lines(surveys: Mapping[str, bytes]) -> None:
    lines = 0
    for name, data in surveys.items():
        lines += Table(io.BytesIO(data), name, MAX_SURVEY_LINES).bulk()
        if lines > MAX_LINES:
            raise InputError(f"The surveys have over {MAX_LINES:,} lines in all")


def _check_survey(data: bytes, name: str, site: Site | None) -> PackedSurvey:
    recording = parse_recording(data, name)
    if not len(recording):
        raise InputError(f"{name} has no readings")
    recording = checked_labels(recording, site or _site_of(recording.room.names), name)
    floors = np.unique(recording.floor[(recording.room.codes < 0) | ~np.isnan(recording.x)])
    levels = frozenset(int(floor) for floor in floors if not np.isnan(floor))
    return PackedSurvey(data, recording.room.names, recording.source.names, levels)


def _site_of(rooms: Iterable[str]) -> Site:
    return Site(rooms=tuple(map(Room, sorted(set(rooms)))))
