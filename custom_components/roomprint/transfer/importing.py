"""Take in an export, or a site and its surveys: all of it or nothing."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from typing import Any

from homeassistant.core import HomeAssistant

from ..engine.errors import InputError
from ..engine.recording import Recording
from ..errors import refused
from ..plan.schema import Plan
from ..runtime import Runtime
from ..surveys.library import recording_digest
from ..surveys.survey import Survey
from .bundle import Bundle, read_bundle
from .matching import Matches, async_match
from .translating import translate_plan, translate_surveys


async def async_import(
    hass: HomeAssistant,
    runtime: Runtime,
    files: Mapping[str, bytes],
    create_areas: bool = False,
    replace_plan: bool = False,
) -> dict[str, Any]:
    """Import files by name, and return what was done. A survey that is already here is skipped."""
    try:
        bundle = await hass.async_add_executor_job(read_bundle, files)
        with ExitStack() as undo:
            matches = async_match(hass, bundle, runtime.nodes.all.values(), create_areas, undo)
            result = await _async_store(hass, runtime, bundle, matches, replace_plan)
            undo.pop_all()
    except InputError as error:
        raise refused("bad_import", error=error) from error
    return result


async def _async_store(
    hass: HomeAssistant, runtime: Runtime, bundle: Bundle, matches: Matches, replace_plan: bool
) -> dict[str, Any]:
    current = runtime.plan.plan
    plan = await hass.async_add_executor_job(translate_plan, bundle, matches, current)
    if plan and not replace_plan and _would_lose(current, plan):
        raise refused("plan_exists")
    stored = list(runtime.surveys.all.values())
    added = await runtime.surveys.async_add(_new_surveys(bundle, matches, plan or current, stored))
    if plan:
        try:
            await runtime.plan.async_save(
                plan, pictures=bundle.plan.pictures if bundle.plan else ()
            )
        except Exception:
            await runtime.surveys.async_delete([survey.id for survey in added])
            raise
    return {
        "surveys": len(added),
        "already_present": len(bundle.surveys) - len(added),
        "packets": sum(survey.packets for survey in added),
        "plan": plan is not None,
        "unmatched_sources": sorted(bundle.sources - matches.nodes.keys()),
    }


def _would_lose(current: Plan, new: Plan) -> bool:
    """Tell whether the current plan has something drawn that the new one has not."""
    floors: Any = new["floors"]
    for floor_id, floor in current["floors"].items():
        kept = floors.get(floor_id, {})
        if any(value and value != kept.get(key) for key, value in floor.items() if key != "offset"):
            return True
    return bool(current["stairs"]) and current["stairs"] != new["stairs"]


def _new_surveys(
    bundle: Bundle, matches: Matches, plan: Plan, stored: list[Survey]
) -> Iterator[tuple[Survey, Recording]]:
    seen = {mark for survey in stored for mark in (survey.id, survey.digest)}
    for survey, recording in translate_surveys(bundle, matches, plan):
        marks = {survey.id, recording_digest(recording)}
        if seen.isdisjoint(marks):
            seen |= marks
            yield survey, recording
