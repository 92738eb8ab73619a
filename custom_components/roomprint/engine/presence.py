"""Whether a device is still home, and how far to trust its last fix while it is silent."""

from __future__ import annotations

from dataclasses import dataclass

from .fix import Fix

# A locked iPhone can be silent for five minutes however fast it advertises otherwise.
SHORTEST_AWAY_S = 360.0
LONGEST_AWAY_S = 1800.0
# A slow advertiser is away after this many of its usual gaps.
AWAY_GAPS = 10
# A silent device's confidence halves in this time, as it may have been carried off unheard.
HALF_CONFIDENCE_S = 120.0
# A second or two without a packet is nothing unusual.
UNREMARKABLE_S = 3.0


@dataclass(slots=True)
class Presence:
    """One device's last fix, and how long it has been silent while some source could hear it."""

    away_after_s: float | None = None
    fix: Fix | None = None
    silent_s: float = 0.0
    usual_gap_s: float = 1.0
    overheard_s: float = 0.0  # how far into the silence it was last heard but not located

    def heard(self, fix: Fix) -> None:
        """Take a new fix. The silence that it ends teaches the device's advertising rate."""
        if self.fix is not None:
            self.usual_gap_s += (self.silent_s - self.usual_gap_s) / 5
        self.fix, self.silent_s, self.overheard_s = fix, 0.0, 0.0

    def overheard(self) -> None:
        """Note a packet from a source that can't locate the device, which is home all the same."""
        self.fix, self.overheard_s = self.fix or Fix(), self.silent_s

    def current(self) -> Fix | None:
        """Return the fix as it stands now, or None if the device is away."""
        if self.fix is None or self.silent_s <= UNREMARKABLE_S:
            return self.fix
        suited_s = min(max(AWAY_GAPS * self.usual_gap_s, SHORTEST_AWAY_S), LONGEST_AWAY_S)
        if self.silent_s > (away_s := self.away_after_s or suited_s):
            self.fix = None if self.silent_s - self.overheard_s > away_s else Fix()
            return self.fix
        fading = HALF_CONFIDENCE_S / (HALF_CONFIDENCE_S + self.silent_s - UNREMARKABLE_S)
        return self.fix._replace(confidence=self.fix.confidence * fading, moving=False)
