"""The Set the table panel: chairs round a table, the game's options and the Start button."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from relictable.app.controls import Act, Button, Choose, Control, DropDown, NameField
from relictable.app.naming import default_name, kind_words, likeness, player_kinds, short_name
from relictable.app.start.form import EMPTY, Form
from relictable.app.start.options import OptionControls, by_seat, has_picker, on_the_panel
from relictable.app.surface import THEME, Picture, Surface, columns, label, paragraph
from relictable.core.sentences import listed
from relictable.core.setup import HUMAN, Option
from relictable.tables.registry import get_entry
from relictable.tabletop import art

PANEL = QRectF(636, 664, 1232, 392)
_CENTRE = QPointF(1034, 868)
_DIVIDER = 1428
_OPTIONS = QRectF(1448, 684, 396, 232)
_MORE = QRectF(1448, 918, 396, 44)
_START = QRectF(1448, 974, 396, 62)
_NOTE = QRectF(660, 1002, 748, 48)
_FELT_SHADE = "#123424"


def paint_table(painter: QPainter) -> None:
    x, y = _CENTRE.x(), _CENTRE.y() - 4
    top, felt = art.ellipse(x, y, 172, 112), art.ellipse(x, y - 2, 152, 93)
    art.shadow(painter, top, 14, 14)
    art.draw(painter, top.translated(0, 12), "#2e1a0a")
    art.draw(painter, top, ("#a06a34", "#5e3818"), art.OUTLINE, 2)
    art.grain(painter, top, 0.9, "wood")
    art.draw(painter, felt, art.radial(x, y - 20, 180, ("#3f9068", "#164a36")), art.GOLD, 1.5)
    art.grain(painter, felt, 0.4)
    art.line(painter, (_DIVIDER, PANEL.top() + 24), (_DIVIDER, PANEL.bottom() - 24), art.fade(art.GOLD, 0.3))


def _paint_line_up(painter: QPainter, area: QRectF, icons: list[str | art.Bust | None], words: str) -> None:
    size = min(112, area.height() - 58, area.width() / len(icons) - 16)
    top = area.center().y() - (size + 54) / 2
    for seat, icon in enumerate(icons):
        x = area.center().x() + (seat - (len(icons) - 1) / 2) * (size + 16)
        art.paint_portrait(painter, art.box(x, top + size / 2, size), seat, icon)
    art.paint_paragraph(painter, QRectF(area.left(), top + size + 6, area.width(), 48), words, 24, art.CREAM)


def _paint_felt(painter: QPainter, area: QRectF, icon: str, name: str, words: str) -> None:
    x, y = area.center().x(), area.center().y()
    art.paint_icon(painter, art.box(x, y - 38, 72), icon, art.GILT, _FELT_SHADE, 16)
    art.paint_text(painter, art.box(x, y + 20, 190, 36), name, 30, art.GILT, art.Typeface.TITLE, outline=_FELT_SHADE)
    art.paint_text(painter, art.box(x, y + 50, 170, 24), words, 20, face=art.Typeface.BODY)


class _Seat(Control):
    """A portrait, or the plus of an empty chair. It is a larger target for the drop-down beside it."""

    radius = 50

    def __init__(self, seat: int | None, icon: str | art.Bust | None, standing_in: bool, act: Act) -> None:
        super().__init__("Choose who sits here", act)
        self._seat, self._portrait, self._standing_in = seat, icon, standing_in
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def paint(self, painter: QPainter) -> None:
        x, y = self.area.center().x(), self.area.center().y()
        if self._seat is None or self._standing_in:
            ink = art.fade(art.CREAM, 0.7 if self.state == "normal" else 1)
            art.draw(painter, art.ellipse(x, y, self.area.width() * 0.46), "#10221f", ink, 2, (3, 3))
            if self._seat is None:
                art.line(painter, (x - 12, y), (x + 12, y), ink, 3)
                art.line(painter, (x, y - 12), (x, y + 12), ink, 3)
        if self._seat is not None:
            with art.placed(painter, opacity=0.55 if self._standing_in else 1):
                art.paint_portrait(painter, self.area, self._seat, self._portrait)


class SettingOut:
    """`changed` is called after every choice, and `more` opens an option's picker or, with None, all the options."""

    def __init__(
        self,
        surface: Surface,
        games: Mapping[str, str],
        pick: Choose,
        changed: Act,
        start: Act,
        rules: Act,
        more: Callable[[Option | None], object],
    ) -> None:
        self._surface, self._games, self._more = surface, games, more
        self._pick, self._changed, self._start, self._rules = pick, changed, start, rules

    def show(self, form: Form, refusal: str | None = None) -> None:
        surface, game, chairs = self._surface, form.game, form.seated()
        with surface.rebuilding("chairs"):
            picker = DropDown("Game", game.name, self._games, game.id, self._pick)
            surface.add(picker, QRectF(_DIVIDER - 290, PANEL.top() + 18, 270, 42), "game")
            taken = "Solo game" if form.solo else f"{len(chairs)} of {len(form.places)} seats taken"
            felt = Picture(_paint_felt, get_entry(game.id).icon, short_name(game), taken, words=taken)
            surface.add(felt, art.box(_CENTRE.x(), _CENTRE.y() - 6, 220, 160))
            for index in range(len(form.places)):
                self._add_place(form, index)
        self._show_options(form, refusal)

    def _add_place(self, form: Form, index: int) -> None:
        surface, game, place, chairs = self._surface, form.game, form.places[index], form.seated()
        chair = chairs.get(index)
        seat = list(chairs).index(index) if chair else None

        # Clockwise, from the near left.
        rows = math.ceil(len(form.places) / 2)
        side, row = (-1, rows - 1 - index) if index < rows else (1, index - rows)
        down = (row - (rows - 1) / 2) * (150 if rows < 3 else 90)
        x, y = _CENTRE.x() + side * (142 if rows < 3 else 130 if down else 150), _CENTRE.y() + down - 4
        words_x = _CENTRE.x() + side * 286
        heading, below = art.box(words_x, y - 21, 184, 36), art.box(words_x, y + 21, 184, 40)

        if chair and chair.kind == HUMAN and seat is not None:
            default = default_name(game, seat, HUMAN)
            field = NameField(f"Name at chair {index + 1}", place.typed, default, partial(self._rename, form, index))
            surface.add(field, heading, f"name:{index}")
        else:
            colour = THEME.muted if place.kind == EMPTY else art.CREAM
            surface.add(
                label(chair.name if chair else "Empty chair", 26, colour, art.Typeface.HEAVY, "centre"), heading
            )

        kinds = player_kinds(game) | ({game.opponent: f"{game.opponent_name} (solo)"} if game.opponent else {})
        kinds |= {level: f"{kinds[level]}: {note}" for level, note in game.level_notes.items() if level in kinds}
        words = (
            kind_words(game, place.kind) if place.kind != EMPTY else "Computer fills in" if chair else "Add a player"
        )
        choose = partial(self._seat, form, index)
        menu = DropDown(f"Chair {index + 1}", words, kinds | {EMPTY: "Empty"}, place.kind, choose)
        surface.add(menu, below, f"kind:{index}")
        portrait = likeness(game, place.kind, seat or 0)
        surface.add(_Seat(seat, portrait, place.kind == EMPTY, menu.click), art.box(x, y, 92 if rows < 3 else 76))

    def _show_options(self, form: Form, refusal: str | None = None) -> None:
        surface, fault = self._surface, form.fault()
        with surface.rebuilding("options"):
            spare = OptionControls(surface, form, partial(self.update, form), self._more).add_rows(_OPTIONS)
            if spare.height() > 130:
                names = [chair.name for chair in form.chairs()]
                line_up = " against ".join(names) if len(names) == 2 else listed(names)
                icons = [likeness(form.game, chair.kind, seat) for seat, chair in enumerate(form.chairs())]
                surface.add(Picture(_paint_line_up, icons, line_up, words=line_up), spare)
            self._add_more(form)
            start = surface.add(Button("Start game", self._start, "play-button", True, 30), _START, "start")
            start.setEnabled(fault is None)
            if note := refusal or fault:
                surface.add(paragraph(note, 21, art.WARNING, "centre"), _NOTE, "fault")
            elif remark := form.remark():
                surface.add(paragraph(remark, 20, art.HELD, "centre"), _NOTE, "remark")

    def _add_more(self, form: Form) -> None:
        offered = form.offered()
        buttons: dict[str, tuple[str, Act]] = {
            f"pick:{each.key}": (f"{each.label}…", partial(self._more, each)) for each in offered if has_picker(each)
        }
        if len(on_the_panel(form)) < len(offered) or any(map(by_seat, offered)):
            buttons["more"] = "More options…", partial(self._more, None)
        else:
            buttons["how-to-play"] = "How to play", self._rules
        for (name, (words, act)), area in zip(buttons.items(), columns(_MORE, len(buttons), 10), strict=True):
            self._surface.add(Button(words, act, size=22), area, name)

    def update(self, form: Form) -> None:
        self.show(form)
        self._changed()

    def _seat(self, form: Form, index: int, kind: str) -> None:
        form.seat(index, kind)
        self.update(form)

    def _rename(self, form: Form, index: int, name: str) -> None:
        form.places[index].typed = name
        self._show_options(form)
        self._changed()
