"""Tables of the figures on real recordings."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from custom_components.roomprint.engine.recording import Recording
from custom_components.roomprint.engine.replay import replay
from custom_components.roomprint.engine.scoring import Tally
from custom_components.roomprint.engine.training import train

from .datasets import Dataset
from .markdown import table
from .methods import Method, compare, figures, variants

# Each figure's heading and decimals.
COLUMNS = {
    "room": ("Room %", 1),
    "room_mean": ("Mean of rooms %", 1),
    "false_per_hour": ("False changes/h", 1),
    "delay": ("Delay s", 1),
    "floor": ("Floor %", 1),
    "mean_m": ("Mean m", 2),
    "median_m": ("Median m", 2),
    "p90_m": ("90% within m", 2),
}
SHORT_SURVEY_S = 60
WEAKER_DB = 6

Results = dict[str, dict[str, float]]


def site_tables(datasets: Sequence[Dataset]) -> dict[str, str]:
    """Return a table for each site, one for the harder conditions and one for the variants."""
    tables: dict[str, str] = {}
    harder: dict[str, Results] = {}
    forms: dict[str, Results] = {}
    for dataset in datasets:
        print(f"Measuring {dataset.name}", file=sys.stderr)
        others = variants(dataset)
        tallies: defaultdict[str, Tally] = defaultdict(Tally)
        for test, tracks in zip(dataset.tests, compare(dataset, others), strict=True):
            for name, track in tracks.items():
                tallies[name].add(test, track)
        forms[dataset.name] = {name: tallies.pop(name).figures() for name in others}
        tables[dataset.name] = _full({name: tally.figures() for name, tally in tallies.items()})
        conditions = _conditions(dataset)
        harder[dataset.name] = {name: figures(run, dataset.tests) for name, run in conditions}
    return tables | {"conditions": brief(harder), "variants": brief(forms)}


def _conditions(dataset: Dataset) -> Iterator[tuple[str, Method]]:
    """Yield `fused` with less teaching or worse radios, in the ways that the site allows."""
    site, surveys, model = dataset.site, dataset.surveys, dataset.model
    if any(source.room or (site.bounds and source.x is not None) for source in site.sources):
        yield "Nothing taught", partial(replay, train(site, []))
    if site.rooms:
        unplaced = [replace(s, x=s.x * np.nan, y=s.y * np.nan) for s in surveys]
        yield "A minute a room", partial(replay, train(site, _first_minutes(unplaced)))
        halves = [room.id for room in site.rooms[::2]], [room.id for room in site.rooms[1::2]]
        for name, rooms in zip(("Half the rooms", "The other half"), halves, strict=True):
            half = [survey[survey.room.index_in(rooms) >= 0] for survey in unplaced]
            yield name, partial(replay, train(site, _first_minutes(half)))
    yield "Slow, weak phone", lambda test: replay(model, _slow_and_weak(test))
    packets = sum(
        np.bincount(s.source.index_in(model.sources) + 1, minlength=len(model.sources) + 1)[1:]
        for s in surveys
    )
    busiest = model.sources[int(np.argmax(packets))]

    def without_busiest(test: Recording) -> Recording:
        return test[test.source.index_in([busiest]) < 0]

    yield "A source down", lambda test: replay(model, without_busiest(test), offline=[busiest])


def _first_minutes(surveys: Sequence[Recording]) -> list[Recording]:
    """Keep each room's first minute, from the first survey that enters it."""
    done: set[str] = set()
    kept = []
    for survey in surveys:
        seconds = np.ceil(survey.time)
        for room in sorted(set(survey.room.names) - done):
            here = survey.room.index_in([room]) == 0
            kept.append(survey[here & np.isin(seconds, np.unique(seconds[here])[:SHORT_SURVEY_S])])
        done.update(survey.room.names)
    return kept


def _slow_and_weak(test: Recording) -> Recording:
    keys = np.column_stack([test.device.codes, test.source.codes, np.ceil(test.time)])
    slow = test[np.sort(np.unique(keys, return_index=True, axis=0)[1])]
    return replace(slow, rssi=slow.rssi - WEAKER_DB)


def _full(results: Results) -> str:
    keys = [key for key in COLUMNS if any(key in found for found in results.values())]
    rows = [[name, *(_number(found, key) for key in keys)] for name, found in results.items()]
    return table(["Method", *(COLUMNS[key][0] for key in keys)], rows)


def brief(by_site: dict[str, Results]) -> str:
    """Return a table with a row for each site, and the main figures of each result in a cell."""
    names = max((list(results) for results in by_site.values()), key=len)
    rows = [
        [f"`{site}`", *(_summary(results.get(name, {})) for name in names)]
        for site, results in by_site.items()
    ]
    return table(["Site", *names], rows)


def _summary(found: dict[str, float]) -> str:
    units = {"room": "%", "false_per_hour": "/h", "mean_m": " m"}
    return ", ".join(_number(found, key) + unit for key, unit in units.items() if key in found)


def _number(found: dict[str, float], key: str) -> str:
    return f"{found[key]:.{COLUMNS[key][1]}f}"
