"""The files that actions may read and write: those that Home Assistant's allow-list covers."""

from pathlib import Path

from homeassistant.core import HomeAssistant

from ..engine.errors import InputError
from ..errors import refused
from ..plan.archive import PLAN_FILE
from .archive import check_size
from .bundle import is_survey
from .index import INDEX_FILE, SITE_FILE


def allowed_path(hass: HomeAssistant, text: str | Path) -> Path:
    """Return a path, taken from the media folder unless it is absolute, or refuse it. Blocks."""
    media = next(iter(hass.config.media_dirs.values()), hass.config.path("media"))
    try:
        path = Path(hass.config.media_dirs.get("local", media), text).resolve()
        if hass.config.is_allowed_path(str(path)):
            return path
    except (OSError, ValueError) as error:
        raise refused("bad_path", path=text, error=error) from error
    raise refused("path_not_allowed", path=text)


def output_path(hass: HomeAssistant, text: str, endings: tuple[str, ...]) -> Path:
    """Return a private place to write, with its folder made. Blocks."""
    path = allowed_path(hass, text)
    if path.is_relative_to(Path(hass.config.path("www")).resolve()):
        raise refused("path_is_public", path=text)
    if not path.name.lower().endswith(endings):
        raise refused("wrong_ending", path=text, endings=" or ".join(endings))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise refused("bad_path", path=text, error=error) from error
    return path


def read_files(hass: HomeAssistant, text: str) -> dict[str, bytes]:
    """Return one file, or those of a folder that an import has a use for. Blocks."""
    path = allowed_path(hass, text)
    try:
        paths = _in_folder(path) if path.is_dir() else {path.name: path}
        paths = {name: allowed_path(hass, each) for name, each in paths.items()}
        check_size(text, sum(each.stat().st_size for each in paths.values()), len(paths))
        return {name: each.read_bytes() for name, each in paths.items() if each.is_file()}
    except OSError as error:
        raise refused("bad_path", path=text, error=error.strerror) from error
    except InputError as error:
        raise refused("bad_import", error=error) from error


def _in_folder(folder: Path) -> dict[str, Path]:
    documents = (SITE_FILE, INDEX_FILE, PLAN_FILE)
    paths = [each for each in folder.iterdir() if each.name in documents or is_survey(each.name)]
    if (folder / PLAN_FILE).exists():
        paths += folder.glob("images/*")
    return {each.relative_to(folder).as_posix(): each for each in paths}
