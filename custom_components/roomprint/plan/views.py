"""Upload and download the pictures of floors."""

from http import HTTPStatus
from typing import Final

from aiohttp import hdrs, web
from homeassistant.components.http.decorators import require_admin
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.http import KEY_HASS, HomeAssistantView

from ..engine.errors import InputError
from ..runtime import async_loaded_runtime
from .images import CONTENT_TYPES, MAX_IMAGE_BYTES, TOO_LARGE, check_image
from .schema import IMAGE_ID

_IMAGE_HEADERS: Final = {
    # An SVG opened in a tab of its own is a document: this keeps it from running or fetching.
    "Content-Security-Policy": (
        "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"
    ),
    # The id is made from the content, so the content never changes.
    "Cache-Control": "private, max-age=31536000, immutable",
}


class UploadView(HomeAssistantView):
    """Take a picture as the body of a request, and answer with its id and shape."""

    url = "/api/roomprint/plan/image"
    name = "api:roomprint:plan:upload"

    @require_admin
    async def post(self, request: web.Request) -> web.Response:
        """Check and keep a picture. The plan is unchanged until a save refers to it."""
        hass = request.app[KEY_HASS]
        if (runtime := async_loaded_runtime(hass)) is None:
            return self.json_message("Roomprint is not loaded", HTTPStatus.NOT_FOUND)
        try:
            data = await request.clone(client_max_size=MAX_IMAGE_BYTES + 1).read()
            picture = await hass.async_add_executor_job(check_image, data)
            await runtime.plan.async_add_picture(picture)
        except web.HTTPRequestEntityTooLarge:
            return self.json_message(TOO_LARGE, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        except InputError as err:
            return self.json_message(str(err), HTTPStatus.BAD_REQUEST)
        except HomeAssistantError as err:
            return self.json_message(str(err), HTTPStatus.INTERNAL_SERVER_ERROR)
        return self.json({"id": picture.id, "aspect": picture.aspect})


class ImageView(HomeAssistantView):
    """Serve a picture to anyone who is logged in."""

    url = f"/api/roomprint/plan/image/{{image_id:{IMAGE_ID}}}"
    name = "api:roomprint:plan:image"

    async def get(self, request: web.Request, image_id: str) -> web.StreamResponse:
        """Send the file."""
        if (runtime := async_loaded_runtime(request.app[KEY_HASS])) is None:
            raise web.HTTPNotFound
        content_type = CONTENT_TYPES[image_id.rpartition(".")[2]]
        headers = {**_IMAGE_HEADERS, hdrs.CONTENT_TYPE: content_type}
        return web.FileResponse(runtime.plan.images.path / image_id, headers=headers)
