"""Tell a node that has stopped hearing from one that has nothing to hear."""

from collections.abc import Iterable
from dataclasses import dataclass

# An address heard this recently counts toward a node's crowd.
_CROWD_WINDOW_S = 120.0
# Fewer devices than this may all belong to one person, and leave together.
_CROWD = 5
# A crowd that has gone is forgotten over this many samples.
_CROWD_SAMPLES = 10
# How long a node may be silent at the least: in a crowd, and with only a few neighbours.
_CROWDED_SILENCE_S = 30.0
_SPARSE_SILENCE_S = 600.0
_TIMES_USUAL = 4.0
# For each sample, about one a minute: a long silence is half forgotten after a day.
_FORGETTING = 0.9995


@dataclass(slots=True)
class Hearing:
    """What is usual for one node, judged by the radios that stay when tracked devices leave.

    `crowd` is how many of those it hears, and `silence_s` the longest that it goes without one.
    """

    crowd: float = 0.0
    silence_s: float = 0.0

    @property
    def crowded(self) -> bool:
        """Tell whether the node's silence says something even if the others are silent too."""
        return self.crowd >= _CROWD

    def sample(self, ages_s: Iterable[float]) -> None:
        """Learn from how long ago a working node heard each untracked address."""
        recent = [age for age in ages_s if age < _CROWD_WINDOW_S]
        self.crowd = max(len(recent), self.crowd + (len(recent) - self.crowd) / _CROWD_SAMPLES)
        self.silence_s = max(self.silence_s * _FORGETTING, min(recent, default=0.0))

    def recovered(self) -> None:
        """Be more patient with a node that was taken for deaf and came back by itself."""
        self.silence_s = min(self._limit_s() / 2, _SPARSE_SILENCE_S)

    def is_deaf(self, silent_s: float, *, has_heard: bool) -> bool:
        """Judge a silence. One that has only ever heard tracked devices may stay silent."""
        return silent_s > self._limit_s() and (self.crowd >= 0.5 or not has_heard)

    def _limit_s(self) -> float:
        least = _CROWDED_SILENCE_S if self.crowded else _SPARSE_SILENCE_S
        return max(least, _TIMES_USUAL * self.silence_s)
