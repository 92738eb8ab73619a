"""What a tracker learns while it runs, and how that outlives a model or a restart."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from .landmarks import UNHEARD_DBM, Landmark, Levels, match
from .links import Links

MOST_CORRECTIONS = 100


@dataclass(slots=True)
class Learned:
    """Everything by id, so that it fits any model of the same home."""

    # Gains are against the surveying device, or against a guess while nothing is taught.
    taught: bool = False
    gains_db: dict[str, dict[str, float]] = field(default_factory=dict)  # device, family
    shifts_db: dict[str, dict[str, float]] = field(default_factory=dict)  # zone, source
    corrections: list[Landmark] = field(default_factory=list)
    links: Links = field(default_factory=dict)
    moved: list[str] = field(default_factory=list)
    # Drift is against the links' baselines, so it is kept and dropped with them.
    drift_db: dict[str, float] = field(default_factory=dict)  # source
    survey_drifts_db: dict[str, dict[str, float]] = field(default_factory=dict)  # survey, source

    def remember(self, room: str, levels: Levels, usable: list[str]) -> None:
        """Keep a correction. It takes the place of any that it could be mistaken for."""
        while old := match(self.corrections, levels, usable, None):
            self.corrections.remove(old)
        self.corrections.append(
            Landmark(room, room, {s: levels.get(s, UNHEARD_DBM) for s in usable})
        )
        del self.corrections[:-MOST_CORRECTIONS]

    def dump(self) -> dict[str, Any]:
        """Return it as JSON values."""
        drifts = {"drift_db": self.drift_db, "survey_drifts_db": self.survey_drifts_db}
        return {
            "taught": self.taught,
            "gains_db": self.gains_db,
            "shifts_db": self.shifts_db,
            "corrections": [[old.room, old.levels] for old in self.corrections],
            "links": [[*pair, dbm] for pair, dbm in self.links.items()],
            "moved": self.moved,
        } | {key: value for key, value in drifts.items() if value}

    @classmethod
    def parse(cls, data: Mapping[str, Any]) -> Learned:
        """Read what `dump` gave. It can all be learnt again, so anything else counts as nothing."""
        try:
            corrections = data.get("corrections", [])[-MOST_CORRECTIONS:]
            return cls(
                bool(data.get("taught")),
                {str(key): _decibels(db) for key, db in data.get("gains_db", {}).items()},
                {str(key): _decibels(db) for key, db in data.get("shifts_db", {}).items()},
                [Landmark(str(room), str(room), _decibels(db)) for room, db in corrections],
                {(str(a), str(b)): _decibel(dbm) for a, b, dbm in data.get("links", [])},
                [str(node) for node in data.get("moved", [])],
                _decibels(data.get("drift_db", {})),
                {str(key): _decibels(db) for key, db in data.get("survey_drifts_db", {}).items()},
            )
        except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
            return cls()


def _decibel(value: Any) -> float:
    if not math.isfinite(value) or abs(value) > 200:
        raise ValueError(value)
    return float(value)


def _decibels(values: Any) -> dict[str, float]:
    return {str(key): _decibel(value) for key, value in values.items()}
