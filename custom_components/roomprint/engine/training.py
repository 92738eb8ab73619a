"""From a site and its surveys to a model."""

from collections.abc import Callable, Sequence

from .frames import cut_frames
from .grid import build_grid
from .links import Links
from .mapping import fit_radio_map, with_floors
from .model import Model
from .recording import Recording
from .site import Site

Progress = Callable[[str, float], None]


def train(
    site: Site,
    surveys: Sequence[Recording],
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
    radio_map = fit_radio_map(site, build_grid(site, survey), survey, links or {})
    report("radio map", 1)
    return Model(site, radio_map, {})
