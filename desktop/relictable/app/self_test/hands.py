"""A player's hands: mouse and key events, sent to the window at the places where pieces can be seen."""

import time
from collections.abc import Callable
from itertools import product

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtGui import QInputMethodEvent, QWindow
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from relictable.tabletop.chrome.controls import Command
from relictable.tabletop.layout import Button, Offer, Piece, Point
from relictable.tabletop.screen import TableScreen
from relictable.tabletop.sprite import pose_of

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier

_SHARES = (0, -0.15, 0.15, -0.3, 0.3, -0.38, 0.38, -0.45, 0.45)
_SPOTS = sorted(product(_SHARES, _SHARES), key=lambda spot: abs(spot[0]) + abs(spot[1]))


class Stuck(Exception):
    """The window did not do what a player would need it to."""


def settle() -> None:
    QCoreApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait_until(condition: Callable[[], object], what: str, seconds: float = 45) -> None:
    deadline = time.monotonic() + seconds
    settle()
    while not condition():
        if time.monotonic() > deadline:
            raise Stuck(f"Waited {seconds:g} s for {what}.")
        time.sleep(0.002)
        settle()


def click_widget(widget: QWidget) -> None:
    window = widget.window()
    QTest.mouseClick(window.windowHandle(), LEFT, PLAIN, widget.mapTo(window, widget.rect().center()))
    settle()


