"""Time-reversal resonating strength: the normalised correlation with each fingerprint."""

from dataclasses import dataclass, field

import numpy as np

from ..arrays import Floats
from .base import Estimates, Window
from .fingerprints import Fingerprints, lowest

# Signals are correlated as roots of amplitudes. In any power of the amplitude a device's gain is
# a common factor, which cancels; in amplitudes themselves the loudest source would decide alone.
DB_PER_DECADE = 60


@dataclass(frozen=True, slots=True)
class Trrs:
    """The `trrs` method. The strongest resonances vote, which is steadier than taking the best."""

    fingerprints: Fingerprints
    _signals: Floats = field(init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_signals", _signal(self.fingerprints.dbm))

    def estimate(self, window: Window) -> Estimates:
        """Locate each device of the batch."""
        prints = self.fingerprints
        index, shortfall = lowest(1 - self.strengths(window), prints.neighbours)
        return prints.classes.estimates(*prints.vote(index, np.sqrt(np.maximum(shortfall, 0))))

    def strengths(self, window: Window) -> Floats:
        """Return each device's correlation with each fingerprint, [B, M], from 0 to 1."""
        vectors, weights = self.fingerprints.query(self.fingerprints.sources.select(window))
        signal = _signal(vectors)
        weighted = weights * signal
        weighted /= np.sqrt((weighted * signal).sum(axis=1, keepdims=True)) + 1e-30
        products: Floats = (weighted[:, None] @ self._signals)[:, 0]
        products /= np.sqrt(weights @ self._signals**2) + 1e-30
        return products


def _signal(dbm: Floats) -> Floats:
    return 10 ** (dbm / DB_PER_DECADE)
