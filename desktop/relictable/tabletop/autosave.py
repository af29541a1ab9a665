"""Writes down a match in play, and the cards that it has shown."""

import logging
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from relictable.core.errors import UserError
from relictable.play import saves
from relictable.play.match import Match
from relictable.play.seen import note_seen

_log = logging.getLogger(__name__)


class Autosave:
    def __init__(self, match: Match, path: Path | None, tell: Callable[[str], object]) -> None:
        """With no path, nothing is saved."""
        self.path = path
        self.fault: str | None = None
        """Why the last save failed."""
        self._match = match
        self._tell = tell
        self._met = len(match.history.state.met())

    def save(self) -> None:
        if self.path is None:
            return
        try:
            saves.save(self._match, self.path)
        except UserError as error:
            if str(error) != self.fault:
                _log.warning("Saving failed: %s", error)
                self._tell(f"{error} You can play on, and saving is tried again after every move.")
            self.fault = str(error)
        except Exception:
            self.fault = "Relic Table met a fault of its own while saving."
            raise
        else:
            self.fault = None

    def remember_cards(self) -> None:
        met = self._match.history.state.met()
        if self.path is not None and len(met) > self._met:
            with suppress(UserError):  # At worst, a later game repeats a card.
                note_seen(self._match.game.id, met[self._met :])
        self._met = len(met)
