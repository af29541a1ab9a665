"""The library of saved games: to resume, replay, rename, export or delete."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent

from relictable.app.controls import Act, Button, NameField, SearchField, add_segments
from relictable.app.exporting import Tell
from relictable.app.listings import saved_games, title_of
from relictable.app.pages.empty import add_empty
from relictable.app.pages.page import Page
from relictable.app.pages.pager import Pager
from relictable.app.saved_row import SavedRow
from relictable.app.search import matches
from relictable.app.surface import columns, label
from relictable.core.errors import UserError
from relictable.play import library, saves
from relictable.play.home import saves_folder
from relictable.play.library import Listing
from relictable.play.settings import Settings
from relictable.tabletop import art

_ROWS = 8
_ROW_HEIGHT = 84
_BUTTONS_WIDTH = 520
_SHELVES = {
    "unfinished": "No game is waiting to be finished.",
    "finished": "No game has been finished yet.",
    "deleted": "Nothing has been deleted. A deleted game waits here until you restore it.",
}


@dataclass(frozen=True, slots=True)
class Errands:
    """What the window does for the page."""

    resume: Callable[[Path], object]
    replay: Callable[[Path], object]
    export: Callable[[Path, Tell], object]
    browse: Act


class GamesPage(Page):
    def __init__(self, settings: Settings, errands: Errands) -> None:
        super().__init__("Saved games", 1640, 74 + _ROWS * _ROW_HEIGHT + 44)
        self._settings, self._errands = settings, errands
        self._pager = Pager(self, _ROWS, self._show, ("Newer", "Older"))
        self._wanted = ""
        self._renaming: Path | None = None
        self._look_again()
        self._shelf = next((shelf for shelf in ("unfinished", "finished") if self._shelves[shelf]), "unfinished")
        search = SearchField("Search by game, title or player", self._search)
        self.add(search, QRectF(self.body.right() - _BUTTONS_WIDTH, self.body.top(), _BUTTONS_WIDTH, 52), "search")
        self._show()
        self.add_buttons()
        with self.rebuilding("open"):
            area = QRectF(self.body.right() - 396, self.foot, 210, 54)
            self.add(Button("Open a file…", errands.browse, "open-folder"), area, "open")

    def _look_again(self) -> None:
        self._shelves: dict[str, list[Listing]] = {"unfinished": [], "finished": [], "deleted": library.deleted()}
        for listing in saved_games(self._settings):
            self._shelves["finished" if listing.header and listing.header.finished else "unfinished"].append(listing)

    def _open_shelf(self, shelf: str) -> None:
        self._shelf, self._pager.number = shelf, 0
        self._show()

    def _search(self, words: str) -> None:
        self._wanted = words
        self._open_shelf(self._shelf)

    def _is_wanted(self, listing: Listing) -> bool:
        header = listing.header
        return matches(self._wanted, *((header.title, header.game_name, *header.names) if header else (listing.name,)))

    def _show(self) -> None:
        body, listings = self.body, self._shelves[self._shelf]
        shelves = self._shelves
        if self._wanted:
            shelves = {shelf: list(filter(self._is_wanted, each)) for shelf, each in shelves.items()}
        found = shelves[self._shelf]
        with self.rebuilding("rows"):
            names = {shelf: f"{shelf.capitalize()} ({len(each)})" for shelf, each in shelves.items()}
            add_segments(self, QRectF(body.left(), body.top(), 720, 52), "shelf", names, self._shelf, self._open_shelf)
            for index, listing in self._pager.pageful(found, body.left()):
                row = QRectF(body.left(), body.top() + 74 + index % _ROWS * _ROW_HEIGHT, body.width(), _ROW_HEIGHT - 10)
                self._add_row(index, listing, row)
            if not found:
                words = f"No {self._shelf} game matches the search." if listings else _SHELVES[self._shelf]
                add_empty(self, body, "magnifying-glass" if listings else "open-treasure-chest", words)

    def _add_row(self, index: int, listing: Listing, row: QRectF) -> None:
        path, errands = listing.path, self._errands
        main = row.adjusted(0, 0, -_BUTTONS_WIDTH - 16, 0)
        spare = QRectF(main.right() + 16, row.center().y() - 25, _BUTTONS_WIDTH, 50)
        buttons: dict[str, Act]
        if self._shelf == "deleted":
            buttons = {"Restore": partial(self._restore, path)}
            self.add(SavedRow(listing, buttons["Restore"]), main, f"deleted:{index}")
        elif path == self._renaming and listing.header:
            field = NameField("Title", listing.header.title, listing.header.game_name, lambda _: None)
            field.setMaxLength(saves.MAX_TITLE_LENGTH)
            field.setText(listing.header.title)
            buttons = {"Save": lambda: self._rename(path, field.text()), "Cancel": partial(self._begin_renaming, None)}
            field.returnPressed.connect(buttons["Save"])
            self.add(field, art.inset(main, 0, 10), "title")
        else:
            self.add(SavedRow(listing, partial(errands.resume, path)), main, f"resume:{index}")
            buttons = {
                "Replay": partial(errands.replay, path),
                "Rename": partial(self._begin_renaming, path),
                "Export": partial(errands.export, path, self._tell),
                "Delete": partial(self._delete, listing),
            }
        for (words, act), area in zip(buttons.items(), columns(spare, len(buttons), 8), strict=True):
            button = self.add(Button(words, act, size=22), area, f"{words.lower()}:{index}")
            button.setAccessibleDescription(title_of(listing))
            # A file that the player keeps elsewhere is theirs to delete.
            if (words == "Delete" and listing.folder != saves_folder()) or (words == "Rename" and listing.fault):
                button.setEnabled(False)

    def _begin_renaming(self, path: Path | None) -> None:
        self._renaming = path
        self._show()
        if path is not None:
            self.controls()["title"].setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and "title" in self.controls():
            self._begin_renaming(None)
        else:
            super().keyPressEvent(event)

    def _rename(self, path: Path, title: str) -> None:
        self._renaming = None
        self._change(partial(saves.rename, path, " ".join(title.split())))

    def _delete(self, listing: Listing) -> None:
        def delete() -> None:
            self._tell(f"{title_of(listing)} is deleted.", partial(self._restore, library.delete(listing.path)))

        self._change(delete)
        # Left to itself, the focus would pass to the next game's Delete.
        if undo := self.controls().get("undo"):
            undo.setFocus()

    def _restore(self, path: Path) -> None:
        def restore() -> None:
            library.restore(path)
            self._tell("The game is back in the library.")

        self._change(restore)

    def _change(self, change: Act) -> None:
        self._tell("")
        try:
            change()
        except UserError as error:
            self._tell(str(error))
        self._look_again()
        self._show()

    def _tell(self, words: str, undo: Act | None = None) -> None:
        with self.rebuilding("news"):
            line = QRectF(self.body.left(), self.body.bottom() - 44, self.body.width(), 48)
            if undo:
                area = QRectF(line.left(), line.top(), 130, 48)
                self.add(Button("Undo", undo, "anticlockwise-rotation"), area, "undo")
                line.adjust(146, 0, 0, 0)
            if words:
                self.add(label(words, 23, art.HELD, art.Typeface.BODY), line, "news")
