"""Keeps a game in play on the disk, whatever happens to its file meanwhile."""

import os
from contextlib import suppress
from pathlib import Path

from relictable.core.errors import DataError
from relictable.play import library, saves
from relictable.play.files import SaveError, read_text
from relictable.play.locks import turn_at
from relictable.play.match import Match
from relictable.play.seen import note_seen


class Autosave:
    """It never writes over moves that were made elsewhere, as in a second window: it takes a new file instead."""

    def __init__(self, match: Match, path: Path) -> None:
        self.path = path
        self.fault: str | None = None
        """Why the last save failed, or None."""
        self.yielded: Path | None = None
        """The file that it last left to another copy."""
        self._match = match
        self._written: str | None = None
        self._saved_line = _line_of(match)
        self._met = len(match.history.state.met())

    def save(self) -> None:
        try:
            with turn_at(self.path):
                taken = self._is_taken()
                if not taken:
                    self._note(saves.save(self._match, self.path))
            if taken:
                left = self.path
                self.move_to(library.new_path(self._match.game.id))
                self.yielded = left
        except SaveError as error:
            self.fault = str(error)
        except Exception:
            self.fault = "Relic Table met a fault of its own while saving."
            raise

    def remember_cards(self) -> None:
        met = self._match.history.state.met()
        if len(met) > self._met:
            with suppress(SaveError):  # At worst, a later game repeats a card.
                note_seen(self._match.game.id, met[self._met :])
        self._met = len(met)

    def move_to(self, path: Path) -> None:
        """Saves there, now and from now on. Raises `SaveError`."""
        self._note(saves.save(self._match, path, keep_previous=False))
        self.path = path

    def copy_to(self, path: Path) -> None:
        """Raises `SaveError`."""
        saves.save(self._match, path, keep_previous=False)

    @property
    def is_saved(self) -> bool:
        return self.fault is None and self._written is not None

    def is_behind(self) -> bool:
        """Whether the file lacks some of this game: saving has failed, or the file has since gone or changed."""
        if self.fault is not None:
            return True
        if self._is_as_written():
            return False
        stored = self._stored()
        return stored is None or not self._is_same_deal(stored) or not _leads_to(self._match, stored)

    def _note(self, written: str) -> None:
        self._written, self._saved_line, self.fault = written, _line_of(self._match), None

    def _is_as_written(self) -> bool:
        with suppress(DataError):
            return read_text(self.path) == self._written
        return False

    def _stored(self) -> Match | None:
        with suppress(SaveError):
            return saves.load(self.path).match
        return None

    def _is_same_deal(self, other: Match) -> bool:
        return other.setup == self._match.setup

    def _is_taken(self) -> bool:
        """Whether the file holds play that this game lacks. A damaged one is not taken: saving keeps it aside."""
        if self._is_as_written() or not os.access(self.path, os.F_OK) or (stored := self._stored()) is None:
            return False
        if not self._is_same_deal(stored):
            return True
        return _line_of(stored) != self._saved_line and not _leads_to(stored, self._match)


def _leads_to(earlier: Match, later: Match) -> bool:
    return all(whole[: len(start)] == start for start, whole in zip(_line_of(earlier), _line_of(later), strict=True))


def _line_of(match: Match) -> tuple[tuple[object, ...], ...]:
    return tuple(match.history.moves), match.conceded
