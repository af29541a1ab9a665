"""The settings. Each takes effect as it is chosen."""

from collections.abc import Mapping
from functools import partial
from typing import get_args

from PySide6.QtCore import QRectF

from relictable.app.controls import Act, add_segments
from relictable.app.pages.page import Page
from relictable.app.surface import THEME, label, paragraph
from relictable.play.settings import AnimationSpeed, Settings, TextSize, Volume
from relictable.tabletop import art

SPEEDS: tuple[AnimationSpeed, ...] = get_args(AnimationSpeed)
TEXT_SIZES: tuple[TextSize, ...] = get_args(TextSize)
_SWITCH = {"off": False, "on": True}
_ROW_HEIGHT = 66
_CHOICES_WIDTH = 380
_ROWS: tuple[tuple[str, str, str, Mapping[str, object]], ...] = (
    (
        "text_size",
        "Text size",
        "For prompts, notes, the log, enlarged cards, pages and menus.",
        {f"{size}%": size for size in TEXT_SIZES},
    ),
    ("high_contrast", "High contrast", "Plain black and white panels, and outlined letters.", _SWITCH),
    (
        "animation_speed",
        "Animation speed",
        "How fast pieces move and other seats play. A click skips ahead at any speed.",
        {speed: speed for speed in SPEEDS},
    ),
    ("reduced_motion", "Reduced motion", "Pieces appear in their new places, without flying or pulsing.", _SWITCH),
    ("muted", "Sound", "Cards, dice, coins, your turn and the timer’s last seconds.", {"off": True, "on": False}),
    ("volume", "Volume", "How loud those sounds are.", {f"{level}%": level for level in get_args(Volume)}),
    ("open_hands", "Open hands", "People who share this screen play without covering their cards.", _SWITCH),
    ("reminders", "Reminders", "Cards that you have peeked at stay marked. Turn this off to rely on memory.", _SWITCH),
)


class SettingsPage(Page):
    def __init__(self, settings: Settings, changed: Act) -> None:
        super().__init__("Settings", 1260, len(_ROWS) * _ROW_HEIGHT - 14)
        self._settings, self._changed = settings, changed
        self._add_rows()
        self.add_buttons("Done")

    def follow_sight(self) -> None:
        """A menu can change a setting while the page is open."""
        self._add_rows()
        super().follow_sight()

    def _add_rows(self) -> None:
        with self.rebuilding("rows"):
            for index, (key, title, about, values) in enumerate(_ROWS):
                left, top = self.body.left(), self.body.top() + index * _ROW_HEIGHT
                area = QRectF(self.body.right() - _CHOICES_WIDTH, top, _CHOICES_WIDTH, 52)
                self.add(label(title, 25, art.GOLD, art.Typeface.HEADING), QRectF(left, top, 280, 52))
                self.add(paragraph(about, 22, THEME.muted), QRectF(left + 290, top, area.left() - left - 320, 52))
                chosen = next(word for word, value in values.items() if value == getattr(self._settings, key))
                choices = {word: word.capitalize() for word in values}
                add_segments(self, area, key, choices, chosen, partial(self._choose, key, values), title)

    def _choose(self, key: str, values: Mapping[str, object], word: str) -> None:
        setattr(self._settings, key, values[word])
        self._changed()
