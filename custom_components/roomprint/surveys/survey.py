"""What is known of a survey without reading its packets."""

from dataclasses import asdict, dataclass, field
from typing import Any, Final, Literal

import probatio as vol

from ..engine.site import Point

VERSION: Final = 1

type SurveyKind = Literal["room", "point", "path", "spot", "imported"]


@dataclass(frozen=True, slots=True)
class SurveyFloor:
    """A floor of a survey, and how far the plan of that floor had been moved at the time."""

    floor_id: str
    offset: Point


@dataclass(frozen=True, slots=True, kw_only=True)
class Survey:
    """One recording's description. Coordinates are as the plan had them then.

    The recording's floor column is an index into `floors`. `renamed` hands a source's readings to
    another node, or with None withdraws them; `sources` is what remains after that.
    """

    id: str
    kind: SurveyKind
    name: str
    created: str
    device_name: str = ""
    area_id: str | None = None
    area_ids: tuple[str, ...] = ()
    floors: tuple[SurveyFloor, ...] = ()
    x: float | None = None
    y: float | None = None
    path: tuple[Point, ...] = ()
    spots: dict[str, str] = field(default_factory=dict)
    duration_s: float = 0.0
    packets: int = 0
    sources: tuple[str, ...] = ()
    renamed: dict[str, str | None] = field(default_factory=dict)
    digest: str = ""

    @property
    def floor_id(self) -> str | None:
        """Return the floor that it was recorded on, if there is just one."""
        return self.floors[0].floor_id if len(self.floors) == 1 else None

    @property
    def spot(self) -> str | None:
        """Return the id of the spot that it teaches."""
        return next(iter(self.spots), None) if self.kind == "spot" else None

    @property
    def spot_name(self) -> str | None:
        """Return the name of the spot that it teaches."""
        return self.spots.get(self.spot or "")


def _tuple_of(item: object, longest: int = 2000) -> vol.All[Any]:
    return vol.All([item], vol.Length(max=longest), vol.Coerce(tuple))


_TEXT = vol.All(str, vol.Length(max=600))
_METRES = vol.All(vol.Coerce(float), vol.Range(-20_000, 20_000))
_POINT = vol.All(_tuple_of(_METRES, 2), vol.Length(min=2))
_FLOOR = vol.All(
    vol.Schema({"floor_id": _TEXT, "offset": _POINT}, required=True),
    lambda floor: SurveyFloor(**floor),
)
_SURVEY = vol.Schema(
    {
        "id": vol.All(str, vol.Match(r"[0-9A-Za-z]{1,32}\Z")),
        "kind": vol.In(["room", "point", "path", "spot", "imported"]),
        "name": _TEXT,
        "created": _TEXT,
        "device_name": _TEXT,
        "area_id": vol.Maybe(_TEXT),
        "area_ids": _tuple_of(_TEXT),
        "floors": _tuple_of(_FLOOR),
        "x": vol.Maybe(_METRES),
        "y": vol.Maybe(_METRES),
        "path": _tuple_of(_POINT),
        "spots": {vol.Optional(_TEXT): _TEXT},
        "duration_s": vol.All(vol.Coerce(float), vol.Range(min=0)),
        "packets": vol.All(int, vol.Range(min=0)),
        "sources": _tuple_of(_TEXT),
        "renamed": {vol.Optional(_TEXT): vol.Maybe(_TEXT)},
        "digest": _TEXT,
    },
    required=True,
)


def parse_survey(members: dict[str, Any]) -> Survey:
    """Check a stored description. Raises vol.Invalid."""
    return Survey(**_SURVEY(members))


def dump_survey(survey: Survey) -> dict[str, Any]:
    """Return what `parse_survey` reads."""
    return asdict(survey)
