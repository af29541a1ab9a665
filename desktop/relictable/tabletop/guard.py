"""Keeps Python's exceptions out of Qt.

When an event handler that Python has set off throws, as `repaint` or `setFocus` may make one do, PySide leaves the
exception pending while Qt goes on to call further handlers, and the process can crash.
"""

import sys
from collections.abc import Callable
from functools import wraps
from typing import Any


def _guarded(handler: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(handler)
    def guarded(*arguments: Any) -> Any:
        try:
            return handler(*arguments)
        except Exception:
            sys.excepthook(*sys.exc_info())
            return False

    return guarded


def is_handler(name: str) -> bool:
    return name.endswith("Event") or name in ("event", "eventFilter", "focusNextPrevChild")


class Guarded:
    """A base for every class with Qt event handlers. What they throw goes straight to `sys.excepthook`."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for name, handler in list(vars(cls).items()):
            if is_handler(name):
                setattr(cls, name, _guarded(handler))
