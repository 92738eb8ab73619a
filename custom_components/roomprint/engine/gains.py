"""How much louder each device is than the one that made the survey.

The filter's own belief can't be the judge: it takes a weak phone to be in a far corner, where it
then looks just right. So each frame is matched by its pattern alone, against every place.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from .arrays import Floats, Rows
from .likelihood import Evidence
from .radio_map import RadioMap
from .site import Source

# Phones and their settings differ by about this much; a case or a pocket changes it slowly.
GAIN_DB = 7.0
DRIFT_DB2 = 1e-3
LIMIT_DB = 25.0
# One level says little about gain, as its error lasts; and no more than this much of it counts.
NOISE_DB2 = 350.0
CLIP_DB = 10.0
# A hand or a body dims every source alike by about this much.
BODY_DB = 2.0
# Errors are wider than a normal curve's, so a pattern's fit counts for half.
PATTERN_WEIGHT = 0.5
# Once a gain is known this well, it is enough to look at it now and then.
KNOWN_DB = 2.5


class Gains:
    """The gains [D, F] of D devices for F families of sources, and each source's drift [S]."""

    def __init__(self, radio_map: RadioMap, sources: Sequence[Source], devices: int) -> None:
        self.families = sorted({source.family for source in sources})
        members = [[source.family == name for name in self.families] for source in sources]
        self.members = np.array(members, float).reshape(len(sources), len(self.families))
        self.db = np.zeros((devices, len(self.families)))
        self.doubt_db2 = np.full_like(self.db, GAIN_DB**2)
        self.drift_db = np.zeros(len(sources))
        signals = radio_map.signals
        self._dbm, self._prior = signals.dbm[:, :-1], radio_map.prior[:-1]
        sharpness = signals.spread_db[:, :-1] ** -2
        # Levels are taken about each source's mean, so that squares stay within float32's reach.
        self._mean_dbm = self._dbm @ self._prior
        dbm = self._dbm - self._mean_dbm[:, None]
        self._moments = np.vstack(
            [sharpness, dbm * sharpness, dbm**2 * sharpness - np.log(sharpness)]
        )
        self._silence = np.log1p(-np.minimum(signals.audible[:, :-1], 0.9))

    def offsets_db(self, rows: Rows) -> Floats:
        """Return how much louder than the map each source hears each device, [B, S]."""
        return np.asarray(self.db[rows] @ self.members.T + self.drift_db)

    def unknown(self, rows: Rows) -> bool:
        """Say whether any of these devices is still new."""
        return bool(self.doubt_db2[rows].min(axis=1).max() > KNOWN_DB**2)

    def learn(self, rows: Rows, evidence: Evidence, frames: Floats) -> None:
        """Move the gains toward what was heard, counting each frame as `frames` [B, 1]."""
        doubt = self.doubt_db2[rows] + DRIFT_DB2 * frames
        expected = self._expected_dbm(evidence, doubt.min(axis=1, keepdims=True) + BODY_DB**2)
        trust = np.minimum(evidence.weight, 1) * (frames / NOISE_DB2)
        miss = (evidence.dbm - expected).clip(-CLIP_DB, CLIP_DB)
        doubt /= 1 + doubt * (trust @ self.members)
        gain = self.db[rows] + doubt * ((miss * trust) @ self.members)
        self.db[rows], self.doubt_db2[rows] = gain.clip(-LIMIT_DB, LIMIT_DB), doubt

    def _expected_dbm(self, evidence: Evidence, doubt_db2: Floats) -> Floats:
        """Return the map's levels [B, S] at the places that fit, whatever the gain may be."""
        heard = evidence.heard
        dbm = (evidence.dbm - self._mean_dbm) * heard
        none = np.zeros_like(dbm)

        def summed(*terms: Floats) -> Floats:
            joined = np.concatenate(terms, axis=1, dtype=np.float32)[:, None]
            return np.asarray(joined @ self._moments[: joined.shape[2]])[:, 0]

        precision = summed(heard + none) + (1 / doubt_db2).astype(np.float32)
        shared = summed(dbm, none - heard)
        misfit = (
            summed(dbm * dbm, -2 * dbm, heard + none) - shared**2 / precision + np.log(precision)
        )
        log = misfit * np.float32(-PATTERN_WEIGHT / 2)
        log += ((evidence.attention * ~heard).astype(np.float32)[:, None] @ self._silence)[:, 0]
        chances = np.exp(log - log.max(axis=1, keepdims=True)) * self._prior
        return np.asarray(
            (self._dbm @ chances[..., None])[..., 0] / chances.sum(axis=1, keepdims=True)
        )
