"""Pages on which an option's parts are picked by their faces: one for each seat, or one for each slot of a deck."""

import secrets
from functools import partial

from PySide6.QtCore import QRectF

from relictable.app.cards import CardButton
from relictable.app.controls import Act, Button, DropDown, NameField, add_segments
from relictable.app.pages.page import Page
from relictable.app.start.form import Form
from relictable.app.surface import THEME, Picture, columns, label, paragraph
from relictable.core.setup import Option
from relictable.play.packs.shelf import as_corrected
from relictable.play.settings import free_favourite_name
from relictable.tables.registry import sample_table
from relictable.tabletop import art
from relictable.tabletop.layout import Zoom

_CARD_PITCH = 216


def _zooms(form: Form, option: Option) -> dict[str, Zoom]:
    table = sample_table(as_corrected(form.game.id))
    parts = (*option.members, *(choice for slot in option.slots for choice in slot.choices))
    return {part: table.zoom(part) or Zoom(None, option.words_for(part)) for part in parts}


class SeatPicker(Page):
    """A click gives a member to the seat whose turn it is to choose, and goes on to the next seat."""

    def __init__(self, form: Form, option: Option, changed: Act) -> None:
        super().__init__(option.label, 1760, 620)
        self._form, self._option, self._changed = form, option, changed
        self._zooms = _zooms(form, option)
        self._place = next(iter(form.players()))
        self._show()
        self.add_buttons("Done")

    def _show(self) -> None:
        form, option, body = self._form, self._option, self.body
        players, seats = form.players(), list(form.seated())
        holders = {member: place for place, member in form.shares(option).items()}
        with self.rebuilding("choices"):
            self.add(label("Choose for", 25, art.GOLD, art.Typeface.HEADING), QRectF(body.left(), body.top(), 180, 50))
            names = {str(place): chair.name for place, chair in players.items()}
            row = QRectF(body.left() + 190, body.top(), 270 * len(names), 50)
            add_segments(self, row, "seat", names, str(self._place), self._turn_to, "Choose for")
            cells = columns(body.adjusted(0, 76, 0, 0), len(option.members), 22)
            for member, cell in zip(option.members, cells, strict=True):
                place = holders.get(member)
                card = CardButton(self._zooms[member], partial(self._give, member), chosen=place is not None)
                self.add(card, QRectF(cell.left(), cell.top(), cell.width(), 340), f"pick:{member}")
                line = QRectF(cell.left(), cell.top() + 354, cell.width(), 40)
                self.add(Picture(art.paint_well, 20), line)
                if place is not None:
                    mark = art.box(line.left() + 24, line.center().y(), 28)
                    self.add(Picture(art.paint_seat_mark, seats.index(place)), mark)
                    self.add(label(players[place].name, 23, align="centre"), art.inset(line, 42, 0))
                about = option.about.get(member, self._zooms[member].text)
                self.add(paragraph(about, 22, align="centre"), cell.adjusted(0, 404, 0, 0))

    def _turn_to(self, place: str) -> None:
        self._place = int(place)
        self._show()

    def _give(self, member: str) -> None:
        self._form.give(self._option, self._place, member)
        places = list(self._form.players())
        self._turn_to(str(places[(places.index(self._place) + 1) % len(places)]))
        self._changed()


class SlotPicker(Page):
    def __init__(self, form: Form, option: Option, changed: Act) -> None:
        depth = max(len(slot.choices) for slot in option.slots)
        super().__init__(option.label, min(1800, 190 * len(option.slots) + 80), 40 + depth * _CARD_PITCH + 150)
        self._form, self._option, self._favourites, self._changed = form, option, form.favourites(option), changed
        self._zooms = _zooms(form, option)
        self._typed = ""
        self._fill(next(iter(form.selection(option)), option.slots[0].choices[0]))
        self._describe(None)
        self.add_buttons("Done")

    def _show(self) -> None:
        option, picked = self._option, self._form.selection(self._option)
        with self.rebuilding("choices"):
            for slot, cell in zip(option.slots, columns(self.body, len(option.slots), 14), strict=True):
                heading = label(slot.heading.capitalize(), 21, art.GOLD, art.Typeface.HEADING, "centre")
                self.add(heading, QRectF(cell.left(), cell.top(), cell.width(), 32))
                for row, choice in enumerate(slot.choices):
                    card = CardButton(self._zooms[choice], partial(self._fill, choice), choice in picked, dims=True)
                    card.pointed_at.connect(partial(self._describe, self._zooms[choice]))
                    area = QRectF(cell.left(), cell.top() + 40 + row * _CARD_PITCH, cell.width(), _CARD_PITCH - 14)
                    self.add(card, area, f"pick:{choice}")
            shuffle = Button("Pick at random", self._shuffle, "cycle")
            self.add(shuffle, QRectF(self.body.left(), self.foot, 240, 54), "shuffle")
            self._add_favourites()

    def _describe(self, zoom: Zoom | None) -> None:
        body = self.body
        words = f"{zoom.title}. {zoom.text}" if zoom else f"{self._option.help} Point at a card to read it."
        with self.rebuilding("description"):
            area = QRectF(body.left(), body.bottom() - 150, body.width(), 84)
            self.add(paragraph(words.replace("\n", " "), 23, art.CREAM if zoom else THEME.muted, "centre"), area)

    def _add_favourites(self) -> None:
        left, top = self.body.left(), self.body.bottom() - 52
        value = self._form.value(self._option)
        current = next((name for name, kept in self._favourites.items() if kept == value), "")
        self.add(label("Favourites", 24, art.GOLD, art.Typeface.HEADING), QRectF(left, top, 170, 48))
        words = current or ("Choose a favourite" if self._favourites else "None saved yet")
        names = {name: name for name in self._favourites}
        menu = DropDown("Favourites", words, names, current, self._recall)
        self.add(menu, QRectF(left + 176, top, 340, 48), "favourites").setEnabled(bool(names))
        if current:
            forget = Button("Forget it", partial(self._forget, current))
            self.add(forget, QRectF(left + 532, top, 170, 48), "forget")
        else:
            field = NameField("Name of the favourite", self._typed, free_favourite_name(self._favourites), self._type)
            self.add(field, QRectF(left + 560, top, 320, 48), "favourite-name")
            self.add(Button("Save as a favourite", self._keep), QRectF(left + 896, top, 250, 48), "keep")

    def _type(self, name: str) -> None:
        self._typed = name

    def _keep(self) -> None:
        name, number = self._typed or free_favourite_name(self._favourites), 1
        while (numbered := name if number == 1 else f"{name} ({number})") in self._favourites:
            number += 1
        self._favourites[numbered], self._typed = self._form.value(self._option), ""
        self._update()

    def _forget(self, name: str) -> None:
        del self._favourites[name]
        self._typed = name
        self._update()

    def _recall(self, name: str) -> None:
        self._fill(*self._favourites[name].split(","))

    def _shuffle(self) -> None:
        self._fill(*(secrets.choice(slot.choices) for slot in self._option.slots))

    def _fill(self, *choices: str) -> None:
        for choice in choices:
            self._form.fill(self._option, choice)
        self._update()

    def _update(self) -> None:
        self._show()
        self._changed()
