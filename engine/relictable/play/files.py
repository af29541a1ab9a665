"""Reading files that may hold anything, and writing files so that a crash loses nothing."""

import errno
import itertools
import json
import os
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from relictable.core.errors import DataError, UserError

T = TypeVar("T")

MEGABYTE = 1024 * 1024
MAX_BYTES = 4 * MEGABYTE
MAX_DEPTH = 32
TOO_DEEP = f"It is nested more than {MAX_DEPTH} levels deep."

_TEMPORARY_SUFFIX = ".relictable-tmp"
_ABANDONED_AFTER = 600
"""Seconds. No write takes so long, so an older temporary file was left by a crash."""
_RENAME_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2) if sys.platform == "win32" else ()
"""Windows refuses to rename a file that a virus scanner, an indexer or another copy has open for a moment."""
_CAUSES = {
    errno.ENOSPC: "The disk is full",
    errno.EDQUOT: "Your share of the disk is full",
    errno.EROFS: "The disk is read-only",
}


class SaveError(UserError):
    """A file could not be read or written. `backup` is a previous good copy to offer, if there is one."""

    def __init__(self, message: str, backup: Path | None = None) -> None:
        super().__init__(message)
        self.backup = backup


class Unreadable(DataError):
    """The system failed to read a file, which may well be whole. It must not be written over as if it were damaged."""


class _Missing(DataError):
    pass


def is_moment(unix_time: float) -> bool:
    """Whether it lies between 1970 and the year 3000, and so can be shown as a date."""
    return 0 <= unix_time < 32_503_680_000


def reason_of(error: OSError) -> str:
    return f"{_CAUSES.get(error.errno or 0) or error.strerror or error}."


def damaged(details: object) -> DataError:
    """The first line is for a player, and the second for whoever would mend the file."""
    return DataError(f"It is damaged, or was changed by another program.\nDetails: {details}")


def read_bytes(path: Path, most: int = MAX_BYTES) -> bytes:
    """Raises `DataError` with a sentence that gives the cause but not the path."""
    try:
        if not path.is_file():
            raise DataError("It is not a file.") if path.exists() else _Missing("There is no such file.")
        with path.open("rb") as file:
            # Asking for the limit outright would set that much memory aside for every small file.
            content = file.read(min(most, os.fstat(file.fileno()).st_size) + 1)
    except OSError as error:
        raise Unreadable(reason_of(error)) from None
    if len(content) > most:
        raise DataError(too_large(most))
    return content


def too_large(most: int) -> str:
    return f"It is too large: the limit is {most / MEGABYTE:g} MB."


def read_text(path: Path, most: int = MAX_BYTES) -> str:
    try:
        return read_bytes(path, most).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise DataError("It is damaged, or not UTF-8 text.") from None


def read_json(path: Path, most: int = MAX_BYTES) -> Any:
    text = read_text(path, most)
    if not text.strip("\0 \t\r\n"):
        raise DataError("It is empty.")
    try:
        data = json.loads(text)
    except RecursionError:
        raise DataError(TOO_DEEP) from None
    except json.JSONDecodeError as error:
        if text.startswith("{") and not text.endswith(("}\n", "}\r\n")):
            raise DataError("It is damaged: its end is missing, as when copying is interrupted.") from None
        raise damaged(f"The JSON breaks off at line {error.lineno}, column {error.colno}.") from None
    except ValueError:
        raise damaged("A number is far too long.") from None
    check_depth(data)
    return data


def read_kept(path: Path, parse: Callable[[Any], T]) -> T | None:
    """One of the program's own files or, if that is damaged, its previous copy. Raises `Unreadable`.

    None if neither will do. Deleting a file resets it, so a missing one does not bring its previous copy back.
    """
    for each in (path, backup_of(path)):
        try:
            return parse(read_json(each))
        except Unreadable:
            raise
        except _Missing:
            break
        except DataError:
            continue
    return None


def check_depth(data: Any) -> None:
    level = [data]
    for _ in range(MAX_DEPTH + 1):
        holders = (each for each in level if each and type(each) in (dict, list))
        level = [inner for outer in holders for inner in (outer.values() if type(outer) is dict else outer)]
    if level:
        raise DataError(TOO_DEEP)


def make_folder(path: Path) -> None:
    """Raises `SaveError`."""
    try:
        path.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError):
        raise SaveError(f"Cannot write to {path}. A file is where the folder should be.") from None
    except OSError as error:
        raise SaveError(f"Cannot write to {path}. {reason_of(error)}") from None


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def write_safely(
    path: Path, text: str | bytes, check: Callable[[Path], object] | None = None, *, flush: bool = True
) -> None:
    """Replaces the file in one step, so that it is whole at every moment. Raises `SaveError`.

    Given `check`, the old file is kept: as the backup or, if that raises `DataError`, under a name of its own.
    Without `flush` it does not wait for the disk, which is for a file that a power cut may take.
    """
    make_folder(path.parent)
    _clear_leftovers(path.parent)
    temporary = _temporary_beside(path)
    try:
        with temporary.open("wb") as file:
            file.write(text.encode() if isinstance(text, str) else text)
            file.flush()
            if flush:
                os.fsync(file.fileno())
        if check is not None and path.is_file():
            _keep_as(path, backup_of(path) if _passes(check, path) else _unused_name_beside(path))
        replace_file(temporary, path)
    except OSError as error:
        _remove(temporary)
        raise SaveError(f"Cannot write {path}. {reason_of(error)}") from None
    if flush:
        _sync_folder(path.parent)


def _passes(check: Callable[[Path], object], path: Path) -> bool:
    try:
        check(path)
    except Unreadable as error:
        raise OSError(str(error).removesuffix(".")) from None
    except DataError:
        return False
    return True


def replace_file(source: Path, target: Path) -> None:
    """Raises `OSError`."""
    for pause in _RENAME_PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


def _temporary_beside(path: Path) -> Path:
    return path.parent / f".{os.urandom(8).hex()}{_TEMPORARY_SUFFIX}"


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


@cache
def _clear_leftovers(folder: Path) -> None:
    """Once for each folder in a run."""
    with suppress(OSError):
        for name in os.listdir(folder):  # noqa: PTH208  # A library may have thousands of files.
            if name.endswith(_TEMPORARY_SUFFIX) and time.time() - (folder / name).stat().st_mtime > _ABANDONED_AFTER:
                _remove(folder / name)


def _unused_name_beside(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in itertools.count(1))
    return next(name for name in names if not name.exists())


def _keep_as(path: Path, copy: Path) -> None:
    temporary = _temporary_beside(copy)
    try:
        try:
            os.link(path, temporary)
        except OSError:  # FAT and some network drives have no hard links.
            shutil.copyfile(path, temporary)
        replace_file(temporary, copy)
    finally:
        _remove(temporary)  # Renaming does nothing when both names are links to one file.


def _sync_folder(folder: Path) -> None:
    """Makes the rename itself survive a power cut. Windows cannot open a folder, and does not need to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
