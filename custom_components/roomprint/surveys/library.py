"""The stored surveys: a CSV file of packets for each, and a JSON file that describes it."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Collection, Iterable
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ..engine.errors import InputError
from ..engine.recording import Labels, Recording
from ..engine.recording_file import write_recording
from ..errors import failed, refused
from ..listeners import Signal
from ..storage import async_report_unreadable, read_document, storage_folder, write_document
from .survey import VERSION, Survey, dump_survey, parse_survey

# A minute a room and a pin for each square metre of a large house stay well below this.
MAX_SURVEYS = 2000


class Library:
    """Every survey, oldest first. One exists from the moment that its description is on disk."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass = hass
        self._entry = entry
        self._folder = storage_folder(hass) / "surveys"
        self._lock = asyncio.Lock()
        self._closed = False
        self.all: dict[str, Survey] = {}
        self.changed: Signal[()] = Signal()

    def packets_path(self, survey_id: str) -> Path:
        """Return the file that holds a survey's packets."""
        return self._folder / f"{survey_id}.csv.gz"

    def get(self, survey_id: str) -> Survey:
        """Return a survey, or tell the user that there is none such."""
        if survey_id not in self.all:
            raise refused("unknown_survey", survey=survey_id)
        return self.all[survey_id]

    async def async_load(self) -> None:
        """Read the descriptions. Any that can't be read is reported and left alone."""
        surveys, unreadable = await self._hass.async_add_executor_job(self._read_all)
        self._set(surveys)
        for path, error in unreadable.items():
            async_report_unreadable(self._hass, self._entry, path, error)

    @callback
    def async_report_damaged(self, survey_id: str, reason: object) -> None:
        """Tell the user that a survey's packets can't be read."""
        async_report_unreadable(self._hass, self._entry, self.packets_path(survey_id), reason)

    async def async_close(self) -> None:
        """Wait for a change under way, and refuse more: the next library would not see them."""
        async with self._lock:
            self._closed = True

    @asynccontextmanager
    async def _changing(self) -> AsyncIterator[None]:
        async with self._lock:
            if self._closed:
                raise refused("not_loaded")
            try:
                yield
            except OSError as error:
                raise failed("not_saved", error=error) from error

    async def async_add(self, new: Iterable[tuple[Survey, Recording]]) -> list[Survey]:
        """Store surveys, all or none, and return them with their counts filled in.

        They are taken one at a time, off the event loop.
        """
        async with self._changing():
            added = await self._hass.async_add_executor_job(self._write_all, new)
            self._set([*self.all.values(), *added])
        return added

    async def async_delete(self, survey_ids: Collection[str]) -> None:
        """Delete surveys for good."""
        async with self._changing():
            doomed = {self.get(survey_id).id for survey_id in survey_ids}
            await self._hass.async_add_executor_job(self._remove, doomed)
            self._set([survey for survey in self.all.values() if survey.id not in doomed])

    async def async_hand_over(self, old: str, new: str | None) -> int:
        """Let a node's readings count as another's, or not at all; return in how many surveys."""
        async with self._changing():
            surveys = dict(self.all)
            heard = [survey for survey in surveys.values() if old in survey.sources]
            try:
                for survey in heard:
                    handed = _handed_over(survey, old, new)
                    await self._hass.async_add_executor_job(self._describe, handed)
                    surveys[survey.id] = handed
            finally:
                self._set(surveys.values())
        return len(heard)

    def _set(self, surveys: Collection[Survey]) -> None:
        ordered = sorted(surveys, key=lambda survey: (survey.created, survey.name, survey.id))
        self.all = {survey.id: survey for survey in ordered}
        self.changed.send()

    def _read_all(self) -> tuple[list[Survey], dict[Path, InputError]]:
        surveys, unreadable = [], {}
        for path in self._folder.glob("*"):
            if path.name.startswith("."):  # the draft of a save that was cut short
                path.unlink()
            elif path.suffix == ".json":
                try:
                    if survey := read_document(path, VERSION, parse_survey):
                        surveys.append(replace(survey, id=path.stem))
                except InputError as error:
                    unreadable[path] = error
        return surveys, unreadable

    def _write_all(self, new: Iterable[tuple[Survey, Recording]]) -> list[Survey]:
        self._folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._folder.mkdir(exist_ok=True)
        surveys: list[Survey] = []
        try:
            for survey, recording in new:
                if len(self.all) + len(surveys) >= MAX_SURVEYS:
                    raise refused("too_many_surveys", limit=MAX_SURVEYS)
                surveys.append(_counted(survey, recording))
                write_recording(self.packets_path(survey.id), recording)
            for survey in surveys:
                self._describe(survey)
        except Exception:
            self._remove([survey.id for survey in surveys])
            raise
        return surveys

    def _describe(self, survey: Survey) -> None:
        write_document(self._folder / f"{survey.id}.json", VERSION, dump_survey(survey))

    def _remove(self, survey_ids: Collection[str]) -> None:
        for survey_id in survey_ids:
            (self._folder / f"{survey_id}.json").unlink(missing_ok=True)
            self.packets_path(survey_id).unlink(missing_ok=True)


def recording_digest(recording: Recording) -> str:
    """Return what two recordings share only if they have the same packets and the same truth."""
    digest = hashlib.sha256()
    for column in (recording.time, recording.rssi, recording.x, recording.y):
        digest.update(np.rint(np.nan_to_num(column, nan=-1) * 1000).astype("<f8").tobytes())
    for labels in (recording.room, recording.spot):
        names = _used(labels)
        digest.update(repr(names).encode() + labels.index_in(names).astype("<i4").tobytes())
    return digest.hexdigest()[:32]


def _used(labels: Labels) -> tuple[str, ...]:
    return tuple(sorted(labels.names[code] for code in np.unique(labels.codes) if code >= 0))


def _counted(survey: Survey, recording: Recording) -> Survey:
    return replace(
        survey,
        area_ids=_used(recording.room),
        sources=_used(recording.source),
        packets=len(recording),
        duration_s=round(float(recording.time[-1] - recording.time[0]), 1),
        digest=recording_digest(recording),
    )


def _handed_over(survey: Survey, old: str, new: str | None) -> Survey:
    """Rename a source. If the new node was heard too, it stood elsewhere then, and is withdrawn."""
    change = {old: new} | ({new: None} if new else {})
    renamed = {**change, **{was: change.get(now or "", now) for was, now in survey.renamed.items()}}
    sources = tuple(sorted({*survey.sources, new or old} - {old}))
    return replace(survey, renamed=renamed, sources=sources)
