"""Valhalla's table in words."""

from collections.abc import Sequence

from relictable.core.sentences import counted, listed
from relictable.games.valhalla.view import View
from relictable.tables.valhalla import places
from relictable.tabletop.describer import HAND, Describer
from relictable.tabletop.layout import Piece

_OF_A_SEAT = ("seat", "plaque", "rune", "skip", "foe", "material", "card", "their card", "their foe")
"""The kinds of piece whose keys go on with a seat."""


class ValhallaDescriber(Describer):
    def area(self, piece: Piece) -> str:
        if piece.hand or piece.follows:
            return HAND
        seat = self._owner(piece)
        return "Decks" if seat is None else f"{self.names[seat]}’s area"

    def _owner(self, piece: Piece) -> int | None:
        kind, seat, *_ = *piece.key.split(":"), ""
        if piece.key == places.AREA:
            return self.context.shown
        return int(seat) if kind in _OF_A_SEAT and seat.isdigit() else None

    def name(self, piece: Piece) -> str:
        seat = self._owner(piece)
        if seat is None or seat == self.context.shown or piece.name in ("", self.names[seat]):
            return piece.name
        return f"{self.names[seat]}: {piece.name}"

    def _named(self, cards: Sequence[str]) -> str:
        view: View = self.context.view
        names = [view.catalogue[card].name for card in cards]
        return listed([f"{names.count(name)} {name}" for name in dict.fromkeys(names)]) if names else "none"

    def holdings(self, seat: int) -> str:
        area = self.context.view.areas[seat]
        return f"{self.score(seat)}. Materials: {self._named(area.materials)}. Foes: {self._named(area.foes)}."

    def hand(self) -> str:
        return f"{self._named(self.context.view.areas[self.context.shown].cards)}."

    def score(self, seat: int) -> str:
        return counted(len(self.context.view.areas[seat].runes), "rune")
