"""Haunts: the places of a room that has no coordinates.

One room looks very different from its sofa and from its door, and with a body in the way. So a
taught room is split into clusters of alike signals, and an untaught one is guessed from its node.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from .arrays import Bools, Floats, Ints
from .frames import Frames, smoothed, sum_by
from .hearing import Hearing
from .links import Links
from .path_loss import WIFI_GAIN_DB
from .radio_map import Signals
from .site import Site, Source

# Enough frames to measure a haunt by, and enough haunts for a room's seats and corners.
SECONDS_PER_HAUNT = 15
MOST_PER_ROOM = 6
# Frames on either side that are averaged before clustering, or the clusters would be of which
# source happened to report. More would blur a body's passing shadow, which a haunt should know.
SMOOTH = 1
# Another day, another pocket: how far a haunt may be from what the survey saw.
MISFIT_DB = 3.0

# With nothing taught: a node's own room from next to it to the far corner; the other nodes at the
# middle one of those, and the share of the rise and fall that they follow, as a body dims them all.
OWN_ROOM_DBM = (-45.0, -57.0, -68.0, -78.0)
OTHER_ROOM_DBM, OTHER_SLOPE = -82.0, 0.4
OTHER_FLOOR_DB = -6.0
GUESS_SPREAD_DB = 8.0
# The share of a taught room's time that is left for the corners that the survey missed.
GUESS_SHARE = 0.05
# Another room's node hears nearly always or nearly never. A guess moves this far toward even odds.
UNKNOWN_HEARING = 0.7
# A guess is vague, so a taught haunt fits better even from the next room, second after second.
# Guesses get that back, or teaching one room would cost its neighbours: nats for each source, up
# to the few that hear a room well. It rises to double where some rooms with a node are taught and
# most are not. A taught room without a node, with no guess to fall back on, doesn't raise it.
GUESS_NATS, GUESS_SOURCES = 0.52, 4


@dataclass(frozen=True, slots=True)
class Haunts:
    """H haunts, and the one that each survey frame was in (-1 for none)."""

    signals: Signals
    room: Ints  # [H]
    floor: Floats  # [H] floor number, or NaN
    share: Floats  # [H] of its room's time
    taught: Bools  # [H]
    of_frame: Ints  # [T]

    @property
    def appeal(self) -> Floats:
        """Nats per second that put guesses on a par with taught haunts, [H]."""
        sources = (self.signals.audible[:, self.taught] > 0.5).any(axis=1).sum()
        guessed, taught = self.room[~self.taught], self.room[self.taught]
        alone, rivals = ~np.isin(guessed, taught), np.isin(taught, guessed)
        need = 1 + alone.sum() * rivals.sum() / max(1, len(guessed) * len(taught))
        return np.asarray(GUESS_NATS * need * min(sources, GUESS_SOURCES) * ~self.taught)


def fit_haunts(
    site: Site, drawn: Collection[int], survey: Frames, hearing: Hearing, links: Links
) -> Haunts:
    """Find the haunts of the rooms that aren't `drawn`, and of floors known only by a node."""
    width = len(site.sources)
    parts = [Signals(*np.zeros((3, width, 0)))]
    rows: list[tuple[int, float, float, bool]] = []
    of_frame = np.full(len(survey), -1)
    levels = np.fmax(smoothed(survey, SMOOTH), hearing.weakest_dbm.T)
    loose = (survey.room < 0) & np.isnan(survey.xy[:, 0])
    for room, floor, nodes in _regions(site, drawn, survey):
        here = survey.room == room if room >= 0 else loose & (survey.floor == floor)
        if taught := bool(here.any()):
            cluster = _cluster(levels[here])
            of_frame[here] = len(rows) + cluster
            guess = _guess(site, nodes[0] if nodes else None, floor, hearing, links)
            parts.append(_measure(survey[here], cluster, hearing, guess))
            sizes = np.sqrt(np.bincount(cluster))
            rows += [(room, floor, size / sizes.sum(), True) for size in sizes]
        for node in nodes:
            parts.append(_guess(site, node, floor, hearing, links))
            share = (GUESS_SHARE if taught else 1) / len(nodes) / len(OWN_ROOM_DBM)
            rows += [(room, floor, share, False)] * len(OWN_ROOM_DBM)
    table = np.array(rows, float).reshape(-1, 4).T
    return Haunts(
        Signals.join(*parts), table[0].astype(int), table[1], table[2], table[3] > 0, of_frame
    )


