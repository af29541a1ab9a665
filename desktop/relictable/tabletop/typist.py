"""The line on which a person types, where a layout has a `Field`. It is a real widget, so any input method works."""

import time
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from relictable.tabletop import art
from relictable.tabletop.chrome.controls import Control, Look, button
from relictable.tabletop.companion import Companion
from relictable.tabletop.guard import Guarded
from relictable.tabletop.layout import Area, Field
from relictable.tabletop.presenter import Presenter

_LONGEST = 300
_TEXT_SIZE = 26
_STRAY_SECONDS = 0.7
"""So soon after a field appears, Enter on an empty line was meant for whatever came before."""
_TABLE_KEYS = (Qt.Key.Key_Tab, Qt.Key.Key_Backtab, Qt.Key.Key_Up, Qt.Key.Key_Down)


class _Line(QLineEdit, Guarded):
    def __init__(self, table: QWidget, enter: Callable[[], None]) -> None:
        super().__init__(table)
        self._table, self._enter = table, enter
        self.setMaxLength(_LONGEST)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.hide()

    def focusNextPrevChild(self, forwards: bool, /) -> bool:
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self._enter()
        elif event.key() in _TABLE_KEYS:
            self._table.setFocus()
            event.ignore()
        else:
            super().keyPressEvent(event)


class Typist(Companion):
    def __init__(self, presenter: Presenter, table: QWidget, notify: Callable[[str, Area], None]) -> None:
        super().__init__(presenter)
        self._table = table
        self._notify = notify
        self.line = _Line(table, self._enter)
        self._key = ""
        self._since = 0.0
        self._style = ""

    @property
    def _field(self) -> Field | None:
        return self._presenter.layout.typing if self._director.deciding else None

    def tools(self) -> list[Control]:
        return [button("submit", self._press, Look("Answer", "check-mark", primary=True))] if self._field else []

    def fit(self) -> None:
        field, overlays, line = self._field, self._presenter.overlays, self.line
        if field is None or overlays.modal or overlays.log:
            if self._table.focusWidget() is line:
                self._table.setFocus()
            line.hide()
            return
        fresh = field.key != self._key
        if fresh:
            self._key, self._since = field.key, time.monotonic()
            line.setText("")
            line.setPlaceholderText(field.placeholder)
            line.setAccessibleName(field.label)
        place = self._presenter.stage.to_widget_rect(field.area)
        scale, family = place.height() / field.area[3], art.font(art.Typeface.BOLD, _TEXT_SIZE).family()
        style = (
            f"QLineEdit {{ background: #fffdf6; color: {art.INK}; placeholder-text-color: #6e5a3c; "
            f"border: {max(1, round(2 * scale))}px solid {art.BRASS[2]}; border-radius: {round(9 * scale)}px; "
            f'padding: 0 {round(10 * scale)}px; font: 700 {round(_TEXT_SIZE * scale)}px "{family}"; '
            f"selection-background-color: {art.GOLD}; selection-color: {art.INK}; }}"
        )
        if style != self._style:
            self._style = style
            line.setStyleSheet(style)
        line.setGeometry(place.toRect())
        if fresh or line.isHidden():
            line.show()
            line.raise_()
            # Not while a page lies over the table and has the focus.
            if self._table.isAncestorOf(self._table.window().focusWidget() or self._table):
                line.setFocus()

    def takes(self, event: QKeyEvent) -> bool:
        """A letter goes to the line, even after a click elsewhere on the table."""
        if self.line.isHidden() or self.line.hasFocus() or not (event.text().isprintable() and event.text().strip()):
            return False
        self.line.setFocus()
        self.line.insert(event.text())
        return True

    def _enter(self) -> None:
        if self.line.text() or time.monotonic() - self._since > _STRAY_SECONDS:
            self.submit()

    def _press(self) -> None:
        """The button may stand where Pause just stood, so a late click must not give the question up."""
        if self.line.text():
            self.submit()
        elif field := self._field:
            self._notify("Type your answer first.", field.area)
            self.line.setFocus()

    def submit(self) -> None:
        field, text = self._field, self.line.text().encode(errors="replace").decode().strip()
        if field is None:
            return
        verdict = field.judge(text)
        self.line.setText("")
        if isinstance(verdict, str):
            self._notify(verdict, field.area)
        else:
            self._presenter.dismiss_notes()
            self._director.match.note_typed(field.key, text)
            self._director.play(verdict)
        if not self.line.isHidden():
            self.line.setFocus()
