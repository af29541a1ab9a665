"""The final scoring's moment: the categories are counted up, and only then is the winner named."""

import random
from collections.abc import Collection, Iterator, Mapping
from functools import partial
from itertools import accumulate, pairwise

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.game import Result
from relictable.tabletop import art
from relictable.tabletop import flourishes as fx
from relictable.tabletop.chrome.ending import CUP, LANE, PLACE, SHEET, TOTAL, VERDICT
from relictable.tabletop.layout import Face, Piece, face
from relictable.tabletop.moments import Flight, Moment, flight
from relictable.tabletop.motion import Leg, falling, smooth, springing, steady
from relictable.tabletop.sprite import Pose, Sprite, pose_of

_OPENING_MS, _ROW_MS, _ALL_ROWS_MS, _SUSPENSE_MS, _GLORY_MS = 300, 460, 2600, 250, 1400
_MOST_TICKS = 6
_CONFETTI = 36


def _appearing(piece: Piece, at: float, milliseconds: float, scale: float = 1) -> Flight:
    rest, growing = pose_of(piece), min(380, milliseconds)
    legs = Leg(rest, growing, springing), Leg(rest, milliseconds - growing)
    return flight(piece.face, rest._replace(scale=scale, opacity=0), *legs, at=at)


def _running_total(total: Piece, points: list[int], row_ms: float) -> Flight:
    def shield(value: int) -> Face:
        return face(art.paint_points, total.face.width, total.face.height, value)

    rest = pose_of(total)
    legs = [Leg(rest, _OPENING_MS)]
    for old, new in pairwise(accumulate(points, initial=0)):
        ticks = min(abs(new - old), _MOST_TICKS)
        for tick in range(1, ticks + 1):
            show = partial(Sprite.set_face, face=shield(old + (new - old) * tick // ticks))
            legs.append(Leg(rest._replace(scale=1 + 0.2 * tick / ticks), row_ms * 0.65 / ticks, steady, then=show))
        legs.append(Leg(rest, row_ms * (0.35 if ticks else 1), smooth))
    return flight(shield(0), rest, *legs)


def _paint_highlight(painter: QPainter, rect: QRectF, colour: str) -> None:
    art.draw(painter, art.rounded(rect, 8), art.fade(colour, 0.2), art.fade(colour, 0.8), 1.5)


def _paint_scrap(painter: QPainter, rect: QRectF, colour: str) -> None:
    art.draw(painter, art.rounded(rect, 2), art.shaded(colour))


def _confetti(source: Piece, colours: list[str], at: float) -> Iterator[Flight]:
    chance = random.Random(1)
    for index in range(_CONFETTI):
        across, spin = (index / (_CONFETTI - 1) - 0.5) * source.face.width * 1.1, chance.uniform(-400, 400)
        top = Pose(source.x + across, source.y + chance.uniform(-150, 90), spin, chance.uniform(0.7, 1.2))
        low = top._replace(x=top.x + across * 0.12, y=top.y + chance.uniform(140, 260), turn=spin * 2, yaw=70)
        gone = low._replace(x=low.x + across * 0.04, y=low.y + 130, turn=spin * 2.4, yaw=-40, opacity=0)
        legs = Leg(top, 420, arc=30), Leg(low, chance.uniform(600, 850), falling), Leg(gone, 300, steady)
        yield flight(face(_paint_scrap, 20, 12, colours[index % len(colours)]), Pose(source.x, source.y), *legs, at=at)


def _row_ms(result: Result) -> float:
    return min(_ROW_MS, _ALL_ROWS_MS / max(1, len(result.sheet)))


def naming_time(result: Result) -> float:
    """How many milliseconds into the reckoning the winner is named."""
    return _OPENING_MS + _row_ms(result) * len(result.sheet) + _SUSPENSE_MS


def reckoning(result: Result, pieces: Mapping[str, Piece], theme: art.Theme, people: Collection[int]) -> Moment:
    """`pieces` are those of the score sheet, by key. There is confetti only for a person’s win."""
    row_ms, named, title = _row_ms(result), naming_time(result), pieces[VERDICT]
    counted = named - _SUSPENSE_MS
    heading = face(
        art.paint_title, title.face.width, title.face.height, "Final scoring", title.face.height * 0.7, art.SILVER
    )
    waiting = Leg(pose_of(title), counted), Leg(pose_of(title)._replace(opacity=0), _SUSPENSE_MS)
    flights, hides = [flight(heading, pose_of(title), *waiting)], dict[str, float]()

    for index in range(len(result.sheet)):
        row, at = pieces[f"{SHEET} {index}"], _OPENING_MS + index * row_ms
        lit, unlit = pose_of(row), pose_of(row)._replace(opacity=0)
        bar = face(_paint_highlight, row.face.width, row.face.height, theme.accent)
        flights += (
            flight(bar, unlit, Leg(lit, 90), Leg(lit, row_ms - 90), Leg(unlit, 160), at=at),
            _appearing(row, at, 200),
        )
        hides[row.key] = at + 200
    for seat in range(len(result.scores)):
        total = pieces[f"{TOTAL} {seat}"]
        flights.append(_running_total(total, [points[seat] for _, points in result.sheet], row_ms))
        hides[total.key] = counted

    if result.winners:
        flights.append(fx.rays((title.x, pieces[CUP].y), art.HELD, 250, named, named + _GLORY_MS))
    for key, piece in pieces.items():
        if key.startswith((LANE, PLACE)) or key in (CUP, VERDICT):
            flights.append(_appearing(piece, named, _GLORY_MS, 1 if key.startswith(LANE) else 0.4))
            hides[key] = named + _GLORY_MS
    for seat in result.winners:
        total = pieces[f"{TOTAL} {seat}"]
        flights.append(fx.ripple((total.x, total.y), art.HELD, 110, named))
    if any(seat in people for seat in result.winners):
        flights += _confetti(title, [art.GOLD, art.CREAM, *(art.SEAT_COLOURS[seat] for seat in result.winners)], named)
    return Moment(flights, hides)
