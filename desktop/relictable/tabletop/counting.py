"""Tokens that fly to a counter or away from it, and the figures that say by how much it changed."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.events import Announced, Counted, Moved
from relictable.tabletop import art
from relictable.tabletop.flourishes import kept_inside, ripple
from relictable.tabletop.layout import Face, Piece, Point, face, stock
from relictable.tabletop.moments import Cast, Change, Flight, flight
from relictable.tabletop.motion import Leg, falling, smooth, springing
from relictable.tabletop.pictures import paint_face, scaled
from relictable.tabletop.sprite import Pose
from relictable.tabletop.table import Table

_MOST_TOKENS = 5
_POP_MS, _FLIGHT_MS, _GAP_MS = 130, 400, 60
_LARGER = 1.5
_ROW_WIDTH = 200
"""A piece as wide as this is one row among others, and a figure that left it would seem to be a neighbour's."""


class Tally(NamedTuple):
    """All that one counter gained, or all that it lost."""

    counter: Piece
    change: int
    token: Face | None
    cause: Piece | None

    @property
    def spot(self) -> Point:
        across, down = self.counter.counts_at
        return self.counter.x + across, self.counter.y + down


def _subject(change: Change) -> Piece | None:
    """What the move was about, for a count that names no cause on the table."""

    def from_a_hand(seat: int | None, name: str | None) -> bool:
        return any(piece.hand for piece in change.before.every(seat, name))

    told = [(each.seat, name, name) for each in change.events if isinstance(each, Announced) for name in each.about]
    moved = [(each.seat, each.piece, each.source) for each in change.events if isinstance(each, Moved)]
    # Cards that were played along with something else only paid for it.
    named = sorted([*told, *moved], key=lambda each: from_a_hand(*each[:2]))
    return next(filter(None, (change.after.first(seat, place) for seat, _, place in named)), None)


def stocks_of(event: Moved, cast: Cast) -> tuple[Piece | None, Piece | None]:
    """The counters that a component leaves and joins, where it is only counted."""
    component = event.piece or ""
    return cast.first(None, stock(event.source, component)), cast.first(None, stock(event.target, component))


def _stock_tallies(table: Table, change: Change) -> Iterator[Tally]:
    moves = Counter(replace(event, cause="") for event in change.events if isinstance(event, Moved))
    for event, copies in moves.items():
        giver, taker = stocks_of(event, change.after)
        token = table.token(event.piece or "") if giver or taker else None
        if taker:
            yield Tally(taker, copies, token, giver or change.before.first(event.seat, event.source))
        if giver:
            yield Tally(giver, -copies, None if taker else token, change.after.first(event.seat, event.target))


def tallies(table: Table, change: Change) -> list[Tally]:
    sums: Counter[tuple[int | None, str, bool]] = Counter()
    causes = {}
    for event in change.events:
        if isinstance(event, Counted) and event.change:
            sums[event.seat, event.counter, event.change > 0] += event.change
            causes[event.seat, event.counter, event.change > 0] = event.cause
    found = list(_stock_tallies(table, change))
    for (seat, name, gained), amount in sums.items():
        if counter := change.after.first(seat, name):
            cause = causes[seat, name, gained]
            # What is paid for is paid for where it lay.
            first, second = (change.after, change.before) if gained else (change.before, change.after)
            giver = first.first(seat, cause) or second.first(seat, cause) or _subject(change)
            found.append(Tally(counter, amount, table.token(name), None if giver == counter else giver))
    return sorted(found, key=lambda tally: tally.change > 0)


def _tokens(tally: Tally, token: Face, at: float) -> Iterator[Flight]:
    count, (x, y) = min(abs(tally.change), _MOST_TOKENS), tally.spot
    far = (tally.cause.x, tally.cause.y) if tally.cause else (x + 40, y + (-130 if y > 200 else 130))
    arc, picture, home = min(130, 20 + math.dist(far, (x, y)) * 0.2), scaled(token, _LARGER), Pose(x, y, 0, 1 / _LARGER)
    for index in range(count):
        lean = index - (count - 1) / 2
        away, start = Pose(far[0] + lean * 30, far[1] - 20 + lean * lean * 4, lean * 12, lift=0.6), at + index * _GAP_MS
        if tally.change > 0:
            legs = Leg(away, _POP_MS, springing), Leg(home, _FLIGHT_MS, smooth, arc)
            yield flight(picture, Pose(*far, scale=0.3, opacity=0), *legs, at=start)
        else:
            legs = Leg(away, _FLIGHT_MS, smooth, arc), Leg(Pose(*far, scale=0.3, opacity=0), _POP_MS, falling)
            yield flight(picture, home, *legs, at=start)


def _paint_change(painter: QPainter, rect: QRectF, change: int, token: Face | None) -> None:
    text, colour = (f"+{change}", "#c8ffb0") if change > 0 else (f"−{-change}", art.WARNING)
    art.draw(painter, art.capsule(rect), art.fade(art.OUTLINE, 0.92), colour, 1.5)
    if token:
        paint_face(painter, token, rect.right() - 19, rect.center().y(), scale=26 / token.height)
    art.paint_text(painter, rect.adjusted(6, 0, -32 if token else -6, 0), text, 30, colour, art.Typeface.HEAVY)


def _figure(tally: Tally, place: int, among: int, at: float) -> Flight:
    (x, y), counter = tally.spot, tally.counter
    if counter.face.width < _ROW_WIDTH:
        picture, rise = face(_paint_change, 58, 34, tally.change, None), -1 if y > 120 else 1
        heights = [y + rise * (way + 36 * place) for way in (20, 40, 54)]
    else:
        picture, heights = face(_paint_change, 78, 32, tally.change, tally.token), [y + 5, y, y - 5]
        x += -80 * (place + 0.75) if any(counter.counts_at) else 80 * (place - (among - 1) / 2)
    start, shown, gone = (Pose(*kept_inside((x, height), 40, 18)) for height in heights)
    legs = Leg(shown, 200, springing), Leg(shown, 520), Leg(gone._replace(opacity=0), 220, smooth)
    return flight(picture, start._replace(scale=0.6, opacity=0), *legs, at=at, tells=True)


def count(counted: list[Tally], lead: float) -> tuple[list[Flight], dict[str, list[float]]]:
    """The flights, and when each counter answers. What is spent leaves at once, and what is gained after `lead`."""
    tokens: list[Flight] = []
    figures: list[Flight] = []
    beats: dict[str, list[float]] = {}
    for index, tally in enumerate(counted):
        gained, key = tally.change > 0, tally.counter.key
        at = lead if gained else 0
        if tally.token:
            at += index * 2 * _GAP_MS * gained
            tokens += _tokens(tally, tally.token, at)
            at += (_POP_MS + _FLIGHT_MS) * gained
            landings = min(tally.change, _MOST_TOKENS) if gained else 1
            beats[key] = sorted({*beats.get(key, ()), *(at + each * _GAP_MS for each in range(landings))})
            if gained:
                tokens.append(ripple(tally.spot, art.HELD, 44, at))
        sharing = [each for each, other in enumerate(counted) if other.counter.key == key]
        figures.append(_figure(tally, sharing.index(index), len(sharing), at))
    return tokens + figures, beats
