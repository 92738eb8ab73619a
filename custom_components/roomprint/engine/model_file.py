"""A model on disk: a zip of one JSON tree, its arrays as .npy, and its LSTM as .tflite.

Nothing in it is code. Loading builds only the classes listed here, from plain values.
"""

import dataclasses
import io
import json
import zipfile
import zlib
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from .errors import InputError
from .estimators.fitting import STORED
from .grid import Grid
from .landmarks import Landmark
from .model import Model
from .output import replacing
from .quality import Quality
from .radio_map import RadioMap, Signals
from .site import Door, Landing, Room, Site, Source, Spot, Stairs
from .tracker import METHODS, rehearse

VERSION = 1
# Unpacked. A home with 64 nodes takes about 5 MB.
MOST_BYTES = 256 * 2**20

_INDEX = "model.json"
_SITE = (Site, Source, Room, Door, Stairs, Landing, Spot)
_CLASSES: dict[str, Any] = {
    cls.__name__: cls
    for cls in (Model, Quality, RadioMap, Signals, Grid, Landmark, *_SITE, *STORED)
}
_DAMAGE = (
    ArithmeticError,
    AttributeError,
    EOFError,
    LookupError,
    MemoryError,
    RuntimeError,
    TypeError,
    ValueError,
    zipfile.BadZipFile,
    zlib.error,
)


def save_model(model: Model, path: Path) -> None:
    """Write the model, whole or not at all. The same model gives the same bytes."""
    members: dict[str, bytes] = {}
    tree = {"version": VERSION, "model": _encode(model, "model", members)}
    members[_INDEX] = json.dumps(tree).encode()
    with replacing(path) as draft, zipfile.ZipFile(draft, "w") as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data)


def load_model(path: Path, methods: Collection[str] = METHODS) -> Model:
    """Read a model, and try these methods once, so that damage shows here and not in tracking."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
                raise InputError(f"{path}: a model may hold at most {MOST_BYTES >> 20} MB")
            tree = json.loads(archive.read(_INDEX))
            if tree["version"] != VERSION:
                raise InputError(f"{path}: another version of Roomprint made it; train it again")
            model: Model = _decode(tree["model"], archive, set())
        rehearse(model, methods)
    except InputError:
        raise
    except _DAMAGE as error:
        raise InputError(f"{path}: not a Roomprint model, or damaged; train it again") from error
    return model


def _encode(value: Any, name: str, members: dict[str, bytes]) -> Any:
    if isinstance(value, np.ndarray):
        np.save(buffer := io.BytesIO(), value, allow_pickle=False)
        members[member := f"{len(members)}.{name}.npy"] = buffer.getvalue()
        return {"array": member}
    if isinstance(value, bytes):
        members[member := f"{len(members)}.{name}"] = value
        return {"bytes": member}
    if dataclasses.is_dataclass(value):
        names = [field.name for field in dataclasses.fields(value) if field.init]
        fields = {name: _encode(getattr(value, name), name, members) for name in names}
        return {"class": type(value).__name__, "fields": fields}
    if isinstance(value, Mapping):
        return {"items": [[key, _encode(item, name, members)] for key, item in value.items()]}
    if isinstance(value, tuple | list):
        items = [_encode(item, name, members) for item in value]
        return items if isinstance(value, tuple) else {"list": items}
    return value.item() if isinstance(value, np.generic) else value


def _decode(node: Any, archive: zipfile.ZipFile, read: set[str]) -> Any:
    match node:
        case {"array": member} | {"bytes": member}:
            if member in read:  # or a small file could unpack one large member over and over
                raise ValueError(member)
            read.add(member)
            data = archive.read(member)
            return data if "bytes" in node else np.load(io.BytesIO(data), allow_pickle=False)
        case {"class": name, "fields": fields}:
            return _CLASSES[name](**{k: _decode(v, archive, read) for k, v in fields.items()})
        case {"items": items}:
            return {key: _decode(item, archive, read) for key, item in items}
        case {"list": items}:
            return [_decode(item, archive, read) for item in items]
        case list():
            return tuple(_decode(item, archive, read) for item in node)
    return node
