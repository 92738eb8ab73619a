"""Turns each device's frames into evidence, allowing for its gain and each source's rate."""

from __future__ import annotations

import math

import numpy as np

from .arrays import Bools, Floats, Rows
from .gains import Gains
from .likelihood import AUDIBLE_RANGE, Evidence
from .pace import Pace
from .radio_map import RadioMap

# How much one second's level counts, and how much that a source heard it or not.
WEIGHT = 2.0
ATTENTION = 1.9
# A lone packet's own noise, against the error that all of a second's packets share.
SINGLE_PACKET = 1.0
# Fading lasts about this long, so a frame after a longer gap brings more news: up to twice as much.
FADE_S = 1.0
# Many sources share their errors, and more so their lost packets: among this many, each one's level
# and each one's silence count for half.
CROWD, SILENT_CROWD = 60.0, 8.0
# A source that reports every third second counts threefold when it does.
CATCH_UP = 3.0
# A source that has heard a device this well should hear its next few frames too.
LOUD_DBM = -82.0
AWAITED_FRAMES = 3.5
# Unlike a Bluetooth proxy, another source may be unable to hear a device at all, as on another
# channel. Its silence counts only if it has heard that device this recently.
OTHER_CHANNEL_S = 600.0
# After a gap this long, one source alone may only mean that the others have yet to report.
WAKING_S = 20.0
# A source that reports less than this share of what the map expects is just slow, not far: its
# silence says nothing, and its reports speak for the seconds between them too.
SELDOM = 0.5
# A USB adapter may report once in two minutes. Below this share, which takes two lone reports, a
# source's last level stands for this many frames, or until the other sources show a move.
RARE, HELD_FRAMES = 0.26, 240
# A second's level leans toward its strongest packet, so a slow source's lone one reads low: by this
# much for each factor of e fewer packets, up to this many times fewer.
LUCK_DB, MOST_LUCKY = 2.0, 4.0
RATE_MEMORY = 0.998
RATE_PRIOR = 2.0


class Reception:
    """How often each source reports each of D devices, when it can hear them."""

    def __init__(self, radio_map: RadioMap, gains: Gains, pace: Pace, devices: int) -> None:
        self._duty, self._gains, self._pace = radio_map.duty, gains, pace
        self._heard_at, self._loud_at = np.full((2, devices, len(self._duty)), -np.inf)
        self._always = gains.members[:, [name == "ble" for name in gains.families]].any(axis=1)
        self._came, self._due = np.zeros((2, devices, len(self._duty)))

    def unable(self, rows: Rows) -> Bools:
        """Say which other sources can't keep up with devices that the proxies hear, [B, S]."""
        heard_at = self._heard_at[rows]
        recent = heard_at > heard_at.max(axis=1, keepdims=True) - OTHER_CHANNEL_S
        lagging = ~recent | (self._rate(rows) <= SELDOM)
        return np.asarray(lagging & ~self._always & (recent @ self._always)[:, None])

    def _rate(self, rows: Rows) -> Floats:
        """Return the share of the reports that the map expects which do come, [B, S]."""
        return np.minimum((self._came[rows] + RATE_PRIOR) / (self._due[rows] + RATE_PRIOR), 1)

    def weigh(
        self,
        rows: Rows,
        now: float,
        gap_s: Floats,
        elapsed_s: Floats,
        rssi: Floats,
        count: Floats,
        usable: Bools,
    ) -> Evidence:
        """Take frames [B, S] that are `gap_s` after the last, and `elapsed_s` after one weighed."""
        trust = np.minimum(count, 1)
        heard = trust > 0
        offsets_db = self._gains.offsets_db(rows)
        dbm = np.where(heard, rssi - offsets_db, 0)
        heard_at, loud_at = self._heard_at[rows], self._loud_at[rows]
        quiet_s = now - heard_at
        awaited = now - loud_at < AWAITED_FRAMES * elapsed_s
        self._came[rows] = self._came[rows] * RATE_MEMORY + (heard & awaited)
        self._due[rows] = self._due[rows] * RATE_MEMORY + awaited * self._duty
        rate = self._rate(rows)
        skipped = np.minimum(np.minimum(quiet_s / elapsed_s, 1 / (rate * self._duty)), CATCH_UP)
        skipped[count < 1] = 1  # an aged reading is no better for being rare
        self._heard_at[rows] = np.where(heard, now, heard_at)
        self._loud_at[rows] = np.where(heard & (dbm > LOUD_DBM), now, loud_at)

        # Other kinds of source send old readings when they are slow, which deserve no such favours.
        if (seldom := (rate <= SELDOM) & self._always).any():
            age, lasting = self._pace.age[rows], np.minimum(self._pace.moved_age[rows], HELD_FRAMES)
            held = seldom & (rate <= RARE) & ~heard & (age < lasting) & usable
            dbm = np.where(held, self._pace.last_dbm[rows] - offsets_db, dbm)
            heard, trust, skipped = heard | held, trust + held, np.where(held, 1, skipped)
            outnumbered = count.max(axis=1, keepdims=True) / np.maximum(count, 1)
            dbm += seldom * LUCK_DB * np.log(outnumbered.clip(1, MOST_LUCKY))

        news = np.tanh(gap_s / (2 * FADE_S)) / math.tanh(0.5 / FADE_S)
        sources = heard.sum(axis=1, keepdims=True)
        # Silence means something only while the source's own family is hearing the device.
        listening = np.minimum(trust @ self._gains.members, 1) @ self._gains.members.T * usable
        listening *= self._always | heard | (quiet_s < OTHER_CHANNEL_S)
        listening *= (sources > 1) | (gap_s < WAKING_S)
        surely = np.log1p(-AUDIBLE_RANGE[1] * rate) / math.log1p(-AUDIBLE_RANGE[1])
        surely = np.where(rate > SELDOM, surely, seldom * heard * skipped)
        trust /= 1 + SINGLE_PACKET / np.maximum(count * skipped, 1)
        weight = news * (WEIGHT * CROWD / (CROWD + sources)) * skipped * trust
        attention = (
            news * (ATTENTION * SILENT_CROWD / (SILENT_CROWD + sources)) * listening * surely
        )
        return Evidence(dbm, heard, weight, attention, offsets_db)
