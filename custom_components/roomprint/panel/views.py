"""Download an export and upload an import, as an admin."""

from http import HTTPStatus
from pathlib import PurePath

from aiohttp import BodyPartReader, hdrs, web
from homeassistant.components.http.decorators import require_admin
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers.http import KEY_HASS, HomeAssistantView
from homeassistant.util import dt as dt_util

from ..errors import refused
from ..runtime import async_get_runtime
from ..transfer import async_export, async_import
from ..transfer.archive import MAX_ARCHIVE_BYTES, MAX_FILES

_CHUNK_BYTES = 2**18


class ExportView(HomeAssistantView):
    """Send every survey and the plan as one archive."""

    url = "/api/roomprint/export"
    name = "api:roomprint:export"

    @require_admin
    async def get(self, request: web.Request) -> web.Response:
        """Build the archive."""
        hass = request.app[KEY_HASS]
        try:
            archive = await async_export(hass, async_get_runtime(hass))
        except HomeAssistantError as error:
            return _failure(error)
        headers = {
            hdrs.CONTENT_DISPOSITION: f'attachment; filename="roomprint-{dt_util.now():%F}.zip"',
            hdrs.CACHE_CONTROL: "no-store",
        }
        return web.Response(body=archive, content_type="application/zip", headers=headers)


class ImportView(HomeAssistantView):
    """Take an archive, or a site file and recordings, as the files of a form."""

    url = "/api/roomprint/import"
    name = "api:roomprint:import"

    @require_admin
    async def post(self, request: web.Request) -> web.Response:
        """Import all of it or nothing."""
        hass = request.app[KEY_HASS]
        try:
            files = await _async_read_files(request)
            result = await async_import(
                hass,
                async_get_runtime(hass),
                files,
                create_areas="create_areas" in request.query,
                replace_plan="replace_plan" in request.query,
            )
        except HomeAssistantError as error:
            return _failure(error)
        return self.json(result)


async def _async_read_files(request: web.Request) -> dict[str, bytes]:
    if request.content_type != "multipart/form-data":
        raise refused("bad_import", error="Send the files as a form.")
    _check_size(request.content_length or 0)
    files: dict[str, bytes] = {}
    total = 0
    try:
        async for part in await request.multipart():
            if not isinstance(part, BodyPartReader) or not part.filename:
                raise refused("bad_import", error="Each part of the form must be a file.")
            if (name := PurePath(part.filename).name) in files:
                raise refused("bad_import", error=f"Two files are called {name}.")
            if len(files) == MAX_FILES:
                raise refused("bad_import", error=f"There are more than {MAX_FILES} files.")
            chunks = []
            while chunk := await part.read_chunk(_CHUNK_BYTES):
                chunks.append(chunk)
                _check_size(total := total + len(chunk))
            files[name] = b"".join(chunks)
    except ValueError as error:
        raise refused("bad_import", error="The upload is damaged.") from error
    return files


def _check_size(size: int) -> None:
    if size > MAX_ARCHIVE_BYTES:
        raise refused("bad_import", error=f"It is larger than {MAX_ARCHIVE_BYTES // 10**6} MB.")


def _failure(error: HomeAssistantError) -> web.Response:
    mistake = isinstance(error, ServiceValidationError)
    status = HTTPStatus.BAD_REQUEST if mistake else HTTPStatus.INTERNAL_SERVER_ERROR
    return HomeAssistantView.json({"message": str(error), "code": error.translation_key}, status)
