"""A game's components and its cover, shown on a page."""

from PySide6.QtCore import QEvent, QRectF, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QPainter, QPaintEvent

from relictable.app.controls import Act, Control
from relictable.app.surface import Remembered
from relictable.core.game import Game
from relictable.tables.registry import get_entry
from relictable.tabletop import art
from relictable.tabletop.layout import Zoom
from relictable.tabletop.pictures import paint_face


def face_area(area: QRectF, zoom: Zoom, largest: float = 2) -> QRectF:
    """Where `paint_component` puts the face."""
    if zoom.face is None:
        return area
    scale = min(largest, area.width() / zoom.face.width, area.height() / zoom.face.height)
    return art.box(area.center().x(), area.center().y(), zoom.face.width * scale, zoom.face.height * scale)


def paint_component(painter: QPainter, area: QRectF, zoom: Zoom, largest: float = 2) -> None:
    """Its face, as large as fits, or its name if it has none."""
    if zoom.face is None:
        art.paint_well(painter, area)
        art.paint_paragraph(painter, art.inset(area, 10), zoom.title, 24, art.CREAM, art.Typeface.HEAVY)
        return
    scale = face_area(area, zoom, largest).width() / zoom.face.width
    with art.placed(painter):
        painter.translate(area.center())
        painter.scale(scale, scale)
        paint_face(painter, zoom.face, 0, 0, 0)


def paint_cover(painter: QPainter, area: QRectF, game: Game) -> None:
    outline = art.rounded(area, 12)
    art.shadow(painter, outline, 8)
    with art.placed(painter, clip=outline):
        get_entry(game.id).paint_cover(painter, area)
        foot = area.adjusted(0, area.height() * 0.45, 0, 0)
        painter.fillRect(foot, art.vertical(foot, (art.fade(art.BLACK, 0), art.fade(art.BLACK, 0.85))))
    art.draw(painter, outline, None, art.BRASS, 2.5)
    art.paint_title(painter, QRectF(area.left() + 16, area.top() + 14, area.width() - 32, 50), game.name, 36)


class CardButton(Control):
    """With `dims`, one that is not chosen lies in shadow."""

    margin = 16
    pointed_at = Signal()

    def __init__(self, zoom: Zoom, act: Act, chosen: bool = False, dims: bool = False) -> None:
        super().__init__(zoom.title, act)
        self._zoom, self._dims = zoom, dims
        self._picture = Remembered()
        self.setAccessibleDescription(zoom.text)
        self.setCheckable(True)
        self.setChecked(chosen)

    def enterEvent(self, event: QEnterEvent | QEvent) -> None:
        self.pointed_at.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.pointed_at.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._picture.paint(self, lambda painter: paint_component(painter, self.area, self._zoom))
        super().paintEvent(event)

    def paint(self, painter: QPainter) -> None:
        area = face_area(self.area, self._zoom)
        outline = art.rounded(area, 11)
        if self.isChecked():
            art.draw(painter, outline, None, art.HELD, 4)
            x, y = area.right() - 6, area.bottom() - 6
            art.draw(painter, art.ellipse(x, y, 16), art.GILT, art.OUTLINE, 2)
            art.draw(painter, art.polyline([(x - 8, y), (x - 2, y + 7), (x + 8, y - 7)]), None, art.INK, 4)
        elif self.state != "normal":
            art.draw(painter, outline, None, art.TARGET, 3)
        elif self._dims:
            art.draw(painter, outline, art.fade(art.BLACK, 0.45))
