"""The benchmark's own instruments, checked against a simulation of known noise."""

import numpy as np
import pytest

from benchmarks.accuracy.baselines import Baseline
from benchmarks.accuracy.markdown import fill, table
from benchmarks.accuracy.methods import figures
from benchmarks.accuracy.noise import Noise, measure
from benchmarks.accuracy.simulated import ROOM, STOREYS, simulate


def simulated(setting, noise):
    return simulate(setting, {"ble": noise, "wifi": noise}, np.random.default_rng(0))


def test_settings_are_the_papers():
    assert (len(ROOM.points), len(ROOM.site.sources)) == (18, 3)
    assert np.bincount(STOREYS.points[:, 2].astype(int)).tolist() == [31, 23, 19]
    assert len(STOREYS.site.sources) == 6


def test_measures_the_noise_that_was_put_in():
    found = measure(simulated(ROOM, Noise(packet=3, place=4, visit=4)), "ble")
    assert found.packet == pytest.approx(3, abs=0.2)
    assert found.place == pytest.approx(4, abs=1)


def test_a_baseline_is_exact_only_on_the_surveyed_visit():
    dataset = simulated(ROOM, Noise(packet=0.1, place=4, visit=4))
    baseline = Baseline("scikit-learn KNN", dataset.site, dataset.surveys)
    same, new = (figures(baseline.track, [test])["mean_m"] for test in dataset.tests)
    assert same < 0.01
    assert new > 0.5


def test_only_the_named_tables_of_a_page_are_rewritten():
    page = "text\n<!-- a -->\nold\n<!-- end -->\n<!-- b -->\nkept\n<!-- end -->\n"
    new = table(["x", "y"], [["1", "2"]])
    assert fill(page, {"a": new}) == page.replace("old\n", "| x | y |\n| --- | --: |\n| 1 | 2 |\n")
