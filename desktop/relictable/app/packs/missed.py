"""The questions that each person missed in a finished game."""

from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QRectF

from relictable.app.controls import Button, add_segments
from relictable.app.dialogs import ask_to_save
from relictable.app.exporting import export_to
from relictable.app.pages.empty import add_empty
from relictable.app.pages.page import Page
from relictable.app.pages.pager import Pager
from relictable.app.surface import THEME, Picture, label, paragraph
from relictable.play.match import Match
from relictable.play.packs import missed
from relictable.tabletop import art

_MISSES = 9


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
        export_to(path, partial(missed.as_csv, self._misses, self._names), self._tell)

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
