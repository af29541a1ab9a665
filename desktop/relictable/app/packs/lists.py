"""Two pages that list things: what a correction pack changes, and the questions that were missed."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QRectF

from relictable.app.cards import paint_component
from relictable.app.controls import Act, Button, add_segments
from relictable.app.dialogs import ask_to_save
from relictable.app.packs.correcting import words_for
from relictable.app.pages.empty import add_empty
from relictable.app.pages.page import Page
from relictable.app.pages.pager import Pager
from relictable.app.stage import THEME, Picture, columns, label, paragraph
from relictable.core.errors import UserError
from relictable.play.files import write_safely
from relictable.play.match import Match
from relictable.play.packs import missed
from relictable.play.packs.corrections import Corrections, components_in, corrected
from relictable.tables.registry import sample_table
from relictable.tabletop import art
from relictable.tabletop.layout import Zoom

_ACROSS, _DOWN = 2, 3
_MISSES = 9


class CorrectionsPage(Page):
    """With `correct`, each card can be corrected further."""

    def __init__(
        self, name: str, written: Corrections, use: Act | None, correct: Callable[[str], object] | None = None
    ) -> None:
        game = corrected(written)
        super().__init__(f"{name}: {game.name}", 1600, 750)
        self._table, self._cards, self._correct = sample_table(game), components_in(written), correct
        self._changes = written.cards
        self._pager = Pager(self, _ACROSS * _DOWN, self._show)
        self._show()
        self.add_buttons("Cancel" if use else "Close", ("Use in new games", use) if use else None)

    def _show(self) -> None:
        body, pitch = self.body, self.body.height() / _DOWN
        with self.rebuilding("cards"):
            for index, card in self._pager.pageful(self._cards, body.left()):
                row, column = divmod(index % (_ACROSS * _DOWN), _ACROSS)
                cell = columns(QRectF(body.left(), body.top() + row * pitch, body.width(), pitch - 14), 2, 16)[column]
                zoom = self._table.zoom(card.id) or Zoom(None, card.name, card.text)
                self.add(Picture(art.paint_well, 12, 0.25), cell)
                if zoom.face:
                    area = QRectF(cell.left() + 18, cell.top() + 14, 180, cell.height() - 28)
                    self.add(Picture(paint_component, zoom, margin=20), area)
                words = cell.adjusted(240 if zoom.face else 24, 14, -16, -12)
                heading = words.adjusted(0, 0, -140, 40 - words.height())
                self.add(label(card.name, 26, art.GOLD, art.Typeface.HEAVY), heading, f"name:{card.id}")
                self.add(paragraph(zoom.text, 22), words.adjusted(0, 46, 0, -30))
                changed = ", ".join(words_for(key).lower() for key in self._changes.get(card.id, ()))
                note = label(f"Corrected: {changed}" if changed else "Replaced", 20, THEME.muted, art.Typeface.ITALIC)
                self.add(note, words.adjusted(0, words.height() - 28, 0, 0), f"changed:{card.id}")
                if self._correct:
                    button = Button("Correct", partial(self._correct, card.id), size=21)
                    self.add(button, QRectF(words.right() - 120, words.top(), 120, 40), f"correct:{card.id}")
            if not self._cards:
                add_empty(self, body, "quill-ink", "It corrects nothing yet.")


class MissedPage(Page):
    def __init__(self, match: Match) -> None:
        super().__init__("Missed questions", 1600, 780)
        self._names, self._misses = match.names, missed.missed_in(match)
        self._seats = sorted({*match.people, *match.conceded})
        self._seat = self._seats[0] if self._seats else 0
        self._pager = Pager(self, _MISSES, self._show)
        self._show()
        if self._misses:
            ask = partial(ask_to_save, self, "Export", "Missed questions.csv", "CSV (*.csv)", self.export)
            self.add(Button("Export as CSV…", ask), QRectF(self.body.right() - 416, self.foot, 230, 54), "export")
        self._tell(match.history_fault() or "")
        self.add_buttons()

    def _tell(self, words: str) -> None:
        with self.rebuilding("news"):
            area = QRectF(self.body.left() + 470, self.foot, self.body.width() - 900, 54)
            self.add(paragraph(words, 22, art.HELD), area, "news")

    def export(self, path: Path) -> None:
        try:
            write_safely(path, missed.as_csv(self._misses, self._names))
        except UserError as error:
            self._tell(f"Nothing was exported. {error}")
        else:
            self._tell(f"Exported as {path.name}.")

    def _choose(self, seat: str) -> None:
        self._seat, self._pager.number = int(seat), 0
        self._show()

    def _show(self) -> None:
        body = self.body
        by_seat = {seat: [each for each in self._misses if each.seat == seat] for seat in self._seats}
        names = [art.shortened(name, 170, 20, art.Typeface.HEAVY) for name in self._names]
        tabs = {str(seat): f"{names[seat]} ({len(misses)})" for seat, misses in by_seat.items()}
        with self.rebuilding("misses"):
            row = QRectF(body.left(), body.top(), min(body.width(), 300 * len(tabs)), 50)
            add_segments(self, row, "seat", tabs, str(self._seat), self._choose, "Player")
            if not (mine := by_seat.get(self._seat)):
                add_empty(self, body, "graduate-cap", "No question was missed.")
                return
            row = QRectF(body.left(), body.top() + 62, body.width(), 36)
            for words, cell in zip(("Card", "Question", "Answer", "Given"), _cells(row), strict=True):
                self.add(label(words, 21, art.GOLD, art.Typeface.HEADING), cell)
            for index, miss in self._pager.pageful(mine, body.left()):
                row = QRectF(body.left(), body.top() + 102 + 75 * (index % _MISSES), body.width(), 69)
                self.add(Picture(art.paint_well, 8, 0.25), row)
                texts = miss.card, miss.question or "On the list", miss.answer, miss.given or "–"
                colours = THEME.muted, art.CREAM, art.HELD, art.WARNING
                for column, (words, colour, cell) in enumerate(zip(texts, colours, _cells(row), strict=True)):
                    self.add(paragraph(words, 24, colour), cell, f"miss:{index}:{column}")


def _cells(row: QRectF) -> list[QRectF]:
    edges = [row.left() + share * row.width() for share in (0, 0.2, 0.58, 0.81, 1)]
    return [QRectF(left + 16, row.top() + 3, right - left - 24, row.height() - 6) for left, right in pairwise(edges)]
