"""Turns a move's events into stage directions: where pieces come from and go to, and what flies past."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from relictable.core.events import Announced, Event, Flipped, Moved
from relictable.tabletop.counting import count, stocks_of, tallies
from relictable.tabletop.geometry import covers
from relictable.tabletop.layout import Face, Piece, Point
from relictable.tabletop.moments import Cast, Change, Flight, Moment, flight
from relictable.tabletop.motion import Leg, smooth
from relictable.tabletop.pictures import scaled
from relictable.tabletop.sprite import Pose
from relictable.tabletop.table import Table

_LARGEST_MARKED = 150_000
"""In square units. A mark on a whole region of the table says nothing."""
_MIDDLE = (860, 470)
_MOST_MARKED = 8
_MOST_GHOSTS = 4


@dataclass(slots=True)
class Cues:
    entrances: dict[str, Pose] = field(default_factory=dict)
    exits: dict[str, Pose] = field(default_factory=dict)
    flips: set[str] = field(default_factory=set)
    beats: dict[str, list[float]] = field(default_factory=dict)
    """When tokens reach or leave each counter."""
    flights: list[Flight] = field(default_factory=list)
    moment: Moment | None = None
    restored: str | None = None
    """A pile's top card that was dragged and has become the card drawn. The next is simply there."""

    def wait(self, key: str) -> float:
        return self.moment.waits.get(key, 0) if self.moment else 0

    def hides(self, key: str) -> bool:
        return self.moment is not None and key in self.moment.hides


def concerned(pieces: Iterable[Piece], events: Iterable[Event]) -> set[str]:
    """The keys of a few pieces that the latest events name: what moved or, where that is hidden, where it went."""
    cast, found = Cast(pieces), list[Piece]()
    for event in events:
        match event:
            case Moved():
                found += cast.every(event.seat, event.piece)[-1:] or cast.every(event.seat, event.target)[:1]
            case Flipped():
                found += cast.every(event.seat, event.piece)[-1:] or cast.every(event.seat, event.place)[:1]
            case Announced():
                found += [piece for name in event.about for piece in cast.every(event.seat, name)[:1]]
    marked: list[Piece] = []
    for piece in reversed(found):
        crowded = any(covers(other, (piece.x, piece.y)) or covers(piece, (other.x, other.y)) for other in marked)
        if not crowded and not piece.hand and piece.face.width * piece.face.height < _LARGEST_MARKED:
            marked.append(piece)
    return {piece.key for piece in marked[:_MOST_MARKED]}


def twin_that_left(card: str | None, before: Sequence[Piece], after: Sequence[Piece]) -> str | None:
    """The rules cannot tell two copies apart, so the one that leaves a hand may not be the one that was played."""
    held = {piece.key for piece in after if piece.hand}
    played = next((piece for piece in before if piece.key == card and piece.key in held), None)
    twins = (piece for piece in before if played and (piece.hand, piece.face) == (played.hand, played.face))
    return next((piece.key for piece in twins if piece.hand and piece.key not in held), None)


def _within(place: Piece | Point, moving: Face) -> Pose:
    """A pose at a place, small enough to have come out of it."""
    if not isinstance(place, Piece):
        return Pose(*place, scale=0.6, opacity=0)
    return Pose(place.x, place.y, place.turn, min(1, max(0.3, place.face.height / moving.height)), 0)


def _dragged_off(dropped: str | None, old: Cast, new: Cast, events: Sequence[Event]) -> str | None:
    sources = (old.first(event.seat, event.source) for event in events if isinstance(event, Moved))
    return dropped if dropped in new.by_key and any(each and each.key == dropped for each in sources) else None


def cues_for(
    table: Table, before: Sequence[Piece], after: Sequence[Piece], events: Sequence[Event], dropped: str | None = None
) -> Cues:
    """`dropped` is the key of a piece that has just been let go of, which `before` shows where that happened."""
    old, new = Cast(before), Cast(after)
    change = Change(events, old, new)
    cues = Cues(moment=table.moment(change) if events else None, restored=_dragged_off(dropped, old, new, events))
    if moment := cues.moment:
        change = replace(change, events=[event for event in events if event not in moment.covers])
    for event in change.events:
        if isinstance(event, Moved) and not any(stocks_of(event, new)):
            _cue_move(table, old, new, event, cues)
        elif isinstance(event, Flipped):
            _cue_flip(table, new, event, cues)
    for cast, other, poses in ((new, old, cues.entrances), (old, new, cues.exits)):
        for key in cast.by_key.keys() - other.by_key.keys() - poses.keys():
            piece = cast.by_key[key]
            end = piece.comes_from if cast is new else piece.goes_to
            if place := (new.by_key.get(end) or old.by_key.get(end)) if isinstance(end, str) else end:
                poses[key] = _within(place, piece.face)
    lead = moment.lead if moment else 0
    tokens, cues.beats = count(tallies(table, change), lead)
    cues.flights = [*(each.after(lead) if lead else each for each in cues.flights), *tokens]
    return cues


def _cue_move(table: Table, old: Cast, new: Cast, event: Moved, cues: Cues) -> None:
    seat = event.seat
    was, now = old.every(seat, event.piece), new.every(seat, event.piece)
    arriving = next((p for p in now if p.key not in old.by_key and p.key not in cues.entrances), None)
    leaving = next((p for p in was if p.key not in new.by_key), None)
    source = old.first(seat, event.source) or new.first(seat, event.source)
    target = new.first(seat, event.target) or old.first(seat, event.target)
    if arriving:
        if start := leaving or source:
            pose = _within(start, arriving.face)
            cues.entrances[arriving.key] = pose._replace(yaw=-80, lift=1) if start.key == cues.restored else pose
    elif leaving:
        if target:
            cues.exits[leaving.key] = _within(target, leaving.face)
    elif event.piece and not was and not now and source and target and len(cues.flights) < _MOST_GHOSTS:
        zoom = table.zoom(event.piece)
        if zoom and zoom.face:
            cues.flights.append(_ghost(zoom.face, source, target, len(cues.flights)))


def _cue_flip(table: Table, new: Cast, event: Flipped, cues: Cues) -> None:
    """A piece that is turned up, but is not left on the table, is held up for a moment."""
    if piece := new.first(event.seat, event.piece):
        cues.flips.add(piece.key)
    elif event.piece and (zoom := table.zoom(event.piece)) and zoom.face and len(cues.flights) < _MOST_GHOSTS:
        picture = scaled(zoom.face, 1.6)
        shown = Pose(_MIDDLE[0] + len(cues.flights) * picture.width * 0.7, _MIDDLE[1])
        start = _within(new.first(event.seat, event.place) or _MIDDLE, picture)._replace(yaw=-90)
        legs = Leg(shown, 320), Leg(shown, 1300), Leg(shown._replace(opacity=0), 250)
        cues.flights.append(Flight(picture, start, legs, tells=True))


def _ghost(picture: Face, source: Piece, target: Piece, index: int) -> Flight:
    """A card that goes from one pile to another pauses on the way, so that it can be read."""
    x, y = (source.x + target.x) / 2, (source.y + target.y) / 2
    shown = Pose(x + (960 - x) * 0.25 + index * picture.width * 0.6, y + (540 - y) * 0.4, lift=1)
    legs = Leg(shown, 240), Leg(shown, 420), Leg(_within(target, picture), 260, smooth, 30)
    return flight(picture, _within(source, picture), *legs, at=index * 90, tells=True)
