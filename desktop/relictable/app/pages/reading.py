"""A page of Markdown on parchment, with a list of its sections beside it."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import (
    QPainter,
)

from relictable.app.controls import Chip, add_segments
from relictable.app.pages.page import Page
from relictable.app.pages.reader import Reader
from relictable.app.surface import THEME, paragraph
from relictable.tabletop import art

CONTENTS_WIDTH = 330


class ReadingPage(Page):
    """`texts` gives the Markdown under each tab's name. `headroom` is left free above the list of sections."""

    def __init__(self, title: str, texts: Mapping[str, str], tab: str | None = None, headroom: float = 0) -> None:
        super().__init__(title, 1640, 830)
        self._texts, self._headroom = texts, headroom
        self.paper = self.body.adjusted(CONTENTS_WIDTH + 24, 0, 0, 0)
        self._chips: dict[int, Chip] = {}
        self.reader = self.add(Reader(), art.inset(self.paper, 12), "text")
        self.reader.setAccessibleName(title)
        self.reader.verticalScrollBar().valueChanged.connect(self._follow)
        self._open(tab or next(iter(texts)))
        self.add_buttons()
        self.first_focus = "text"

    def _open(self, tab: str) -> None:
        self._chips = {}
        self.reader.read(self._texts[tab])
        self._list_sections()
        with self.rebuilding("tabs"):
            if len(self._texts) > 1:
                width = min(self.paper.width(), 250 * len(self._texts))
                tabs = QRectF(self.body.right() - width, self.panel.top() + 26, width, 50)
                add_segments(self, tabs, "tab", {name: name for name in self._texts}, tab, self._open)

    def show_text(self, shown: bool, wanted: str) -> None:
        """With something `wanted`, it is marked, and only the sections that hold it are listed."""
        if shown == self.reader.isHidden():
            self.reader.setVisible(shown)
            self._scenery.forget()
            self.update()
        self.reader.search(wanted)
        self._list_sections()

    def _list_sections(self) -> None:
        reader, top = self.reader, self.body.top() + self._headroom
        titles = [] if reader.isHidden() else [title for title, _ in reader.sections()]
        listed = {
            index: f"{title} ({found})" if reader.wanted else title
            for index, title in enumerate(titles)
            if (found := reader.matches_by_section[index]) or not reader.wanted
        }
        pitch = min(50, (self.body.bottom() - top) / max(1, len(listed)))
        self._chips = {}
        with self.rebuilding("contents"):
            for place, (index, title) in enumerate(listed.items()):
                row = QRectF(self.body.left(), top + place * pitch, CONTENTS_WIDTH, pitch - 4)
                chip = Chip(title, place == 0, partial(self._go_to, index), "left")
                self._chips[index] = self.add(chip, row, f"section:{index}")
            if titles and not listed:
                area = QRectF(self.body.left(), top, CONTENTS_WIDTH, 70)
                self.add(paragraph("These rules do not have those words.", 22, THEME.muted), area, "empty")

    def _go_to(self, index: int) -> None:
        self.reader.go_to_section(index)
        self._mark(index)

    def _follow(self, position: int) -> None:
        eye = position + self.reader.height() / 4
        self._mark(max(0, sum(top <= eye for _, top in self.reader.sections()) - 1))

    def _mark(self, current: int) -> None:
        for index, chip in self._chips.items():
            chip.setChecked(index == current)

    def paint_scenery(self, painter: QPainter, area: QRectF) -> None:
        super().paint_scenery(painter, area)
        if self.reader.isHidden():
            return
        sheet = art.rounded(self.paper, 10)
        art.shadow(painter, sheet, 10)
        art.draw(painter, sheet, art.WHITE if art.SIGHT.high_contrast else ("#fbf1d8", "#f0dfb8"))
        art.grain(painter, sheet, 0.08)
        art.paint_frame(painter, self.paper, radius=10)
