"""Reads TOML that anyone may have written."""

import re
import tomllib
from typing import Any

from relictable.core.data import require
from relictable.core.errors import DataError
from relictable.play.files import MAX_DEPTH, MEGABYTE, TOO_DEEP, check_depth

MAX_BYTES = MEGABYTE // 2
"""As much as the TOML reader gets through in about a second, at its slowest."""

_LONG_KEY = re.compile(rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{MAX_DEPTH + 1}}}""")
"""A key of thousands of parts takes the TOML reader minutes."""


def parse_toml(text: str, too_deep: str = TOO_DEEP) -> dict[str, Any]:
    """Raises `ValueError` if it is not TOML, and `DataError` if it is nested too deeply."""
    require(not _LONG_KEY.search(text), too_deep)
    try:
        data = tomllib.loads(text)
        check_depth(data)
    except (RecursionError, DataError):
        raise DataError(too_deep) from None
    return data
