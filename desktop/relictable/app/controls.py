"""Buttons, choices and name fields for a surface, painted in the table's style."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import ClassVar

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QMenu, QToolTip

from relictable.app.surface import HEIGHT, THEME, Picture, Placed, Surface, canvas_painter, canvas_transform, columns
from relictable.play.chairs import MAX_NAME_LENGTH
from relictable.tabletop import art

Act = Callable[[], object]
Choose = Callable[[str], object]

_LONGEST_SEARCH = 250


def paint_focus(painter: QPainter, area: QRectF, radius: float) -> None:
    ring = art.rounded(art.inset(area, -2.5), radius + 2)
    heavier = 2.5 * art.SIGHT.high_contrast
    art.draw(painter, ring, None, art.OUTLINE, 5.5 + heavier)
    art.draw(painter, ring, None, art.TARGET, 3 + heavier)


class Control(QAbstractButton, Placed):
    """Anything that can be clicked, or reached by Tab and pressed with Space or Enter."""

    margin = 8
    radius: float = 10
    _last_pressed: ClassVar[tuple[object, ...]] = ()

    def __init__(self, words: str, act: Act) -> None:
        super().__init__()
        self._ringed = False
        self.setAccessibleName(words)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: act())

    @property
    def state(self) -> art.ButtonState:
        if not self.isEnabled():
            return "disabled"
        return "pressed" if self.isDown() else "hover" if self.underMouse() else "normal"

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with canvas_painter(self) as painter:
            self.paint(painter)
            if self.hasFocus() and self._ringed:
                paint_focus(painter, self.area, self.radius)

    def nextCheckState(self) -> None:
        """Whether one that can be chosen is chosen is for its owner to say."""

    def hitButton(self, position: QPoint) -> bool:
        return canvas_transform(self).mapRect(self.area).contains(QPointF(position))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # The second half of a double click must not press what the first half uncovered.
        pressed = type(self.parentWidget()), self.objectName()
        if event.type() == QMouseEvent.Type.MouseButtonDblClick and pressed != Control._last_pressed:
            return
        Control._last_pressed = pressed
        # A margin may lie over the edge of a neighbour, which must still get its clicks.
        spot = self.mapToParent(event.position().toPoint())
        surface = self.parentWidget()
        if not self.hitButton(event.position().toPoint()) and isinstance(surface, Surface):
            for other in reversed(surface.widgets()):
                if isinstance(other, Control) and other.hitButton(other.mapFromParent(spot)):
                    if event.button() == Qt.MouseButton.LeftButton:
                        other.click()
                    return
        super().mousePressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() not in (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason):
            self._ringed = event.reason() != Qt.FocusReason.MouseFocusReason
        if event.reason() == Qt.FocusReason.TabFocusReason and self.toolTip():
            QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), self.toolTip(), self)
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.toolTip():
            QToolTip.hideText()
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.click()
        elif event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()


class Button(Control):
    def __init__(self, words: str, act: Act, icon: str | None = None, primary: bool = False, size: float = 23) -> None:
        super().__init__(words, act)
        self._look = words, icon, primary
        self._text_size = size

    def paint(self, painter: QPainter) -> None:
        art.paint_button(painter, self.area, *self._look, self.state, self._text_size)


class ListRow(Control):
    """A well that lights up under the pointer. Subclasses paint what it says."""

    margin = 5

    def paint(self, painter: QPainter) -> None:
        area = self.area
        art.paint_well(painter, area, depth=0.28)
        if self.state != "normal":
            art.draw(painter, art.rounded(area), art.fade(art.WHITE, 0.08), art.fade(art.GOLD, 0.7), 1.3)


class Chip(Control):
    """One value of a choice. A chosen one is parchment, and heavier, so that colour is not the only sign."""

    margin = 5
    radius = 8

    def __init__(self, words: str, chosen: bool, act: Act, align: art.Align = "centre") -> None:
        super().__init__(words, act)
        self._align = align
        self.setCheckable(True)
        self.setChecked(chosen)

    def paint(self, painter: QPainter) -> None:
        shape, words = art.rounded(self.area, self.radius), art.inset(self.area, 12 if self._align == "left" else 4, 0)
        if self.isChecked():
            art.draw(painter, shape, art.PARCHMENT)
            art.paint_text(painter, words, self.accessibleName(), 23, art.INK, art.Typeface.HEAVY, self._align)
        else:
            art.draw(painter, shape, art.fade(art.WHITE, 0.04 if self.state == "normal" else 0.14))
            art.paint_text(painter, words, self.accessibleName(), 23, align=self._align)


def add_segments(
    surface: Surface, area: QRectF, name: str, choices: Mapping[str, str], chosen: str, choose: Choose, about: str = ""
) -> list[Chip]:
    """A row of which one is chosen. `choices` gives each value's words."""
    surface.add(Picture(art.paint_well), area)
    chips = []
    for (value, words), cell in zip(choices.items(), columns(art.inset(area, 3), len(choices), 3), strict=True):
        chips.append(surface.add(Chip(words, value == chosen, partial(choose, value)), cell, f"{name}:{value}"))
        chips[-1].setAccessibleDescription(about)
    return chips


