"""The folder of saved games."""

import json
import os
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from relictable.core.data import decode, encode
from relictable.core.errors import DataError
from relictable.play.files import MEGABYTE, SaveError, backup_of, read_bytes, reason_of, replace_file, write_safely
from relictable.play.home import cache_folder, saves_folder
from relictable.play.saves import SUFFIX, Header, read_header

_MOST_INDEX_BYTES = 16 * MEGABYTE
_FEW = 50
"""Up to this many new or changed files are simply read. With more, the index is brought up to date."""


@dataclass(frozen=True, slots=True)
class Listing:
    folder: Path
    name: str
    header: Header | None
    """For a damaged file, that of its previous copy; None if that cannot be read either."""
    fault: str | None = None

    @property
    def path(self) -> Path:
        return self.folder / self.name


def new_path(game_id: str) -> Path:
    """A path for a new game, which no other game has: not even one that a second window starts in the same second."""
    return saves_folder() / f"{game_id}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}{SUFFIX}"


def deleted_folder() -> Path:
    return saves_folder() / "deleted"


def recent(finished: bool | None = None, limit: int | None = None) -> list[Listing]:
    """Saved games, the latest first. Files without a header come last, and only when `finished` is None."""
    listings = _listed(saves_folder())
    if finished is not None:
        listings = [each for each in listings if each.header and each.header.finished == finished]
    return listings[:limit]


def deleted() -> list[Listing]:
    return _listed(deleted_folder())


def delete(path: Path) -> Path:
    """Puts the game aside, and gives the path from which `restore` brings it back. Raises `SaveError`."""
    return _move(path, deleted_folder())


def restore(path: Path) -> Path:
    """Raises `SaveError`."""
    return _move(path, saves_folder())


def _move(path: Path, folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        target = folder / path.name
        while target.exists():
            target = folder / f"{path.stem}-{secrets.token_hex(2)}{SUFFIX}"
        replace_file(path, target)
    except OSError as error:
        raise SaveError(f"Cannot move {path}. {reason_of(error)}") from None
    with suppress(OSError):
        replace_file(backup_of(path), backup_of(target))
    return target


def _listed(folder: Path) -> list[Listing]:
    """Opening thousands of files is slow, so their headers are kept in an index, which is safe to lose."""
    index_file = cache_folder() / f"{folder.name}-index.json"
    index, stamps = _read_index(index_file), _stamps(folder)
    listings, unindexed = [], 0
    for name, stamp in stamps.items():
        try:
            listings.append(Listing(folder, name, decode(Header, index.get(stamp), "header")))
        except DataError:
            listings.append(listing_of(folder / name))
            unindexed += listings[-1].fault is None
    if unindexed > _FEW:
        index = {stamps[each.name]: encode(each.header) for each in listings if each.fault is None}
        with suppress(SaveError):
            write_safely(index_file, json.dumps(index))
    return sorted(listings, key=lambda each: (each.header.saved_at if each.header else -1, each.name), reverse=True)


def _stamps(folder: Path) -> dict[str, str]:
    """For each saved game, words that change whenever the file does."""
    stamps = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.name.endswith(SUFFIX) and entry.is_file():
                    stamps[entry.name] = f"{entry.name} {entry.stat().st_size} {entry.stat().st_mtime_ns}"
    return stamps


def _read_index(path: Path) -> dict[str, Any]:
    with suppress(DataError, ValueError, RecursionError):
        if isinstance(index := json.loads(read_bytes(path, _MOST_INDEX_BYTES)), dict):
            return index
    return {}


def listing_of(path: Path) -> Listing:
    try:
        return Listing(path.parent, path.name, read_header(path))
    except DataError as error:
        fault = str(error).partition("\n")[0]
        with suppress(DataError):
            return Listing(path.parent, path.name, read_header(backup_of(path)), fault)
        return Listing(path.parent, path.name, None, fault)
