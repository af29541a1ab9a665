"""The log file, and where a fault goes that nothing caught."""

import logging
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import TracebackType

from relictable.play.home import logs_folder
from relictable.play.reports import Fault, shortened

MAX_LOG_BYTES = 256 * 1024

_log = logging.getLogger("relictable")


def log_file() -> Path:
    return logs_folder() / "relictable.log"


class _LogFile(logging.Handler):
    """The file is opened afresh for each entry, so that several copies of the program can share it.

    A log that cannot be written is no reason to stop.
    """

    def __init__(self) -> None:
        super().__init__()
        self.written = False
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        path, entry = log_file(), f"{shortened(self.format(record))}\n".encode()
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileNotFoundError):
                if path.stat().st_size + len(entry) > MAX_LOG_BYTES:
                    path.replace(path.with_suffix(".log.1"))
            with path.open("ab") as file:
                file.write(entry)
            self.written = True


def log_failure(message: str, error: BaseException | None) -> Path | None:
    """For when there is no window. Gives the log, if it could be written."""
    handler = _LogFile()
    details = None if error is None else (type(error), error, error.__traceback__)
    handler.handle(_log.makeRecord(_log.name, logging.CRITICAL, "", 0, message, (), details))
    return log_file() if handler.written else None


def announce(fault: Fault, summary: str) -> None:
    """For a fault that is no exception of this process."""
    _log.error("%s\n%s", summary, fault.details, extra={"fault": fault})


class _Listener(logging.Handler):
    def __init__(self, hear: Callable[[Fault], object]) -> None:
        super().__init__()
        self._hear = hear

    def emit(self, record: logging.LogRecord) -> None:
        if isinstance(fault := getattr(record, "fault", None), Fault):
            self._hear(fault)


@contextmanager
def reporting(tell: Callable[[Fault], object]) -> Iterator[None]:
    """Logs to the file, and tells of each fault, in the thread that met it.

    Each is told only once, since one in painting comes with every frame.
    """
    told: set[Fault] = set()

    def hear(fault: Fault) -> None:
        if fault not in told:
            told.add(fault)
            try:
                tell(fault)
            except Exception:
                _log.exception("The fault could not be reported.")

    def caught(kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> None:
        if (fault := Fault.of(error or kind())) not in told:
            announce(fault, "Nothing caught this exception.")

    handlers = _LogFile(), _Listener(hear)
    hooks = sys.excepthook, threading.excepthook, sys.unraisablehook
    for handler in handlers:
        _log.addHandler(handler)
    sys.excepthook = caught
    threading.excepthook = lambda each: caught(each.exc_type, each.exc_value, None)
    sys.unraisablehook = lambda each: caught(each.exc_type, each.exc_value, None)
    try:
        yield
    finally:
        sys.excepthook, threading.excepthook, sys.unraisablehook = hooks
        for handler in handlers:
            _log.removeHandler(handler)
