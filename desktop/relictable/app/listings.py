"""Which saved games there are, and how one is described."""

import os
from datetime import date, datetime
from pathlib import Path

from relictable.play import library
from relictable.play.home import saves_folder
from relictable.play.library import Listing
from relictable.play.settings import Settings
from relictable.tables.registry import all_entries
from relictable.tabletop.table import TableEntry


def saved_games(settings: Settings) -> list[Listing]:
    """The latest first, wherever they are kept. Files that cannot be read come last."""
    listings = library.recent()
    # Unlike Path.is_file, this does not raise for a folder that may not be entered.
    listings += (library.listing_of(Path(path)) for path in filter(os.path.isfile, settings.opened_elsewhere))
    listings.sort(key=lambda listing: -listing.header.saved_at if listing.header else 1)
    return listings


def unfinished(settings: Settings) -> list[Listing]:
    """Files that cannot be read may be unfinished too."""
    return [listing for listing in saved_games(settings) if not (listing.header and listing.header.finished)]


def title_of(listing: Listing) -> str:
    return (listing.header.title or listing.header.game_name) if listing.header else listing.name


def whereabouts(listing: Listing) -> str:
    """Empty for a game in the library. It tells one that was saved elsewhere from the copy that it left behind."""
    if listing.folder in (saves_folder(), library.deleted_folder()):
        return ""
    return f"kept in {Path(listing.folder.name, listing.name)}"


def when(moment: float, today: date | None = None) -> str:
    then = datetime.fromtimestamp(moment)
    days = ((today or date.today()) - then.date()).days
    if days in (0, 1):
        return f"{'yesterday' if days else 'today'} {then:%H:%M}"
    return f"{then:%A}" if 1 < days < 7 else f"{then.day} {then:%b %Y}"


def entry_of(listing: Listing) -> TableEntry | None:
    return next((entry for entry in all_entries() if listing.header and entry.game == listing.header.game), None)