class Hands:
    device = "mouse"

    def __init__(self, screen: TableScreen) -> None:
        self.screen = screen
        self._presenter = screen.presenter

    @property
    def _window(self) -> QWindow:
        return self.screen.window().windowHandle()

    def position(self, place: str | Point) -> QPoint:
        """Where in the window to find a point of the canvas, or the part of a piece that nothing covers."""
        point = self._uncovered(self._piece(place)) if isinstance(place, str) else place
        return self.screen.mapTo(self.screen.window(), self.screen.stage.to_widget(point).toPoint())

    def _piece(self, key: str) -> Piece:
        piece = self._presenter.find(key)
        if piece is None:
            raise Stuck(f"There is no piece {key!r} on the table.")
        return piece

    def _spots(self, piece: Piece) -> list[Point]:
        """Points on the piece that a mouse can reach: each is on a whole pixel, inside the window."""
        stage = self.screen.stage
        points = ((piece.x + x * piece.face.width, piece.y + y * piece.face.height) for x, y in _SPOTS)
        pixels = (stage.to_widget(point).toPoint() for point in points)
        return [stage.to_canvas(pixel.toPointF()) for pixel in pixels if self.screen.rect().contains(pixel)]

    def _uncovered(self, piece: Piece) -> Point:
        for point in self._spots(piece):
            if (top := self._presenter.reach.piece_at(point)) and top.key == piece.key:
                return point
        over = self._presenter.reach.piece_at((piece.x, piece.y))
        raise Stuck(f"The piece {piece.key!r} cannot be reached: it lies under {over and over.key!r}.")

    def _drop_spot(self, source: str, target: str) -> Point:
        piece = self._piece(target)
        if target not in self._presenter.chooser.targets(source):
            return self._uncovered(piece)
        for point in self._spots(piece):
            if (found := self._presenter.reach.target_at(source, point, point)) and found.key == target:
                return point
        raise Stuck(f"{source!r} cannot be dropped on {target!r}: other targets cover it.")

    def _second_click_spot(self, target: str) -> Point | None:
        reached = ((point, self._presenter.reach.clicked_at(point)) for point in self._spots(self._piece(target)))
        return next((point for point, piece in reached if piece and piece.key == target), None)

    def hover(self, place: str | Point) -> None:
        QTest.mouseMove(self._window, self.position(place))
        settle()

    def press(self, place: str | Point, button: Qt.MouseButton = LEFT) -> None:
        QTest.mousePress(self._window, button, PLAIN, self.position(place))
        settle()

    def release(self, place: str | Point, button: Qt.MouseButton = LEFT) -> None:
        QTest.mouseRelease(self._window, button, PLAIN, self.position(place))
        settle()

    def click(self, place: str | Point, button: Qt.MouseButton = LEFT, keys: Qt.KeyboardModifier = PLAIN) -> None:
        QTest.mouseClick(self._window, button, keys, self.position(place))
        settle()

    def double_click(self, place: str | Point) -> None:
        QTest.mouseDClick(self._window, LEFT, PLAIN, self.position(place))
        settle()

    def lift(self, source: str, target: str | Point) -> Point:
        """Drags a piece over a target and keeps hold of it. Returns where the pointer is."""
        start = self._uncovered(self._piece(source))
        end = self._drop_spot(source, target) if isinstance(target, str) else target
        self.press(start)
        for point in ((start[0] + 20, start[1] - 20), ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2), end):
            self.hover(point)
        return end

    def drag(self, source: str, target: str | Point) -> None:
        self.release(self.lift(source, target))

    def key(self, key: Qt.Key, keys: Qt.KeyboardModifier = PLAIN) -> None:
        QTest.keyClick(self._window, key, keys)
        settle()

    def type(self, text: str) -> None:
        """Clicks on the line, gives it the text as an input method would, and presses Answer."""
        line = self.screen.typist.line
        if not line.isVisible():
            raise Stuck("There is no line to type on.")
        click_widget(line)
        typing = QInputMethodEvent()
        typing.setCommitString(text)
        QCoreApplication.sendEvent(line, typing)
        self.click("@submit")

    def hold(self, key: Qt.Key, down: bool) -> None:
        (QTest.keyPress if down else QTest.keyRelease)(self._window, key)
        settle()

    def button_for(self, does: Command | Offer | Button) -> str | None:
        """The key of the topmost button that does this."""
        for piece in self._presenter.reachable():
            control = self._presenter.controls.get(piece.key)
            if control is None or control.does is None:
                continue
            if control.does == does or getattr(control.does, "moves", 0) == getattr(does, "moves", 1):
                return piece.key
        return None

    def push(self, does: Command | Offer | Button) -> None:
        key = self.button_for(does)
        if key is None:
            raise Stuck(f"No button is showing for {does}.")
        self.click(key)

    def _pick(self, source: str) -> bool:
        """False if the click was enough to play the piece."""
        count = self.screen.match.move_count
        self.click(source)
        return self.screen.match.move_count == count

    def take(self, offer: Offer, by_dragging: bool) -> None:
        if offer.target is None:
            self.click(offer.source)
        elif by_dragging:
            self.drag(offer.source, offer.target)
        elif self._pick(offer.source):
            if spot := self._second_click_spot(offer.target):
                self.click(spot)
            elif f"@tray {offer.source}" in self._presenter.controls:
                # The source's own buttons are in the way, as they may be for a person, who would then drag.
                self.drag(offer.source, offer.target)
            else:
                raise Stuck(f"After picking {offer.source!r}, no click reaches {offer.target!r}.")

    def perform(self, action: Offer | Button, by_dragging: bool = True) -> None:
        """Makes the gestures for an offer or a button, and checks that its first move was played."""
        played = self.screen.match.history.moves
        count = len(played)
        if isinstance(action, Button):
            self.push(action)
        else:
            self.take(action, by_dragging)
        for _ in range(1 + bool(action.warning)):
            if len(played) == count:
                self.push(action)
        if played[count : count + 1] != [action.moves[0]]:
            raise Stuck(f"The gestures for {action} played {[str(move) for move in played[count:]]}.")

    def check_scene(self) -> None:
        """Raises `Stuck` unless every piece of the layout is shown, with its face, in its place."""
        sprites, pieces = self.screen.stage.sprites("table"), self._presenter.pieces
        if sprites.keys() != pieces.keys():
            raise Stuck(f"The scene and the layout differ in {sorted(sprites.keys() ^ pieces.keys())}.")
        for key, piece in pieces.items():
            sprite = sprites[key]
            shown = sprite.pose._replace(y=piece.y) if piece.hand else sprite.pose
            if sprite.face != piece.face or shown != pose_of(piece):
                raise Stuck(f"The piece {key!r} is shown at {sprite.pose}, or with the wrong face.")
