"""Keeps a run away from the player's own files."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

_HOME = "RELICTABLE_HOME"


@contextmanager
def throwaway_home() -> Iterator[None]:
    previous = os.environ.get(_HOME)
    with tempfile.TemporaryDirectory(prefix="relictable-") as folder:
        os.environ[_HOME] = folder
        try:
            yield
        finally:
            del os.environ[_HOME]
            if previous is not None:
                os.environ[_HOME] = previous
