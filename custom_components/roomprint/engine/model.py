"""Everything that training makes. It is a cache: the site and the surveys can make it again."""

from dataclasses import dataclass

import numpy as np

from .estimators.base import Estimator
from .landmarks import Landmark
from .quality import Quality
from .radio_map import RadioMap
from .site import Site


@dataclass(frozen=True, slots=True)
class Model:
    """A trained home. Trackers only read it."""

    site: Site
    radio_map: RadioMap
    estimators: dict[str, Estimator]
    spots: tuple[Landmark, ...] = ()
    quality: Quality | None = None

    @property
    def sources(self) -> tuple[str, ...]:
        """The sources' ids, in the order of every array's source axis."""
        return tuple(source.id for source in self.site.sources)

    @property
    def rooms(self) -> tuple[str, ...]:
        """The rooms' ids, in the order of every array's room axis."""
        return tuple(room.id for room in self.site.rooms)

    @property
    def cell_m(self) -> float:
        """The side of a grid cell."""
        return self.radio_map.grid.cell_m

    def heat_map(self, source: str, floor: int) -> list[tuple[float, float, float]]:
        """Return x, y and the source's dBm for each cell of a floor; none for an unknown source."""
        if source not in self.sources:
            return []
        grid = self.radio_map.grid
        cells = np.flatnonzero(grid.floor == floor)
        dbm = self.radio_map.signals.dbm[self.sources.index(source), cells]
        rows = np.column_stack([grid.xy[cells], dbm]).round(2).tolist()
        return [(x, y, level) for x, y, level in rows]
