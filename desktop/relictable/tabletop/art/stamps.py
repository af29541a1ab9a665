"""Remember the parts that many pictures share (a card's frame, a coin), so that each is drawn once per scale."""

import math
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from relictable.tabletop.art.sight import SIGHT
from relictable.tabletop.art.strokes import SMOOTH

Painting = Callable[..., object]

# How far any picture may spill beyond its rectangle, in logical units.
OVERDRAW = 24
# Larger stamps (a zoomed card at 4K) are rare, and not worth the memory.
_LARGEST_STAMP = 160_000


def render(paint: Painting, width: float, height: float, *args: object, scale: float = 1, margin: int = 0) -> QImage:
    """Run `paint(painter, rect, *args)` on a clear image, with `margin` pixels all round."""
    size = math.ceil(width * scale) + 2 * margin, math.ceil(height * scale) + 2 * margin
    image = QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.translate(margin, margin)
        painter.scale(scale, scale)
        paint(painter, QRectF(0, 0, width, height), *args)
    return image


@lru_cache(maxsize=256)
def _remembered(
    paint: Painting, width: float, height: float, args: tuple[Hashable, ...], scale: float, margin: int, _stark: bool
) -> QImage:
    return render(paint, width, height, *args, scale=scale, margin=margin)


def stamp(painter: QPainter, rect: QRectF, paint: Painting, *args: Hashable, spill: float = OVERDRAW) -> None:
    """Like `paint(painter, rect, *args)`, but from a remembered image, placed on the nearest device pixel."""
    to_device = painter.deviceTransform()
    scale = round(to_device.m11(), 3)
    upright = not to_device.isRotating() and scale > 0 and scale == round(to_device.m22(), 3)
    if not upright or rect.width() * rect.height() * scale**2 > _LARGEST_STAMP:
        paint(painter, rect, *args)
        return
    margin = math.ceil(spill * scale)
    image = _remembered(
        paint, round(rect.width(), 1), round(rect.height(), 1), args, scale, margin, SIGHT.high_contrast
    )
    corner = to_device.map(rect.topLeft())
    painter.save()
    painter.setWorldTransform(to_device.inverted()[0], combine=True)
    painter.drawImage(QPointF(round(corner.x()) - margin, round(corner.y()) - margin), image)
    painter.restore()


class Stamp(NamedTuple):
    """A square picture, for `stamp_all`."""

    paint: Painting
    size: float
    args: tuple[Hashable, ...]


def stamp_all(painter: QPainter, stamps: Iterable[tuple[Stamp, float, float]], spill: float = OVERDRAW) -> None:
    """Stamps each with its centre at (x, y), many times faster than one by one. The painter must not be turned."""
    to_device = painter.deviceTransform()
    scale, left, top = to_device.m11(), to_device.dx(), to_device.dy()
    images: dict[Stamp, QImage] = {}
    margin = math.ceil(spill * scale)
    painter.save()
    painter.setWorldTransform(to_device.inverted()[0], combine=True)
    for each, x, y in stamps:
        if each not in images:
            images[each] = render(each.paint, each.size, each.size, *each.args, scale=scale, margin=margin)
        reach = each.size / 2 * scale + margin
        painter.drawImage(QPoint(round(left + x * scale - reach), round(top + y * scale - reach)), images[each])
    painter.restore()
