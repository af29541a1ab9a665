"""Carries a change of settings, from their page or from a menu, to all that it concerns."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from relictable.app.menus import SWITCHES
from relictable.app.pages.settings import SPEEDS, TEXT_SIZES, SettingsPage
from relictable.app.style import style_sheet
from relictable.tabletop import art

if TYPE_CHECKING:
    from relictable.app.window import MainWindow


class Preferences:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._settings = window.settings
        self._heard = self._settings.volume, self._settings.muted
        self._restyle()

    def commands(self) -> dict[str, Callable[[], object]]:
        return {
            "settings": lambda: self._window.show_page(SettingsPage(self._settings, self._changed)),
            "larger": partial(self._resize_text, 1),
            "smaller": partial(self._resize_text, -1),
            **{name: partial(self._switch, name) for name in SWITCHES},
            **{f"speed:{speed}": partial(self._set, "animation_speed", speed) for speed in SPEEDS},
        }

    def tick_menus(self) -> None:
        menus, settings = self._window.menus, self._settings
        menus[f"speed:{settings.animation_speed}"].setChecked(True)
        menus["larger"].setEnabled(settings.text_size != TEXT_SIZES[-1])
        menus["smaller"].setEnabled(settings.text_size != TEXT_SIZES[0])
        for name in SWITCHES:
            menus[name].setChecked(getattr(settings, name))

    def _set(self, name: str, value: object) -> None:
        setattr(self._settings, name, value)
        self._changed()

    def _switch(self, name: str) -> None:
        self._set(name, not getattr(self._settings, name))

    def _resize_text(self, step: int) -> None:
        self._set("text_size", TEXT_SIZES[TEXT_SIZES.index(self._settings.text_size) + step])

    def _restyle(self) -> None:
        art.SIGHT.adopt(self._settings.text_size, self._settings.high_contrast)
        if (style := style_sheet()) != self._window.styleSheet():
            self._window.setStyleSheet(style)

    def _changed(self) -> None:
        from relictable.tabletop.screen import TableScreen
        from relictable.tabletop.sound.speaker import speaker

        window, settings = self._window, self._settings
        self._restyle()
        for table in window.findChildren(TableScreen):
            if table.playing or table is window.table_screen:
                table.apply_settings(settings)
        for surface in filter(None, (window.start_screen, window.overlay)):
            surface.follow_sight()
        if self._heard != (settings.volume, settings.muted):
            self._heard = settings.volume, settings.muted
            speaker().play(["coin"], settings)
        self.tick_menus()
        window.store_settings()
