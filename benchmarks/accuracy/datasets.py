"""A folder of recorded sites."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from custom_components.roomprint.engine.model import Model
from custom_components.roomprint.engine.recording import Recording
from custom_components.roomprint.engine.recording_file import read_recording
from custom_components.roomprint.engine.site import Site
from custom_components.roomprint.engine.site_file import read_site
from custom_components.roomprint.engine.training import train


@dataclass(frozen=True)
class Dataset:
    """A site, the surveys to train on and the recordings to score."""

    name: str
    site: Site
    surveys: list[Recording]
    tests: list[Recording]

    @cached_property
    def model(self) -> Model:
        """The model trained on all the surveys."""
        return train(self.site, self.surveys)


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
