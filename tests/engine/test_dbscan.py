import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.cluster import DBSCAN

from custom_components.roomprint.engine.dbscan import dbscan

POINTS = st.lists(st.tuples(st.integers(0, 12), st.integers(0, 12)), min_size=1, max_size=40)


@settings(derandomize=True, deadline=None)
@given(POINTS, st.sampled_from([0.5, 1.0, 2.0, 3.5]), st.integers(1, 6))
def test_clusters_match_scikit_learn(points, radius, min_points):
    points = np.array(points, float)
    expected = DBSCAN(eps=radius, min_samples=min_points).fit_predict(points)
    np.testing.assert_array_equal(dbscan(points, radius, min_points), expected)
    beside_another = dbscan(np.stack([points * np.nan, points]), radius, min_points)
    np.testing.assert_array_equal(beside_another, [[-1] * len(points), expected])
