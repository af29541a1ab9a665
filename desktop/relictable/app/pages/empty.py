"""What stands in for a list with nothing in it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.app.surface import THEME, Picture, Surface, paragraph
from relictable.tabletop import art


def paint_still_life(painter: QPainter, area: QRectF, icon: str) -> None:
    """A golden object between a map and a lantern."""
    with art.fitted(painter, art.box(area.center().x(), area.center().y(), area.height()), 170):
        art.light(painter, 0, 0, 95, art.HELD, 0.3)
        art.paint_object(painter, art.box(-112, 22, 92), "treasure-map", "canvas", turn=-10)
        art.paint_object(painter, art.box(112, 18, 96), "old-lantern", "wood")
        art.paint_object(painter, art.box(0, 0, 128), icon, "gold")


def add_empty(surface: Surface, area: QRectF, icon: str, words: str) -> None:
    x, y = area.center().x(), area.center().y()
    surface.add(Picture(paint_still_life, icon, margin=36), art.box(x, y - 70, 560, 240))
    surface.add(paragraph(words, 28, THEME.muted, "centre"), art.box(x, y + 116, 760, 100), "empty")
