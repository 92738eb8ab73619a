"""From a site and its surveys to a model."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from .estimators.fitting import fit_estimators
from .frames import cut_frames
from .grid import build_grid
from .held_out import judge
from .landmarks import fit_spots
from .links import Links
from .mapping import fit_radio_map, with_floors
from .model import Model
from .recording import Recording
from .site import Site
from .unpinned import pin_frames

Progress = Callable[[str, float], None]


def train(
    site: Site,
    surveys: Iterable[Recording],
    *,
    quick: bool = False,
    links: Links | None = None,
    progress: Progress | None = None,
) -> Model:
    """Train on any site, even an empty one. `progress` gets a stage and the share of it done.

    A `quick` model has no LSTM and no quality report, and is ready in about a second.
    """
    report = progress or (lambda stage, share: None)
    report("radio map", 0)
    ids = [[thing.id for thing in things] for things in (site.sources, site.rooms, site.spots)]
    survey = with_floors(site, cut_frames(surveys, *ids))
    links, grid = links or {}, build_grid(site, survey)
    pinned = pin_frames(site, grid, survey, links)
    radio_map = fit_radio_map(site, grid, pinned, links)
    report("radio map", 1)
    lstm = partial(report, "LSTM")
    estimators = fit_estimators(site, radio_map, pinned, quick=quick, progress=lstm)
    model = Model(site, radio_map, estimators, fit_spots(site, radio_map, survey))
    if quick:
        return model
    return replace(model, quality=judge(model, survey, links, partial(report, "quality")))
