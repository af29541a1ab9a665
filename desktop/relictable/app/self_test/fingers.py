"""A player with no mouse: every click becomes presses of Tab, and then Enter."""

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from relictable.app.self_test.hands import LEFT, PLAIN, Hands, Stuck, settle
from relictable.tabletop.layout import Offer, Point

_MOST_TABS = 120


def press_widget(widget: QWidget) -> None:
    window = widget.window().windowHandle()
    for _ in range(_MOST_TABS):
        if widget.hasFocus():
            QTest.keyClick(window, Qt.Key.Key_Return)
            settle()
            return
        QTest.keyClick(window, Qt.Key.Key_Tab)
        settle()
    raise Stuck(f"Tab never reaches {widget.accessibleName()!r}.")


class Fingers(Hands):
    device = "keyboard"

    def tab_to(self, key: str) -> None:
        """By the shorter way round, checking at each stop that the focus can be seen."""
        presenter, stops = self._presenter, self.screen.keyboard.stops()
        key = self.screen.keyboard.stop_for(key)
        if key not in stops:
            raise Stuck(f"Tab does not stop at {key!r}.")
        start = stops.index(presenter.focused) if presenter.focused in stops else -0.5
        forwards = (stops.index(key) - start) % len(stops) <= len(stops) / 2
        for _ in range(len(stops) + 1):
            if presenter.focused == key:
                return
            self.key(Qt.Key.Key_Tab if forwards else Qt.Key.Key_Backtab)
            ring, piece = self.screen.stage.sprites("controls").get("@focus"), presenter.find(presenter.focused)
            if ring is None or piece is None or ring.pose.x != piece.x:
                raise Stuck(f"The focus cannot be seen on {presenter.focused!r}.")
        raise Stuck(f"Tab never reaches {key!r}.")

    def click(self, place: str | Point, button: Qt.MouseButton = LEFT, keys: Qt.KeyboardModifier = PLAIN) -> None:
        assert isinstance(place, str), "A keyboard can only go to a piece."
        self.tab_to(place)
        self.key(Qt.Key.Key_Return)

    def take(self, offer: Offer, by_dragging: bool) -> None:
        if self._pick(offer.source) and offer.target is not None:
            self.click(offer.target)

    def type(self, text: str) -> None:
        line = self.screen.typist.line
        if not line.hasFocus():
            raise Stuck("The line to type on does not have the focus.")
        typing = QInputMethodEvent()
        typing.setCommitString(text)
        QCoreApplication.sendEvent(line, typing)
        if text:
            self.key(Qt.Key.Key_Return)
        else:
            self.click("@submit")
