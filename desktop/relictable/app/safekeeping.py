"""Sees that nothing is lost unnoticed: a bar stays up for as long as the game, a result or the settings are unsaved."""

import logging
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRectF, QTimer

from relictable.app.controls import Act, Button
from relictable.app.dialogs import SAVED_GAMES, ask_to_save
from relictable.app.pages.page import Message
from relictable.play import library, saves
from relictable.play.autosave import Autosave
from relictable.play.files import SaveError
from relictable.play.home import saves_folder
from relictable.play.records import Record, add_records, records_of
from relictable.play.settings import save_settings

if TYPE_CHECKING:
    from relictable.app.saving_bar import SavingBar
    from relictable.app.window import MainWindow
    from relictable.tabletop.screen import TableScreen

_RETRY_MS = 5000
_GAME, _RESULT, _SETTINGS = "This game is not being saved.", "A result is not recorded yet.", "Settings are not saved."

_log = logging.getLogger(__name__)


class Safekeeping(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._faults: dict[str, str | None] = dict.fromkeys((_GAME, _RESULT, _SETTINGS))
        """By what is at stake, the gravest first."""
        self._results: dict[str, Record] = {}
        """Those that wait to be recorded."""
        self._path: Path | None = None
        self._retry = QTimer(self, interval=_RETRY_MS)
        self._retry.timeout.connect(self.try_again)

    @cached_property
    def bar(self) -> "SavingBar":
        from relictable.app.saving_bar import SavingBar

        return SavingBar(self._window, self.ask_where)

    @property
    def _autosave(self) -> Autosave | None:
        screen = self._window.table_screen
        return screen.director.autosave if screen else None

    # Keeping

    def watch(self, screen: "TableScreen", path: Path) -> None:
        # A finished game that someone sent is not this player's result, unless it is played on here.
        if screen.match.acting_seat() is not None or path.parent == saves_folder():
            # The result goes first: nobody reopens a finished game, so a crash between the two must not lose it.
            screen.director.saving.connect(self._keep_result)
            self._keep_result()
        screen.director.saved.connect(self._follow_game)
        self._note_whereabouts(path)

    def table_cleared(self) -> None:
        self._note(_GAME, None, "")

    def store_settings(self) -> None:
        self._attempt(_SETTINGS, partial(save_settings, self._window.settings))

    def try_again(self) -> None:
        if self._faults[_GAME]:
            self._window.table.director.save()
        self._store_results()
        if self._faults[_SETTINGS]:
            self.store_settings()

    def _keep_result(self) -> None:
        if screen := self._window.table_screen:
            self._results |= {each.id: each for each in records_of(screen.match)}
            self._store_results()

    def _store_results(self) -> None:
        if self._results and self._attempt(_RESULT, partial(add_records, list(self._results.values()))):
            self._results.clear()

    def _follow_game(self) -> None:
        if (autosave := self._autosave) is None:
            return
        self._note(_GAME, autosave.fault)
        if autosave.fault is None and isinstance(self._window.overlay, _Question):
            self._window.close_page()
        if autosave.path != self._path:
            self._note_whereabouts(autosave.path)
        if autosave.yielded:
            autosave.yielded = None
            self._show("This game was also played in another window. Saved games now has both.")

    def _note_whereabouts(self, path: Path) -> None:
        """Continue must also find a game that is played from a file outside the library."""
        self._path, path, settings = path, path.resolve(), self._window.settings
        if path.parent != saves_folder().resolve() or path.suffix != saves.SUFFIX:
            settings.opened_elsewhere = tuple(dict.fromkeys([str(path), *settings.opened_elsewhere]))
        self.store_settings()

    # Telling

    def _attempt(self, stake: str, write: Callable[[], object]) -> bool:
        try:
            write()
        except SaveError as error:
            self._note(stake, str(error))
            return False
        self._note(stake, None)
        return True

    def _note(self, stake: str, fault: str | None, relief: str = "Saving works again.") -> None:
        if fault != self._faults[stake]:
            self._faults[stake] = fault
            if fault:
                _log.warning("%s %s", stake, fault)
            self._show(relief)

    def _show(self, news: str) -> None:
        """Any fault comes before the news."""
        stake = next((stake for stake, fault in self._faults.items() if fault), None)
        if stake is None:
            self._retry.stop()
            self.bar.tell(news)
        else:
            self._retry.start()
            autosave = self._autosave
            safe = "This game is saved. " if autosave and stake != _GAME and autosave.is_saved else ""
            self.bar.warn(f"{safe}{stake}", self._faults[stake] or "", offers_elsewhere=stake == _GAME)

    # Saving elsewhere

    def ask_where(self, then: Act | None = None) -> None:
        name = self._window.table.match.game.name + saves.SUFFIX
        title = "Save elsewhere" if self._faults[_GAME] else "Save a copy"
        ask_to_save(self._window, title, name, SAVED_GAMES, partial(self.save_as, then=then))

    def save_as(self, path: Path, then: Act | None = None) -> None:
        """Saves a copy. A game that cannot be saved where it is goes on in that copy."""
        window, autosave = self._window, self._autosave
        if autosave is None:
            return
        if not self._faults[_GAME]:
            saved = window.attempt("The copy was not saved", partial(autosave.copy_to, path))
            if saved:
                window.table.notify(f"A copy is saved as {path.name}.")
        elif saved := window.attempt("The game was not saved", partial(autosave.move_to, path)):
            news = f"This game is now saved as {path.name}, after every move."
            self._note(_GAME, None, news)
            self._follow_game()
            if any(self._faults.values()):  # The bar is taken up with that.
                window.table.notify(news)
        if saved and then:
            then()

    # Leaving

    def may_leave(self, destination: Act) -> bool:
        """Leaving needs no question, unless the game would be lost. The answer may still lead to the destination."""
        window, autosave = self._window, self._autosave
        if autosave is not None and autosave.is_behind():
            window.table.director.save()
        if autosave is None or autosave.fault is None:
            return True

        def leave() -> None:
            window.show_start()
            destination()

        window.show_page(_Question(autosave.fault, partial(self.ask_where, leave), leave))
        return False

    def rescue(self) -> Path | None:
        """For when there is no time to ask: saves an unsaved game wherever it can, and gives the place."""
        autosave = self._autosave
        if autosave is None or not autosave.is_behind():
            return None
        self._window.table.director.save()
        usual = library.new_path(self._window.table.match.game.id)
        for folder in (saves_folder, Path.home, tempfile.gettempdir) if autosave.fault else ():
            with suppress(SaveError, OSError, RuntimeError):  # There may be no home or temporary folder at all.
                autosave.move_to(Path(folder(), usual.name))
                _log.warning("The game could not be saved in its place, and is now %s", autosave.path)
                self._follow_game()
                return autosave.path
        return None

    def shut_down(self) -> None:
        self._store_results()
        self.store_settings()
        self._retry.stop()


class _Question(Message):
    def __init__(self, fault: str, save_elsewhere: Act, leave: Act) -> None:
        text = f"{fault}\nSave it elsewhere, or the moves since it was last saved will be lost."
        super().__init__("This game could not be saved", text, ("Save elsewhere…", save_elsewhere))
        with self.rebuilding("leave"):
            self.add(Button("Leave anyway", leave, size=24), QRectF(self.body.left(), self.foot, 220, 54), "leave")
