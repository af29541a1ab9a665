"""What the two editors share."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from relictable.app.controls import Act, Button, Choose, SearchField
from relictable.app.pages.page import Page
from relictable.app.surface import paragraph
from relictable.tabletop import art


class TextField(SearchField):
    def __init__(self, about: str, text: str, edited: Choose, longest: int = 30_000) -> None:
        super().__init__(about, edited, "quill-ink")
        self.setMaxLength(longest)
        self.setText(text)
        self.setCursorPosition(0)


class EditingPage(Page):
    """Work is never lost to a stray click, and any other way out warns once before it is thrown away."""

    def __init__(self, title: str, width: float, body_height: float) -> None:
        super().__init__(title, width, body_height)
        self.unsaved = False
        self._news_ends = self.body.right()

    def add_foot(self, *buttons: tuple[str, str, Act]) -> None:
        """Cancel, and then these. The last is the main one."""
        right = self.body.right()
        row = [("close", "Cancel", self._leave), *buttons]
        widths = [max(150, art.button_width(words, size=24) + 24) for _, words, _ in row]
        left = self._news_ends = right - sum(widths) - 14 * (len(row) - 1)
        with self.rebuilding("buttons"):
            for (name, words, act), width in zip(row, widths, strict=True):
                button = Button(words, act, primary=name == row[-1][0], size=24)
                self.add(button, QRectF(left, self.foot, width, 54), name)
                left += width + 14

    def tell(self, words: str) -> None:
        with self.rebuilding("news"):
            area = QRectF(self.body.left(), self.foot - 4, self._news_ends - self.body.left() - 16, 62)
            self.add(paragraph(words, 22, art.HELD), area, "news")

    def may_close(self) -> bool:
        warned, self.unsaved = self.unsaved, False
        if warned:
            self.tell("Your changes are not saved. Do that again to throw them away.")
        return not warned

    def _leave(self) -> None:
        if self.may_close():
            self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._leave()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click beside the panel does not close it."""
