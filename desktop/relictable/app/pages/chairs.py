"""Changing a chair, and conceding, in mid-game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSizeF

from relictable.app.controls import DropDown, NameField, add_segments
from relictable.app.naming import kind_words, likeness, player_kinds
from relictable.app.pages.page import Page
from relictable.app.surface import THEME, Picture, label, paragraph
from relictable.play.chairs import Chair
from relictable.play.match import Match
from relictable.tabletop import art

_ROW_HEIGHT = 88


def can_concede(match: Match) -> list[int]:
    return [seat for seat in match.people if seat not in match.conceded] if match.prompt() else []


class ChairsPage(Page):
    """`apply` is given the chairs that changed, by seat."""

    def __init__(self, match: Match, apply: Callable[[dict[int, Chair]], object]) -> None:
        super().__init__("Change a chair", 900, 86 + len(match.chairs) * _ROW_HEIGHT)
        self._match, self._chairs = match, list(match.chairs)
        about = "Rename a player, or hand a chair to a person or a computer. The game goes on."
        self.add(label(about, 23, THEME.muted, art.Typeface.BODY), QRectF(self.body.topLeft(), QSizeF(820, 30)))
        caution = "If a computer’s chair changes hands or level, the result counts as assisted."
        self.add(
            label(caution, 21, THEME.muted, art.Typeface.ITALIC), self.body.adjusted(0, self.body.height() - 28, 0, 0)
        )
        self._add_rows()
        self.add_buttons("Cancel", ("Change", lambda: apply(self._changes())))

    def _changes(self) -> dict[int, Chair]:
        return {seat: chair for seat, chair in enumerate(self._chairs) if chair != self._match.chairs[seat]}

    def _add_rows(self) -> None:
        match = self._match
        with self.rebuilding("rows"):
            for seat, chair in enumerate(self._chairs):
                left, y = self.body.left(), self.body.top() + 50 + (seat + 0.5) * _ROW_HEIGHT
                name, kind = QRectF(left + 96, y - 23, 440, 46), QRectF(self.body.right() - 260, y - 23, 260, 46)
                words = "Has conceded" if seat in match.conceded else kind_words(match.game, chair.kind)
                self.add(
                    Picture(art.paint_portrait, seat, likeness(match.game, chair.kind, seat)), art.box(left + 38, y, 74)
                )
                if chair.kind == match.game.opponent or seat in match.conceded:
                    self.add(label(chair.name, 26, face=art.Typeface.HEAVY, align="centre"), name)
                    self.add(label(words, 22, THEME.muted, align="centre"), kind)
                    continue
                field = NameField(
                    f"Name of seat {seat + 1}", chair.name, match.names[seat], partial(self._rename, seat)
                )
                self.add(field, name, f"name:{seat}")
                kinds = player_kinds(match.game)
                menu = DropDown(f"Seat {seat + 1}", words, kinds, chair.kind, partial(self._hand_over, seat))
                self.add(menu, kind, f"kind:{seat}")

    def _rename(self, seat: int, name: str) -> None:
        self._chairs[seat] = Chair(name or self._match.names[seat], self._chairs[seat].kind)

    def _hand_over(self, seat: int, kind: str) -> None:
        self._chairs[seat] = Chair(self._chairs[seat].name, kind)
        self._add_rows()


class ConcedePage(Page):
    def __init__(self, match: Match, seat: int | None, concede: Callable[[int], object]) -> None:
        self._match, self._people = match, can_concede(match)
        super().__init__("Concede?", max(900, 220 * len(self._people)), 170 if len(self._people) > 1 else 96)
        self._choose(str(seat if seat in self._people else self._people[0]))
        self.add_buttons("Play on", ("Concede", lambda: concede(self._seat)), grave=True)

    def _choose(self, seat: str) -> None:
        self._seat, match = int(seat), self._match
        goes_on = len(self._people) > 1 and len(match.chairs) - len(match.conceded) > 2
        outcome = "A computer plays the chair on, and cannot win." if goes_on else "The game ends now."
        with self.rebuilding("question"):
            if len(self._people) > 1:
                names = {str(each): match.names[each] for each in self._people}
                row = QRectF(self.body.topLeft(), QSizeF(self.body.width(), 52))
                add_segments(self, row, "seat", names, seat, self._choose, "Who concedes")
            words = f"{match.names[self._seat]} gives up. {outcome} This cannot be undone."
            self.add(paragraph(words, 26), self.body.adjusted(0, self.body.height() - 96, 0, 0))
