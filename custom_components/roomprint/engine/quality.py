"""How well a survey tells the rooms apart, judged on stretches of it that were held out."""

from dataclasses import dataclass
from typing import Literal

Reason = Literal["untaught", "short", "confused"]


@dataclass(frozen=True, slots=True)
class Quality:
    """Shares run from 0 to 1."""

    accuracy: dict[str, float]
    confusions: list[tuple[str, str, float]]  # true room, reported room, share; worst first
    survey_next: list[tuple[str, Reason, str | None]]  # room, why, and the room it is taken for
