"""The main window: the start screen or a table, the menus, and at most one page over them."""

import gc
import logging
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedLayout, QWidget

from relictable.app.commands import Commands
from relictable.app.dialogs import SAVED_GAMES, ask_to_open
from relictable.app.heap import trim_heap
from relictable.app.listings import unfinished
from relictable.app.pages.page import Message, Page
from relictable.app.pages.unopened import unopened_page
from relictable.app.preferences import Preferences
from relictable.app.safekeeping import Safekeeping
from relictable.app.start.screen import StartScreen
from relictable.app.style import NAME, application_icon
from relictable.core.errors import UserError
from relictable.play import library, saves
from relictable.play.foresight import Sitting
from relictable.play.home import saves_folder
from relictable.play.match import Match
from relictable.play.packs import CORRECTIONS_SUFFIX, SHEET_SUFFIXES
from relictable.play.settings import load_settings
from relictable.play.thinking import warning_for
from relictable.tables.registry import table_for
from relictable.tabletop.guard import Guarded

if TYPE_CHECKING:
    from relictable.app.bot_process import BotProcess
    from relictable.app.packs.desk import PackDesk
    from relictable.app.study import Study
    from relictable.tabletop.pacer import Thinker
    from relictable.tabletop.screen import TableScreen

_SMALLEST = QSize(640, 340)
"""It must fit a small screen at a scale factor of 2."""
_PREFERRED = QSize(1600, 922)
_SWEEP_MS = 1000
_FORESEEN = "You have seen more of this deal than this game has shown, so its result counts as assisted."

_log = logging.getLogger(__name__)


