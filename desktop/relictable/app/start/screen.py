"""The start screen. It is built from the registries, so a new game appears on it by itself."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent

from relictable.app.controls import Button
from relictable.app.listings import unfinished
from relictable.app.pages.page import Page
from relictable.app.start import boxes, continuing, setting_out
from relictable.app.start.arrangement import arrangement
from relictable.app.start.form import Form
from relictable.app.style import NAME
from relictable.app.surface import THEME, Surface, columns
from relictable.core.errors import SetupError
from relictable.core.setup import Option
from relictable.games.registry import get_game
from relictable.play.library import Listing
from relictable.play.match import Match
from relictable.play.settings import Settings
from relictable.tables.registry import all_entries, get_entry
from relictable.tabletop import art

_HEADER_BUTTONS = (
    ("learn", "Learn to play", "graduate-cap"),
    ("deals", "Daily deal", "calendar"),
    ("rules", "Reference", "open-book"),
    ("packs", "Packs", "quill-ink"),
    ("records", "Records", "laurels"),
    ("settings", "Settings", "cog"),
)


def _paint_panel(painter: QPainter, panel: QRectF, title: str) -> None:
    art.paint_panel(painter, panel)
    heading = QRectF(panel.left() + 26, panel.top() + 18, 290, 42)
    art.paint_text(painter, heading, title, 29, art.GOLD, art.Typeface.TITLE, "left")


class StartScreen(Surface):
    started = Signal(Match)
    resumed = Signal(Path)
    page_opened = Signal(Page)
    requested = Signal(str)
    """The name of a button that the window answers, as it does the menu entry of that name."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.setAccessibleName("Start screen")
        self._settings = settings
        games = [get_game(entry.game) for entry in all_entries()]
        self._forms = {
            game.id: Form(game, settings.last_setup(game), get_entry(game.id).solo_opponents, settings.favourites)
            for game in games
        }
        self._boxes: dict[str, boxes.Box] = {}
        self.game_id = settings.last_game if settings.last_game in self._forms else games[0].id
        self._continue = continuing.ContinuePanel(self, self.resumed.emit, partial(self.requested.emit, "all-games"))
        names, rules = {game.id: game.name for game in games}, partial(self.requested.emit, "rules")
        self._setting_out = setting_out.SettingOut(
            self, names, self.pick, self._remember, self._start, rules, self._open
        )
        self._arrange([])

    def _arrange(self, listings: list[Listing]) -> None:
        plan = self._plan = arrangement(art.SIGHT.text_scale)
        self.lenses = dict.fromkeys(("boxes", "continue", "header"), plan.lens)
        self.lenses |= dict.fromkeys(("chairs", "options"), plan.table_lens)
        self._scenery.forget()
        with self.rebuilding("boxes"):
            self._add_boxes()
        self._continue.show(listings, plan.strip)
        self.pick(self.game_id)
        with self.rebuilding("header"):
            areas = columns(plan.header, len(_HEADER_BUTTONS), 12)
            for (name, words, icon), area in zip(_HEADER_BUTTONS, areas, strict=True):
                self.add(Button(words, partial(self.requested.emit, name), icon), area, name)

    def follow_sight(self) -> None:
        if arrangement(art.SIGHT.text_scale) != self._plan:
            self._arrange(unfinished(self._settings))
        super().follow_sight()

    def refresh(self) -> None:
        """Looks again at the saved games."""
        self._continue.show(unfinished(self._settings), self._plan.strip)

    def play_alone(self, game_id: str) -> None:
        form = self._forms[game_id]
        self._begin(form, form.solo_match)

    def name_for(self, game_id: str) -> str:
        """What the player last called themselves, at this game by preference; "" if never anything."""
        forms = (self._forms[game_id], *self._forms.values())
        return next((place.typed for form in forms for place in form.places if place.typed), "")

    def _add_boxes(self) -> None:
        entries = [entry for entry in all_entries() if not entry.in_box_of]
        plan = self._plan
        edge, leap = (28, 152) if plan.strip is None else (14, 104)
        for entry, area in zip(entries, columns(plan.boxes, len(entries), boxes.BOX_GAP / plan.scale), strict=True):
            form = self._forms[entry.game]
            box = boxes.Box(form.game, entry, partial(self.pick, entry.game))
            self._boxes[entry.game] = self.add(box, area, f"box:{entry.game}")
            solo = boxes.SoloButton(entry.solo_label, form.solo_words, partial(self.play_alone, entry.game))
            spot = art.box(area.center().x(), area.bottom() - edge - 28, min(460, area.width() - 2 * edge), 64)
            self.add(solo, spot, f"solo:{entry.game}")
            for index, other in enumerate(each for each in all_entries() if each.in_box_of == entry.game):
                button = Button(other.solo_label, partial(self.play_alone, other.game), other.icon, size=21)
                width = min(spot.width(), art.button_width(other.solo_label, other.icon, 21))
                spot = art.box(area.center().x(), area.bottom() - leap - 48 * index, width, 42)
                self.add(button, spot, f"solo:{other.game}")

    def pick(self, game_id: str) -> None:
        self.game_id = self._settings.last_game = game_id
        for each, box in self._boxes.items():
            box.setChecked(each in (game_id, get_entry(game_id).in_box_of))
        self._setting_out.show(self._forms[game_id])
        self.update()  # A box's button names the packs in use.

    def _remember(self) -> None:
        form = self._forms[self.game_id]
        if form.fault() is None:
            self._settings.last_setups[self.game_id] = form.remembered()
        self.controls()[f"solo:{self.game_id}"].update()

    def _open(self, option: Option | None, again: bool = False) -> None:
        """Opens an option's picker, or with None all the options. With `again`, those come back after the picker."""
        from relictable.app.start.more import MoreOptionsPage
        from relictable.app.start.pickers import SeatPicker, SlotPicker

        form = self._forms[self.game_id]
        changed = partial(self._setting_out.update, form)
        page: Page
        if option is None:
            page = MoreOptionsPage(form, changed, partial(self._open, again=True))
        elif option.slots:
            page = SlotPicker(form, option, changed)
        else:
            page = SeatPicker(form, option, changed)
        self.page_opened.emit(page)
        if again:
            page.closed.connect(partial(self._open, None))

    def _start(self) -> None:
        form = self._forms[self.game_id]
        self._begin(form, form.match)

    def _begin(self, form: Form, deal: Callable[[], Match]) -> None:
        self.pick(form.game.id)
        try:
            match = deal()
        except SetupError as error:
            self._setting_out.show(form, str(error))
        else:
            self.started.emit(match)

    def paint_scenery(self, painter: QPainter, area: QRectF) -> None:
        art.paint_ground(painter, area, THEME)
        plan = self._plan
        with art.placed(painter, scale=plan.scale):
            title, side = plan.title, plan.title.height()
            art.paint_object(painter, art.box(title.left() + side / 2, title.center().y(), side - 2), "compass", "gold")
            art.paint_title(painter, title.adjusted(side * 1.22, 0, 0, 0), NAME, side * 0.82, align="left")
        boxes.paint_shelf(painter, area, plan.boxes.bottom() * plan.scale)
        if plan.strip is None:
            _paint_panel(painter, continuing.PANEL, "Continue")
        with art.placed(painter):
            painter.setTransform(plan.table_lens, combine=True)
            _paint_panel(painter, setting_out.PANEL, "Set the table")
            setting_out.paint_table(painter)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self._continue.painted()
