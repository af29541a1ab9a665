"""Real widgets, with their focus and accessibility, laid out on a canvas that is scaled as a whole."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent, QTransform
from PySide6.QtWidgets import QLabel, QWidget

from relictable.tabletop import art
from relictable.tabletop.access import voice
from relictable.tabletop.guard import Guarded

WIDTH, HEIGHT = 1920, 1080
THEME = art.LIBRARY_THEME

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}

Paint = Callable[[QPainter], object]


class Placed(Guarded):
    """A widget with a place on its surface's canvas."""

    area: QRectF
    margin: float = 0
    """Room round `area` for shadows and the focus ring."""
    lens = QTransform()
    """From the units of `area` to the canvas."""

    def rescale(self, scale: float) -> None:
        """For what Qt draws itself, such as typed text."""


P = TypeVar("P", bound=Placed)


class Surface(QWidget, Guarded):
    """Its widgets come in groups, each of which can be replaced. Tab goes round the groups in order of creation."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._groups: dict[str, list[QWidget]] = {}
        self._group = ""
        self.lenses: dict[str, QTransform] = {}
        """By group, for those that are drawn larger than they are laid out."""
        self._scenery = Remembered()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    @property
    def zoom(self) -> float:
        """How much larger than the window the canvas is shown."""
        return 1

    def follow_sight(self) -> None:
        """The text size or the contrast has changed."""
        for widget in self.widgets():
            self._fit(widget)
        self.update()

    @property
    def to_pixels(self) -> QTransform:
        scale = (min(self.width() / WIDTH, self.height() / HEIGHT) or 1) * self.zoom
        return QTransform(scale, 0, 0, scale, (self.width() - WIDTH * scale) / 2, (self.height() - HEIGHT * scale) / 2)

    def paint_scenery(self, painter: QPainter, area: QRectF) -> None:
        """What lies behind the widgets. `area` is the whole surface, which contains the canvas."""

    def add(self, widget: P, area: QRectF, name: str = "") -> P:
        assert isinstance(widget, QWidget)
        widget.area, widget.lens = area, self.lenses.get(self._group, QTransform())
        widget.setObjectName(name)
        widget.setParent(self)
        self._groups.setdefault(self._group, []).append(widget)
        self._fit(widget)
        widget.show()
        return widget

    def move_to(self, widget: Placed, area: QRectF) -> None:
        assert isinstance(widget, QWidget)
        widget.area = area
        self._fit(widget)

    @contextmanager
    def rebuilding(self, group: str) -> Iterator[None]:
        """Replaces a group by what is added in the block. The focus passes to the widget of the same name.

        Failing that it goes to the nearest. A screen reader is told any words that are new.
        """
        old, self._groups[group] = self._groups.get(group, []), []
        focused = next((widget for widget in old if widget.hasFocus()), None)
        if focused:
            self.setFocus()
        for widget in old:
            widget.hide()
            widget.deleteLater()
        outer, self._group = self._group, group
        try:
            yield
        finally:
            self._group = outer
        if focused and self.hasFocus() and (heir := self._heir_of(focused)):
            heir.setFocus(Qt.FocusReason.MouseFocusReason if focused.underMouse() else Qt.FocusReason.OtherFocusReason)
        if voice.listening() and self.isAncestorOf(self.window().focusWidget() or self.window()):
            known = set(_words_of(old))
            voice.announce(self, " ".join(each for each in _words_of(self._groups[group]) if each not in known))

    def _heir_of(self, gone: QWidget) -> QWidget | None:
        ring, spot = self._ring(), gone.geometry().center()
        namesake = self.controls().get(gone.objectName())
        if namesake in ring or gone.underMouse():
            return namesake
        # Not a button that commits something, which a second press of the same key would set off.
        safe = [each for each in ring if each.objectName() != "confirm"]
        return min(safe, key=lambda each: (each.geometry().center() - spot).manhattanLength(), default=None)

    def read_out(self) -> None:
        """Tells a screen reader all that is written here, which the focus never reaches."""
        if voice.listening():
            voice.announce(self, " ".join([f"{self.accessibleName()}.", *_words_of(self.widgets())]))

    def widgets(self) -> list[QWidget]:
        return [widget for group in self._groups.values() for widget in group]

    def controls(self) -> dict[str, QWidget]:
        return {widget.objectName(): widget for widget in self.widgets() if widget.objectName()}

    def _ring(self) -> list[QWidget]:
        usable = (each for each in self.widgets() if each.isEnabled() and not each.isHidden())
        return [each for each in usable if each.focusPolicy() & Qt.FocusPolicy.TabFocus]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            self._go_towards(*_ARROWS[event.key()])
        elif event.key() == Qt.Key.Key_F5:
            self.read_out()

    def _go_towards(self, across: int, down: int) -> None:
        start = next((each for each in self._ring() if each.hasFocus()), None)
        if start is None:
            self.focusNextPrevChild(True)
            return

        def effort(widget: QWidget) -> float:
            way = widget.geometry().center() - start.geometry().center()
            ahead = way.x() * across + way.y() * down
            return ahead + 2.5 * abs(way.x() * down + way.y() * across) if ahead > 4 else float("inf")

        if effort(nearest := min(self._ring(), key=effort)) < float("inf"):
            nearest.setFocus(Qt.FocusReason.TabFocusReason)

    def focusNextPrevChild(self, forwards: bool, /) -> bool:
        ring, holder = self._ring(), self.window().focusWidget() or self
        if not forwards:
            ring.reverse()
        if ring:
            index = next((index for index, widget in enumerate(ring) if widget.isAncestorOf(holder)), -1)
            ring[(index + 1) % len(ring)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def _fit(self, widget: QWidget) -> None:
        assert isinstance(widget, Placed)
        to_pixels = widget.lens * self.to_pixels
        widget.setGeometry(to_pixels.mapRect(art.inset(widget.area, -widget.margin)).toAlignedRect())
        widget.rescale(to_pixels.m11())

    def resizeEvent(self, event: QResizeEvent) -> None:
        for widget in self.widgets():
            self._fit(widget)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.to_pixels.inverted()[0].mapRect(QRectF(self.rect()))
        self._scenery.paint(self, lambda painter: self.paint_scenery(painter, area))


def _words_of(widgets: list[QWidget]) -> list[str]:
    words = (each.accessibleName() for each in widgets if isinstance(each, Picture))
    return [each if each[-1] in ".!?" else f"{each}." for each in words if each]


def canvas_transform(widget: QWidget) -> QTransform:
    """From the canvas to the pixels of a surface or of a widget on one."""
    if isinstance(widget, Surface):
        return widget.to_pixels
    surface = widget.parentWidget()
    assert isinstance(surface, Surface) and isinstance(widget, Placed)
    return widget.lens * surface.to_pixels * QTransform.fromTranslate(-widget.x(), -widget.y())


@contextmanager
def canvas_painter(widget: QWidget, target: QPixmap | None = None) -> Iterator[QPainter]:
    with QPainter(widget if target is None else target) as painter:
        painter.setRenderHints(art.SMOOTH)
        painter.setTransform(canvas_transform(widget))
        yield painter


class Remembered:
    """A widget's picture, painted afresh only when its size or the screen's scale changes."""

    def __init__(self) -> None:
        self._key: object = None
        self._pixmap = QPixmap()

    def forget(self) -> None:
        self._key = None

    def paint(self, widget: QWidget, paint: Paint) -> None:
        ratio = widget.devicePixelRatioF()
        key = widget.size(), ratio, canvas_transform(widget), art.SIGHT.high_contrast
        if key != self._key:
            self._key, self._pixmap = key, QPixmap(widget.size() * ratio)
            self._pixmap.setDevicePixelRatio(ratio)
            self._pixmap.fill(Qt.GlobalColor.transparent)
            with canvas_painter(widget, self._pixmap) as painter:
                paint(painter)
        with QPainter(widget) as painter:
            painter.drawPixmap(0, 0, self._pixmap)


class Picture(QLabel, Placed):  # type: ignore[misc]  # QLabel's own `margin` is not used.
    """Something to look at: `paint(painter, area, *args)`. `words` say the same to a screen reader."""

    def __init__(self, paint: art.Painting, *args: object, words: str = "", margin: float = 8) -> None:
        super().__init__()
        self.margin = margin  # type: ignore[method-assign, assignment]
        self._paint: Paint = lambda painter: paint(painter, self.area, *args)
        self._picture = Remembered()
        self.setAccessibleName(words)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._picture.paint(self, self._paint)


def label(
    text: str,
    size: float = 22,
    colour: str = art.CREAM,
    face: art.Typeface = art.Typeface.BOLD,
    align: art.Align = "left",
) -> Picture:
    return Picture(art.paint_text, text, size, colour, face, align, words=text)


def paragraph(text: str, size: float = 22, colour: str = art.CREAM, align: art.Align = "left") -> Picture:
    return Picture(art.paint_paragraph, text, size, colour, art.Typeface.BODY, align, words=text)


def columns(area: QRectF, count: int, gap: float) -> list[QRectF]:
    width = (area.width() - gap * (count - 1)) / max(1, count)
    return [QRectF(area.left() + index * (width + gap), area.top(), width, area.height()) for index in range(count)]
