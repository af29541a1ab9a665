"""What has been played: the library of saved games, and the records."""

import re
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from relictable.app.dialogs import SAVED_GAMES, ask_to_save
from relictable.app.exporting import Tell, export_to
from relictable.app.listings import title_of
from relictable.app.pages.games import Errands, GamesPage
from relictable.app.pages.records import RecordsPage
from relictable.play.files import read_text
from relictable.play.library import listing_of
from relictable.play.records import load_records
from relictable.play.saves import SUFFIX
from relictable.play.tallies import as_csv

if TYPE_CHECKING:
    from relictable.app.window import MainWindow


def show_games(window: "MainWindow") -> None:
    """The table is cleared first, so that no game is renamed or deleted while it is being played."""

    def replay(path: Path) -> None:
        window.study.replay_file(path, partial(show_games, window))

    def export(path: Path, tell: Tell) -> None:
        write = partial(export_to, content=partial(read_text, path), tell=tell)
        ask_to_save(window, "Export a saved game", _file_name(path), SAVED_GAMES, write)

    if window.table_screen is not None:
        window.show_start()
    page = GamesPage(window.settings, Errands(window.open_file, replay, export, window.browse))
    window.show_page(page)
    page.closed.connect(window.start_screen.refresh)


def show_records(window: "MainWindow", game_id: str) -> None:
    def export(tell: Tell) -> None:
        write = partial(export_to, content=lambda: as_csv(load_records().results), tell=tell)
        ask_to_save(window, "Export the records", "Relic Table records.csv", "CSV (*.csv)", write)

    window.attempt(
        "The records cannot be shown", lambda: window.show_page(RecordsPage(load_records(), game_id, export))
    )


def _file_name(path: Path) -> str:
    """The game's title, without the characters that some system forbids in a file's name."""
    listing = listing_of(path)
    return (
        re.sub(r'[<>:"/\\|?*\x00-\x1f]', " ", title_of(listing)).strip(" .") + SUFFIX if listing.header else path.name
    )
