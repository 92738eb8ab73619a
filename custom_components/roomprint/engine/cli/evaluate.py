"""Track labelled recordings with each method, and print how well each did."""

import argparse
import json
import math
from functools import partial
from pathlib import Path

from ..errors import InputError
from ..fix import Fix
from ..model_file import load_model
from ..replay import replay
from ..scoring import Tally, jsonable
from ..site_check import checked_labels
from ..tracker import METHODS
from .console import print_table, progress_bar
from .inputs import add_offline, offline_sources, read_for_model

# Each figure's heading and decimals.
_COLUMNS = {
    "room": ("room %", 1),
    "room_mean": ("room mean %", 1),
    "floor": ("floor %", 1),
    "false_per_hour": ("false/h", 1),
    "changes": ("changes", 2),
    "delay": ("delay s", 1),
    "mean_m": ("mean m", 2),
    "median_m": ("median m", 2),
    "p90_m": ("p90 m", 2),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Describe the subcommand."""
    parser.add_argument("model", metavar="MODEL", type=Path, help="made by roomprint train")
    parser.add_argument(
        "recordings",
        metavar="RECORDING.csv",
        type=Path,
        nargs="+",
        help="labelled recordings that the model was not trained on",
    )
    parser.add_argument(
        "--method", choices=METHODS, action="append", help="may be repeated; default: all"
    )
    add_offline(parser)
    parser.add_argument("--json", action="store_true", help="print JSON in place of the table")
    parser.add_argument(
        "--draw",
        metavar="FOLDER",
        type=Path,
        help="draw the first recording's track, the errors and the room confusion there",
    )


def run(args: argparse.Namespace) -> None:
    """Score the methods."""
    model = load_model(args.model)
    offline = offline_sources(args, model)
    tallies = {method: Tally() for method in args.method or METHODS}
    first_tracks: dict[str, list[tuple[int, str, Fix]]] = {}
    with progress_bar() as progress:
        recordings = [
            checked_labels(read_for_model(path, model, progress), model.site, str(path))
            for path in args.recordings
        ]
        for path, recording in zip(args.recordings, recordings, strict=True):
            for method, tally in tallies.items():
                stage = partial(progress, f"{path.name}, {method}")
                track = list(
                    replay(model, recording, method=method, offline=offline, progress=stage)
                )
                tally.add(recording, track)
                if args.draw:
                    first_tracks.setdefault(method, track)
    figures = {method: tally.figures() for method, tally in tallies.items()}
    if args.json:
        print(json.dumps({method: jsonable(found) for method, found in figures.items()}))
    else:
        _print_figures(figures)
    if args.draw:
        from .draw_evaluation import draw_evaluation

        draw_evaluation(args.draw, model.site, recordings[0], first_tracks, tallies)


def _print_figures(figures: dict[str, dict[str, float]]) -> None:
    keys = [key for key in _COLUMNS if any(key in found for found in figures.values())]
    if not keys:
        raise InputError("nothing to score: the recordings name one floor, and no room or position")
    rows = [
        [method, *(f"{found[key]:.{_COLUMNS[key][1]}f}" for key in keys)]
        for method, found in figures.items()
    ]
    print_table([["method", *(_COLUMNS[key][0] for key in keys)], *rows])
    if any(math.inf in found.values() for found in figures.values()):
        print("\ninf: a labelled second had no position, or most rooms were never reported.")
