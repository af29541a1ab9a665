"""What has happened since the player's last turn: the recap's note, and the pieces that others have touched."""

from collections.abc import Iterable

from relictable.play.match import Recap
from relictable.tabletop.chrome.recap import recap_note
from relictable.tabletop.cues import concerned
from relictable.tabletop.director import Director
from relictable.tabletop.geometry import Obstacles
from relictable.tabletop.layout import Layout, Piece
from relictable.tabletop.table import Table


class News:
    def __init__(self, director: Director, table: Table) -> None:
        self._director = director
        self._table = table
        self._recap: Recap | None = None
        self._read_at: int | None = None
        self.unread: list[str] = []
        self.touched: set[str] = set()
        """The keys of the pieces to mark."""
        self.note: Piece | None = None
        """It stays where it was placed until this is cleared."""
        self.hidden = False
        """The pointer is over the note, to see what lies beneath it."""

    def follow(self, pieces: Iterable[Piece]) -> None:
        match, recap = self._director.match, self._director.recap()
        others = [event for event in recap.events if event.seat != match.acting_seat()] if recap else []
        self.touched = concerned(pieces, others if self._table.marks_recent else ())
        unread = recap.sentences if recap and self._read_at != match.move_count else ()
        self.unread = [each.in_prose(match.names) for each in unread]
        self._recap, self.note, self.hidden = recap, None, False

    def place_note(self, layout: Layout, obstacles: Obstacles) -> None:
        assert self._recap is not None
        match = self._director.match
        self.note = recap_note(self._recap, match.names, match.acting_seat(), self._table.theme, layout, obstacles)

    def dismiss(self) -> None:
        """Only the person whom it is for can put it away."""
        if self.unread and self._director.deciding:
            self._read_at, self.unread, self.note = self._director.match.move_count, [], None
