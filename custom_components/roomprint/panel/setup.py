"""How far set-up has come: surveys, teaching under way, training, quality and node health."""

import time
from dataclasses import asdict

from ..health import node_problems
from ..runtime import Runtime
from ..runtime.devices import Device
from ..surveys.placing import describe
from ..surveys.session import Session
from ..surveys.survey import Survey
from ..surveys.teaching import Teaching
from .boost import DATA_BOOST
from .commands import Message
from .feed import Feed, subscription

# Longer than a session allows, so that a phone in a pocket doesn't make the warning blink.
_HEARD_WITHIN_S = 10.0


@subscription("setup/subscribe")
def _subscribe(feed: Feed, runtime: Runtime) -> None:
    boost, training, each_second = feed.hass.data[DATA_BOOST], runtime.training, runtime.tick.listen
    feed.part("devices", lambda: _devices(runtime), each_second)
    feed.part("boosts", boost.states, each_second, boost.changed.listen)
    feed.part("surveys", lambda: _surveys(runtime), runtime.home.changed.listen)
    feed.part(
        "sessions",
        lambda: {key: _session(each) for key, each in runtime.teaching.sessions.items()},
        runtime.teaching.changed.listen,
    )
    feed.part("training", lambda: training.state, training.changed.listen)
    feed.part(
        "quality",
        lambda: training.model.quality and asdict(training.model.quality),
        training.new_model.listen,
    )
    feed.part("problems", lambda: node_problems(runtime), each_second)
    _follow_unsaved(feed, runtime.teaching)


def _follow_unsaved(feed: Feed, teaching: Teaching) -> None:
    """Name the device whose recording has just ended without a survey, until it records again."""
    unsaved: str | None = None

    def finished(device: Device, survey: Survey | None) -> None:
        nonlocal unsaved
        unsaved = None if survey else device.id

    def read() -> str | None:
        nonlocal unsaved
        if unsaved in teaching.sessions:
            unsaved = None
        return unsaved

    feed.listen(teaching.finished.listen, finished)
    feed.part("unsaved", read, teaching.changed.listen)


def _devices(runtime: Runtime) -> Message:
    recently = time.monotonic() - _HEARD_WITHIN_S
    return {
        key: {
            "heard": device.last_heard is not None and device.last_heard > recently,
            "ever_heard": device.ever_heard,
        }
        for key, device in runtime.devices.items()
    }


def _surveys(runtime: Runtime) -> list[Message]:
    surveys = sorted(runtime.surveys.all.values(), key=lambda each: (each.created, each.id))
    described = [describe(survey, runtime.home) for survey in reversed(surveys)]
    for survey in described:
        del survey["sources"]  # most of its size in a large home, and not shown
    return described


def _session(session: Session) -> Message:
    return {
        "target": asdict(session.target),
        "progress": round(session.progress, 2),
        "heard": session.heard,
        "packets": session.packets,
        "nodes": len(session.sources),
        "elapsed_s": round(session.elapsed_s),
        "corners": session.corners,
    }


COMMANDS = (_subscribe,)
