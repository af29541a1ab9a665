"""A game's options as controls, whatever they are."""

import html
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF

from relictable.app.controls import Act, Control, DropDown, add_segments
from relictable.app.start.form import FIRST, Form
from relictable.app.surface import Picture, Surface
from relictable.core.setup import Option
from relictable.tabletop import art

_PICK = "pick"
_LABEL_WIDTH = 136
_MOST_ROWS = 4


def has_picker(option: Option) -> bool:
    """Its parts are components, which are picked by their faces on a page of their own."""
    return bool(option.slots or (option.per_seat and option.members))


def by_seat(option: Option) -> bool:
    return option.per_seat and not option.members


def on_the_panel(form: Form) -> list[Option]:
    """The rest wait under More options."""
    main = (each for each in form.offered() if not each.extra and (has_picker(each) or not each.members))
    return list(main)[:_MOST_ROWS]


@dataclass(frozen=True, slots=True)
class OptionControls:
    surface: Surface
    form: Form
    changed: Act
    pick: Callable[[Option], object]
    """Opens the option's picker."""

    def add_rows(self, area: QRectF) -> QRectF:
        """Gives what is left of `area`. Each name stands above its option where there is room, or else beside it."""
        options = on_the_panel(self.form)
        roomy = len(options) <= 2
        pitch = min(92 if roomy else 56, area.height() / max(1, len(options)))
        top, height = area.top(), min(46, pitch - 6)
        for option in options:
            if roomy:
                heading = QRectF(area.left(), top, area.width(), 30)
                row = QRectF(area.left(), top + 33, area.width(), height)
            else:
                heading = QRectF(area.left(), top, _LABEL_WIDTH - 8, height)
                row = QRectF(area.left() + _LABEL_WIDTH, top, area.width() - _LABEL_WIDTH, height)
            name = Picture(
                art.paint_paragraph, option.label, 21, art.GOLD, art.Typeface.HEADING, "left", words=option.label
            )
            self.surface.add(name, heading)
            self.add_values(row, option)
            top += pitch
        return area.adjusted(0, top - area.top(), 0, 0)

    def add_values(self, row: QRectF, option: Option) -> None:
        form, name = self.form, f"option:{option.key}"
        choices, value = form.choices(option), form.value(option)
        words = choices.get(value, "Differs by seat" if by_seat(option) else "Chosen")
        if has_picker(option):
            picked = form.selection(option)
            words = option.words_for(value) if len(picked) == 1 else words
            choices, value = choices | {_PICK: "Choose…"}, value if value in choices else _PICK
        choose = partial(self._choose, option)
        widest = max(art.text_width(each, 21, art.Typeface.HEAVY) for each in choices.values())
        controls: list[Control]
        if option.key != FIRST and value in choices and (widest + 16) * len(choices) <= row.width():
            controls = list(add_segments(self.surface, row, name, choices, value, choose, option.label))
        else:
            controls = [self.surface.add(DropDown(option.label, words, choices, value, choose), row, name)]
        for control in controls:
            about = option.about.get(control.objectName().removeprefix(f"{name}:"), option.help)
            control.setToolTip(f"<p>{html.escape(about)}</p>")
            control.setAccessibleDescription(f"{control.accessibleDescription()}. {about}".removeprefix(". "))

    def _choose(self, option: Option, value: str) -> None:
        if value == _PICK and has_picker(option):
            self.pick(option)
        else:
            self.form.choose(option, value)
            self.changed()
