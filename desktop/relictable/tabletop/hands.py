"""The order in which each player keeps their hand."""

from collections.abc import Sequence
from dataclasses import replace

from relictable.tabletop.layout import Piece


class HandOrder:
    def __init__(self) -> None:
        self._orders: dict[tuple[int, str], list[str]] = {}

    def arrange(self, seat: int, pieces: Sequence[Piece]) -> list[Piece]:
        """Deals each hand's positions out in the seat's order. New cards go at the end.

        An order lapses once fewer than two of its cards are held, so a table that mixes a drawn card in still does.
        """
        arranged = list(pieces)
        for (owner, hand), order in self._orders.items():
            if owner == seat:
                slots = [index for index, piece in enumerate(pieces) if piece.hand == hand]
                rank = {key: place for place, key in enumerate(order)}
                if sum(pieces[index].key in rank for index in slots) < 2:
                    continue
                cards = sorted((pieces[index] for index in slots), key=lambda card: rank.get(card.key, len(rank)))
                for index, card in zip(slots, cards, strict=True):
                    slot = pieces[index]
                    arranged[index] = replace(card, x=slot.x, y=slot.y, z=slot.z, turn=slot.turn)
        return _with_followers(pieces, arranged)

    def move(self, seat: int, cards: Sequence[Piece], key: str, place: int) -> None:
        """Puts one of a hand's cards, given in their present order, in another place."""
        order = [card.key for card in cards if card.key != key]
        order.insert(max(0, place), key)
        self._orders[seat, cards[0].hand] = order


def _with_followers(before: Sequence[Piece], after: Sequence[Piece]) -> list[Piece]:
    was, now = ({piece.key: piece for piece in pieces if piece.hand} for pieces in (before, after))

    def carried_along(piece: Piece) -> Piece:
        old, new = was[piece.follows], now[piece.follows]
        return replace(piece, x=piece.x + new.x - old.x, y=piece.y + new.y - old.y)

    return [carried_along(piece) if piece.follows in now else piece for piece in after]
