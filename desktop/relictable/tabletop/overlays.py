"""What is open over the table: the log, and at most one of a sheet and the score sheet."""

from collections.abc import Mapping
from dataclasses import replace

from relictable.core.sentences import Sentence
from relictable.core.setup import LEVELS
from relictable.tabletop.chrome.controls import Control
from relictable.tabletop.chrome.ending import ending_controls
from relictable.tabletop.chrome.log import log_controls
from relictable.tabletop.chrome.sheets import sheet_controls
from relictable.tabletop.director import Director
from relictable.tabletop.layout import Area, Piece
from relictable.tabletop.table import Table


class Overlays:
    def __init__(self, director: Director, table: Table) -> None:
        self._director = director
        self._table = table
        self.sheet: str | None = None
        """The key of the piece whose sheet is open."""
        self.scores = False
        self.log = False
        self.log_skipped = 0

    @property
    def modal(self) -> bool:
        return self.scores or self.sheet is not None

    def close_modal(self) -> bool:
        was_open = self.modal
        self.sheet, self.scores = None, False
        return was_open

    def log_sentences(self) -> list[Sentence]:
        match = self._director.match
        fault = match.history_fault()
        gap = [Sentence((f"The earlier moves cannot be told. {fault}",))] if fault else []
        return gap + match.log(self._director.curtain.viewer)

    def controls(self, pieces: Mapping[str, Piece], bar: Area) -> list[Control]:
        """Whatever no longer has anything to show is closed."""
        match, table = self._director.match, self._table
        controls: list[Control] = []
        if self.log:
            sentences = self.log_sentences()
            self.log_skipped = max(0, min(self.log_skipped, len(sentences) - 1))
            controls += log_controls(sentences, match.names, table, bar, self.log_skipped)
        sheet = pieces[self.sheet].sheet if self.sheet and self.sheet in pieces else None
        if self.scores and (result := match.result()):
            portraits = tuple(map(table.portrait, range(len(match.chairs))))
            # A remark tells of the help that a person was given, which means nothing to a computer.
            remarks = (
                f"{chair.kind.capitalize()} computer" if chair.kind in LEVELS else remark
                for chair, remark in zip(match.chairs, result.remarks, strict=False)
            )
            result = replace(result, remarks=tuple(remarks))
            controls += ending_controls(result, match.names, portraits, match.assisted, table.theme, table.epilogue)
        elif sheet is not None:
            controls += sheet_controls(sheet() if callable(sheet) else sheet, table.theme)
        else:
            self.close_modal()
        return controls
