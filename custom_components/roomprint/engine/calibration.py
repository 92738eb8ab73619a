"""A home's own path loss, from its survey and from how its nodes hear each other."""

import numpy as np

from . import path_loss
from .arrays import Floats
from .links import Links
from .points import Points
from .site import Site, Source

# How far a surveyed point and a link stray from path loss. A link sits in one fade for good.
POINT_DB = 5.0
LINK_DB = 6.5


def common_path_loss(
    site: Site, sources: list[Source], points: Points, at_points: list[Floats], links: Links
) -> Floats:
    """Return path-loss coefficients [S, 4]: the home's own, with each source's level at 1 m.

    The unknowns are departures from the usual: the four coefficients, Wi-Fi's level, the level
    at which nodes beacon, and each source's antenna gain.
    """
    n = len(sources)
    spread = np.concatenate(
        [path_loss.USUAL_SPREAD, [10.0, 15.0], np.full(n, path_loss.OWN_SPREAD[0])]
    )
    normal, moment = np.diag(spread**-2.0), np.zeros(6 + n)

    def add(s: int, terms: Floats, dbm: Floats, variance: float, sender: int | None) -> None:
        rows = np.zeros((len(terms), 6 + n))
        rows[:, :4], rows[:, 4], rows[:, 6 + s] = terms, sources[s].kind == "wifi", 1
        if sender is not None:
            rows[:, [5, 6 + sender]] = 1
        used = np.flatnonzero(rows.any(axis=0))
        rows = rows[:, used]
        normal[np.ix_(used, used)] += rows.T @ rows / variance
        moment[used] += rows.T @ (dbm - terms @ path_loss.usual(sources[s])) / variance

    placed = {source.id: s for s, source in enumerate(sources) if path_loss.is_placed(source)}
    for s in placed.values():
        heard = points.heard[:, s] > 0
        # Points close together share their shadows: a source counts for 20 of them at most.
        variance = (POINT_DB**2) * max(1, heard.sum() / 20)
        add(s, at_points[s][heard], points.dbm[heard, s], variance, None)
    for (sender_id, source_id), dbm in links.items():
        if sender_id in placed and source_id in placed:
            sender, s = sources[placed[sender_id]], placed[source_id]
            xy, floor = np.array([[sender.x, sender.y]], float), np.array([sender.floor or 0])
            terms = path_loss.terms(
                site, sources[s], xy, floor, sender.z or path_loss.SOURCE_HEIGHT_M
            )
            # A link is measured from both ends, and both see the same shadow.
            add(s, terms, np.array([dbm]), 2 * LINK_DB**2, placed[sender_id])
    found = np.linalg.solve(normal, moment)
    result = np.array([path_loss.usual(source) + found[:4] for source in sources]).reshape(n, 4)
    result[:, 0] += found[6:] + found[4] * np.array([source.kind == "wifi" for source in sources])
    return result
