"""How large a pack may be, and how its problems are told."""

from collections.abc import Sequence
from pathlib import Path

from relictable.core.data import require
from relictable.core.errors import DataError
from relictable.play import files, toml_text
from relictable.play.files import MEGABYTE

MOST_BYTES = 10 * MEGABYTE
MOST_UNPACKED = 20 * MEGABYTE
MOST_CARDS = 5000
MOST_ROWS = 100_000
MOST_COLUMNS = 64
MOST_CORRECTION_BYTES = toml_text.MAX_BYTES
MOST_NESTING = 6

TOO_MANY_ROWS = f"It has more than {MOST_ROWS:,} rows, which is the limit."


class PackError(DataError):
    """The file can be read, but these things in it are wrong."""

    def __init__(self, problems: Sequence[str]) -> None:
        super().__init__("\n".join(problems))
        self.problems = tuple(problems)


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    """Raises `DataError` with a sentence that gives the cause but not the path."""
    content = files.read_bytes(path, most)
    require(content.strip(), "It is empty.")
    return content
