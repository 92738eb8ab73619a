"""Make a model from a site and its surveys, and report how well it tells the rooms apart."""

import argparse
from pathlib import Path

from ..errors import InputError
from ..model import Model
from ..model_file import save_model
from ..output import replacing
from ..quality import Quality
from ..recording import Recording
from ..site import Site
from ..site_check import checked_labels
from ..site_file import read_site
from ..training import train
from .console import Progress, counted, print_table, progress_bar
from .inputs import read_packets, refuse_to_overwrite

_ADVICE = {
    "untaught": "{room} has no survey",
    "short": "{room} needs a longer survey",
    "confused": "{room} gets mixed up with {other}: survey it again",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Describe the subcommand."""
    parser.add_argument("site", metavar="SITE.json", type=Path, help="the home's sources and rooms")
    parser.add_argument(
        "surveys", metavar="SURVEY.csv", type=Path, nargs="*", help="labelled recordings"
    )
    parser.add_argument("--out", metavar="MODEL", type=Path, required=True, help="file to write")


def run(args: argparse.Namespace) -> None:
    """Train and save the model."""
    refuse_to_overwrite(args.out, [args.site, *args.surveys])
    site = read_site(args.site)
    if not site.sources and not args.surveys:
        raise InputError(f"{args.site} has no sources, and no survey was given")
    with replacing(args.out) as draft, progress_bar() as progress:
        surveys = [_read_survey(path, site, progress) for path in args.surveys]
        model = train(site, surveys, progress=progress)
        save_model(model, draft)
    print(f"Wrote {args.out}: {_summary(model, surveys)}.")
    if model.quality:
        _print_quality(model.quality)


def _read_survey(path: Path, site: Site, progress: Progress) -> Recording:
    survey = read_packets(path, (source.id for source in site.sources), progress)
    return checked_labels(survey, site, str(path))


def _summary(model: Model, surveys: list[Recording]) -> str:
    packets = counted(sum(map(len, surveys)), "surveyed packet") if surveys else "no survey"
    return (
        f"{counted(len(model.sources), 'source')}, {counted(len(model.rooms), 'room')}, {packets}"
    )


def _print_quality(quality: Quality) -> None:
    if quality.accuracy:
        print("\nOn stretches of the survey that were held out:")
        rows = [(room, f"{share:.0%}") for room, share in quality.accuracy.items()]
        print_table([("room", "right"), *rows])
    if quality.confusions:
        print("\nMixed up:")
        for true, said, share in quality.confusions:
            print(f"  {true} is taken for {said} {share:.0%} of the time")
    if quality.survey_next:
        print("\nSurvey next:")
        for room, reason, other in quality.survey_next:
            print(" ", _ADVICE[reason].format(room=room, other=other))
