"""Remembers the player's clicks and keys since the position last changed, for a report of a fault."""

import time
from collections import deque
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent, QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QMenu

from relictable.app.controls import DropDown
from relictable.core.data import encode
from relictable.play.reports import MAX_INPUTS, MAX_WAIT_MS, Input, Scene
from relictable.tabletop.guard import Guarded

if TYPE_CHECKING:
    from relictable.app.window import MainWindow

EVENT_TYPES: dict[Any, QEvent.Type] = {
    "press": QEvent.Type.MouseButtonPress,
    "double": QEvent.Type.MouseButtonDblClick,
    "release": QEvent.Type.MouseButtonRelease,
    "move": QEvent.Type.MouseMove,
    "key": QEvent.Type.KeyPress,
    "key-up": QEvent.Type.KeyRelease,
}
_KINDS = {event_type: kind for kind, event_type in EVENT_TYPES.items()}
_SWEEP_MS = 60
"""Of the pointer's moves, one is kept in this much time."""


class Trail(QObject, Guarded):
    def __init__(self, window: "MainWindow") -> None:
        """The window must have been shown."""
        super().__init__(window)
        self._window = window
        self._position = self._position_now()
        self._scene = self._scene_now()
        self._inputs = deque[Input](maxlen=MAX_INPUTS)
        self._last_at = time.monotonic()
        self._held = False
        self._list: QMenu | None = None
        window.windowHandle().installEventFilter(self)
        window.commanded.connect(lambda name: self._note(Input("command", text=name)))

    def so_far(self) -> tuple[Scene, deque[Input]]:
        """How the window stood, and what has been done since. The latter goes on growing."""
        moved = any(now is not then for now, then in zip(self._position_now(), self._position, strict=True))
        # Computer seats play on under an open page or a carried card, which only the earlier inputs explain.
        if moved and not self._held and not (self._window.overlay and self._inputs):
            self._position, self._scene, self._inputs = (
                self._position_now(),
                self._scene_now(),
                deque(maxlen=MAX_INPUTS),
            )
        return self._scene, self._inputs

    def _position_now(self) -> tuple[object, ...]:
        screen = self._window.table_screen
        if screen is None:
            return None, None, None
        return screen.match, screen.match.history.state, screen.match.chairs

    def _scene_now(self) -> Scene:
        window, screen = self._window, self._window.table_screen
        settings = encode(replace(window.settings, window_geometry="", opened_elsewhere=()))
        scene = Scene(window.width(), window.height(), settings)
        if screen is None:
            return scene
        presenter, director = screen.presenter, screen.director
        return replace(
            scene,
            lesson=f"{screen.match.game.id}/{director.guide.title}" if director.guide else "",
            lesson_step=director.guide.step if director.guide else 0,
            uncovered=director.curtain.viewer is not None and not director.curtain.peeking,
            log=presenter.overlays.log,
            sheet=presenter.overlays.sheet,
            focused=presenter.focused,
            hand=tuple(key for key, piece in presenter.pieces.items() if piece.hand),
        )

    def _note(self, done: Input) -> None:
        inputs, now = self.so_far()[1], time.monotonic()
        wait, self._last_at = round((now - self._last_at) * 1000), now
        last = inputs[-1] if inputs else None
        swept = last and last.kind == done.kind and done.kind in ("move", "resize") and last.wait + wait < _SWEEP_MS
        # Qt gives the second press of a double click twice.
        if swept or (last and (last.kind, done.kind) == ("press", "double")):
            wait += inputs.pop().wait
        inputs.append(replace(done, wait=min(wait, MAX_WAIT_MS)))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (done := _input_of(event)) and QApplication.activePopupWidget() is None:
            self._note(done)
            if done.kind in ("release", "key", "key-up"):
                QTimer.singleShot(0, self, self._watch_list)
        if isinstance(event, QMouseEvent):
            self._held = event.buttons() != Qt.MouseButton.NoButton
        return False

    def _watch_list(self) -> None:
        """A drop-down list is a window of its own. The menu bar's entries come as commands."""
        popup = QApplication.activePopupWidget()
        if isinstance(popup, QMenu) and popup is not self._list and isinstance(popup.parent(), DropDown):
            self._list = popup
            popup.triggered.connect(partial(self._note_pick, popup))

    def _note_pick(self, popup: QMenu, action: QAction) -> None:
        self._inputs.append(Input("pick", code=popup.actions().index(action)))


def _input_of(event: QEvent) -> Input | None:
    if isinstance(event, QResizeEvent):
        return Input("resize", x=event.size().width(), y=event.size().height())
    if isinstance(event, QWheelEvent):
        spot = event.position().toPoint()
        return Input("wheel", x=spot.x(), y=spot.y(), code=event.angleDelta().y())
    if (kind := _KINDS.get(event.type())) is None:
        return None
    if isinstance(event, QKeyEvent):
        return Input(kind, code=event.key(), modifiers=event.modifiers().value, text=event.text())
    assert isinstance(event, QMouseEvent)
    spot = event.position().toPoint()
    return Input(kind, x=spot.x(), y=spot.y(), code=event.button().value, modifiers=event.modifiers().value)
