"""Training as a job that is described in JSON, so that another process can run it."""

import json
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypedDict

import numpy as np

from .errors import InputError
from .model_file import save_model
from .recording import Recording
from .recording_file import read_recording
from .relabel import FloorMove, with_floors, with_sources, within, without_drift
from .site import Site
from .site_file import parse_site
from .training import train

Report = Callable[[dict[str, Any]], None]


class SurveyFile(TypedDict):
    """A stored survey, with what turns its names and floor numbers into today's."""

    path: str
    sources: dict[str, str | None]
    floors: list[FloorMove]


class Job(TypedDict):
    """All that a model is made from, and where it goes."""

    site: dict[str, Any]
    surveys: list[SurveyFile]
    drifts_db: list[dict[str, float]]  # of the sources, when each survey was made
    links: list[tuple[str, str, float]]
    quick: bool
    out: str


def read_survey(file: SurveyFile) -> Recording:
    """Read a stored survey. Raises InputError or OSError."""
    moves: dict[int | None, FloorMove] = {
        number: FloorMove(*move) for number, move in enumerate(file["floors"])
    }
    return with_floors(with_sources(read_recording(file["path"]), file["sources"]), moves)


def run_job(job: Job, report: Report) -> None:
    """Train and save a model, reporting each survey that can't be read."""
    site = parse_site(job["site"])
    model = train(
        site,
        _surveys(job, site, report),  # one at a time, as packets take far more room than frames
        quick=job["quick"],
        links={(sender, source): dbm for sender, source, dbm in job["links"]},
    )
    save_model(model, Path(job["out"]))


def _surveys(job: Job, site: Site, report: Report) -> Iterator[Recording]:
    for file, drift_db in zip(job["surveys"], job["drifts_db"], strict=True):
        try:
            survey = within(without_drift(read_survey(file), drift_db), site)
        except (InputError, OSError) as error:
            report({"path": file["path"], "reason": str(error)})
            continue
        if (survey.room.codes >= 0).any() or not np.isnan(survey.x).all():
            yield survey


def main() -> None:
    """Run the job on standard input, with a line of JSON on standard output for each report."""
    run_job(json.load(sys.stdin), lambda message: print(json.dumps(message), flush=True))