class DropDown(Control):
    margin = 5
    radius = 21

    def __init__(self, about: str, words: str, choices: Mapping[str, str], chosen: str, choose: Choose) -> None:
        super().__init__(f"{about}: {words}", self._drop)
        self._words = words
        self.menu = QMenu(self)
        for value, text in choices.items():
            action = self.menu.addAction(text.replace("&", "&&"))
            action.setData(value)
            action.setCheckable(True)
            action.setChecked(value == chosen)
        self.menu.triggered.connect(lambda action: choose(action.data()))

    def _drop(self) -> None:
        to_pixels = canvas_transform(self)
        shown = to_pixels.mapRect(self.area).toRect()
        size = round(max(15, 22 * self.window().height() / HEIGHT) * art.SIGHT.text_scale)
        self.menu.setStyleSheet(f"QMenu {{ font-size: {size}px; }}")
        self.menu.setMinimumWidth(shown.width())
        self.menu.popup(self.mapToGlobal(shown.bottomLeft() + QPoint(0, 3)))
        for action in self.menu.actions():
            if action.isChecked():
                self.menu.setActiveAction(action)

    def paint(self, painter: QPainter) -> None:
        area, shape = self.area, art.capsule(self.area)
        art.sink(painter, shape, 0.38 if self.state == "normal" else 0.15)
        art.draw(painter, shape, None, art.fade(art.GOLD, 0.65), 1.3)
        art.paint_text(painter, area.adjusted(12, 0, -30, 0), self._words)
        art.draw(painter, art.regular(area.right() - 19, area.center().y() - 1, 7.5, 3, 90), art.GOLD)


class NameField(QLineEdit, Placed):
    """Left blank, it stands for `default`. At rest it shrinks a long name to fit, as the table will."""

    margin = 5

    def __init__(self, about: str, name: str, default: str, edited: Choose) -> None:
        super().__init__(name)
        self.setAccessibleName(about)
        self.setPlaceholderText(default)
        self.setMaxLength(MAX_NAME_LENGTH)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAttribute(Qt.WidgetAttribute.WA_MacShowFocusRect, False)
        self.textEdited.connect(lambda text: edited(" ".join(text.split())))
        self.returnPressed.connect(self.focusNextChild)

    def rescale(self, scale: float) -> None:
        self.setFont(art.font(art.Typeface.HEAVY, 24 * scale))
        self.setTextMargins(round(10 * scale), 0, round(10 * scale), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.area
        with canvas_painter(self) as painter:
            if self.hasFocus() or self.underMouse():
                art.paint_well(painter, area, 8)
            if self.hasFocus():
                paint_focus(painter, area, 8)
            else:
                ends = (area.left() + 10, area.bottom()), (area.right() - 10, area.bottom())
                art.line(painter, *ends, art.fade(THEME.muted, 0.5), 1.5, (1, 3))
                name = self.text().strip() or self.placeholderText()
                art.paint_text(painter, area, name, 26, art.CREAM, art.Typeface.HEAVY)
        if self.hasFocus():
            super().paintEvent(event)


class SearchField(QLineEdit, Placed):
    """A line of text in a well. `about` shows while it is empty."""

    margin = 5

    def __init__(self, about: str, edited: Choose, icon: str = "magnifying-glass") -> None:
        super().__init__()
        self._icon = icon
        self.setAccessibleName(about)
        self.setPlaceholderText(about)
        self.setMaxLength(_LONGEST_SEARCH)
        self.setAttribute(Qt.WidgetAttribute.WA_MacShowFocusRect, False)
        self.textEdited.connect(lambda text: edited(text.strip()))

    def rescale(self, scale: float) -> None:
        self.setFont(art.font(art.Typeface.BOLD, 24 * scale))
        self.setTextMargins(round(54 * scale), 0, round(14 * scale), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.area
        with canvas_painter(self) as painter:
            art.paint_well(painter, area)
            art.draw(painter, art.rounded(area), None, art.fade(art.GOLD, 0.65), 1.3)
            art.paint_icon(painter, art.box(area.left() + 26, area.center().y(), 26), self._icon, art.GOLD)
            if self.hasFocus():
                paint_focus(painter, area, 10)
        super().paintEvent(event)
