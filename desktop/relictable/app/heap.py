"""Gives memory that has been freed back to the system."""

import ctypes
import sys


def trim_heap() -> None:
    """The GNU C library would keep the room of a table's pictures for good."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(ctypes.c_size_t(0))
