"""A challenge pack: its cards as they will look, and its rows to edit."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetrics, QPainter

from relictable.app.controls import Button, Chip, DropDown, add_segments
from relictable.app.dialogs import ask_to_save
from relictable.app.exporting import export_to
from relictable.app.packs.editing import EditingPage, TextField
from relictable.app.packs.grid import Grid, ProblemList
from relictable.app.pages.empty import add_empty
from relictable.app.surface import THEME, Picture, label, paragraph
from relictable.core.corrections import LONGEST_NAME
from relictable.core.errors import UserError
from relictable.core.sentences import counted
from relictable.core.setup import Pack
from relictable.games.artifact.catalogue import Exam
from relictable.play.packs import challenges
from relictable.play.packs.encodings import ENCODINGS
from relictable.play.packs.sheets import Sheet, exported, read_sheet, tidied
from relictable.tables.artifact.challenge import both_sides
from relictable.tabletop import art
from relictable.tabletop.pictures import paint_face

SPREADSHEETS = "Excel workbook (*.xlsx);;CSV (*.csv);;TSV (*.tsv)"
_VIEWS = {"cards": "Cards", "rows": "Edit"}
_MIXES = {"alone": "Only these cards", "mixed": "Mix with our cards"}
_LISTED = 12
_LIST_WIDTH = 400
_HOW = "A blank card continues the one above. “|” separates right answers, and “ + ” joins parts that are all needed."


@dataclass(frozen=True, slots=True)
class Draft:
    name: str
    sheet: Sheet
    content: bytes = b""
    """The text file that it was read from, which another encoding reads again."""
    mixed: bool = False


def _paint_card(painter: QPainter, area: QRectF, card: Exam) -> None:
    sides = both_sides(card)
    widths = [side[0].face.width for side in sides]
    scale = min(area.width() / (sum(widths) + 40), area.height() / sides[0][0].face.height)
    left = -(sum(widths) + 40) / 2
    with art.placed(painter, area.center().x(), area.center().y(), scale=scale):
        for side, width in zip(sides, widths, strict=True):
            for piece in side:
                paint_face(painter, piece.face, piece.x - side[0].x + left + width / 2, piece.y - side[0].y)
            left += width + 40


def _unshowable(sheet: Sheet) -> str:
    """The letters that no font on this computer has. They would be drawn as nothing, or as boxes."""
    metrics = QFontMetrics(art.font(art.Typeface.BODY, 24))
    letters = set("".join(text for row in sheet.rows for text in row.cells if not text.isascii()))
    return "".join(sorted(each for each in letters if each.isalpha() and not metrics.inFontUcs4(ord(each))))


class ChallengesPage(EditingPage):
    """`keep` is given the pack, and whether to play at once. It may raise a `UserError`."""

    def __init__(self, draft: Draft, keep: Callable[[Pack, bool], object], editing: bool = False) -> None:
        super().__init__("Challenge pack", 1800, 830)
        self._name, self._sheet, self._content, self._mixed = draft.name, draft.sheet, draft.content, draft.mixed
        self._keep, self._chosen = keep, 0
        self._cards, self._problems = challenges.read_cards(self._sheet)
        self._view = "rows" if editing or self._problems else "cards"
        self._room = self.body.adjusted(0, 70, 0, 0)
        with self.rebuilding("name"):
            field = TextField("The pack’s name", self._name, self._rename, LONGEST_NAME)
            self.add(field, QRectF(self.body.left(), self.body.top(), _LIST_WIDTH, 50), "name")
        self._show()
        self.add_foot(
            ("export", "Export…", self._ask_to_export),
            ("keep", "Use in new games", partial(self._confirm, False)),
            ("confirm", "Play now", partial(self._confirm, True)),
        )
        self._tell_count()
        self.turned.connect(lambda step: self._choose(self._chosen + step * _LISTED))

    def _rename(self, name: str) -> None:
        self._name, self.unsaved = name, True

    def _show(self) -> None:
        self._show_choices()
        with self.rebuilding("view"):
            if self._view == "rows":
                self._add_grid()
        self._show_details()

    def _show_choices(self) -> None:
        left, top, encoding = self.body.left() + _LIST_WIDTH + 24, self.body.top(), self._sheet.encoding
        with self.rebuilding("choices"):
            add_segments(self, QRectF(left, top, 300, 50), "view", _VIEWS, self._view, self._look_at, "View")
            if self._content and encoding:
                words = f"Letters: {ENCODINGS.get(encoding, encoding)}"
                menu = DropDown("Encoding", words, ENCODINGS, encoding, self._read_as)
                self.add(menu, QRectF(left + 324, top, 400, 50), "encoding")
            area = QRectF(self.body.right() - 500, top, 500, 50)
            add_segments(self, area, "mix", _MIXES, "mixed" if self._mixed else "alone", self._mix)

    def _look_at(self, view: str) -> None:
        """The grid opens at the card that was shown."""
        if view == self._view:
            return
        self._view = view
        self._show()
        if view == "rows" and self._chosen < len(self._cards):
            name = self._cards[self._chosen].name
            self._grid.go_to_row(next((at for at, row in enumerate(self._sheet.rows) if row["card"] == name), 0))

    def _mix(self, choice: str) -> None:
        self._mixed = choice == "mixed"
        self._show_choices()

    def _read_as(self, encoding: str) -> None:
        try:
            self._sheet = read_sheet(self._content, encoding)
        except UserError as error:
            self.tell(str(error))
            return
        self._cards, self._problems = challenges.read_cards(self._sheet)
        self._show()
        self._tell_count()

    def _add_grid(self) -> None:
        room = self._room
        grid = self._grid = self.add(Grid(self._sheet.rows, self._edited), room, "grid")
        acts = {"Insert a row": grid.insert_row, "Delete the row": grid.delete_row, "Undo": grid.undo}
        for index, (words, act) in enumerate(acts.items()):
            area = QRectF(room.left() + 207 * index, room.bottom() - 46, 193, 46)
            self.add(Button(words, act, size=22), area, words.split()[0].lower())
        self.add(paragraph(_HOW, 22, THEME.muted), room.adjusted(207 * len(acts) + 10, room.height() - 46, 0, 0))

    def _edited(self) -> None:
        """Reading the file again would lose the edit, so the encoding is now settled."""
        self.unsaved, self._content, self._sheet.problems = True, b"", []
        self._cards, self._problems = challenges.read_cards(self._sheet)
        self._show_choices()
        self._show_details()
        self._tell_count()

    def _tell_count(self) -> None:
        count = len(self._cards)
        words = f"{counted(count, 'card')}, with {counted(sum(len(card.items) for card in self._cards), 'answer')}."
        if self._problems:
            words = f"{counted(len(self._problems), 'problem')} to mend before it can be played. Click one to find it."
        elif letters := _unshowable(self._sheet):
            row = next(row for row in self._sheet.rows if letters[0] in "".join(row.cells))
            words += f" {row.place()} has letters that this computer cannot show. Install a font for that language."
        elif count > challenges.MOST_IN_A_GAME:
            words += f" Each game draws {challenges.MOST_IN_A_GAME}, new ones first."
        self.tell(words)
        for name in ("keep", "confirm"):
            self.controls()[name].setEnabled(not self._problems)

    def _show_details(self) -> None:
        room = self._room
        with self.rebuilding("details"):
            if self._view == "rows":
                height = min(200, 26 + 30 * len(self._problems)) if self._problems else -10
                self.move_to(self._grid, room.adjusted(0, 0, 0, -70 - height))
                self._grid.mark(self._problems)
                if self._problems:
                    area = QRectF(room.left(), room.bottom() - 60 - height, room.width(), height)
                    self.add(ProblemList(self._problems, self._grid.go_to_problem), area, "problems")
            elif self._cards:
                self._add_cards()
            else:
                add_empty(self, room, "quill-ink", "There is no card to show yet. Choose Edit to write or mend one.")

    def _choose(self, index: int) -> None:
        if self._view == "cards":
            self._chosen = index
            self._show_details()

    def _add_cards(self) -> None:
        room, cards = self._room, self._cards
        chosen = self._chosen = max(0, min(self._chosen, len(cards) - 1))
        first = chosen - chosen % _LISTED
        for index, card in enumerate(cards[first : first + _LISTED], first):
            area = QRectF(room.left(), room.top() + 57 * (index - first), _LIST_WIDTH, 51)
            self.add(Chip(card.name, index == chosen, partial(self._choose, index), "left"), area, f"card:{index}")
        if len(cards) > _LISTED:
            foot = QRectF(room.left(), room.bottom() - 50, _LIST_WIDTH, 50)
            self.add(label(f"{chosen + 1} of {len(cards)}", 22, THEME.muted, align="centre"), foot)
            for words, to, x in (("Back", first - _LISTED, 0), ("Next", first + _LISTED, _LIST_WIDTH - 110)):
                area = QRectF(foot.left() + x, foot.top(), 110, 50)
                self.add(Button(words, partial(self._choose, to)), area, words.lower()).setEnabled(0 <= to < len(cards))
        card = cards[chosen]
        words = " ".join([f"{card.name}.", card.story, *(f"{item.prompt} {item.shown}." for item in card.items)])
        picture = Picture(_paint_card, card, words=words, margin=24)
        self.add(picture, room.adjusted(_LIST_WIDTH + 40, 8, -8, -8), "preview")

    def _ask_to_export(self) -> None:
        ask_to_save(self, "Export the pack", f"{self._name or 'Pack'}.xlsx", SPREADSHEETS, self.export)

    def export(self, path: Path) -> None:
        """A row that was split wrongly would be written as if it were right, and without its last cells."""
        if doubtful := next((row for row in self._sheet.rows if row.fault), None):
            self.tell(f"Nothing was exported. {doubtful.place()} would lose text, so mend it first.")
        elif export_to(path, partial(exported, self._sheet.rows, path.suffix), self.tell):
            self.unsaved = False

    def _confirm(self, play: bool) -> None:
        try:
            self._keep(
                Pack(tidied(self._name) or "Pack", "challenges", challenges.as_text(self._cards), self._mixed), play
            )
        except UserError as error:
            self.tell(str(error))
