"""The packs that are kept, and which of them new games use."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF

from relictable.app.controls import Act, Button, add_segments
from relictable.app.pages.empty import add_empty
from relictable.app.pages.page import Page
from relictable.app.pages.pager import Pager
from relictable.app.surface import THEME, Picture, columns, label, paragraph
from relictable.games.registry import all_games
from relictable.play.packs import shelf
from relictable.play.packs.shelf import Kept
from relictable.tabletop import art

_ROWS = 6
_USES = {"on": "In use", "off": "Put away"}
_ABOUT = (
    "A challenge pack is a spreadsheet of your own questions for Artifact. A correction pack makes our cards match "
    "those in your box. Drop a file of either kind anywhere on the window to open it."
)


@dataclass(frozen=True, slots=True)
class Errands:
    browse: Act
    write: Act
    template: Act
    correct: Act
    open: Callable[[Kept], object]
    export: Callable[[Kept], object]
    remove: Callable[[Kept], object]
    use: Callable[[Kept, bool], object]


def game_name(entry: Kept) -> str:
    return next((game.name for game in all_games() if game.id == entry.game), entry.game)


class ShelfPage(Page):
    def __init__(self, errands: Errands, news: str = "") -> None:
        super().__init__("Packs", 1500, 740)
        self._errands, body = errands, self.body
        self.add(paragraph(_ABOUT, 24), QRectF(body.left(), body.top(), body.width(), 64))
        buttons = (
            ("browse", "Open a pack…", "open-folder", errands.browse),
            ("write", "Write challenges", "quill-ink", errands.write),
            ("template", "Save a template…", "scroll-unfurled", errands.template),
            ("correct", "Correct a card", "card-exchange", errands.correct),
        )
        row = columns(QRectF(body.left(), body.top() + 80, body.width(), 56), len(buttons), 16)
        for (name, words, icon, act), area in zip(buttons, row, strict=True):
            self.add(Button(words, act, icon, size=24), area, name)
        self._pager = Pager(self, _ROWS, self._show)
        self._show()
        self.add(paragraph(news, 22, art.HELD), QRectF(body.left() + 470, self.foot, body.width() - 660, 54), "news")
        self.add_buttons()

    def _use(self, entry: Kept, use: str) -> None:
        if self._errands.use(entry, use == "on"):
            self._show()

    def _show(self) -> None:
        room, packs = self.body.adjusted(0, 164, 0, 0), shelf.kept()
        with self.rebuilding("packs"):
            for index, entry in self._pager.pageful(packs, room.left()):
                self._add_row(QRectF(room.left(), room.top() + 96 * (index % _ROWS), room.width(), 86), index, entry)
            if not packs:
                add_empty(self, room, "quill-ink", "You have no packs yet.")

    def _add_row(self, row: QRectF, index: int, entry: Kept) -> None:
        about = f"{entry.kind.capitalize()} for {game_name(entry)}"
        if entry.kind == "challenges":
            about += ", mixed with our cards" if entry.mixed else ", played alone"
        self.add(Picture(art.paint_well, 12, 0.25), row)
        self.add(label(entry.name, 28, art.CREAM, art.Typeface.HEAVY), row.adjusted(22, 8, -800, -40))
        self.add(label(about, 21, THEME.muted, art.Typeface.BODY), row.adjusted(22, 46, -800, -10))
        area = QRectF(row.right() - 770, row.top() + 18, 290, 50)
        use = partial(self._use, entry)
        add_segments(self, area, f"use:{index}", _USES, "on" if entry.in_use else "off", use, entry.name)
        acts = {"Open": self._errands.open, "Export…": self._errands.export, "Remove": self._errands.remove}
        cells = columns(QRectF(row.right() - 456, area.top(), 436, 50), len(acts), 12)
        for (words, act), cell in zip(acts.items(), cells, strict=True):
            button = self.add(Button(words, partial(act, entry)), cell, f"{words.strip('…').lower()}:{index}")
            button.setAccessibleDescription(entry.name)
