"""The command as pip installs it: outside the checkout and without Home Assistant."""

import gzip
import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from .test_command import write_home

ROOT = Path(__file__).parents[2]
ENGINE = Path("custom_components/roomprint/engine")
# What the integration and the tests have, but `pip install` doesn't bring.
ABSENT = ["homeassistant", "custom_components", "sklearn", "scipy", "ai_edge_litert"]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    source, target = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("installed")
    shutil.copytree(ROOT / ENGINE, source / ENGINE)
    for name in ("pyproject.toml", "LICENSE"):
        shutil.copy(ROOT / name, source)
    build = [sys.executable, "-m", "build", "--no-isolation", source]
    subprocess.run(build, check=True, capture_output=True, cwd=target)
    [wheel] = (source / "dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(target)
    return target


def roomprint(installed, folder, line, *, absent=(), memory_mb=None):
    script = f"""
import importlib.metadata, resource, sys
sys.modules.update(dict.fromkeys({[*ABSENT, *absent]}))
if {memory_mb}:
    resource.setrlimit(resource.RLIMIT_DATA, ({memory_mb} << 20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
[script] = importlib.metadata.distribution("roomprint").entry_points
sys.exit(script.load()())
"""
    return subprocess.run(
        [sys.executable, "-c", script, *line.split()],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(installed)},
        capture_output=True,
        text=True,
        check=False,
    )


def test_the_wheel_holds_the_whole_engine(installed):
    def modules(folder):
        return {path.relative_to(folder) for path in folder.rglob("*.py")}

    assert modules(installed / "roomprint") == modules(ROOT / ENGINE)


def test_the_installed_command_does_its_job(installed, tmp_path):
    write_home(tmp_path)
    for line in [
        "place site.json --nodes 0 --out placed.json",
        "train placed.json survey.csv --out model",
        "track model walk.csv --out track.csv",
        "evaluate model walk.csv --json",
    ]:
        done = roomprint(installed, tmp_path, line, absent=["matplotlib", "bleak"])
        assert done.returncode == 0, done.stderr
    assert all(figures["room"] > 80 for figures in json.loads(done.stdout).values())


def test_help_and_version_load_no_numpy(installed, tmp_path):
    manifest = json.loads((ROOT / ENGINE.parent / "manifest.json").read_text())
    assert "evaluate" in roomprint(installed, tmp_path, "--help", absent=["numpy"]).stdout
    done = roomprint(installed, tmp_path, "--version", absent=["numpy"])
    assert done.stdout.strip() == manifest["version"]


@pytest.mark.parametrize(
    ("filling", "message"),
    [(b"1,p,west,-50\n", "over 10,000,000 lines"), (b"0", "over 1,000 MB of text")],
)
def test_a_gzip_bomb_is_refused_with_little_memory_and_time(installed, tmp_path, filling, message):
    write_home(tmp_path)
    member = gzip.compress(filling * 1_000_000)
    (tmp_path / "bomb.gz").write_bytes(gzip.compress(b"time,device,source,rssi\n") + member * 4000)
    done = roomprint(installed, tmp_path, "train site.json bomb.gz --out model", memory_mb=300)
    assert (done.returncode, message in done.stderr) == (1, True), done.stderr
