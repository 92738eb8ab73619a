"""Archives that are broken, too large, or made to escape."""

import gzip
import io
import json
import tracemalloc
import zipfile
from pathlib import Path
from random import Random

import pytest
from homeassistant.exceptions import ServiceValidationError
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.roomprint.engine.errors import InputError
from custom_components.roomprint.transfer import async_import
from custom_components.roomprint.transfer.archive import MAX_FILES, pack, unpack
from custom_components.roomprint.transfer.bundle import read_bundle

EXPORT = (Path(__file__).parents[1] / "fixtures/export/v1.zip").read_bytes()
SURVEY = b"time,device,source,rssi,room\n0,tag,a,-50,kitchen\n"
ODD_VALUES = [
    None,
    True,
    -1,
    1e300,
    2**63,
    "",
    "../x",
    "kitchen",
    "x" * 700,
    [],
    [[]],
    {},
    {"": {}},
]


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(
    st.lists(st.tuples(st.integers(0, len(EXPORT) - 1), st.integers(0, 255)), max_size=4),
    st.booleans(),
)
def test_damaged_bytes_are_read_or_refused(damage, cut):
    data = bytearray(EXPORT)
    for place, value in damage:
        data[place] = value
    if cut and damage:
        del data[: damage[0][0]]
    try:
        bundle = read_bundle({"export.zip": bytes(data)})
    except InputError:
        assert data != EXPORT
    else:
        assert all(len(bundle.recording(name)) == 12 for name in bundle.surveys)


def places(value):
    for key in range(len(value)) if isinstance(value, list) else value:
        yield value, key
        if isinstance(value[key], list | dict):
            yield from places(value[key])


async def test_odd_values_in_any_document_are_imported_or_refused(home):
    await home.start()
    rng, files, refusals = Random(0), unpack(EXPORT, "export"), 0
    for _ in range(300):
        name = rng.choice(["site.json", "roomprint.json", "plan.json"])
        document = json.loads(files[name])
        parent, key = rng.choice(list(places(document)))
        parent[key] = rng.choice(ODD_VALUES)
        before = home.runtime.plan.plan
        try:
            changed = files | {name: json.dumps(document).encode()}
            await async_import(home.hass, home.runtime, changed, replace_plan=True)
        except ServiceValidationError:
            refusals += 1
            assert (home.runtime.surveys.all, home.runtime.plan.plan) == ({}, before)
        else:
            await home.reload()
            assert home.state("sensor.roomprint_training") != "failed"
            assert not home.issues
            await home.runtime.surveys.async_delete(list(home.runtime.surveys.all))
    assert 100 < refusals < 300


async def test_names_in_an_archive_are_never_paths(home, media, tmp_path):
    await home.start()
    names = ["../../survey_a.csv", str(tmp_path / "survey_b.csv"), "C:\\..\\survey_c.csv"]
    surveys = {name: SURVEY.replace(b"-50", b"-5%d" % n) for n, name in enumerate(names)}
    (media / "escape.zip").write_bytes(pack(surveys | {"../../../__init__.py": b"raise"}))

    assert (await home.call("import_surveys", path="escape.zip"))["surveys"] == 3

    written = {path for path in tmp_path.rglob("*") if path.is_file()} - {media / "escape.zip"}
    assert all(path.is_relative_to(home.folder) for path in written)


def zeros(method):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive, archive.open("survey.csv", "w") as file:
        for _ in range(101 if method == zipfile.ZIP_DEFLATED else 1):
            file.write(bytes(1_000_000))
    return buffer.getvalue()


def padded(filling, count):
    return gzip.compress(SURVEY + filling * count)


def many(survey):
    return pack({f"survey_{n}.csv.gz": survey for n in range(21)})


def understated():
    return zeros(zipfile.ZIP_DEFLATED).replace((101_000_000).to_bytes(4, "little"), b"\x10\0\0\0")


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: zeros(zipfile.ZIP_DEFLATED), "more than 100 MB"),
        (understated, "not a zip archive"),
        (lambda: zeros(zipfile.ZIP_BZIP2), "other than deflate"),
        (lambda: pack({str(n): b"" for n in range(MAX_FILES + 1)}), "more than 2100 files"),
        (lambda: pack({"survey.csv": SURVEY, "roomprint.json": b"[" * 100_000}), "roomprint.json"),
        (lambda: pack({"inner.zip": EXPORT}), "no survey"),
        (lambda: pack({"survey.csv.gz": padded(b"\n", 2_000_000)}), "over 2,000,000 lines"),
        (lambda: many(padded(b"\n", 1_900_000)), "over 20,000,000 lines in all"),
        (lambda: many(padded(b" " * 1000, 100_000)), "over 20,000,000 lines in all"),
    ],
    ids=["bomb", "understated", "bzip2", "files", "nesting", "archive", "long", "lines", "text"],
)
def test_what_is_past_a_limit_is_refused_in_little_memory(make, message):
    files = {"big.zip": make()}
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=message):
            read_bundle(files)
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()
