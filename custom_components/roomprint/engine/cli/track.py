"""Replay a recording through a model, and write where each device is at each second."""

import argparse
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from ..model import Model
from ..model_file import load_model
from ..replay import replay
from ..table import escape, number_cell, write_table
from ..tracker import METHODS
from .console import progress_bar
from .inputs import add_offline, offline_sources, read_for_model, refuse_to_overwrite

_HEADER = ("time", "device", "room", "floor", "x", "y", "confidence")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Describe the subcommand."""
    parser.add_argument("model", metavar="MODEL", type=Path, help="made by roomprint train")
    parser.add_argument("recording", metavar="RECORDING.csv", type=Path, help="plain or gzipped")
    parser.add_argument("--method", choices=METHODS, default="fused", help="default: fused")
    add_offline(parser)
    parser.add_argument(
        "--out", metavar="TRACK.csv", type=Path, required=True, help="file to write"
    )


def run(args: argparse.Namespace) -> None:
    """Write the track."""
    refuse_to_overwrite(args.out, [args.model, args.recording])
    write_table(args.out, _HEADER, _rows(load_model(args.model), args))


def _rows(model: Model, args: argparse.Namespace) -> Iterator[tuple[object, ...]]:
    offline = offline_sources(args, model)
    with progress_bar() as progress:
        recording = read_for_model(args.recording, model, progress)
        tracking = partial(progress, "Tracking")
        for second, device, fix in replay(
            model, recording, method=args.method, offline=offline, progress=tracking
        ):
            numbers = (number_cell(value, 3) for value in (fix.floor, fix.x, fix.y, fix.confidence))
            yield second, escape(device), escape(fix.room or ""), *numbers
