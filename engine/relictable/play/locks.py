"""Lets two running copies take turns to read a file and write it back. The system frees a killed copy's lock."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from relictable.play.files import SaveError, Unreadable

PATIENCE = 2.0
"""Seconds. A turn lasts a few thousandths of one."""


@contextmanager
def turn_at(path: Path) -> Iterator[None]:
    """Locks the file's folder, since the file itself is replaced. Turns do not nest. Raises `SaveError`.

    Where there are no locks, as on some network drives, it goes ahead without. Any other fault is the write's to tell.
    """
    with ExitStack() as stack:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            descriptor = _open_lock(path.parent)
            stack.callback(_close, descriptor)
            deadline = time.monotonic() + PATIENCE
            while not _try_lock(descriptor):
                if time.monotonic() > deadline:
                    raise SaveError(f"Cannot write {path}. Another program keeps its folder locked.")
                time.sleep(0.002)
        try:
            yield
        except Unreadable as error:
            raise SaveError(f"Cannot read {path}. {error}") from None


def _close(descriptor: int) -> None:
    """Either call frees the lock, so one failure cannot shut this copy out of its own folder."""
    with suppress(OSError):
        _unlock(descriptor)
    with suppress(OSError):
        os.close(descriptor)


if sys.platform == "win32":
    import errno
    import msvcrt

    from relictable.play.home import cache_folder

    def _open_lock(folder: Path) -> int:
        """A folder cannot be opened, so one file in the cache stands in for them all."""
        cache_folder().mkdir(parents=True, exist_ok=True)
        return os.open(cache_folder() / "turns.lock", os.O_RDWR | os.O_CREAT)

    def _try_lock(descriptor: int) -> bool:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError as error:
            if error.errno == errno.EINVAL:  # The drive has no locks. Wine gives no number for one that is taken.
                raise
            return False
        return True

    def _unlock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _open_lock(folder: Path) -> int:
        return os.open(folder, os.O_RDONLY)

    def _try_lock(descriptor: int) -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True

    def _unlock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)
