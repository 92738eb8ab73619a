"""Surveys and the plan as files that go in and out. docs/storage.md describes the archive."""

from .archive import MAX_ARCHIVE_BYTES
from .exporting import async_export
from .importing import async_import

__all__ = ["MAX_ARCHIVE_BYTES", "async_export", "async_import"]
