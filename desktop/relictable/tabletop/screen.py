"""The widget on which one match is played."""

import gc
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QHideEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
    QShowEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from relictable.play.chairs import Chair
from relictable.play.history import Step
from relictable.play.match import Match
from relictable.play.settings import Settings
from relictable.tabletop.access import voice
from relictable.tabletop.access.reader import ScreenReader
from relictable.tabletop.actions import Actions
from relictable.tabletop.director import Director
from relictable.tabletop.favourites import Favourites
from relictable.tabletop.finale import Finale
from relictable.tabletop.guard import Guarded
from relictable.tabletop.hints import Hints
from relictable.tabletop.keyboard import Keyboard
from relictable.tabletop.pacer import Thinker
from relictable.tabletop.pointer import Pointer
from relictable.tabletop.presenter import Presenter
from relictable.tabletop.sound.effects import Effects
from relictable.tabletop.stage import Stage
from relictable.tabletop.still import render_backdrop, render_still
from relictable.tabletop.table import Table, context_for
from relictable.tabletop.typist import Typist

_WHEEL_STEP = 40


class TableScreen(QWidget, Guarded):
    """Play begins when it is first shown, and the match is saved then and after every change."""

    leave_requested = Signal()
    rematch_requested = Signal()
    review_requested = Signal()
    epilogue_requested = Signal()
    rules_requested = Signal()
    correction_requested = Signal(str)
    changed = Signal()
    settings_changed = Signal()

    def __init__(
        self,
        match: Match,
        table: Table,
        save_path: Path | None,
        settings: Settings,
        bots: Thinker,
        parent: QWidget | None = None,
        director: type[Director] = Director,
    ) -> None:
        """With no path nothing is saved, and there are no hints: it is a lesson or a replay."""
        super().__init__(parent)
        self.match = match
        self.stage = Stage(partial(render_backdrop, table), self)
        self.stage.apply_settings(settings)
        self.director = director(match, save_path, settings, bots, self)
        self.presenter = Presenter(self.director, table, self.stage)
        Favourites(self.presenter, settings, self.settings_changed.emit)
        self.hints = Hints(self.presenter, bots) if save_path else None
        self._actions = Actions(self.presenter, self)
        self._pointer = Pointer(self.presenter, self._actions, self)
        self.keyboard = Keyboard(self.presenter, self._actions, lambda: self.reader.follow_focus())
        self.typist = Typist(self.presenter, self, self._actions.notify)
        self.reader = ScreenReader(self.presenter, self, self.keyboard.press_piece)
        self._effects = Effects(self.director, table.sounds, settings, self)
        self._finale = Finale(self.presenter, self._actions, self)
        self._started = self._closed = False
        self._wheel_travel = 0
        self._start_clock = QTimer(self, singleShot=True, interval=0)
        self._start_clock.timeout.connect(self._start)

        self.director.changed.connect(self._follow)
        self.director.clock.changed.connect(self._follow_clock)
        self.director.notice.connect(self.notify)
        self.director.finished.connect(self._pointer.surprise)
        self._finale.named.connect(self._effects.conclude)
        self._actions.said.connect(self._speak)
        self._application().focusChanged.connect(self._follow_focus)
        # Queued, because whoever listens may delete this screen.
        for asked, passed_on in (
            (self._actions.leave_requested, self.leave_requested),
            (self._actions.rematch_requested, self.rematch_requested),
            (self._actions.epilogue_requested, self.epilogue_requested),
            (self._actions.review_requested, self.review_requested),
            (self._actions.correction_requested, self.correction_requested),
        ):
            asked.connect(passed_on, Qt.ConnectionType.QueuedConnection)

        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setMinimumSize(480, 270)
        self.setAccessibleName(f"{match.game.name} table")
        self.setAccessibleDescription("Tab goes to what can act, and a question mark lists the keys.")

    @staticmethod
    def _application() -> QApplication:
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        return application

    # For menus

    @property
    def save_path(self) -> Path | None:
        return self.director.autosave.path if self.director.autosave else None

    @property
    def playing(self) -> bool:
        """It has been shown, and not yet shut down."""
        return self._started and not self._closed

    def can_undo(self) -> bool:
        return self.director.undo_blocker() is None

    def can_redo(self) -> bool:
        return self.director.can_redo()

    def can_take_back(self) -> bool:
        return self.match.can_take_back()

    def undo(self) -> None:
        self._actions.undo()

    def redo(self) -> None:
        self._actions.redo()

    def take_back(self) -> None:
        self._actions.take_back()

    def hint(self) -> None:
        if self.hints is not None:
            self.hints.ask()

    def cancel(self) -> bool:
        """As Esc does. False if nothing was open."""
        return self._actions.cancel()

    def toggle_log(self) -> None:
        self._actions.toggle_log()

    def change_chair(self, seat: int, chair: Chair) -> None:
        """Raises `SetupError`."""
        self.director.change_chair(seat, chair)

    def concede(self, seat: int) -> None:
        """Raises a `UserError` if that seat cannot."""
        self.director.concede(seat)

    def component_in_view(self) -> str:
        """The id of the component that is enlarged or pointed at, or ""."""
        piece = self.presenter.find(self.presenter.zoomed or self.presenter.hovered)
        return piece.zoom.component if piece and piece.zoom else ""

    def person_at_table(self) -> int | None:
        shown = self.director.curtain.shown
        return shown if shown in self.match.people else None

    def apply_settings(self, settings: Settings) -> None:
        self.stage.apply_settings(settings)
        self.director.apply_settings(settings)
        self._effects.settings = settings
        if self.playing:
            self.presenter.news.note = None
            self.presenter.rebuild_controls()

    def notify(self, text: str) -> None:
        self._actions.notify(text)

    def thumbnail(self, width: int = 480) -> QImage:
        """The public view."""
        return render_still(self.presenter.table, context_for(self.match, None, self.director.curtain.shown), width)

    def shutdown(self) -> None:
        if self._closed:
            return
        if self.director.unsaved or not self._started:
            self.director.save()
        self._closed = True
        self._start_clock.stop()
        for part in (self.director, self._actions, self._pointer, self._effects, self._finale):
            part.stop()
        self.stage.shutdown()
        gc.unfreeze()

    # Following the match

    def _start(self) -> None:
        self._started = True
        self.stage.refocus()
        waiting_notice = self.presenter.notice
        self._follow([])
        if waiting_notice is not None:
            self.notify(waiting_notice.text)
        self.stage.show()
        self.director.start()
        # All that is loaded by now lasts the whole game, and searching it for garbage would drop several frames.
        gc.freeze()

    def _follow(self, steps: list[Step]) -> None:
        if self.playing:
            self._finale.follow()
            self.reader.hear(steps)
            self.presenter.follow(steps)
            self._pointer.look_again()
        self.changed.emit()

    def _follow_clock(self) -> None:
        if self.playing:
            if not self.director.clock.running:
                self.presenter.drop_quotation()
            self.presenter.refresh()
            if not self.director.clock.running:
                # What was being timed must go at once, not fade.
                self.stage.motion.finish()
                self.stage.draw_now("table")
                self.stage.viewport().repaint()

    def _speak(self, text: str) -> None:
        voice.announce(self, text)

    def _holds(self, widget: QWidget | None) -> bool:
        return widget is not None and (widget is self or self.isAncestorOf(widget))

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        """The line for typing and the pieces' twins are part of the table, so going between them is not leaving."""
        if not self.playing:
            return
        if self._holds(old) and not self._holds(new):
            self._look_away()
            if self.director.watching:
                self.presenter.focused = self.presenter.zoomed = None
                self.presenter.by_keyboard = False
                self.presenter.show_pointer()
        elif (key := self.reader.mirror.key_of(new)) and key != self.presenter.focused:
            self.keyboard.focus(key)

    def _look_away(self) -> None:
        self._pointer.abandon()
        self.director.peek(None)
        self.director.clock.pause()

    # Qt's events

    def showEvent(self, event: QShowEvent) -> None:
        if not self._started and not self._closed:
            # Once the window has settled on its size, so that the table is drawn only once.
            self.stage.hide()
            self._start_clock.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.stage.setGeometry(self.rect())
        self.typist.fit()
        self.reader.fit()

    def hideEvent(self, event: QHideEvent) -> None:
        self.director.clock.pause()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowDeactivate:
            self.director.clock.pause()
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.playing:
            return
        point = self.stage.to_canvas(event.position())
        if event.button() == Qt.MouseButton.LeftButton:
            self._pointer.press(point, second=event.type() == QEvent.Type.MouseButtonDblClick)
        elif event.button() == Qt.MouseButton.RightButton and not self._skips_counting():
            self._pointer.right_click(point)
        self.setCursor(self._pointer.cursor())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.playing:
            self._pointer.move(self.stage.to_canvas(event.position()))
            self.setCursor(self._pointer.cursor())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.playing and event.button() == Qt.MouseButton.LeftButton:
            shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self._pointer.release(self.stage.to_canvas(event.position()), shift)
            self.setCursor(self._pointer.cursor())

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheel_travel += event.angleDelta().y()
        sentences = int(self._wheel_travel / _WHEEL_STEP)
        self._wheel_travel -= sentences * _WHEEL_STEP
        if sentences and self.playing:
            self._actions.scroll_log(sentences)

    def leaveEvent(self, event: QEvent) -> None:
        if self.playing:
            self._pointer.leave()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.playing and event.reason() == Qt.FocusReason.TabFocusReason:
            self.keyboard.focus(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.playing and event.reason() == Qt.FocusReason.PopupFocusReason:
            self._look_away()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Tab moves between the pieces instead."""
        return False

    def _skips_counting(self) -> bool:
        """Ends any moment. What skips the counting of the scores must not also close them or start a rematch."""
        return self.stage.end_moment() and self.presenter.overlays.scores

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._skips_counting():
            return
        if event.key() == Qt.Key.Key_F1:
            self.rules_requested.emit()
        elif not (self.playing and (self.typist.takes(event) or self.keyboard.press(event))):
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if self.playing:
            self.keyboard.release(event)