def _regions(
    site: Site, drawn: Collection[int], survey: Frames
) -> list[tuple[int, float, list[Source]]]:
    """Return each undrawn room, and each floor's unnamed rest, with its floor and its nodes."""
    regions = [
        (
            i,
            np.nan if room.floor is None else room.floor,
            [s for s in site.sources if s.room == room.id],
        )
        for i, room in enumerate(site.rooms)
        if i not in drawn
    ]
    if drawn:
        return regions
    loose = [source for source in site.sources if source.room is None]
    floors = {float(source.floor) for source in loose if source.floor is not None}
    floors |= set(survey.floor[(survey.room < 0) & ~np.isnan(survey.floor)].tolist())
    floors -= set(survey.floor[survey.room >= 0].tolist())
    return regions + [(-1, f, [s for s in loose if s.floor == f]) for f in sorted(floors)]


def _cluster(levels: Floats) -> Ints:
    """Group rows by k-means, from seeds spread evenly over the survey's time."""
    k = int(np.clip(len(levels) // SECONDS_PER_HAUNT, 1, MOST_PER_ROOM))
    cluster = np.arange(len(levels)) * k // len(levels)
    for _ in range(15):
        sizes = np.bincount(cluster)
        centres = sum_by(cluster, levels, len(sizes)) / sizes[:, None]
        nearest = ((centres**2).sum(axis=1) - 2 * levels @ centres.T).argmin(axis=1)
        cluster = np.unique(nearest, return_inverse=True)[1]
    return cluster


def _measure(frames: Frames, cluster: Ints, hearing: Hearing, guess: Signals) -> Signals:
    """Describe each cluster, leaning on the whole room where it has few frames."""
    k = int(cluster.max()) + 1
    is_heard = ~np.isnan(frames.rssi)
    heard, seconds = sum_by(cluster, is_heard, k), sum_by(cluster, frames.present, k)
    total = sum_by(cluster, np.where(is_heard, frames.rssi, 0), k)
    room_dbm = (total.sum(axis=0) + hearing.weakest_dbm[:, 0] / 100) / (heard.sum(axis=0) + 0.01)
    dbm = (total + 0.5 * room_dbm) / (heard + 0.5)
    scatter = sum_by(cluster, np.where(is_heard, frames.rssi - dbm[cluster], 0) ** 2, k)
    usual = (scatter.sum() + 4.0**2) / (heard.sum() + 1)
    spread = np.sqrt((scatter + 8 * usual) / (heard + 8) * (1 + 2 / (heard + 1)) + MISFIT_DB**2)
    room_audible = (heard.sum(axis=0) + hearing.duty / 2) / (seconds.sum(axis=0) + 1)
    audible = (heard + 3 * room_audible) / (seconds + 3)
    # A source that came after the survey, or that speaks too seldom to have been caught in it.
    new = (seconds.sum(axis=0) * hearing.duty < 3) & (heard.sum(axis=0) == 0)
    dbm[:, new] = guess.dbm[new].mean(axis=1)
    spread[:, new] = np.hypot(guess.spread_db[new].mean(axis=1), guess.dbm[new].std(axis=1))
    audible[:, new] = guess.audible[new].mean(axis=1)
    return Signals(dbm.T, spread.T, audible.T)


def _guess(
    site: Site, node: Source | None, floor: float, hearing: Hearing, links: Links
) -> Signals:
    """Guess what is heard at several distances from a node, in its room."""
    own = np.array(OWN_ROOM_DBM)
    dbm = np.full((len(site.sources), len(own)), OTHER_ROOM_DBM)
    dbm += OTHER_SLOPE * (own - own.mean())
    usual_link = float(np.median(list(links.values()))) if links else 0.0
    for s, source in enumerate(site.sources):
        if source is node:
            dbm[s] = own
        elif node and node.room and source.room == node.room:
            dbm[s] = own[1:].mean()
        else:
            if source.floor is not None and not np.isnan(floor) and source.floor != floor:
                dbm[s] += OTHER_FLOOR_DB
            if node and (node.id, source.id) in links:
                # The node's beacon stands in for a phone in its room; their powers may differ.
                measured = links[node.id, source.id] - usual_link + OTHER_ROOM_DBM
                dbm[s] = np.minimum(0.7 * measured + 0.3 * dbm[s], own - 2)
        dbm[s] += WIFI_GAIN_DB * (source.kind == "wifi")
    spread = np.full_like(dbm, GUESS_SPREAD_DB)
    audible = hearing.audible(dbm, spread)
    others = np.array([source is not node for source in site.sources], bool)
    audible[others] += UNKNOWN_HEARING * (0.5 - audible[others])
    return Signals(hearing.as_heard(dbm), spread, audible * hearing.duty[:, None])
