"""Reading the files that a command is given, and checking them against each other."""

import argparse
import logging
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..errors import InputError
from ..model import Model
from ..names import in_one_case, respelled, spelling_of, unknown_name
from ..recording import Recording
from ..recording_file import read_recording
from ..values import shown
from .console import Progress

# Each device costs a filter over the whole home.
MAX_DEVICES = 256

_LOGGER = logging.getLogger(__name__)


def add_offline(parser: argparse.ArgumentParser) -> None:
    """Add the option that `offline_sources` reads."""
    parser.add_argument(
        "--offline",
        metavar="SOURCE",
        action="append",
        default=[],
        help="a source that was down, so that its silence means nothing; may be repeated",
    )


def offline_sources(args: argparse.Namespace, model: Model) -> list[str]:
    """Return the sources named by --offline."""
    known = {*model.sources, *(source.id for source in model.site.sources)}
    names = [spelling_of(name, known) for name in args.offline]
    for name in names:
        if name not in known:
            raise InputError(f"--offline names {unknown_name('source', name, known, 'the model')}")
    return names


def refuse_to_overwrite(out: Path, inputs: Iterable[Path]) -> None:
    """Stop a command whose output is one of its inputs."""
    if out.is_file() and any(out.samefile(path) for path in inputs):
        raise InputError(f"{out} is also an input. Choose another file to write")


def read_packets(path: Path, sources: Iterable[str], progress: Progress) -> Recording:
    """Read a recording that is not empty, with its sources spelled as in `sources`."""
    recording = read_recording(path, progress=partial(progress, f"Reading {path.name}"))
    if not len(recording):
        raise InputError(f"{path} has no packets")
    if (devices := len(recording.device.names)) > MAX_DEVICES:
        raise InputError(f"{path} has {devices:,} devices; the limit is {MAX_DEVICES}")
    return replace(
        recording, device=in_one_case(recording.device), source=respelled(recording.source, sources)
    )


def read_for_model(path: Path, model: Model, progress: Progress) -> Recording:
    """Read a recording in which the model knows at least one source."""
    recording = read_packets(path, model.sources, progress)
    names = recording.source.names
    unknown = sorted(set(names) - set(model.sources))
    if len(unknown) == len(names):
        problem = unknown_name("source", unknown[0], model.sources, "the model")
        raise InputError(f"{path} has no source that the model knows. It names {problem}")
    if unknown:
        examples = ", ".join(map(shown, unknown[:3])) + (", ..." if unknown[3:] else "")
        _LOGGER.warning("%s: ignoring sources that the model doesn't know: %s", path, examples)
    return recording
