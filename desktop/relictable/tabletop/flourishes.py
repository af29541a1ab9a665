"""The lights, sparks and captions from which moments are made. Times are milliseconds from the moment's start.

What is soft is drawn small and shown enlarged, which keeps it quick to draw at any size of window.
"""

import math
import random
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QPainter, QPainterPath

from relictable.tabletop import art
from relictable.tabletop.layout import CANVAS_HEIGHT, CANVAS_WIDTH, Face, Point, face
from relictable.tabletop.moments import Flight, flight
from relictable.tabletop.motion import Leg, falling, smooth, springing, steady
from relictable.tabletop.sprite import Pose

_LIGHT, _RAYS, _RING = 160, 340, 220
_CAPTION_HEIGHT = 104


def kept_inside(point: Point, across: float, down: float) -> Point:
    """The nearest point that is so far from the canvas's edges."""
    return min(max(point[0], across), CANVAS_WIDTH - across), min(max(point[1], down), CANVAS_HEIGHT - down)


def _paint_light(painter: QPainter, rect: QRectF, colour: str) -> None:
    art.light(painter, rect.center().x(), rect.center().y(), rect.width() / 2, colour, 1)


def light(point: Point, colour: str, radius: float, at: float, until: float) -> Flight:
    full, span = Pose(*point, scale=2 * radius / _LIGHT), until - at
    dark = full._replace(opacity=0)
    legs = Leg(full, span * 0.25), Leg(full, span * 0.4), Leg(dark, span * 0.35, smooth)
    return flight(face(_paint_light, _LIGHT, _LIGHT, colour), dark._replace(scale=full.scale / 2), *legs, at=at)


def _paint_rays(painter: QPainter, rect: QRectF, colour: str) -> None:
    x, y, reach = rect.center().x(), rect.center().y(), rect.width() / 2
    beams = QPainterPath()
    for index in range(18):
        middle, half = index * math.tau / 18, (0.085, 0.04)[index % 2]
        tips = ((x + reach * math.cos(a), y + reach * math.sin(a)) for a in (middle - half, middle + half))
        beams.addPath(art.polygon([(x, y), *tips]))
    art.light(painter, x, y, reach, colour, 0.95)
    ramp = tuple(art.fade(art.lighten(colour, 0.4), share) for share in (1, 0.85, 0.5, 0.18, 0))
    art.draw(painter, beams, art.radial(x, y, reach, ramp))


def rays(point: Point, colour: str, radius: float, at: float, until: float) -> Flight:
    """A sunburst that opens, wheels slowly and fades."""
    full, span = Pose(*point, 12, 2 * radius / _RAYS), until - at
    late = full._replace(turn=12 + span * 0.012)
    legs = Leg(full, span * 0.25), Leg(late, span * 0.5, steady)
    gone = Leg(late._replace(turn=late.turn + span * 0.006, opacity=0), span * 0.25, steady)
    return flight(face(_paint_rays, _RAYS, _RAYS, colour), Pose(*point, 0, full.scale / 4, 0), *legs, gone, at=at)


def _paint_ring(painter: QPainter, rect: QRectF, colour: str) -> None:
    circle = art.ellipse(rect.center().x(), rect.center().y(), rect.width() / 2)
    for paint, width in ((art.fade(colour, 0.2), 16), (art.fade(colour, 0.5), 8), (art.lighten(colour, 0.6), 3)):
        art.draw(painter, circle, None, paint, width)


def ripple(point: Point, colour: str, radius: float, at: float) -> Flight:
    scale = 2 * radius / _RING
    legs = Leg(Pose(*point, 0, scale * 0.8, 0.8), 200, steady), Leg(Pose(*point, 0, scale, 0), 280)
    return flight(face(_paint_ring, _RING, _RING, colour), Pose(*point, 0, scale * 0.25), *legs, at=at)


def _paint_spark(painter: QPainter, rect: QRectF, colour: str) -> None:
    x, y, reach = rect.center().x(), rect.center().y(), rect.width() / 2
    art.light(painter, x, y, reach, colour, 0.9)
    art.draw(painter, art.star(x, y, reach, 4, 0.2), art.lighten(colour, 0.7))


def spark(colour: str) -> Face:
    return face(_paint_spark, 36, 36, colour)


def burst(
    point: Point, faces: Sequence[Face], count: int, reach: float, at: float, span: float = 700, fall: float = 30
) -> list[Flight]:
    """Small things that are thrown out all round, tumble, sink by `fall` and fade."""
    chance, flights = random.Random(count), []
    for index in range(count):
        angle, way = (index + chance.random()) * math.tau / count, reach * chance.uniform(0.6, 1)
        across, down, spin = way * math.cos(angle), way * math.sin(angle), chance.uniform(-120, 120)
        start = Pose(point[0] + across * 0.2, point[1] + down * 0.2, math.degrees(angle) + 90, 0.4)
        out = Pose(point[0] + across, point[1] + down, start.turn + spin, chance.uniform(0.6, 1.1))
        gone = Pose(out.x + across * 0.08, out.y + fall, out.turn + spin / 2, out.scale * 0.7, 0)
        legs = Leg(out, span * chance.uniform(0.45, 0.6)), Leg(gone, span * 0.4, falling)
        flights.append(flight(faces[index % len(faces)], start, *legs, at=at))
    return flights


def _paint_caption(painter: QPainter, rect: QRectF, title: str, words: str, colour: str, size: int) -> None:
    def fading(colour: str, opacity: float) -> QBrush:
        ramp = tuple(art.fade(colour, opacity * share) for share in (0, 0.9, 1, 1, 1, 0.9, 0))
        return art.linear((rect.left(), 0), (rect.right(), 0), ramp)

    painter.fillRect(rect, fading(art.darken(colour, 0.9), 0.92))
    for y in (rect.top(), rect.bottom()):
        painter.fillRect(QRectF(rect.left(), y - 1.25, rect.width(), 2.5), fading(colour, 1))
        art.draw(painter, art.star(rect.center().x(), y, 9, 4, 0.45), art.lighten(colour, 0.5))
    inside = art.inset(rect, rect.width() * 0.12, 8)
    heading = inside.adjusted(0, 0, 0, -30 if words else 0)
    art.paint_title(painter, heading, title, size, (art.lighten(colour, 0.75), colour))
    art.paint_text(painter, inside.adjusted(0, inside.height() - 34, 0, -2), words, 26)


def caption(point: Point, title: str, words: str, colour: str, at: float, until: float, size: int = 46) -> Flight:
    """A title on a band, with a line of smaller words if there are any."""
    width = max(art.text_width(title, size, art.Typeface.TITLE), art.text_width(words, 26))
    width, height = round(min(1200, max(420, width / 0.74))), _CAPTION_HEIGHT + size - 46 - 24 * (not words)
    shown = Pose(*kept_inside(point, width / 2, height / 2))
    legs = Leg(shown, 240, springing), Leg(shown, until - at - 440), Leg(shown._replace(opacity=0), 200)
    picture = face(_paint_caption, width, height, title, words, colour, size)
    return flight(picture, shown._replace(y=shown.y + 18, scale=0.85, opacity=0), *legs, at=at, tells=True)


def thing(icon: str, tint: str | art.Ramp, size: float) -> Face:
    return face(art.paint_object, size, size, icon, tint)
