"""Check and keep the pictures of floors. Everything here blocks, so call it in the executor."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Final
from xml.etree import ElementTree

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from ..engine.errors import InputError
from ..engine.output import replacing

MAX_IMAGE_BYTES: Final = 15_000_000
MAX_PIXELS: Final = 52_000_000  # a 50-megapixel phone photo
MAX_SIDE_PX: Final = 4096  # larger pictures are reduced: phones can't pan them smoothly
MAX_SVG_ELEMENTS: Final = 200_000
SPARE_IMAGES: Final = 12  # unused pictures kept, so that replacing one can be undone

CONTENT_TYPES: Final = {
    "png": "image/png",
    "jpeg": "image/jpeg",
    "webp": "image/webp",
    "svg": "image/svg+xml",
}
TOO_LARGE: Final = f"The image is larger than {MAX_IMAGE_BYTES // 1_000_000} MB"
_UNREADABLE: Final = "The file is damaged, or is not a PNG, JPEG, WebP or SVG image"
_TOO_MANY_PIXELS: Final = f"The image has more than {MAX_PIXELS // 1_000_000} megapixels"
_LENGTH = re.compile(r"(\d{1,9}(?:\.\d{0,20})?|\.\d{1,20})([eE][-+]?\d{1,2})?([a-z]{2})?")
_UNITS_PX: Final = {"pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


@dataclass(frozen=True, slots=True)
class Picture:
    """An image that browsers can show. Its id is made from its content."""

    data: bytes
    kind: str
    aspect: float

    @property
    def id(self) -> str:
        """Return the name under which it is kept."""
        return f"{sha256(self.data).hexdigest()[:32]}.{self.kind}"


def check_image(data: bytes) -> Picture:
    """Return the picture in a file, whatever the file is called, or raise InputError."""
    if len(data) > MAX_IMAGE_BYTES:
        raise InputError(TOO_LARGE)
    try:
        return _check_raster(data)
    except UnidentifiedImageError:
        return _check_svg(data)
    except Image.DecompressionBombError as err:
        raise InputError(_TOO_MANY_PIXELS) from err
    except InputError:
        raise
    except (OSError, SyntaxError, ValueError) as err:
        raise InputError(_UNREADABLE) from err


def _check_raster(data: bytes) -> Picture:
    with Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP")) as image:
        if image.width * image.height > MAX_PIXELS:
            raise InputError(_TOO_MANY_PIXELS)
        kind = "jpeg" if image.format == "MPO" else str(image.format).lower()
        turned = image.getexif().get(ExifTags.Base.Orientation, 1) != 1
        if turned or max(image.size) > MAX_SIDE_PX:
            image.thumbnail((MAX_SIDE_PX, MAX_SIDE_PX))
            ImageOps.exif_transpose(image, in_place=True)
            reduced = BytesIO()
            image.save(reduced, kind, quality=90)
            data = reduced.getvalue()
        image.load()
        if len(data) > MAX_IMAGE_BYTES:
            raise InputError(TOO_LARGE)
        return Picture(data, kind, image.width / image.height)


def _check_svg(data: bytes) -> Picture:
    """Read an SVG's shape. Its scripts are harmless, since it is only ever shown as an image."""
    root = None
    try:
        for count, (_, element) in enumerate(ElementTree.iterparse(BytesIO(data), ("start",))):
            if root is None:
                root = element
            if count == MAX_SVG_ELEMENTS:
                break
    except (ElementTree.ParseError, LookupError, ValueError) as err:
        raise InputError(_UNREADABLE) from err
    if root is None or root.tag != "{http://www.w3.org/2000/svg}svg":
        raise InputError(_UNREADABLE)
    if count == MAX_SVG_ELEMENTS:
        raise InputError(f"The SVG has more than {MAX_SVG_ELEMENTS:,} elements: save it as a PNG")
    view_box = root.get("viewBox", "").replace(",", " ").split()[2:]
    for size in ([root.get("width", ""), root.get("height", "")], view_box):
        lengths = [_pixels(text) for text in size]
        if len(lengths) == 2 and all(lengths):
            return Picture(data, "svg", lengths[0] / lengths[1])
    raise InputError("The SVG has no size: it needs a viewBox, or a width and a height")


def _pixels(length: str) -> float:
    """Return an SVG length, or 0 for one that is missing or a percentage."""
    if match := _LENGTH.fullmatch(length.strip()):
        return float(match[1] + (match[2] or "")) * _UNITS_PX.get(match[3], 1)
    return 0


class ImageFolder:
    """The pictures on disk, one file each, named by id."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def add(self, picture: Picture) -> None:
        """Keep a picture."""
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        with replacing(self.path / picture.id) as draft:
            draft.write_bytes(picture.data)

    def read(self, image_id: str) -> bytes:
        """Return a picture's file."""
        return (self.path / image_id).read_bytes()

    def missing(self, image_ids: Collection[str]) -> set[str]:
        """Return those of the ids that have no file."""
        return {image_id for image_id in image_ids if not (self.path / image_id).is_file()}

    def tidy(self, in_use: Collection[str]) -> None:
        """Delete all but the newest of the pictures that the plan doesn't show."""
        with suppress(OSError):
            unused = [path for path in self.path.iterdir() if path.name not in in_use]
            for path in sorted(unused, key=lambda path: path.stat().st_mtime)[:-SPARE_IMAGES]:
                path.unlink()
