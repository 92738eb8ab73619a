"""roomprint.json: what an export knows beyond site.json and the recordings."""

from dataclasses import dataclass, field
from typing import Any

import probatio as vol

from ..engine.errors import InputError
from ..storage import dump_document, parse_document
from ..surveys.survey import Survey, dump_survey, parse_survey

INDEX_FILE = "roomprint.json"
SITE_FILE = "site.json"
VERSION = 1

_NAME = vol.All(str, vol.Length(max=255))
_INDEX = vol.Schema(
    {
        "areas": {vol.Optional(_NAME): vol.Maybe(_NAME)},
        "nodes": {vol.Optional(_NAME): _NAME},
        "floors": [{"number": int, "id": _NAME, "name": _NAME}],
        "surveys": {vol.Optional(str): vol.All(dict, parse_survey)},
    },
    required=True,
)


@dataclass(frozen=True, slots=True)
class Index:
    """Names by id, and descriptions by file name. An area that was deleted has no name."""

    areas: dict[str, str | None] = field(default_factory=dict)
    nodes: dict[str, str] = field(default_factory=dict)
    floors: dict[int, tuple[str, str]] = field(default_factory=dict)
    surveys: dict[str, Survey] = field(default_factory=dict)


def dump_index(index: Index) -> bytes:
    """Return the file."""
    members = {
        "areas": index.areas,
        "nodes": index.nodes,
        "floors": [
            {"number": number, "id": floor_id, "name": name}
            for number, (floor_id, name) in index.floors.items()
        ],
        "surveys": {name: dump_survey(survey) for name, survey in index.surveys.items()},
    }
    return dump_document(VERSION, members)


def parse_index(data: bytes) -> Index:
    """Read the file, or raise InputError."""
    try:
        return parse_document(data, VERSION, _index)
    except InputError as error:
        raise InputError(f"{INDEX_FILE} can't be read: {error}") from None


def _index(members: dict[str, Any]) -> Index:
    index = _INDEX(members)
    floors = {floor["number"]: (floor["id"], floor["name"]) for floor in index["floors"]}
    return Index(index["areas"], index["nodes"], floors, index["surveys"])
