"""Keeps to one window: a second start leaves a note for the first, and ends.

The notes are files in a folder that only the user can read, under the same home as the saves, so there is no socket or
port. Whoever deletes a note has it: the window by answering, or its writer by giving up and opening a window itself.
"""

import getpass
import json
import logging
import os
import socket
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QTimer

from relictable.core.errors import DataError
from relictable.play.files import SaveError, read_json, write_safely
from relictable.play.home import cache_folder

PATIENCE = 10.0
"""Seconds for which a running window may fail to answer. It may be still starting."""
ACTIVATION_TOKEN = "XDG_ACTIVATION_TOKEN"
"""Wayland brings a window forward only with the token that the desktop gave to the program that the user started."""

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Note:
    file: Path | None
    """The saved game to open. Without one, the window only comes forward."""
    token: str = ""


def notes_folder() -> Path:
    """One for each user, machine and display, because a home can be shared, and a window elsewhere is of no use."""
    user = os.getuid() if hasattr(os, "getuid") else getpass.getuser()
    display = (os.getenv("WAYLAND_DISPLAY") or os.getenv("DISPLAY")) if sys.platform == "linux" else None
    return cache_folder().absolute() / f"window-{zlib.crc32(ascii([user, socket.gethostname(), display]).encode()):08x}"


def _take(path: Path) -> bool:
    try:
        path.unlink()
    except OSError:
        return False
    return True


class Instance:
    """This process's claim to be the window. Where the home cannot be written to, every start opens its own."""

    def __init__(self) -> None:
        self._folder = notes_folder()
        self._lock = QLockFile(str(self._folder / "lock"))
        self._lock.setStaleLockTime(0)  # Stale when its process has gone, and not by age.

    def __enter__(self) -> Self:
        with suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return self

    def __exit__(self, *_: object) -> None:
        self._lock.unlock()

    def _is_taken(self) -> bool:
        """Whether another process is the window. If none is, this one becomes it."""
        if self._lock.isLocked() or self._lock.tryLock(0):
            return False
        # A crash can leave a lock that names no process, and so never goes stale. Qt removes none that is held.
        with suppress(OSError):
            if not (self._folder / "lock").read_bytes().strip(b"\0") and self._lock.removeStaleLockFile():
                self._lock.tryLock(0)
        if self._lock.isLocked():
            return False
        return self._lock.error() == QLockFile.LockError.LockFailedError

    def hand_over(self, file: Path | None, patience: float = PATIENCE) -> bool:
        """True if a running window has taken over, and will open the file."""
        if not self._is_taken():
            return False
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(-1)
        path = self._folder / f"{time.time_ns()}-{os.getpid()}.note"
        note = {"file": file and str(file.absolute()), "token": os.environ.get(ACTIVATION_TOKEN, "")}
        try:
            write_safely(path, json.dumps(note | {"until": time.time() + 2 * patience}))
        except SaveError:
            return False
        deadline = time.monotonic() + patience
        while path.exists() and time.monotonic() < deadline and self._is_taken():
            time.sleep(0.02)
        return not _take(path)

    @contextmanager
    def listening(self, answer: Callable[[Note], object]) -> Iterator[None]:
        """Answers from the event loop, also the notes that came while this window was starting."""
        if self._is_taken() or not self._lock.isLocked():
            yield
            return
        watcher, clock = QFileSystemWatcher(), QTimer(singleShot=True)
        watcher.directoryChanged.connect(lambda: clock.start())
        clock.timeout.connect(lambda: self._collect(answer))
        if not watcher.addPath(str(self._folder)):  # The system has run out of watches.
            clock.setSingleShot(False)
            clock.setInterval(500)
        clock.start()
        try:
            yield
        finally:
            watcher.blockSignals(True)
            clock.stop()

    def _collect(self, answer: Callable[[Note], object]) -> None:
        for path in sorted(self._folder.glob("*.note")):
            note = None
            try:
                data = read_json(path)
                if time.time() < data["until"]:  # Otherwise its writer was killed, and nobody is waiting.
                    note = Note(Path(data["file"]) if data["file"] else None, str(data["token"]))
            except (DataError, KeyError, TypeError) as error:
                _log.info("%s is not a note: %r", path, error)
            if _take(path) and note is not None:
                answer(note)
