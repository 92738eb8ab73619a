"""Everything that the user has made, as one archive. Unpacked, the command reads it too."""

import json
import tempfile
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import floor_registry as fr

from ..engine.errors import InputError
from ..engine.recording_file import write_recording
from ..engine.relabel import on_room_floors
from ..engine.site import Room, Site, Source, Spot
from ..engine.site_check import is_labelled
from ..engine.site_file import dump_site
from ..engine.training_job import SurveyFile, read_survey
from ..errors import failed
from ..plan.archive import export_plan
from ..runtime import Runtime
from ..surveys.placing import as_of_today, survey_file
from .archive import pack
from .bundle import read_bundle
from .index import INDEX_FILE, SITE_FILE, Index, dump_index


async def async_export(
    hass: HomeAssistant, runtime: Runtime, left_out: list[str] | None = None
) -> bytes:
    """Return a zip archive of the site, the surveys, the plan and its pictures. It has no keys.

    The id of a survey that is damaged, or has no readings or labels left, is added to
    `left_out`. A damaged one is also named in a repair. What an import would refuse is an error.
    """
    surveys = {f"survey_{key}.csv.gz": survey for key, survey in runtime.surveys.all.items()}
    stored = {
        name: survey_file(survey, runtime.surveys, runtime.home) for name, survey in surveys.items()
    }
    site = _with_what_is_gone(runtime)
    areas, floors = ar.async_get(hass).areas, fr.async_get(hass).floors
    index = Index(
        areas={room.id: areas[room.id].name if room.id in areas else None for room in site.rooms},
        nodes={node.id: node.name for node in runtime.nodes.all.values()},
        floors={
            number: (floor_id, floors[floor_id].name if floor_id in floors else "")
            for floor_id, number in runtime.home.floors.numbers.items()
        },
        surveys={name: as_of_today(survey, runtime.home) for name, survey in surveys.items()},
    )

    damaged: dict[str, Exception] = {}

    def build() -> bytes:
        recordings = _recordings(stored, site, damaged)
        for name in stored.keys() - recordings.keys():
            del index.surveys[name]
        documents = {
            SITE_FILE: json.dumps(dump_site(site), indent=1, ensure_ascii=False).encode(),
            INDEX_FILE: dump_index(index),
        }
        return _restorable(pack(documents | export_plan(runtime.plan) | recordings))

    try:
        archive = await hass.async_add_executor_job(build)
    except (InputError, OSError) as error:
        raise failed("export_failed", error=error) from error
    for name, reason in damaged.items():
        runtime.surveys.async_report_damaged(surveys[name].id, reason)
    if left_out is not None:
        left_out += (survey.id for name, survey in surveys.items() if name not in index.surveys)
    return archive


def _restorable(archive: bytes) -> bytes:
    try:
        read_bundle({"export.zip": archive})
    except InputError as error:
        raise failed("export_not_restorable", error=error) from error
    return archive


def _with_what_is_gone(runtime: Runtime) -> Site:
    """Return the site, plus the rooms, nodes and spots that only surveys still name."""
    site, surveys = runtime.home.site, runtime.surveys.all.values()
    rooms = {key for each in surveys for key in each.area_ids} - {each.id for each in site.rooms}
    nodes = {key for each in surveys for key in each.sources} - {each.id for each in site.sources}
    spots = {key for each in surveys for key in each.spots} - {each.id for each in site.spots}
    return replace(
        site,
        rooms=(*site.rooms, *map(Room, sorted(rooms))),
        sources=(*site.sources, *map(Source, sorted(nodes))),
        spots=(*site.spots, *(Spot(key, key.partition("/")[0]) for key in sorted(spots))),
    )


def _recordings(
    stored: Mapping[str, SurveyFile], site: Site, damaged: dict[str, Exception]
) -> dict[str, bytes]:
    files = {}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "survey.csv.gz")
        for name, file in stored.items():
            try:
                recording = read_survey(file)
            except (InputError, OSError) as error:
                damaged[name] = error
                continue
            if is_labelled(recording):
                write_recording(path, on_room_floors(recording, site))
                files[name] = path.read_bytes()
    return files
