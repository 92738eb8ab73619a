"""The plan's part of an export: `plan.json` and the pictures under `images/`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from ..engine.errors import InputError
from ..storage import dump_document, parse_document
from .images import Picture, check_image
from .schema import Plan, image_ids, parse_plan
from .store import VERSION, PlanStore

PLAN_FILE: Final = "plan.json"


@dataclass(frozen=True, slots=True)
class PlanImport:
    """A plan and its pictures, checked and ready to be stored."""

    plan: Plan
    pictures: list[Picture]


def export_plan(store: PlanStore) -> dict[str, bytes]:
    """Return the files of an export, by name. Blocks."""
    plan = store.plan
    stored = image_ids(plan) - store.images.missing(image_ids(plan))
    files = {f"images/{image_id}": store.images.read(image_id) for image_id in sorted(stored)}
    return {PLAN_FILE: dump_document(VERSION, {"plan": plan}), **files}


def check_plan_import(files: Mapping[str, bytes]) -> PlanImport | None:
    """Return the plan among an export's files, if there is one, or raise InputError. Blocks."""
    if PLAN_FILE not in files:
        return None
    try:
        plan = parse_document(files[PLAN_FILE], VERSION, lambda data: parse_plan(data.get("plan")))
    except InputError as err:
        raise InputError(f"{PLAN_FILE}: {err}") from err
    pictures = []
    for floor in plan["floors"].values():
        if (image := floor["image"]) and (name := f"images/{image['id']}") in files:
            try:
                pictures.append(check_image(files[name]))
            except InputError as err:
                raise InputError(f"{name}: {err}") from err
            image["id"] = pictures[-1].id
        else:
            floor["image"] = None
    return PlanImport(plan, pictures)
