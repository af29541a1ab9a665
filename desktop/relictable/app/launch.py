"""Opens the window and runs it until it is closed."""

import ctypes
import os
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSocketNotifier, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from relictable.app import faults
from relictable.app.instance import ACTIVATION_TOKEN, Instance, Note
from relictable.app.style import NAME
from relictable.app.trail import Trail
from relictable.app.window import MainWindow
from relictable.play.match import Match
from relictable.play.reports import Fault
from relictable.tabletop.guard import Guarded


class Application(QApplication, Guarded):
    file_opened = Signal(str)
    """macOS starts no second program for a double-clicked file: it sends the running one an event."""

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        # It also takes the command's own words, such as `play`, for files.
        if event.file() and event.file() not in sys.argv:
            self.file_opened.emit(event.file())
        return True


def application() -> QApplication:
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        if sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version"):
            QApplication.setDesktopSettingsAware(False)  # Qt crashes when it asks wine for the theme.
        app = Application(["relictable"])
    app.setApplicationName(NAME)
    return app


def _answer(window: MainWindow, note: Note) -> None:
    if note.token:
        os.environ[ACTIVATION_TOKEN] = note.token
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
    if note.file is not None and not _is_playing(window, note.file) and window.page_may_close():
        window.leave_for(partial(window.open_file, note.file))


def _is_playing(window: MainWindow, path: Path) -> bool:
    playing = window.table_screen.save_path if window.table_screen else None
    try:
        return playing is not None and path.samefile(playing)
    except (OSError, ValueError):
        return False


@contextmanager
def _answering(app: QApplication, window: MainWindow, instance: Instance | None) -> Iterator[None]:
    """Opens the games that are double-clicked while the window is open."""
    with ExitStack() as stack:
        if instance is not None:
            stack.enter_context(instance.listening(lambda note: _answer(window, note)))
        if isinstance(app, Application):
            app.file_opened.connect(lambda name: _answer(window, Note(Path(name))))
            stack.callback(app.file_opened.disconnect)
        yield


def _ending_signals() -> Iterator[signal.Signals]:
    yield from (signal.SIGINT, signal.SIGTERM)
    # The terminal has closed. Under nohup, that is to be ignored.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        yield signal.SIGHUP


@contextmanager
def _on_interrupt(close: Callable[[], object]) -> Iterator[None]:
    """Python hears a signal only while it runs, so the signal wakes Qt through a socket pair, with no polling."""
    reader, writer = socket.socketpair()
    with reader, writer:
        writer.setblocking(False)
        notifier = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read)
        notifier.activated.connect(lambda: reader.recv(64))
        previous_wakeup = signal.set_wakeup_fd(writer.fileno())
        # Closing waits for the event loop, so that it never falls in the middle of a move or its save.
        previous = {each: signal.signal(each, lambda *_: QTimer.singleShot(0, close)) for each in _ending_signals()}
        try:
            yield
        finally:
            for number, handler in previous.items():
                signal.signal(number, handler)
            signal.set_wakeup_fd(previous_wakeup)
            notifier.setEnabled(False)


class _Alarm(QObject):
    """Brings a fault from any thread to the window's."""

    raised = Signal(object)

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._trail = window, Trail(window)
        self.raised.connect(self._rescue)

    def _rescue(self, fault: Fault) -> None:
        from relictable.app.rescue import rescue

        rescue(self._window, self._trail, fault)


def rescuing(window: MainWindow) -> AbstractContextManager[None]:
    """Meanwhile a fault saves the game, is explained and gets a report. The window must have been shown."""
    return faults.reporting(_Alarm(window).raised.emit)


def run_window(match: Match | None = None, path: Path | None = None, instance: Instance | None = None) -> int:
    """Opens the match, to be saved at `path`; with no match, the game at `path`; with neither, the start screen."""
    app = application()
    with _on_interrupt(lambda: app.exit(0)), ExitStack() as stack:
        with faults.reporting(lambda fault: None):  # There is only the log as yet.
            window = MainWindow()
            window.show()
        stack.enter_context(rescuing(window))
        try:
            if match is not None:
                window.open_match(match, path)
            elif path is not None:
                window.open_file(path)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
        try:
            with _answering(app, window, instance):
                return app.exec()
        finally:
            if window.isVisible():  # A signal ended the loop.
                if (rescued := window.safekeeping.rescue()) and sys.stderr:
                    with suppress(OSError):  # The terminal may have gone.
                        print(f"The game could not be saved in its place. It is now {rescued}", file=sys.stderr)
                window.shut_down()
                window.hide()
