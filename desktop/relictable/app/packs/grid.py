"""A challenge pack's rows as a grid to type in, and its problems as a list. Both show text only as text."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QModelIndex, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QHeaderView, QPlainTextEdit, QTableView

from relictable.app.controls import Act
from relictable.app.packs.rows import Rows
from relictable.app.surface import Placed
from relictable.play.packs.sheets import Row
from relictable.tabletop import art

_WIDTHS = (250, 110, 430, 340, 260, 130, 110)
_SCROLL_BARS = f"""
    QScrollBar {{ background: #30000000; width: 12px; height: 12px; }}
    QScrollBar::handle {{ background: {art.BRASS[2]}; min-height: 36px; min-width: 36px; border-radius: 6px; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; width: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""


class Grid(QTableView, Placed):
    """It changes `rows` in place. Tab goes from cell to cell, and Ctrl+Tab leaves."""

    def __init__(self, rows: list[Row], changed: Act) -> None:
        super().__init__()
        self._rows = Rows(rows, changed, self)
        self.setModel(self._rows)
        self.setAccessibleName("The pack’s rows")
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setEditTriggers(self.editTriggers() | QTableView.EditTrigger.SelectedClicked)
        self.setWordWrap(False)
        self.setCornerButtonEnabled(False)
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setCurrentIndex(self._rows.index(0, 0))

    def rescale(self, scale: float) -> None:
        font = art.font(art.Typeface.BOLD, 23 * scale)
        lettering = f'font-family: "{font.family()}"; font-weight: 600; font-size: {round(23 * scale)}px;'
        self.setStyleSheet(f"""
            QTableView, QLineEdit {{ background: #fbf3dc; color: {art.INK}; border: none; gridline-color: #cdb98c;
                selection-background-color: {art.GOLD}; selection-color: {art.INK}; {lettering} }}
            QHeaderView, QHeaderView::section, QTableCornerButton::section {{
                background: #0e211f; color: {art.GOLD}; border: none; {lettering} }}
            {_SCROLL_BARS}""")
        self.verticalHeader().setFixedWidth(round(70 * scale))
        self.verticalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        self.verticalHeader().setDefaultSectionSize(round(40 * scale))
        for column, width in enumerate(_WIDTHS):
            self.setColumnWidth(column, round(width * scale))

    def mark(self, problems: Sequence[str]) -> None:
        self._rows.mark(problems)
        self.viewport().update()

    def go_to_problem(self, problem: str) -> None:
        if (cell := self._rows.cell_of(problem)).isValid():
            self._go_to(cell)

    def go_to_row(self, row: int, column: int = 0) -> None:
        self._go_to(self._rows.index(min(row, self._rows.rowCount() - 1), column))

    def _go_to(self, cell: QModelIndex) -> None:
        self.setCurrentIndex(cell)
        self.scrollTo(cell)
        self.setFocus()

    def _cell(self) -> tuple[int, int]:
        return max(0, self.currentIndex().row()), max(0, self.currentIndex().column())

    def insert_row(self) -> None:
        row, column = self._cell()
        self._rows.insert(row + 1)
        self.go_to_row(row + 1, column)

    def delete_row(self) -> None:
        row, column = self._cell()
        self._rows.delete(row)
        self.go_to_row(row, column)

    def undo(self) -> None:
        cell = self._cell()
        self._rows.undo()
        self.go_to_row(*cell)

    def _paste(self) -> None:
        cell = self._cell()
        self._rows.paste(*cell, QGuiApplication.clipboard().text())
        self.go_to_row(*cell)

    def event(self, event: QEvent) -> bool:
        """Undo is the grid's, and not the menu's."""
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        surface, editing = self.parentWidget(), self.state() == QTableView.State.EditingState
        if event.key() == Qt.Key.Key_Tab and event.modifiers() & Qt.KeyboardModifier.ControlModifier and surface:
            surface.focusNextPrevChild(True)
        elif event.matches(QKeySequence.StandardKey.Undo):
            self.undo()
        elif event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self.currentIndex().isValid():
            self._rows.setData(self.currentIndex(), "")
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not editing:
            self.edit(self.currentIndex())
        else:
            super().keyPressEvent(event)


class ProblemList(QPlainTextEdit, Placed):
    def __init__(self, problems: Sequence[str], clicked: Callable[[str], object] | None = None) -> None:
        super().__init__()
        self._clicked = clicked
        if clicked:
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.setPlainText("\n".join(problems))
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.setAccessibleName("Problems")
        self.setStyleSheet(f"QPlainTextEdit {{ background: #2a1210; color: #ffd9c8; border: none; }} {_SCROLL_BARS}")

    def rescale(self, scale: float) -> None:
        self.setFont(art.font(art.Typeface.BOLD, 23 * scale))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self._clicked and not self.textCursor().hasSelection():
            self._clicked(self.cursorForPosition(event.position().toPoint()).block().text())
