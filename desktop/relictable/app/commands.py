"""What each menu entry does, and when it is enabled. Pages are imported when first wanted, to keep start-up quick."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from relictable.app.menus import build_menus
from relictable.app.pages.chairs import ChairsPage, ConcedePage, can_concede
from relictable.app.preferences import Preferences
from relictable.app.start.dealing import already_begun, dealt_match, rematch_of
from relictable.core.setup import Setup
from relictable.play.chairs import Chair

if TYPE_CHECKING:
    from relictable.app.window import MainWindow


class Commands:
    def __init__(self, window: "MainWindow", preferences: Preferences) -> None:
        self._window, self._preferences = window, preferences
        self._commands = self._name_commands()
        self.menus = build_menus(window, {name: partial(self._obey, name) for name in self._commands})

    def run(self, name: str) -> None:
        self._commands[name]()

    def _name_commands(self) -> dict[str, Callable[[], object]]:
        """What each menu entry, and each button of the same name, does."""
        window = self._window
        return {
            "start": partial(window.leave_for, window.show_start),
            "open": window.browse,
            "all-games": self._show_games,
            "open-pack": lambda: window.packs.browse(),
            "packs": lambda: window.packs.show_shelf(),
            "correct": self._correct,
            "missed": self._show_missed,
            "deals": self._show_deals,
            "share": self._show_code,
            "records": self._show_records,
            "replay": lambda: window.study.replay(window.table.match),
            "review": lambda: window.study.review(window.table.match),
            "hint": lambda: window.table.hint(),
            "learn": lambda: window.study.show_lessons(self._game_id),
            "copy": window.safekeeping.ask_where,
            "rematch": lambda: window.leave_for(partial(window.open_match, rematch_of(window.table.match))),
            "chairs": lambda: window.show_page(ChairsPage(window.table.match, self._change_chairs)),
            "concede": lambda: window.show_page(
                ConcedePage(window.table.match, window.table.person_at_table(), self._concede)
            ),
            "quit": window.close,
            "undo": lambda: window.table.undo(),
            "redo": lambda: window.table.redo(),
            "take-back": lambda: window.table.take_back(),
            "log": lambda: window.table.toggle_log(),
            "full-screen": lambda: window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen),
            **self._preferences.commands(),
            "rules": lambda: window.study.show_reference(self._game_id),
            "controls": self._show_controls,
            "keys": self._show_keys,
            "about": self._show_about,
        }

    def _obey(self, name: str) -> None:
        self._window.commanded.emit(name)
        leaves_the_page = (
            name not in ("quit", "full-screen", "larger", "smaller") and not self.menus[name].isCheckable()
        )
        if not leaves_the_page or self._window.page_may_close():
            self.run(name)

    def refresh(self) -> None:
        table = self._window.table_screen
        in_view = table is not None and self._window.overlay is None
        match = table.match if table is not None and table.save_path is not None else None  # None in a lesson too.
        going_on = match is not None and match.acting_seat() is not None
        enabled = {
            "start": table is not None,
            **dict.fromkeys(("copy", "share", "rematch", "replay"), match is not None),
            "review": match is not None and not going_on,
            "missed": match is not None and not going_on and bool(self._window.table.presenter.table.epilogue),
            "hint": going_on and in_view,
            "chairs": going_on,
            "concede": match is not None and bool(can_concede(match)),
            # Undo stays enabled when it is blocked, so that asking for it says what blocks it.
            "undo": in_view,
            "redo": in_view and self._window.table.can_redo(),
            "take-back": in_view and self._window.table.can_take_back(),
            "log": in_view,
        }
        for name, state in enabled.items():
            self.menus[name].setEnabled(state)

    @property
    def _game_id(self) -> str:
        screen = self._window.table_screen
        return screen.match.game.id if screen else self._window.start_screen.game_id

    def _play_deal(self, setup: Setup, title: str) -> None:
        match = dealt_match(setup, title, self._window.start_screen.name_for(setup.game))
        path = already_begun(match, self._window.settings)
        self._window.leave_for(partial(self._window.open_file, path) if path else partial(self._window.begin, match))

    def _show_games(self) -> None:
        from relictable.app.archive import show_games

        self._window.leave_for(partial(show_games, self._window))

    def _show_records(self) -> None:
        from relictable.app.archive import show_records

        show_records(self._window, self._game_id)

    def _show_deals(self) -> None:
        from relictable.app.pages.deals import DealsPage

        self._window.show_page(DealsPage(self._play_deal))

    def _show_code(self) -> None:
        from relictable.app.pages.deals import code_page

        match = self._window.table.match
        self._window.show_page(code_page(match, next(iter((*match.people, *match.conceded)), 0)))

    def _correct(self) -> None:
        """The card that is pointed at or, with none, the list of them all."""
        screen = self._window.table_screen
        if screen and self._window.overlay is None and (component := screen.component_in_view()):
            self._window.packs.correct(self._game_id, component)
        else:
            self._window.study.show_cards(self._game_id)

    def _show_missed(self) -> None:
        from relictable.app.packs.missed import MissedPage

        self._window.show_page(MissedPage(self._window.table.match))

    def _show_controls(self) -> None:
        from relictable.app.pages.help import controls_page

        self._window.show_page(controls_page())

    def _show_keys(self) -> None:
        from relictable.app.pages.help import keys_page

        self._window.show_page(keys_page())

    def _show_about(self) -> None:
        from relictable.app.pages.help import about_page

        self._window.show_page(about_page())

    def _change_chairs(self, chairs: dict[int, Chair]) -> None:
        self._window.close_page()
        for seat, chair in chairs.items():
            self._window.attempt("The chair cannot be changed", partial(self._window.table.change_chair, seat, chair))

    def _concede(self, seat: int) -> None:
        self._window.close_page()
        self._window.attempt("It is too late to concede", partial(self._window.table.concede, seat))