class MainWindow(QMainWindow, Guarded):
    commanded = Signal(str)
    """A menu entry or its shortcut is about to be obeyed."""

    def __init__(self) -> None:
        super().__init__()
        self.settings = load_settings()
        self.table_screen: TableScreen | None = None
        self.overlay: Page | None = None
        self._bots: BotProcess | None = None
        self._sitting: Sitting | None = None
        self._focus_under_overlay: QWidget | None = None
        self._sweep_clock = QTimer(self, singleShot=True, interval=_SWEEP_MS)
        self._sweep_clock.timeout.connect(self._sweep)
        self.setWindowTitle(NAME)
        self.setWindowIcon(application_icon())
        self.safekeeping = Safekeeping(self)
        self._preferences = Preferences(self)
        self.setMinimumSize(_SMALLEST)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(True)
        middle = QWidget()
        self.setCentralWidget(middle)
        self._layers = QStackedLayout(middle)
        self._layers.setStackingMode(QStackedLayout.StackingMode.StackAll)
        self._commands = Commands(self, self._preferences)
        self.menus = self._commands.menus

        self.start_screen = StartScreen(self.settings)
        self.start_screen.started.connect(self.begin)
        self.start_screen.resumed.connect(self.open_file)
        self.start_screen.page_opened.connect(self.show_page)
        self.start_screen.requested.connect(lambda name: self._commands.run(name))
        self._layers.addWidget(self.start_screen)
        self._preferences.tick_menus()
        self._restore_geometry()
        self.show_start()

    def page_may_close(self) -> bool:
        return self.overlay is None or self.overlay.may_close()

    @property
    def table(self) -> "TableScreen":
        assert self.table_screen is not None, "Commands that need a table are disabled without one."
        return self.table_screen

    # Tables and pages are imported when they are first wanted, so that the start screen need not wait for them.

    @property
    def bots(self) -> "BotProcess":
        from relictable.app.bot_process import BotProcess

        self._bots = self._bots or BotProcess(self)
        return self._bots

    @cached_property
    def study(self) -> "Study":
        from relictable.app.study import Study

        return Study(self)

    @cached_property
    def packs(self) -> "PackDesk":
        from relictable.app.packs.desk import PackDesk

        return PackDesk(self)

    def control(self, name: str) -> QWidget:
        """The button or field of that name on the open page, or else on the start screen."""
        controls = (self.overlay or self.start_screen).controls()
        if name not in controls:
            raise KeyError(f"There is no control {name!r} among {', '.join(controls)}.")
        return controls[name]

    def solo_button(self, game_id: str) -> QWidget:
        return self.control(f"solo:{game_id}")

    # Screens

    def show_start(self) -> None:
        self._clear()
        self.start_screen.refresh()
        self._bring_up(self.start_screen, NAME)

    def open_match(self, match: Match, path: Path | None = None) -> None:
        """Sits down at a game, which is saved at `path` or, being new, in the library."""
        path = path or library.new_path(match.game.id)
        screen = self.sit_down(match, path, self.bots)
        self._sitting = Sitting(match)
        self._check_foresight()
        self._sitting.note()
        screen.director.saving.connect(self._check_foresight)
        screen.director.saved.connect(self._note_foresight)
        self.safekeeping.watch(screen, path)
        if warning := warning_for(match.game.id, [chair.kind for chair in match.chairs]):
            _log.warning("%s", warning)
            screen.notify(warning)

    def _check_foresight(self) -> None:
        if self._sitting is not None and self._sitting.check() and self.table_screen is not None:
            self.table.notify(_FORESEEN)

    def _note_foresight(self) -> None:
        if self._sitting is not None:
            self._sitting.note()

    def sit_down(self, match: Match, path: Path | None, bots: "Thinker") -> "TableScreen":
        from relictable.tabletop.screen import TableScreen

        table = table_for(match)
        if self.table_screen is not None:
            self.show_start()
        self.close_page()
        if self._sweep_clock.isActive():  # A table freezes all that it finds, garbage too.
            self._sweep()
        screen = self.table_screen = TableScreen(match, table, path, self.settings, bots)
        screen.leave_requested.connect(self.menus["start"].trigger)
        screen.rematch_requested.connect(self.menus["rematch"].trigger)
        screen.review_requested.connect(self.menus["review"].trigger)
        screen.epilogue_requested.connect(self.menus["missed"].trigger)
        screen.rules_requested.connect(self.menus["rules"].trigger)
        screen.correction_requested.connect(lambda component: self.packs.correct(match.game.id, component))
        screen.changed.connect(self._commands.refresh)
        screen.settings_changed.connect(self.store_settings)
        self.start_screen.hide()
        self._layers.removeWidget(self.start_screen)
        self._bring_up(screen, f"{match.game.name} – {NAME}")
        return screen

    def begin(self, match: Match) -> None:
        self.open_match(match)
        self.study.offer_lesson(self.table)
        self.store_settings()

    def play_or_resume(self, game_id: str) -> None:
        """The game's latest unfinished save or, failing that, a new solo game."""
        waiting = (each for each in unfinished(self.settings) if each.header and each.header.game == game_id)
        if listing := next(waiting, None):
            self.open_file(listing.path)
        else:
            self.start_screen.play_alone(game_id)

    def open_file(self, path: Path, copy: Path | None = None) -> None:
        """Opens a saved game, or says why not. Given its previous `copy`, it plays on from that."""
        try:
            opened = saves.load(copy or path)
            # Any other file, such as a previous copy, goes on as a new game and is left alone.
            self.open_match(opened.match, path if path.suffix.lower() == saves.SUFFIX else None)
        except UserError as error:
            self.show_page(unopened_page(path, error, lambda good: self.leave_for(partial(self.open_file, path, good))))
        else:
            if opened.notice:
                self.table.notify(opened.notice)

    def leave_for(self, destination: Callable[[], object]) -> None:
        if self.safekeeping.may_leave(destination):
            destination()

    def _bring_up(self, screen: QWidget, title: str) -> None:
        if self._layers.indexOf(screen) < 0:
            self._layers.addWidget(screen)
        self._layers.setCurrentWidget(screen)
        screen.show()
        screen.setFocus()
        self.setWindowTitle(title)
        self._commands.refresh()

    def _clear(self) -> None:
        self.close_page()
        screen, self.table_screen = self.table_screen, None
        if screen is not None:
            screen.shutdown()
            self._discard(screen)
            self.safekeeping.table_cleared()
        self._note_foresight()
        self._sitting = None

    def _discard(self, widget: QWidget) -> None:
        self._layers.removeWidget(widget)
        widget.hide()
        widget.deleteLater()
        self._sweep_clock.start()

    def _sweep(self) -> None:
        """Old tables and pages hold whole games and pictures in cycles, which Python would seldom get round to."""
        self._sweep_clock.stop()
        gc.collect()
        if self.table_screen is None:
            trim_heap()
            if self._bots is not None:
                self._bots.renew()

    # Pages

    def show_page(self, page: Page) -> None:
        self.close_page()
        self.overlay, self._focus_under_overlay = page, self.focusWidget()
        page.closed.connect(self.close_page)
        self._layers.addWidget(page)
        self._layers.setCurrentWidget(page)
        page.controls()[page.first_focus].setFocus()
        page.read_out()
        self._commands.refresh()

    def close_page(self) -> None:
        page, self.overlay = self.overlay, None
        if page is None:
            return
        focus, self._focus_under_overlay = self._focus_under_overlay, None
        (self.table_screen or self.start_screen).setFocus()
        page.shut()
        self._discard(page)
        if focus in self.start_screen.widgets() and self.table_screen is None and focus is not None:
            focus.setFocus(Qt.FocusReason.PopupFocusReason)
        self._commands.refresh()

    def attempt(self, failure: str, action: Callable[[], object]) -> bool:
        try:
            action()
        except UserError as error:
            self.show_page(Message(failure, str(error)))
            return False
        return True

    # Files

    def browse(self) -> None:
        ask_to_open(self, "Open a saved game", saves_folder(), SAVED_GAMES, self.open_any)

    def open_any(self, path: Path) -> None:
        """A pack or a saved game."""
        if path.suffix.lower() in (*SHEET_SUFFIXES, CORRECTIONS_SUFFIX, ".xls"):
            self.packs.open_file(path)
        else:
            self.leave_for(partial(self.open_file, path))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        if files and self.page_may_close():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            # Later, because the program that it was dragged from waits until this returns.
            QTimer.singleShot(0, self, partial(self.open_any, Path(files[0])))

    def store_settings(self) -> None:
        self.safekeeping.store_settings()

    # The window itself

    def _restore_geometry(self) -> None:
        """Qt brings a window back from a monitor that has gone."""
        stored = QByteArray.fromBase64(self.settings.window_geometry.encode("ascii", "ignore"))
        if not self.restoreGeometry(stored):
            room = self.screen().availableGeometry()
            self.resize(_PREFERRED.boundedTo(room.size()))
            if self.size() != _PREFERRED:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.menus["full-screen"].setChecked(self.isFullScreen())
        super().changeEvent(event)

    def shut_down(self) -> None:
        """Stops play and the computer seats' process, and stores the settings."""
        try:
            self._clear()
        finally:
            if self._bots is not None:
                self._bots.shutdown()
            self.settings.window_geometry = bytes(self.saveGeometry().toBase64().data()).decode()
            self.safekeeping.shut_down()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.page_may_close() and self.safekeeping.may_leave(self.close))
        if event.isAccepted():
            self.shut_down()
