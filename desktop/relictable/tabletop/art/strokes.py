"""Filling, stroking and lighting a path, and moving the painter about."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QLinearGradient, QPainter, QPainterPath, QPen, QRadialGradient

from relictable.tabletop.art.palette import BLACK, TARGET, Ramp, fade, lighten
from relictable.tabletop.art.shapes import Point, ellipse, polyline, rounded

# A bare ramp runs from the top of whatever it paints to the bottom.
Paint = str | Ramp | QBrush

SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


# Looking up one of Qt's enumerations takes longer than filling a small path.
_ROUND_PEN = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin


@lru_cache(maxsize=1024)
def _solid(colour: str) -> QBrush:
    return QBrush(QColor(colour))


@lru_cache(maxsize=1024)
def _stops(ramp: Ramp) -> list[tuple[float, QColor]]:
    return [(index / max(1, len(ramp) - 1), QColor(colour)) for index, colour in enumerate(ramp)]


def _spread(gradient: QGradient, ramp: Ramp) -> QBrush:
    for position, colour in _stops(ramp):
        gradient.setColorAt(position, colour)
    return QBrush(gradient)


def linear(start: Point, end: Point, ramp: Ramp) -> QBrush:
    return _spread(QLinearGradient(*start, *end), ramp)


def vertical(rect: QRectF, ramp: Ramp) -> QBrush:
    return linear((0, rect.top()), (0, rect.bottom()), ramp)


def diagonal(rect: QRectF, ramp: Ramp) -> QBrush:
    """Lit from the top left."""
    return _spread(QLinearGradient(rect.topLeft(), rect.bottomRight()), ramp)


def radial(x: float, y: float, radius: float, ramp: Ramp) -> QBrush:
    return _spread(QRadialGradient(x, y, radius), ramp)


def brush(paint: Paint, bounds: QRectF) -> QBrush:
    if isinstance(paint, str):
        return _solid(paint)
    return vertical(bounds, paint) if isinstance(paint, tuple) else paint


def draw(
    painter: QPainter,
    path: QPainterPath,
    fill: Paint | None = None,
    edge: Paint | None = None,
    width: float = 1,
    dashes: Sequence[float] = (),
) -> None:
    """Fill a path, then stroke it. Dashes are measured in pen widths."""
    bounds = path.boundingRect()
    if fill is not None:
        painter.fillPath(path, brush(fill, bounds))
    if edge is not None:
        pen = QPen(brush(edge, bounds), width, *_ROUND_PEN)
        if dashes:
            pen.setDashPattern(list(dashes))
        painter.strokePath(path, pen)


def line(
    painter: QPainter, start: Point, end: Point, paint: Paint, width: float = 1, dashes: Sequence[float] = ()
) -> None:
    draw(painter, polyline([start, end]), None, paint, width, dashes)


@contextmanager
def placed(
    painter: QPainter,
    x: float = 0,
    y: float = 0,
    *,
    turn: float = 0,
    scale: float = 1,
    clip: QPainterPath | QRectF | None = None,
    opacity: float = 1,
) -> Iterator[None]:
    """Clip, then move the origin, turn and scale, for the length of a block."""
    painter.save()
    try:
        if isinstance(clip, QRectF):
            painter.setClipRect(clip, Qt.ClipOperation.IntersectClip)
        elif clip is not None:
            painter.setClipPath(clip, Qt.ClipOperation.IntersectClip)
        painter.translate(x, y)
        painter.rotate(turn)
        painter.scale(scale, scale)
        painter.setOpacity(painter.opacity() * opacity)
        yield
    finally:
        painter.restore()


@contextmanager
def fitted(painter: QPainter, rect: QRectF, width: float, height: float | None = None) -> Iterator[QRectF]:
    """Draw a design of the given size as large as fits in `rect`. Yields its frame, centred on the origin."""
    height = width if height is None else height
    centre = rect.center()
    with placed(painter, centre.x(), centre.y(), scale=min(rect.width() / width, rect.height() / height)):
        yield QRectF(-width / 2, -height / 2, width, height)


@contextmanager
def filling(painter: QPainter, rect: QRectF, height: float) -> Iterator[QRectF]:
    """Draw a design of the given height, and of any width, over all of `rect`. Yields its frame, below the origin."""
    scale = rect.height() / height
    half = rect.width() / scale / 2
    with placed(painter, rect.center().x(), rect.top(), scale=scale, clip=rect):
        yield QRectF(-half, 0, half * 2, height)


def device_scale(painter: QPainter) -> float:
    """Device pixels per logical unit."""
    transform = painter.deviceTransform()
    return math.hypot(transform.m11(), transform.m12())


def shadow(painter: QPainter, path: QPainterPath, blur: float = 9, drop: float = 5, strength: float = 0.55) -> None:
    """A soft shadow, to be drawn before the thing that casts it."""
    cast = path.translated(0, drop)
    layers = min(7, max(2, round(blur * 0.7)))
    draw(painter, cast, fade(BLACK, strength * 0.6))
    for layer in range(1, layers + 1):
        draw(painter, cast, None, fade(BLACK, strength / (layers + 1)), blur * 2 * layer / layers)


def glow(painter: QPainter, path: QPainterPath, colour: str = TARGET, reach: float = 14, core: float = 7) -> None:
    """A halo round an outline, to be drawn behind the piece. It spreads `reach + core / 2` units."""
    for layer in range(10, 0, -1):
        draw(painter, path, None, fade(colour, 0.04 + 0.34 / (layer + 0.6)), core + reach * layer / 5)
    draw(painter, path, None, lighten(colour, 0.35), core)


def paint_glow(painter: QPainter, rect: QRectF, colour: str = TARGET, radius: float = 11) -> None:
    glow(painter, rounded(rect, radius), colour)


def light(painter: QPainter, x: float, y: float, radius: float, colour: str, strength: float = 0.6) -> None:
    """A round pool of light."""
    ramp = tuple(fade(colour, strength * share) for share in (1, 0.4, 0.1, 0))
    draw(painter, ellipse(x, y, radius), radial(x, y, radius, ramp))


def paint_vignette(painter: QPainter, rect: QRectF, strength: float = 0.5) -> None:
    gradient = QRadialGradient(QPointF(rect.center()), math.hypot(rect.width(), rect.height()) * 0.52)
    gradient.setColorAt(0.5, QColor(fade(BLACK, 0)))
    gradient.setColorAt(1, QColor(fade(BLACK, strength)))
    painter.fillRect(rect, gradient)
