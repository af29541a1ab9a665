"""`relictable reproduce`: does again, in the real window and a throwaway home, what a report says led to its fault."""

import json
import sys
import time
from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import QCoreApplication, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from relictable.app import faults
from relictable.app.bot_process import BotProcess
from relictable.app.launch import application
from relictable.app.self_test.hands import Stuck, settle, wait_until
from relictable.app.self_test.home import throwaway_home
from relictable.app.trail import EVENT_TYPES
from relictable.app.window import MainWindow
from relictable.core.errors import IllegalMove, UserError
from relictable.core.moves import parse_move
from relictable.games.registry import all_games
from relictable.play import lessons, saves, settings
from relictable.play.files import write_safely
from relictable.play.home import saves_folder, settings_file
from relictable.play.reports import MAX_WAIT_MS, Fault, Input, Report

_PATIENCE_SECONDS = 300


def reproduce(report: Report) -> list[Fault]:
    """Gives the faults that came, stopping at the reported one. Raises a `UserError` if the game does not open."""
    met: list[Fault] = []
    with throwaway_home(), faults.reporting(met.append):
        write_safely(settings_file(), json.dumps(report.scene.settings | {"format": settings.FORMAT, "muted": True}))
        application()
        window = MainWindow()
        try:
            _Reenactment(window, report, met).run()
        except UserError:
            raise
        except Exception:
            sys.excepthook(*sys.exc_info())
        finally:
            window.shut_down()
            window.hide()
            window.deleteLater()
            settle()
    return met


class _Reenactment:
    def __init__(self, window: MainWindow, report: Report, met: list[Fault]) -> None:
        self._window, self._report, self._met = window, report, met
        self._buttons = Qt.MouseButton.NoButton

    @property
    def _done(self) -> bool:
        return self._report.fault in self._met

    def run(self) -> None:
        window, report = self._window, self._report
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.resize(report.scene.width, report.scene.height)
        window.show()
        window.activateWindow()
        wait_until(window.windowHandle().isExposed, "the window to appear")
        if report.game is not None:
            self._open_game()
        elif report.scene.lesson:
            self._take_lesson()
        if window.table_screen is not None:
            self._set_scene()
        count = window.table.match.move_count if window.table_screen else 0
        for each in report.inputs:
            self._pause(each.wait)
            if not self._done:
                self._send(each)
        self._pause(MAX_WAIT_MS)
        with suppress(Stuck):
            wait_until(lambda: self._done or self._quiet(count), "the window to rest", _PATIENCE_SECONDS)

    def _pause(self, milliseconds: int) -> None:
        end = time.monotonic() + milliseconds / 1000
        wait_until(lambda: self._done or time.monotonic() >= end, "a moment")

    def _quiet(self, count: int) -> bool:
        """Hints and reviews are worked out, and the computer has made the move that was due."""
        screen = self._window.table_screen
        if screen is not None and screen.director.waiting and screen.director.guide is None:
            return screen.match.move_count > count or screen.director.curtain.lingering or bool(self._met)
        return not any(each.busy for each in self._window.findChildren(BotProcess))

    def _open_game(self) -> None:
        path = saves_folder() / f"reported{saves.SUFFIX}"
        write_safely(path, json.dumps(self._report.game))
        try:
            match = saves.load(path).match
        except saves.SaveError as error:
            raise saves.SaveError(str(error).replace(str(path), "the report’s game")) from None
        self._window.open_match(match, path)
        wait_until(lambda: self._window.table.playing, "the table")
        self._enact(self._report.moves)

    def _take_lesson(self) -> None:
        """It opens at the step that has the last move, since the fault may lie in how that is shown."""
        window, scene, moves = self._window, self._report.scene, self._report.moves
        chapters = {f"{game.id}/{each.name}": each for game in all_games() for each in lessons.chapters_of(game.id)}
        if scene.lesson not in chapters:
            raise UserError("The report’s lesson is not in this release.")
        beats = lessons.Script(chapters[scene.lesson]).beats[: scene.lesson_step + 1]
        begun = [step for step, beat in enumerate(beats) if beat.start < len(moves)]
        window.study.take(chapters[scene.lesson], max(begun, default=0))
        wait_until(lambda: window.table.playing, "the table")
        self._enact(moves[window.table.match.move_count :])
        director = window.table.director
        if director.guide is not None and director.guide.step < len(beats) - 1:
            director.guide.step = len(beats) - 1
            director.resume()

    def _enact(self, moves: Sequence[str]) -> None:
        self._uncover()
        if moves and not self._done:
            with suppress(IllegalMove):
                self._window.table.director.enact([parse_move(text) for text in moves])
        self._uncover()

    def _uncover(self) -> None:
        director = self._window.table.director
        if self._report.scene.uncovered and director.curtain.awaited is not None:
            director.uncover()

    def _set_scene(self) -> None:
        scene, presenter = self._report.scene, self._window.table.presenter
        for key in scene.hand:
            if (card := presenter.pieces.get(key)) and card.hand:
                presenter.reorder(card, len(scene.hand))
                presenter.refresh()
        presenter.overlays.log, presenter.overlays.sheet = scene.log, scene.sheet
        presenter.focused = presenter.zoomed = scene.focused
        presenter.refresh()

    def _send(self, done: Input) -> None:
        window, popup = self._window, QApplication.activePopupWidget()
        if popup is not None:
            picked = popup.actions()[done.code :][:1] if done.kind == "pick" else []
            popup.close()
            for action in picked:
                action.trigger()
        if done.kind == "resize":
            window.resize(done.x, done.y)
        elif done.kind == "command":
            if done.text in window.menus:
                window.menus[done.text].trigger()
        elif done.kind != "pick":
            QCoreApplication.sendEvent(window.windowHandle(), self._event_for(done))
        # A report may come from anyone, so it must never get to choose a file.
        for dialog in window.findChildren(QFileDialog):
            dialog.reject()
        settle()

    def _event_for(self, done: Input) -> QKeyEvent | QMouseEvent | QWheelEvent:
        keys, spot = Qt.KeyboardModifier(done.modifiers), QPointF(done.x, done.y)
        on_screen = self._window.mapToGlobal(spot)
        if done.kind in ("key", "key-up"):
            return QKeyEvent(EVENT_TYPES[done.kind], done.code, keys, done.text)
        if done.kind == "wheel":
            turn, phase = QPoint(0, done.code), Qt.ScrollPhase.NoScrollPhase
            return QWheelEvent(spot, on_screen, QPoint(), turn, self._buttons, keys, phase, False)
        button = Qt.MouseButton(done.code) & Qt.MouseButton.AllButtons
        self._buttons = self._buttons & ~button if done.kind == "release" else self._buttons | button
        return QMouseEvent(EVENT_TYPES[done.kind], spot, on_screen, button, self._buttons, keys)
