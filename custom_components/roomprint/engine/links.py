"""Nodes that beacon hear each other. A change in how they do shows drift, or a node that moved."""

from __future__ import annotations

import statistics
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass

# dBm by (sender, receiver).
Links = Mapping[tuple[str, str], float]

PERIOD_S = 60
# A link's baseline is the mean of its first periods, and its level forgets at the same pace:
# slowly enough that someone standing in the way for a minute or two changes little.
SETTLE_PERIODS = 5
# A door changes one link by up to this much. A move changes most of a node's links by more,
# and each by a different amount; drift changes them all alike.
CHANGED_DB = 6.0
UNEVEN_DB = 3.0
MOVED_PERIODS = 5
DRIFT_LIMIT_DB = 10.0


@dataclass(slots=True)
class _Link:
    baseline_dbm: float = 0.0
    level_dbm: float = 0.0
    periods: int = 0
    periods_since_start: int = 0
    total_dbm: float = 0.0
    packets: int = 0

    def close_period(self) -> None:
        self.periods += 1
        self.periods_since_start += 1
        mean = self.total_dbm / self.packets
        self.level_dbm += (mean - self.level_dbm) / min(self.periods_since_start, SETTLE_PERIODS)
        if self.periods <= SETTLE_PERIODS:
            self.baseline_dbm = self.level_dbm
        self.total_dbm, self.packets = 0.0, 0


class LinkWatch:
    """Follows every link against its baseline."""

    def __init__(
        self,
        baselines: Links | None = None,
        moved: Collection[str] = (),
        drift_db: Mapping[str, float] | None = None,
    ) -> None:
        kept = {pair: _Link(dbm, periods=SETTLE_PERIODS) for pair, dbm in (baselines or {}).items()}
        self._links = defaultdict(_Link, kept)
        self._suspect = dict.fromkeys(moved, MOVED_PERIODS)
        self.drift_db = dict(drift_db or {})

    def observe(self, sender: str, receiver: str, rssi: float) -> None:
        """Take one packet."""
        link = self._links[sender, receiver]
        link.total_dbm += rssi
        link.packets += 1

    def review(self) -> None:
        """Close a period, and judge each node anew."""
        changes: defaultdict[str, dict[str, float]] = defaultdict(dict)
        for (sender, receiver), link in list(self._links.items()):  # packets may add to it
            if link.packets:
                link.close_period()
                if link.periods > SETTLE_PERIODS:
                    changes[receiver][sender] = link.level_dbm - link.baseline_dbm
        judged = {node: by_sender for node, by_sender in changes.items() if len(by_sender) > 1}
        for node, by_sender in judged.items():
            moved = _looks_moved(by_sender.values())
            self._suspect[node] = self._suspect.get(node, 0) + 1 if moved else 0
        for node, by_sender in judged.items():
            steady = [db for sender, db in by_sender.items() if not self._suspect.get(sender)]
            # The zero is a vote for no drift, so that one odd sender out of two moves nothing.
            drift = 0.0 if self._suspect[node] else statistics.median([*steady, 0.0])
            self.drift_db[node] = max(-DRIFT_LIMIT_DB, min(DRIFT_LIMIT_DB, drift))

    def moved(self) -> set[str]:
        """Return the nodes that are no longer where their baselines were taken."""
        return {node for node, periods in self._suspect.items() if periods >= MOVED_PERIODS}

    def drifted(self) -> dict[str, float]:
        """Return the drift, in whole dB, of the nodes that have any."""
        return {node: whole for node, db in self.drift_db.items() if (whole := round(db, 0))}

    def baselines(self) -> Links:
        """Return the links that have settled."""
        return {
            pair: round(link.baseline_dbm, 1)
            for pair, link in self._links.items()
            if link.periods >= SETTLE_PERIODS
        }

    def forget(self, node: str) -> None:
        """Start a node's links afresh."""
        for pair in [pair for pair in self._links if node in pair]:
            del self._links[pair]
        self._suspect.pop(node, None)
        self.drift_db.pop(node, None)


def _looks_moved(changes_db: Collection[float]) -> bool:
    middle = statistics.median(changes_db)
    most_changed = sum(abs(db) > CHANGED_DB for db in changes_db) > len(changes_db) / 2
    return most_changed and statistics.fmean(abs(db - middle) for db in changes_db) > UNEVEN_DB
