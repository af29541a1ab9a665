"""The reference: each game's rules, its icons and all its cards, under one search."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib.resources import files

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter

from relictable.app.cards import CardButton, paint_component
from relictable.app.controls import Button, Chip, DropDown, SearchField, add_segments
from relictable.app.naming import short_name
from relictable.app.pages.empty import add_empty
from relictable.app.pages.pager import Pager
from relictable.app.pages.reading import CONTENTS_WIDTH, ReadingPage
from relictable.app.search import matches
from relictable.app.surface import THEME, Picture, columns, label, paragraph
from relictable.core.game import Component, Game
from relictable.games.registry import can_be_corrected, get_game
from relictable.play.packs import CARD_PREFIX
from relictable.tables.registry import all_entries, get_entry, sample_table
from relictable.tabletop import art
from relictable.tabletop.chrome.zoom import ORIGIN_NOTES
from relictable.tabletop.layout import Zoom

_PARTS = {"rules": "Rules", "icons": "Icons", "cards": "Cards"}
_ORIGINS = {"": "Any origin", "printed": "As printed", "reconstructed": "Reconstructed", "original": "Our own design"}
_CARD_COLUMNS, _CARD_ROWS = 4, 3
_ICON_COLUMNS, _ICON_ROWS = 2, 8
_DETAIL_WIDTH = 400
_TOOLS_HEIGHT = 128
_REST_MS = 300


def _rules_of(game_id: str) -> str:
    """A game that comes in another's box may share its rules page."""
    own, boxed = (files("relictable.resources") / each / "rules.md" for each in (game_id, get_entry(game_id).in_box_of))
    return (own if own.is_file() else boxed).read_text("utf-8")


def _paint_legend_entry(painter: QPainter, area: QRectF, entry: Zoom) -> None:
    art.paint_well(painter, area, depth=0.25)
    plate = QRectF(area.left() + 6, area.top() + 6, 120, area.height() - 12)
    art.draw(painter, art.rounded(plate, 8), art.PARCHMENT)
    paint_component(painter, art.inset(plate, 10, 8), entry, largest=1.4)
    words = area.adjusted(140, 6, -10, -4)
    art.paint_text(
        painter, QRectF(words.left(), words.top(), words.width(), 28), entry.title, 23, art.GOLD, align="left"
    )
    art.paint_paragraph(painter, words.adjusted(0, 28, 0, 0), entry.text, 21, art.CREAM, align="left", from_top=True)


