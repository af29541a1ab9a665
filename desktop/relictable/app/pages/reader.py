"""Typesets Markdown, and finds sections and words in it."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QPainter,
    QPaintEvent,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from relictable.app.pages.page import Page
from relictable.app.surface import Placed
from relictable.tabletop import art
from relictable.tabletop.access import voice

_BODY_SIZE = 25
_HEADING_SIZES = {1: 46, 2: 33, 3: 25}
_HEADING_INK = "#6e3410"
_FOCUS_INK = "#0b6b58"
_MARKER = "#ffc83c"
_DIALECT = QTextDocument.MarkdownFeature.MarkdownDialectGitHub | QTextDocument.MarkdownFeature.MarkdownNoHTML


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


class Reader(QTextBrowser, Placed):
    """It follows no links, so it never leaves the text that it was given."""

    def __init__(self) -> None:
        super().__init__()
        self._markdown, self._scale = "", 1.0
        self.wanted = ""
        self._matches: list[tuple[int, int]] = []
        """The section of each, and how far down it lies in pixels."""
        self.setOpenLinks(False)
        self.setTabChangesFocus(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus():
            with QPainter(self.viewport()) as painter:
                painter.setRenderHints(art.SMOOTH)
                art.draw(painter, art.rounded(art.inset(QRectF(self.viewport().rect()), 2), 6), None, _FOCUS_INK, 2)

    def scrollContentsBy(self, across: int, down: int) -> None:
        super().scrollContentsBy(across, down)
        self.viewport().update()  # The focus ring must not scroll.

    def focusInEvent(self, event: QFocusEvent) -> None:
        # A screen reader follows a caret, which would only be in anyone else's way.
        if voice.listening():
            self.setTextInteractionFlags(self.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard)
        super().focusInEvent(event)
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.viewport().update()

    def read(self, markdown: str) -> None:
        self._markdown = markdown
        self._typeset()
        self.verticalScrollBar().setValue(0)

    def rescale(self, scale: float) -> None:
        page = self.parentWidget()
        scale *= art.SIGHT.text_scale / (page.zoom if isinstance(page, Page) else 1)
        if scale != self._scale:
            bar = self.verticalScrollBar()
            position, self._scale = bar.value() * scale / self._scale, scale
            self._typeset()
            bar.setValue(round(position))

    def sections(self) -> list[tuple[str, int]]:
        """Each second-level heading, and how far down it lies in pixels."""
        layout = self.document().documentLayout()
        headings = (block for block in _blocks(self.document()) if block.blockFormat().headingLevel() == 2)
        return [(block.text(), round(layout.blockBoundingRect(block).top())) for block in headings]

    def search(self, wanted: str) -> None:
        """Marks every place that holds the words, and goes to the first."""
        changed, self.wanted = wanted != self.wanted, wanted
        self._mark_matches()
        if changed and self._matches:
            self._scroll_to_match(self._matches[0][1])

    @property
    def matches_by_section(self) -> Counter[int]:
        return Counter(section for section, _ in self._matches)

    def go_to_section(self, index: int) -> None:
        if found := [top for section, top in self._matches if section == index]:
            self._scroll_to_match(found[0])
        else:
            self.verticalScrollBar().setValue(self.sections()[index][1] - 8)

    def go_to_next_match(self) -> None:
        bar, tops = self.verticalScrollBar(), [top for _, top in self._matches]
        later = [top for top in tops if min(top - self.height() // 5, bar.maximum()) > bar.value()]
        if tops:
            self._scroll_to_match((later or tops)[0])

    def _scroll_to_match(self, top: int) -> None:
        self.verticalScrollBar().setValue(top - self.height() // 5)

    def _mark_matches(self) -> None:
        document, starts = self.document(), [top for _, top in self.sections()]
        marks, self._matches = [], []
        cursor = QTextCursor(document)
        while self.wanted and not (cursor := document.find(self.wanted, cursor)).isNull():
            mark: Any = QTextEdit.ExtraSelection()
            mark.cursor = cursor
            mark.format.setBackground(QColor(_MARKER))
            marks.append(mark)
            top = round(document.documentLayout().blockBoundingRect(cursor.block()).top())
            self._matches.append((max(0, sum(start <= top for start in starts) - 1), top))
        self.setExtraSelections(marks)

    def _typeset(self) -> None:
        # Styled before it is shown, since a document on show is laid out again after every change.
        document, scale = QTextDocument(self), self._scale
        document.setUndoRedoEnabled(False)
        body = art.font(art.Typeface.BODY, _BODY_SIZE * scale)
        body.setWordSpacing(2 * scale)
        document.setDefaultFont(body)
        document.setIndentWidth(34 * scale)
        document.setMarkdown(self._markdown, _DIALECT)
        document.setDocumentMargin(26 * scale)
        for block in _blocks(document):
            self._style_block(block)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                self._style_table(frame)
        self.setFont(body)
        self.setExtraSelections([])
        old = self.document()
        ours = old.parent() is self
        self.setDocument(document)
        if ours:
            old.deleteLater()
        self.verticalScrollBar().setSingleStep(round(40 * scale))
        self._mark_matches()

    def _style_block(self, block: QTextBlock) -> None:
        cursor, shape, scale = QTextCursor(block), block.blockFormat(), self._scale
        level = shape.headingLevel()
        above, below = (30, 8) if level else (0, 0) if cursor.currentTable() else (0, 6 if block.textList() else 12)
        shape.setTopMargin(above * scale if block.position() else 0)
        shape.setBottomMargin(below * scale)
        shape.setLineHeight(106, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
        cursor.setBlockFormat(shape)
        if level:
            letters = QTextCharFormat()
            letters.setFont(art.font(art.Typeface.TITLE, _HEADING_SIZES.get(level, _BODY_SIZE) * scale))
            letters.setForeground(QColor(_HEADING_INK))
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            cursor.setCharFormat(letters)

    def _style_table(self, table: QTextTable) -> None:
        shape = table.format()
        shape.setBorderCollapse(True)
        shape.setBorder(1)
        shape.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
        shape.setBorderBrush(QColor("#c0a268"))
        shape.setCellSpacing(0)
        shape.setCellPadding(8 * self._scale)
        shape.setTopMargin(6 * self._scale)
        shape.setBottomMargin(18 * self._scale)
        shape.setHeaderRowCount(0)
        shape.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
        if table.columns() == 2:  # Terms and their meanings.
            shares = (QTextLength(QTextLength.Type.PercentageLength, share) for share in (30, 70))
            shape.setColumnWidthConstraints(list(shares))
        table.setFormat(shape)
        for row in range(table.rows()):
            for column in range(table.columns()):
                cell = table.cellAt(row, column)
                paper = cell.format()
                paper.setBackground(QColor(art.fade(art.BRASS[2], 0.3 if row == 0 else 0.0 if row % 2 else 0.08)))
                cell.setFormat(paper)
