"""Saves what a player has put together at the table, so that set-up offers it too."""

from collections.abc import Callable
from functools import partial

from relictable.play.settings import Settings, free_favourite_name
from relictable.tabletop.chrome.controls import Control, Look, button
from relictable.tabletop.companion import Companion
from relictable.tabletop.presenter import Presenter


class Favourites(Companion):
    key = "favourite"

    def __init__(self, presenter: Presenter, settings: Settings, changed: Callable[[], object]) -> None:
        super().__init__(presenter)
        self._saved = settings.favourites
        self._changed = changed

    def tools(self) -> list[Control]:
        favourite = self._presenter.layout.favourite
        if favourite is None or not self._director.deciding:
            return []
        return [button(self.key, partial(self._keep, *favourite), Look("Save as a favourite"))]

    def _keep(self, option: str, value: str) -> None:
        saved = self._saved.setdefault(f"{self._director.match.game.id}/{option}", {})
        saved[free_favourite_name(saved)] = value
        self._changed()
        self._presenter.refresh()
