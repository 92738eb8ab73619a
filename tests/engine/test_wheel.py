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
HEADER = b"time,device,source,rssi\n"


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


@pytest.fixture(scope="module")
def installed_from_git(tmp_path_factory):
    """Install from the URL of a repository that holds the checkout's files as they are now."""
    source, target = tmp_path_factory.mktemp("repository"), tmp_path_factory.mktemp("from_git")
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    subprocess.run([*git, "init", "-q", source], check=True)
    for line in ("add --all", "commit -q --no-gpg-sign -m Test"):
        place = ["--git-dir", source / ".git", "--work-tree", ROOT]
        subprocess.run([*git, *place, *line.split()], check=True, cwd=ROOT)
    # The requirements and the build backend are this environment's, so no index is needed.
    options = ["--no-deps", "--no-build-isolation", "--no-index", "--no-cache", "--target", target]
    install = [sys.executable, "-m", "uv", "pip", "install", *options, f"git+{source.as_uri()}"]
    subprocess.run(install, check=True, cwd=target)
    return target


@pytest.fixture(params=["installed", "installed_from_git"])
def either(request):
    return request.getfixturevalue(request.param)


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


def test_the_whole_engine_is_installed(either):
    def modules(folder):
        return {path.relative_to(folder) for path in folder.rglob("*.py")}

    assert modules(either / "roomprint") == modules(ROOT / ENGINE)


def test_the_installed_command_does_its_job(either, tmp_path):
    write_home(tmp_path)
    for line in [
        "place site.json --nodes 0 --out placed.json",
        "train placed.json survey.csv --out model",
        "track model walk.csv --out track.csv",
        "evaluate model walk.csv --json",
    ]:
        done = roomprint(either, tmp_path, line, absent=["matplotlib", "bleak"])
        assert done.returncode == 0, done.stderr
    assert all(figures["room"] > 80 for figures in json.loads(done.stdout).values())


def test_help_and_version_load_no_numpy(installed, tmp_path):
    manifest = json.loads((ROOT / ENGINE.parent / "manifest.json").read_text())
    assert "evaluate" in roomprint(installed, tmp_path, "--help", absent=["numpy"]).stdout
    done = roomprint(installed, tmp_path, "--version", absent=["numpy"])
    assert done.stdout.strip() == manifest["version"]


def bomb(filling):
    return gzip.compress(HEADER) + gzip.compress(filling * 1_000_000) * 4000


def site(**members):
    return json.dumps(members).encode()


def numbered(count, **members):
    return [{"id": f"n{number}", **members} for number in range(count)]


def rows(row, count):
    return HEADER + b"".join(row % number for number in range(count))


ZIGZAG = [[number / 10, number % 2] for number in range(1000)]
PAST_A_LIMIT = [
    ("survey.csv", lambda: bomb(b"1,p,west,-50\n"), "over 10,000,000 lines"),
    ("survey.csv", lambda: bomb(b"\n"), "over 10,000,000 lines"),
    ("survey.csv", lambda: bomb(b"0"), "over 1,000 MB of text"),
    ("survey.csv", lambda: HEADER + b"0" * 50_000_000, "a line of over 100,000 characters"),
    ("survey.csv", lambda: HEADER.strip() + b",more" * 10_000, "over 256 columns"),
    ("survey.csv", lambda: rows(b"1,p,n%d,-50\n", 500_000), "at most 10,000 ids"),
    ("survey.csv", lambda: rows(b"%d000000,p,west,-50\n", 9_000), "spans at most 400"),
    ("site.json", lambda: b" " * 50_000_000, "larger than 2 MB"),
    ("site.json", lambda: b"[" * 1_000_000, "nested over 32 levels"),
    ("site.json", lambda: site(sources=numbered(50_000)), "the limit is 2,000"),
    ("site.json", lambda: site(rooms=numbered(1000)), "the limit is 200"),
    ("site.json", lambda: site(rooms=numbered(100, polygon=ZIGZAG)), "corners in all"),
    ("site.json", lambda: site(bounds=[0, 0, 9000, 9000]), "the limit is 500 m"),
]


@pytest.mark.parametrize(("name", "make", "message"), PAST_A_LIMIT)
def test_what_is_past_a_limit_is_refused_under_a_cap(installed, tmp_path, name, make, message):
    write_home(tmp_path)
    (tmp_path / name).write_bytes(make())
    done = roomprint(installed, tmp_path, "train site.json survey.csv --out model", memory_mb=300)
    assert (done.returncode, message in done.stderr) == (1, True), done.stderr
