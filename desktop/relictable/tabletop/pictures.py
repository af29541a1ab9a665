"""Faces as pixmaps at the exact scale of the screen, so that showing a table is only copying pixels."""

import math
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap

from relictable.tabletop import art
from relictable.tabletop.layout import CANVAS_HEIGHT, CANVAS_WIDTH, Face, Point, paint_nothing

CANVAS = QRectF(0, 0, CANVAS_WIDTH, CANVAS_HEIGHT)
_BUDGET_BYTES = 56 * 2**20


class Lens(NamedTuple):
    """How the canvas lies in a rectangle of pixels: as large as fits, in the middle."""

    width: int
    height: int

    @property
    def scale(self) -> float:
        return min(self.width / CANVAS_WIDTH, self.height / CANVAS_HEIGHT)

    def to_pixels(self, x: float, y: float) -> Point:
        scale = self.scale
        return self.width / 2 + (x - CANVAS_WIDTH / 2) * scale, self.height / 2 + (y - CANVAS_HEIGHT / 2) * scale

    def to_canvas(self, x: float, y: float) -> Point:
        scale = self.scale
        return CANVAS_WIDTH / 2 + (x - self.width / 2) / scale, CANVAS_HEIGHT / 2 + (y - self.height / 2) / scale

    def aim(self, painter: QPainter) -> QRectF:
        """Makes the painter draw in canvas units. Returns all that is visible."""
        painter.setRenderHints(art.SMOOTH)
        painter.translate(*self.to_pixels(0, 0))
        painter.scale(self.scale, self.scale)
        return QRectF(*self.to_canvas(0, 0), self.width / self.scale, self.height / self.scale)


def paint_face(painter: QPainter, face: Face, x: float, y: float, turn: float = 0, scale: float = 1) -> None:
    """Draws a face with its centre at (x, y)."""
    with art.placed(painter, x, y, turn=turn, scale=scale):
        painter.translate(-face.width / 2, -face.height / 2)
        face.paint(painter, QRectF(0, 0, face.width, face.height), *face.args)


def _paint_scaled(painter: QPainter, rect: QRectF, face: Face) -> None:
    paint_face(painter, face, rect.center().x(), rect.center().y(), scale=rect.width() / face.width)


def scaled(face: Face, factor: float) -> Face:
    """The same picture at another size."""
    return face if factor == 1 else Face(_paint_scaled, face.width * factor, face.height * factor, (face,))


def render_face(face: Face, scale: float, turn: float = 0) -> QImage:
    """The face with room for its spill, centred on an image whose sides are even."""
    cos, sin = abs(math.cos(math.radians(turn))), abs(math.sin(math.radians(turn)))
    across = math.ceil(((face.width * cos + face.height * sin) / 2 + art.OVERDRAW) * scale)
    down = math.ceil(((face.width * sin + face.height * cos) / 2 + art.OVERDRAW) * scale)
    image = QImage(2 * across, 2 * down, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHints(art.SMOOTH)
        paint_face(painter, face, across, down, turn, scale)
    return image


class Pictures:
    """Remembers the faces last used, within a budget of memory."""

    def __init__(self, budget: int = _BUDGET_BYTES) -> None:
        self.lens = Lens(CANVAS_WIDTH, CANVAS_HEIGHT)
        self.bytes = 0
        self._budget = budget
        self._ration = math.inf
        self._pixmaps: OrderedDict[tuple[Face, float], QPixmap] = OrderedDict()

    def refocus(self, lens: Lens) -> None:
        if lens.scale != self.lens.scale:
            self.clear()
        self.lens = lens

    def adopt(self, draft: "Pictures") -> None:
        """Takes over pictures that were drawn ahead for another lens."""
        self.lens, self.bytes, self._pixmaps = draft.lens, draft.bytes, draft._pixmaps

    def draft(self, lens: Lens) -> "Pictures":
        draft = Pictures(self._budget)
        draft.lens = lens
        if lens.scale == self.lens.scale:
            draft.bytes, draft._pixmaps = self.bytes, self._pixmaps.copy()
        return draft

    def clear(self) -> None:
        self._pixmaps.clear()
        self.bytes = 0

    @contextmanager
    def rationed(self, seconds: float) -> Iterator[None]:
        """Within the block, `soon` starts no new drawing once this much time has gone on drawing."""
        outer, self._ration = self._ration, seconds
        try:
            yield
        finally:
            self._ration = outer

    def ready(self, face: Face, turn: float) -> QPixmap | None:
        return self._pixmaps.get((face, turn))

    def soon(self, face: Face) -> QPixmap | None:
        """None if the face would have to be drawn, and the ration of time is used up."""
        if self._ration <= 0 and face.paint is not paint_nothing and (face, 0) not in self._pixmaps:
            return None
        began = time.perf_counter()
        pixmap = self.get(face)
        self._ration -= time.perf_counter() - began
        return pixmap

    def get(self, face: Face, turn: float = 0) -> QPixmap:
        if face.paint is paint_nothing:
            return QPixmap()
        pixmap = self._pixmaps.pop((face, turn), None)
        if pixmap is None:
            pixmap = QPixmap.fromImage(render_face(face, self.lens.scale, turn))
            self.bytes += _size(pixmap)
            while self.bytes > self._budget and self._pixmaps:
                self.bytes -= _size(self._pixmaps.popitem(last=False)[1])
        self._pixmaps[face, turn] = pixmap
        return pixmap


def _size(pixmap: QPixmap) -> int:
    return pixmap.width() * pixmap.height() * 4
