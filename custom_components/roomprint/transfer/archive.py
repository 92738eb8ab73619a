"""Zip archives, held in memory: no name in one is ever used as a path."""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Mapping

from ..engine.errors import InputError

# Several times a large house's surveys and pictures, and little enough for a Raspberry Pi.
MAX_ARCHIVE_BYTES = 100_000_000
MAX_FILES = 2_100

_DIRECTORY_ENTRY = b"PK\x01\x02"
# Other methods can't be unpacked a little at a time.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def check_size(name: str, size: int, files: int = 1) -> None:
    """Raise InputError for too many bytes or files."""
    if size > MAX_ARCHIVE_BYTES:
        raise InputError(f"{name} holds more than {MAX_ARCHIVE_BYTES // 10**6} MB")
    if files > MAX_FILES:
        raise InputError(f"{name} holds more than {MAX_FILES} files")


def pack(files: Mapping[str, bytes]) -> bytes:
    """Return an archive of files."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def unpack(data: bytes, name: str) -> dict[str, bytes]:
    """Return an archive's files, without the folder that may be around them all."""
    check_size(name, len(data), data.count(_DIRECTORY_ENTRY))
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [each for each in archive.infolist() if _is_content(each)]
            check_size(name, sum(each.file_size for each in members))
            files = {each.filename: _read(archive, each) for each in members}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError) as e:
        if isinstance(e, InputError):
            raise
        raise InputError(f"{name} is not a zip archive that can be read: {e}") from None
    around = posixpath.dirname(posixpath.commonprefix(list(files)))
    return {path.removeprefix(f"{around}/"): content for path, content in files.items()}


def _is_content(member: zipfile.ZipInfo) -> bool:
    hidden = posixpath.basename(member.filename).startswith(".")
    return not (member.filename.endswith("/") or hidden)


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.compress_type not in _METHODS:
        raise zipfile.BadZipFile(f"{member.filename} is packed with a method other than deflate")
    with archive.open(member) as file:
        return file.read(member.file_size + 1)
