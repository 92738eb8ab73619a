"""A folder of recorded sites."""

from dataclasses import dataclass
from pathlib import Path

from custom_components.roomprint.engine.recording import Recording
from custom_components.roomprint.engine.recording_file import read_recording
from custom_components.roomprint.engine.site import Site
from custom_components.roomprint.engine.site_file import read_site


@dataclass(frozen=True)
class Dataset:
    """A site, the surveys to train on and the recordings to score."""

    name: str
    site: Site
    surveys: list[Recording]
    tests: list[Recording]


def read_datasets(folder: Path) -> list[Dataset]:
    """Read each subfolder that has a site.json, with its survey_* and test_* recordings."""
    return [
        Dataset(
            path.parent.name,
            read_site(path),
            [read_recording(file) for file in sorted(path.parent.glob("survey_*"))],
            [read_recording(file) for file in sorted(path.parent.glob("test_*"))],
        )
        for path in sorted(folder.glob("*/site.json"))
    ]
