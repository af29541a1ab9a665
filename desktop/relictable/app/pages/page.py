"""A panel over the whole window. It takes the mouse and the keyboard without stopping the event loop."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QWheelEvent

from relictable.app.controls import Act, Button
from relictable.app.surface import HEIGHT, WIDTH, Surface, paragraph
from relictable.tabletop import art

_PADDING = 40
_BUTTON_HEIGHT = 54
_WHEEL_NOTCH = 120


class Page(Surface):
    """Subclasses fill `body`. Esc, or a click outside the panel, closes it."""

    closed = Signal()
    turned = Signal(int)
    """Page Up, Page Down or the wheel asks for the previous (-1) or the next (1) pageful."""

    def __init__(self, title: str, width: float, body_height: float) -> None:
        super().__init__()
        self.title = title
        self.panel = art.box(WIDTH / 2, HEIGHT / 2, width, body_height + 200)
        self.body = QRectF(self.panel.left() + _PADDING, self.panel.top() + 96, width - 2 * _PADDING, body_height)
        self.first_focus = "close"
        self._wheel_travel = 0
        self.setAccessibleName(title)

    @property
    def zoom(self) -> float:
        """For larger text, the whole panel grows as far as the window has room."""
        return max(1, min(art.SIGHT.text_scale, (WIDTH - 16) / self.panel.width(), (HEIGHT - 16) / self.panel.height()))

    def may_close(self) -> bool:
        """False if work would be lost, which the page then says."""
        return True

    def shut(self) -> None:
        """Stops whatever it has running. The window calls this as it takes the page away."""

    def add_buttons(self, close: str = "Close", confirm: tuple[str, Act] | None = None, grave: bool = False) -> None:
        """Along the foot. The one that changes nothing has the focus, and is the gold one if the other is `grave`."""
        buttons: Sequence[tuple[str, str, Act]] = [("close", close, self.closed.emit)]
        if confirm:
            buttons = [*buttons, ("confirm", *confirm)]
        widths = [max(170, art.button_width(words, size=24) + 24) for _, words, _ in buttons]
        left = self.body.right() - sum(widths) - 16 * (len(widths) - 1)
        with self.rebuilding("buttons"):
            for (name, words, act), width in zip(buttons, widths, strict=True):
                button = Button(words, act, primary=name == buttons[0 if grave else -1][0], size=24)
                self.add(button, QRectF(left, self.foot, width, _BUTTON_HEIGHT), name)
                left += width + 16

    @property
    def foot(self) -> float:
        return self.body.bottom() + 22

    def paint_scenery(self, painter: QPainter, area: QRectF) -> None:
        painter.fillRect(area, art.fade("#030a09", 0.94 if art.SIGHT.high_contrast else 0.72))
        art.paint_panel(painter, self.panel, radius=18)
        heading = QRectF(self.body.left(), self.panel.top() + 24, self.body.width(), 52)
        art.paint_title(painter, heading, self.title, 38, align="left")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        elif event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.turned.emit(1 if event.key() == Qt.Key.Key_PageDown else -1)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # The second half of the double click that opened the page must not close it.
        single = event.type() == QMouseEvent.Type.MouseButtonPress
        if single and not self.to_pixels.mapRect(self.panel).contains(event.position()):
            self.closed.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheel_travel += event.angleDelta().y()
        if abs(self._wheel_travel) >= _WHEEL_NOTCH:
            self.turned.emit(-1 if self._wheel_travel > 0 else 1)
            self._wheel_travel = 0


class Message(Page):
    """Plain text, perhaps with something to do about it."""

    def __init__(
        self, title: str, text: str, confirm: tuple[str, Act] | None = None, close: str = "", grave: bool = False
    ) -> None:
        width = 900
        height = min(600, art.paragraph_height(text, width - 2 * _PADDING, 26))
        super().__init__(title, width, height)
        self.text = text
        self.add(paragraph(text, 26), self.body)
        self.add_buttons(close or ("Cancel" if confirm else "Close"), confirm, grave)