class ReferencePage(ReadingPage):
    """`in_play` says whether a game is unfinished, during which its spoilers stay shut. Otherwise `spoil` is told."""

    def __init__(
        self,
        game_id: str,
        in_play: Callable[[str], bool],
        spoil: Callable[[str], object],
        game_of: Callable[[str], Game],
        correct: Callable[[str, str], object],
    ) -> None:
        self._game_of, self._correct = game_of, correct
        self._sought = ""
        self._names = {entry.game: short_name(get_game(entry.game)) for entry in all_entries()}
        self._in_play, self._spoil = in_play, spoil
        self._part, self._wanted, self._kind, self._origin = "rules", "", "", ""
        super().__init__(
            "Reference",
            {name: _rules_of(game) for game, name in self._names.items()},
            self._names[game_id],
            _TOOLS_HEIGHT,
        )
        self._cards = Pager(self, _CARD_COLUMNS * _CARD_ROWS, self._show)
        self._icons = Pager(self, _ICON_COLUMNS * _ICON_ROWS, self._show)
        with self.rebuilding("search"):
            area = QRectF(self.body.left(), self.body.top() + 62, CONTENTS_WIDTH, 50)
            search = self.add(SearchField("Search", partial(self._filter, "_wanted")), area, "search")
        search.returnPressed.connect(self.reader.go_to_next_match)
        self._show()

    def _open(self, tab: str) -> None:
        super()._open(tab)
        self._game = self._game_of(next(game for game, name in self._names.items() if name == tab))
        if "search" in self.controls():
            self._filter("_kind", "")

    def show_cards(self, component: str = "") -> None:
        """Turns to the cards, at this one."""
        self._sought = component
        self._filter("_part", "cards")
        self._sought = ""

    def _filter(self, attribute: str, value: str) -> None:
        setattr(self, attribute, value)
        self._cards.number = self._icons.number = 0
        self._show()

    def _show(self) -> None:
        self.show_text(self._part == "rules", self._wanted)
        with self.rebuilding("detail"), self.rebuilding("part"):
            row = QRectF(self.body.left(), self.body.top(), CONTENTS_WIDTH, 50)
            add_segments(self, row, "part", _PARTS, self._part, partial(self._filter, "_part"))
            if self._part == "icons":
                self._add_icons()
            elif self._part == "cards":
                self._add_cards()

    def _add_nothing_found(self) -> None:
        add_empty(self, self.paper, "magnifying-glass", "Nothing matches the search.")

    def _add_icons(self) -> None:
        legend = [each for each in sample_table(self._game).legend() if matches(self._wanted, each.title, each.text)]
        for index, entry in self._icons.pageful(legend, self.paper.left()):
            area = self._cell(self.paper, index, _ICON_COLUMNS, _ICON_ROWS)
            self.add(Picture(_paint_legend_entry, entry, words=f"{entry.title}. {entry.text}"), area, f"icon:{index}")
        if not legend:
            self._add_nothing_found()

    @staticmethod
    def _cell(area: QRectF, index: int, across: int, down: int) -> QRectF:
        row, column = divmod(index % (across * down), across)
        pitch = (area.height() + 12) / down
        return columns(QRectF(area.left(), area.top() + row * pitch, area.width(), pitch - 12), across, 16)[column]

    def _add_cards(self) -> None:
        game, table = self._game, sample_table(self._game)
        shut = game.spoilers if game.spoilers and self._in_play(game.id) else ()
        if game.spoilers and not shut:
            self._spoil(game.id)
        components = [each for each in game.components() if each.kind not in shut]
        found = [
            each
            for each in components
            if self._origin in ("", each.origin) and matches(self._wanted, each.name, each.text, each.kind, each.id)
        ]
        self._add_filters(components, found, bool(shut))
        if self._sought:
            place = next((place for place, each in enumerate(found) if each.id == self._sought), 0)
            self._cards.number = place // (_CARD_COLUMNS * _CARD_ROWS)
        shown = self._cards.pageful([each for each in found if self._kind in ("", each.kind)], self.paper.left())
        grid = self.paper.adjusted(0, 0, -_DETAIL_WIDTH - 24, 0)
        for place, (index, card) in enumerate(shown):
            zoom = table.zoom(card.id) or Zoom(None, card.name, card.text, card.origin)
            button = CardButton(zoom, partial(self._describe, card, zoom))
            button.pointed_at.connect(partial(self._point_at, button, card, zoom))
            self.add(button, self._cell(grid, index, _CARD_COLUMNS, _CARD_ROWS), f"card:{card.id}")
            if not place or card.id == self._sought:
                self._describe(card, zoom)
        if not shown:
            self._add_nothing_found()

    def _add_filters(self, components: Sequence[Component], found: Sequence[Component], shut: bool) -> None:
        left, top = self.body.left(), self.body.top() + _TOOLS_HEIGHT
        origin = DropDown("Origin", _ORIGINS[self._origin], _ORIGINS, self._origin, partial(self._filter, "_origin"))
        self.add(origin, QRectF(left, top, CONTENTS_WIDTH, 44), "origin")
        kinds = ["", *dict.fromkeys(each.kind for each in components)]
        pitch = min(48, (self.body.bottom() - top - 60 - 120 * shut) / len(kinds))
        for row, kind in enumerate(kinds):
            count = sum(kind in ("", each.kind) for each in found)
            words = f"{kind.replace('-', ' ').capitalize() or 'All'} ({count})"
            chip = Chip(words, kind == self._kind, partial(self._filter, "_kind", kind), "left")
            self.add(chip, QRectF(left, top + 60 + row * pitch, CONTENTS_WIDTH, pitch - 5), f"kind:{kind}")
        if shut:
            words = "Cards with answers are left out while a game is unfinished."
            self.add(
                paragraph(words, 21, art.HELD), QRectF(left, self.body.bottom() - 110, CONTENTS_WIDTH, 110), "shut"
            )

    def _point_at(self, button: CardButton, card: Component, zoom: Zoom) -> None:
        """Only if the pointer rests there, since it crosses other cards on its way to Correct this card."""

        def describe() -> None:
            if button.isVisible() and button.underMouse():
                self._describe(card, zoom)

        if button.hasFocus():
            self._describe(card, zoom)
        else:
            QTimer.singleShot(_REST_MS, button, describe)

    def _describe(self, card: Component, zoom: Zoom) -> None:
        area = self.paper.adjusted(self.paper.width() - _DETAIL_WIDTH, 0, 0, 0)
        inside = art.inset(area, 20)
        with self.rebuilding("detail"):
            self.add(Picture(art.paint_well, 12, 0.3), area)
            height = min(330, 2 * zoom.face.height) if zoom.face else 0
            if zoom.face:
                self.add(
                    Picture(paint_component, zoom, margin=20),
                    QRectF(inside.left(), inside.top(), inside.width(), height),
                )
            if can_be_corrected(self._game.id) and not card.id.startswith(CARD_PREFIX):
                correct = Button("Correct this card", partial(self._correct, self._game.id, card.id), "quill-ink")
                self.add(correct, inside.adjusted(0, inside.height() - 46, 0, 0), "correct")
            inside.adjust(0, height + 10, 0, -54)
            self.add(
                label(zoom.title, 27, art.GOLD, art.Typeface.HEAVY, "centre"),
                QRectF(inside.left(), inside.top(), inside.width(), 36),
                "name",
            )
            words = Picture(
                art.paint_paragraph, card.text, 23, art.CREAM, art.Typeface.BODY, "left", True, words=card.text
            )
            self.add(words, inside.adjusted(0, 44, 0, -76), "words")
            note = f"{card.copies} in the box. {ORIGIN_NOTES.get(zoom.origin, '')}"
            self.add(paragraph(note, 19, THEME.muted), inside.adjusted(0, inside.height() - 72, 0, 0))
