"""Fit the papers' four methods to a home."""

from collections.abc import Callable

from ..frames import Frames
from ..radio_map import RadioMap
from ..site import Site
from .base import Estimator
from .chain import Chain, Features
from .encoding import Classes, Sources
from .fingerprints import Fingerprints
from .knn import Knn
from .pso import Pso
from .trrs import Trrs

# The classes that a model file may hold for them.
STORED = (Chain, Classes, Features, Fingerprints, Knn, Pso, Sources, Trrs)


def fit_estimators(
    site: Site,
    radio_map: RadioMap,
    survey: Frames,
    *,
    quick: bool = False,
    progress: Callable[[float], None] | None = None,
) -> dict[str, Estimator]:
    """Return each method by name; none if the home has no places, or no source that tells of one.

    `quick` leaves out `chain`, whose training `progress` follows.
    """
    if not len(Sources.choose(radio_map).columns):
        return {}
    prints = Fingerprints.collect(site, radio_map, survey)
    knn = Knn(prints)
    estimators: dict[str, Estimator] = {
        "knn": knn,
        "trrs": Trrs(prints),
        "pso": Pso.fit(prints.sources, prints.classes, radio_map),
    }
    if not quick:
        estimators["chain"] = Chain.train(knn, radio_map, progress)
    return estimators
