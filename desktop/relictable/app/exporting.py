"""Writes a file where the player asked for it, and says how that went."""

from collections.abc import Callable
from pathlib import Path

from relictable.core.errors import UserError
from relictable.play.files import write_safely

Tell = Callable[[str], object]


def export_to(path: Path, content: Callable[[], str | bytes], tell: Tell) -> bool:
    """`content` may raise a `UserError` too. True if the file was written."""
    try:
        write_safely(path, content())
    except UserError as error:
        tell(f"Nothing was exported. {error}")
        return False
    tell(f"Exported as {path.name}.")
    return True
