"""Lost Legacy's table in words."""

from functools import cached_property

from relictable.core.sentences import counted, listed
from relictable.games.lost_legacy.view import View
from relictable.tables.lost_legacy import places
from relictable.tabletop.describer import HAND, Describer
from relictable.tabletop.layout import Piece


class LegacyDescriber(Describer):
    @cached_property
    def _owners(self) -> dict[str, int]:
        view: View = self.context.view
        cards = ((seat, spot) for seat, each in enumerate(view.seats) for spot in (*each.hand, *each.pile))
        seats = {f"{kind}:{seat}": seat for kind in ("seat", "wins", "grave") for seat in range(len(view.seats))}
        return seats | {places.card_key(view, spot): seat for seat, spot in cards}

    def area(self, piece: Piece) -> str:
        if piece.hand:
            return HAND
        if piece.key in self._owners:
            return f"{self.names[self._owners[piece.key]]}’s place"
        if piece.key.startswith("count:"):
            return "Cards in this deck"
        if piece.key.startswith(("fact:", "notes", "remark")):
            return "What you know"
        return "Deck builder" if self.context.view.phase == "rebuild" else "Draw pile and Ruins"

    def holdings(self, seat: int) -> str:
        view: View = self.context.view
        mine = view.seats[seat]
        discards = [view.catalogue[card].name for spot in mine.pile if (card := spot.card or spot.known)]
        status = "Out of this round. " if mine.out else "Protected. " if mine.shielded else ""
        return f"{status}Discards: {listed(discards) if discards else 'none'}."

    def score(self, seat: int) -> str:
        return f"{counted(self.context.view.seats[seat].wins, 'round')} won"
