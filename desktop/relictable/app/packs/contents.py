"""What a correction pack changes, card by card."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from relictable.app.cards import paint_component
from relictable.app.controls import Act, Button
from relictable.app.packs.correcting import words_for
from relictable.app.pages.empty import add_empty
from relictable.app.pages.page import Page
from relictable.app.pages.pager import Pager
from relictable.app.surface import THEME, Picture, columns, label, paragraph
from relictable.play.packs.corrections import Corrections, components_in, corrected
from relictable.tables.registry import sample_table
from relictable.tabletop import art
from relictable.tabletop.layout import Zoom

_ACROSS, _DOWN = 2, 3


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
