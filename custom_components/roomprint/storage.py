"""Roomprint's folder, and versioned JSON documents in it. docs/storage.md lists them.

Home Assistant's Store is not used: it renames a damaged file and only logs a failed write,
whereas a user must hear that a survey was not saved.
"""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

import probatio as vol
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.json import json_bytes
from homeassistant.helpers.storage import STORAGE_DIR
from homeassistant.util.json import json_loads

from .const import DOMAIN
from .engine.errors import InputError
from .engine.output import replacing

_LOGGER = logging.getLogger(__name__)


def storage_folder(hass: HomeAssistant) -> Path:
    """Return the folder that holds all that Roomprint stores."""
    return Path(hass.config.path(STORAGE_DIR, DOMAIN))


def parse_document[T](data: bytes, version: int, parse: Callable[[dict[str, Any]], T]) -> T:
    """Return what `parse` makes of a document's members, or raise InputError saying why not."""
    try:
        document = json_loads(data)
        if not isinstance(document, dict) or not isinstance(
            found := document.pop("version", None), int
        ):
            raise InputError("it has no version")
        if found > version:
            raise InputError("it is from a newer version of Roomprint")
        return parse(document)
    except (ValueError, vol.Invalid) as error:
        raise InputError(str(error)) from error


def dump_document(version: int, members: dict[str, Any]) -> bytes:
    """Return the bytes that `parse_document` reads."""
    return json_bytes({"version": version, **members})


def read_document[T](path: Path, version: int, parse: Callable[[dict[str, Any]], T]) -> T | None:
    """Return a stored document, or None if there is none. Raises InputError. Blocks."""
    try:
        return parse_document(path.read_bytes(), version, parse)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise InputError(str(error)) from error


def write_document(path: Path, version: int, members: dict[str, Any]) -> None:
    """Store a document whole or not at all. Raises OSError. Blocks."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with replacing(path) as draft:
        draft.write_bytes(dump_document(version, members))


@callback
def async_report_unreadable(
    hass: HomeAssistant, entry: ConfigEntry, path: Path, reason: object
) -> None:
    """Tell the user, until the next reload, of a file that is left untouched."""
    issue_id = f"unreadable_file_{path.name}"
    issues = ir.async_get(hass)
    if (issue := issues.async_get_issue(DOMAIN, issue_id)) and issue.active:
        return
    _LOGGER.error("%s can't be read and is left untouched: %s", path, reason)
    ir.async_create_issue(
        hass,
        DOMAIN,
        issue_id,
        is_fixable=False,
        severity=ir.IssueSeverity.ERROR,
        translation_key="unreadable_file",
        translation_placeholders={"path": str(path), "reason": str(reason)},
    )
    entry.async_on_unload(lambda: ir.async_delete_issue(hass, DOMAIN, issue_id))
