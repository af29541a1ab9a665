"""What a table declares to give a rare event a short scene of its own.

A moment is only pictures that cross the table. The position behind it is already the new one and can be played on,
and a click or a key ends it.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from relictable.core.events import Announced, Event
from relictable.tabletop.layout import Face, Piece, Tag
from relictable.tabletop.motion import Leg
from relictable.tabletop.sprite import Pose


class Flight(NamedTuple):
    """A picture that crosses the table and is gone."""

    face: Face
    start: Pose
    legs: tuple[Leg, ...]
    tells: bool = False
    """It is no mere ornament, so with reduced motion it still appears, standing where it pauses longest."""

    @property
    def milliseconds(self) -> float:
        return sum(leg.milliseconds for leg in self.legs)

    def after(self, delay: float) -> "Flight":
        hidden = self.start._replace(opacity=0)
        return self._replace(start=hidden, legs=(Leg(hidden, delay), Leg(self.start, 0), *self.legs))


def flight(face: Face, start: Pose, *legs: Leg, at: float = 0, tells: bool = False) -> Flight:
    """One that appears `at` so many milliseconds."""
    whole = Flight(face, start, legs, tells)
    return whole.after(at) if at else whole


@dataclass(frozen=True, slots=True)
class Moment:
    flights: Sequence[Flight]
    """The later lie over the earlier."""
    hides: Mapping[str, float] = field(default_factory=dict)
    """The pieces that its flights stand in for, by key, and when each is seen again."""
    waits: Mapping[str, float] = field(default_factory=dict)
    """When these pieces may change, move, come or go."""
    covers: Sequence[Event] = ()
    """The events that need no other animation."""
    lead: float = 0
    """How long tokens and cards in flight hold back."""
    shade: float = 0
    """How far the table is darkened, from 0 to 1."""

    @property
    def milliseconds(self) -> float:
        return max(each.milliseconds for each in self.flights)


class Cast:
    """Finds pieces by the names that events use."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self.by_key = {piece.key: piece for piece in pieces}
        self._by_tag: dict[Tag, list[Piece]] = {}
        for piece in self.by_key.values():
            for tag in piece.stands_for:
                self._by_tag.setdefault(tag, []).append(piece)

    def every(self, seat: int | None, name: str | None) -> list[Piece]:
        return (self._by_tag.get((seat, name)) or self._by_tag.get(name, [])) if name else []

    def first(self, seat: int | None, name: str | None) -> Piece | None:
        return next(iter(self.every(seat, name)), None)


@dataclass(frozen=True, slots=True)
class Change:
    """What has just happened, as the viewer may know it."""

    events: Sequence[Event]
    before: Cast
    after: Cast

    def announced(self, what: str) -> Announced | None:
        return next((each for each in self.events if isinstance(each, Announced) and each.what == what), None)
