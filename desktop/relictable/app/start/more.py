"""Every option of a game, each with its explanation, and a grid for those that are set seat by seat."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from relictable.app.controls import Act, Chip, DropDown
from relictable.app.pages.page import Page
from relictable.app.start.form import Form
from relictable.app.start.options import OptionControls, by_seat, has_picker
from relictable.app.surface import THEME, Picture, columns, label, paragraph
from relictable.core.setup import Option
from relictable.tabletop import art

_WIDTH = 1640
_ROW = 122
_SEAT_ROW = 50
_GRID_HEAD = 98
_NOTE = 56
_TALLEST = 860


def _members_row(option: Option) -> bool:
    return bool(option.members) and not has_picker(option)


class MoreOptionsPage(Page):
    def __init__(self, form: Form, changed: Act, pick: Callable[[Option], object]) -> None:
        self._form, self._changed = form, changed
        self._controls = OptionControls(self, form, self._update, pick)
        # Room is kept for options that other choices may bring in, so that the page never changes size.
        possible = [option for option in form.game.options if option.solo in (None, form.solo)]
        self._rows = (sum(not by_seat(option) for option in possible) + 1) // 2
        grid = _GRID_HEAD + _SEAT_ROW * len(form.players()) if any(map(by_seat, possible)) else 0
        self._pitch = min(_ROW, (_TALLEST - grid - _NOTE) / max(1, self._rows))
        super().__init__(f"{form.game.name}: options", _WIDTH, self._rows * self._pitch + grid + _NOTE)
        self._show()
        self.add_buttons("Done")

    def _update(self) -> None:
        self._show()
        self._changed()

    def _show(self) -> None:
        form, body = self._form, self.body
        with self.rebuilding("options"):
            for index, option in enumerate(each for each in form.offered() if not by_seat(each)):
                row = QRectF(body.left(), body.top() + index // 2 * self._pitch, body.width(), self._pitch - 14)
                self._add_option(columns(row, 2, 56)[index % 2], option)
            if shared := [option for option in form.offered() if by_seat(option)]:
                self._add_grid(body.top() + self._rows * self._pitch, shared)
            foot = QRectF(body.left(), self.foot, body.width() - 200, 54)
            self.add(paragraph(form.withheld(), 21, THEME.muted), foot, "withheld")
            fault = form.fault()
            note = paragraph(fault or form.remark(), 22, art.WARNING if fault else art.HELD)
            self.add(note, QRectF(body.left(), body.bottom() - _NOTE + 6, body.width(), _NOTE), "note")

    def _add_option(self, cell: QRectF, option: Option) -> None:
        form = self._form
        self.add(label(option.label, 24, art.GOLD, art.Typeface.HEADING), QRectF(cell.left(), cell.top(), 226, 46))
        row = QRectF(cell.left() + 236, cell.top(), cell.width() - 236, 46)
        about = option.about.get(form.value(option), option.help)
        if option.per_seat and form.value(option) in option.members:
            about = f"{option.words_for(form.value(option))}: {about}"
        if _members_row(option):
            about = f"{option.help} With none picked: {option.words_for(option.values[0]).lower()}."
            for member, area in zip(option.members, columns(row, len(option.members), 5), strict=True):
                self.add(Picture(art.paint_well), area)
                chip = Chip(option.words_for(member), member in form.selection(option), self._toggle(option, member))
                self.add(chip, art.inset(area, 3), f"option:{option.key}:{member}")
        else:
            self._controls.add_values(row, option)
        self.add(paragraph(about, 21, THEME.muted), cell.adjusted(0, 50, 0, 0))

    def _toggle(self, option: Option, member: str) -> Act:
        def toggle() -> None:
            self._form.toggle(option, member)
            self._update()

        return toggle

    def _add_grid(self, top: float, options: list[Option]) -> None:
        form, body = self._form, self.body
        seats = list(form.seated())
        heads = columns(QRectF(body.left() + 300, top, body.width() - 300, 34), len(options), 24)
        self.add(label("For each seat", 24, art.GOLD, art.Typeface.HEADING), QRectF(body.left(), top, 280, 34))
        for option, head in zip(options, heads, strict=True):
            self.add(label(option.label, 24, art.GOLD, art.Typeface.HEADING), head)
            self.add(paragraph(option.help, 20, THEME.muted), QRectF(head.left(), top + 34, head.width(), 56))
        for row, (place, chair) in enumerate(form.players().items()):
            y = top + _GRID_HEAD + row * _SEAT_ROW
            self.add(Picture(art.paint_seat_mark, seats.index(place)), art.box(body.left() + 16, y + 21, 30))
            self.add(label(chair.name, 24), QRectF(body.left() + 44, y, 240, 42))
            for option, head in zip(options, heads, strict=True):
                choices, entry = form.choices(option), form.shares(option)[place]
                about, give = f"{option.label} for {chair.name}", partial(self._give, option, place)
                menu = DropDown(about, choices[entry], choices, entry, give)
                self.add(menu, QRectF(head.left(), y, head.width(), 42), f"option:{option.key}:seat{place}")

    def _give(self, option: Option, place: int, entry: str) -> None:
        self._form.give(option, place, entry)
        self._update()
