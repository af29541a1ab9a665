"""Says why a saved game cannot be opened, and offers its previous copy if that is good."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from relictable.app.pages.page import Message
from relictable.core.errors import UserError
from relictable.play.files import SaveError

_TITLE = "This game cannot be opened"


def unopened_page(path: Path, error: UserError, open_copy: Callable[[Path], object]) -> Message:
    cause, _, details = str(error).replace(str(path), path.name).partition("\n")
    backup = error.backup if isinstance(error, SaveError) else None
    if backup is None:
        return Message(_TITLE, f"{cause}\nThe file has been left as it is.\n\n{details}".strip())
    advice = "The copy from one move earlier is good. The damaged file will be kept beside it."
    offer = "Open the previous copy", partial(open_copy, backup)
    return Message(_TITLE, f"{cause}\n{advice}\n\n{details}".strip(), offer)
