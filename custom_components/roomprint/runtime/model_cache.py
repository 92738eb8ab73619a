"""The last model on disk, named after what it was made from."""

import logging
from dataclasses import dataclass
from pathlib import Path

from ..engine.errors import InputError
from ..engine.model import Model
from ..engine.model_file import load_model

_LOGGER = logging.getLogger(__name__)

_SUFFIX = ".model"


@dataclass(frozen=True, slots=True)
class Edition:
    """Which model this is: a digest of its ingredients, and whether it was trained in full."""

    digest: str
    full: bool


class ModelCache:
    """A folder that holds one model. Every method but `path` blocks."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, edition: Edition) -> Path:
        """Return where a model is kept."""
        return self.folder / f"{edition.digest}-{'full' if edition.full else 'quick'}{_SUFFIX}"

    def prepare(self) -> None:
        """Make the folder."""
        self.folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.folder.mkdir(exist_ok=True)

    def load_latest(self) -> tuple[Edition, Model] | None:
        """Return the model of the last run, unless it is missing or damaged."""
        for path in self.folder.glob(f"*-*{_SUFFIX}"):
            digest, _, stage = path.stem.partition("-")
            edition = Edition(digest, stage == "full")
            try:
                return edition, self.adopt(edition)
            except (InputError, OSError) as error:
                _LOGGER.info("The stored model can't be used, and will be rebuilt: %s", error)
        return None

    def adopt(self, edition: Edition) -> Model:
        """Load a model, then delete older ones and what an interrupted training left behind."""
        path = self.path(edition)
        # Trying `pso` would import numpy.random, 2 MB that most homes never need.
        model = load_model(path, ("fused", "chain", "knn", "trrs"))
        for other in self.folder.iterdir():
            if other != path:
                other.unlink(missing_ok=True)
        return model
