"""A site file that grows with each scan, so that its recordings can be trained on."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ..output import replacing
from ..recording import Truth
from ..scans import split_scanned_id
from ..site_file import VERSION, parse_typed_site, read_json


def check_site(path: Path) -> None:
    """Raise InputError if the file exists and is no site."""
    parse_typed_site(_document(path), str(path))


def add_to_site(path: Path, sources: Iterable[str], truth: Truth) -> None:
    """Add the sources and the room that the site lacks, and keep all else."""
    document = _document(path)
    site = parse_typed_site(document, str(path))
    for source in sorted(set(sources) - {source.id for source in site.sources}):
        if scanned := split_scanned_id(source):
            _append(document, "sources", {"id": source, "kind": scanned[0]})
    if truth.room and truth.room.casefold() not in {room.id.casefold() for room in site.rooms}:
        _append(document, "rooms", {"id": truth.room, "floor": truth.floor or 0})
    with replacing(path) as draft:
        text = json.dumps(document, indent=2, ensure_ascii=False)
        draft.write_text(f"{text}\n", "utf-8", "backslashreplace")


def _document(path: Path) -> Any:
    return read_json(path) if path.exists() else {"version": VERSION, "sources": [], "rooms": []}


def _append(document: dict[str, Any], name: str, item: dict[str, Any]) -> None:
    key = next((key for key in document if key.strip().lower() == name), name)
    document[key] = [*(document.get(key) or []), item]
