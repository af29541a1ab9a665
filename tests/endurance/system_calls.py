"""Steps in before each call that the program makes on the file system."""

import io
import os
import sys
from contextlib import contextmanager

_FUNCTIONS = {"open", "close", "fsync", "link", "unlink", "replace", "mkdir", "stat", "fstat", "listdir", "flock"}
_METHODS = {"read", "write", "flush"}


def _is_on_files(function):
    if isinstance(function.__self__, io.BufferedWriter | io.BufferedReader):
        return function.__name__ in _METHODS
    return function.__name__ in _FUNCTIONS and function.__module__ in (os.name, "fcntl", "io", "_io")


@contextmanager
def before_each_call(act):
    """Calls `act` with the call's name. If that raises, the call fails with its error, and no later one is watched."""

    def watch(frame, event, function):
        if event == "c_call" and _is_on_files(function):
            act(function.__name__)

    sys.setprofile(watch)
    try:
        yield
    finally:
        sys.setprofile(None)


def at_call(number, act):
    """Calls `act` before one call only, counted from 0."""
    numbers = iter(range(sys.maxsize))
    return before_each_call(lambda name: next(numbers) == number and act())


def failing_call(number, code):
    def fail():
        raise OSError(code, os.strerror(code))

    return at_call(number, fail)
