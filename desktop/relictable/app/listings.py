"""Which saved games there are, and how one is described."""

from contextlib import suppress
from datetime import date, datetime
from pathlib import Path

from relictable.core.errors import DataError
from relictable.play import library, saves
from relictable.play.library import Listing
from relictable.play.settings import Settings
from relictable.tables.registry import all_entries
from relictable.tabletop.table import TableEntry


def saved_games(settings: Settings) -> list[Listing]:
    """The latest first, wherever they are kept. Files that cannot be read come last."""
    listings = library.recent()
    for path in map(Path, settings.opened_elsewhere):
        with suppress(DataError):
            listings.append(Listing(path.parent, path.name, saves.read_header(path)))
    listings.sort(key=lambda listing: -listing.header.saved_at if listing.header else 1)
    return listings


def unfinished(settings: Settings) -> list[Listing]:
    """Files that cannot be read may be unfinished too."""
    return [listing for listing in saved_games(settings) if not (listing.header and listing.header.finished)]


def title_of(listing: Listing) -> str:
    return (listing.header.title or listing.header.game_name) if listing.header else listing.name


def when(moment: float, today: date | None = None) -> str:
    then = datetime.fromtimestamp(moment)
    days = ((today or date.today()) - then.date()).days
    if days in (0, 1):
        return f"{'yesterday' if days else 'today'} {then:%H:%M}"
    return f"{then:%A}" if 1 < days < 7 else f"{then.day} {then:%b %Y}"


def entry_of(listing: Listing) -> TableEntry | None:
    return next((entry for entry in all_entries() if listing.header and entry.game == listing.header.game), None)
